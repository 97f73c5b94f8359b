using System.Threading.Tasks;
using Whet;
using Whet.Threading;

namespace System.Threading;

public delegate void TimerCallback(object state);

public interface ITimer : IDisposable, IAsyncDisposable
{
    bool Change(TimeSpan dueTime, TimeSpan period);
}

public sealed class Timer : ITimer
{
    readonly Lock gate = new();
    readonly Action fire;
    Alarm alarm;
    bool disposed;

    public Timer(TimerCallback callback) : this(callback, null, Timeout.Infinite, Timeout.Infinite) =>
        fire = ExecutionContext.Flow(() => callback(this));
    public Timer(TimerCallback callback, object state, int dueTime, int period)
        : this(callback, state, (long)dueTime, period) { }
    public Timer(TimerCallback callback, object state, uint dueTime, uint period)
        : this(callback, state, Signed(dueTime), Signed(period)) { }
    public Timer(TimerCallback callback, object state, TimeSpan dueTime, TimeSpan period)
        : this(callback, state, (long)dueTime.TotalMilliseconds, (long)period.TotalMilliseconds) { }

    public Timer(TimerCallback callback, object state, long dueTime, long period)
    {
        ArgumentNullException.ThrowIfNull(callback);
        fire = ExecutionContext.Flow(() => callback(state));
        Change(dueTime, period);
    }

    public bool Change(int dueTime, int period) => Change((long)dueTime, period);
    public bool Change(uint dueTime, uint period) => Change(Signed(dueTime), Signed(period));
    public bool Change(TimeSpan dueTime, TimeSpan period) =>
        Change((long)dueTime.TotalMilliseconds, (long)period.TotalMilliseconds);

    public bool Change(long dueTime, long period)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(dueTime, Timeout.Infinite);
        ArgumentOutOfRangeException.ThrowIfLessThan(period, Timeout.Infinite);
        lock (gate)
        {
            alarm?.Cancel();
            Alarm next = null;
            if (!disposed) alarm = next = Alarm.Set(Deadline.After(dueTime), () => Tick(ref next, period));
            return !disposed;
        }
    }

    static long Signed(uint milliseconds) => milliseconds == uint.MaxValue ? Timeout.Infinite : milliseconds;

    /// <summary>The alarm is read under the gate, since it may ring before Change has stored it.</summary>
    void Tick(ref Alarm ringing, long period)
    {
        lock (gate)
        {
            if (disposed || alarm != ringing) return;
            if (period > 0) Change(period, period);
        }
        fire();
    }

    public void Dispose()
    {
        lock (gate)
        {
            disposed = true;
            alarm?.Cancel();
        }
    }

    public ValueTask DisposeAsync()
    {
        Dispose();
        return default;
    }
}

public sealed class PeriodicTimer : IDisposable
{
    readonly Lock gate = new();
    readonly ITimer timer;
    Task<bool> waiter;
    bool ticked, disposed;

    public PeriodicTimer(TimeSpan period) : this(period, TimeProvider.System) { }

    public PeriodicTimer(TimeSpan period, TimeProvider timeProvider)
    {
        ArgumentNullException.ThrowIfNull(timeProvider);
        timer = timeProvider.CreateTimer(_ => Signal(true), null, Timeout.InfiniteTimeSpan, Timeout.InfiniteTimeSpan);
        Period = period;
    }

    public TimeSpan Period
    {
        get;
        set
        {
            if (value.TotalMilliseconds < 1 && value != Timeout.InfiniteTimeSpan) Throw.ArgumentOutOfRange("period");
            timer.Change(field = value, value);
        }
    }

    public ValueTask<bool> WaitForNextTickAsync(CancellationToken cancellationToken = default)
    {
        if (cancellationToken.IsCancellationRequested) return ValueTask.FromCanceled<bool>(cancellationToken);
        lock (gate)
        {
            if (waiter is { IsCompleted: false }) throw new InvalidOperationException();
            if (disposed || ticked)
            {
                ticked = false;
                return new(!disposed);
            }
            return new(waiter = Task.Waiter<bool>(cancellationToken));
        }
    }

    void Signal(bool isTick)
    {
        lock (gate)
        {
            disposed |= !isTick;
            ticked = waiter?.TrySetResult(!disposed) != true;
        }
    }

    public void Dispose()
    {
        timer.Dispose();
        Signal(false);
    }
}
