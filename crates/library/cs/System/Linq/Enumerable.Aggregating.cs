using System.Collections.Generic;
using Whet;
using Whet.Linq;
using static Whet.Argument;
using static Whet.Linq.Sequences;

namespace System.Linq;

// Counting, testing and folding.
public static partial class Enumerable
{
    public static int Count<TSource>(this IEnumerable<TSource> source) => Sequences.Count(Required(source));
    public static int Count<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        checked((int)LongCount(source, predicate));
    public static long LongCount<TSource>(this IEnumerable<TSource> source) => LongCount(source, static _ => true);

    public static long LongCount<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        Required(source);
        Required(predicate);
        long count = 0;
        foreach (TSource item in Items<TSource>.Unwatched(source)) count += predicate(item) ? 1 : 0;
        return count;
    }

    public static bool TryGetNonEnumeratedCount<TSource>(this IEnumerable<TSource> source, out int count)
    {
        int known = KnownCount(Required(source));
        count = known < 0 ? 0 : known;
        return known >= 0;
    }

    public static bool Any<TSource>(this IEnumerable<TSource> source)
    {
        if (KnownCount(Required(source)) is >= 0 and int count) return count > 0;
        TryAt(source, 0, out bool found);
        return found;
    }

    public static bool Any<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        HasAnswer(Required(source), Required(predicate), true);
    public static bool All<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        !HasAnswer(Required(source), Required(predicate), false);

    static bool HasAnswer<TSource>(IEnumerable<TSource> source, Func<TSource, bool> predicate, bool answer)
    {
        foreach (TSource item in Items<TSource>.Unwatched(source))
            if (predicate(item) == answer) return true;
        return false;
    }

    public static bool Contains<TSource>(this IEnumerable<TSource> source, TSource value) => source switch
    {
        ICollection<TSource> collection => collection.Contains(value),
        Query<TSource> query => query.Contains(value),
        _ => Contains(source, value, null),
    };

    public static bool Contains<TSource>(
        this IEnumerable<TSource> source, TSource value, IEqualityComparer<TSource> comparer)
    {
        foreach (TSource item in Items<TSource>.Unwatched(Required(source)))
            if (comparer is null ? Defaults.Equal(item, value) : comparer.Equals(item, value)) return true;
        return false;
    }

    public static TSource Aggregate<TSource>(this IEnumerable<TSource> source, Func<TSource, TSource, TSource> func)
    {
        Required(source);
        Required(func);
        using var items = Items<TSource>.Unwatched(source);
        if (!items.MoveNext()) NoElements();
        TSource result = items.Current;
        while (items.MoveNext()) result = func(result, items.Current);
        return result;
    }

    public static TAccumulate Aggregate<TSource, TAccumulate>(
        this IEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func)
    {
        Required(source);
        Required(func);
        foreach (TSource item in Items<TSource>.Unwatched(source)) seed = func(seed, item);
        return seed;
    }

    public static TResult Aggregate<TSource, TAccumulate, TResult>(
        this IEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func,
        Func<TAccumulate, TResult> resultSelector) =>
        Required(resultSelector)(Aggregate(source, seed, func));
}
