using System.Collections.Generic;
using Whet.Linq;
using static Whet.Argument;
using static Whet.Linq.Sequences;

namespace System.Linq;

// Groups, in the order in which their keys first appear.
public static partial class Enumerable
{
    public static IEnumerable<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        GroupBy(source, keySelector, comparer: null);

    public static IEnumerable<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        Groups<TSource, TKey, TSource, Itself<TSource>>(Required(source), Required(keySelector), default, comparer);

    public static IEnumerable<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        GroupBy(source, keySelector, elementSelector, comparer: null);

    public static IEnumerable<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer) =>
        Groups<TSource, TKey, TElement, Selected<TSource, TElement>>(
            Required(source), Required(keySelector), new(Required(elementSelector)), comparer);

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TResult>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector) =>
        GroupBy(source, keySelector, resultSelector, comparer: null);

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TResult>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector, IEqualityComparer<TKey> comparer) =>
        GroupResults(GroupBy(source, keySelector, comparer), Required(resultSelector));

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector) =>
        GroupBy(source, keySelector, elementSelector, resultSelector, comparer: null);

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector, IEqualityComparer<TKey> comparer) =>
        GroupResults(GroupBy(source, keySelector, elementSelector, comparer), Required(resultSelector));

    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        ToLookup(source, keySelector, comparer: null);

    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        Lookup<TKey, TSource>.Of(Required(source), Required(keySelector), default(Itself<TSource>), comparer);

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        ToLookup(source, keySelector, elementSelector, comparer: null);

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer) =>
        Lookup<TKey, TElement>.Of(
            Required(source), Required(keySelector), new Selected<TSource, TElement>(Required(elementSelector)),
            comparer);

    public static IEnumerable<KeyValuePair<TKey, int>> CountBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> keyComparer = null) =>
        AggregateBy(source, keySelector, 0, static (count, _) => checked(count + 1), keyComparer);

    public static IEnumerable<KeyValuePair<TKey, TAccumulate>> AggregateBy<TSource, TKey, TAccumulate>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, TAccumulate seed,
        Func<TAccumulate, TSource, TAccumulate> func, IEqualityComparer<TKey> keyComparer = null) =>
        Accumulated(Required(source), Required(keySelector), _ => seed, Required(func), keyComparer);

    public static IEnumerable<KeyValuePair<TKey, TAccumulate>> AggregateBy<TSource, TKey, TAccumulate>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TKey, TAccumulate> seedSelector,
        Func<TAccumulate, TSource, TAccumulate> func, IEqualityComparer<TKey> keyComparer = null) =>
        Accumulated(Required(source), Required(keySelector), Required(seedSelector), Required(func), keyComparer);

    static IEnumerable<IGrouping<TKey, TElement>> Groups<TSource, TKey, TElement, TProjection>(
        IEnumerable<TSource> source, Func<TSource, TKey> keySelector, TProjection elementOf,
        IEqualityComparer<TKey> comparer)
        where TProjection : struct, IProjection<TSource, TElement>
    {
        var lookup = Lookup<TKey, TElement>.Of(source, keySelector, elementOf, comparer);
        for (int i = 0; i < lookup.Count; i++) yield return lookup.GroupAt(i);
    }

    static IEnumerable<TResult> GroupResults<TKey, TElement, TResult>(
        IEnumerable<IGrouping<TKey, TElement>> groups, Func<TKey, IEnumerable<TElement>, TResult> resultOf) =>
        Select(groups, group => resultOf(group.Key, group));

    static IEnumerable<KeyValuePair<TKey, TAccumulate>> Accumulated<TSource, TKey, TAccumulate>(
        IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TKey, TAccumulate> seedOf,
        Func<TAccumulate, TSource, TAccumulate> func, IEqualityComparer<TKey> comparer)
    {
        var totals = new Dictionary<TKey, TAccumulate>(comparer);
        foreach (TSource item in new Items<TSource>(source))
        {
            TKey key = keySelector(item);
            ref TAccumulate total = ref totals.Place(key, out bool exists);
            total = func(exists ? total : seedOf(key), item);
        }
        foreach (KeyValuePair<TKey, TAccumulate> pair in totals) yield return pair;
    }
}
