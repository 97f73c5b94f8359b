using System.Collections.Generic;
using System.Numerics;
using Whet.Threading;

namespace System.Threading.Tasks;

public static partial class Parallel
{
    public static void Invoke(params Action[] actions) => Invoke(new(), actions);

    /// <summary>Every action runs, whatever the others throw.</summary>
    public static void Invoke(ParallelOptions parallelOptions, params Action[] actions)
    {
        ArgumentNullException.ThrowIfNull(actions);
        Task[] tasks = Array.ConvertAll(
            actions, action => new Task(action ?? throw new ArgumentException("One of the actions was null.")));
        ForEach(tasks, parallelOptions, task => task.Execute());
        Task.WaitAll(tasks);
    }

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int> body) =>
        For(fromInclusive, toExclusive, new(), body);
    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int, ParallelLoopState> body) =>
        For(fromInclusive, toExclusive, new(), body);
    public static ParallelLoopResult For(
        int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Action<int> body) =>
        For(
            (long)fromInclusive, toExclusive, parallelOptions,
            Checked(body, (long i, ParallelLoopState _) => body((int)i)));
    public static ParallelLoopResult For(
        int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Action<int, ParallelLoopState> body) =>
        For(
            (long)fromInclusive, toExclusive, parallelOptions,
            Checked(body, (long i, ParallelLoopState state) => body((int)i, state)));
    public static ParallelLoopResult For<TLocal>(
        int fromInclusive, int toExclusive, Func<TLocal> localInit, Func<int, ParallelLoopState, TLocal, TLocal> body,
        Action<TLocal> localFinally) =>
        For(fromInclusive, toExclusive, new(), localInit, body, localFinally);
    public static ParallelLoopResult For<TLocal>(
        int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<int, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        For(
            (long)fromInclusive, toExclusive, parallelOptions, localInit,
            Checked(body, (long i, ParallelLoopState state, TLocal local) => body((int)i, state, local)), localFinally);

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, Action<long> body) =>
        For(fromInclusive, toExclusive, new(), body);
    public static ParallelLoopResult For(long fromInclusive, long toExclusive, Action<long, ParallelLoopState> body) =>
        For(fromInclusive, toExclusive, new(), body);
    public static ParallelLoopResult For(
        long fromInclusive, long toExclusive, ParallelOptions parallelOptions, Action<long> body) =>
        For(fromInclusive, toExclusive, parallelOptions, Checked(body, (long i, ParallelLoopState _) => body(i)));
    public static ParallelLoopResult For(
        long fromInclusive, long toExclusive, ParallelOptions parallelOptions, Action<long, ParallelLoopState> body)
    {
        ArgumentNullException.ThrowIfNull(body);
        var loop = new ParallelLoop(parallelOptions);
        return loop.Run(toExclusive - fromInclusive, state => loop.Count(fromInclusive, toExclusive, state, body));
    }

    public static ParallelLoopResult For<TLocal>(
        long fromInclusive, long toExclusive, Func<TLocal> localInit,
        Func<long, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        For(fromInclusive, toExclusive, new(), localInit, body, localFinally);

    public static ParallelLoopResult For<TLocal>(
        long fromInclusive, long toExclusive, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<long, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally)
    {
        ArgumentNullException.ThrowIfNull(body);
        var loop = new ParallelLoop(parallelOptions);
        return loop.Run(toExclusive - fromInclusive, state =>
        {
            TLocal local = localInit();
            try { loop.Count(fromInclusive, toExclusive, state, (i, _) => local = body(i, state, local)); }
            finally { localFinally(local); }
        });
    }

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource> body) =>
        ForEach(source, new(), body);
    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, Action<TSource, ParallelLoopState> body) =>
        ForEach(source, new(), body);
    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, Action<TSource, ParallelLoopState, long> body) =>
        ForEach(source, new(), body);
    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Action<TSource> body) =>
        ForEach(source, parallelOptions, Checked(body, (TSource item, ParallelLoopState _, long _) => body(item)));
    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Action<TSource, ParallelLoopState> body) =>
        ForEach(
            source, parallelOptions,
            Checked(body, (TSource item, ParallelLoopState state, long _) => body(item, state)));
    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Action<TSource, ParallelLoopState, long> body) =>
        ForEach(
            source, parallelOptions, () => 0,
            Checked(
                body, (TSource item, ParallelLoopState state, long i, int _) => { body(item, state, i); return 0; }),
            _ => { });
    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, Func<TLocal> localInit, Func<TSource, ParallelLoopState, TLocal, TLocal> body,
        Action<TLocal> localFinally) =>
        ForEach(source, new(), localInit, body, localFinally);
    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach(source, new(), localInit, body, localFinally);
    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach(
            source, parallelOptions, localInit,
            Checked(body, (TSource item, ParallelLoopState state, long _, TLocal local) => body(item, state, local)),
            localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally)
    {
        ArgumentNullException.ThrowIfNull(source);
        ArgumentNullException.ThrowIfNull(body);
        if (source is IList<TSource> list)
            return For(
                0, list.Count, parallelOptions, localInit, (i, state, local) => body(list[i], state, i, local),
                localFinally);
        var loop = new ParallelLoop(parallelOptions);
        using IEnumerator<TSource> items = source.GetEnumerator();
        return loop.Run(long.MaxValue, state =>
        {
            TLocal local = localInit();
            try
            {
                while (loop.Take(items, state, out TSource item)) local = body(item, state, state.Iteration, local);
            }
            finally { localFinally(local); }
        });
    }

    /// <summary>The adapter, once the body that it adapts is known not to be null.</summary>
    static TAdapter Checked<TAdapter>(Delegate body, TAdapter adapter) =>
        body is null ? throw new ArgumentNullException(nameof(body)) : adapter;

    public static Task ForAsync<T>(T fromInclusive, T toExclusive, Func<T, CancellationToken, ValueTask> body)
        where T : IBinaryInteger<T> =>
        ForAsync(fromInclusive, toExclusive, new ParallelOptions(), body);
    public static Task ForAsync<T>(T fromInclusive, T toExclusive, CancellationToken cancellationToken,
        Func<T, CancellationToken, ValueTask> body) where T : IBinaryInteger<T> =>
        ForAsync(fromInclusive, toExclusive, new ParallelOptions { CancellationToken = cancellationToken }, body);
    public static Task ForAsync<T>(T fromInclusive, T toExclusive, ParallelOptions parallelOptions,
        Func<T, CancellationToken, ValueTask> body) where T : IBinaryInteger<T> =>
        ForEachAsync(fromInclusive < toExclusive ? Linq.Enumerable.Sequence(fromInclusive, toExclusive - T.One, T.One)
            : [], parallelOptions, body);

    public static Task ForEachAsync<TSource>(
        IEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, new ParallelOptions(), body);
    public static Task ForEachAsync<TSource>(
        IEnumerable<TSource> source, CancellationToken cancellationToken,
        Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, new ParallelOptions { CancellationToken = cancellationToken }, body);
    public static Task ForEachAsync<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions,
        Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(Linq.AsyncEnumerable.ToAsyncEnumerable(source), parallelOptions, body);
    public static Task ForEachAsync<TSource>(
        IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, new ParallelOptions(), body);
    public static Task ForEachAsync<TSource>(
        IAsyncEnumerable<TSource> source, CancellationToken cancellationToken,
        Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, new ParallelOptions { CancellationToken = cancellationToken }, body);

    public static Task ForEachAsync<TSource>(
        IAsyncEnumerable<TSource> source, ParallelOptions parallelOptions,
        Func<TSource, CancellationToken, ValueTask> body)
    {
        ArgumentNullException.ThrowIfNull(source);
        ArgumentNullException.ThrowIfNull(parallelOptions);
        ArgumentNullException.ThrowIfNull(body);
        return RunWorkers().Unwrap();

        async Task<Task> RunWorkers()
        {
            CancellationToken outer = parallelOptions.CancellationToken;
            using var stop = CancellationTokenSource.CreateLinkedTokenSource(outer);
            await using IAsyncEnumerator<TSource> items = source.GetAsyncEnumerator(stop.Token);
            var turn = new SemaphoreSlim(1);
            var workers = new Task[parallelOptions.Workers];
            for (int i = 0; i < workers.Length; i++)
                workers[i] = Task.Started(new Task<Task>(Work), parallelOptions.Scheduler).Unwrap();
            Task all = Task.WhenAll(workers);
            await Task.WhenAny(all).ConfigureAwait(false);
            return outer.IsCancellationRequested ? Task.FromCanceled(outer) : all;

            async Task Work()
            {
                try
                {
                    while (await Next() is (true, var item)) await body(item, stop.Token);
                }
                catch
                {
                    stop.Cancel();
                    throw;
                }
            }

            async ValueTask<(bool, TSource)> Next()
            {
                await turn.WaitAsync();
                try
                {
                    return !stop.IsCancellationRequested && await items.MoveNextAsync()
                        ? (true, items.Current)
                        : default;
                }
                finally { turn.Release(); }
            }
        }
    }
}

public class ParallelOptions
{
    public CancellationToken CancellationToken { get; set; }
    public TaskScheduler TaskScheduler { get; set; } = TaskScheduler.Default;

    public int MaxDegreeOfParallelism
    {
        get;
        set =>
            field = value is 0 or < -1 ? throw new ArgumentOutOfRangeException(nameof(MaxDegreeOfParallelism)) : value;
    } = -1;

    /// <summary>More would only hold memory.</summary>
    const int MostWorkers = 1024;

    internal TaskScheduler Scheduler =>
        TaskScheduler is null ? Task.CurrentScheduler : TaskScheduler.Custom(TaskScheduler);

    internal int Workers => Math.Min(Scheduler?.MaximumConcurrencyLevel ?? int.MaxValue,
        MaxDegreeOfParallelism < 0 ? Environment.ProcessorCount : Math.Min(MaxDegreeOfParallelism, MostWorkers));
}

public struct ParallelLoopResult
{
    public bool IsCompleted { get; internal set; }
    public long? LowestBreakIteration { get; internal set; }
}

public class ParallelLoopState
{
    readonly ParallelLoop loop;
    internal long Iteration;

    internal ParallelLoopState(ParallelLoop loop) => this.loop = loop;

    public bool IsStopped => loop.IsStopped;
    public bool IsExceptional => loop.IsExceptional;
    public long? LowestBreakIteration => loop.LowestBreak;
    public bool ShouldExitCurrentIteration => !loop.Allows(Iteration);

    public void Stop() => loop.Stop();
    public void Break() => loop.Break(Iteration);
}
