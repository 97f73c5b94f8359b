using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

/// <summary>The operators that bring items together by key.</summary>
public static partial class AsyncEnumerable
{
    public static IAsyncEnumerable<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> comparer = null) => source.GroupBy(Lifted(keySelector), comparer);

    public static IAsyncEnumerable<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<TKey>> keySelector,
        IEqualityComparer<TKey> comparer = null) =>
        source.GroupBy(keySelector, Lifted((TSource item) => item), comparer);

    public static IAsyncEnumerable<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer = null) =>
        source.GroupBy(Lifted(keySelector), Lifted(elementSelector), comparer);

    public static IAsyncEnumerable<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<TKey>> keySelector,
        Func<TSource, CancellationToken, ValueTask<TElement>> elementSelector,
        IEqualityComparer<TKey> comparer = null) =>
        source.Keyed(keySelector, elementSelector)
            .Buffered(all => all.GroupBy(pair => pair.Key, pair => pair.Value, comparer));

    public static IAsyncEnumerable<TResult> GroupBy<TSource, TKey, TResult>(this IAsyncEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, Func<TKey, IEnumerable<TSource>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer = null) =>
        source.GroupBy(Lifted(keySelector), Lifted(resultSelector), comparer);

    public static IAsyncEnumerable<TResult> GroupBy<TSource, TKey, TResult>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<TKey>> keySelector, Func<TKey, IEnumerable<TSource>,
        CancellationToken, ValueTask<TResult>> resultSelector, IEqualityComparer<TKey> comparer = null) =>
        source.GroupBy(keySelector, Lifted((TSource item) => item), resultSelector, comparer);

    public static IAsyncEnumerable<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector, IEqualityComparer<TKey> comparer = null) =>
        source.GroupBy(Lifted(keySelector), Lifted(elementSelector), Lifted(resultSelector), comparer);

    public static IAsyncEnumerable<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<TKey>> keySelector,
        Func<TSource, CancellationToken, ValueTask<TElement>> elementSelector, Func<TKey, IEnumerable<TElement>,
        CancellationToken, ValueTask<TResult>> resultSelector, IEqualityComparer<TKey> comparer = null) =>
        source.GroupBy(keySelector, elementSelector, comparer)
            .Select((group, token) => resultSelector(group.Key, group, token));

    public static ValueTask<ILookup<TKey, TSource>> ToLookupAsync<TSource, TKey>(this IAsyncEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null,
        CancellationToken cancellationToken = default) =>
        source.ToLookupAsync(Lifted(keySelector), comparer, cancellationToken);

    public static ValueTask<ILookup<TKey, TSource>> ToLookupAsync<TSource, TKey>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<TKey>> keySelector, IEqualityComparer<TKey> comparer = null,
        CancellationToken cancellationToken = default) =>
        source.ToLookupAsync(keySelector, Lifted((TSource item) => item), comparer, cancellationToken);

    public static ValueTask<ILookup<TKey, TElement>> ToLookupAsync<TSource, TKey, TElement>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer = null, CancellationToken cancellationToken = default) =>
        source.ToLookupAsync(Lifted(keySelector), Lifted(elementSelector), comparer, cancellationToken);

    public static ValueTask<ILookup<TKey, TElement>> ToLookupAsync<TSource, TKey, TElement>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<TKey>> keySelector,
        Func<TSource, CancellationToken, ValueTask<TElement>> elementSelector, IEqualityComparer<TKey> comparer = null,
        CancellationToken cancellationToken = default) =>
        source.Keyed(keySelector, elementSelector)
            .Collected(all => all.ToLookup(pair => pair.Key, pair => pair.Value, comparer), cancellationToken);

    public static ValueTask<Dictionary<TKey, TSource>> ToDictionaryAsync<TSource, TKey>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null,
        CancellationToken cancellationToken = default) =>
        source.ToDictionaryAsync(Lifted(keySelector), comparer, cancellationToken);

    public static ValueTask<Dictionary<TKey, TSource>> ToDictionaryAsync<TSource, TKey>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<TKey>> keySelector,
        IEqualityComparer<TKey> comparer = null, CancellationToken cancellationToken = default) =>
        source.ToDictionaryAsync(keySelector, Lifted((TSource item) => item), comparer, cancellationToken);

    public static ValueTask<Dictionary<TKey, TElement>> ToDictionaryAsync<TSource, TKey, TElement>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer = null, CancellationToken cancellationToken = default) =>
        source.ToDictionaryAsync(Lifted(keySelector), Lifted(elementSelector), comparer, cancellationToken);

    public static ValueTask<Dictionary<TKey, TElement>> ToDictionaryAsync<TSource, TKey, TElement>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<TKey>> keySelector,
        Func<TSource, CancellationToken, ValueTask<TElement>> elementSelector, IEqualityComparer<TKey> comparer = null,
        CancellationToken cancellationToken = default) =>
        source.Keyed(keySelector, elementSelector)
            .Collected(all => all.ToDictionary(pair => pair.Key, pair => pair.Value, comparer), cancellationToken);

    public static ValueTask<Dictionary<TKey, TValue>> ToDictionaryAsync<TKey, TValue>(
        this IAsyncEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey> comparer = null,
        CancellationToken cancellationToken = default) =>
        source.Collected(all => all.ToDictionary(comparer), cancellationToken);

    public static ValueTask<Dictionary<TKey, TValue>> ToDictionaryAsync<TKey, TValue>(this IAsyncEnumerable<(TKey Key,
        TValue Value)> source, IEqualityComparer<TKey> comparer = null,
        CancellationToken cancellationToken = default) =>
        source.Collected(all => all.ToDictionary(comparer), cancellationToken);

    public static IAsyncEnumerable<KeyValuePair<TKey, int>> CountBy<TSource, TKey>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IEqualityComparer<TKey> keyComparer = null) => source.CountBy(Lifted(keySelector), keyComparer);

    public static IAsyncEnumerable<KeyValuePair<TKey, int>> CountBy<TSource, TKey>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<TKey>> keySelector,
        IEqualityComparer<TKey> keyComparer = null) =>
        source.AggregateBy(keySelector, 0, Lifted((int count, TSource _) => checked(count + 1)), keyComparer);

    public static IAsyncEnumerable<KeyValuePair<TKey, TAccumulate>> AggregateBy<TSource, TKey, TAccumulate>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, TAccumulate seed,
        Func<TAccumulate, TSource, TAccumulate> func, IEqualityComparer<TKey> keyComparer = null) =>
        source.AggregateBy(Lifted(keySelector), seed, Lifted(func), keyComparer);

    public static IAsyncEnumerable<KeyValuePair<TKey, TAccumulate>> AggregateBy<TSource, TKey, TAccumulate>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<TKey>> keySelector,
        TAccumulate seed, Func<TAccumulate, TSource, CancellationToken, ValueTask<TAccumulate>> func,
        IEqualityComparer<TKey> keyComparer = null) =>
        source.AggregateBy(keySelector, Lifted((TKey _) => seed), func, keyComparer);

    public static IAsyncEnumerable<KeyValuePair<TKey, TAccumulate>> AggregateBy<TSource, TKey, TAccumulate>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TKey, TAccumulate> seedSelector,
        Func<TAccumulate, TSource, TAccumulate> func, IEqualityComparer<TKey> keyComparer = null) =>
        source.AggregateBy(Lifted(keySelector), Lifted(seedSelector), Lifted(func), keyComparer);

    public static IAsyncEnumerable<KeyValuePair<TKey, TAccumulate>> AggregateBy<TSource, TKey, TAccumulate>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<TKey>> keySelector, Func<TKey,
        CancellationToken, ValueTask<TAccumulate>> seedSelector, Func<TAccumulate, TSource, CancellationToken,
        ValueTask<TAccumulate>> func, IEqualityComparer<TKey> keyComparer = null)
    {
        Given(keySelector, Given(seedSelector, Given(func, source)));
        return Items(default);

        async IAsyncEnumerable<KeyValuePair<TKey, TAccumulate>> Items([EnumeratorCancellation] CancellationToken token)
        {
            Dictionary<TKey, TAccumulate> totals = new(keyComparer);
            await foreach (var (key, item) in source.Keyed(keySelector).WithCancellation(token))
                totals[key] = await func(totals.TryGetValue(key, out var total) ? total
                    : await seedSelector(key, token), item, token);
            foreach (var pair in totals) yield return pair;
        }
    }

    public static IAsyncEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this IAsyncEnumerable<TOuter> outer, IAsyncEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, IEnumerable<TInner>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer = null) =>
        outer.GroupJoin(inner, Lifted(outerKeySelector), Lifted(innerKeySelector), Lifted(resultSelector), comparer);

    public static IAsyncEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this IAsyncEnumerable<TOuter> outer, IAsyncEnumerable<TInner> inner, Func<TOuter, CancellationToken,
        ValueTask<TKey>> outerKeySelector, Func<TInner, CancellationToken, ValueTask<TKey>> innerKeySelector,
        Func<TOuter, IEnumerable<TInner>, CancellationToken, ValueTask<TResult>> resultSelector,
        IEqualityComparer<TKey> comparer = null)
    {
        Given(outerKeySelector, Given(resultSelector, outer));
        Given(innerKeySelector, inner);
        return Items(default);

        async IAsyncEnumerable<TResult> Items([EnumeratorCancellation] CancellationToken token)
        {
            ILookup<TKey, TInner> matches = null;
            await foreach (TOuter item in outer.WithCancellation(token))
            {
                matches ??= await inner.ToLookupAsync(innerKeySelector, comparer, token);
                yield return await resultSelector(item, await outerKeySelector(item, token) is { } key ? matches[key]
                    : [], token);
            }
        }
    }

    public static IAsyncEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(this IAsyncEnumerable<TOuter> outer,
        IAsyncEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector, IEqualityComparer<TKey> comparer = null) =>
        outer.Join(inner, Lifted(outerKeySelector), Lifted(innerKeySelector), Lifted(resultSelector), comparer);

    public static IAsyncEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(this IAsyncEnumerable<TOuter> outer,
        IAsyncEnumerable<TInner> inner, Func<TOuter, CancellationToken, ValueTask<TKey>> outerKeySelector, Func<TInner,
        CancellationToken, ValueTask<TKey>> innerKeySelector, Func<TOuter, TInner, CancellationToken,
        ValueTask<TResult>> resultSelector, IEqualityComparer<TKey> comparer = null) =>
        outer.GroupJoin(inner, outerKeySelector, innerKeySelector,
            Lifted((TOuter item, IEnumerable<TInner> found) => (Item: item, Matches: found)), comparer).SelectMany(
            group => group.Matches.ToAsyncEnumerable(), (group, match, token) =>
            resultSelector(group.Item, match, token));

    public static IAsyncEnumerable<TResult> LeftJoin<TOuter, TInner, TKey, TResult>(this IAsyncEnumerable<TOuter> outer,
        IAsyncEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector, IEqualityComparer<TKey> comparer = null) =>
        outer.LeftJoin(inner, Lifted(outerKeySelector), Lifted(innerKeySelector), Lifted(resultSelector), comparer);

    public static IAsyncEnumerable<TResult> LeftJoin<TOuter, TInner, TKey, TResult>(this IAsyncEnumerable<TOuter> outer,
        IAsyncEnumerable<TInner> inner, Func<TOuter, CancellationToken, ValueTask<TKey>> outerKeySelector, Func<TInner,
        CancellationToken, ValueTask<TKey>> innerKeySelector, Func<TOuter, TInner, CancellationToken,
        ValueTask<TResult>> resultSelector, IEqualityComparer<TKey> comparer = null) =>
        outer.GroupJoin(inner, outerKeySelector, innerKeySelector,
            Lifted((TOuter item, IEnumerable<TInner> found) => (Item: item, Matches: found)), comparer).SelectMany(
            group => group.Matches.DefaultIfEmpty().ToAsyncEnumerable(), (group, match, token) =>
            resultSelector(group.Item, match, token));

    public static IAsyncEnumerable<TResult> RightJoin<TOuter, TInner, TKey, TResult>(
        this IAsyncEnumerable<TOuter> outer, IAsyncEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector,
        IEqualityComparer<TKey> comparer = null) =>
        outer.RightJoin(inner, Lifted(outerKeySelector), Lifted(innerKeySelector), Lifted(resultSelector), comparer);

    public static IAsyncEnumerable<TResult> RightJoin<TOuter, TInner, TKey, TResult>(
        this IAsyncEnumerable<TOuter> outer, IAsyncEnumerable<TInner> inner, Func<TOuter, CancellationToken,
        ValueTask<TKey>> outerKeySelector, Func<TInner, CancellationToken, ValueTask<TKey>> innerKeySelector,
        Func<TOuter, TInner, CancellationToken, ValueTask<TResult>> resultSelector,
        IEqualityComparer<TKey> comparer = null) =>
        inner.LeftJoin(outer, innerKeySelector, outerKeySelector, (right, left, token) =>
            resultSelector(left, right, token), comparer);

    static IAsyncEnumerable<(TKey Key, TSource Value)> Keyed<TSource, TKey>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<TKey>> keySelector) =>
        source.Keyed(keySelector, Lifted((TSource item) => item));

    static IAsyncEnumerable<(TKey Key, TElement Value)> Keyed<TSource, TKey, TElement>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<TKey>> keySelector,
        Func<TSource, CancellationToken, ValueTask<TElement>> elementSelector) =>
        Given(keySelector, Given(elementSelector, source)).Select(async (TSource item, CancellationToken token) =>
            (await keySelector(item, token), await elementSelector(item, token)));
}
