using System;
using System.Collections.Generic;

namespace Whet.Immutable;

internal readonly record struct Entry<TKey, TValue>(int Hash, TKey Key, TValue Value);

/// <summary>
/// The contents of an immutable set or dictionary. A sorted one has an order. A hashed one has an equality instead, and
/// keeps its entries in the order of their hash codes, which is how .NET enumerates them.
/// </summary>
internal readonly record struct Map<TKey, TValue>(
    Tree<Entry<TKey, TValue>> Root, IComparer<TKey> Order, IEqualityComparer<TKey> Equality)
{
    public static Map<TKey, TValue> Empty(IComparer<TKey> order) => new(null, order ?? Comparer<TKey>.Default, null);
    public static Map<TKey, TValue> Empty(IEqualityComparer<TKey> equality) =>
        new(null, null, equality ?? EqualityComparer<TKey>.Default);

    public int Count => Tree<Entry<TKey, TValue>>.Count(Root);
    public Map<TKey, TValue> Cleared => this with { Root = null };
    public ref readonly Entry<TKey, TValue> At(int index) => ref Tree<Entry<TKey, TValue>>.At(Root, index);
    public Tree<Entry<TKey, TValue>>.Walk GetEnumerator() => new(Root);

    int HashOf(TKey key) => key is null || Equality is null ? 0 : Equality.GetHashCode(key);

    /// <summary>The key's position, or the complement of the one that it would take.</summary>
    public int Find(TKey key)
    {
        int hash = HashOf(key), skipped = 0;
        bool hasCollision = false;
        for (var node = Root; node is not null;)
        {
            int order = Order is null ? hash.CompareTo(node.Item.Hash) : Order.Compare(key, node.Item.Key);
            int index = skipped + Tree<Entry<TKey, TValue>>.Count(node.Left);
            if (order == 0 && (Order is not null || Equality.Equals(key, node.Item.Key))) return index;
            hasCollision |= order == 0;
            if (order >= 0) skipped = index + 1;
            node = order < 0 ? node.Left : node.Right;
        }
        // The search went past the last entry with this hash code, and met only some of the others.
        for (int index = skipped - 1; hasCollision && index >= 0 && At(index).Hash == hash; index--)
            if (Equality.Equals(key, At(index).Key)) return index;
        return ~skipped;
    }

    /// <summary>The map with this entry at a position that Find gave.</summary>
    public Map<TKey, TValue> Put(int found, TKey key, TValue value) => this with
    {
        Root = found < 0
            ? Tree<Entry<TKey, TValue>>.Insert(Root, ~found, new(HashOf(key), key, value))
            : Tree<Entry<TKey, TValue>>.Set(Root, found, new(At(found).Hash, key, value)),
    };

    public Map<TKey, TValue> With(TKey key) => Find(key) is < 0 and int found ? Put(found, key, default) : this;
    public Map<TKey, TValue> Without(TKey key) =>
        Find(key) is >= 0 and int found ? this with { Root = Tree<Entry<TKey, TValue>>.Remove(Root, found) } : this;

    public bool TryGetKey(TKey key, out TKey actual)
    {
        int found = Find(key);
        actual = found < 0 ? key : At(found).Key;
        return found >= 0;
    }

    public Map<TKey, TValue> Union(IEnumerable<TKey> other) => Fold(this, other, static (map, key) => map.With(key));
    public Map<TKey, TValue> Except(IEnumerable<TKey> other) =>
        Fold(this, other, static (map, key) => map.Without(key));

    public Map<TKey, TValue> Intersect(IEnumerable<TKey> other)
    {
        Map<TKey, TValue> whole = this;
        return Fold(Cleared, other, (map, key) => whole.Find(key) >= 0 ? map.With(key) : map);
    }

    public Map<TKey, TValue> SymmetricExcept(IEnumerable<TKey> other)
    {
        Map<TKey, TValue> map = this;
        foreach (var entry in Cleared.Union(other))
            map = Find(entry.Key) >= 0 ? map.Without(entry.Key) : map.With(entry.Key);
        return map;
    }

    public SetComparison CompareWith(IEnumerable<TKey> other)
    {
        Map<TKey, TValue> others = Cleared.Union(other);
        int shared = 0;
        foreach (var entry in others)
            if (Find(entry.Key) >= 0) shared++;
        return new(Count - shared, shared < others.Count);
    }

    public static Map<TKey, TValue> Fold<T>(
        Map<TKey, TValue> map, IEnumerable<T> other, Func<Map<TKey, TValue>, T, Map<TKey, TValue>> step)
    {
        ArgumentNullException.ThrowIfNull(other);
        foreach (T item in other) map = step(map, item);
        return map;
    }

    /// <summary>The map itself, if it already has an equal value for the key.</summary>
    public Map<TKey, TValue> Store(TKey key, TValue value, IEqualityComparer<TValue> values, bool replaces)
    {
        if (key is null) Throw.ArgumentNull(nameof(key));
        int found = Find(key);
        if (found >= 0 && values.Equals(At(found).Value, value)) return this;
        if (found >= 0 && !replaces)
            Throw.Argument(
                "An element with the same key but a different value already exists. Key: '" + key.ToString() + "'");
        return Put(found, key, value);
    }
}
