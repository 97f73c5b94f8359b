using System.Collections;
using System.Collections.Generic;
using Whet.Linq;
using static Whet.Argument;
using static Whet.Linq.Sequences;

namespace System.Linq;

// Filtering and projecting. Arguments are checked at once; the rest waits for enumeration.
public static partial class Enumerable
{
    public static IEnumerable<TSource> AsEnumerable<TSource>(this IEnumerable<TSource> source) => source;
    public static IEnumerable<TSource> Where<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        new WhereQuery<TSource>(Required(source), Required(predicate));
    public static IEnumerable<TSource> Where<TSource>(
        this IEnumerable<TSource> source, Func<TSource, int, bool> predicate) =>
        WhereIndexed(Required(source), Required(predicate));

    public static IEnumerable<TResult> Select<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        new SelectQuery<TSource, TResult>(Required(source), Required(selector));

    public static IEnumerable<TResult> Select<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, int, TResult> selector) =>
        SelectIndexed(Required(source), Required(selector));

    public static IEnumerable<(int Index, TSource Item)> Index<TSource>(this IEnumerable<TSource> source) =>
        SelectIndexed(Required(source), static (item, index) => (index, item));

    public static IEnumerable<TResult> SelectMany<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, IEnumerable<TResult>> selector) =>
        Flatten(Select(source, selector));

    public static IEnumerable<TResult> SelectMany<TSource, TResult>(
        this IEnumerable<TSource> source, Func<TSource, int, IEnumerable<TResult>> selector) =>
        Flatten(Select(source, selector));

    public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
        this IEnumerable<TSource> source, Func<TSource, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector)
    {
        Required(collectionSelector);
        return SelectMany(source, (TSource item, int _) => collectionSelector(item), resultSelector);
    }

    public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
        this IEnumerable<TSource> source, Func<TSource, int, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector) =>
        SelectPairs(Required(source), Required(collectionSelector), Required(resultSelector));

    public static IEnumerable<TResult> OfType<TResult>(this IEnumerable source) =>
        ThoseOfType<TResult>(Required(source));
    public static IEnumerable<TResult> Cast<TResult>(this IEnumerable source) =>
        source as IEnumerable<TResult> ?? CastEach<TResult>(Required(source));

    static IEnumerable<TSource> WhereIndexed<TSource>(IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
    {
        int index = -1;
        foreach (TSource item in new Items<TSource>(source))
            if (predicate(item, checked(++index))) yield return item;
    }

    static IEnumerable<TResult> SelectIndexed<TSource, TResult>(
        IEnumerable<TSource> source, Func<TSource, int, TResult> selector)
    {
        int index = -1;
        foreach (TSource item in new Items<TSource>(source)) yield return selector(item, checked(++index));
    }

    static IEnumerable<TSource> Flatten<TSource>(IEnumerable<IEnumerable<TSource>> parts)
    {
        foreach (IEnumerable<TSource> part in new Items<IEnumerable<TSource>>(parts))
            foreach (TSource item in new Items<TSource>(part)) yield return item;
    }

    static IEnumerable<TResult> SelectPairs<TSource, TInner, TResult>(
        IEnumerable<TSource> source, Func<TSource, int, IEnumerable<TInner>> innerOf,
        Func<TSource, TInner, TResult> resultOf)
    {
        int index = -1;
        foreach (TSource item in new Items<TSource>(source))
            foreach (TInner inner in new Items<TInner>(innerOf(item, checked(++index))))
                yield return resultOf(item, inner);
    }

    static IEnumerable<TResult> ThoseOfType<TResult>(IEnumerable source)
    {
        foreach (object item in source)
            if (item is TResult result) yield return result;
    }

    static IEnumerable<TResult> CastEach<TResult>(IEnumerable source)
    {
        foreach (object item in source) yield return (TResult)item;
    }
}
