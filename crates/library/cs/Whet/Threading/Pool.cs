using System;
using System.Collections.Generic;
using System.Threading;

namespace Whet.Threading;

/// <summary>Runs queued work on one thread for each core, and on more while some of those are blocked.</summary>
internal static class Pool
{
    /// <summary>How long queued work may see no progress before it gets another thread.</summary>
    const int StarvationMilliseconds = 250;
    const int YieldsBeforeSleep = 20;

    /// <summary>How deeply continuations may run inside one another before the next is queued instead.</summary>
    const int MaxInlineDepth = 100;

    static readonly Queue<Action> ready = new();
    static SpinGate gate;
    static int queued, blocked, sleeping, wakeUps;
    static bool isWatched;

    public static int Wanted = Environment.ProcessorCount;
    public static int Workers;
    public static long Taken;

    public static int Queued => Volatile.Read(in queued);

    public static void Post(Action work)
    {
        gate.Enter();
        ready.Enqueue(work);
        queued++;
        Staff();
    }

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
        bool hasWork = queued > 0;
        bool wake = hasWork && sleeping > 0 && (isStarved || Workers - blocked - sleeping < Wanted);
        bool hire = hasWork && sleeping == 0 && (isStarved || Workers - blocked < Wanted);
        bool watch = hasWork && !wake && !hire && !isWatched;
        if (wake) (sleeping, wakeUps) = (sleeping - 1, wakeUps + 1);
        if (hire) Workers++;
        isWatched |= watch;
        long taken = Taken;
        gate.Exit();

        if (wake) Futex.Wake(ref wakeUps, 1);
        if (hire) Hire();
        if (watch) Watch(taken);
    }

    static void Hire()
    {
        Futex.Blocking = Blocking;
        new Thread(Work) { IsBackground = true, IsThreadPoolThread = true, Name = ".NET TP Worker" }.UnsafeStart();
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
        while (true)
        {
            Take()();
            (thread.Context, thread.Synchronization) = (null, null);
        }
    }

    static Action Take()
    {
        for (int yields = 0; Queued == 0 && yields < YieldsBeforeSleep; yields++) Futex.Yield();
        gate.Enter();
        while (queued == 0)
        {
            sleeping++;
            while (wakeUps == 0)
            {
                gate.Exit();
                Futex.Sleep(ref wakeUps, 0, -1);
                gate.Enter();
            }
            wakeUps--;
        }
        Action work = ready.Dequeue();
        queued--;
        Taken++;
        gate.Exit();
        return work;
    }
}
