using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using Whet;

namespace System;

// Searching, sorting and reversing.
public abstract partial class Array
{
    const string IndexMustBeAtMost =
        "Index was out of range. Must be non-negative and less than or equal to the size of the collection.";
    const string CountMustFit =
        "Count must be positive and count must refer to a location within the string/array/collection.";

    // These spans skip the covariance check, so callers store only what they took from the same array.
    static Span<T> Whole<T>(T[] array)
    {
        ArgumentNullException.ThrowIfNull(array);
        return new(ref Intrinsics.FirstElement(array), array.Length);
    }

    static Span<T> Run<T>(T[] array, int startIndex, int count)
    {
        Span<T> whole = Whole(array);
        CheckStartAndCount(whole.Length, startIndex, count);
        return whole.Slice(startIndex, count);
    }

    static Span<T> Part<T>(T[] array, int index, int length)
    {
        Span<T> whole = Whole(array);
        CheckIndexAndLength(whole.Length, index, length);
        return whole.Slice(index, length);
    }

    /// <summary>The run of count elements that ends at startIndex.</summary>
    static Span<T> RunBack<T>(T[] array, int startIndex, int count)
    {
        Span<T> whole = Whole(array);
        if (whole.IsEmpty && startIndex is -1 or 0 && count == 0) return default;
        if ((uint)startIndex >= (uint)whole.Length) Throw.ArgumentOutOfRange(nameof(startIndex), IndexMustBeLess);
        if (count < 0 || count > startIndex + 1) Throw.ArgumentOutOfRange(nameof(count), CountMustFit);
        return whole.Slice(startIndex - count + 1, count);
    }

    static void CheckStartAndCount(int total, int startIndex, int count)
    {
        if ((uint)startIndex > (uint)total) Throw.ArgumentOutOfRange(nameof(startIndex), IndexMustBeAtMost);
        if ((uint)count > (uint)(total - startIndex)) Throw.ArgumentOutOfRange(nameof(count), CountMustFit);
    }

    static void CheckIndexAndLength(int total, int index, int length)
    {
        if (index < 0 || length < 0)
            Throw.ArgumentOutOfRange(index < 0 ? nameof(index) : nameof(length), "Non-negative number required.");
        if (total - index < length)
            Throw.Argument(
                "Offset and length were out of bounds for the array or count is greater than the number of elements "
                    + "from index to the end of the source collection.");
    }

    static int From(int start, int found) => found < 0 ? -1 : start + found;
    static int LengthOf(Array array) => (array ?? throw new ArgumentNullException(nameof(array))).Length;

    public static ReadOnlyCollection<T> AsReadOnly<T>(T[] array) =>
        new(array ?? throw new ArgumentNullException(nameof(array)));

    public static int IndexOf<T>(T[] array, T value) => Whole(array).IndexOf(value);
    public static int IndexOf<T>(T[] array, T value, int startIndex) =>
        IndexOf(array, value, startIndex, LengthOf(array) - startIndex);
    public static int IndexOf<T>(T[] array, T value, int startIndex, int count) =>
        From(startIndex, Run(array, startIndex, count).IndexOf(value));
    public static int LastIndexOf<T>(T[] array, T value) => Whole(array).LastIndexOf(value);
    public static int LastIndexOf<T>(T[] array, T value, int startIndex) =>
        LastIndexOf(array, value, startIndex, LengthOf(array) == 0 ? 0 : startIndex + 1);
    public static int LastIndexOf<T>(T[] array, T value, int startIndex, int count) =>
        From(startIndex - count + 1, RunBack(array, startIndex, count).LastIndexOf(value));

    public static bool Exists<T>(T[] array, Predicate<T> match) => FindIndex(array, match) >= 0;
    public static T? Find<T>(T[] array, Predicate<T> match) =>
        FindIndex(array, match) is >= 0 and var index ? array[index] : default;
    public static T? FindLast<T>(T[] array, Predicate<T> match) =>
        FindLastIndex(array, match) is >= 0 and var index ? array[index] : default;
    public static int FindIndex<T>(T[] array, Predicate<T> match) => FindIndex(array, 0, match);
    public static int FindIndex<T>(T[] array, int startIndex, Predicate<T> match) =>
        FindIndex(array, startIndex, LengthOf(array) - startIndex, match);
    public static int FindLastIndex<T>(T[] array, Predicate<T> match) =>
        FindLastIndex(array, LengthOf(array) - 1, match);
    public static int FindLastIndex<T>(T[] array, int startIndex, Predicate<T> match) =>
        FindLastIndex(array, startIndex, startIndex + 1, match);

    public static int FindIndex<T>(T[] array, int startIndex, int count, Predicate<T> match)
    {
        Span<T> run = Run(array, startIndex, count);
        ArgumentNullException.ThrowIfNull(match);
        for (int i = 0; i < run.Length; i++)
            if (match(run[i])) return startIndex + i;
        return -1;
    }

    public static int FindLastIndex<T>(T[] array, int startIndex, int count, Predicate<T> match)
    {
        Span<T> run = RunBack(array, startIndex, count);
        ArgumentNullException.ThrowIfNull(match);
        for (int i = run.Length - 1; i >= 0; i--)
            if (match(run[i])) return startIndex - count + 1 + i;
        return -1;
    }

    public static T[] FindAll<T>(T[] array, Predicate<T> match)
    {
        Span<T> whole = Whole(array);
        ArgumentNullException.ThrowIfNull(match);
        List<T> found = [];
        foreach (T item in whole)
            if (match(item)) found.Add(item);
        return found.ToArray();
    }

    public static bool TrueForAll<T>(T[] array, Predicate<T> match)
    {
        Span<T> whole = Whole(array);
        ArgumentNullException.ThrowIfNull(match);
        foreach (T item in whole)
            if (!match(item)) return false;
        return true;
    }

    public static void ForEach<T>(T[] array, Action<T> action)
    {
        Span<T> whole = Whole(array);
        ArgumentNullException.ThrowIfNull(action);
        foreach (T item in whole) action(item);
    }

    public static TOutput[] ConvertAll<TInput, TOutput>(TInput[] array, Converter<TInput, TOutput> converter)
    {
        var converted = new TOutput[LengthOf(array)];
        ArgumentNullException.ThrowIfNull(converter);
        for (int i = 0; i < array.Length; i++) converted[i] = converter(array[i]);
        return converted;
    }

    public static void Reverse<T>(T[] array) => Whole(array).Reverse();
    public static void Reverse<T>(T[] array, int index, int length) => Part(array, index, length).Reverse();

    public static void Sort<T>(T[] array) => Whole(array).Sort();
    public static void Sort<T>(T[] array, IComparer<T> comparer) => Sorting.Sort(Whole(array), comparer);
    public static void Sort<T>(T[] array, Comparison<T> comparison) => Whole(array).Sort(comparison);
    public static void Sort<T>(T[] array, int index, int length) => Part(array, index, length).Sort();
    public static void Sort<T>(T[] array, int index, int length, IComparer<T> comparer) =>
        Sorting.Sort(Part(array, index, length), comparer);
    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items) => Sort(keys, items, null);
    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, IComparer<TKey> comparer) =>
        Sort(keys, items, 0, Argument.Required(keys).Length, comparer);
    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, int index, int length) =>
        Sort(keys, items, index, length, null);

    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, int index, int length, IComparer<TKey> comparer)
    {
        if (items is null) Sort(keys, index, length, comparer);
        else Sorting.Sort(Part(keys, index, length), Part(items, index, length), comparer);
    }

    public static int BinarySearch<T>(T[] array, T value) => BinarySearch(array, value, null);
    public static int BinarySearch<T>(T[] array, T value, IComparer<T> comparer) =>
        Sorting.BinarySearch<T>(Whole(array), value, comparer);
    public static int BinarySearch<T>(T[] array, int index, int length, T value) =>
        BinarySearch(array, index, length, value, null);

    public static int BinarySearch<T>(T[] array, int index, int length, T value, IComparer<T> comparer)
    {
        int found = Sorting.BinarySearch<T>(Part(array, index, length), value, comparer);
        return found >= 0 ? index + found : ~(index + ~found);
    }

    void RequireOneDimension()
    {
        if (Rank != 1) throw new RankException("Only single dimension arrays are supported here.");
    }

    // The untyped overloads work on a copy of the elements as objects.
    object[] Boxed()
    {
        RequireOneDimension();
        var items = new object[Length];
        for (int i = 0; i < items.Length; i++) items[i] = Load(i);
        return items;
    }

    void Unbox(object[] items)
    {
        for (int i = 0; i < items.Length; i++) Store(i, items[i]);
    }

    static int First(Array array) => (array ?? throw new ArgumentNullException(nameof(array))).GetLowerBound(0);
    static IComparer<object> Typed(IComparer comparer) =>
        comparer is null ? null : Comparer<object>.Create(comparer.Compare);

    public static int IndexOf(Array array, object value) => IndexOf(array, value, First(array));
    public static int IndexOf(Array array, object value, int startIndex) =>
        IndexOf(array, value, startIndex, First(array) + array.Length - startIndex);

    public static int IndexOf(Array array, object value, int startIndex, int count)
    {
        int first = First(array);
        array.RequireOneDimension();
        CheckStartAndCount(array.Length, startIndex - first, count);
        for (int i = startIndex; i < startIndex + count; i++)
            if (Equals(array.Load(i - first), value)) return i;
        return first - 1;
    }

    public static int LastIndexOf(Array array, object value) => First(array) + LastIndexOf(array.Boxed(), value);
    public static int LastIndexOf(Array array, object value, int startIndex) =>
        First(array) + LastIndexOf(array.Boxed(), value, startIndex - First(array));
    public static int LastIndexOf(Array array, object value, int startIndex, int count) =>
        First(array) + LastIndexOf(array.Boxed(), value, startIndex - First(array), count);
    public static int BinarySearch(Array array, object value) => BinarySearch(array, value, null);
    public static int BinarySearch(Array array, object value, IComparer comparer) =>
        BinarySearch(array, First(array), array.Length, value, comparer);
    public static int BinarySearch(Array array, int index, int length, object value) =>
        BinarySearch(array, index, length, value, null);

    public static int BinarySearch(Array array, int index, int length, object value, IComparer comparer)
    {
        int first = First(array), low = index, high = index + length - 1;
        CheckIndexAndLength(array.Length, index - first, length);
        array.RequireOneDimension();
        for (IComparer<object> order = Typed(comparer); low <= high;)
        {
            int middle = low + (high - low) / 2;
            int side = Sorting.BinarySearch([array.Load(middle - first)], value, order);
            if (side == 0) return middle;
            if (side == ~0) high = middle - 1;
            else low = middle + 1;
        }
        return ~low;
    }

    public static void Reverse(Array array) => Reverse(array, First(array), array.Length);

    public static void Reverse(Array array, int index, int length)
    {
        index -= First(array);
        object[] items = array.Boxed();
        Reverse(items, index, length);
        array.Unbox(items);
    }

    public static void Sort(Array array) => Sort(array, (IComparer)null);
    public static void Sort(Array array, IComparer comparer) => Sort(array, null, comparer);
    public static void Sort(Array array, int index, int length) => Sort(array, null, index, length, null);
    public static void Sort(Array array, int index, int length, IComparer comparer) =>
        Sort(array, null, index, length, comparer);
    public static void Sort(Array keys, Array items) => Sort(keys, items, null);
    public static void Sort(Array keys, Array items, IComparer comparer) =>
        Sort(keys, items, First(Argument.Required(keys)), keys.Length, comparer);
    public static void Sort(Array keys, Array items, int index, int length) => Sort(keys, items, index, length, null);

    public static void Sort(Array keys, Array items, int index, int length, IComparer comparer)
    {
        index -= First(keys);
        object[] boxedKeys = keys.Boxed(), boxedItems = items?.Boxed();
        Sort(boxedKeys, boxedItems, index, length, Typed(comparer));
        keys.Unbox(boxedKeys);
        items?.Unbox(boxedItems);
    }
}
