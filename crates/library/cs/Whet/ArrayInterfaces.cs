using System;
using System.Collections;
using System.Collections.Generic;

namespace Whet;

/// <summary>
/// How one-dimensional arrays implement IList&lt;T&gt; and its relatives. The compiler matches these by name.
/// </summary>
internal static class ArrayInterfaces<T>
{
    public static IEnumerator<T> GetEnumerator(T[] array) => new ArrayEnumerator<T>(array);
    public static int get_Count(T[] array) => array.Length;
    public static bool get_IsReadOnly(T[] array) => true;
    public static T get_Item(T[] array, int index) => array[Checked(array, index)];
    public static void set_Item(T[] array, int index, T value) => array[Checked(array, index)] = value;
    public static bool Contains(T[] array, T item) => Array.IndexOf(array, item) >= 0;
    public static int IndexOf(T[] array, T item) => Array.IndexOf(array, item);
    public static void CopyTo(T[] array, T[] target, int index) => Array.Copy(array, 0, target, index, array.Length);
    public static void Add(T[] array, T item) => throw Array.FixedSize();
    public static void Insert(T[] array, int index, T item) => throw Array.FixedSize();
    public static bool Remove(T[] array, T item) => throw Array.FixedSize();
    public static void RemoveAt(T[] array, int index) => throw Array.FixedSize();
    public static void Clear(T[] array) => Throw.NotSupported("Collection is read-only.");

    static int Checked(T[] array, int index)
    {
        if ((uint)index >= (uint)array.Length) Throw.ArgumentOutOfRange(nameof(index), Array.IndexMustBeLess);
        return index;
    }
}

internal sealed class ArrayEnumerator<T>(T[] array) : IEnumerator<T>
{
    int index = -1;

    public bool MoveNext() => index < array.Length && ++index < array.Length;

    public T Current
    {
        get
        {
            if ((uint)index >= (uint)array.Length) Array.ThrowNoCurrent(index);
            return array[index];
        }
    }

    object IEnumerator.Current => Current;
    void IEnumerator.Reset() => index = -1;
    public void Dispose() { }
}
