using System.Collections.Generic;
using Whet.Threading;

namespace System.Threading;

public enum LockRecursionPolicy { NoRecursion, SupportsRecursion }

public class ReaderWriterLockSlim(LockRecursionPolicy recursionPolicy) : IDisposable
{
    enum Mode { Read, Upgradeable, Write }

    /// <summary>One entry for each Enter that no Exit has matched. It is also the gate.</summary>
    readonly List<(nint Thread, Mode Mode)> held = [];

    int contenders;

    public ReaderWriterLockSlim() : this(LockRecursionPolicy.NoRecursion) { }

    public LockRecursionPolicy RecursionPolicy => recursionPolicy;
    public int WaitingWriteCount { get => Volatile.Read(in field); private set; }

    public int CurrentReadCount
    {
        get
        {
            lock (held) return new HashSet<(nint, Mode)>(held.FindAll(entry => entry.Mode == Mode.Read)).Count;
        }
    }

    public bool IsReadLockHeld => Holds(Mode.Read);
    public void EnterReadLock() => Enter(Mode.Read, default);
    public bool TryEnterReadLock(int millisecondsTimeout) => Enter(Mode.Read, Deadline.After(millisecondsTimeout));
    public bool TryEnterReadLock(TimeSpan timeout) => Enter(Mode.Read, Deadline.After(timeout));
    public void ExitReadLock() => Exit(Mode.Read, "read");

    public bool IsUpgradeableReadLockHeld => Holds(Mode.Upgradeable);
    public void EnterUpgradeableReadLock() => Enter(Mode.Upgradeable, default);
    public bool TryEnterUpgradeableReadLock(int millisecondsTimeout) =>
        Enter(Mode.Upgradeable, Deadline.After(millisecondsTimeout));
    public bool TryEnterUpgradeableReadLock(TimeSpan timeout) => Enter(Mode.Upgradeable, Deadline.After(timeout));
    public void ExitUpgradeableReadLock() => Exit(Mode.Upgradeable, "upgradeable");

    public bool IsWriteLockHeld => Holds(Mode.Write);
    public void EnterWriteLock() => Enter(Mode.Write, default);
    public bool TryEnterWriteLock(int millisecondsTimeout) => Enter(Mode.Write, Deadline.After(millisecondsTimeout));
    public bool TryEnterWriteLock(TimeSpan timeout) => Enter(Mode.Write, Deadline.After(timeout));
    public void ExitWriteLock() => Exit(Mode.Write, "write");

    bool Holds(Mode mode)
    {
        lock (held) return held.Contains((Threads.Token, mode));
    }

    bool Enter(Mode mode, Deadline deadline)
    {
        lock (held)
        {
            if (held.Count > 0 || WaitingWriteCount > 0) return Contend(mode, deadline);
            held.Add((Threads.Token, mode));
            return true;
        }
    }

    /// <summary>The gate is held.</summary>
    bool Contend(Mode mode, Deadline deadline)
    {
        nint me = Threads.Token;
        int writers = mode == Mode.Write ? 1 : 0;
        bool isInside = held.Exists(entry => entry.Thread == me);
        if (isInside && !MayNest(mode))
            throw new LockRecursionException(
                "The lock may not be acquired in this mode with the modes that the thread holds.");
        (WaitingWriteCount, contenders) = (WaitingWriteCount + writers, contenders + 1);
        bool entered = Conditions.Await(held, () => (isInside || WaitingWriteCount == 0 || mode == Mode.Write)
            && !held.Exists(entry => entry.Thread != me && Excludes(entry.Mode, mode)), deadline);
        (WaitingWriteCount, contenders) = (WaitingWriteCount - writers, contenders - 1);
        if (entered) held.Add((me, mode));
        else Monitor.PulseAll(held);
        return entered;
    }

    static bool Excludes(Mode a, Mode b) =>
        a == Mode.Write || b == Mode.Write || a == Mode.Upgradeable && b == Mode.Upgradeable;

    bool MayNest(Mode mode) => recursionPolicy == LockRecursionPolicy.SupportsRecursion
        ? mode == Mode.Read || Holds(Mode.Upgradeable) || Holds(Mode.Write)
        : Holds(Mode.Upgradeable) && !Holds(Mode.Write) && !Holds(mode);

    void Exit(Mode mode, string name)
    {
        lock (held)
        {
            if (!held.Remove((Threads.Token, mode)))
                throw new SynchronizationLockException("The " + name + " lock is being released without being held.");
            if (contenders > 0) Monitor.PulseAll(held);
        }
    }

    public void Dispose() { }
}
