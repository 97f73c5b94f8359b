using System.Runtime.ExceptionServices;
using Whet.Threading;

namespace System.Threading.Tasks.Sources;

public struct ManualResetValueTaskSourceCore<TResult>
{
    /// <summary>Takes the place of the continuation when completion comes first.</summary>
    static readonly Action<object> TooLate = _ => { };

    Action<object> continuation;
    object state;

    /// <summary>The SynchronizationContext or TaskScheduler to return to, if any.</summary>
    object place;
    TResult result;
    ExceptionDispatchInfo error;
    bool isCompleted;

    public bool RunContinuationsAsynchronously { get; set; }
    public short Version { get; private set; }

    public void Reset() =>
        this = new() { RunContinuationsAsynchronously = RunContinuationsAsynchronously,
            Version = (short)(Version + 1) };

    public void SetResult(TResult result)
    {
        this.result = result;
        Complete();
    }

    public void SetException(Exception error)
    {
        this.error = ExceptionDispatchInfo.Capture(error);
        Complete();
    }

    public ValueTaskSourceStatus GetStatus(short token)
    {
        Require(token == Version);
        return Volatile.Read(in continuation) is null || !isCompleted ? ValueTaskSourceStatus.Pending
            : error is null ? ValueTaskSourceStatus.Succeeded
            : error.SourceException is OperationCanceledException ? ValueTaskSourceStatus.Canceled
            : ValueTaskSourceStatus.Faulted;
    }

    public TResult GetResult(short token)
    {
        Require(token == Version && isCompleted);
        error?.Throw();
        return result;
    }

    public void OnCompleted(Action<object> continuation, object state, short token,
        ValueTaskSourceOnCompletedFlags flags)
    {
        ArgumentNullException.ThrowIfNull(continuation);
        Require(token == Version);
        if (flags.HasFlag(ValueTaskSourceOnCompletedFlags.FlowExecutionContext))
            (continuation, state) = (SourceToken.Invoke, ExecutionContext.Flow(Bound(continuation, state)));
        if (flags.HasFlag(ValueTaskSourceOnCompletedFlags.UseSchedulingContext))
            place = (object)SynchronizationContext.Custom ?? Task.CurrentScheduler;
        Action<object> earlier = Volatile.Read(in this.continuation);
        if (earlier is null)
        {
            this.state = state;
            earlier = Interlocked.CompareExchange(ref this.continuation, continuation, null);
        }
        if (earlier is null) return;
        Require(ReferenceEquals(earlier, TooLate));
        Post(continuation, state);
    }

    void Complete()
    {
        Require(!isCompleted);
        isCompleted = true;
        if (Interlocked.CompareExchange(ref continuation, TooLate, null) is not { } waiting) return;
        if (place is null && !RunContinuationsAsynchronously) waiting(state);
        else Post(waiting, state);
    }

    readonly void Post(Action<object> next, object argument)
    {
        if (place is SynchronizationContext context) context.Post(Bound(next, argument));
        else if (place is TaskScheduler scheduler) new Task(next, argument).Start(scheduler);
        else Pool.Post(Bound(next, argument));
    }

    static Action Bound(Action<object> next, object argument) => () => next(argument);

    static void Require(bool isValid)
    {
        if (!isValid) throw new InvalidOperationException();
    }
}
