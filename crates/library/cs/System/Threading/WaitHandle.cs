using Whet.Threading;

namespace System.Threading;

/// <summary>
/// All handles share one monitor, so that a thread can wait for several at once. None has a name outside the process.
/// </summary>
public abstract class WaitHandle : IDisposable
{
    public const int WaitTimeout = 258;

    private protected static readonly object Gate = new();

    bool isDisposed;

    private protected WaitHandle() { }

    private protected abstract bool IsSignaled { get; }

    /// <summary>What a successful wait does to the handle.</summary>
    private protected abstract void Consume();

    public virtual bool WaitOne() => WaitOne(Timeout.Infinite);
    public virtual bool WaitOne(int millisecondsTimeout) => WaitAll([this], millisecondsTimeout);
    public virtual bool WaitOne(TimeSpan timeout) => WaitAll([this], timeout);
    public virtual bool WaitOne(int millisecondsTimeout, bool exitContext) => WaitOne(millisecondsTimeout);
    public virtual bool WaitOne(TimeSpan timeout, bool exitContext) => WaitOne(timeout);

    public static bool SignalAndWait(WaitHandle toSignal, WaitHandle toWaitOn) =>
        SignalAndWait(toSignal, toWaitOn, Timeout.Infinite, false);
    public static bool SignalAndWait(WaitHandle toSignal, WaitHandle toWaitOn, TimeSpan timeout, bool exitContext) =>
        SignalAndWait(toSignal, toWaitOn, (int)timeout.TotalMilliseconds, exitContext);

    public static bool SignalAndWait(WaitHandle toSignal, WaitHandle toWaitOn, int millisecondsTimeout,
        bool exitContext)
    {
        ArgumentNullException.ThrowIfNull(toSignal);
        ArgumentNullException.ThrowIfNull(toWaitOn);
        lock (Gate)
        {
            (toSignal as EventWaitHandle)?.Set();
            (toSignal as Mutex)?.ReleaseMutex();
            (toSignal as Semaphore)?.Release();
            return toWaitOn.WaitOne(millisecondsTimeout);
        }
    }

    public static bool WaitAll(WaitHandle[] waitHandles) => WaitAll(waitHandles, default(Deadline));
    public static bool WaitAll(WaitHandle[] waitHandles, int millisecondsTimeout) =>
        WaitAll(waitHandles, Deadline.After(millisecondsTimeout));
    public static bool WaitAll(WaitHandle[] waitHandles, TimeSpan timeout) =>
        WaitAll(waitHandles, Deadline.After(timeout));
    public static bool WaitAll(WaitHandle[] waitHandles, int millisecondsTimeout, bool exitContext) =>
        WaitAll(waitHandles, millisecondsTimeout);
    public static bool WaitAll(WaitHandle[] waitHandles, TimeSpan timeout, bool exitContext) =>
        WaitAll(waitHandles, timeout);

    static bool WaitAll(WaitHandle[] handles, Deadline deadline)
    {
        Check(handles);
        lock (Gate)
        {
            if (!Conditions.Await(Gate, () => Array.TrueForAll(handles, handle => handle.IsSignaled), deadline))
                return false;
            foreach (WaitHandle handle in handles) handle.Consume();
            return true;
        }
    }

    public static int WaitAny(WaitHandle[] waitHandles) => WaitAny(waitHandles, default(Deadline));
    public static int WaitAny(WaitHandle[] waitHandles, int millisecondsTimeout) =>
        WaitAny(waitHandles, Deadline.After(millisecondsTimeout));
    public static int WaitAny(WaitHandle[] waitHandles, TimeSpan timeout) =>
        WaitAny(waitHandles, Deadline.After(timeout));
    public static int WaitAny(WaitHandle[] waitHandles, int millisecondsTimeout, bool exitContext) =>
        WaitAny(waitHandles, millisecondsTimeout);
    public static int WaitAny(WaitHandle[] waitHandles, TimeSpan timeout, bool exitContext) =>
        WaitAny(waitHandles, timeout);

    static int WaitAny(WaitHandle[] handles, Deadline deadline)
    {
        Check(handles);
        int found = -1;
        lock (Gate)
        {
            if (!Conditions.Await(Gate, () => (found = Array.FindIndex(handles, handle => handle.IsSignaled)) >= 0,
                deadline))
                return WaitTimeout;
            handles[found].Consume();
            return found;
        }
    }

    static void Check(WaitHandle[] waitHandles)
    {
        ArgumentNullException.ThrowIfNull(waitHandles);
        if (waitHandles is []) throw new ArgumentException("Waithandle array may not be empty.", nameof(waitHandles));
        foreach (WaitHandle handle in waitHandles) handle.ThrowIfDisposed();
    }

    private protected void ThrowIfDisposed() => ObjectDisposedException.ThrowIf(isDisposed, this);

    public virtual void Close() => Dispose();
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool explicitDisposing) => isDisposed = true;

    /// <summary>Has the threads that wait look again.</summary>
    internal void Notify() => Conditions.Signal(Gate);

    /// <summary>A handle on a state that is kept elsewhere, whose keeper calls Notify.</summary>
    internal sealed class View(Func<bool> isSet) : WaitHandle
    {
        private protected override bool IsSignaled => isSet();
        private protected override void Consume() { }
    }
}

public enum EventResetMode { AutoReset, ManualReset }

public class EventWaitHandle(bool initialState, EventResetMode mode) : WaitHandle
{
    bool isSet = initialState;

    private protected override bool IsSignaled => isSet;
    private protected override void Consume() => isSet = mode == EventResetMode.ManualReset;

    public bool Set() => Become(true);
    public bool Reset() => Become(false);

    bool Become(bool state)
    {
        ThrowIfDisposed();
        lock (Gate)
        {
            isSet = state;
            Monitor.PulseAll(Gate);
            return true;
        }
    }
}

public sealed class ManualResetEvent(bool initialState) : EventWaitHandle(initialState, EventResetMode.ManualReset);

public sealed class AutoResetEvent(bool initialState) : EventWaitHandle(initialState, EventResetMode.AutoReset);

public sealed class Mutex : WaitHandle
{
    Thread owner;
    int depth;

    public Mutex() { }

    public Mutex(bool initiallyOwned)
    {
        if (initiallyOwned) Consume();
    }

    private protected override bool IsSignaled => depth == 0 || owner == Thread.CurrentThread;
    private protected override void Consume() => (owner, depth) = (Thread.CurrentThread, depth + 1);

    public void ReleaseMutex()
    {
        lock (Gate)
        {
            if (depth == 0 || owner != Thread.CurrentThread)
                throw new ApplicationException(
                    "Object synchronization method was called from an unsynchronized block of code.");
            if (--depth == 0) Monitor.PulseAll(Gate);
        }
    }
}

public sealed class Semaphore : WaitHandle
{
    readonly int maximumCount;
    int count;

    public Semaphore(int initialCount, int maximumCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(initialCount);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maximumCount);
        if (initialCount > maximumCount)
            throw new ArgumentException(
                "The initial count for the semaphore must be greater than or equal to zero and less than the maximum "
                    + "count.");
        (count, this.maximumCount) = (initialCount, maximumCount);
    }

    private protected override bool IsSignaled => count > 0;
    private protected override void Consume() => count--;

    public int Release() => Release(1);

    public int Release(int releaseCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(releaseCount);
        lock (Gate)
        {
            if (releaseCount > maximumCount - count) throw new SemaphoreFullException();
            count += releaseCount;
            Monitor.PulseAll(Gate);
            return count - releaseCount;
        }
    }
}
