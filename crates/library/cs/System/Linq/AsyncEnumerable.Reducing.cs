using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

/// <summary>The operators that reduce an asynchronous sequence to one value.</summary>
public static partial class AsyncEnumerable
{
    public static ValueTask<List<TSource>> ToListAsync<TSource>(this IAsyncEnumerable<TSource> source,
        CancellationToken cancellationToken = default) => source.Collected(all => all, cancellationToken);
    public static ValueTask<TSource[]> ToArrayAsync<TSource>(this IAsyncEnumerable<TSource> source,
        CancellationToken cancellationToken = default) => source.Collected(all => all.ToArray(), cancellationToken);

    public static ValueTask<HashSet<TSource>> ToHashSetAsync<TSource>(this IAsyncEnumerable<TSource> source,
        IEqualityComparer<TSource> comparer = null, CancellationToken cancellationToken = default) =>
        source.Collected(all => all.ToHashSet(comparer), cancellationToken);

    public static ValueTask<TAccumulate> AggregateAsync<TSource, TAccumulate>(this IAsyncEnumerable<TSource> source,
        TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func,
        CancellationToken cancellationToken = default) => source.AggregateAsync(seed, Lifted(func), cancellationToken);

    public static ValueTask<TAccumulate> AggregateAsync<TSource, TAccumulate>(this IAsyncEnumerable<TSource> source,
        TAccumulate seed, Func<TAccumulate, TSource, CancellationToken, ValueTask<TAccumulate>> func,
        CancellationToken cancellationToken = default) =>
        source.AggregateAsync(seed, func, Lifted((TAccumulate all) => all), cancellationToken);

    public static ValueTask<TResult> AggregateAsync<TSource, TAccumulate, TResult>(
        this IAsyncEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func,
        Func<TAccumulate, TResult> resultSelector, CancellationToken cancellationToken = default) =>
        source.AggregateAsync(seed, Lifted(func), Lifted(resultSelector), cancellationToken);

    public static ValueTask<TResult> AggregateAsync<TSource, TAccumulate, TResult>(
        this IAsyncEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, CancellationToken,
        ValueTask<TAccumulate>> func, Func<TAccumulate, CancellationToken, ValueTask<TResult>> resultSelector,
        CancellationToken cancellationToken = default)
    {
        return Fold(Given(func, Given(resultSelector, source)));

        async ValueTask<TResult> Fold(IAsyncEnumerable<TSource> items)
        {
            await foreach (TSource item in items.WithCancellation(cancellationToken)) seed =
                await func(seed, item, cancellationToken);
            return await resultSelector(seed, cancellationToken);
        }
    }

    public static ValueTask<TSource> AggregateAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, TSource, TSource> func, CancellationToken cancellationToken = default) =>
        source.AggregateAsync(Lifted(func), cancellationToken);

    public static ValueTask<TSource> AggregateAsync<TSource>(this IAsyncEnumerable<TSource> source, Func<TSource,
        TSource, CancellationToken, ValueTask<TSource>> func, CancellationToken cancellationToken = default) =>
        Given(func, source).AggregateAsync((IsStarted: false, Value: default(TSource)), async (all, item, token) =>
            (true, all.IsStarted ? await func(all.Value, item, token) : item), (all, _) => all.IsStarted
            ? new ValueTask<TSource>(all.Value) : throw NoElements(), cancellationToken);

    public static ValueTask<int> CountAsync<TSource>(this IAsyncEnumerable<TSource> source,
        CancellationToken cancellationToken = default) =>
        source.AggregateAsync(0, (count, _) => checked(count + 1), cancellationToken);

    public static ValueTask<long> LongCountAsync<TSource>(this IAsyncEnumerable<TSource> source,
        CancellationToken cancellationToken = default) =>
        source.AggregateAsync(0L, (count, _) => count + 1, cancellationToken);

    public static ValueTask<bool> AnyAsync<TSource>(this IAsyncEnumerable<TSource> source,
        CancellationToken cancellationToken = default) =>
        source.Take(1).Collected(all => all.Count > 0, cancellationToken);

    public static ValueTask<int> CountAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, bool> predicate, CancellationToken cancellationToken = default) =>
        source.CountAsync(Lifted(predicate), cancellationToken);

    public static ValueTask<int> CountAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<bool>> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).CountAsync(cancellationToken);

    public static ValueTask<long> LongCountAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, bool> predicate, CancellationToken cancellationToken = default) =>
        source.LongCountAsync(Lifted(predicate), cancellationToken);

    public static ValueTask<long> LongCountAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<bool>> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).LongCountAsync(cancellationToken);

    public static ValueTask<bool> AnyAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, bool> predicate, CancellationToken cancellationToken = default) =>
        source.AnyAsync(Lifted(predicate), cancellationToken);

    public static ValueTask<bool> AnyAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<bool>> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).AnyAsync(cancellationToken);

    public static ValueTask<bool> AllAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, bool> predicate, CancellationToken cancellationToken = default) =>
        source.AllAsync(Lifted(predicate), cancellationToken);

    public static ValueTask<bool> AllAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<bool>> predicate, CancellationToken cancellationToken = default) =>
        source.SkipWhile(predicate).Take(1).Collected(all => all.Count == 0, cancellationToken);

    public static ValueTask<bool> ContainsAsync<TSource>(this IAsyncEnumerable<TSource> source, TSource value,
        IEqualityComparer<TSource> comparer = null, CancellationToken cancellationToken = default) =>
        source.AnyAsync(item => (comparer ?? EqualityComparer<TSource>.Default).Equals(item, value), cancellationToken);

    public static ValueTask<TSource> FirstAsync<TSource>(this IAsyncEnumerable<TSource> source,
        CancellationToken cancellationToken = default) =>
        source.Take(1).Collected(all => all.First(), cancellationToken);

    public static ValueTask<TSource> FirstAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, bool> predicate, CancellationToken cancellationToken = default) =>
        source.FirstAsync(Lifted(predicate), cancellationToken);

    public static ValueTask<TSource> FirstAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<bool>> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).Take(1).Collected(all => all.First(), cancellationToken);

    public static ValueTask<TSource> FirstOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source,
        CancellationToken cancellationToken = default) =>
        source.FirstOrDefaultAsync(default(TSource), cancellationToken);

    public static ValueTask<TSource> FirstOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source,
        TSource defaultValue, CancellationToken cancellationToken = default) =>
        source.Take(1).Collected(all => all.FirstOrDefault(defaultValue), cancellationToken);

    public static ValueTask<TSource> FirstOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, bool> predicate, CancellationToken cancellationToken = default) =>
        source.FirstOrDefaultAsync(Lifted(predicate), cancellationToken);

    public static ValueTask<TSource> FirstOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<bool>> predicate, CancellationToken cancellationToken = default) =>
        source.FirstOrDefaultAsync(predicate, default(TSource), cancellationToken);

    public static ValueTask<TSource> FirstOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, bool> predicate, TSource defaultValue, CancellationToken cancellationToken = default) =>
        source.FirstOrDefaultAsync(Lifted(predicate), defaultValue, cancellationToken);

    public static ValueTask<TSource> FirstOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<bool>> predicate, TSource defaultValue,
        CancellationToken cancellationToken = default) =>
        source.Where(predicate).Take(1)
            .Collected(all => all.FirstOrDefault(defaultValue), cancellationToken);

    public static ValueTask<TSource> LastAsync<TSource>(this IAsyncEnumerable<TSource> source,
        CancellationToken cancellationToken = default) =>
        source.TakeLast(1).Collected(all => all.Last(), cancellationToken);

    public static ValueTask<TSource> LastAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, bool> predicate, CancellationToken cancellationToken = default) =>
        source.LastAsync(Lifted(predicate), cancellationToken);

    public static ValueTask<TSource> LastAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<bool>> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).TakeLast(1).Collected(all => all.Last(), cancellationToken);

    public static ValueTask<TSource> LastOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source,
        CancellationToken cancellationToken = default) =>
        source.LastOrDefaultAsync(default(TSource), cancellationToken);

    public static ValueTask<TSource> LastOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source,
        TSource defaultValue, CancellationToken cancellationToken = default) =>
        source.TakeLast(1).Collected(all => all.LastOrDefault(defaultValue), cancellationToken);

    public static ValueTask<TSource> LastOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, bool> predicate, CancellationToken cancellationToken = default) =>
        source.LastOrDefaultAsync(Lifted(predicate), cancellationToken);

    public static ValueTask<TSource> LastOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<bool>> predicate, CancellationToken cancellationToken = default) =>
        source.LastOrDefaultAsync(predicate, default(TSource), cancellationToken);

    public static ValueTask<TSource> LastOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, bool> predicate, TSource defaultValue, CancellationToken cancellationToken = default) =>
        source.LastOrDefaultAsync(Lifted(predicate), defaultValue, cancellationToken);

    public static ValueTask<TSource> LastOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<bool>> predicate, TSource defaultValue,
        CancellationToken cancellationToken = default) =>
        source.Where(predicate).TakeLast(1)
            .Collected(all => all.LastOrDefault(defaultValue), cancellationToken);

    public static ValueTask<TSource> SingleAsync<TSource>(this IAsyncEnumerable<TSource> source,
        CancellationToken cancellationToken = default) =>
        source.Take(2).Collected(all => all.Single(), cancellationToken);

    public static ValueTask<TSource> SingleAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, bool> predicate, CancellationToken cancellationToken = default) =>
        source.SingleAsync(Lifted(predicate), cancellationToken);

    public static ValueTask<TSource> SingleAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<bool>> predicate, CancellationToken cancellationToken = default) =>
        source.Where(predicate).Take(2).Collected(all => OneMatch(all).Single(), cancellationToken);

    public static ValueTask<TSource> SingleOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source,
        CancellationToken cancellationToken = default) =>
        source.SingleOrDefaultAsync(default(TSource), cancellationToken);

    public static ValueTask<TSource> SingleOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source,
        TSource defaultValue, CancellationToken cancellationToken = default) =>
        source.Take(2).Collected(all => all.SingleOrDefault(defaultValue), cancellationToken);

    public static ValueTask<TSource> SingleOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, bool> predicate, CancellationToken cancellationToken = default) =>
        source.SingleOrDefaultAsync(Lifted(predicate), cancellationToken);

    public static ValueTask<TSource> SingleOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<bool>> predicate, CancellationToken cancellationToken = default) =>
        source.SingleOrDefaultAsync(predicate, default(TSource), cancellationToken);

    public static ValueTask<TSource> SingleOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, bool> predicate, TSource defaultValue, CancellationToken cancellationToken = default) =>
        source.SingleOrDefaultAsync(Lifted(predicate), defaultValue, cancellationToken);

    public static ValueTask<TSource> SingleOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<bool>> predicate, TSource defaultValue,
        CancellationToken cancellationToken = default) =>
        source.Where(predicate).Take(2)
            .Collected(all => OneMatch(all).SingleOrDefault(defaultValue), cancellationToken);

    public static ValueTask<TSource> ElementAtAsync<TSource>(this IAsyncEnumerable<TSource> source, int index,
        CancellationToken cancellationToken = default) =>
        source.Skip(index).Take(index < 0 ? 0 : 1)
            .Collected(all => all is [var only] ? only : throw NoIndex(), cancellationToken);

    public static ValueTask<TSource> ElementAtAsync<TSource>(this IAsyncEnumerable<TSource> source, Index index,
        CancellationToken cancellationToken = default) =>
        index.IsFromEnd ? source.TakeLast(index.Value)
            .Collected(all => index.Value > 0 && all.Count == index.Value ? all[0] : throw NoIndex(), cancellationToken)
            : source.ElementAtAsync(index.Value, cancellationToken);

    public static ValueTask<TSource> ElementAtOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source, int index,
        CancellationToken cancellationToken = default) =>
        source.Skip(index).Take(index < 0 ? 0 : 1).Collected(all => all.ElementAtOrDefault(0), cancellationToken);

    public static ValueTask<TSource> ElementAtOrDefaultAsync<TSource>(this IAsyncEnumerable<TSource> source,
        Index index, CancellationToken cancellationToken = default) =>
        index.IsFromEnd ? source.TakeLast(index.Value).Collected(all => all.ElementAtOrDefault(index),
            cancellationToken) : source.ElementAtOrDefaultAsync(index.Value, cancellationToken);

    public static ValueTask<TSource> MinAsync<TSource>(this IAsyncEnumerable<TSource> source,
        IComparer<TSource> comparer = null, CancellationToken cancellationToken = default) =>
        Best(source, all => all.Min(comparer), all => all.Min(comparer), cancellationToken);

    public static ValueTask<TSource> MinByAsync<TSource, TKey>(this IAsyncEnumerable<TSource> source, Func<TSource,
        TKey> keySelector, IComparer<TKey> comparer = null, CancellationToken cancellationToken = default) =>
        source.MinByAsync(Lifted(keySelector), comparer, cancellationToken);

    public static ValueTask<TSource> MinByAsync<TSource, TKey>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<TKey>> keySelector, IComparer<TKey> comparer = null,
        CancellationToken cancellationToken = default) =>
        Best(source.Keyed(keySelector), all => all.MinBy(pair => pair.Key, comparer), all =>
            all.Count == 0 ? Enumerable.Empty<TSource>().MinBy(_ => 0)
            : all.MinBy(pair => pair.Key, comparer).Value, cancellationToken);

    public static ValueTask<TSource> MaxAsync<TSource>(this IAsyncEnumerable<TSource> source,
        IComparer<TSource> comparer = null, CancellationToken cancellationToken = default) =>
        Best(source, all => all.Max(comparer), all => all.Max(comparer), cancellationToken);

    public static ValueTask<TSource> MaxByAsync<TSource, TKey>(this IAsyncEnumerable<TSource> source, Func<TSource,
        TKey> keySelector, IComparer<TKey> comparer = null, CancellationToken cancellationToken = default) =>
        source.MaxByAsync(Lifted(keySelector), comparer, cancellationToken);

    public static ValueTask<TSource> MaxByAsync<TSource, TKey>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<TKey>> keySelector, IComparer<TKey> comparer = null,
        CancellationToken cancellationToken = default) =>
        Best(source.Keyed(keySelector), all => all.MaxBy(pair => pair.Key, comparer), all =>
            all.Count == 0 ? Enumerable.Empty<TSource>().MaxBy(_ => 0)
            : all.MaxBy(pair => pair.Key, comparer).Value, cancellationToken);

    public static async ValueTask<bool> SequenceEqualAsync<TSource>(this IAsyncEnumerable<TSource> first,
        IAsyncEnumerable<TSource> second, IEqualityComparer<TSource> comparer = null,
        CancellationToken cancellationToken = default)
    {
        await using IAsyncEnumerator<TSource> left = Given(first).GetAsyncEnumerator(cancellationToken);
        await using IAsyncEnumerator<TSource> right = Given(second).GetAsyncEnumerator(cancellationToken);
        comparer ??= EqualityComparer<TSource>.Default;
        while (await left.MoveNextAsync())
            if (!await right.MoveNextAsync() || !comparer.Equals(left.Current, right.Current)) return false;
        return !await right.MoveNextAsync();
    }

    /// <summary>Collects the sequence, and leaves the rest to one of Enumerable's operators.</summary>
    static ValueTask<TResult> Collected<TSource, TResult>(this IAsyncEnumerable<TSource> source,
        Func<List<TSource>, TResult> reduce, CancellationToken token) =>
        source.AggregateAsync(new List<TSource>(), (all, item) => { all.Add(item); return all; }, reduce, token);

    /// <summary>The same, but keeps only the better of each two items.</summary>
    static ValueTask<TResult> Best<TSource, TResult>(IAsyncEnumerable<TSource> source,
        Func<List<TSource>, TSource> better, Func<List<TSource>, TResult> reduce, CancellationToken token) =>
        source.AggregateAsync(new List<TSource>(), (kept, item) =>
        {
            kept.Add(item);
            kept[0] = better(kept);
            kept.RemoveRange(1, kept.Count - 1);
            return kept;
        }, reduce, token);

    static InvalidOperationException NoElements() => new("Sequence contains no elements");
    static ArgumentOutOfRangeException NoIndex() => new("index");

    static List<TSource> OneMatch<TSource>(List<TSource> matches) =>
        matches.Count < 2 ? matches
            : throw new InvalidOperationException("Sequence contains more than one matching element");
}
