using System;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Whet.Threading;

/// <summary>
/// Runs queued work on one thread for each core, and on more while some of those are blocked. Each has a queue for the
/// tasks that it starts, and takes the newest, so that work which divides itself goes depth first. An idle one takes
/// the oldest from the shared queue, or else from another's.
/// </summary>
internal static class Pool
{
    /// <summary>How long queued work may see no progress before it gets another thread.</summary>
    const int StarvationMilliseconds = 250;
    const int YieldsBeforeSleep = 20;

    /// <summary>
    /// How many blocked workers are replaced before the pool waits to be starved. Otherwise tasks that all want one lock
    /// would each get a thread.
    /// </summary>
    const int StandInsAtOnce = 128;

    /// <summary>How deeply continuations may run inside one another before the next is queued instead.</summary>
    const int MaxInlineDepth = 100;

    /// <summary>How often a worker looks at the shared queue before its own, which may never be empty.</summary>
    const int SharedPeriod = 64;

    /// <summary>The shared queue, and then those of the workers.</summary>
    static WorkQueue[] queues = [new()];
    static SpinGate gate;
    static int blocked, sleeping, wakeUps;
    static int standIns = StandInsAtOnce;
    static bool isWatched;

    /// <summary>While this holds, new work needs no thread to be woken, hired or watched for.</summary>
    static volatile bool isStaffed;

    public static int Wanted = Environment.ProcessorCount;

    public static int Workers => queues.Length - 1;
    public static int Queued => (int)Total(static queue => queue.Count);
    public static long Taken => Total(static queue => queue.Taken);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Post(Action work, bool preferLocal = false)
    {
        (preferLocal ? Thread.CurrentThread.Queue ?? queues[0] : queues[0]).Add(work);
        // Staff makes the opposite write and read, so one of the two sees the other.
        Intrinsics.Fence();
        if (isStaffed) return;
        gate.Enter();
        Staff();
    }

    /// <summary>Drops a task that its waiter is about to run, if it is the newest in this thread's queue.</summary>
    public static void Withdraw(object task) => Thread.CurrentThread.Queue?.Take(newest: true, task);

    public static void RunInline(Action work)
    {
        Thread thread = Thread.CurrentThread;
        if (thread.InlineDepth == MaxInlineDepth)
        {
            Post(work);
            return;
        }
        thread.InlineDepth++;
        try { work(); }
        finally { thread.InlineDepth--; }
    }

    /// <summary>Finds a thread for what is queued, and leaves the gate.</summary>
    static void Staff(bool isStarved = false)
    {
        isStaffed = false;
        Intrinsics.Fence();
        bool hasWork = Queued > 0;
        bool wake = hasWork && sleeping > 0 && (isStarved || Workers - blocked - sleeping < Wanted);
        if (isStarved && hasWork && Workers - Wanted >= standIns) standIns += StandInsAtOnce;
        bool isShort = Workers - blocked < Wanted && Workers - Wanted < standIns;
        WorkQueue hired = hasWork && sleeping == 0 && (isStarved || isShort) ? new() : null;
        bool watch = hasWork && !wake && hired is null && !isWatched;
        if (wake) (sleeping, wakeUps) = (sleeping - 1, wakeUps + 1);
        if (hired is not null) Volatile.Write(ref queues, [.. queues, hired]);
        isWatched |= watch;
        isStaffed = isWatched && Workers - blocked - sleeping >= Wanted;
        gate.Exit();

        if (wake) Futex.Wake(ref wakeUps, 1);
        if (hired is not null) Hire(hired);
        if (watch) Watch(Taken);
    }

    static long Total(Func<WorkQueue, long> measure)
    {
        long total = 0;
        foreach (WorkQueue queue in queues) total += measure(queue);
        return total;
    }

    static void Hire(WorkQueue queue)
    {
        Futex.Blocking = Blocking;
        new Thread(Work) { IsBackground = true, IsThreadPoolThread = true, Name = ".NET TP Worker", Queue = queue }
            .UnsafeStart();
    }

    static void Watch(long taken) => Alarm.Set(Deadline.After(StarvationMilliseconds), () =>
    {
        gate.Enter();
        isWatched = false;
        Staff(Taken == taken);
    }, onPool: false);

    static void Blocking(int change)
    {
        if (!Thread.CurrentThread.IsThreadPoolThread) return;
        gate.Enter();
        blocked += change;
        Staff();
    }

    static void Work()
    {
        Thread thread = Thread.CurrentThread;
        for (uint turn = 1; ; turn++)
        {
            Action work = turn % SharedPeriod == 0 ? null : thread.Queue.Take(newest: true);
            (work ?? Find())();
            (thread.Context, thread.Synchronization) = (null, null);
        }
    }

    static Action Find()
    {
        for (int yields = 0; ; yields++)
        {
            foreach (WorkQueue queue in queues)
                if (queue.Take(newest: queue == Thread.CurrentThread.Queue) is { } work) return work;
            if (yields % (YieldsBeforeSleep + 1) < YieldsBeforeSleep) Futex.Yield();
            else Sleep();
        }
    }

    static void Sleep()
    {
        gate.Enter();
        sleeping++;
        Staff();
        gate.Enter();
        while (wakeUps == 0)
        {
            gate.Exit();
            Futex.Sleep(ref wakeUps, 0, -1);
            gate.Enter();
        }
        wakeUps--;
        gate.Exit();
    }
}
