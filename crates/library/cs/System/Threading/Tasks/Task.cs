using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Whet;
using Whet.Threading;

namespace System.Threading.Tasks;

public partial class Task : IDisposable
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
    int id;
    static int lastId;

    internal Task() => status = TaskStatus.WaitingForActivation;

    private protected Task(Delegate work, string name, CancellationToken token, TaskCreationOptions options)
    {
        this.work = work ?? throw new ArgumentNullException(name);
        Token = token;
        CreationOptions = options;
        context = Thread.CurrentThread.Context;
        if (token.IsCancellationRequested) TrySetCanceled(token);
    }

    public Task(Action action) : this(action, CancellationToken.None) { }
    public Task(Action action, CancellationToken cancellationToken) : this(action, cancellationToken, TaskCreationOptions.None) { }
    public Task(Action action, TaskCreationOptions creationOptions) : this(action, CancellationToken.None, creationOptions) { }
    public Task(Action action, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this(action, nameof(action), cancellationToken, creationOptions) { }
    public Task(Action<object> action, object state) : this(action, nameof(action), default, default) => AsyncState = state;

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
    public AggregateException Exception => IsFaulted ? new(thrown) : null;

    public TaskAwaiter GetAwaiter() => new(this, true);
    public ConfiguredTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) => new(this, Options(continueOnCapturedContext));
    public ConfiguredTaskAwaitable ConfigureAwait(ConfigureAwaitOptions options) => new(this, Checked(options));

    private protected static ConfigureAwaitOptions Options(bool returnToContext) => returnToContext ? ConfigureAwaitOptions.ContinueOnCapturedContext : default;
    private protected static ConfigureAwaitOptions Checked(ConfigureAwaitOptions options) => (uint)options < 8 ? options : throw new ArgumentOutOfRangeException(nameof(options));

    public void Dispose()
    {
        if (!IsCompleted)
            Throw.InvalidOperation("A task may only be disposed if it is in a completion state (RanToCompletion, Faulted or Canceled).");
    }

    public void Start()
    {
        if (IsCompleted) Throw.InvalidOperation("Start may not be called on a task that has completed.");
        if (Status == TaskStatus.WaitingForActivation) Throw.InvalidOperation("Start may not be called on a promise-style task.");
        if (Status != TaskStatus.Created) Throw.InvalidOperation("Start may not be called on a task that was already started.");
        Schedule();
    }

    public void RunSynchronously()
    {
        if (IsCompleted) Throw.InvalidOperation("RunSynchronously may not be called on a task that has already completed.");
        if (Status != TaskStatus.Created) Throw.InvalidOperation("RunSynchronously may not be called on a task that was already started.");
        Execute();
    }

    /// <summary>Moves on to a later state, and says whether this call was the one that did.</summary>
    bool Advance(TaskStatus next)
    {
        for (TaskStatus seen; (seen = Status) < next;)
            if (Interlocked.CompareExchange(ref status, next, seen) == seen) return true;
        return false;
    }

    internal void Schedule()
    {
        if (!Advance(TaskStatus.WaitingToRun)) return;
        if ((CreationOptions & TaskCreationOptions.LongRunning) == 0) Pool.Post(Execute);
        else new Thread(Execute) { IsBackground = true }.UnsafeStart();
    }

    internal void Execute()
    {
        if (!Advance(TaskStatus.Running)) return;
        if (Token.IsCancellationRequested) TrySetCanceled(Token);
        else ExecutionContext.Run(context, RunWork);
    }

    void RunWork()
    {
        try { Invoke(); }
        catch (OperationCanceledException canceled) when (Token.IsCancellationRequested && canceled.CancellationToken == Token)
        {
            TrySetThrown(canceled);
        }
        catch (Exception exception) { TrySetFaulted([exception]); }
        TrySetDone();
    }

    private protected virtual void Invoke()
    {
        if (work is Action action) action();
        else ((Action<object>)work)(AsyncState);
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
    internal bool TrySetThrown(Exception exception) =>
        exception is OperationCanceledException canceled ? TrySetCanceled(canceled.CancellationToken, [exception]) : TrySetFaulted([exception]);

    /// <summary>Ends as a completed task did.</summary>
    internal virtual bool TrySetFrom(Task other) =>
        other.IsCanceled ? TrySetCanceled(other.Token, other.thrown) : TryComplete(other.Status, other.thrown);

    private protected bool TryClaim() => Interlocked.Exchange(ref claimed, 1) == 0;

    bool TryComplete(TaskStatus outcome, Exception[] exceptions)
    {
        if (!TryClaim()) return false;
        Complete(outcome, exceptions);
        return true;
    }

    private protected void Complete(TaskStatus outcome, Exception[] exceptions)
    {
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
        else Pool.RunInline(next);
    }

    /// <summary>False if the task has already completed.</summary>
    bool TryAddContinuation(Action next)
    {
        gate.Enter();
        bool isPending = !IsCompleted;
        if (isPending)
        {
            if (continuations is null) continuations = next;
            else if (continuations is List<Action> all) all.Add(next);
            else continuations = new List<Action> { (Action)continuations, next };
        }
        gate.Exit();
        return isPending;
    }

    /// <summary>Runs the action once the task has completed, which may be at once.</summary>
    internal void WhenDone(Action next)
    {
        if (!TryAddContinuation(next)) next();
    }

    /// <summary>Like WhenDone, but never runs the continuation before it returns.</summary>
    internal void Await(Action continuation, bool returnToContext)
    {
        ArgumentNullException.ThrowIfNull(continuation);
        if (returnToContext && SynchronizationContext.Custom is { } context) AwaitIn(context, continuation);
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

    /// <summary>A task for a queue of waiters. It may be completed under a lock, as its continuations go to the pool.</summary>
    internal static Task<TResult> Waiter<TResult>(CancellationToken token)
    {
        var waiter = new Task<TResult> { CreationOptions = TaskCreationOptions.RunContinuationsAsynchronously };
        waiter.CancelWith(token);
        return waiter;
    }

    /// <summary>Cancels the task when the token is, unless it completes first.</summary>
    internal void CancelWith(CancellationToken token)
    {
        if (token.CanBeCanceled) WhenDone(token.Register(() => TrySetCanceled(token)).Dispose);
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
        if (IsCompletedSuccessfully) return;
        Block(default, default);
        if (throws && !IsCompletedSuccessfully) throw thrown?[0] ?? new TaskCanceledException(this);
    }

    bool Block(Deadline deadline, CancellationToken token)
    {
        // A pool thread that would wait for queued work does it itself.
        if (Status == TaskStatus.WaitingToRun && deadline.IsNever && !token.CanBeCanceled && Thread.CurrentThread.IsThreadPoolThread) Execute();
        if (IsCompleted) return true;
        var latch = new Latch();
        WhenDone(latch.Open);
        using (token.Register(latch.Open)) latch.Wait(deadline);
        if (!IsCompleted) token.ThrowIfCancellationRequested();
        return IsCompleted;
    }

    /// <summary>What Wait throws for, which is nothing after success.</summary>
    Exception[] Failures => IsCanceled ? [new TaskCanceledException(this)] : thrown ?? [];

    public void Wait() => Wait(Timeout.Infinite);
    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);
    public bool Wait(TimeSpan timeout) => Wait(timeout, default);
    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);
    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) => WaitFor(Deadline.After(timeout), cancellationToken);
    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken) =>
        WaitFor(Deadline.After(millisecondsTimeout), cancellationToken);

    bool WaitFor(Deadline deadline, CancellationToken token)
    {
        if (!Block(deadline, token)) return false;
        return IsCompletedSuccessfully ? true : throw new AggregateException(Failures);
    }

    public Task WaitAsync(CancellationToken cancellationToken) => WaitAsync(Timeout.InfiniteTimeSpan, cancellationToken);
    public Task WaitAsync(TimeSpan timeout) => WaitAsync(timeout, default);
    public Task WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) => Limited(new Task(), timeout, cancellationToken);

    private protected TTask Limited<TTask>(TTask proxy, TimeSpan timeout, CancellationToken token) where TTask : Task
    {
        Deadline deadline = Deadline.After(timeout);
        WhenDone(() => proxy.TrySetFrom(this));
        proxy.CancelWith(token);
        proxy.TimeOut(deadline, () => proxy.TrySetFaulted([new TimeoutException()]));
        return proxy;
    }

    public Task ContinueWith(Action<Task> continuationAction, TaskContinuationOptions continuationOptions = default) =>
        Then(new Task(() => continuationAction(this)), continuationOptions);
    public Task ContinueWith(Action<Task> continuationAction, TaskScheduler scheduler) => ContinueWith(continuationAction);
    public Task ContinueWith(Action<Task> continuationAction, CancellationToken cancellationToken, TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Then(new Task(() => continuationAction(this), cancellationToken), continuationOptions);
    public Task ContinueWith(Action<Task> continuationAction, CancellationToken cancellationToken) =>
        Then(new Task(() => continuationAction(this), cancellationToken), default);
    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction, TaskContinuationOptions continuationOptions = default) =>
        Then(new Task<TResult>(() => continuationFunction(this)), continuationOptions);
    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction, CancellationToken cancellationToken) =>
        Then(new Task<TResult>(() => continuationFunction(this), cancellationToken), default);

    private protected TTask Then<TTask>(TTask next, TaskContinuationOptions options) where TTask : Task
    {
        Task task = next;
        task.Advance(TaskStatus.WaitingForActivation);
        if (task.Token.CanBeCanceled) task.Token.Register(task.Execute);
        WhenDone(() =>
        {
            TaskContinuationOptions veto = IsFaulted ? TaskContinuationOptions.NotOnFaulted
                : IsCanceled ? TaskContinuationOptions.NotOnCanceled : TaskContinuationOptions.NotOnRanToCompletion;
            if ((options & veto) != 0) task.TrySetCanceled(default);
            else if ((options & TaskContinuationOptions.ExecuteSynchronously) != 0) task.Execute();
            else task.Schedule();
        });
        return next;
    }
}

public class Task<TResult> : Task
{
    TResult result;

    internal Task() { }

    public Task(Func<TResult> function) : this(function, CancellationToken.None) { }
    public Task(Func<TResult> function, CancellationToken cancellationToken) : this(function, cancellationToken, TaskCreationOptions.None) { }
    public Task(Func<TResult> function, TaskCreationOptions creationOptions) : this(function, CancellationToken.None, creationOptions) { }
    public Task(Func<TResult> function, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : base(function, nameof(function), cancellationToken, creationOptions) { }
    public Task(Func<object, TResult> function, object state) : base(function, nameof(function), default, default) => AsyncState = state;

    public TResult Result
    {
        get
        {
            if (!IsCompletedSuccessfully) Wait();
            return result;
        }
    }

    public new TaskAwaiter<TResult> GetAwaiter() => new(this, true);
    public new ConfiguredTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) => new(this, Options(continueOnCapturedContext));
    public new ConfiguredTaskAwaitable<TResult> ConfigureAwait(ConfigureAwaitOptions options) => options.HasFlag(ConfigureAwaitOptions.SuppressThrowing)
        ? throw new ArgumentOutOfRangeException(nameof(options), "A task that has failed has no result to give. Cast it to Task to suppress its exception.")
        : new(this, Checked(options));

    private protected override void Invoke() => result = work is Func<TResult> function ? function() : ((Func<object, TResult>)work)(AsyncState);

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

    public new Task<TResult> WaitAsync(CancellationToken cancellationToken) => WaitAsync(Timeout.InfiniteTimeSpan, cancellationToken);
    public new Task<TResult> WaitAsync(TimeSpan timeout) => WaitAsync(timeout, default);
    public new Task<TResult> WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        Limited(new Task<TResult>(), timeout, cancellationToken);

    public Task ContinueWith(Action<Task<TResult>> continuationAction, TaskContinuationOptions continuationOptions = default) =>
        Then(new Task(() => continuationAction(this)), continuationOptions);
    public Task ContinueWith(Action<Task<TResult>> continuationAction, TaskScheduler scheduler) => ContinueWith(continuationAction);
    public Task ContinueWith(Action<Task<TResult>> continuationAction, CancellationToken cancellationToken, TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Then(new Task(() => continuationAction(this), cancellationToken), continuationOptions);
    public Task ContinueWith(Action<Task<TResult>> continuationAction, CancellationToken cancellationToken) =>
        Then(new Task(() => continuationAction(this), cancellationToken), default);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction, TaskContinuationOptions continuationOptions = default) =>
        Then(new Task<TNewResult>(() => continuationFunction(this)), continuationOptions);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction, CancellationToken cancellationToken) =>
        Then(new Task<TNewResult>(() => continuationFunction(this), cancellationToken), default);
}
