using System.Collections.Generic;

namespace System.Threading.Tasks;

/// <summary>A readers-writer lock for tasks. Exclusive ones go first.</summary>
public class ConcurrentExclusiveSchedulerPair
{
    readonly Lock gate = new();
    readonly Side concurrent, exclusive;
    readonly TaskScheduler target;
    readonly TaskCompletionSource completion = new(TaskCreationOptions.RunContinuationsAsynchronously);
    bool isClosed;

    public ConcurrentExclusiveSchedulerPair() : this(TaskScheduler.Default) { }
    public ConcurrentExclusiveSchedulerPair(TaskScheduler taskScheduler)
        : this(taskScheduler, Environment.ProcessorCount) { }
    public ConcurrentExclusiveSchedulerPair(TaskScheduler taskScheduler, int maxConcurrencyLevel)
        : this(taskScheduler, maxConcurrencyLevel, -1) { }

    public ConcurrentExclusiveSchedulerPair(TaskScheduler taskScheduler, int maxConcurrencyLevel, int maxItemsPerTask)
    {
        target = taskScheduler ?? throw new ArgumentNullException(nameof(taskScheduler));
        if (maxConcurrencyLevel is 0 or < -1) throw new ArgumentOutOfRangeException(nameof(maxConcurrencyLevel));
        if (maxItemsPerTask is 0 or < -1) throw new ArgumentOutOfRangeException(nameof(maxItemsPerTask));
        concurrent = new(this, Math.Min(maxConcurrencyLevel & int.MaxValue, target.MaximumConcurrencyLevel));
        exclusive = new(this, 1);
    }

    public TaskScheduler ConcurrentScheduler => concurrent;
    public TaskScheduler ExclusiveScheduler => exclusive;
    public Task Completion => completion.Task;

    public void Complete() => Update(() => isClosed = true);

    /// <summary>Makes a change, and starts whatever may run after it.</summary>
    void Update(Action change)
    {
        lock (gate)
        {
            change();
            if (exclusive.Running > 0) return;
            if (exclusive.Waiting.Count == 0) concurrent.StartWaiting();
            else if (concurrent.Running == 0) exclusive.StartWaiting();
            if (isClosed && concurrent.Running + exclusive.Running == 0) completion.TrySetResult();
        }
    }

    sealed class Side(ConcurrentExclusiveSchedulerPair pair, int limit) : TaskScheduler
    {
        public readonly Queue<Task> Waiting = new();
        public int Running;

        public override int MaximumConcurrencyLevel => limit;

        protected internal override void QueueTask(Task task) =>
            pair.Update(() =>
                Waiting.Enqueue(pair.isClosed ? throw new InvalidOperationException(GetType().ToString()) : task));

        protected override bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued) =>
            Current == this && TryExecuteTask(task);
        protected override IEnumerable<Task> GetScheduledTasks() => Waiting;

        public void StartWaiting()
        {
            while (Running < limit && Waiting.TryDequeue(out Task task))
            {
                Running++;
                new Task(() =>
                {
                    TryExecuteTask(task);
                    pair.Update(() => Running--);
                }).Start(pair.target);
            }
        }
    }
}
