using Whet;
using Whet.Threading;

namespace System.Threading;

public struct SpinWait
{
    const int SpinsBeforeYield = 10, SpinsBeforeSleep = 20;

    public int Count { get; private set; }
    public readonly bool NextSpinWillYield => Count >= SpinsBeforeYield;

    public void Reset() => Count = 0;

    public void SpinOnce(int sleep1Threshold)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(sleep1Threshold, -1);
        SpinOnce();
    }

    public void SpinOnce()
    {
        if (NextSpinWillYield) Thread.Sleep(Count < SpinsBeforeSleep ? 0 : 1);
        else Thread.SpinWait(1 << Count / 2);
        if (Count < int.MaxValue) Count++;
    }

    public static void SpinUntil(Func<bool> condition) => SpinUntil(condition, default(Deadline));
    public static bool SpinUntil(Func<bool> condition, int millisecondsTimeout) =>
        SpinUntil(condition, Deadline.After(millisecondsTimeout));
    public static bool SpinUntil(Func<bool> condition, TimeSpan timeout) =>
        SpinUntil(condition, Deadline.After(timeout));

    static bool SpinUntil(Func<bool> condition, Deadline deadline)
    {
        ArgumentNullException.ThrowIfNull(condition);
        for (var spinner = new SpinWait(); !condition(); spinner.SpinOnce())
            if (deadline.Remaining == 0) return false;
        return true;
    }
}

public struct SpinLock(bool enableThreadOwnerTracking)
{
    readonly bool isAnonymous = !enableThreadOwnerTracking;
    nint owner;

    public readonly bool IsThreadOwnerTrackingEnabled => !isAnonymous;
    public bool IsHeld => Volatile.Read(in owner) != 0;
    public readonly bool IsHeldByCurrentThread =>
        !isAnonymous ? owner == Threads.Token : throw new InvalidOperationException("Thread tracking is disabled.");

    public void Enter(ref bool lockTaken) => TryEnter(default(Deadline), ref lockTaken);
    public void TryEnter(ref bool lockTaken) => TryEnter(0, ref lockTaken);
    public void TryEnter(int millisecondsTimeout, ref bool lockTaken) =>
        TryEnter(Deadline.After(millisecondsTimeout), ref lockTaken);
    public void TryEnter(TimeSpan timeout, ref bool lockTaken) => TryEnter(Deadline.After(timeout), ref lockTaken);

    void TryEnter(Deadline deadline, ref bool lockTaken)
    {
        if (lockTaken) Throw.Argument("The tookLock argument must be set to false before calling this method.");
        if (!isAnonymous && IsHeldByCurrentThread)
            throw new LockRecursionException("The calling thread already holds the lock.");
        for (var spinner = new SpinWait(); Interlocked.CompareExchange(ref owner, Threads.Token, 0) != 0;
            spinner.SpinOnce())
            if (deadline.Remaining == 0) return;
        lockTaken = true;
    }

    public void Exit(bool useMemoryBarrier) => Exit();

    public void Exit()
    {
        if (!isAnonymous && !IsHeldByCurrentThread)
            throw new SynchronizationLockException("The calling thread does not hold the lock.");
        Volatile.Write(ref owner, 0);
    }
}

public class LockRecursionException : Exception
{
    public LockRecursionException() { }
    public LockRecursionException(string message) : base(message) { }
    public LockRecursionException(string message, Exception innerException) : base(message, innerException) { }
}
