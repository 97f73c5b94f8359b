using System.Collections.Generic;
using System.Threading;
using Whet;

namespace System.Collections.Concurrent;

/// <summary>
/// Readers take no lock: a node's key and value never change, and growing copies the nodes. A writer locks the stripe
/// that its hash code belongs to. Factories run outside any lock.
/// </summary>
public class ConcurrentDictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>,
    IDictionary, IUntypedDictionary<TKey, TValue>
{
    const int DefaultCapacity = 31;
    const int Stripes = 8;

    sealed class Node(int hash, TKey key, TValue value, Node next)
    {
        public readonly int Hash = hash;
        public readonly TKey Key = key;
        public readonly TValue Value = value;
        public Node Next = next;
    }

    enum Change { Add, Set, Replace, Remove, RemoveIfEqual }

    // Null for the default, which then inlines.
    readonly IEqualityComparer<TKey> comparer;
    readonly Lock[] gates = new Lock[Stripes];
    volatile Node[] buckets;
    int count;

    public ConcurrentDictionary() : this(Stripes, DefaultCapacity, null) { }
    public ConcurrentDictionary(IEqualityComparer<TKey> comparer) : this(Stripes, DefaultCapacity, comparer) { }
    public ConcurrentDictionary(int concurrencyLevel, int capacity) : this(concurrencyLevel, capacity, null) { }
    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection)
        : this(Stripes, collection, null) { }
    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer)
        : this(Stripes, collection, comparer) { }

    public ConcurrentDictionary(
        int concurrencyLevel, IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer)
        : this(concurrencyLevel, DefaultCapacity, comparer)
    {
        ArgumentNullException.ThrowIfNull(collection);
        foreach (KeyValuePair<TKey, TValue> pair in collection)
            if (!TryAdd(pair.Key, pair.Value)) Throw.Argument("The source argument contains duplicate keys.");
    }

    public ConcurrentDictionary(int concurrencyLevel, int capacity, IEqualityComparer<TKey> comparer)
    {
        if (concurrencyLevel is 0 or < -1) Throw.ArgumentOutOfRange(nameof(concurrencyLevel));
        CollectionErrors.CheckNotNegative(capacity, nameof(capacity));
        this.comparer = comparer is GenericEqualityComparer<TKey> ? null : comparer;
        buckets = new Node[HashSizes.AtLeast(capacity)];
        for (int i = 0; i < Stripes; i++) gates[i] = new();
    }

    public int Count => Volatile.Read(ref count);
    public bool IsEmpty => Count == 0;
    public IEqualityComparer<TKey> Comparer => comparer ?? EqualityComparer<TKey>.Default;
    public ICollection<TKey> Keys => Array.AsReadOnly(Array.ConvertAll(ToArray(), pair => pair.Key));
    public ICollection<TValue> Values => Array.AsReadOnly(Array.ConvertAll(ToArray(), pair => pair.Value));

    public TValue this[TKey key]
    {
        get
        {
            if (!TryGetValue(key, out TValue value)) CollectionErrors.MissingKey(key);
            return value;
        }
        set => Apply(Change.Set, key, value, default, out _);
    }

    int HashOf(TKey key)
    {
        if (key is null) Throw.ArgumentNull(nameof(key));
        return comparer is null ? Defaults.Hash(key) : comparer.GetHashCode(key);
    }

    static int BucketOf(int hash, Node[] table) => (int)((uint)hash % (uint)table.Length);

    bool Holds(Node node, TKey key, int hash) =>
        node.Hash == hash && (comparer is null ? Defaults.Equal(node.Key, key) : comparer.Equals(node.Key, key));

    public bool TryGetValue(TKey key, out TValue value)
    {
        int hash = HashOf(key);
        Node[] table = buckets;
        Node node = Volatile.Read(ref table[BucketOf(hash, table)]);
        while (node is not null && !Holds(node, key, hash)) node = Volatile.Read(ref node.Next);
        value = node is null ? default : node.Value;
        return node is not null;
    }

    /// <summary>Makes the change if its condition holds, and gives the value that the key had.</summary>
    bool Apply(Change change, TKey key, TValue value, TValue expected, out TValue old)
    {
        int hash = HashOf(key);
        Node[] table;
        while (true)
        {
            table = buckets;
            int bucket = BucketOf(hash, table);
            lock (gates[bucket % Stripes])
            {
                if (table != buckets) continue;
                ref Node link = ref table[bucket];
                while (link is not null && !Holds(link, key, hash)) link = ref link.Next;
                Node node = link;
                old = node is null ? default : node.Value;
                if (node is null)
                {
                    if (change is not (Change.Add or Change.Set)) return false;
                    Volatile.Write(ref table[bucket], new(hash, key, value, table[bucket]));
                    if (Interlocked.Increment(ref count) <= table.Length) return true;
                    break;
                }
                if (change == Change.Add
                    || (change is Change.Replace or Change.RemoveIfEqual && !Defaults.Equal(old, expected)))
                    return false;
                bool removes = change is Change.Remove or Change.RemoveIfEqual;
                Volatile.Write(ref link, removes ? node.Next : new(hash, node.Key, value, node.Next));
                if (removes) Interlocked.Decrement(ref count);
                return true;
            }
        }
        Grow(table);
        return true;
    }

    void Exclusively(Action work)
    {
        foreach (Lock gate in gates) gate.Enter();
        try { work(); }
        finally { foreach (Lock gate in gates) gate.Exit(); }
    }

    void Grow(Node[] full) => Exclusively(() =>
    {
        if (buckets != full) return;
        var table = new Node[HashSizes.After(full.Length)];
        foreach (Node first in full)
        {
            for (Node node = first; node is not null; node = node.Next)
            {
                ref Node bucket = ref table[BucketOf(node.Hash, table)];
                bucket = new(node.Hash, node.Key, node.Value, bucket);
            }
        }
        buckets = table;
    });

    public void Clear() => Exclusively(() =>
    {
        buckets = new Node[HashSizes.AtLeast(DefaultCapacity)];
        count = 0;
    });

    public KeyValuePair<TKey, TValue>[] ToArray()
    {
        var pairs = new List<KeyValuePair<TKey, TValue>>();
        Exclusively(() =>
        {
            foreach (KeyValuePair<TKey, TValue> pair in this) pairs.Add(pair);
        });
        return pairs.ToArray();
    }

    public bool ContainsKey(TKey key) => TryGetValue(key, out _);
    public bool TryAdd(TKey key, TValue value) => Apply(Change.Add, key, value, default, out _);
    public bool TryUpdate(TKey key, TValue newValue, TValue comparisonValue) =>
        Apply(Change.Replace, key, newValue, comparisonValue, out _);
    public bool TryRemove(TKey key, out TValue value) => Apply(Change.Remove, key, default, default, out value);
    public bool TryRemove(KeyValuePair<TKey, TValue> item) =>
        Apply(Change.RemoveIfEqual, item.Key, default, item.Value, out _);

    public TValue GetOrAdd(TKey key, TValue value) =>
        TryGetValue(key, out TValue old) || !Apply(Change.Add, key, value, default, out old) ? old : value;

    public TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory)
    {
        ArgumentNullException.ThrowIfNull(valueFactory);
        return TryGetValue(key, out TValue old) ? old : GetOrAdd(key, valueFactory(key));
    }

    public TValue GetOrAdd<TArg>(TKey key, Func<TKey, TArg, TValue> valueFactory, TArg factoryArgument)
        where TArg : allows ref struct
    {
        ArgumentNullException.ThrowIfNull(valueFactory);
        return TryGetValue(key, out TValue old) ? old : GetOrAdd(key, valueFactory(key, factoryArgument));
    }

    public TValue AddOrUpdate(TKey key, TValue addValue, Func<TKey, TValue, TValue> updateValueFactory)
    {
        ArgumentNullException.ThrowIfNull(updateValueFactory);
        return AddOrUpdate(
            key, static (_, given) => given.addValue, static (key, old, given) => given.updateValueFactory(key, old),
            (addValue, updateValueFactory));
    }

    public TValue AddOrUpdate(
        TKey key, Func<TKey, TValue> addValueFactory, Func<TKey, TValue, TValue> updateValueFactory)
    {
        ArgumentNullException.ThrowIfNull(addValueFactory);
        ArgumentNullException.ThrowIfNull(updateValueFactory);
        return AddOrUpdate(
            key, static (key, given) => given.Item1(key), static (key, old, given) => given.Item2(key, old),
            (addValueFactory, updateValueFactory));
    }

    public TValue AddOrUpdate<TArg>(
        TKey key, Func<TKey, TArg, TValue> addValueFactory, Func<TKey, TValue, TArg, TValue> updateValueFactory,
        TArg factoryArgument)
        where TArg : allows ref struct
    {
        ArgumentNullException.ThrowIfNull(addValueFactory);
        ArgumentNullException.ThrowIfNull(updateValueFactory);
        while (true)
        {
            bool exists = TryGetValue(key, out TValue old);
            TValue value = exists
                ? updateValueFactory(key, old, factoryArgument)
                : addValueFactory(key, factoryArgument);
            if (Apply(exists ? Change.Replace : Change.Add, key, value, old, out _)) return value;
        }
    }

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator()
    {
        Node[] table = buckets;
        for (int i = 0; i < table.Length; i++)
            for (Node node = Volatile.Read(ref table[i]); node is not null; node = Volatile.Read(ref node.Next))
                yield return new(node.Key, node.Value);
    }

    bool IDictionary<TKey, TValue>.Remove(TKey key) => TryRemove(key, out _);
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) => TryRemove(item);
    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index) =>
        ToArray().CopyTo(array, index);

    void IDictionary<TKey, TValue>.Add(TKey key, TValue value)
    {
        if (!TryAdd(key, value)) Throw.Argument("The key already existed in the dictionary.");
    }
}
