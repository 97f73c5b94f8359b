using System;
using System.Collections.Generic;

namespace Whet.Threading;

/// <summary>Runs queued work and timers. There is one thread, which does that work whenever it has to wait.</summary>
internal static class Scheduler
{
    const long NanosecondsPerMillisecond = 1_000_000;

    /// <summary>How deeply continuations may run inside one another before the next is queued instead.</summary>
    const int MaxInlineDepth = 100;

    static readonly Queue<Action> ready = new();
    static readonly PriorityQueue<Alarm, (long Due, long Order)> alarms = new();
    static long alarmsSet;
    static int inlineDepth;

    public static void Post(Action work) => ready.Enqueue(work);

    public static void RunInline(Action work)
    {
        if (inlineDepth == MaxInlineDepth)
        {
            Post(work);
            return;
        }
        inlineDepth++;
        try { work(); }
        finally { inlineDepth--; }
    }

    /// <summary>Runs the work after a delay, or never if that is -1.</summary>
    public static Alarm After(long milliseconds, Action work)
    {
        var alarm = new Alarm { Work = work };
        if (milliseconds >= 0) alarms.Enqueue(alarm, (Now() + milliseconds * NanosecondsPerMillisecond, alarmsSet++));
        return alarm;
    }

    /// <summary>Does other work until the condition holds, and says whether it came to hold in time.</summary>
    public static bool BlockUntil(Func<bool> condition, long milliseconds = -1)
    {
        bool expired = false;
        Alarm limit = After(milliseconds, () => expired = true);
        while (!condition() && !expired) RunNext();
        limit.Cancel();
        return condition();
    }

    static void RunNext()
    {
        bool waiting = alarms.TryPeek(out Alarm alarm, out var when);
        long remaining = waiting ? when.Due - Now() : 0;
        if (waiting && (remaining <= 0 || alarm.Work is null)) Run(alarms.Dequeue().Work);
        else if (ready.TryDequeue(out Action work)) Run(work);
        else if (waiting) Sleep((uint)Math.Min(remaining / 1000 + 1, 500_000));
        else throw new PlatformNotSupportedException("This wait can never end: whet runs all tasks on one thread.");
    }

    static void Run(Action work)
    {
        try { work?.Invoke(); }
        catch (Exception exception) { Exceptions.Unhandled(exception); }
    }

    /// <summary>A timeout in milliseconds, which is -1 for none.</summary>
    public static long Timeout(long milliseconds, string name)
    {
        if (milliseconds < -1)
            Throw.ArgumentOutOfRange(name, "The value needs to be either -1 (signifying an infinite timeout), 0 or a positive integer.");
        return milliseconds;
    }

    public static long Timeout(TimeSpan span, string name) => Timeout((long)span.TotalMilliseconds, name);

    [RuntimeImport("whet_monotonic_time")]
    static extern long Now();

    [RuntimeImport("usleep")]
    static extern int Sleep(uint microseconds);
}

internal sealed class Alarm
{
    public Action Work;

    public void Cancel() => Work = null;
}
