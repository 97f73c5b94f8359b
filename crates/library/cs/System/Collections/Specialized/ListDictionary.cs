using System.Collections.Generic;
using Whet;

namespace System.Collections.Specialized;

/// <summary>Keys are only ever compared, never hashed.</summary>
public class ListDictionary(IComparer comparer) : IDictionary
{
    readonly List<KeyValuePair<object, object>> pairs = [];

    public ListDictionary() : this(null) { }

    public int Count => pairs.Count;
    public bool IsFixedSize => false;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;
    public ICollection Keys => pairs.ConvertAll(pair => pair.Key);
    public ICollection Values => pairs.ConvertAll(pair => pair.Value);

    public object this[object key]
    {
        get => Find(key) is >= 0 and int index ? pairs[index].Value : null;
        set
        {
            if (Find(key) is >= 0 and int index) pairs[index] = new(pairs[index].Key, value);
            else pairs.Add(new(key, value));
        }
    }

    public void Add(object key, object value) =>
        pairs.Add(Contains(key) ? throw new ArgumentException(
            $"An item with the same key has already been added. Key: {key}") : new(key, value));

    public void Clear() => pairs.Clear();
    public bool Contains(object key) => Find(key) >= 0;
    public void CopyTo(Array array, int index) => UntypedCollections.CopyTo(this, array, index);
    public IDictionaryEnumerator GetEnumerator() => new EntryEnumerator<object, object>(pairs.GetEnumerator());
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public void Remove(object key)
    {
        if (Find(key) is >= 0 and int index) pairs.RemoveAt(index);
    }

    int Find(object key) => key is null ? throw new ArgumentNullException(nameof(key))
        : pairs.FindIndex(pair => comparer is null ? pair.Key.Equals(key) : comparer.Compare(pair.Key, key) == 0);
}

/// <summary>A ListDictionary while it is small, and then a Hashtable.</summary>
public class HybridDictionary(int initialSize, bool caseInsensitive) : IDictionary
{
    const int LargestList = 8, HashedFromTheStart = 6, FirstTableSize = 13;

    readonly StringComparer comparer = caseInsensitive ? StringComparer.OrdinalIgnoreCase : null;

    public HybridDictionary() : this(0, false) { }
    public HybridDictionary(int initialSize) : this(initialSize, false) { }
    public HybridDictionary(bool caseInsensitive) : this(0, caseInsensitive) { }

    IDictionary Entries
    {
        get =>
            field ??= initialSize < HashedFromTheStart ? new ListDictionary(comparer)
                : new Hashtable(initialSize, comparer);
        set;
    }

    public int Count => Entries.Count;
    public bool IsFixedSize => false;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;
    public ICollection Keys => Entries.Keys;
    public ICollection Values => Entries.Values;
    public object this[object key] { get => Entries[key]; set => WithRoom()[key] = value; }

    public void Add(object key, object value) => WithRoom().Add(key, value);
    public void Remove(object key) => Entries.Remove(key);
    public void Clear() => Entries = new ListDictionary(comparer);
    public bool Contains(object key) => Entries.Contains(key);
    public void CopyTo(Array array, int index) => Entries.CopyTo(array, index);
    public IDictionaryEnumerator GetEnumerator() => Entries.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    IDictionary WithRoom()
    {
        if (Entries is not ListDictionary { Count: >= LargestList } list) return Entries;
        Entries = new Hashtable(FirstTableSize, comparer);
        foreach (DictionaryEntry entry in list) Entries.Add(entry.Key, entry.Value);
        return Entries;
    }
}
