using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading.Tasks.Sources;
using Whet;

namespace System.Threading.Tasks;

[AsyncMethodBuilder(typeof(AsyncValueTaskMethodBuilder))]
public readonly struct ValueTask : IEquatable<ValueTask>
{
    /// <summary>A task or a source. Null after a success that needed neither.</summary>
    readonly object pending;
    readonly SourceToken token;

    public ValueTask(Task task) => pending = task ?? throw new ArgumentNullException(nameof(task));

    public ValueTask(IValueTaskSource source, short token) =>
        (pending, this.token) = (source ?? throw new ArgumentNullException(nameof(source)), new(token));

    Task Backing => Intrinsics.Reinterpret<object, Task>(pending);
    IValueTaskSource Source => Intrinsics.Reinterpret<object, IValueTaskSource>(pending);

    public static ValueTask CompletedTask => default;
    public static ValueTask<TResult> FromResult<TResult>(TResult result) => new(result);
    public static ValueTask FromException(Exception exception) => new(Task.FromException(exception));
    public static ValueTask<TResult> FromException<TResult>(Exception exception) =>
        new(Task.FromException<TResult>(exception));
    public static ValueTask FromCanceled(CancellationToken cancellationToken) =>
        new(Task.FromCanceled(cancellationToken));
    public static ValueTask<TResult> FromCanceled<TResult>(CancellationToken cancellationToken) =>
        new(Task.FromCanceled<TResult>(cancellationToken));

    ValueTaskSourceStatus Status => pending is null ? ValueTaskSourceStatus.Succeeded
        : token.IsPresent ? Source.GetStatus(token.Value) : SourceToken.StatusOf(Backing);

    public bool IsCompleted =>
        pending is null || (token.IsPresent ? Status != ValueTaskSourceStatus.Pending : Backing.IsCompleted);
    public bool IsCompletedSuccessfully => Status == ValueTaskSourceStatus.Succeeded;
    public bool IsFaulted => Status == ValueTaskSourceStatus.Faulted;
    public bool IsCanceled => Status == ValueTaskSourceStatus.Canceled;

    public Task AsTask() => token.IsPresent ? Awaited(this) : Backing ?? Task.CompletedTask;
    public ValueTask Preserve() => token.IsPresent ? new(AsTask()) : this;
    public ValueTaskAwaiter GetAwaiter() => new(this, true);
    public ConfiguredValueTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) =>
        new(this, continueOnCapturedContext);

    static async Task Awaited(ValueTask task) => await task.ConfigureAwait(false);

    internal void Join()
    {
        if (token.IsPresent) Source.GetResult(token.Value);
        else Backing?.Join();
    }

    internal void Await(Action continuation, bool returnToContext)
    {
        if (token.IsPresent)
            Source.OnCompleted(SourceToken.Invoke, continuation, token.Value, SourceToken.Flags(returnToContext));
        else (Backing ?? Task.CompletedTask).Await(continuation, returnToContext);
    }

    public bool Equals(ValueTask other) => pending == other.pending && token.Value == other.token.Value;
    public override bool Equals(object obj) => obj is ValueTask other && Equals(other);
    public override int GetHashCode() => pending?.GetHashCode() ?? 0;
    public static bool operator ==(ValueTask left, ValueTask right) => left.Equals(right);
    public static bool operator !=(ValueTask left, ValueTask right) => !left.Equals(right);
}

[AsyncMethodBuilder(typeof(AsyncValueTaskMethodBuilder<>))]
public readonly struct ValueTask<TResult> : IEquatable<ValueTask<TResult>>
{
    /// <summary>A task or a source. Null if the result is at hand.</summary>
    readonly object pending;
    readonly TResult result;
    readonly SourceToken token;

    public ValueTask(TResult result) => this.result = result;
    public ValueTask(Task<TResult> task) => pending = task ?? throw new ArgumentNullException(nameof(task));

    public ValueTask(IValueTaskSource<TResult> source, short token) =>
        (pending, this.token) = (source ?? throw new ArgumentNullException(nameof(source)), new(token));

    Task<TResult> Backing => Intrinsics.Reinterpret<object, Task<TResult>>(pending);
    IValueTaskSource<TResult> Source => Intrinsics.Reinterpret<object, IValueTaskSource<TResult>>(pending);

    ValueTaskSourceStatus Status => pending is null ? ValueTaskSourceStatus.Succeeded
        : token.IsPresent ? Source.GetStatus(token.Value) : SourceToken.StatusOf(Backing);

    public bool IsCompleted =>
        pending is null || (token.IsPresent ? Status != ValueTaskSourceStatus.Pending : Backing.IsCompleted);
    public bool IsCompletedSuccessfully => Status == ValueTaskSourceStatus.Succeeded;
    public bool IsFaulted => Status == ValueTaskSourceStatus.Faulted;
    public bool IsCanceled => Status == ValueTaskSourceStatus.Canceled;
    public TResult Result => Join();

    public Task<TResult> AsTask() => token.IsPresent ? Awaited(this) : Backing ?? Task.FromResult(result);
    public ValueTask<TResult> Preserve() => token.IsPresent ? new(AsTask()) : this;
    public ValueTaskAwaiter<TResult> GetAwaiter() => new(this, true);
    public ConfiguredValueTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) =>
        new(this, continueOnCapturedContext);

    static async Task<TResult> Awaited(ValueTask<TResult> task) => await task.ConfigureAwait(false);

    internal TResult Join() =>
        pending is null ? result : token.IsPresent ? Source.GetResult(token.Value) : Backing.Join();

    internal void Await(Action continuation, bool returnToContext)
    {
        if (token.IsPresent)
            Source.OnCompleted(SourceToken.Invoke, continuation, token.Value, SourceToken.Flags(returnToContext));
        else (Backing ?? Task.CompletedTask).Await(continuation, returnToContext);
    }

    public bool Equals(ValueTask<TResult> other) =>
        pending == other.pending && token.Value == other.token.Value
            && EqualityComparer<TResult>.Default.Equals(result, other.result);
    public override bool Equals(object obj) => obj is ValueTask<TResult> other && Equals(other);
    public override int GetHashCode() => pending?.GetHashCode() ?? result?.GetHashCode() ?? 0;
    public override string ToString() => IsCompletedSuccessfully ? Result?.ToString() ?? "" : "";
    public static bool operator ==(ValueTask<TResult> left, ValueTask<TResult> right) => left.Equals(right);
    public static bool operator !=(ValueTask<TResult> left, ValueTask<TResult> right) => !left.Equals(right);
}
