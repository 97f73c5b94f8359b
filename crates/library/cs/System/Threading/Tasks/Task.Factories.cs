using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Whet;
using Whet.Threading;

namespace System.Threading.Tasks;

public partial class Task
{
    public static Task CompletedTask { get; } = BornComplete(new Task());
    public static TaskFactory Factory => field ??= new();

    public static YieldAwaitable Yield() => default;

    public static Task<TResult> FromResult<TResult>(TResult result) => Task<TResult>.Completed(result);

    public static Task FromException(Exception exception) => Faulted(new Task(), exception);
    public static Task<TResult> FromException<TResult>(Exception exception) => Faulted(new Task<TResult>(), exception);
    public static Task FromCanceled(CancellationToken cancellationToken) => Canceled(new Task(), cancellationToken);
    public static Task<TResult> FromCanceled<TResult>(CancellationToken cancellationToken) =>
        Canceled(new Task<TResult>(), cancellationToken);

    /// <summary>Completes a task that no other thread has seen.</summary>
    private protected static TTask BornComplete<TTask>(TTask task) where TTask : Task
    {
        (task.status, task.claimed) = (TaskStatus.RanToCompletion, 1);
        return task;
    }

    static TTask Faulted<TTask>(TTask task, Exception exception) where TTask : Task
    {
        task.TrySetFaulted([exception ?? throw new ArgumentNullException(nameof(exception))]);
        return task;
    }

    static TTask Canceled<TTask>(TTask task, CancellationToken cancellationToken) where TTask : Task
    {
        if (!cancellationToken.IsCancellationRequested)
            throw new ArgumentOutOfRangeException(nameof(cancellationToken));
        task.TrySetCanceled(cancellationToken);
        return task;
    }

    public static Task Run(Action action) => Run(action, default);
    public static Task Run(Action action, CancellationToken cancellationToken) =>
        Started(new Task(action, nameof(action), null, cancellationToken, TaskCreationOptions.DenyChildAttach), null);
    public static Task<TResult> Run<TResult>(Func<TResult> function) => Run(function, default);
    public static Task<TResult> Run<TResult>(Func<TResult> function, CancellationToken cancellationToken) =>
        Started(new Task<TResult>(function, nameof(function), null, cancellationToken,
            TaskCreationOptions.DenyChildAttach), null);
    public static Task Run(Func<Task> function) => Run(function, default);
    public static Task Run(Func<Task> function, CancellationToken cancellationToken) =>
        Run<Task>(function, cancellationToken).Unwrap();
    public static Task<TResult> Run<TResult>(Func<Task<TResult>> function) => Run(function, default);
    public static Task<TResult> Run<TResult>(Func<Task<TResult>> function, CancellationToken cancellationToken) =>
        Run<Task<TResult>>(function, cancellationToken).Unwrap();

    public static Task Delay(int millisecondsDelay) => Delay(millisecondsDelay, default);
    public static Task Delay(TimeSpan delay) => Delay(delay, CancellationToken.None);
    public static Task Delay(TimeSpan delay, CancellationToken cancellationToken) =>
        After(Deadline.After(delay, nameof(delay)), cancellationToken);
    public static Task Delay(int millisecondsDelay, CancellationToken cancellationToken) =>
        After(Deadline.After(millisecondsDelay, nameof(millisecondsDelay)), cancellationToken);

    public static Task Delay(TimeSpan delay, TimeProvider timeProvider) => Delay(delay, timeProvider, default);

    public static Task Delay(TimeSpan delay, TimeProvider timeProvider, CancellationToken cancellationToken)
    {
        Deadline.After(delay, nameof(delay));
        var task = new Task();
        task.CancelWith(cancellationToken);
        task.TimeOut(timeProvider, delay, () => task.TrySetDone());
        return task;
    }

    static Task After(Deadline deadline, CancellationToken token)
    {
        if (deadline.Remaining == 0 && !token.IsCancellationRequested) return CompletedTask;
        // What waits for a canceled delay does not run inside Cancel.
        var task = new Task { CreationOptions = token.CanBeCanceled
            ? TaskCreationOptions.RunContinuationsAsynchronously : default };
        task.CancelWith(token);
        task.TimeOut(deadline, () => task.TrySetDone());
        return task;
    }

    public static Task WhenAll(params Task[] tasks) => WhenAll((IEnumerable<Task>)tasks);
    public static Task WhenAll(params ReadOnlySpan<Task> tasks) => WhenAll(tasks.ToArray());

    public static Task WhenAll(IEnumerable<Task> tasks)
    {
        var all = new Task();
        all.Gather(Listed(tasks), () => all.TrySetDone());
        return all;
    }

    public static Task<TResult[]> WhenAll<TResult>(params Task<TResult>[] tasks) =>
        WhenAll((IEnumerable<Task<TResult>>)tasks);
    public static Task<TResult[]> WhenAll<TResult>(params ReadOnlySpan<Task<TResult>> tasks) =>
        WhenAll(tasks.ToArray());

    public static Task<TResult[]> WhenAll<TResult>(IEnumerable<Task<TResult>> tasks)
    {
        Task<TResult>[] parts = Listed(tasks);
        var all = new Task<TResult[]>();
        all.Gather(parts, () => all.TrySetResult(Array.ConvertAll(parts, part => part.Result)));
        return all;
    }

    /// <summary>Once all the parts have completed, fails as they did, or else calls succeed.</summary>
    void Gather(Task[] parts, Action succeed) => WhenAllDone(parts, () =>
    {
        List<Exception> faults = [];
        foreach (Task part in parts)
            if (part.IsFaulted) faults.AddRange(part.Observe());
        if (faults.Count > 0) TrySetFaulted(faults.ToArray());
        else if (Array.Find(parts, part => part.IsCanceled) is { } canceled) TrySetFrom(canceled);
        else succeed();
    });

    internal static void WhenAllDone(Task[] parts, Action next)
    {
        int pending = parts.Length + 1;
        Action arrive = () =>
        {
            if (Interlocked.Decrement(ref pending) == 0) next();
        };
        foreach (Task part in parts) part.WhenDone(arrive);
        arrive();
    }

    public static Task<Task> WhenAny(Task task1, Task task2) => First(Pair(task1, task2));
    public static Task<Task<TResult>> WhenAny<TResult>(Task<TResult> task1, Task<TResult> task2) =>
        First(Pair(task1, task2));
    public static Task<Task> WhenAny(params Task[] tasks) => First(Listed(tasks));
    public static Task<Task> WhenAny(params ReadOnlySpan<Task> tasks) => WhenAny(tasks.ToArray());
    public static Task<Task> WhenAny(IEnumerable<Task> tasks) => First(Listed(tasks));
    public static Task<Task<TResult>> WhenAny<TResult>(params Task<TResult>[] tasks) => First(Listed(tasks));
    public static Task<Task<TResult>> WhenAny<TResult>(params ReadOnlySpan<Task<TResult>> tasks) =>
        WhenAny(tasks.ToArray());
    public static Task<Task<TResult>> WhenAny<TResult>(IEnumerable<Task<TResult>> tasks) => First(Listed(tasks));

    static TTask[] Pair<TTask>(TTask task1, TTask task2) where TTask : Task =>
        [task1 ?? throw new ArgumentNullException(nameof(task1)), task2
            ?? throw new ArgumentNullException(nameof(task2))];

    internal static Task<TTask> First<TTask>(TTask[] tasks) where TTask : Task
    {
        if (tasks.Length == 0) Throw.Argument("The tasks argument contains no tasks.", nameof(tasks));
        var first = new Task<TTask>();
        foreach (TTask task in tasks)
            if (!first.IsCompleted) task.WhenDone(new Relay(first, () => first.TrySetResult(task)).Run);
        return first;
    }

    public static IAsyncEnumerable<Task> WhenEach(params Task[] tasks) => InCompletionOrder(Listed(tasks));
    public static IAsyncEnumerable<Task> WhenEach(params ReadOnlySpan<Task> tasks) => WhenEach(tasks.ToArray());
    public static IAsyncEnumerable<Task> WhenEach(IEnumerable<Task> tasks) => InCompletionOrder(Listed(tasks));
    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(params Task<TResult>[] tasks) =>
        InCompletionOrder(Listed(tasks));
    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(params ReadOnlySpan<Task<TResult>> tasks) =>
        WhenEach(tasks.ToArray());
    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(IEnumerable<Task<TResult>> tasks) =>
        InCompletionOrder(Listed(tasks));

    static IAsyncEnumerable<TTask> InCompletionOrder<TTask>(TTask[] tasks) where TTask : Task
    {
        Task<TTask>[] places = Array.ConvertAll(tasks, _ => new Task<TTask>());
        int taken = 0;
        foreach (TTask task in tasks)
            task.WhenDone(() => places[Interlocked.Increment(ref taken) - 1].TrySetResult(task));
        return Results();

        async IAsyncEnumerable<TTask> Results()
        {
            foreach (Task<TTask> place in places) yield return await place;
        }
    }

    public static void WaitAll(params Task[] tasks) => WaitAll(tasks, Timeout.Infinite);
    public static void WaitAll(params ReadOnlySpan<Task> tasks) => WaitAll(tasks.ToArray());
    public static void WaitAll(IEnumerable<Task> tasks, CancellationToken cancellationToken = default) =>
        WaitAll(Listed(tasks), Timeout.Infinite, cancellationToken);
    public static bool WaitAll(Task[] tasks, TimeSpan timeout) => WaitAll(tasks, (int)timeout.TotalMilliseconds);
    public static bool WaitAll(Task[] tasks, int millisecondsTimeout) => WaitAll(tasks, millisecondsTimeout, default);
    public static void WaitAll(Task[] tasks, CancellationToken cancellationToken) =>
        WaitAll(tasks, Timeout.Infinite, cancellationToken);

    public static bool WaitAll(Task[] tasks, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Deadline deadline = Deadline.After(millisecondsTimeout);
        foreach (Task task in Listed(tasks))
            if (!task.Block(deadline, cancellationToken)) return false;
        List<Exception> failures = [];
        foreach (Task task in tasks) failures.AddRange(task.Failures());
        return failures.Count == 0 ? true : throw new AggregateException(failures);
    }

    public static int WaitAny(params Task[] tasks) => WaitAny(tasks, Timeout.Infinite);
    public static int WaitAny(Task[] tasks, TimeSpan timeout) => WaitAny(tasks, (int)timeout.TotalMilliseconds);
    public static int WaitAny(Task[] tasks, int millisecondsTimeout) => WaitAny(tasks, millisecondsTimeout, default);
    public static int WaitAny(Task[] tasks, CancellationToken cancellationToken) =>
        WaitAny(tasks, Timeout.Infinite, cancellationToken);

    public static int WaitAny(Task[] tasks, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        cancellationToken.ThrowIfCancellationRequested();
        if (tasks is []) return -1;
        Task<Task> first = WhenAny(tasks);
        return first.Wait(millisecondsTimeout, cancellationToken) ? Array.IndexOf(tasks, first.Result) : -1;
    }

    internal static TTask[] Listed<TTask>(IEnumerable<TTask> tasks) where TTask : Task
    {
        ArgumentNullException.ThrowIfNull(tasks);
        TTask[] listed = new List<TTask>(tasks).ToArray();
        foreach (TTask task in listed)
            if (task is null) Throw.Argument("The tasks argument included a null value.", nameof(tasks));
        return listed;
    }
}

public static class TaskExtensions
{
    public static Task Unwrap(this Task<Task> task) => Follow(task, new Task());
    public static Task<TResult> Unwrap<TResult>(this Task<Task<TResult>> task) => Follow(task, new Task<TResult>());

    static TTask Follow<TTask>(Task<TTask> task, TTask proxy) where TTask : Task
    {
        ArgumentNullException.ThrowIfNull(task);
        task.WhenDone(() =>
        {
            if (!task.IsCompletedSuccessfully) proxy.TrySetFrom(task);
            else if (task.Result is { } inner) inner.WhenDone(() => proxy.TrySetFrom(inner));
            else proxy.TrySetCanceled(default);
        });
        return proxy;
    }
}
