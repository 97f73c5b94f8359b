using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace Whet.Threading;

/// <summary>What the workers of one parallel loop share.</summary>
internal sealed class ParallelLoop(ParallelOptions parallelOptions)
{
    /// <summary>Each worker takes this small a share of what remains, so that they finish together.</summary>
    const int SharesPerWorker = 8;
    const long NoBreak = long.MaxValue;

    readonly int workers = (parallelOptions ?? throw new ArgumentNullException(nameof(parallelOptions))).Workers;
    readonly CancellationToken token = parallelOptions.CancellationToken;
    readonly TaskScheduler scheduler = parallelOptions.Scheduler;
    readonly List<Exception> thrown = [];
    readonly Lock gate = new();
    long taken;

    /// <summary>No iteration above this may start.</summary>
    long last = long.MaxValue;
    long lowestBreak = NoBreak;

    public volatile bool IsStopped, IsExceptional;

    public long? LowestBreak => Volatile.Read(in lowestBreak) is not NoBreak and var lowest ? lowest : null;

    public bool Allows(long iteration) => iteration <= Volatile.Read(in last);

    /// <summary>
    /// Runs the worker on this thread and on the pool, but on no more threads than there are iterations.
    /// </summary>
    public ParallelLoopResult Run(long iterations, Action<ParallelLoopState> worker)
    {
        token.ThrowIfCancellationRequested();
        var tasks = new Task[Math.Clamp(iterations, 0, workers)];
        using (token.Watch(Halt))
        {
            for (int i = 0; i < tasks.Length; i++) tasks[i] = new(() => Work(worker));
            for (int i = 1; i < tasks.Length; i++) Task.Started(tasks[i], scheduler);
            if (scheduler is null) foreach (Task task in tasks) task.Execute();
            else if (tasks is [var first, ..]) first.RunSynchronously(scheduler);
            Task.WaitAll(tasks);
        }
        if (thrown.TrueForAll(exception => exception is OperationCanceledException canceled
            && canceled.CancellationToken == token))
            token.ThrowIfCancellationRequested();
        if (thrown.Count > 0) throw new AggregateException(thrown);
        return new() { IsCompleted = !IsStopped && LowestBreak is null, LowestBreakIteration = LowestBreak };
    }

    void Work(Action<ParallelLoopState> worker)
    {
        try { worker(new(this)); }
        catch (Exception exception)
        {
            lock (gate) thrown.Add(exception);
            IsExceptional = true;
            Halt();
        }
    }

    /// <summary>Runs this worker's shares of a range.</summary>
    public void Count(long from, long to, ParallelLoopState state, Action<long, ParallelLoopState> body)
    {
        while (true)
        {
            long share = Math.Max((to - from - Volatile.Read(in taken)) / (workers * SharesPerWorker), 1);
            long end = from + Interlocked.Add(ref taken, share);
            for (long i = end - share; i < end; i++)
            {
                if (i >= to || !Allows(i)) return;
                body(state.Iteration = i, state);
            }
        }
    }

    public bool Take<T>(IEnumerator<T> items, ParallelLoopState state, out T item)
    {
        lock (items)
        {
            bool found = Allows(state.Iteration = taken++) && items.MoveNext();
            item = found ? items.Current : default;
            return found;
        }
    }

    public void Stop()
    {
        if (LowestBreak is not null) Throw.InvalidOperation("Stop was called after Break was called.");
        IsStopped = true;
        Halt();
    }

    public void Break(long iteration)
    {
        if (IsStopped) Throw.InvalidOperation("Break was called after Stop was called.");
        lock (gate) (lowestBreak, last) = (Math.Min(lowestBreak, iteration), Math.Min(last, iteration));
    }

    void Halt()
    {
        lock (gate) last = long.MinValue;
    }
}
