using System.Collections.Generic;
using Whet.Linq;
using static Whet.Argument;
using static Whet.Linq.Sequences;

namespace System.Linq;

// Changes of order.
public static partial class Enumerable
{
    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source) => Order(source, null);
    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source, IComparer<T> comparer) =>
        Ordered(source, static item => item, comparer, false);
    public static IOrderedEnumerable<TSource> OrderBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        Ordered(source, keySelector, null, false);

    public static IOrderedEnumerable<TSource> OrderBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        Ordered(source, keySelector, comparer, false);

    public static IOrderedEnumerable<TSource> ThenBy<TSource, TKey>(
        this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        ThenBy(source, keySelector, null);

    public static IOrderedEnumerable<TSource> ThenBy<TSource, TKey>(
        this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        Required(source).CreateOrderedEnumerable(keySelector, comparer, false);

    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source) => OrderDescending(source, null);
    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source, IComparer<T> comparer) =>
        Ordered(source, static item => item, comparer, true);
    public static IOrderedEnumerable<TSource> OrderByDescending<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        Ordered(source, keySelector, null, true);

    public static IOrderedEnumerable<TSource> OrderByDescending<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        Ordered(source, keySelector, comparer, true);

    public static IOrderedEnumerable<TSource> ThenByDescending<TSource, TKey>(
        this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        ThenByDescending(source, keySelector, null);

    public static IOrderedEnumerable<TSource> ThenByDescending<TSource, TKey>(
        this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        Required(source).CreateOrderedEnumerable(keySelector, comparer, true);

    public static IEnumerable<TSource> Reverse<TSource>(this IEnumerable<TSource> source) =>
        new ReverseQuery<TSource>(Required(source));
    public static IEnumerable<TSource> Reverse<TSource>(this TSource[] source) =>
        new ReverseQuery<TSource>(Required(source));
    public static IEnumerable<TSource> Shuffle<TSource>(this IEnumerable<TSource> source) => Shuffled(Required(source));

    static IOrderedEnumerable<TSource> Ordered<TSource, TKey>(
        IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer, bool descends) =>
        new OrderedQuery<TSource>(
            Required(source), new SortRule<TSource, TKey>(null, Required(keySelector), comparer, descends));

    static IEnumerable<TSource> Shuffled<TSource>(IEnumerable<TSource> source)
    {
        List<TSource> items = Sequences.ToList(source);
        Random.Shared.Shuffle(items.Span);
        foreach (TSource item in items) yield return item;
    }
}
