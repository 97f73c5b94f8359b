using System.Collections.Generic;
using Whet.Linq;
using static Whet.Argument;
using static Whet.Linq.Sequences;

namespace System.Linq;

// Sequences gathered into collections.
public static partial class Enumerable
{
    public static List<TSource> ToList<TSource>(this IEnumerable<TSource> source) => Sequences.ToList(Required(source));

    public static TSource[] ToArray<TSource>(this IEnumerable<TSource> source)
    {
        List<TSource> list = Sequences.ToList(Required(source));
        return list.size > 0 && list.size == list.Capacity ? list.items : list.ToArray();
    }

    public static HashSet<TSource> ToHashSet<TSource>(this IEnumerable<TSource> source) => ToHashSet(source, null);
    public static HashSet<TSource> ToHashSet<TSource>(
        this IEnumerable<TSource> source, IEqualityComparer<TSource> comparer) =>
        new(Required(source), comparer);

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source) =>
        ToDictionary(source, comparer: null);

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey> comparer) =>
        new(Required(source), comparer);

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<(TKey Key, TValue Value)> source) =>
        ToDictionary(source, comparer: null);

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<(TKey Key, TValue Value)> source, IEqualityComparer<TKey> comparer) =>
        ToDictionary(source, static pair => pair.Key, static pair => pair.Value, comparer);

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        ToDictionary(source, keySelector, comparer: null);

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        ToDictionary(source, keySelector, static item => item, comparer);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        ToDictionary(source, keySelector, elementSelector, comparer: null);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer)
    {
        Required(source);
        Required(keySelector);
        Required(elementSelector);
        var dictionary = new Dictionary<TKey, TElement>(KnownCount(source) is > 0 and int count ? count : 0, comparer);
        foreach (TSource item in Items<TSource>.Unwatched(source))
            dictionary.Add(keySelector(item), elementSelector(item));
        return dictionary;
    }
}
