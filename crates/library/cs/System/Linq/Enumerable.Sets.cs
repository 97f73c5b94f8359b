using System.Collections.Generic;
using Whet.Linq;
using static Whet.Argument;
using static Whet.Linq.Sequences;

namespace System.Linq;

// Sequences as sets. Elements come in the order in which they first appear.
public static partial class Enumerable
{
    public static IEnumerable<TSource> Distinct<TSource>(this IEnumerable<TSource> source) => Distinct(source, null);
    public static IEnumerable<TSource> Distinct<TSource>(
        this IEnumerable<TSource> source, IEqualityComparer<TSource> comparer) =>
        new DistinctQuery<TSource>(Required(source), comparer);
    public static IEnumerable<TSource> DistinctBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        DistinctBy(source, keySelector, null);

    public static IEnumerable<TSource> DistinctBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        Unseen(Required(source), ByKey(keySelector), null, comparer);

    public static IEnumerable<TSource> Union<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
        Union(first, second, null);
    public static IEnumerable<TSource> Union<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer) =>
        Distinct(Concat((first as DistinctQuery<TSource>)?.Undone(comparer) ?? first, second), comparer);

    public static IEnumerable<TSource> UnionBy<TSource, TKey>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, Func<TSource, TKey> keySelector) =>
        UnionBy(first, second, keySelector, null);

    public static IEnumerable<TSource> UnionBy<TSource, TKey>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> comparer) =>
        DistinctBy(Concat(first, second), keySelector, comparer);

    public static IEnumerable<TSource> Except<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
        Except(first, second, null);

    public static IEnumerable<TSource> Except<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer) =>
        Unseen(Required(first), default(Itself<TSource>), Required(second), comparer);

    public static IEnumerable<TSource> ExceptBy<TSource, TKey>(
        this IEnumerable<TSource> first, IEnumerable<TKey> second, Func<TSource, TKey> keySelector) =>
        ExceptBy(first, second, keySelector, null);

    public static IEnumerable<TSource> ExceptBy<TSource, TKey>(
        this IEnumerable<TSource> first, IEnumerable<TKey> second, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> comparer) =>
        Unseen(Required(first), ByKey(keySelector), Required(second), comparer);

    public static IEnumerable<TSource> Intersect<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
        Intersect(first, second, null);

    public static IEnumerable<TSource> Intersect<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer) =>
        Shared(Required(first), default(Itself<TSource>), Required(second), comparer);

    public static IEnumerable<TSource> IntersectBy<TSource, TKey>(
        this IEnumerable<TSource> first, IEnumerable<TKey> second, Func<TSource, TKey> keySelector) =>
        IntersectBy(first, second, keySelector, null);

    public static IEnumerable<TSource> IntersectBy<TSource, TKey>(
        this IEnumerable<TSource> first, IEnumerable<TKey> second, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> comparer) =>
        Shared(Required(first), ByKey(keySelector), Required(second), comparer);

    static Selected<TSource, TKey> ByKey<TSource, TKey>(Func<TSource, TKey> keySelector) => new(Required(keySelector));

    static IEnumerable<TSource> Unseen<TSource, TKey, TProjection>(
        IEnumerable<TSource> source, TProjection keyOf, IEnumerable<TKey> excluded, IEqualityComparer<TKey> comparer)
        where TProjection : struct, IProjection<TSource, TKey>
    {
        var seen = new HashSet<TKey>(comparer);
        if (excluded is not null) seen.UnionWith(excluded);
        foreach (TSource item in new Items<TSource>(source))
            if (seen.Add(keyOf.Of(item))) yield return item;
    }

    static IEnumerable<TSource> Shared<TSource, TKey, TProjection>(
        IEnumerable<TSource> source, TProjection keyOf, IEnumerable<TKey> keys, IEqualityComparer<TKey> comparer)
        where TProjection : struct, IProjection<TSource, TKey>
    {
        var unmet = new HashSet<TKey>(keys, comparer);
        foreach (TSource item in new Items<TSource>(source))
            if (unmet.Remove(keyOf.Of(item))) yield return item;
    }
}
