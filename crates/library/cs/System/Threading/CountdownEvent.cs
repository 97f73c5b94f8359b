using Whet;
using Whet.Threading;

namespace System.Threading;

public class CountdownEvent : IDisposable
{
    readonly object gate = new();
    volatile WaitHandle view;
    bool isDisposed;
    volatile int count;

    public CountdownEvent(int initialCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(initialCount);
        count = InitialCount = initialCount;
    }

    public int InitialCount { get; private set; }
    public int CurrentCount => count;
    public bool IsSet => count == 0;
    public WaitHandle WaitHandle => view ??= new WaitHandle.View(() => IsSet);

    public bool Signal() => Signal(1);

    public bool Signal(int signalCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(signalCount);
        lock (gate)
        {
            if (signalCount > count)
                Throw.InvalidOperation("Invalid attempt made to decrement the event's count below zero.");
            if ((count -= signalCount) == 0) Monitor.PulseAll(gate);
            view?.Notify();
            return IsSet;
        }
    }

    public bool TryAddCount() => TryAddCount(1);
    public void AddCount() => AddCount(1);

    public void AddCount(int signalCount)
    {
        if (!TryAddCount(signalCount))
            Throw.InvalidOperation("The event is already signaled and cannot be incremented.");
    }

    public bool TryAddCount(int signalCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(signalCount);
        lock (gate)
        {
            if (!IsSet) count += signalCount;
            return !IsSet;
        }
    }

    public void Reset() => Reset(InitialCount);

    public void Reset(int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        this.count = InitialCount = count;
        Conditions.Signal(gate);
        view?.Notify();
    }

    public void Wait() => Wait(default(Deadline), default);
    public void Wait(CancellationToken cancellationToken) => Wait(default(Deadline), cancellationToken);
    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);
    public bool Wait(TimeSpan timeout) => Wait(timeout, default);
    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken) =>
        Wait(Deadline.After(millisecondsTimeout), cancellationToken);
    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) =>
        Wait(Deadline.After(timeout), cancellationToken);

    bool Wait(Deadline deadline, CancellationToken token)
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
        return Conditions.Await(gate, () => IsSet, deadline, token);
    }

    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) => isDisposed |= disposing;
}
