using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

/// <summary>The operators that reduce an asynchronous sequence to one value.</summary>
public static partial class AsyncEnumerable
{
    public static async ValueTask<TAccumulate> AggregateAsync<TSource, TAccumulate>(this IAsyncEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func, CancellationToken cancellationToken = default)
    {
        await foreach (TSource item in Given(func, source).WithCancellation(cancellationToken)) seed = func(seed, item);
        return seed;
    }

    public static async ValueTask<List<TSource>> ToListAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default)
    {
        List<TSource> all = [];
        await foreach (TSource item in Given(source).WithCancellation(cancellationToken)) all.Add(item);
        return all;
    }

    /// <summary>Collects the sequence, and leaves the rest to one of Enumerable's operators.</summary>
    static async ValueTask<TResult> Collected<TSource, TResult>(this IAsyncEnumerable<TSource> source, Func<List<TSource>, TResult> reduce, CancellationToken token) =>
        reduce(await source.ToListAsync(token));

    public static ValueTask<TSource[]> ToArrayAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        source.Collected(all => all.ToArray(), cancellationToken);
    public static ValueTask<HashSet<TSource>> ToHashSetAsync<TSource>(this IAsyncEnumerable<TSource> source, IEqualityComparer<TSource> comparer = null, CancellationToken cancellationToken = default) =>
        source.Collected(all => all.ToHashSet(comparer), cancellationToken);
    public static ValueTask<Dictionary<TKey, TSource>> ToDictionaryAsync<TSource, TKey>(this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null, CancellationToken cancellationToken = default) =>
        source.Collected(all => all.ToDictionary(keySelector, comparer), cancellationToken);
    public static ValueTask<Dictionary<TKey, TElement>> ToDictionaryAsync<TSource, TKey, TElement>(this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector, IEqualityComparer<TKey> comparer = null, CancellationToken cancellationToken = default) =>
        source.Collected(all => all.ToDictionary(keySelector, elementSelector, comparer), cancellationToken);
    public static ValueTask<TSource> AggregateAsync<TSource>(this IAsyncEnumerable<TSource> source, Func<TSource, TSource, TSource> func, CancellationToken cancellationToken = default) =>
        source.Collected(all => all.Aggregate(func), cancellationToken);
    public static ValueTask<int> CountAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync(0, (count, _) => checked(count + 1), cancellationToken);
    public static ValueTask<int> CountAsync<TSource>(this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).CountAsync(cancellationToken);
    public static ValueTask<bool> AnyAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        source.Take(1).Collected(all => all.Count > 0, cancellationToken);
    public static ValueTask<bool> AnyAsync<TSource>(this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).AnyAsync(cancellationToken);
    public static ValueTask<bool> AllAsync<TSource>(this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate, CancellationToken cancellationToken = default) =>
        source.Where(item => !predicate(item)).Take(1).Collected(all => all.Count == 0, cancellationToken);
    public static ValueTask<bool> ContainsAsync<TSource>(this IAsyncEnumerable<TSource> source, TSource value, IEqualityComparer<TSource> comparer = null, CancellationToken cancellationToken = default) =>
        source.AnyAsync(item => (comparer ?? EqualityComparer<TSource>.Default).Equals(item, value), cancellationToken);
    public static ValueTask<TSource> FirstAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        source.Take(1).Collected(all => all.First(), cancellationToken);
    public static ValueTask<TSource> FirstAsync<TSource>(this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).Take(1).Collected(all => all.First(_ => true), cancellationToken);
    public static ValueTask<TSource> FirstOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        source.Take(1).Collected(all => all.FirstOrDefault(), cancellationToken);
    public static ValueTask<TSource> FirstOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).Take(1).Collected(all => all.FirstOrDefault(_ => true), cancellationToken);
    public static ValueTask<TSource> SingleAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        source.Take(2).Collected(all => all.Single(), cancellationToken);
    public static ValueTask<TSource> SingleAsync<TSource>(this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).Take(2).Collected(all => all.Single(_ => true), cancellationToken);
    public static ValueTask<TSource> SingleOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        source.Take(2).Collected(all => all.SingleOrDefault(), cancellationToken);
    public static ValueTask<TSource> SingleOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).Take(2).Collected(all => all.SingleOrDefault(_ => true), cancellationToken);
    public static ValueTask<TSource> LastAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        source.Collected(all => all.Last(), cancellationToken);
    public static ValueTask<TSource> LastAsync<TSource>(this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).Collected(all => all.Last(_ => true), cancellationToken);
    public static ValueTask<TSource> LastOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source, CancellationToken cancellationToken = default) =>
        source.Collected(all => all.LastOrDefault(), cancellationToken);
    public static ValueTask<TSource> LastOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).Collected(all => all.LastOrDefault(_ => true), cancellationToken);
    public static ValueTask<TSource> MinAsync<TSource>(this IAsyncEnumerable<TSource> source, IComparer<TSource> comparer = null, CancellationToken cancellationToken = default) =>
        source.Collected(all => all.Min(comparer), cancellationToken);
    public static ValueTask<TSource> MaxAsync<TSource>(this IAsyncEnumerable<TSource> source, IComparer<TSource> comparer = null, CancellationToken cancellationToken = default) =>
        source.Collected(all => all.Max(comparer), cancellationToken);
    public static ValueTask<int> SumAsync(this IAsyncEnumerable<int> source, CancellationToken cancellationToken = default) =>
        source.Collected(all => all.Sum(), cancellationToken);
    public static ValueTask<double> AverageAsync(this IAsyncEnumerable<int> source, CancellationToken cancellationToken = default) =>
        source.Collected(all => all.Average(), cancellationToken);
    public static ValueTask<long> SumAsync(this IAsyncEnumerable<long> source, CancellationToken cancellationToken = default) =>
        source.Collected(all => all.Sum(), cancellationToken);
    public static ValueTask<double> AverageAsync(this IAsyncEnumerable<long> source, CancellationToken cancellationToken = default) =>
        source.Collected(all => all.Average(), cancellationToken);
    public static ValueTask<double> SumAsync(this IAsyncEnumerable<double> source, CancellationToken cancellationToken = default) =>
        source.Collected(all => all.Sum(), cancellationToken);
    public static ValueTask<double> AverageAsync(this IAsyncEnumerable<double> source, CancellationToken cancellationToken = default) =>
        source.Collected(all => all.Average(), cancellationToken);
    public static ValueTask<decimal> SumAsync(this IAsyncEnumerable<decimal> source, CancellationToken cancellationToken = default) =>
        source.Collected(all => all.Sum(), cancellationToken);
    public static ValueTask<decimal> AverageAsync(this IAsyncEnumerable<decimal> source, CancellationToken cancellationToken = default) =>
        source.Collected(all => all.Average(), cancellationToken);
}
