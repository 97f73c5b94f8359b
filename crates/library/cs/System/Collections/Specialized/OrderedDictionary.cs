using System.Collections.Generic;
using Whet;

namespace System.Collections.Specialized;

public interface IOrderedDictionary : IDictionary
{
    object this[int index] { get; set; }

    new IDictionaryEnumerator GetEnumerator();
    void Insert(int index, object key, object value);
    void RemoveAt(int index);
}

public class OrderedDictionary : IOrderedDictionary
{
    readonly OrderedDictionary<object, object> items;

    OrderedDictionary(OrderedDictionary<object, object> items, bool isReadOnly) =>
        (this.items, IsReadOnly) = (items, isReadOnly);

    public OrderedDictionary() : this(0) { }
    public OrderedDictionary(int capacity) : this(capacity, null) { }
    public OrderedDictionary(IEqualityComparer comparer) : this(0, comparer) { }
    public OrderedDictionary(int capacity, IEqualityComparer comparer) =>
        items = new(capacity, comparer is null ? null
            : EqualityComparer<object>.Create(comparer.Equals, comparer.GetHashCode));

    public int Count => items.Count;
    public bool IsReadOnly { get; }
    public ICollection Keys => items.Keys;
    public ICollection Values => items.Values;
    public object this[int index] { get => items.GetAt(index).Value; set => Writable.SetAt(index, value); }
    public object this[object key] { get => items.GetValueOrDefault(key); set => Writable[key] = value; }
    bool IDictionary.IsFixedSize => IsReadOnly;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;

    OrderedDictionary<object, object> Writable =>
        IsReadOnly ? throw new NotSupportedException("The OrderedDictionary is readonly and cannot be modified.")
            : items;

    public void Add(object key, object value) => Insert(Count, key, value);
    public void Remove(object key) => Writable.Remove(key);
    public void RemoveAt(int index) => Writable.RemoveAt(index);
    public void Clear() => Writable.Clear();
    public bool Contains(object key) => items.ContainsKey(key);
    public void CopyTo(Array array, int index) => UntypedCollections.CopyTo(this, array, index);
    public OrderedDictionary AsReadOnly() => new(items, isReadOnly: true);
    public virtual IDictionaryEnumerator GetEnumerator() => new EntryEnumerator<object, object>(items.GetEnumerator());
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public void Insert(int index, object key, object value)
    {
        if (Writable.IndexOf(key) is >= 0 and int taken)
            throw CollectionErrors.AlreadyAdded(items.GetAt(taken).Key, key);
        items.Insert(index, key, value);
    }
}
