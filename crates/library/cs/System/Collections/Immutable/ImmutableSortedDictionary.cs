// Generated from templates/ImmutableDictionary.cs.in by tests/templates.rs.
using System.Collections.Generic;
using System.Linq;
using Whet;
using Whet.Immutable;

namespace System.Collections.Immutable;

public static partial class ImmutableSortedDictionary
{
    public static ImmutableSortedDictionary<TKey, TValue> Create<TKey, TValue>() =>
        ImmutableSortedDictionary<TKey, TValue>.Empty;
    public static ImmutableSortedDictionary<TKey, TValue> Create<TKey, TValue>(IComparer<TKey> keyComparer) =>
        Create<TKey, TValue>(keyComparer, null);
    public static ImmutableSortedDictionary<TKey, TValue> Create<TKey, TValue>(IComparer<TKey> keyComparer,
        IEqualityComparer<TValue> valueComparer) =>
        Create<TKey, TValue>().WithComparers(keyComparer, valueComparer);
    public static ImmutableSortedDictionary<TKey, TValue> CreateRange<TKey, TValue>(
        IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        CreateRange(null, null, items);
    public static ImmutableSortedDictionary<TKey, TValue> CreateRange<TKey, TValue>(
        IComparer<TKey> keyComparer, IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        CreateRange(keyComparer, null, items);
    public static ImmutableSortedDictionary<TKey, TValue> CreateRange<TKey, TValue>(
        IComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer,
            IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        Create(keyComparer, valueComparer).AddRange(items);
    public static ImmutableSortedDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>() =>
        Create<TKey, TValue>().ToBuilder();
    public static ImmutableSortedDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>(
        IComparer<TKey> keyComparer) =>
        Create<TKey, TValue>(keyComparer).ToBuilder();
    public static ImmutableSortedDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>(
        IComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer) =>
        Create(keyComparer, valueComparer).ToBuilder();

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TKey, TValue>(
        this ImmutableSortedDictionary<TKey, TValue>.Builder builder) =>
        builder.ToImmutable();
    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source) =>
        CreateRange(source);
    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IComparer<TKey> keyComparer) =>
        CreateRange(keyComparer, source);
    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IComparer<TKey> keyComparer,
            IEqualityComparer<TValue> valueComparer) =>
        CreateRange(keyComparer, valueComparer, source);
    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TSource, TKey, TValue>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector) =>
        ToImmutableSortedDictionary(source, keySelector, elementSelector, null, null);
    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TSource, TKey, TValue>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector,
            IComparer<TKey> keyComparer) =>
        ToImmutableSortedDictionary(source, keySelector, elementSelector, keyComparer, null);
    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TSource, TKey, TValue>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector,
        IComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer)
    {
        ArgumentNullException.ThrowIfNull(keySelector);
        ArgumentNullException.ThrowIfNull(elementSelector);
        var pairs = source.Select(item => KeyValuePair.Create(keySelector(item), elementSelector(item)));
        return CreateRange(keyComparer, valueComparer, pairs);
    }
}

public sealed class ImmutableSortedDictionary<TKey, TValue>
    : IImmutableDictionary<TKey, TValue>, IDictionary<TKey, TValue>, IDictionary, IReadOnlyDictionaryView<TKey, TValue>
{
    public static readonly ImmutableSortedDictionary<TKey, TValue> Empty = new(
        Map<TKey, TValue>.Empty((IComparer<TKey>)null), null);

    readonly Map<TKey, TValue> map;

    ImmutableSortedDictionary(Map<TKey, TValue> map, IEqualityComparer<TValue> valueComparer)
    {
        this.map = map;
        ValueComparer = valueComparer ?? EqualityComparer<TValue>.Default;
    }

    ImmutableSortedDictionary<TKey, TValue> Of(Map<TKey, TValue> changed) =>
        changed.Root == map.Root ? this : new(changed, ValueComparer);
    int Find(TKey key) => key is null ? throw new ArgumentNullException(nameof(key)) : map.Find(key);

    public int Count => map.Count;
    public bool IsEmpty => Count == 0;
    public IComparer<TKey> KeyComparer => map.Order;
    public IEqualityComparer<TValue> ValueComparer { get; }
    public IEnumerable<TKey> Keys => this.Select(pair => pair.Key);
    public IEnumerable<TValue> Values => this.Select(pair => pair.Value);

    public TValue this[TKey key]
    {
        get
        {
            if (!TryGetValue(key, out TValue value)) CollectionErrors.MissingKey(key);
            return value;
        }
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        int found = Find(key);
        value = found < 0 ? default : map.At(found).Value;
        return found >= 0;
    }

    public bool TryGetKey(TKey equalKey, out TKey actualKey) => map.TryGetKey(equalKey, out actualKey);
    public bool ContainsKey(TKey key) => Find(key) >= 0;
    public bool ContainsValue(TValue value) => Values.Contains(value, ValueComparer);
    public bool Contains(KeyValuePair<TKey, TValue> pair) =>
        TryGetValue(pair.Key, out TValue value) && ValueComparer.Equals(value, pair.Value);

    public ImmutableSortedDictionary<TKey, TValue> Clear() => Of(map.Cleared);
    public ImmutableSortedDictionary<TKey, TValue> Add(TKey key, TValue value) =>
        Of(map.Store(key, value, ValueComparer, false));
    public ImmutableSortedDictionary<TKey, TValue> SetItem(TKey key, TValue value) =>
        Of(map.Store(key, value, ValueComparer, true));
    public ImmutableSortedDictionary<TKey, TValue> AddRange(IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        StoreAll(items, false);
    public ImmutableSortedDictionary<TKey, TValue> SetItems(IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        StoreAll(items, true);
    public ImmutableSortedDictionary<TKey, TValue> Remove(TKey key) => ContainsKey(key) ? Of(map.Without(key)) : this;
    public ImmutableSortedDictionary<TKey, TValue> RemoveRange(IEnumerable<TKey> keys) => Of(map.Except(keys));
    public ImmutableSortedDictionary<TKey, TValue> WithComparers(IComparer<TKey> keyComparer) =>
        WithComparers(keyComparer, ValueComparer);

    public ImmutableSortedDictionary<TKey, TValue> WithComparers(
        IComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer) =>
        new ImmutableSortedDictionary<TKey, TValue>(Map<TKey, TValue>.Empty(keyComparer), valueComparer).AddRange(this);

    ImmutableSortedDictionary<TKey, TValue> StoreAll(IEnumerable<KeyValuePair<TKey, TValue>> pairs, bool replaces) =>
        Of(Map<TKey, TValue>.Fold(map, pairs, (map, pair) => map.Store(pair.Key, pair.Value, ValueComparer, replaces)));

    public Builder ToBuilder() => new(this);
    public Enumerator GetEnumerator() => new(this);
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Add(TKey key, TValue value) =>
        Add(key, value);
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.AddRange(
        IEnumerable<KeyValuePair<TKey, TValue>> pairs) => AddRange(pairs);
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Clear() => Clear();
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Remove(TKey key) => Remove(key);
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.RemoveRange(IEnumerable<TKey> keys) =>
        RemoveRange(keys);
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.SetItem(TKey key, TValue value) =>
        SetItem(key, value);
    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.SetItems(
        IEnumerable<KeyValuePair<TKey, TValue>> items) => SetItems(items);

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        Tree<Entry<TKey, TValue>>.Walk walk;
        readonly ImmutableSortedDictionary<TKey, TValue> walked;
        readonly Builder builder;

        internal Enumerator(ImmutableSortedDictionary<TKey, TValue> walked, Builder builder = null) =>
            (this.walked, this.builder, walk) = (walked, builder, new(walked.map.Root));

        public readonly KeyValuePair<TKey, TValue> Current => new(walk.Current.Key, walk.Current.Value);
        readonly object IEnumerator.Current => Current;
        public void Reset() => walk.Reset();
        public readonly void Dispose() { }

        public bool MoveNext()
        {
            if (builder is not null && builder.ToImmutable() != walked) CollectionErrors.Modified();
            return walk.MoveNext();
        }
    }

    public sealed class Builder
        : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IDictionary, IUntypedDictionary<TKey, TValue>
    {
        ImmutableSortedDictionary<TKey, TValue> map;

        internal Builder(ImmutableSortedDictionary<TKey, TValue> map) => this.map = map;

        public ImmutableSortedDictionary<TKey, TValue> ToImmutable() => map;
        public int Count => map.Count;
        public IComparer<TKey> KeyComparer { get => map.KeyComparer; set => map = map.WithComparers(value); }
        public IEqualityComparer<TValue> ValueComparer { get => map.ValueComparer; set =>
            map = map.WithComparers(KeyComparer, value); }
        public IEnumerable<TKey> Keys => map.Keys;
        public IEnumerable<TValue> Values => map.Values;
        ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys.ToArray();
        ICollection<TValue> IDictionary<TKey, TValue>.Values => Values.ToArray();
        public TValue this[TKey key] { get => map[key]; set => map = map.SetItem(key, value); }
        public Enumerator GetEnumerator() => new(map, this);
        IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() =>
            GetEnumerator();

        public void Add(TKey key, TValue value) => map = map.Add(key, value);
        public void Add(KeyValuePair<TKey, TValue> item) => Add(item.Key, item.Value);
        public void AddRange(IEnumerable<KeyValuePair<TKey, TValue>> items) => map = map.AddRange(items);
        public bool Remove(TKey key) => map != (map = map.Remove(key));
        public bool Remove(KeyValuePair<TKey, TValue> item) => Contains(item) && Remove(item.Key);
        public void RemoveRange(IEnumerable<TKey> keys) => map = map.RemoveRange(keys);
        public void Clear() => map = map.Clear();

        public bool Contains(KeyValuePair<TKey, TValue> item) => map.Contains(item);
        public bool ContainsKey(TKey key) => map.ContainsKey(key);
        public bool ContainsValue(TValue value) => map.ContainsValue(value);
        public bool TryGetKey(TKey equalKey, out TKey actualKey) => map.TryGetKey(equalKey, out actualKey);
        public bool TryGetValue(TKey key, out TValue value) => map.TryGetValue(key, out value);
        public TValue GetValueOrDefault(TKey key) => map.GetValueOrDefault(key);
        public TValue GetValueOrDefault(TKey key, TValue defaultValue) => map.GetValueOrDefault(key, defaultValue);
    }
}
