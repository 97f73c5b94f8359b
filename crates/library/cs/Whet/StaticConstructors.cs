using System;
using System.Runtime.CompilerServices;
using Whet.Threading;

namespace Whet;

/// <summary>The state of one type's static constructor. Compiled code tests Done, and otherwise calls Run.</summary>
internal unsafe struct StaticConstructor
{
    nint done;

    /// <summary>The thread that runs or ran it.</summary>
    nint runner;
    Exception failure;

    static SpinGate gate;
    static Waiter* waiters;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public void Run(delegate*<void> constructor, string typeName)
    {
        if (Intrinsics.CompareExchange(ref runner, Threads.Token, 0) == 0)
        {
            try { constructor(); }
            catch (Exception cause) { failure = new TypeInitializationException(typeName, cause); }
            if (failure == null) Intrinsics.VolatileWrite(ref done, 1);
        }
        else Await();
        if (failure != null) throw failure;
    }

    /// <summary>
    /// Waits for the runner, unless that is waiting for this thread, which then sees the type half made (§15.12).
    /// </summary>
    void Await()
    {
        gate.Enter();
        nint awaited = runner;
        for (Waiter* other = waiters; other != null;)
        {
            bool isNext = other->Thread == awaited && *other->Done == 0;
            if (isNext) awaited = other->Runner;
            other = isNext ? waiters : other->Next;
        }
        var waiter = new Waiter { Thread = Threads.Token, Runner = runner, Done = (nint*)Intrinsics.AddressOf(in done),
            Next = waiters };
        if (awaited != waiter.Thread)
        {
            waiters = &waiter;
            gate.Exit();
            for (int never = 0; Intrinsics.VolatileRead(in done) == 0 && Intrinsics.VolatileRead(in failure) == null;)
                Futex.Sleep(ref never, 0, 1);
            gate.Enter();
            Unlink(&waiter);
        }
        gate.Exit();
    }

    static void Unlink(Waiter* waiter)
    {
        if (waiters == waiter) waiters = waiter->Next;
        for (Waiter* other = waiters; other != null; other = other->Next)
            if (other->Next == waiter) other->Next = waiter->Next;
    }

    struct Waiter
    {
        public nint Thread, Runner;
        public nint* Done;
        public Waiter* Next;
    }
}
