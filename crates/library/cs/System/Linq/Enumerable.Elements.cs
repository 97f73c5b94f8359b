using System.Collections.Generic;
using Whet;
using Whet.Linq;
using static Whet.Argument;
using static Whet.Linq.Sequences;

namespace System.Linq;

// Single elements.
public static partial class Enumerable
{
    public static TSource First<TSource>(this IEnumerable<TSource> source) =>
        Element(TryAt(Required(source), 0, out bool found), found);
    public static TSource First<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Match(TryFirst(Required(source), Required(predicate), out bool found), found);
    public static TSource? FirstOrDefault<TSource>(this IEnumerable<TSource> source) =>
        FirstOrDefault(source, default(TSource));
    public static TSource? FirstOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        FirstOrDefault(source, predicate, default);
    public static TSource FirstOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        Or(TryAt(Required(source), 0, out bool found), found, defaultValue);

    public static TSource FirstOrDefault<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        Or(TryFirst(Required(source), Required(predicate), out bool found), found, defaultValue);

    public static TSource Last<TSource>(this IEnumerable<TSource> source) =>
        Element(TryLast(Required(source), out bool found), found);
    public static TSource Last<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Match(LastMatch(Required(source), Required(predicate), out bool found), found);
    public static TSource? LastOrDefault<TSource>(this IEnumerable<TSource> source) =>
        LastOrDefault(source, default(TSource));
    public static TSource? LastOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        LastOrDefault(source, predicate, default);
    public static TSource LastOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        Or(TryLast(Required(source), out bool found), found, defaultValue);

    public static TSource LastOrDefault<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        Or(LastMatch(Required(source), Required(predicate), out bool found), found, defaultValue);

    public static TSource Single<TSource>(this IEnumerable<TSource> source) =>
        Element(TrySingle(Required(source), out bool found), found);
    public static TSource Single<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Match(TrySingle(Required(source), Required(predicate), out bool found), found);
    public static TSource? SingleOrDefault<TSource>(this IEnumerable<TSource> source) =>
        SingleOrDefault(source, default(TSource));
    public static TSource? SingleOrDefault<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        SingleOrDefault(source, predicate, default);
    public static TSource SingleOrDefault<TSource>(this IEnumerable<TSource> source, TSource defaultValue) =>
        Or(TrySingle(Required(source), out bool found), found, defaultValue);

    public static TSource SingleOrDefault<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate, TSource defaultValue) =>
        Or(TrySingle(Required(source), Required(predicate), out bool found), found, defaultValue);

    public static TSource ElementAt<TSource>(this IEnumerable<TSource> source, int index) =>
        source is IList<TSource> list ? list[index] : InRange(TryAt(Required(source), index, out bool found), found);
    public static TSource? ElementAtOrDefault<TSource>(this IEnumerable<TSource> source, int index) =>
        TryAt(Required(source), index, out _);

    public static TSource ElementAt<TSource>(this IEnumerable<TSource> source, Index index) =>
        source is IList<TSource> list
            ? list[index]
            : InRange(TryAtIndex(Required(source), index, out bool found), found);

    public static TSource? ElementAtOrDefault<TSource>(this IEnumerable<TSource> source, Index index) =>
        TryAtIndex(Required(source), index, out _);

    static TSource Or<TSource>(TSource item, bool found, TSource otherwise) => found ? item : otherwise;

    static TSource Element<TSource>(TSource item, bool found)
    {
        if (!found) NoElements();
        return item;
    }

    static TSource Match<TSource>(TSource item, bool found)
    {
        if (!found) NoMatch();
        return item;
    }

    static TSource InRange<TSource>(TSource item, bool found)
    {
        if (!found) Throw.ArgumentOutOfRange("index");
        return item;
    }

    static TSource TryAtIndex<TSource>(IEnumerable<TSource> source, Index index, out bool found)
    {
        if (index.IsFromEnd && KnownCount(source) < 0) source = Sequences.ToList(source);
        return TryAt(source, index.IsFromEnd ? KnownCount(source) - index.Value : index.Value, out found);
    }

    static TSource TryFirst<TSource>(IEnumerable<TSource> source, Func<TSource, bool> predicate, out bool found)
    {
        found = true;
        foreach (TSource item in Items<TSource>.Unwatched(source))
            if (predicate(item)) return item;
        found = false;
        return default;
    }

    static TSource LastMatch<TSource>(IEnumerable<TSource> source, Func<TSource, bool> predicate, out bool found) =>
        source is Query<TSource> query ? query.TryLast(predicate, out found) : TryLast(source, predicate, out found);

    static TSource TrySingle<TSource>(IEnumerable<TSource> source, out bool found) =>
        TryOnly(source, "Sequence contains more than one element", out found);

    static TSource TrySingle<TSource>(IEnumerable<TSource> source, Func<TSource, bool> predicate, out bool found) =>
        TryOnly(Where(source, predicate), "Sequence contains more than one matching element", out found);

    static TSource TryOnly<TSource>(IEnumerable<TSource> source, string tooMany, out bool found)
    {
        using var items = new Items<TSource>(source);
        found = items.MoveNext();
        TSource only = items.Current;
        if (found && items.MoveNext()) Throw.InvalidOperation(tooMany);
        return only;
    }
}
