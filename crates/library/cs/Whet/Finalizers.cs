using System;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Whet;

/// <summary>Runs finalizers on a thread of their own, which starts when the first one is due.</summary>
internal static class Finalizers
{
    static readonly object gate = new();

    // Set by the first registration, so that a program without finalizers reaches no thread.
    static Action wake;
    static Thread thread;
    static int collectionsSeen, requested, finished;

    public static void Register(object value)
    {
        Track(value);
        wake ??= Wake;
        if (GC.CollectionCount(0) != collectionsSeen) Notify();
    }

    /// <summary>A collection may have found some.</summary>
    public static void Notify() => wake?.Invoke();

    public static void WaitUntilIdle()
    {
        if (wake is null || Thread.CurrentThread == thread) return;
        Notify();
        lock (gate)
            for (int round = requested; finished < round;) Monitor.Wait(gate);
    }

    static void Wake()
    {
        lock (gate)
        {
            collectionsSeen = GC.CollectionCount(0);
            requested++;
            if (thread is null) (thread = new(Serve) { IsBackground = true, Name = ".NET Finalizer" }).UnsafeStart();
            Monitor.PulseAll(gate);
        }
    }

    static void Serve()
    {
        while (true)
        {
            int round;
            lock (gate)
            {
                while (finished == requested) Monitor.Wait(gate);
                round = requested;
            }
            while (RunNext()) { }
            lock (gate)
            {
                finished = round;
                Monitor.PulseAll(gate);
            }
        }
    }

    // In a frame of its own, so that the waiting thread does not keep the last object alive.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static bool RunNext()
    {
        if (Next() is not { } value) return false;
        Intrinsics.Finalize(value);
        return true;
    }

    [RuntimeImport("whet_finalizer_suppress")]
    public static extern void Suppress(object value);

    [RuntimeImport("whet_finalizer_register")]
    static extern void Track(object value);

    [RuntimeImport("whet_finalizer_next")]
    static extern object Next();
}
