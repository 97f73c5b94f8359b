using System.Collections.Generic;
using Whet;
using Whet.Threading;

namespace System.Threading.Tasks;

/// <summary>How a task that has work gets to run it. Here a null scheduler is the thread pool.</summary>
public partial class Task
{
    internal const int CreationOptionsMask = 0x5F;

    TaskScheduler Scheduler => extras?.Scheduler;

    internal static TaskScheduler CurrentScheduler =>
        Thread.CurrentThread.CurrentTask is { Scheduler: { } scheduler } task
            && !task.Has(TaskCreationOptions.HideScheduler) ? scheduler : null;

    bool Has(TaskCreationOptions option) => (CreationOptions & option) != 0;

    internal static TaskCreationOptions Checked(TaskCreationOptions creationOptions) =>
        ((int)creationOptions & ~CreationOptionsMask) == 0 ? creationOptions
            : throw new ArgumentOutOfRangeException(nameof(creationOptions));

    public void Start() => StartOn(CurrentScheduler, isInline: false);
    public void Start(TaskScheduler scheduler) => StartOn(TaskScheduler.Custom(scheduler), isInline: false);
    public void RunSynchronously() => StartOn(CurrentScheduler, isInline: true);
    public void RunSynchronously(TaskScheduler scheduler) => StartOn(TaskScheduler.Custom(scheduler), isInline: true);

    void StartOn(TaskScheduler scheduler, bool isInline)
    {
        string refused = IsCompleted ? isInline ? "a task that has already completed" : "a task that has completed"
            : Status == TaskStatus.Created ? null
            : Status != TaskStatus.WaitingForActivation ? "a task that was already started"
            : work is not null ? "a continuation task"
            : isInline ? "a task not bound to a delegate, such as the task returned from an asynchronous method"
            : "a promise-style task";
        if (refused is not null)
            Throw.InvalidOperation($"{(isInline ? "RunSynchronously" : "Start")} may not be called on {refused}.");
        Schedule(scheduler, isInline);
        if (isInline) Block(default, default);
    }

    /// <summary>Moves on to a later state, and says whether this call was the one that did.</summary>
    bool Advance(TaskStatus next)
    {
        for (TaskStatus seen; (seen = Status) < next;)
            if (Interlocked.CompareExchange(ref status, next, seen) == seen) return true;
        return false;
    }

    private protected void CancelBeforeStart()
    {
        if (Token.CanBeCanceled)
            WhenDone(Token.Watch(() => { if (Status < TaskStatus.WaitingToRun) Execute(); }).Dispose);
    }

    internal static TTask Started<TTask>(TTask task, TaskScheduler scheduler) where TTask : Task
    {
        if (task.Token.IsCancellationRequested) task.Execute();
        else task.Schedule(scheduler);
        return task;
    }

    void Schedule(TaskScheduler scheduler, bool preferInline = false)
    {
        if (scheduler is not null) (extras ??= new()).Scheduler = scheduler;
        if (!Advance(TaskStatus.WaitingToRun)) return;
        if (scheduler is not null) scheduler.Accept(this, preferInline);
        else if (preferInline) Execute();
        else if (!Has(TaskCreationOptions.LongRunning))
            Pool.Post(Execute, preferLocal: !Has(TaskCreationOptions.PreferFairness));
        else new Thread(Execute) { IsBackground = true }.UnsafeStart();
    }

    /// <summary>A pool thread that would wait for queued work does it itself. Other schedulers decide.</summary>
    void RunInsteadOfWaiting()
    {
        if (Scheduler is { } scheduler) scheduler.OfferInline(this);
        else if (Thread.CurrentThread.IsThreadPoolThread)
        {
            Pool.Withdraw(this);
            Execute();
        }
    }

    internal bool ExecuteFor(TaskScheduler scheduler) => Scheduler == scheduler ? TryExecute()
        : throw new InvalidOperationException(
            "ExecuteTask may not be called for a task which was previously queued to a different TaskScheduler.");

    internal void Execute() => TryExecute();

    /// <summary>False if another call got there first.</summary>
    bool TryExecute()
    {
        if (!Advance(TaskStatus.Running)) return false;
        if (Token.IsCancellationRequested)
        {
            TrySetCanceled(Token);
            return true;
        }
        Thread thread = Thread.CurrentThread;
        Task outer = thread.CurrentTask;
        thread.CurrentTask = this;
        try { Finish(RunWork(thread)); }
        finally { thread.CurrentTask = outer; }
        return true;
    }

    Exception RunWork(Thread thread)
    {
        using var restorer = new ExecutionContext.Restorer(thread);
        thread.Context = context;
        try { Invoke(); }
        catch (Exception exception) { return exception; }
        return null;
    }

    private protected virtual void Invoke()
    {
        if (work is Action action) action();
        else ((Action<object>)work)(AsyncState);
    }

    bool IsOwnCancellation(Exception exception) =>
        exception is OperationCanceledException canceled && Token.IsCancellationRequested
            && canceled.CancellationToken == Token;

    void Finish(Exception exception)
    {
        if (extras?.Children is { } children) FinishAfter(children.ToArray(), exception);
        else if (exception is null) TrySetDone();
        else if (IsOwnCancellation(exception)) TrySetThrown(exception);
        else TrySetFaulted([exception]);
    }

    void Adopt(Task child)
    {
        if (!Has(TaskCreationOptions.DenyChildAttach)) ((extras ??= new()).Children ??= []).Add(child);
    }

    void FinishAfter(Task[] children, Exception exception)
    {
        extras.Children = null;
        Advance(TaskStatus.WaitingForChildrenToComplete);
        WhenAllDone(children, () =>
        {
            List<Exception> faults = [];
            foreach (Task child in children)
                if (child.IsFaulted) faults.Add(child.Exception);
            if (faults.Count == 0) Finish(exception);
            else TrySetFaulted(exception is null || IsOwnCancellation(exception) ? [.. faults]
                : [exception, .. faults]);
        });
    }

    internal TTask Then<TTask>(TTask next, Continuation how) where TTask : Task
    {
        Task task = next;
        task.Advance(TaskStatus.WaitingForActivation);
        if (!how.Options.HasFlag(TaskContinuationOptions.LazyCancellation)) task.CancelBeforeStart();
        WhenDone(() =>
        {
            TaskContinuationOptions veto = IsFaulted ? TaskContinuationOptions.NotOnFaulted
                : IsCanceled ? TaskContinuationOptions.NotOnCanceled : TaskContinuationOptions.NotOnRanToCompletion;
            if ((how.Options & veto) != 0) task.TrySetCanceled(default);
            else task.Activate(how);
        });
        return next;
    }

    /// <summary>A scheduler that refuses a continuation has faulted it, and there is no caller to tell.</summary>
    void Activate(Continuation how)
    {
        try { Schedule(how.Scheduler, how.Options.HasFlag(TaskContinuationOptions.ExecuteSynchronously)); }
        catch (TaskSchedulerException) when (IsFaulted) { }
    }
}
