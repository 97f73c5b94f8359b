using System.Diagnostics.CodeAnalysis;
using Whet;

namespace System.Collections.Generic;

public class SortedList<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IDictionary,
    IUntypedDictionary<TKey, TValue>
{
    readonly List<TKey> keys = new();
    readonly List<TValue> values = new();

    // Null for the default.
    readonly IComparer<TKey> comparer;

    public SortedList() { }
    public SortedList(int capacity) : this(capacity, null) { }
    public SortedList(IComparer<TKey> comparer) => this.comparer = comparer;
    public SortedList(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

    public SortedList(int capacity, IComparer<TKey> comparer) : this(comparer)
    {
        CollectionErrors.CheckNotNegative(capacity, nameof(capacity));
        Capacity = capacity;
    }

    public SortedList(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer) : this(comparer)
    {
        if (dictionary is null) Throw.ArgumentNull(nameof(dictionary));
        keys = new(dictionary.Keys);
        values = new(dictionary.Values);
        Sorting.Sort(keys.Span, values.Span, comparer);
        for (int i = 1; i < Count; i++)
            if (Comparer.Compare(keys[i - 1], keys[i]) == 0) CollectionErrors.Duplicate(keys[i]);
    }

    public int Count => keys.Count;
    public IComparer<TKey> Comparer => comparer ?? Comparer<TKey>.Default;
    public IList<TKey> Keys => field ??= new View<TKey>(this, keys, IndexOfKey);
    public IList<TValue> Values => field ??= new View<TValue>(this, values, IndexOfValue);
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;

    // Every change, to a key or a value, counts in the version of the values.
    int Version => values.version;

    public int Capacity
    {
        get => keys.Capacity;
        set
        {
            if (value < Count)
                throw new ArgumentOutOfRangeException(nameof(value), value, CollectionErrors.CapacityTooSmall);
            keys.Capacity = values.Capacity = value;
        }
    }

    public TValue this[TKey key]
    {
        get
        {
            if (!TryGetValue(key, out TValue value)) CollectionErrors.MissingKey(key);
            return value;
        }
        set
        {
            int index = Search(key);
            if (index >= 0) values[index] = value;
            else Insert(~index, key, value);
        }
    }

    int Search(TKey key)
    {
        if (key is null) Throw.ArgumentNull(nameof(key));
        return keys.BinarySearch(key, comparer);
    }

    int Checked(int index)
    {
        if ((uint)index >= (uint)Count) CollectionErrors.BadIndex(index);
        return index;
    }

    void Insert(int index, TKey key, TValue value)
    {
        keys.Insert(index, key);
        values.Insert(index, value);
    }

    public void Add(TKey key, TValue value)
    {
        int index = Search(key);
        if (index >= 0) CollectionErrors.Duplicate(key, nameof(key));
        Insert(~index, key, value);
    }

    public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TValue value)
    {
        int index = Search(key);
        value = index < 0 ? default : values[index];
        return index >= 0;
    }

    public bool Remove(TKey key)
    {
        int index = Search(key);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        keys.RemoveAt(Checked(index));
        values.RemoveAt(index);
    }

    public void Clear()
    {
        keys.Clear();
        values.Clear();
    }

    public void TrimExcess()
    {
        keys.TrimExcess();
        values.TrimExcess();
    }

    public bool ContainsKey(TKey key) => Search(key) >= 0;
    public bool ContainsValue(TValue value) => values.Contains(value);
    public int IndexOfKey(TKey key) => Search(key) is >= 0 and int index ? index : -1;
    public int IndexOfValue(TValue value) => values.IndexOf(value);
    public TKey GetKeyAtIndex(int index) => keys[Checked(index)];
    public TValue GetValueAtIndex(int index) => values[Checked(index)];
    public void SetValueAtIndex(int index, TValue value) => values[Checked(index)] = value;

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() =>
        new Enumerator<KeyValuePair<TKey, TValue>>(this, index => new(keys[index], values[index]));

    sealed class Enumerator<T>(SortedList<TKey, TValue> list, Func<int, T> at) : IEnumerator<T>
    {
        IndexWalk walk = new(list.Version);

        public T Current { get; private set; }
        object IEnumerator.Current => walk.Checked(Current);
        public void Reset() => walk.Reset(list.Version);
        public void Dispose() { }

        public bool MoveNext()
        {
            if (walk.Version != list.Version) CollectionErrors.ModifiedAfterStart();
            int index = walk.Advance(list.Count);
            Current = index < 0 ? default : at(index);
            return index >= 0;
        }
    }

    sealed class View<T>(SortedList<TKey, TValue> list, List<T> items, Func<T, int> indexOf) : IListView<T>
    {
        public int Count => items.Count;
        T IReadOnlyList<T>.this[int index] => items[list.Checked(index)];
        public int IndexOf(T item) => indexOf(item);
        public bool Contains(T item) => indexOf(item) >= 0;
        public void CopyTo(T[] array, int arrayIndex) => items.CopyTo(array, arrayIndex);
        public IEnumerator<T> GetEnumerator() => new Enumerator<T>(list, index => items[index]);

        public NotSupportedException Refusal() =>
            new(
                "This operation is not supported on SortedList nested types because they require modifying the "
                    + "original SortedList.");
    }
}
