using System.Collections.Generic;
using Whet;

namespace System.Threading.Tasks;

public class TaskCompletionSource
{
    public TaskCompletionSource() { }
    public TaskCompletionSource(TaskCreationOptions creationOptions) => Task.CreationOptions = creationOptions;
    public TaskCompletionSource(object state) => Task.AsyncState = state;
    public TaskCompletionSource(object state, TaskCreationOptions creationOptions) : this(creationOptions) =>
        Task.AsyncState = state;

    public Task Task { get; } = new();

    public bool TrySetResult() => Task.TrySetDone();
    public void SetResult() => Completions.Require(TrySetResult());
    public bool TrySetException(Exception exception) =>
        Task.TrySetFaulted([exception ?? throw new ArgumentNullException(nameof(exception))]);
    public void SetException(Exception exception) => Completions.Require(TrySetException(exception));
    public bool TrySetException(IEnumerable<Exception> exceptions) =>
        Task.TrySetFaulted(Completions.Listed(exceptions));
    public void SetException(IEnumerable<Exception> exceptions) => Completions.Require(TrySetException(exceptions));
    public bool TrySetCanceled() => TrySetCanceled(default);
    public void SetCanceled() => SetCanceled(default);
    public bool TrySetCanceled(CancellationToken cancellationToken) => Task.TrySetCanceled(cancellationToken);
    public void SetCanceled(CancellationToken cancellationToken) =>
        Completions.Require(TrySetCanceled(cancellationToken));
    public bool TrySetFromTask(Task completedTask) => Task.TrySetFrom(Completions.Ended(completedTask));
    public void SetFromTask(Task completedTask) => Completions.Require(TrySetFromTask(completedTask));
}

public class TaskCompletionSource<TResult>
{
    public TaskCompletionSource() { }
    public TaskCompletionSource(TaskCreationOptions creationOptions) => Task.CreationOptions = creationOptions;
    public TaskCompletionSource(object state) => Task.AsyncState = state;
    public TaskCompletionSource(object state, TaskCreationOptions creationOptions) : this(creationOptions) =>
        Task.AsyncState = state;

    public Task<TResult> Task { get; } = new();

    public bool TrySetResult(TResult result) => Task.TrySetResult(result);
    public void SetResult(TResult result) => Completions.Require(TrySetResult(result));
    public bool TrySetException(Exception exception) =>
        Task.TrySetFaulted([exception ?? throw new ArgumentNullException(nameof(exception))]);
    public void SetException(Exception exception) => Completions.Require(TrySetException(exception));
    public bool TrySetException(IEnumerable<Exception> exceptions) =>
        Task.TrySetFaulted(Completions.Listed(exceptions));
    public void SetException(IEnumerable<Exception> exceptions) => Completions.Require(TrySetException(exceptions));
    public bool TrySetCanceled() => TrySetCanceled(default);
    public void SetCanceled() => SetCanceled(default);
    public bool TrySetCanceled(CancellationToken cancellationToken) => Task.TrySetCanceled(cancellationToken);
    public void SetCanceled(CancellationToken cancellationToken) =>
        Completions.Require(TrySetCanceled(cancellationToken));
    public bool TrySetFromTask(Task<TResult> completedTask) => Task.TrySetFrom(Completions.Ended(completedTask));
    public void SetFromTask(Task<TResult> completedTask) => Completions.Require(TrySetFromTask(completedTask));
}

internal static class Completions
{
    public static void Require(bool completed)
    {
        if (!completed)
            Throw.InvalidOperation(
                "An attempt was made to transition a task to a final state when it had already completed.");
    }

    public static Exception[] Listed(IEnumerable<Exception> exceptions)
    {
        ArgumentNullException.ThrowIfNull(exceptions);
        List<Exception> listed = new(exceptions);
        if (listed.Count == 0) Throw.Argument("The exceptions collection was empty.", nameof(exceptions));
        if (listed.Contains(null))
            Throw.Argument("The exceptions collection included at least one null element.", nameof(exceptions));
        return listed.ToArray();
    }

    public static Task Ended(Task completedTask)
    {
        ArgumentNullException.ThrowIfNull(completedTask);
        return completedTask.IsCompleted ? completedTask
            : throw new ArgumentException("The provided task must have already completed.", nameof(completedTask));
    }
}
