using System.Diagnostics.CodeAnalysis;
using Whet;

namespace System.Collections.Generic;

public class SortedDictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IDictionary,
    IUntypedDictionary<TKey, TValue>
{
    readonly SearchTree<TKey, TValue> tree;
    KeyCollection keys;
    ValueCollection values;

    public SortedDictionary() : this((IComparer<TKey>)null) { }
    public SortedDictionary(IComparer<TKey> comparer) => tree = new(comparer);
    public SortedDictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

    public SortedDictionary(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer) : this(comparer)
    {
        if (dictionary is null) Throw.ArgumentNull(nameof(dictionary));
        foreach (KeyValuePair<TKey, TValue> pair in dictionary) Add(pair.Key, pair.Value);
    }

    public int Count => tree.Count;
    public IComparer<TKey> Comparer => tree.Comparer;
    public KeyCollection Keys => keys ??= new(this);
    public ValueCollection Values => values ??= new(this);
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;

    public TValue this[TKey key]
    {
        get
        {
            if (!TryGetValue(key, out TValue value)) CollectionErrors.MissingKey(key);
            return value;
        }
        set => tree.FindOrAdd(Argument.Required(key), out _).Value = value;
    }

    public void Add(TKey key, TValue value)
    {
        var node = tree.FindOrAdd(Argument.Required(key), out bool isNew);
        if (!isNew) CollectionErrors.Duplicate(new KeyValuePair<TKey, TValue>(key, value));
        node.Value = value;
    }

    public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TValue value)
    {
        var node = tree.Find(Argument.Required(key));
        value = node is null ? default : node.Value;
        return node is not null;
    }

    public bool ContainsValue(TValue value)
    {
        foreach (TValue held in Values)
            if (Defaults.Equal(held, value)) return true;
        return false;
    }

    public void CopyTo(KeyValuePair<TKey, TValue>[] array, int index)
    {
        CollectionErrors.CheckRoom(array, index, Count);
        foreach (KeyValuePair<TKey, TValue> pair in this) array[index++] = pair;
    }

    public bool ContainsKey(TKey key) => tree.Find(Argument.Required(key)) is not null;
    public bool Remove(TKey key) => tree.Remove(Argument.Required(key));
    public void Clear() => tree.Clear();
    public Enumerator GetEnumerator() => new(tree.WalkAll());
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        SearchTree<TKey, TValue>.Walk walk;

        internal Enumerator(SearchTree<TKey, TValue>.Walk walk) => this.walk = walk;

        public readonly KeyValuePair<TKey, TValue> Current => new(walk.Key, walk.Value);
        readonly object IEnumerator.Current => walk.Checked(Current);
        public bool MoveNext() => walk.MoveNext();
        void IEnumerator.Reset() => walk.Reset();
        public readonly void Dispose() { }
    }

    public sealed class KeyCollection(SortedDictionary<TKey, TValue> dictionary) : ICollection<TKey>,
        IReadOnlyCollection<TKey>, ICollection, IKeyView<TKey>
    {
        readonly SortedDictionary<TKey, TValue> dictionary =
            dictionary ?? throw new ArgumentNullException(nameof(dictionary));

        public int Count => dictionary.Count;
        public bool Contains(TKey item) => dictionary.ContainsKey(item);
        public Enumerator GetEnumerator() => new(dictionary.tree.WalkAll());
        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() => GetEnumerator();

        public void CopyTo(TKey[] array, int index)
        {
            CollectionErrors.CheckRoom(array, index, Count);
            foreach (TKey key in this) array[index++] = key;
        }

        public struct Enumerator : IEnumerator<TKey>
        {
            SearchTree<TKey, TValue>.Walk walk;

            internal Enumerator(SearchTree<TKey, TValue>.Walk walk) => this.walk = walk;

            public readonly TKey Current => walk.Key;
            readonly object IEnumerator.Current => walk.Checked(Current);
            public bool MoveNext() => walk.MoveNext();
            void IEnumerator.Reset() => walk.Reset();
            public readonly void Dispose() { }
        }
    }

    public sealed class ValueCollection(SortedDictionary<TKey, TValue> dictionary) : ICollection<TValue>,
        IReadOnlyCollection<TValue>, ICollection, IValueView<TValue>
    {
        readonly SortedDictionary<TKey, TValue> dictionary =
            dictionary ?? throw new ArgumentNullException(nameof(dictionary));

        public int Count => dictionary.Count;
        bool ICollection<TValue>.Contains(TValue item) => dictionary.ContainsValue(item);
        public Enumerator GetEnumerator() => new(dictionary.tree.WalkAll());
        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() => GetEnumerator();

        public void CopyTo(TValue[] array, int index)
        {
            CollectionErrors.CheckRoom(array, index, Count);
            foreach (TValue value in this) array[index++] = value;
        }

        public struct Enumerator : IEnumerator<TValue>
        {
            SearchTree<TKey, TValue>.Walk walk;

            internal Enumerator(SearchTree<TKey, TValue>.Walk walk) => this.walk = walk;

            public readonly TValue Current => walk.Value;
            readonly object IEnumerator.Current => walk.Checked(Current);
            public bool MoveNext() => walk.MoveNext();
            void IEnumerator.Reset() => walk.Reset();
            public readonly void Dispose() { }
        }
    }
}
