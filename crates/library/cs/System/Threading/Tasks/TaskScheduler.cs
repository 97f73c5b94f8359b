using System.Collections.Generic;
using Whet.Threading;

namespace System.Threading.Tasks;

public abstract class TaskScheduler
{
    const string UnobservedMessage = "A Task's exception(s) were not observed either by Waiting on the Task or "
        + "accessing its Exception property. As a result, the unobserved exception was rethrown by the finalizer "
        + "thread.";

    static int lastId;
    static EventHandler<UnobservedTaskExceptionEventArgs> unobserved;

    public static TaskScheduler Default { get; } = new OnThePool();
    public static TaskScheduler Current => Task.CurrentScheduler ?? Default;

    public int Id => field != 0 ? field : field = Interlocked.Increment(ref lastId);
    public virtual int MaximumConcurrencyLevel => int.MaxValue;

    public static event EventHandler<UnobservedTaskExceptionEventArgs> UnobservedTaskException
    {
        add
        {
            UnobservedFault.Watch = (task, thrown) =>
                new(() => unobserved?.Invoke(task, new(new(UnobservedMessage, thrown))));
            unobserved += value;
        }
        remove => unobserved -= value;
    }

    public static TaskScheduler FromCurrentSynchronizationContext() => new InContext(SynchronizationContext.Current
        ?? throw new InvalidOperationException(
            "The current SynchronizationContext may not be used as a TaskScheduler."));

    protected internal abstract void QueueTask(Task task);
    protected abstract bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued);
    protected abstract IEnumerable<Task> GetScheduledTasks();
    protected internal virtual bool TryDequeue(Task task) => false;
    protected bool TryExecuteTask(Task task) => task.ExecuteFor(this);

    /// <summary>The scheduler as tasks keep it: null for the default one.</summary>
    internal static TaskScheduler Custom(TaskScheduler scheduler) =>
        scheduler is OnThePool ? null : scheduler ?? throw new ArgumentNullException(nameof(scheduler));

    internal void OfferInline(Task task) => TryExecuteTaskInline(task, true);

    internal void Accept(Task task, bool preferInline)
    {
        try
        {
            if (!preferInline || !TryExecuteTaskInline(task, false)) QueueTask(task);
        }
        catch (Exception exception)
        {
            var failure = new TaskSchedulerException(exception);
            task.TrySetFaulted([failure]);
            throw failure;
        }
    }

    sealed class OnThePool : TaskScheduler
    {
        public OnThePool() => _ = Id;

        protected internal override void QueueTask(Task task) => Pool.Post(task.Execute);
        protected override bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued) => false;
        protected override IEnumerable<Task> GetScheduledTasks() => null;
    }

    sealed class InContext(SynchronizationContext context) : TaskScheduler
    {
        public override int MaximumConcurrencyLevel => 1;

        protected internal override void QueueTask(Task task) => context.Post(task.Execute);
        protected override bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued) =>
            SynchronizationContext.Current == context && TryExecuteTask(task);
        protected override IEnumerable<Task> GetScheduledTasks() => null;
    }
}

public class UnobservedTaskExceptionEventArgs(AggregateException exception) : EventArgs
{
    public AggregateException Exception => exception;
    public bool Observed { get; private set; }

    public void SetObserved() => Observed = true;
}

public class TaskSchedulerException(string message, Exception innerException)
    : Exception(message ?? "An exception was thrown by a TaskScheduler.", innerException)
{
    public TaskSchedulerException(string message) : this(message, null) { }
    public TaskSchedulerException(Exception innerException) : this(null, innerException) { }
    public TaskSchedulerException() : this(null, null) { }
}
