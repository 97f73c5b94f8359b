using System.Collections.Generic;
using Whet;

namespace System.Collections;

public class SortedList : IDictionary, ICloneable
{
    readonly SortedList<object, object> items;
    readonly IComparer comparer;

    public SortedList() : this(null, 0) { }
    public SortedList(int initialCapacity) : this(null, initialCapacity) { }
    public SortedList(IComparer comparer) : this(comparer, 0) { }
    public SortedList(IDictionary d) : this(d, null) { }

    public SortedList(IComparer comparer, int capacity)
    {
        this.comparer = comparer;
        items = new(capacity, UntypedCollections.Typed(comparer));
    }

    public SortedList(IDictionary d, IComparer comparer)
        : this(comparer, d?.Count ?? throw new ArgumentNullException(nameof(d)))
    {
        foreach (DictionaryEntry entry in d) Add(entry.Key, entry.Value);
    }

    public virtual int Capacity { get => items.Capacity; set => items.Capacity = value; }
    public static SortedList Synchronized(SortedList list) =>
        new SynchronizedSortedList(list ?? throw new ArgumentNullException(nameof(list)));

    public virtual int Count => items.Count;
    public virtual bool IsFixedSize => false;
    public virtual bool IsReadOnly => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;
    public virtual ICollection Keys => GetKeyList();
    public virtual ICollection Values => GetValueList();
    public virtual object this[object key] { get => items.GetValueOrDefault(key); set => items[key] = value; }

    public virtual void Add(object key, object value)
    {
        if (items.IndexOfKey(key) is >= 0 and int index) throw CollectionErrors.AlreadyAdded(GetKey(index), key);
        items.Add(key, value);
    }

    public virtual void Clear() => items.Clear();
    public virtual object Clone() => new SortedList(this, comparer);
    public virtual bool Contains(object key) => items.ContainsKey(key);
    public virtual bool ContainsKey(object key) => items.ContainsKey(key);
    public virtual bool ContainsValue(object value) => items.ContainsValue(value);
    public virtual void CopyTo(Array array, int arrayIndex) => UntypedCollections.CopyTo(this, array, arrayIndex);
    public virtual object GetByIndex(int index) => items.GetValueAtIndex(index);
    public virtual object GetKey(int index) => items.GetKeyAtIndex(index);
    public virtual IList GetKeyList() => (IList)items.Keys;
    public virtual IList GetValueList() => (IList)items.Values;
    public virtual int IndexOfKey(object key) => items.IndexOfKey(key);
    public virtual int IndexOfValue(object value) => items.IndexOfValue(value);
    public virtual void Remove(object key) => items.Remove(key);
    public virtual void RemoveAt(int index) => items.RemoveAt(index);
    public virtual void SetByIndex(int index, object value) => items.SetValueAtIndex(index, value);
    public virtual void TrimToSize() => Capacity = Count;
    public virtual IDictionaryEnumerator GetEnumerator() => new EntryEnumerator<object, object>(items.GetEnumerator());
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
