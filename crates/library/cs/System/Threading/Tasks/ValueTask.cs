using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Threading.Tasks;

[AsyncMethodBuilder(typeof(AsyncValueTaskMethodBuilder))]
public readonly struct ValueTask : IEquatable<ValueTask>
{
    /// <summary>Null after a success that needed no task.</summary>
    readonly Task task;

    public ValueTask(Task task) => this.task = task ?? throw new ArgumentNullException(nameof(task));

    public static ValueTask CompletedTask => default;
    public static ValueTask<TResult> FromResult<TResult>(TResult result) => new(result);
    public static ValueTask FromException(Exception exception) => new(Task.FromException(exception));
    public static ValueTask<TResult> FromException<TResult>(Exception exception) => new(Task.FromException<TResult>(exception));
    public static ValueTask FromCanceled(CancellationToken cancellationToken) => new(Task.FromCanceled(cancellationToken));
    public static ValueTask<TResult> FromCanceled<TResult>(CancellationToken cancellationToken) => new(Task.FromCanceled<TResult>(cancellationToken));

    public bool IsCompleted => task is null || task.IsCompleted;
    public bool IsCompletedSuccessfully => task is null || task.IsCompletedSuccessfully;
    public bool IsFaulted => task is not null && task.IsFaulted;
    public bool IsCanceled => task is not null && task.IsCanceled;

    public Task AsTask() => task ?? Task.CompletedTask;
    public ValueTask Preserve() => this;
    public ValueTaskAwaiter GetAwaiter() => new(this, true);
    public ConfiguredValueTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) => new(this, continueOnCapturedContext);
    internal void Join() => task?.Join();

    public bool Equals(ValueTask other) => task == other.task;
    public override bool Equals(object obj) => obj is ValueTask other && Equals(other);
    public override int GetHashCode() => task?.GetHashCode() ?? 0;
    public static bool operator ==(ValueTask left, ValueTask right) => left.Equals(right);
    public static bool operator !=(ValueTask left, ValueTask right) => !left.Equals(right);
}

[AsyncMethodBuilder(typeof(AsyncValueTaskMethodBuilder<>))]
public readonly struct ValueTask<TResult> : IEquatable<ValueTask<TResult>>
{
    /// <summary>Null if the result is at hand.</summary>
    readonly Task<TResult> task;
    readonly TResult result;

    public ValueTask(TResult result) => this.result = result;
    public ValueTask(Task<TResult> task) => this.task = task ?? throw new ArgumentNullException(nameof(task));

    public bool IsCompleted => task is null || task.IsCompleted;
    public bool IsCompletedSuccessfully => task is null || task.IsCompletedSuccessfully;
    public bool IsFaulted => task is not null && task.IsFaulted;
    public bool IsCanceled => task is not null && task.IsCanceled;
    public TResult Result => Join();

    public Task<TResult> AsTask() => task ?? Task.FromResult(result);
    public ValueTask<TResult> Preserve() => this;
    public ValueTaskAwaiter<TResult> GetAwaiter() => new(this, true);
    public ConfiguredValueTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) => new(this, continueOnCapturedContext);
    internal TResult Join() => task is null ? result : task.Join();

    public bool Equals(ValueTask<TResult> other) => task == other.task && EqualityComparer<TResult>.Default.Equals(result, other.result);
    public override bool Equals(object obj) => obj is ValueTask<TResult> other && Equals(other);
    public override int GetHashCode() => task?.GetHashCode() ?? result?.GetHashCode() ?? 0;
    public override string ToString() => IsCompletedSuccessfully ? Result?.ToString() ?? "" : "";
    public static bool operator ==(ValueTask<TResult> left, ValueTask<TResult> right) => left.Equals(right);
    public static bool operator !=(ValueTask<TResult> left, ValueTask<TResult> right) => !left.Equals(right);
}
