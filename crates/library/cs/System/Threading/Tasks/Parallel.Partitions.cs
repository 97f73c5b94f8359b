using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using Whet.Threading;

namespace System.Threading.Tasks;

/// <summary>The loops over a Partitioner, in which each worker enumerates a partition of its own.</summary>
public static partial class Parallel
{
    public static ParallelLoopResult ForEach<TSource>(Partitioner<TSource> source, Action<TSource> body) =>
        ForEach(source, new(), body);
    public static ParallelLoopResult ForEach<TSource>(Partitioner<TSource> source,
        Action<TSource, ParallelLoopState> body) => ForEach(source, new(), body);
    public static ParallelLoopResult ForEach<TSource>(OrderablePartitioner<TSource> source,
        Action<TSource, ParallelLoopState, long> body) => ForEach(source, new(), body);

    public static ParallelLoopResult ForEach<TSource>(Partitioner<TSource> source, ParallelOptions parallelOptions,
        Action<TSource> body) =>
        ForEach(source, parallelOptions, Checked(body, (TSource item, ParallelLoopState _) => body(item)));

    public static ParallelLoopResult ForEach<TSource>(Partitioner<TSource> source, ParallelOptions parallelOptions,
        Action<TSource, ParallelLoopState> body) =>
        ForEach(source, parallelOptions, () => 0, Checked(body, (TSource item, ParallelLoopState state, int _) =>
            { body(item, state); return 0; }), _ => { });

    public static ParallelLoopResult ForEach<TSource>(OrderablePartitioner<TSource> source,
        ParallelOptions parallelOptions, Action<TSource, ParallelLoopState, long> body) =>
        ForEach(source, parallelOptions,
            Checked(body, (TSource item, ParallelLoopState state) => body(item, state, state.Iteration)));

    public static ParallelLoopResult ForEach<TSource, TLocal>(Partitioner<TSource> source, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach(source, new(), localInit, body, localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(OrderablePartitioner<TSource> source,
        Func<TLocal> localInit, Func<TSource, ParallelLoopState, long, TLocal, TLocal> body,
        Action<TLocal> localFinally) =>
        ForEach(source, new(), localInit, body, localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(OrderablePartitioner<TSource> source,
        ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach(source, parallelOptions, localInit, Checked(body, (TSource item, ParallelLoopState state,
            TLocal local) => body(item, state, state.Iteration, local)), localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(Partitioner<TSource> source,
        ParallelOptions parallelOptions, Func<TLocal> localInit, Func<TSource, ParallelLoopState, TLocal, TLocal> body,
        Action<TLocal> localFinally)
    {
        ArgumentNullException.ThrowIfNull(source);
        ArgumentNullException.ThrowIfNull(body);
        if (!source.SupportsDynamicPartitions)
            throw new InvalidOperationException("The Partitioner must support dynamic partitioning.");
        var loop = new ParallelLoop(parallelOptions);
        IEnumerable<KeyValuePair<long, TSource>> partitions = source is OrderablePartitioner<TSource> orderable
            ? orderable.GetOrderableDynamicPartitions()
            : source.GetDynamicPartitions().Select(item => KeyValuePair.Create(0L, item));
        return loop.Run(long.MaxValue, state =>
        {
            TLocal local = localInit();
            try
            {
                foreach (var (key, item) in partitions)
                {
                    if (!loop.Allows(state.Iteration = key)) break;
                    local = body(item, state, local);
                }
            }
            finally { localFinally(local); }
        });
    }
}
