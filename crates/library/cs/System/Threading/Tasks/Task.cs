using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Whet;
using Whet.Threading;

namespace System.Threading.Tasks;

public partial class Task : IAsyncResult, IDisposable
{
    /// <summary>What is still to run. A task that something else completes has none.</summary>
    private protected Delegate work;

    /// <summary>Null, an Action, or a list of them.</summary>
    object continuations;

    /// <summary>What a faulted task threw, or the exception that canceled one.</summary>
    Exception[] thrown;

    /// <summary>Guards the continuations.</summary>
    SpinGate gate;

    TaskStatus status;

    /// <summary>Set by whoever has won the right to complete the task.</summary>
    int claimed;

    ExecutionContext context;

    /// <summary>Null for most tasks.</summary>
    TaskExtras extras;
    int id;
    static int lastId;

    internal Task() => status = TaskStatus.WaitingForActivation;

    internal Task(Delegate work, string name, object state, CancellationToken token, TaskCreationOptions options)
    {
        this.work = work ?? throw new ArgumentNullException(name);
        (AsyncState, Token, CreationOptions) = (state, token, Checked(options));
        context = ExecutionContext.Flowing;
        if (Has(TaskCreationOptions.AttachedToParent)) Thread.CurrentThread.CurrentTask?.Adopt(this);
    }

    public Task(Action action) : this(action, default(CancellationToken)) { }
    public Task(Action action, CancellationToken cancellationToken) : this(action, cancellationToken, default) { }
    public Task(Action action, TaskCreationOptions creationOptions) : this(action, default, creationOptions) { }
    public Task(Action action, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this(action, nameof(action), null, cancellationToken, creationOptions) => CancelBeforeStart();
    public Task(Action<object> action, object state) : this(action, state, default, default) { }
    public Task(Action<object> action, object state, CancellationToken cancellationToken)
        : this(action, state, cancellationToken, default) { }
    public Task(Action<object> action, object state, TaskCreationOptions creationOptions)
        : this(action, state, default, creationOptions) { }
    public Task(Action<object> action, object state, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions)
        : this(action, nameof(action), state, cancellationToken, creationOptions) => CancelBeforeStart();

    public static int? CurrentId => Thread.CurrentThread.CurrentTask?.Id;

    public TaskStatus Status => Volatile.Read(in status);
    public TaskCreationOptions CreationOptions { get; internal set; }
    public object AsyncState { get; internal set; }
    internal CancellationToken Token { get; private set; }

    public int Id
    {
        get
        {
            if (id == 0) Interlocked.CompareExchange(ref id, Interlocked.Increment(ref lastId), 0);
            return id;
        }
    }

    public bool IsCompleted => Status >= TaskStatus.RanToCompletion;
    public bool IsCompletedSuccessfully => Status == TaskStatus.RanToCompletion;
    public bool IsCanceled => Status == TaskStatus.Canceled;
    public bool IsFaulted => Status == TaskStatus.Faulted;
    public AggregateException Exception => IsFaulted ? new(Observe()) : null;
    bool IAsyncResult.CompletedSynchronously => false;

    WaitHandle IAsyncResult.AsyncWaitHandle
    {
        get
        {
            var handle = new WaitHandle.View(() => IsCompleted);
            WhenDone(handle.Notify);
            return handle;
        }
    }

    /// <summary>What the task threw, which from now on counts as handled.</summary>
    Exception[] Observe()
    {
        extras?.Unobserved?.Dismiss();
        return thrown;
    }

    public TaskAwaiter GetAwaiter() => new(this, true);
    public ConfiguredTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) =>
        new(this, Options(continueOnCapturedContext));
    public ConfiguredTaskAwaitable ConfigureAwait(ConfigureAwaitOptions options) => new(this, Checked(options));

    private protected static ConfigureAwaitOptions Options(bool returnToContext) =>
        returnToContext ? ConfigureAwaitOptions.ContinueOnCapturedContext : default;
    private protected static ConfigureAwaitOptions Checked(ConfigureAwaitOptions options) =>
        (uint)options < 8 ? options : throw new ArgumentOutOfRangeException(nameof(options));

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        if (disposing && !IsCompleted)
            Throw.InvalidOperation(
                "A task may only be disposed if it is in a completion state (RanToCompletion, Faulted or Canceled).");
    }

    internal bool TrySetDone() => TryComplete(TaskStatus.RanToCompletion, null);
    internal bool TrySetFaulted(Exception[] exceptions) => TryComplete(TaskStatus.Faulted, exceptions);

    internal bool TrySetCanceled(CancellationToken token, Exception[] cause = null)
    {
        if (!TryClaim()) return false;
        Token = token;
        Complete(TaskStatus.Canceled, cause);
        return true;
    }

    /// <summary>Ends as an async method that threw does.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    internal bool TrySetThrown(Exception exception) =>
        exception is OperationCanceledException canceled
            ? TrySetCanceled(canceled.CancellationToken, [exception])
            : TrySetFaulted([exception]);

    /// <summary>Ends as a completed task did.</summary>
    internal virtual bool TrySetFrom(Task other) =>
        other.IsCanceled ? TrySetCanceled(other.Token, other.thrown) : TryComplete(other.Status, other.Observe());

    private protected bool TryClaim() => Interlocked.Exchange(ref claimed, 1) == 0;

    bool TryComplete(TaskStatus outcome, Exception[] exceptions)
    {
        if (!TryClaim()) return false;
        Complete(outcome, exceptions);
        return true;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private protected void Complete(TaskStatus outcome, Exception[] exceptions)
    {
        if (outcome == TaskStatus.Faulted && UnobservedFault.Watch is { } watch)
            (extras ??= new()).Unobserved = watch(this, exceptions);
        if (exceptions is [var first, ..]) (extras ??= new()).Trace = Whet.Traces.Copy(first.Sites);
        gate.Enter();
        object waiting = continuations;
        (thrown, work, continuations) = (exceptions, null, null);
        Volatile.Write(ref status, outcome);
        gate.Exit();
        if (waiting is Action only) Continue(only);
        else if (waiting is List<Action> all) foreach (Action next in all) Continue(next);
    }

    void Continue(Action next)
    {
        // A thread that is blocked on the task needs no other to wake it.
        if (next.Target is Latch) next();
        else if ((CreationOptions & TaskCreationOptions.RunContinuationsAsynchronously) != 0) Pool.Post(next);
        else if (next.Target is Resumption) Resume(next);
        else Pool.RunInline(next);
    }

    /// <summary>A method that awaited with no context to return to must not land in one, nor in a task.</summary>
    static void Resume(Action method)
    {
        Thread thread = Thread.CurrentThread;
        Task outer = thread.CurrentTask;
        if (SynchronizationContext.Custom is not null || outer?.Scheduler is not null)
        {
            Pool.Post(method);
            return;
        }
        thread.CurrentTask = null;
        try { Pool.RunInline(method); }
        finally { thread.CurrentTask = outer; }
    }

    /// <summary>False if the task has already completed.</summary>
    bool TryAddContinuation(Action next)
    {
        gate.Enter();
        bool isPending = !IsCompleted;
        if (isPending)
        {
            if (continuations is null) continuations = next;
            else if (continuations is List<Action> all) Waiters.Add(all, next);
            else continuations = new List<Action> { (Action)continuations, next };
        }
        gate.Exit();
        return isPending;
    }

    /// <summary>Runs the action once the task has completed, which may be at once.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    internal void WhenDone(Action next)
    {
        if (!TryAddContinuation(next)) next();
    }

    /// <summary>Like WhenDone, but never runs the continuation before it returns.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    internal void Await(Action continuation, bool returnToContext)
    {
        ArgumentNullException.ThrowIfNull(continuation);
        if (returnToContext && SynchronizationContext.Custom is { } context) AwaitIn(context, continuation);
        else if (returnToContext && CurrentScheduler is { } scheduler) AwaitOn(scheduler, continuation);
        else if (!TryAddContinuation(continuation)) Pool.Post(continuation);
    }

    void AwaitIn(SynchronizationContext context, Action continuation)
    {
        Action resume = () =>
        {
            if (SynchronizationContext.Current == context) continuation();
            else context.Post(continuation);
        };
        if (!TryAddContinuation(resume)) context.Post(continuation);
    }

    void AwaitOn(TaskScheduler scheduler, Action continuation)
    {
        var next = new Task(continuation);
        bool MayInline() => CurrentScheduler == scheduler || Thread.CurrentThread.IsThreadPoolThread;
        if (!TryAddContinuation(() => next.Schedule(scheduler, MayInline()))) next.Schedule(scheduler);
    }

    /// <summary>
    /// A task for a queue of waiters. It may be completed under a lock, as its continuations go to the pool.
    /// </summary>
    internal static Task<TResult> Waiter<TResult>(CancellationToken token)
    {
        var waiter = new Task<TResult> { CreationOptions = TaskCreationOptions.RunContinuationsAsynchronously };
        waiter.CancelWith(token);
        return waiter;
    }

    /// <summary>Cancels the task when the token is, unless it completes first.</summary>
    internal void CancelWith(CancellationToken token)
    {
        if (token.CanBeCanceled) WhenDone(token.Watch(() => TrySetCanceled(token)).Dispose);
    }

    /// <summary>Calls timedOut at the deadline, unless the task completes first.</summary>
    internal void TimeOut(Deadline deadline, Action timedOut)
    {
        if (!deadline.IsNever && !IsCompleted) WhenDone(Alarm.Set(deadline, timedOut).Cancel);
    }

    /// <summary>Waits, and throws what an await would.</summary>
    internal void Join() => Join(throws: true);

    internal void Join(bool throws)
    {
        if (!IsCompletedSuccessfully) JoinSlowly(throws);
    }

    // This and the other long paths of an await stay out of line, or every async method would hold copies of them.
    [MethodImpl(MethodImplOptions.NoInlining)]
    void JoinSlowly(bool throws)
    {
        Block(default, default);
        if (throws && !IsCompletedSuccessfully)
            Whet.Exceptions.Resume(Observe()?[0] ?? new TaskCanceledException(this), extras?.Trace);
        Observe();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    bool Block(Deadline deadline, CancellationToken token)
    {
        if (Status == TaskStatus.WaitingToRun && deadline.IsNever && !token.CanBeCanceled) RunInsteadOfWaiting();
        if (IsCompleted) return true;
        var latch = new Latch();
        WhenDone(latch.Open);
        using (token.Watch(latch.Open)) latch.Wait(deadline);
        latch.Open();
        if (!IsCompleted) token.ThrowIfCancellationRequested();
        return IsCompleted;
    }

    /// <summary>What Wait throws for, if anything. A parent that has seen them does not inherit them.</summary>
    Exception[] Failures()
    {
        Thread.CurrentThread.CurrentTask?.extras?.Children?.Remove(this);
        return IsCanceled ? [new TaskCanceledException(this)] : Observe() ?? [];
    }

    public void Wait() => Wait(Timeout.Infinite);
    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);
    public bool Wait(TimeSpan timeout) => Wait(timeout, default);
    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);
    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) =>
        WaitFor(Deadline.After(timeout), cancellationToken);
    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken) =>
        WaitFor(Deadline.After(millisecondsTimeout), cancellationToken);

    bool WaitFor(Deadline deadline, CancellationToken token)
    {
        if (!Block(deadline, token)) return false;
        return IsCompletedSuccessfully ? true : throw new AggregateException(Failures());
    }

    public Task WaitAsync(CancellationToken cancellationToken) =>
        WaitAsync(Timeout.InfiniteTimeSpan, cancellationToken);
    public Task WaitAsync(TimeSpan timeout) => WaitAsync(timeout, CancellationToken.None);
    public Task WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        Limited(new Task(), timeout, cancellationToken);
    public Task WaitAsync(TimeSpan timeout, TimeProvider timeProvider) => WaitAsync(timeout, timeProvider, default);
    public Task WaitAsync(TimeSpan timeout, TimeProvider timeProvider, CancellationToken cancellationToken) =>
        Limited(WaitAsync(cancellationToken), timeout, timeProvider);

    private protected TTask Limited<TTask>(TTask proxy, TimeSpan timeout, CancellationToken token) where TTask : Task
    {
        Deadline deadline = Deadline.After(timeout);
        WhenDone(new Relay(proxy, () => proxy.TrySetFrom(this)).Run);
        proxy.CancelWith(token);
        proxy.TimeOut(deadline, proxy.FailAsTimedOut);
        return proxy;
    }

    private protected static TTask Limited<TTask>(TTask proxy, TimeSpan timeout, TimeProvider timeProvider)
        where TTask : Task
    {
        proxy.TimeOut(timeProvider, timeout, proxy.FailAsTimedOut);
        return proxy;
    }

    void FailAsTimedOut() => TrySetFaulted([new TimeoutException()]);

    void TimeOut(TimeProvider timeProvider, TimeSpan timeout, Action timedOut)
    {
        ArgumentNullException.ThrowIfNull(timeProvider);
        if (IsCompleted || timeout == Timeout.InfiniteTimeSpan) return;
        if (timeout == TimeSpan.Zero) timedOut();
        else WhenDone(timeProvider.CreateTimer(_ => timedOut(), null, timeout, Timeout.InfiniteTimeSpan).Dispose);
    }
}

public partial class Task<TResult> : Task
{
    TResult result;

    internal Task() { }

    internal Task(Delegate function, string name, object state, CancellationToken token, TaskCreationOptions options)
        : base(function, name, state, token, options) { }

    public Task(Func<TResult> function) : this(function, default(CancellationToken)) { }
    public Task(Func<TResult> function, CancellationToken cancellationToken)
        : this(function, cancellationToken, default) { }
    public Task(Func<TResult> function, TaskCreationOptions creationOptions)
        : this(function, default, creationOptions) { }
    public Task(Func<TResult> function, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : base(function, nameof(function), null, cancellationToken, creationOptions) => CancelBeforeStart();
    public Task(Func<object, TResult> function, object state) : this(function, state, default, default) { }
    public Task(Func<object, TResult> function, object state, CancellationToken cancellationToken)
        : this(function, state, cancellationToken, default) { }
    public Task(Func<object, TResult> function, object state, TaskCreationOptions creationOptions)
        : this(function, state, default, creationOptions) { }
    public Task(Func<object, TResult> function, object state, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions)
        : base(function, nameof(function), state, cancellationToken, creationOptions) => CancelBeforeStart();

    public static new TaskFactory<TResult> Factory => field ??= new();

    public TResult Result
    {
        get
        {
            if (!IsCompletedSuccessfully) Wait();
            return result;
        }
    }

    public new TaskAwaiter<TResult> GetAwaiter() => new(this, true);
    public new ConfiguredTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) =>
        new(this, Options(continueOnCapturedContext));
    public new ConfiguredTaskAwaitable<TResult> ConfigureAwait(ConfigureAwaitOptions options) =>
        options.HasFlag(ConfigureAwaitOptions.SuppressThrowing)
        ? throw new ArgumentOutOfRangeException(
            nameof(options), "A task that has failed has no result to give. Cast it to Task to suppress its exception.")
        : new(this, Checked(options));

    private protected override void Invoke() =>
        result = work is Func<TResult> function ? function() : ((Func<object, TResult>)work)(AsyncState);

    internal static Task<TResult> Completed(TResult value) => BornComplete(new Task<TResult> { result = value });

    internal bool TrySetResult(TResult value)
    {
        if (!TryClaim()) return false;
        result = value;
        Complete(TaskStatus.RanToCompletion, null);
        return true;
    }

    internal override bool TrySetFrom(Task other) =>
        other.IsCompletedSuccessfully ? TrySetResult(((Task<TResult>)other).result) : base.TrySetFrom(other);

    internal new TResult Join()
    {
        base.Join();
        return result;
    }

    public new Task<TResult> WaitAsync(CancellationToken cancellationToken) =>
        WaitAsync(Timeout.InfiniteTimeSpan, cancellationToken);
    public new Task<TResult> WaitAsync(TimeSpan timeout) => WaitAsync(timeout, CancellationToken.None);
    public new Task<TResult> WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        Limited(new Task<TResult>(), timeout, cancellationToken);
    public new Task<TResult> WaitAsync(TimeSpan timeout, TimeProvider timeProvider) =>
        WaitAsync(timeout, timeProvider, default);
    public new Task<TResult> WaitAsync(TimeSpan timeout, TimeProvider timeProvider,
        CancellationToken cancellationToken) =>
        Limited(WaitAsync(cancellationToken), timeout, timeProvider);
}
