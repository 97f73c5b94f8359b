using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;
using System.Runtime.CompilerServices;
using Whet;

namespace System.Collections.Frozen;

public static class FrozenDictionary
{
    public static FrozenDictionary<TKey, TValue> Create<TKey, TValue>(
        params ReadOnlySpan<KeyValuePair<TKey, TValue>> source) =>
        Create(null, source);
    public static FrozenDictionary<TKey, TValue> Create<TKey, TValue>(
        IEqualityComparer<TKey> comparer, params ReadOnlySpan<KeyValuePair<TKey, TValue>> source) =>
        ToFrozenDictionary(source.ToArray(), comparer);

    public static FrozenDictionary<TKey, TValue> ToFrozenDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey> comparer = null)
    {
        ArgumentNullException.ThrowIfNull(source);
        var map = new Dictionary<TKey, TValue>(comparer);
        foreach (KeyValuePair<TKey, TValue> pair in source) map[pair.Key] = pair.Value;
        return new(map);
    }

    public static FrozenDictionary<TKey, TSource> ToFrozenDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null) =>
        new(source.ToDictionary(keySelector, comparer));

    public static FrozenDictionary<TKey, TElement> ToFrozenDictionary<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer = null) =>
        new(source.ToDictionary(keySelector, elementSelector, comparer));
}

[CollectionBuilder(typeof(FrozenDictionary), nameof(FrozenDictionary.Create))]
public sealed class FrozenDictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>,
    IDictionary, IReadOnlyDictionaryView<TKey, TValue>
{
    readonly Dictionary<TKey, TValue> map;

    internal FrozenDictionary(Dictionary<TKey, TValue> map) => this.map = map;

    public static FrozenDictionary<TKey, TValue> Empty => field ??= new(new());

    public int Count => map.Count;
    public IEqualityComparer<TKey> Comparer => map.Comparer;
    public ImmutableArray<TKey> Keys => field.IsDefault ? field = map.Keys.ToImmutableArray() : field;
    public ImmutableArray<TValue> Values => field.IsDefault ? field = map.Values.ToImmutableArray() : field;
    TValue IReadOnlyDictionary<TKey, TValue>.this[TKey key] => this[key];

    public ref readonly TValue this[TKey key]
    {
        get
        {
            int index = map.Find(key);
            if (index < 0) CollectionErrors.MissingKey(key);
            return ref map.table.At(index).Value;
        }
    }

    public ref readonly TValue GetValueRefOrNullRef(TKey key) =>
        ref Runtime.InteropServices.CollectionsMarshal.GetValueRefOrNullRef(map, key);
    public bool ContainsKey(TKey key) => map.ContainsKey(key);
    public bool TryGetValue(TKey key, out TValue value) => map.TryGetValue(key, out value);
    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => map.GetEnumerator();

    public AlternateLookup<TAlternateKey> GetAlternateLookup<TAlternateKey>() where TAlternateKey : allows ref struct =>
        new(this, map.GetAlternateLookup<TAlternateKey>());

    public bool TryGetAlternateLookup<TAlternateKey>(out AlternateLookup<TAlternateKey> lookup)
        where TAlternateKey : allows ref struct
    {
        bool isPossible = map.TryGetAlternateLookup<TAlternateKey>(out var inner);
        lookup = isPossible ? new(this, inner) : default;
        return isPossible;
    }

    public readonly struct AlternateLookup<TAlternateKey> where TAlternateKey : allows ref struct
    {
        readonly Dictionary<TKey, TValue>.AlternateLookup<TAlternateKey> inner;

        internal AlternateLookup(FrozenDictionary<TKey, TValue> owner,
            Dictionary<TKey, TValue>.AlternateLookup<TAlternateKey> inner) => (Dictionary, this.inner) = (owner, inner);

        public FrozenDictionary<TKey, TValue> Dictionary { get; }
        public TValue this[TAlternateKey key] => inner[key];

        public bool ContainsKey(TAlternateKey key) => inner.ContainsKey(key);
        public bool TryGetValue(TAlternateKey key, out TValue value) => inner.TryGetValue(key, out value);
    }
}
