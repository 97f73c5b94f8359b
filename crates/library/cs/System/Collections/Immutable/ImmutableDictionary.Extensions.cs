using System.Collections.Generic;

namespace System.Collections.Immutable;

/// <summary>What the sorted dictionary does not have.</summary>
public static partial class ImmutableDictionary
{
    public static ImmutableDictionary<TKey, TSource> ToImmutableDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        ToImmutableDictionary(source, keySelector, item => item);

    public static ImmutableDictionary<TKey, TSource> ToImmutableDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> keyComparer) =>
        ToImmutableDictionary(source, keySelector, item => item, keyComparer);

    public static ImmutableDictionary<TKey, TValue> CreateRangeWithOverwrite<TKey, TValue>(
        params ReadOnlySpan<KeyValuePair<TKey, TValue>> items) =>
        Create<TKey, TValue>().SetItems(items.ToArray());

    public static bool Contains<TKey, TValue>(this IImmutableDictionary<TKey, TValue> map, TKey key, TValue value) =>
        map.Contains(new(key, value));

    public static TValue GetValueOrDefault<TKey, TValue>(this IImmutableDictionary<TKey, TValue> dictionary,
        TKey key) =>
        GetValueOrDefault(dictionary, key, default);

    public static TValue GetValueOrDefault<TKey, TValue>(this IImmutableDictionary<TKey, TValue> dictionary, TKey key,
        TValue defaultValue) =>
        dictionary.TryGetValue(key, out TValue value) ? value : defaultValue;
}
