using System.Collections;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

/// <summary>A query whose projections and filters run on all cores. Results always keep the order of the source.</summary>
public class ParallelQuery<TSource> : IEnumerable<TSource>
{
    internal readonly IEnumerable<TSource> Items;
    internal readonly ParallelOptions Options;

    internal ParallelQuery(IEnumerable<TSource> items, ParallelOptions options) => (Items, Options) = (items, options);

    public IEnumerator<TSource> GetEnumerator() => Items.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    internal ParallelQuery<TResult> Then<TResult>(IEnumerable<TResult> items) => new(items, Options);
}

public class OrderedParallelQuery<TSource> : ParallelQuery<TSource>
{
    internal OrderedParallelQuery(IOrderedEnumerable<TSource> items, ParallelOptions options) : base(items, options) { }

    internal IOrderedEnumerable<TSource> Sorted => (IOrderedEnumerable<TSource>)Items;
}

public enum ParallelExecutionMode { Default, ForceParallelism }

public enum ParallelMergeOptions { Default, NotBuffered, AutoBuffered, FullyBuffered }

/// <summary>The operators that are not here are Enumerable's, and run on the calling thread.</summary>
public static class ParallelEnumerable
{
    /// <summary>The source is read in batches that grow, so that a query which stops early does little needless work.</summary>
    const int FirstBatch = 64, LargestBatch = 1 << 16;

    public static ParallelQuery<TSource> AsParallel<TSource>(this IEnumerable<TSource> source) =>
        new(source ?? throw new ArgumentNullException(nameof(source)), new());
    public static ParallelQuery<int> Range(int start, int count) => Enumerable.Range(start, count).AsParallel();
    public static ParallelQuery<TResult> Repeat<TResult>(TResult element, int count) => Enumerable.Repeat(element, count).AsParallel();
    public static IEnumerable<TSource> AsSequential<TSource>(this ParallelQuery<TSource> source) => source.Items;
    public static ParallelQuery<TSource> AsOrdered<TSource>(this ParallelQuery<TSource> source) => source;
    public static ParallelQuery<TSource> AsUnordered<TSource>(this ParallelQuery<TSource> source) => source;
    public static ParallelQuery<TSource> WithExecutionMode<TSource>(this ParallelQuery<TSource> source, ParallelExecutionMode executionMode) => source;
    public static ParallelQuery<TSource> WithMergeOptions<TSource>(this ParallelQuery<TSource> source, ParallelMergeOptions mergeOptions) => source;

    public static ParallelQuery<TSource> WithDegreeOfParallelism<TSource>(this ParallelQuery<TSource> source, int degreeOfParallelism)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(degreeOfParallelism);
        return new(source.Items, new() { MaxDegreeOfParallelism = degreeOfParallelism, CancellationToken = source.Options.CancellationToken });
    }

    public static ParallelQuery<TSource> WithCancellation<TSource>(this ParallelQuery<TSource> source, CancellationToken cancellationToken) =>
        new(source.Items, new() { MaxDegreeOfParallelism = source.Options.MaxDegreeOfParallelism, CancellationToken = cancellationToken });

    public static ParallelQuery<TResult> Select<TSource, TResult>(this ParallelQuery<TSource> source, Func<TSource, TResult> selector) =>
        source.Select((item, _) => selector(item));
    public static ParallelQuery<TResult> Select<TSource, TResult>(this ParallelQuery<TSource> source, Func<TSource, int, TResult> selector) =>
        source.Then(Map(source, selector));

    static IEnumerable<TResult> Map<TSource, TResult>(ParallelQuery<TSource> source, Func<TSource, int, TResult> selector)
    {
        using IEnumerator<TSource> items = source.GetEnumerator();
        List<TSource> batch = [];
        for (int size = FirstBatch, start = 0; ; start += size, size = Math.Min(size * 2, LargestBatch))
        {
            batch.Clear();
            while (batch.Count < size && items.MoveNext()) batch.Add(items.Current);
            var results = new TResult[batch.Count];
            Parallel.For(0, results.Length, source.Options, i => results[i] = selector(batch[i], start + i));
            foreach (TResult result in results) yield return result;
            if (results.Length < size) yield break;
        }
    }

    public static ParallelQuery<TSource> Where<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where((item, _) => predicate(item));
    public static ParallelQuery<TSource> Where<TSource>(this ParallelQuery<TSource> source, Func<TSource, int, bool> predicate) =>
        source.Then(Map(source, (item, index) => (item, kept: predicate(item, index))).Where(pair => pair.kept).Select(pair => pair.item));
    public static ParallelQuery<TResult> SelectMany<TSource, TResult>(this ParallelQuery<TSource> source, Func<TSource, IEnumerable<TResult>> selector) =>
        source.Then(Map(source, (item, _) => selector(item).ToArray()).SelectMany(results => results));
    public static ParallelQuery<TResult> SelectMany<TSource, TCollection, TResult>(this ParallelQuery<TSource> source, Func<TSource, IEnumerable<TCollection>> collectionSelector, Func<TSource, TCollection, TResult> resultSelector) =>
        source.SelectMany(item => collectionSelector(item).Select(part => resultSelector(item, part)));
    public static void ForAll<TSource>(this ParallelQuery<TSource> source, Action<TSource> action) => Parallel.ForEach(source.Items, source.Options, action);

    public static int Count<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) => source.Where(predicate).Count();
    public static bool Any<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) => source.Where(predicate).Any();
    public static bool All<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) => !source.Any(item => !predicate(item));
    public static int Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, int> selector) => source.Select(selector).Sum();
    public static long Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, long> selector) => source.Select(selector).Sum();
    public static double Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, double> selector) => source.Select(selector).Sum();
    public static decimal Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal> selector) => source.Select(selector).Sum();
    public static float Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, float> selector) => source.Select(selector).Sum();
    public static TResult Min<TSource, TResult>(this ParallelQuery<TSource> source, Func<TSource, TResult> selector) => source.Select(selector).Min();
    public static TResult Max<TSource, TResult>(this ParallelQuery<TSource> source, Func<TSource, TResult> selector) => source.Select(selector).Max();

    public static TResult Aggregate<TSource, TAccumulate, TResult>(this ParallelQuery<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> updateAccumulatorFunc, Func<TAccumulate, TAccumulate, TAccumulate> combineAccumulatorsFunc, Func<TAccumulate, TResult> resultSelector) =>
        source.Aggregate(() => seed, updateAccumulatorFunc, combineAccumulatorsFunc, resultSelector);

    public static TResult Aggregate<TSource, TAccumulate, TResult>(this ParallelQuery<TSource> source, Func<TAccumulate> seedFactory, Func<TAccumulate, TSource, TAccumulate> updateAccumulatorFunc, Func<TAccumulate, TAccumulate, TAccumulate> combineAccumulatorsFunc, Func<TAccumulate, TResult> resultSelector)
    {
        List<TAccumulate> parts = [];
        Parallel.ForEach(source.Items, source.Options, seedFactory, (item, _, part) => updateAccumulatorFunc(part, item), part =>
        {
            lock (parts) parts.Add(part);
        });
        return resultSelector(parts.Count == 0 ? seedFactory() : parts.Aggregate(combineAccumulatorsFunc));
    }

    public static ParallelQuery<TSource> Take<TSource>(this ParallelQuery<TSource> source, int count) => source.Then(source.Items.Take(count));
    public static ParallelQuery<TSource> Skip<TSource>(this ParallelQuery<TSource> source, int count) => source.Then(source.Items.Skip(count));
    public static ParallelQuery<TSource> Distinct<TSource>(this ParallelQuery<TSource> source) => source.Then(source.Items.Distinct());
    public static ParallelQuery<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        source.Then(source.Items.GroupBy(keySelector));
    public static OrderedParallelQuery<TSource> OrderBy<TSource, TKey>(this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        new(source.Items.OrderBy(keySelector, comparer), source.Options);
    public static OrderedParallelQuery<TSource> OrderByDescending<TSource, TKey>(this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        new(source.Items.OrderByDescending(keySelector, comparer), source.Options);
    public static OrderedParallelQuery<TSource> ThenBy<TSource, TKey>(this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        new(source.Sorted.ThenBy(keySelector, comparer), source.Options);
    public static OrderedParallelQuery<TSource> ThenByDescending<TSource, TKey>(this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        new(source.Sorted.ThenByDescending(keySelector, comparer), source.Options);
}
