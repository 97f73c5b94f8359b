using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Whet.Threading;

/// <summary>Work that is to run at a given time. One thread keeps them all.</summary>
internal sealed class Alarm
{
    static readonly PriorityQueue<Alarm, long> pending = new();
    static bool isKept;
    static int sweepAt = 1024;

    Deadline due;
    Action work;
    bool onPool;

    /// <summary>Work that does not go to the pool must be brief, as it holds up later alarms.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static Alarm Set(Deadline due, Action work, bool onPool = true)
    {
        var alarm = new Alarm { due = due, work = work, onPool = onPool };
        if (due.IsNever) return alarm;
        lock (pending)
        {
            if (!isKept) new Thread(Keep) { IsBackground = true }.UnsafeStart();
            isKept = true;
            if (pending.Count >= sweepAt) Sweep();
            pending.Enqueue(alarm, due.Nanoseconds);
            if (pending.Peek() == alarm) Monitor.Pulse(pending);
        }
        return alarm;
    }

    public void Cancel() => work = null;

    /// <summary>Most timeouts are canceled long before they are due, and would otherwise pile up until then.</summary>
    static void Sweep()
    {
        List<(Alarm, long)> live = [];
        foreach (var (alarm, due) in pending.UnorderedItems)
            if (alarm.work is not null) live.Add((alarm, due));
        pending.Clear();
        pending.EnqueueRange(live);
        sweepAt = 2 * live.Count + 1024;
    }

    static void Keep()
    {
        while (true)
        {
            Alarm alarm = Next();
            if (Volatile.Read(in alarm.work) is not { } work) continue;
            if (alarm.onPool) Pool.Post(work);
            else work();
        }
    }

    static Alarm Next()
    {
        lock (pending)
        {
            while (!pending.TryPeek(out Alarm first, out _) || first.due.Remaining != 0)
                Monitor.Wait(pending, first?.due ?? default);
            return pending.Dequeue();
        }
    }
}
