using System.Collections.Generic;
using Whet.Linq;
using static Whet.Argument;
using static Whet.Linq.Sequences;

namespace System.Linq;

// Joins. A null key matches nothing, and the inner sequence is read only if the outer one has an element.
public static partial class Enumerable
{
    public static IEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector) =>
        Join(outer, inner, outerKeySelector, innerKeySelector, resultSelector, comparer: null);

    public static IEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector, IEqualityComparer<TKey> comparer) =>
        Joined(
            Required(outer), Required(inner), Required(outerKeySelector), Required(innerKeySelector),
            Required(resultSelector), comparer, false);

    public static IEnumerable<TResult> LeftJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector) =>
        LeftJoin(outer, inner, outerKeySelector, innerKeySelector, resultSelector, comparer: null);

    public static IEnumerable<TResult> LeftJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector, IEqualityComparer<TKey> comparer) =>
        Joined(
            Required(outer), Required(inner), Required(outerKeySelector), Required(innerKeySelector),
            Required(resultSelector), comparer, true);

    public static IEnumerable<TResult> RightJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector) =>
        RightJoin(outer, inner, outerKeySelector, innerKeySelector, resultSelector, comparer: null);

    public static IEnumerable<TResult> RightJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector, IEqualityComparer<TKey> comparer) =>
        Joined(
            Required(inner), Required(outer), Required(innerKeySelector), Required(outerKeySelector),
            Flipped(Required(resultSelector)), comparer, true);

    public static IEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, IEnumerable<TInner>, TResult> resultSelector) =>
        GroupJoin(outer, inner, outerKeySelector, innerKeySelector, resultSelector, comparer: null);

    public static IEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, IEnumerable<TInner>, TResult> resultSelector, IEqualityComparer<TKey> comparer) =>
        JoinedGroups(
            Required(outer), Required(inner), Required(outerKeySelector), Required(innerKeySelector),
            Required(resultSelector), comparer);

    static Func<TInner, TOuter, TResult> Flipped<TOuter, TInner, TResult>(Func<TOuter, TInner, TResult> resultOf) =>
        (inner, outer) => resultOf(outer, inner);

    static IEnumerable<TResult> Joined<TOuter, TInner, TKey, TResult>(
        IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeyOf,
        Func<TInner, TKey> innerKeyOf,
        Func<TOuter, TInner, TResult> resultOf, IEqualityComparer<TKey> comparer, bool keepsUnmatched)
    {
        Lookup<TKey, TInner> lookup = null;
        foreach (TOuter item in new Items<TOuter>(outer))
        {
            lookup ??= Lookup<TKey, TInner>.Of(
                inner, innerKeyOf, default(Itself<TInner>), comparer, dropsNullKeys: true);
            if (lookup.Count == 0 && !keepsUnmatched) break;
            if (lookup.Find(outerKeyOf(item)) is { } matches)
                for (int i = 0; i < matches.Size; i++) yield return resultOf(item, matches.Items[i]);
            else if (keepsUnmatched)
                yield return resultOf(item, default);
        }
    }

    static IEnumerable<TResult> JoinedGroups<TOuter, TInner, TKey, TResult>(
        IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeyOf,
        Func<TInner, TKey> innerKeyOf,
        Func<TOuter, IEnumerable<TInner>, TResult> resultOf, IEqualityComparer<TKey> comparer)
    {
        Lookup<TKey, TInner> lookup = null;
        foreach (TOuter item in new Items<TOuter>(outer))
        {
            lookup ??= Lookup<TKey, TInner>.Of(
                inner, innerKeyOf, default(Itself<TInner>), comparer, dropsNullKeys: true);
            yield return resultOf(item, lookup[outerKeyOf(item)]);
        }
    }
}
