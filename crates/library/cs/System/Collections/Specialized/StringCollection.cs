using System.Collections.Generic;

namespace System.Collections.Specialized;

public class StringCollection : IList
{
    readonly List<string> items = [];

    public int Count => items.Count;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => items;
    public string this[int index] { get => items[index]; set => items[index] = value; }
    bool IList.IsFixedSize => false;
    object IList.this[int index] { get => this[index]; set => this[index] = (string)value; }

    public int Add(string value) => ((IList)items).Add(value);
    public void AddRange(string[] value) => items.AddRange(value ?? throw new ArgumentNullException(nameof(value)));
    public void Insert(int index, string value) => items.Insert(index, value);
    public void Remove(string value) => items.Remove(value);
    public void RemoveAt(int index) => items.RemoveAt(index);
    public void Clear() => items.Clear();
    public bool Contains(string value) => items.Contains(value);
    public int IndexOf(string value) => items.IndexOf(value);
    public void CopyTo(string[] array, int index) => items.CopyTo(array, index);
    public StringEnumerator GetEnumerator() => new(items.GetEnumerator());

    int IList.Add(object value) => Add((string)value);
    void IList.Insert(int index, object value) => Insert(index, (string)value);
    void IList.Remove(object value) => Remove((string)value);
    bool IList.Contains(object value) => Contains((string)value);
    int IList.IndexOf(object value) => IndexOf((string)value);
    void ICollection.CopyTo(Array array, int index) => ((ICollection)items).CopyTo(array, index);
    IEnumerator IEnumerable.GetEnumerator() => items.GetEnumerator();
}

public class StringEnumerator
{
    readonly IEnumerator items;

    internal StringEnumerator(IEnumerator items) => this.items = items;

    public string Current => (string)items.Current;

    public bool MoveNext() => items.MoveNext();
    public void Reset() => items.Reset();
}
