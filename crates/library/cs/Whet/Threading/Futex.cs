using System;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Whet.Threading;

/// <summary>Sleeping on a word of memory. Everything that blocks a thread comes down to this.</summary>
internal static unsafe class Futex
{
    /// <summary>
    /// Told 1 before a thread blocks, and -1 after. The pool sets it, so that blocking does not pull the pool in.
    /// </summary>
    public static Action<int> Blocking;

    /// <summary>
    /// Sleeps while the word holds the value, or less long. False means that the deadline has passed.
    /// </summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static bool Wait(ref int word, int value, Deadline deadline, bool isInterruptible = false)
    {
        int milliseconds = deadline.Remaining;
        if (milliseconds == 0) return false;
        Action<int> observer = Blocking;
        observer?.Invoke(1);
        Thread thread = Thread.CurrentIfMade;
        if (thread is not null)
        {
            thread.MayBeInterrupted = isInterruptible;
            Intrinsics.Exchange(ref thread.Awaited, (nint)Intrinsics.AddressOf(in word));
        }
        if (!isInterruptible || thread is not { IsInterrupted: true }) Sleep(ref word, value, milliseconds);
        thread?.Awaited = 0;
        observer?.Invoke(-1);
        return true;
    }

    [RuntimeImport("whet_wait")]
    public static extern int Sleep(ref int word, int value, int milliseconds);

    [RuntimeImport("whet_wake")]
    public static extern void Wake(ref int word, int count);

    [RuntimeImport("whet_yield")]
    public static extern void Yield();
}

/// <summary>When a wait gives up. The default never does.</summary>
internal readonly struct Deadline
{
    const long NanosecondsPerMillisecond = 1_000_000;

    readonly long due;

    Deadline(long milliseconds) => due = milliseconds < 0 ? 0 : Now() + milliseconds * NanosecondsPerMillisecond;

    /// <summary>After a timeout, which is -1 for none. The name is that of the parameter it came from.</summary>
    public static Deadline After(long milliseconds, string name = "millisecondsTimeout")
    {
        if (milliseconds < -1)
            Throw.ArgumentOutOfRange(
                name, "The value needs to be either -1 (signifying an infinite timeout), 0 or a positive integer.");
        return new(milliseconds);
    }

    public static Deadline After(TimeSpan span, string name = "timeout") => After((long)span.TotalMilliseconds, name);

    public bool IsNever => due == 0;
    public long Nanoseconds => due;

    /// <summary>Milliseconds, rounded up, or -1 for ever.</summary>
    public int Remaining
    {
        get
        {
            if (IsNever) return -1;
            long left = (due - Now() + NanosecondsPerMillisecond - 1) / NanosecondsPerMillisecond;
            return left < 0 ? 0 : left > int.MaxValue ? int.MaxValue : (int)left;
        }
    }

    [RuntimeImport("whet_monotonic_time")]
    static extern long Now();
}

/// <summary>Guards a few instructions that neither block, throw nor run the program's code.</summary>
internal struct SpinGate
{
    int taken;

    public void Enter()
    {
        while (Intrinsics.Exchange(ref taken, 1) != 0) Pause();
    }

    public void Exit() => Intrinsics.VolatileWrite(ref taken, 0);

    void Pause()
    {
        for (int spins = 0; Intrinsics.VolatileRead(in taken) != 0; spins++)
            if (spins > 50) Futex.Yield();
    }
}

/// <summary>Opens once, and lets through all who wait for it.</summary>
internal sealed class Latch
{
    const int Closed = 0, Awaited = 1, Opened = 2;

    int state;

    public bool IsOpen => Intrinsics.VolatileRead(in state) == Opened;

    public void Open()
    {
        if (Intrinsics.Exchange(ref state, Opened) == Awaited) Futex.Wake(ref state, int.MaxValue);
    }

    public bool Wait(Deadline deadline)
    {
        while (Intrinsics.CompareExchange(ref state, Awaited, Closed) != Opened)
        {
            Thread.ThrowIfInterrupted();
            if (!Futex.Wait(ref state, Awaited, deadline, isInterruptible: true)) return false;
        }
        return true;
    }
}
