using System.Collections;
using System.Collections.Generic;
using System.Threading.Tasks;

namespace System.Linq;

public enum ParallelExecutionMode { Default, ForceParallelism }

public enum ParallelMergeOptions { Default, NotBuffered, AutoBuffered, FullyBuffered }

public abstract class ParallelQuery : IEnumerable
{
    private protected ParallelQuery() { }

    internal abstract ParallelQuery<object> Boxed { get; }

    IEnumerator IEnumerable.GetEnumerator() => Boxed.GetEnumerator();

    /// <summary>Tells what a wave of work threw from an AggregateException of the program's own.</summary>
    private protected sealed class Failure(AggregateException thrown) : Exception(null, thrown);
}

/// <summary>
/// The source is cut into chunks. Projections and filters pile up on each chunk as an ordinary query, which one core
/// then runs. Results always keep the order of the source.
/// </summary>
public class ParallelQuery<TSource> : ParallelQuery, IEnumerable<TSource>
{
    /// <summary>Chunks are run a wave at a time, so that a query which stops early does little needless work.</summary>
    const int ChunksPerWorker = 8, LargestChunk = 1 << 14;

    /// <summary>One of these is null.</summary>
    private protected readonly IEnumerable<TSource> source;
    readonly IEnumerable<IEnumerable<TSource>> chunks;

    internal readonly ParallelOptions Options;

    internal ParallelQuery(IEnumerable<TSource> source, ParallelOptions options) =>
        (this.source, Options) = (source, options);

    ParallelQuery(IEnumerable<IEnumerable<TSource>> chunks, ParallelOptions options) =>
        (this.chunks, Options) = (chunks, options);

    internal override ParallelQuery<object> Boxed => Each(chunk => chunk.Select(item => (object)item));

    /// <summary>The results, for another operator: a failure is not yet an AggregateException.</summary>
    internal IEnumerable<TSource> Items => source ?? Reduced(Enumerable.ToArray).SelectMany(results => results);

    int WaveSize => Options.Workers * ChunksPerWorker;

    public virtual IEnumerator<TSource> GetEnumerator()
    {
        using IEnumerator<TSource> items = Guarded(Items.GetEnumerator);
        for (Func<bool> next = items.MoveNext; Guarded(next);) yield return items.Current;
    }

    /// <summary>A query that goes on from the results of a sequential operator.</summary>
    internal ParallelQuery<TResult> Then<TResult>(IEnumerable<TResult> items) => new(items, Options);

    internal ParallelQuery<TResult> Each<TResult>(Func<IEnumerable<TSource>, IEnumerable<TResult>> apply) =>
        new((chunks ?? Cut()).Select(apply), Options);

    internal ParallelQuery<TSource> With(ParallelOptions options) =>
        source is null ? new(chunks, options) : new(source, options);

    /// <summary>One result for each chunk.</summary>
    internal IEnumerable<TResult> Reduced<TResult>(Func<IEnumerable<TSource>, TResult> reduce)
    {
        foreach (IEnumerable<TSource>[] wave in (chunks ?? Cut()).Chunk(WaveSize))
        {
            var results = new TResult[wave.Length];
            try { Parallel.For(0, wave.Length, Options, i => results[i] = reduce(wave[i])); }
            catch (AggregateException failure) { throw new Failure(failure); }
            foreach (TResult result in results) yield return result;
        }
    }

    /// <summary>Runs part of the query, and throws what the query as a whole should.</summary>
    internal TResult Guarded<TResult>(Func<TResult> compute)
    {
        Options.CancellationToken.ThrowIfCancellationRequested();
        try { return compute(); }
        catch (Exception exception) when (exception is not OperationCanceledException
            || !Options.CancellationToken.IsCancellationRequested)
        {
            throw (exception as Failure)?.InnerException ?? new AggregateException(exception);
        }
    }

    /// <summary>Where the count is unknown, the chunks start small, and grow with each wave.</summary>
    IEnumerable<IEnumerable<TSource>> Cut()
    {
        if (source.TryGetNonEnumeratedCount(out int count))
        {
            int size = Math.Clamp((count - 1) / WaveSize + 1, 1, LargestChunk);
            bool isIndexed = source is IList<TSource>;
            var pieces = isIndexed ? Enumerable.Range(0, (count - 1) / size + 1)
                .Select(i => source.Skip(i * size).Take(size).ToArray()) : source.Chunk(size);
            foreach (TSource[] piece in pieces) yield return piece;
            yield break;
        }
        using IEnumerator<TSource> items = source.GetEnumerator();
        for (int made = 0, size = 1; ; size = ++made % WaveSize == 0 ? Math.Min(2 * size, LargestChunk) : size)
        {
            List<TSource> piece = new(size);
            while (piece.Count < size && items.MoveNext()) piece.Add(items.Current);
            yield return piece;
            if (piece.Count < size) yield break;
        }
    }
}

public class OrderedParallelQuery<TSource> : ParallelQuery<TSource>
{
    internal OrderedParallelQuery(IOrderedEnumerable<TSource> items, ParallelOptions options) : base(items, options) { }

    internal IOrderedEnumerable<TSource> Sorted => (IOrderedEnumerable<TSource>)source;
}
