using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Threading;

namespace System.Linq;

/// <summary>The operators that are not here are Enumerable's, which take a parallel query's results in order.</summary>
public static partial class ParallelEnumerable
{
    public static ParallelQuery<TSource> AsParallel<TSource>(this IEnumerable<TSource> source) =>
        new(source ?? throw new ArgumentNullException(nameof(source)), new());
    public static ParallelQuery AsParallel(this IEnumerable source) => source.Cast<object>().AsParallel();
    public static ParallelQuery<TSource> AsParallel<TSource>(this Partitioner<TSource> source) =>
        Drained(source.GetPartitions(1)[0]).AsParallel();
    public static ParallelQuery<int> Range(int start, int count) => Enumerable.Range(start, count).AsParallel();
    public static ParallelQuery<TResult> Repeat<TResult>(TResult element, int count) =>
        Enumerable.Repeat(element, count).AsParallel();
    public static ParallelQuery<TResult> Empty<TResult>() => Enumerable.Empty<TResult>().AsParallel();
    public static IEnumerable<TSource> AsSequential<TSource>(this ParallelQuery<TSource> source) => source;
    public static IEnumerable<TSource> AsEnumerable<TSource>(this ParallelQuery<TSource> source) => source;
    public static ParallelQuery<TSource> AsOrdered<TSource>(this ParallelQuery<TSource> source) => source;
    public static ParallelQuery<TSource> AsUnordered<TSource>(this ParallelQuery<TSource> source) => source;
    public static ParallelQuery<TSource> WithExecutionMode<TSource>(
        this ParallelQuery<TSource> source, ParallelExecutionMode executionMode) =>
        source;
    public static ParallelQuery<TSource> WithMergeOptions<TSource>(
        this ParallelQuery<TSource> source, ParallelMergeOptions mergeOptions) =>
        source;

    public static ParallelQuery<TSource> WithCancellation<TSource>(this ParallelQuery<TSource> source,
        CancellationToken cancellationToken) =>
        source.With(new() { MaxDegreeOfParallelism = source.Options.MaxDegreeOfParallelism,
            CancellationToken = cancellationToken });

    public static ParallelQuery<TSource> WithDegreeOfParallelism<TSource>(
        this ParallelQuery<TSource> source, int degreeOfParallelism)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(degreeOfParallelism);
        return source.With(new() { MaxDegreeOfParallelism = degreeOfParallelism,
            CancellationToken = source.Options.CancellationToken });
    }

    static IEnumerable<TSource> Drained<TSource>(IEnumerator<TSource> items)
    {
        using (items)
            while (items.MoveNext()) yield return items.Current;
    }

    // These run on all cores.
    public static ParallelQuery<TResult> Select<TSource, TResult>(this ParallelQuery<TSource> source,
        Func<TSource, TResult> selector) => source.Each(chunk => chunk.Select(selector));
    public static ParallelQuery<TSource> Where<TSource>(this ParallelQuery<TSource> source,
        Func<TSource, bool> predicate) => source.Each(chunk => chunk.Where(predicate));
    public static ParallelQuery<TResult> SelectMany<TSource, TResult>(this ParallelQuery<TSource> source,
        Func<TSource, IEnumerable<TResult>> selector) => source.Each(chunk => chunk.SelectMany(selector));

    public static ParallelQuery<TResult> SelectMany<TSource, TCollection, TResult>(this ParallelQuery<TSource> source,
        Func<TSource, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector) =>
        source.Each(chunk => chunk.SelectMany(collectionSelector, resultSelector));

    public static ParallelQuery<TResult> Select<TSource, TResult>(this ParallelQuery<TSource> source,
        Func<TSource, int, TResult> selector) => source.Numbered().Select(pair => selector(pair.Item, pair.Index));

    public static ParallelQuery<TSource> Where<TSource>(this ParallelQuery<TSource> source,
        Func<TSource, int, bool> predicate) =>
        source.Numbered().Where(pair => predicate(pair.Item, pair.Index)).Select(pair => pair.Item);

    public static ParallelQuery<TResult> SelectMany<TSource, TResult>(this ParallelQuery<TSource> source,
        Func<TSource, int, IEnumerable<TResult>> selector) =>
        source.Numbered().SelectMany(pair => selector(pair.Item, pair.Index));

    public static ParallelQuery<TResult> Cast<TResult>(this ParallelQuery source) =>
        source.Boxed.Each(chunk => chunk.Cast<TResult>());
    public static ParallelQuery<TResult> OfType<TResult>(this ParallelQuery source) =>
        source.Boxed.Each(chunk => chunk.OfType<TResult>());
    public static void ForAll<TSource>(this ParallelQuery<TSource> source, Action<TSource> action) =>
        source.Count(item => { action(item); return true; });
    public static int Count<TSource>(this ParallelQuery<TSource> source) =>
        source.Guarded(() => source.Reduced(chunk => chunk.Count()).Sum());
    public static long LongCount<TSource>(this ParallelQuery<TSource> source) =>
        source.Guarded(() => source.Reduced(chunk => chunk.LongCount()).Sum());
    public static TSource[] ToArray<TSource>(this ParallelQuery<TSource> source) =>
        source.Guarded(source.Items.ToArray);
    public static List<TSource> ToList<TSource>(this ParallelQuery<TSource> source) =>
        source.Guarded(source.Items.ToList);
    public static int Count<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).Count();
    public static long LongCount<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).LongCount();
    public static bool Any<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).Any();
    public static TSource First<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).First();
    public static TSource FirstOrDefault<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).FirstOrDefault();
    public static TSource Last<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).Last();
    public static TSource LastOrDefault<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).LastOrDefault();
    public static TSource Single<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).Single();
    public static TSource SingleOrDefault<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).SingleOrDefault();
    public static bool All<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        !source.Any(item => !predicate(item));
    public static TResult Min<TSource, TResult>(this ParallelQuery<TSource> source, Func<TSource, TResult> selector) =>
        source.Select(selector).Min();
    public static TResult Max<TSource, TResult>(this ParallelQuery<TSource> source, Func<TSource, TResult> selector) =>
        source.Select(selector).Max();

    public static TResult Aggregate<TSource, TAccumulate, TResult>(this ParallelQuery<TSource> source, TAccumulate seed,
        Func<TAccumulate, TSource, TAccumulate> updateAccumulatorFunc, Func<TAccumulate, TAccumulate,
        TAccumulate> combineAccumulatorsFunc, Func<TAccumulate, TResult> resultSelector) =>
        source.Aggregate(() => seed, updateAccumulatorFunc, combineAccumulatorsFunc, resultSelector);

    /// <summary>As on .NET, a seed is made for each worker, and not for each chunk.</summary>
    public static TResult Aggregate<TSource, TAccumulate, TResult>(
        this ParallelQuery<TSource> source, Func<TAccumulate> seedFactory,
        Func<TAccumulate, TSource, TAccumulate> updateAccumulatorFunc,
        Func<TAccumulate, TAccumulate, TAccumulate> combineAccumulatorsFunc, Func<TAccumulate, TResult> resultSelector)
    {
        ConcurrentQueue<TAccumulate> idle = new();
        TAccumulate Taken() => idle.TryDequeue(out TAccumulate part) ? part : seedFactory();
        source.Guarded(() => source.Reduced(chunk =>
        {
            idle.Enqueue(chunk.Aggregate(Taken(), updateAccumulatorFunc));
            return 0;
        }).Count());
        TAccumulate first = Taken();
        return source.Guarded(() => resultSelector(idle.Aggregate(first, combineAccumulatorsFunc)));
    }

    static ParallelQuery<(int Index, TSource Item)> Numbered<TSource>(this ParallelQuery<TSource> source) =>
        source.Then(source.Items.Index());

    // These run on the calling thread, between the parallel parts of a query.
    public static ParallelQuery<TSource> Take<TSource>(this ParallelQuery<TSource> source, int count) =>
        source.Then(source.Items.Take(count));
    public static ParallelQuery<TSource> Skip<TSource>(this ParallelQuery<TSource> source, int count) =>
        source.Then(source.Items.Skip(count));
    public static ParallelQuery<TSource> TakeWhile<TSource>(this ParallelQuery<TSource> source,
        Func<TSource, bool> predicate) => source.Then(source.Items.TakeWhile(predicate));
    public static ParallelQuery<TSource> SkipWhile<TSource>(this ParallelQuery<TSource> source,
        Func<TSource, bool> predicate) => source.Then(source.Items.SkipWhile(predicate));
    public static ParallelQuery<TSource> Reverse<TSource>(this ParallelQuery<TSource> source) =>
        source.Then(source.Items.Reverse());
    public static ParallelQuery<TSource> Distinct<TSource>(this ParallelQuery<TSource> source,
        IEqualityComparer<TSource> comparer = null) => source.Then(source.Items.Distinct(comparer));
    public static ParallelQuery<TSource> DefaultIfEmpty<TSource>(this ParallelQuery<TSource> source,
        TSource defaultValue = default) => source.Then(source.Items.DefaultIfEmpty(defaultValue));
    public static ParallelQuery<TSource> Concat<TSource>(this ParallelQuery<TSource> first,
        ParallelQuery<TSource> second) => first.Then(first.Items.Concat(second.Items));

    public static ParallelQuery<TSource> Union<TSource>(this ParallelQuery<TSource> first,
        ParallelQuery<TSource> second, IEqualityComparer<TSource> comparer = null) =>
        first.Then(first.Items.Union(second.Items, comparer));

    public static ParallelQuery<TSource> Intersect<TSource>(this ParallelQuery<TSource> first,
        ParallelQuery<TSource> second, IEqualityComparer<TSource> comparer = null) =>
        first.Then(first.Items.Intersect(second.Items, comparer));

    public static ParallelQuery<TSource> Except<TSource>(this ParallelQuery<TSource> first,
        ParallelQuery<TSource> second, IEqualityComparer<TSource> comparer = null) =>
        first.Then(first.Items.Except(second.Items, comparer));

    public static ParallelQuery<TResult> Zip<TFirst, TSecond, TResult>(this ParallelQuery<TFirst> first,
        ParallelQuery<TSecond> second, Func<TFirst, TSecond, TResult> resultSelector) =>
        first.Then(first.Items.Zip(second.Items, resultSelector));

    public static ParallelQuery<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null) =>
        source.Then(source.Items.GroupBy(keySelector, comparer));

    public static ParallelQuery<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer = null) =>
        source.Then(source.Items.GroupBy(keySelector, elementSelector, comparer));

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TResult>(this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector, Func<TKey, IEnumerable<TSource>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer = null) =>
        source.GroupBy(keySelector, comparer).Select(group => resultSelector(group.Key, group));

    public static ParallelQuery<TResult> Join<TOuter, TInner, TKey, TResult>(this ParallelQuery<TOuter> outer,
        ParallelQuery<TInner> inner, Func<TOuter, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector, IEqualityComparer<TKey> comparer = null) =>
        outer.Then(outer.Items.Join(inner.Items, outerKeySelector, innerKeySelector, resultSelector, comparer));

    public static ParallelQuery<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(this ParallelQuery<TOuter> outer,
        ParallelQuery<TInner> inner, Func<TOuter, TKey> outerKeySelector, Func<TInner, TKey> innerKeySelector,
        Func<TOuter, IEnumerable<TInner>, TResult> resultSelector, IEqualityComparer<TKey> comparer = null) =>
        outer.Then(outer.Items.GroupJoin(inner.Items, outerKeySelector, innerKeySelector, resultSelector, comparer));

    public static OrderedParallelQuery<TSource> OrderBy<TSource, TKey>(this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        new(source.Items.OrderBy(keySelector, comparer), source.Options);

    public static OrderedParallelQuery<TSource> OrderByDescending<TSource, TKey>(this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        new(source.Items.OrderByDescending(keySelector, comparer), source.Options);

    public static OrderedParallelQuery<TSource> ThenBy<TSource, TKey>(this OrderedParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        new(source.Sorted.ThenBy(keySelector, comparer), source.Options);

    public static OrderedParallelQuery<TSource> ThenByDescending<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        new(source.Sorted.ThenByDescending(keySelector, comparer), source.Options);

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null) =>
        source.ToDictionary(keySelector, item => item, comparer);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer = null) =>
        source.Guarded(() => source.Select(item => (Key: keySelector(item), Element: elementSelector(item)))
            .Items.ToDictionary(pair => pair.Key, pair => pair.Element, comparer));

    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null) =>
        source.ToLookup(keySelector, item => item, comparer);

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer = null) =>
        source.Guarded(() => source.Select(item => (Key: keySelector(item), Element: elementSelector(item)))
            .Items.ToLookup(pair => pair.Key, pair => pair.Element, comparer));
}
