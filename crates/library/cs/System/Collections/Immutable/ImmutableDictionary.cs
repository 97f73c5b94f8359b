// Generated from templates/ImmutableDictionary.cs.in by tests/templates.rs.
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Whet;
using Whet.Immutable;

namespace System.Collections.Immutable;

public static partial class ImmutableDictionary
{
    public static ImmutableDictionary<TKey, TValue> Create<TKey, TValue>() => ImmutableDictionary<TKey, TValue>.Empty;
    public static ImmutableDictionary<TKey, TValue> Create<TKey, TValue>(IEqualityComparer<TKey> keyComparer) =>
        Create<TKey, TValue>(keyComparer, null);
    public static ImmutableDictionary<TKey, TValue> Create<TKey, TValue>(IEqualityComparer<TKey> keyComparer,
        IEqualityComparer<TValue> valueComparer) =>
        Create<TKey, TValue>().WithComparers(keyComparer, valueComparer);
    public static ImmutableDictionary<TKey, TValue> CreateRange<TKey, TValue>(
        IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        CreateRange(null, null, items);
    public static ImmutableDictionary<TKey, TValue> CreateRange<TKey, TValue>(
        IEqualityComparer<TKey> keyComparer, IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        CreateRange(keyComparer, null, items);
    public static ImmutableDictionary<TKey, TValue> CreateRange<TKey, TValue>(
        IEqualityComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer,
            IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        Create(keyComparer, valueComparer).AddRange(items);
    public static ImmutableDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>() =>
        Create<TKey, TValue>().ToBuilder();
    public static ImmutableDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>(
        IEqualityComparer<TKey> keyComparer) =>
        Create<TKey, TValue>(keyComparer).ToBuilder();
    public static ImmutableDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>(
        IEqualityComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer) =>
        Create(keyComparer, valueComparer).ToBuilder();

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TKey, TValue>(
        this ImmutableDictionary<TKey, TValue>.Builder builder) =>
        builder.ToImmutable();
    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source) =>
        CreateRange(source);
    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey> keyComparer) =>
        CreateRange(keyComparer, source);
    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey> keyComparer,
            IEqualityComparer<TValue> valueComparer) =>
        CreateRange(keyComparer, valueComparer, source);
    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TSource, TKey, TValue>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector) =>
        ToImmutableDictionary(source, keySelector, elementSelector, null, null);
    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TSource, TKey, TValue>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector,
            IEqualityComparer<TKey> keyComparer) =>
        ToImmutableDictionary(source, keySelector, elementSelector, keyComparer, null);
    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TSource, TKey, TValue>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector,
        IEqualityComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer)
    {
        ArgumentNullException.ThrowIfNull(keySelector);
        ArgumentNullException.ThrowIfNull(elementSelector);
        var pairs = source.Select(item => KeyValuePair.Create(keySelector(item), elementSelector(item)));
        return CreateRange(keyComparer, valueComparer, pairs);
    }
}

[CollectionBuilder(typeof(ImmutableDictionary), nameof(ImmutableDictionary.CreateRangeWithOverwrite))]
public sealed class ImmutableDictionary<TKey, TValue>
    : IImmutableDictionary<TKey, TValue>, IDictionary<TKey, TValue>, IDictionary, IReadOnlyDictionaryView<TKey, TValue>
{
    public static readonly ImmutableDictionary<TKey, TValue> Empty = new(
        Map<TKey, TValue>.Empty((IEqualityComparer<TKey>)null), null);

    readonly Map<TKey, TValue> map;

    ImmutableDictionary(Map<TKey, TValue> map, IEqualityComparer<TValue> valueComparer)
    {
        this.map = map;
        ValueComparer = valueComparer ?? EqualityComparer<TValue>.Default;
    }

    ImmutableDictionary<TKey, TValue> Of(Map<TKey, TValue> changed) =>
        changed.Root == map.Root ? this : new(changed, ValueComparer);
    int Find(TKey key) => key is null ? throw new ArgumentNullException(nameof(key)) : map.Find(key);

    public int Count => map.Count;
    public bool IsEmpty => Count == 0;
    public IEqualityComparer<TKey> KeyComparer => map.Equality;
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

    public ImmutableDictionary<TKey, TValue> Clear() => Of(map.Cleared);
    public ImmutableDictionary<TKey, TValue> Add(TKey key, TValue value) =>
        Of(map.Store(key, value, ValueComparer, false));
    public ImmutableDictionary<TKey, TValue> SetItem(TKey key, TValue value) =>
        Of(map.Store(key, value, ValueComparer, true));
    public ImmutableDictionary<TKey, TValue> AddRange(IEnumerable<KeyValuePair<TKey, TValue>> pairs) =>
        StoreAll(pairs, false);
    public ImmutableDictionary<TKey, TValue> SetItems(IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        StoreAll(items, true);
    public ImmutableDictionary<TKey, TValue> Remove(TKey key) => ContainsKey(key) ? Of(map.Without(key)) : this;
    public ImmutableDictionary<TKey, TValue> RemoveRange(IEnumerable<TKey> keys) => Of(map.Except(keys));
    public ImmutableDictionary<TKey, TValue> WithComparers(IEqualityComparer<TKey> keyComparer) =>
        WithComparers(keyComparer, ValueComparer);

    public ImmutableDictionary<TKey, TValue> WithComparers(
        IEqualityComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer) =>
        new ImmutableDictionary<TKey, TValue>(Map<TKey, TValue>.Empty(keyComparer), valueComparer).AddRange(this);

    ImmutableDictionary<TKey, TValue> StoreAll(IEnumerable<KeyValuePair<TKey, TValue>> pairs, bool replaces) =>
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
        readonly ImmutableDictionary<TKey, TValue> walked;
        readonly Builder builder;

        internal Enumerator(ImmutableDictionary<TKey, TValue> walked, Builder builder = null) =>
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
        ImmutableDictionary<TKey, TValue> map;

        internal Builder(ImmutableDictionary<TKey, TValue> map) => this.map = map;

        public ImmutableDictionary<TKey, TValue> ToImmutable() => map;
        public int Count => map.Count;
        public IEqualityComparer<TKey> KeyComparer { get => map.KeyComparer; set => map = map.WithComparers(value); }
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
