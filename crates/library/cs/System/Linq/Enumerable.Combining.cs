using System.Collections.Generic;
using Whet;
using Whet.Linq;
using static Whet.Argument;
using static Whet.Linq.Sequences;

namespace System.Linq;

// Sequences put end to end or side by side.
public static partial class Enumerable
{
    public static IEnumerable<TSource> Concat<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
        new ConcatQuery<TSource>(Required(first), Required(second));
    public static IEnumerable<TSource> Append<TSource>(this IEnumerable<TSource> source, TSource element) =>
        Concat(Required(source), new[] { element });
    public static IEnumerable<TSource> Prepend<TSource>(this IEnumerable<TSource> source, TSource element) =>
        Concat(new[] { element }, Required(source));
    public static IEnumerable<TSource> DefaultIfEmpty<TSource>(this IEnumerable<TSource> source) =>
        DefaultIfEmpty(source, default);
    public static IEnumerable<TSource> DefaultIfEmpty<TSource>(
        this IEnumerable<TSource> source, TSource defaultValue) =>
        OrDefault(Required(source), defaultValue);

    public static IEnumerable<TResult> Zip<TFirst, TSecond, TResult>(
        this IEnumerable<TFirst> first, IEnumerable<TSecond> second, Func<TFirst, TSecond, TResult> resultSelector) =>
        Zipped(Required(first), Required(second), Required(resultSelector));

    public static IEnumerable<(TFirst First, TSecond Second)> Zip<TFirst, TSecond>(
        this IEnumerable<TFirst> first, IEnumerable<TSecond> second) =>
        Zip(first, second, static (left, right) => (left, right));

    public static IEnumerable<(TFirst First, TSecond Second, TThird Third)> Zip<TFirst, TSecond, TThird>(
        this IEnumerable<TFirst> first, IEnumerable<TSecond> second, IEnumerable<TThird> third) =>
        Zip(Zip(first, second), Required(third), static (pair, last) => (pair.First, pair.Second, last));

    public static bool SequenceEqual<TSource>(this IEnumerable<TSource> first, IEnumerable<TSource> second) =>
        SequenceEqual(first, second, null);

    public static bool SequenceEqual<TSource>(
        this IEnumerable<TSource> first, IEnumerable<TSource> second, IEqualityComparer<TSource> comparer)
    {
        Required(first);
        Required(second);
        if (first is ICollection<TSource> some && second is ICollection<TSource> others && some.Count != others.Count)
            return false;
        using Items<TSource> left = new(first), right = new(second);
        while (left.MoveNext())
            if (!right.MoveNext()
                || !(comparer is null
                    ? Defaults.Equal(left.Current, right.Current) : comparer.Equals(left.Current, right.Current)))
                return false;
        return !right.MoveNext();
    }

    static IEnumerable<TSource> OrDefault<TSource>(IEnumerable<TSource> source, TSource defaultValue)
    {
        bool isEmpty = true;
        foreach (TSource item in new Items<TSource>(source))
        {
            isEmpty = false;
            yield return item;
        }
        if (isEmpty) yield return defaultValue;
    }

    static IEnumerable<TResult> Zipped<TFirst, TSecond, TResult>(
        IEnumerable<TFirst> first, IEnumerable<TSecond> second, Func<TFirst, TSecond, TResult> resultOf)
    {
        using var left = new Items<TFirst>(first);
        using var right = new Items<TSecond>(second);
        while (left.MoveNext() && right.MoveNext()) yield return resultOf(left.Current, right.Current);
    }
}
