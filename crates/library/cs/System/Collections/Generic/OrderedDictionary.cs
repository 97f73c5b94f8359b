using System.Diagnostics.CodeAnalysis;
using Whet;

namespace System.Collections.Generic;

public class OrderedDictionary<TKey, TValue> :
    IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IDictionary, IList<KeyValuePair<TKey, TValue>>,
    IReadOnlyList<KeyValuePair<TKey, TValue>>, IUntypedDictionary<TKey, TValue>
{
    readonly List<KeyValuePair<TKey, TValue>> pairs = new();
    readonly Dictionary<TKey, int> positions;
    int version;

    public OrderedDictionary() : this(0, null) { }
    public OrderedDictionary(int capacity) : this(capacity, null) { }
    public OrderedDictionary(IEqualityComparer<TKey> comparer) : this(0, comparer) { }
    public OrderedDictionary(int capacity, IEqualityComparer<TKey> comparer) => positions = new(capacity, comparer);
    public OrderedDictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }
    public OrderedDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }

    public OrderedDictionary(IDictionary<TKey, TValue> dictionary, IEqualityComparer<TKey> comparer)
        : this(
            (IEnumerable<KeyValuePair<TKey, TValue>>)dictionary ?? throw new ArgumentNullException(nameof(dictionary)),
            comparer) { }

    public OrderedDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer)
        : this(0, comparer)
    {
        if (collection is null) Throw.ArgumentNull(nameof(collection));
        foreach (KeyValuePair<TKey, TValue> pair in collection) Add(pair.Key, pair.Value);
    }

    public int Count => pairs.Count;
    public int Capacity => positions.Capacity;
    public IEqualityComparer<TKey> Comparer => positions.Comparer;
    public KeyCollection Keys => new(this);
    public ValueCollection Values => new(this);
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;

    public TValue this[TKey key]
    {
        get => pairs[positions[key]].Value;
        set
        {
            if (!TryAdd(key, value, out int index)) SetAt(index, value);
        }
    }

    KeyValuePair<TKey, TValue> IReadOnlyList<KeyValuePair<TKey, TValue>>.this[int index] => GetAt(index);
    KeyValuePair<TKey, TValue> IList<KeyValuePair<TKey, TValue>>.this[int index]
    {
        get => GetAt(index);
        set => SetAt(index, value.Key, value.Value);
    }
    void IList<KeyValuePair<TKey, TValue>>.Insert(int index, KeyValuePair<TKey, TValue> item) =>
        Insert(index, item.Key, item.Value);

    int IList<KeyValuePair<TKey, TValue>>.IndexOf(KeyValuePair<TKey, TValue> item) =>
        TryGetValue(item.Key, out TValue value, out int index) && Defaults.Equal(value, item.Value) ? index : -1;

    public KeyValuePair<TKey, TValue> GetAt(int index) =>
        (uint)index < (uint)Count ? pairs[index] : throw new ArgumentOutOfRangeException(nameof(index));
    public void SetAt(int index, TValue value) => pairs[index] = new(GetAt(index).Key, value);

    public void SetAt(int index, TKey key, TValue value)
    {
        TKey old = GetAt(index).Key;
        if (IndexOf(key) != index)
        {
            if (!positions.TryAdd(key, index)) CollectionErrors.Duplicate(key, nameof(key));
            positions.Remove(old);
            version++;
        }
        pairs[index] = new(key, value);
    }

    public int IndexOf(TKey key) => positions.TryGetValue(key, out int index) ? index : -1;
    int IndexOfValue(TValue value) => pairs.FindIndex(pair => Defaults.Equal(pair.Value, value));
    public bool ContainsKey(TKey key) => positions.ContainsKey(key);
    public bool ContainsValue(TValue value) => IndexOfValue(value) >= 0;
    public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TValue value) => TryGetValue(key, out value, out _);

    public bool TryGetValue(TKey key, out TValue value, out int index)
    {
        index = IndexOf(key);
        value = index < 0 ? default : pairs[index].Value;
        return index >= 0;
    }

    public void Add(TKey key, TValue value) => Insert(Count, key, value);
    public bool TryAdd(TKey key, TValue value) => TryAdd(key, value, out _);

    public bool TryAdd(TKey key, TValue value, out int index)
    {
        if ((index = IndexOf(key)) >= 0) return false;
        Insert(index = Count, key, value);
        return true;
    }

    public void Insert(int index, TKey key, TValue value)
    {
        if ((uint)index > (uint)Count) Throw.ArgumentOutOfRange(nameof(index));
        if (!positions.TryAdd(key, index)) CollectionErrors.Duplicate(key, nameof(key));
        pairs.Insert(index, new(key, value));
        Renumber(index + 1);
    }

    public bool Remove(TKey key) => Remove(key, out _);

    public bool Remove(TKey key, out TValue value)
    {
        if (TryGetValue(key, out value, out int index)) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        positions.Remove(GetAt(index).Key);
        pairs.RemoveAt(index);
        Renumber(index);
    }

    void Renumber(int from)
    {
        for (int i = from; i < Count; i++) positions[pairs[i].Key] = i;
        version++;
    }

    public void Clear()
    {
        pairs.Clear();
        positions.Clear();
        version++;
    }

    public int EnsureCapacity(int capacity) => positions.EnsureCapacity(capacity);
    public void TrimExcess() => positions.TrimExcess();
    public void TrimExcess(int capacity) => positions.TrimExcess(capacity);
    public Enumerator GetEnumerator() => new(this);
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        readonly OrderedDictionary<TKey, TValue> dictionary;
        IndexWalk walk;
        KeyValuePair<TKey, TValue> current;

        internal Enumerator(OrderedDictionary<TKey, TValue> dictionary)
        {
            this.dictionary = dictionary;
            walk = new(dictionary.version);
        }

        public readonly KeyValuePair<TKey, TValue> Current => current;
        readonly object IEnumerator.Current => walk.Checked(current);
        void IEnumerator.Reset() => Restart();
        internal void Restart() => walk.Reset(dictionary.version);
        public readonly void Dispose() { }

        public bool MoveNext()
        {
            if (walk.Version != dictionary.version) CollectionErrors.Modified();
            int index = walk.Advance(dictionary.Count);
            current = index < 0 ? default : dictionary.pairs[index];
            return index >= 0;
        }
    }

    public sealed class KeyCollection : IList<TKey>, IReadOnlyList<TKey>, IList, IListView<TKey>
    {
        readonly OrderedDictionary<TKey, TValue> dictionary;

        internal KeyCollection(OrderedDictionary<TKey, TValue> dictionary) => this.dictionary = dictionary;

        public int Count => dictionary.Count;
        TKey IReadOnlyList<TKey>.this[int index] => dictionary.GetAt(index).Key;
        int IList<TKey>.IndexOf(TKey item) => dictionary.IndexOf(item);
        public bool Contains(TKey key) => dictionary.ContainsKey(key);

        public void CopyTo(TKey[] array, int arrayIndex)
        {
            CollectionErrors.CheckTarget(array, arrayIndex, Count);
            foreach (TKey key in this) array[arrayIndex++] = key;
        }

        public Enumerator GetEnumerator() => new(dictionary);
        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<TKey>
        {
            OrderedDictionary<TKey, TValue>.Enumerator pairs;

            internal Enumerator(OrderedDictionary<TKey, TValue> dictionary) => pairs = new(dictionary);

            public readonly TKey Current => pairs.Current.Key;
            readonly object IEnumerator.Current => Current;
            public bool MoveNext() => pairs.MoveNext();
            void IEnumerator.Reset() => pairs.Restart();
            readonly void IDisposable.Dispose() { }
        }
    }

    public sealed class ValueCollection : IList<TValue>, IReadOnlyList<TValue>, IList, IListView<TValue>
    {
        readonly OrderedDictionary<TKey, TValue> dictionary;

        internal ValueCollection(OrderedDictionary<TKey, TValue> dictionary) => this.dictionary = dictionary;

        public int Count => dictionary.Count;
        TValue IReadOnlyList<TValue>.this[int index] => dictionary.GetAt(index).Value;
        int IList<TValue>.IndexOf(TValue item) => dictionary.IndexOfValue(item);
        public bool Contains(TValue item) => dictionary.ContainsValue(item);

        public void CopyTo(TValue[] array, int arrayIndex)
        {
            CollectionErrors.CheckTarget(array, arrayIndex, Count);
            foreach (TValue value in this) array[arrayIndex++] = value;
        }

        public Enumerator GetEnumerator() => new(dictionary);
        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<TValue>
        {
            OrderedDictionary<TKey, TValue>.Enumerator pairs;

            internal Enumerator(OrderedDictionary<TKey, TValue> dictionary) => pairs = new(dictionary);

            public readonly TValue Current => pairs.Current.Value;
            readonly object IEnumerator.Current => Current;
            public bool MoveNext() => pairs.MoveNext();
            void IEnumerator.Reset() => pairs.Restart();
            readonly void IDisposable.Dispose() { }
        }
    }
}
