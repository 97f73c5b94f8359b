using Whet;
using Whet.Threading;

namespace System.Threading;

public sealed class Lock
{
    const int Free = 0, Held = 1, Contended = 2;
    const int Spins = 100;

    int state;
    int depth;
    nint owner;

    public bool IsHeldByCurrentThread => owner == Threads.Token;

    public void Enter() => TryEnter(default(Deadline));
    public bool TryEnter() => TryEnter(0);
    public bool TryEnter(int millisecondsTimeout) => TryEnter(Deadline.After(millisecondsTimeout));
    public bool TryEnter(TimeSpan timeout) => TryEnter(Deadline.After(timeout));

    internal bool IsNested => depth > 1;

    internal bool TryEnterIfFree()
    {
        if (Intrinsics.CompareExchange(ref state, Held, Free) != Free) return false;
        (owner, depth) = (Threads.Token, 1);
        return true;
    }

    internal bool TryEnter(Deadline deadline)
    {
        if (IsHeldByCurrentThread) depth++;
        else if (TryEnterIfFree() || Contend(deadline)) (owner, depth) = (Threads.Token, 1);
        else return false;
        return true;
    }

    bool Contend(Deadline deadline)
    {
        for (int spin = 0; spin < Spins; spin++)
            if (Volatile.Read(in state) == Free && Intrinsics.CompareExchange(ref state, Held, Free) == Free)
                return true;
        while (Intrinsics.Exchange(ref state, Contended) != Free)
            if (!Futex.Wait(ref state, Contended, deadline)) return false;
        return true;
    }

    public void Exit()
    {
        if (!IsHeldByCurrentThread)
            throw new SynchronizationLockException("The calling thread does not hold the lock.");
        if (--depth > 0) return;
        owner = 0;
        if (Intrinsics.Exchange(ref state, Free) == Contended) Futex.Wake(ref state, 1);
    }

    /// <summary>Lets go of the lock, however often it was entered, while it waits for the latch.</summary>
    internal void ReleaseUntil(Latch latch, Deadline deadline)
    {
        int entered = depth;
        depth = 1;
        Exit();
        try { latch.Wait(deadline); }
        finally
        {
            Enter();
            depth = entered;
        }
    }

    public Scope EnterScope()
    {
        Enter();
        return new(this);
    }

    public ref struct Scope
    {
        Lock entered;

        internal Scope(Lock entered) => this.entered = entered;

        public void Dispose()
        {
            entered?.Exit();
            entered = null;
        }
    }
}
