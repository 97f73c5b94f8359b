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

    int id;
    static int lastId;

    internal Task() => Status = TaskStatus.WaitingForActivation;

    private protected Task(Delegate work, string name, CancellationToken token, TaskCreationOptions options)
    {
        this.work = work ?? throw new ArgumentNullException(name);
        Token = token;
        CreationOptions = options;
        if (token.IsCancellationRequested) TrySetCanceled(token);
    }

    public Task(Action action) : this(action, CancellationToken.None) { }
    public Task(Action action, CancellationToken cancellationToken) : this(action, cancellationToken, TaskCreationOptions.None) { }
    public Task(Action action, TaskCreationOptions creationOptions) : this(action, CancellationToken.None, creationOptions) { }
    public Task(Action action, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this(action, nameof(action), cancellationToken, creationOptions) { }
    public Task(Action<object> action, object state) : this(action, nameof(action), default, default) => AsyncState = state;

    public TaskStatus Status { get; private set; }
    public TaskCreationOptions CreationOptions { get; internal set; }
    public object AsyncState { get; internal set; }
    internal CancellationToken Token { get; private set; }

    public int Id => id != 0 ? id : id = Interlocked.Increment(ref lastId);
    public bool IsCompleted => Status >= TaskStatus.RanToCompletion;
    public bool IsCompletedSuccessfully => Status == TaskStatus.RanToCompletion;
    public bool IsCanceled => Status == TaskStatus.Canceled;
    public bool IsFaulted => Status == TaskStatus.Faulted;
    public AggregateException Exception => IsFaulted ? new(thrown) : null;

    public TaskAwaiter GetAwaiter() => new(this);
    public ConfiguredTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) => new(this);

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

    internal void Schedule()
    {
        if (IsCompleted) return;
        Status = TaskStatus.WaitingToRun;
        Scheduler.Post(Execute);
    }

    void Execute()
    {
        if (Token.IsCancellationRequested) TrySetCanceled(Token);
        if (IsCompleted) return;
        Status = TaskStatus.Running;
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
        if (!IsCompleted) Token = token;
        return TryComplete(TaskStatus.Canceled, cause);
    }

    /// <summary>Ends as an async method that threw does.</summary>
    internal bool TrySetThrown(Exception exception) =>
        exception is OperationCanceledException canceled ? TrySetCanceled(canceled.CancellationToken, [exception]) : TrySetFaulted([exception]);

    /// <summary>Ends as a completed task did.</summary>
    internal virtual bool TrySetFrom(Task other) =>
        other.IsCanceled ? TrySetCanceled(other.Token, other.thrown) : TryComplete(other.Status, other.thrown);

    bool TryComplete(TaskStatus status, Exception[] exceptions)
    {
        if (IsCompleted) return false;
        object waiting = continuations;
        (Status, thrown, work, continuations) = (status, exceptions, null, null);
        if (waiting is Action only) Continue(only);
        else if (waiting is List<Action> all) foreach (Action next in all) Continue(next);
        return true;
    }

    void Continue(Action next)
    {
        if ((CreationOptions & TaskCreationOptions.RunContinuationsAsynchronously) != 0) Scheduler.Post(next);
        else Scheduler.RunInline(next);
    }

    /// <summary>Runs the action once the task has completed, which may be at once.</summary>
    internal void WhenDone(Action next)
    {
        if (IsCompleted) next();
        else if (continuations is null) continuations = next;
        else if (continuations is List<Action> all) all.Add(next);
        else continuations = new List<Action> { (Action)continuations, next };
    }

    /// <summary>Like WhenDone, but never runs the continuation before it returns.</summary>
    internal void Await(Action continuation)
    {
        ArgumentNullException.ThrowIfNull(continuation);
        if (IsCompleted) Scheduler.Post(continuation);
        else WhenDone(continuation);
    }

    /// <summary>Unless the task completes first, calls timedOut after the delay, or cancels it when the token is.</summary>
    internal void GiveUp(long milliseconds, Action timedOut, CancellationToken token)
    {
        Alarm alarm = Scheduler.After(milliseconds, timedOut);
        CancellationTokenRegistration registration = token.Register(() => TrySetCanceled(token));
        WhenDone(() =>
        {
            alarm.Cancel();
            registration.Dispose();
        });
    }

    /// <summary>Waits, and throws what an await would.</summary>
    internal void Join()
    {
        if (IsCompletedSuccessfully) return;
        Block(Timeout.Infinite, default);
        if (!IsCompletedSuccessfully) throw thrown?[0] ?? new TaskCanceledException(this);
    }

    bool Block(long milliseconds, CancellationToken token)
    {
        if (!IsCompleted) Scheduler.BlockUntil(() => IsCompleted || token.IsCancellationRequested, milliseconds);
        if (!IsCompleted) token.ThrowIfCancellationRequested();
        return IsCompleted;
    }

    /// <summary>What Wait throws for, which is nothing after success.</summary>
    Exception[] Failures => IsCanceled ? [new TaskCanceledException(this)] : thrown ?? [];

    public void Wait() => Wait(Timeout.Infinite);
    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);
    public bool Wait(TimeSpan timeout) => Wait(timeout, default);
    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);
    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) => WaitFor(Scheduler.Timeout(timeout, nameof(timeout)), cancellationToken);
    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken) =>
        WaitFor(Scheduler.Timeout(millisecondsTimeout, nameof(millisecondsTimeout)), cancellationToken);

    bool WaitFor(long milliseconds, CancellationToken token)
    {
        if (!Block(milliseconds, token)) return false;
        return IsCompletedSuccessfully ? true : throw new AggregateException(Failures);
    }

    public Task WaitAsync(CancellationToken cancellationToken) => WaitAsync(Timeout.InfiniteTimeSpan, cancellationToken);
    public Task WaitAsync(TimeSpan timeout) => WaitAsync(timeout, default);
    public Task WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) => Limited(new Task(), timeout, cancellationToken);

    private protected TTask Limited<TTask>(TTask proxy, TimeSpan timeout, CancellationToken token) where TTask : Task
    {
        long milliseconds = Scheduler.Timeout(timeout, nameof(timeout));
        WhenDone(() => proxy.TrySetFrom(this));
        proxy.GiveUp(milliseconds, () => proxy.TrySetFaulted([new TimeoutException()]), token);
        return proxy;
    }

    public Task ContinueWith(Action<Task> continuationAction, TaskContinuationOptions continuationOptions = default) =>
        Then(new Task(() => continuationAction(this)), continuationOptions);
    public Task ContinueWith(Action<Task> continuationAction, CancellationToken cancellationToken) =>
        Then(new Task(() => continuationAction(this), cancellationToken), default);
    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction, TaskContinuationOptions continuationOptions = default) =>
        Then(new Task<TResult>(() => continuationFunction(this)), continuationOptions);
    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction, CancellationToken cancellationToken) =>
        Then(new Task<TResult>(() => continuationFunction(this), cancellationToken), default);

    private protected TTask Then<TTask>(TTask next, TaskContinuationOptions options) where TTask : Task
    {
        Task task = next;
        if (!task.IsCompleted) task.Status = TaskStatus.WaitingForActivation;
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

    public new TaskAwaiter<TResult> GetAwaiter() => new(this);
    public new ConfiguredTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) => new(this);

    private protected override void Invoke() => result = work is Func<TResult> function ? function() : ((Func<object, TResult>)work)(AsyncState);

    internal bool TrySetResult(TResult value)
    {
        if (!IsCompleted) result = value;
        return TrySetDone();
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
    public Task ContinueWith(Action<Task<TResult>> continuationAction, CancellationToken cancellationToken) =>
        Then(new Task(() => continuationAction(this), cancellationToken), default);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction, TaskContinuationOptions continuationOptions = default) =>
        Then(new Task<TNewResult>(() => continuationFunction(this)), continuationOptions);
    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction, CancellationToken cancellationToken) =>
        Then(new Task<TNewResult>(() => continuationFunction(this), cancellationToken), default);
}
