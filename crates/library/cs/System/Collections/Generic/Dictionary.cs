using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Whet;

namespace System.Collections.Generic;

public class Dictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IDictionary,
    IUntypedDictionary<TKey, TValue>
{
    internal HashIndex<TKey, TValue> table;
    KeyCollection keys;
    ValueCollection values;

    public Dictionary() { }
    public Dictionary(int capacity) : this(capacity, null) { }
    public Dictionary(IEqualityComparer<TKey> comparer) : this(0, comparer) { }
    public Dictionary(int capacity, IEqualityComparer<TKey> comparer) => table.Initialize(capacity, comparer);
    public Dictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }
    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }

    public Dictionary(IDictionary<TKey, TValue> dictionary, IEqualityComparer<TKey> comparer)
        : this(
            (IEnumerable<KeyValuePair<TKey, TValue>>)dictionary ?? throw new ArgumentNullException(nameof(dictionary)),
            comparer) { }

    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer)
        : this(collection is ICollection<KeyValuePair<TKey, TValue>> known ? known.Count : 0, comparer)
    {
        if (collection is null) Throw.ArgumentNull(nameof(collection));
        foreach (KeyValuePair<TKey, TValue> pair in collection) Add(pair.Key, pair.Value);
    }

    public int Count => table.Count;
    public int Capacity => table.Capacity;
    public IEqualityComparer<TKey> Comparer => table.Comparer ?? EqualityComparer<TKey>.Default;
    public KeyCollection Keys => keys ??= new(this);
    public ValueCollection Values => values ??= new(this);
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;

    public TValue this[TKey key]
    {
        get
        {
            int index = Find(key);
            if (index < 0) CollectionErrors.MissingKey(key);
            return table.At(index).Value;
        }
        set => Place(key, out _) = value;
    }

    internal int Find(TKey key)
    {
        if (key is null) Throw.ArgumentNull(nameof(key));
        return table.Find(key);
    }

    /// <summary>Where the key's value is, adding the key if need be.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal ref TValue Place(TKey key, out bool exists)
    {
        if (key is null) Throw.ArgumentNull(nameof(key));
        int index = table.FindOrAdd(key);
        exists = index >= 0;
        return ref table.At(exists ? index : ~index).Value;
    }

    public bool ContainsKey(TKey key) => Find(key) >= 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool TryGetValue(TKey key, [MaybeNullWhen(false)] out TValue value)
    {
        int index = Find(key);
        value = index < 0 ? default : table.At(index).Value;
        return index >= 0;
    }

    public bool ContainsValue(TValue value)
    {
        for (int i = table.NextInUse(0); i >= 0; i = table.NextInUse(i + 1))
            if (Defaults.Equal(table.At(i).Value, value)) return true;
        return false;
    }

    public void Add(TKey key, TValue value)
    {
        if (!TryAdd(key, value)) CollectionErrors.Duplicate(key);
    }

    public bool TryAdd(TKey key, TValue value)
    {
        ref TValue place = ref Place(key, out bool exists);
        if (!exists) place = value;
        return !exists;
    }

    public bool Remove(TKey key) => Remove(key, out _);

    public bool Remove(TKey key, out TValue value)
    {
        int index = Find(key);
        value = index < 0 ? default : table.At(index).Value;
        if (index >= 0) table.RemoveAt(index);
        return index >= 0;
    }

    public void Clear() => table.Clear();
    public int EnsureCapacity(int capacity) => table.EnsureCapacity(capacity);
    public void TrimExcess() => table.Trim(Count);
    public void TrimExcess(int capacity) => table.Trim(capacity);
    public Enumerator GetEnumerator() => new(this);
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    public AlternateLookup<TAlternateKey> GetAlternateLookup<TAlternateKey>() where TAlternateKey : allows ref struct =>
        TryGetAlternateLookup(out AlternateLookup<TAlternateKey> lookup)
            ? lookup
            : throw AlternateComparers.Incompatible();

    public bool TryGetAlternateLookup<TAlternateKey>(out AlternateLookup<TAlternateKey> lookup)
        where TAlternateKey : allows ref struct
    {
        var comparer = AlternateComparers.Of<TAlternateKey, TKey>(table.Comparer);
        lookup = comparer is null ? default : new(this, comparer);
        return comparer is not null;
    }

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        readonly Dictionary<TKey, TValue> dictionary;
        HashWalk walk;
        KeyValuePair<TKey, TValue> current;

        internal Enumerator(Dictionary<TKey, TValue> dictionary)
        {
            this.dictionary = dictionary;
            walk = new(dictionary.table.Version);
        }

        public readonly KeyValuePair<TKey, TValue> Current => current;
        readonly object IEnumerator.Current => walk.Checked(current);
        void IEnumerator.Reset() => walk.Reset(dictionary.table.Version);
        public readonly void Dispose() { }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool MoveNext()
        {
            int index = walk.Advance(in dictionary.table);
            current = index < 0 ? default : new(dictionary.table.At(index).Key, dictionary.table.At(index).Value);
            return index >= 0;
        }
    }

    public sealed class KeyCollection(Dictionary<TKey, TValue> dictionary) : ICollection<TKey>,
        IReadOnlyCollection<TKey>, ICollection, IKeyView<TKey>
    {
        readonly Dictionary<TKey, TValue> dictionary =
            dictionary ?? throw new ArgumentNullException(nameof(dictionary));

        public int Count => dictionary.Count;
        public bool Contains(TKey item) => dictionary.ContainsKey(item);
        public Enumerator GetEnumerator() => new(dictionary);
        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() => GetEnumerator();

        public void CopyTo(TKey[] array, int index)
        {
            CollectionErrors.CheckTarget(array, index, Count);
            foreach (TKey key in this) array[index++] = key;
        }

        public struct Enumerator : IEnumerator<TKey>
        {
            readonly Dictionary<TKey, TValue> dictionary;
            HashWalk walk;
            TKey current;

            internal Enumerator(Dictionary<TKey, TValue> dictionary)
            {
                this.dictionary = dictionary;
                walk = new(dictionary.table.Version);
            }

            public readonly TKey Current => current;
            readonly object IEnumerator.Current => walk.Checked(current);
            void IEnumerator.Reset() => walk.Reset(dictionary.table.Version);
            public readonly void Dispose() { }

            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            public bool MoveNext()
            {
                int index = walk.Advance(in dictionary.table);
                current = index < 0 ? default : dictionary.table.At(index).Key;
                return index >= 0;
            }
        }
    }

    public sealed class ValueCollection(Dictionary<TKey, TValue> dictionary) : ICollection<TValue>,
        IReadOnlyCollection<TValue>, ICollection, IValueView<TValue>
    {
        readonly Dictionary<TKey, TValue> dictionary =
            dictionary ?? throw new ArgumentNullException(nameof(dictionary));

        public int Count => dictionary.Count;
        bool ICollection<TValue>.Contains(TValue item) => dictionary.ContainsValue(item);
        public Enumerator GetEnumerator() => new(dictionary);
        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() => GetEnumerator();

        public void CopyTo(TValue[] array, int index)
        {
            CollectionErrors.CheckTarget(array, index, Count);
            foreach (TValue value in this) array[index++] = value;
        }

        public struct Enumerator : IEnumerator<TValue>
        {
            readonly Dictionary<TKey, TValue> dictionary;
            HashWalk walk;
            TValue current;

            internal Enumerator(Dictionary<TKey, TValue> dictionary)
            {
                this.dictionary = dictionary;
                walk = new(dictionary.table.Version);
            }

            public readonly TValue Current => current;
            readonly object IEnumerator.Current => walk.Checked(current);
            void IEnumerator.Reset() => walk.Reset(dictionary.table.Version);
            public readonly void Dispose() { }

            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            public bool MoveNext()
            {
                int index = walk.Advance(in dictionary.table);
                current = index < 0 ? default : dictionary.table.At(index).Value;
                return index >= 0;
            }
        }
    }

    public readonly struct AlternateLookup<TAlternateKey> where TAlternateKey : allows ref struct
    {
        readonly IAlternateEqualityComparer<TAlternateKey, TKey> comparer;

        internal AlternateLookup(
            Dictionary<TKey, TValue> dictionary, IAlternateEqualityComparer<TAlternateKey, TKey> comparer)
        {
            Dictionary = dictionary;
            this.comparer = comparer;
        }

        public Dictionary<TKey, TValue> Dictionary { get; }

        public TValue this[TAlternateKey key]
        {
            get
            {
                if (!TryGetValue(key, out TValue value)) CollectionErrors.MissingKey(comparer.Create(key));
                return value;
            }
            set => Place(key, out _) = value;
        }

        internal int Find(TAlternateKey key) => Dictionary.table.Find(key, comparer);

        internal ref TValue Place(TAlternateKey key, out bool exists)
        {
            int index = Find(key);
            exists = index >= 0;
            return ref exists
                ? ref Dictionary.table.At(index).Value
                : ref Dictionary.Place(comparer.Create(key), out exists);
        }

        public bool ContainsKey(TAlternateKey key) => Find(key) >= 0;
        public bool TryGetValue(TAlternateKey key, out TValue value) => TryGetValue(key, out _, out value);
        public bool TryAdd(TAlternateKey key, TValue value) =>
            !ContainsKey(key) && Dictionary.TryAdd(comparer.Create(key), value);
        public bool Remove(TAlternateKey key) => Remove(key, out _, out _);
        public bool Remove(TAlternateKey key, out TKey actualKey, out TValue value) =>
            TryGetValue(key, out actualKey, out value) && Dictionary.Remove(actualKey);

        public bool TryGetValue(TAlternateKey key, out TKey actualKey, out TValue value)
        {
            int index = Find(key);
            actualKey = index < 0 ? default : Dictionary.table.At(index).Key;
            value = index < 0 ? default : Dictionary.table.At(index).Value;
            return index >= 0;
        }
    }
}
