using System.Threading;

namespace System.Timers;

public delegate void ElapsedEventHandler(object sender, ElapsedEventArgs e);

public sealed class ElapsedEventArgs(DateTime signalTime) : EventArgs
{
    public DateTime SignalTime => signalTime;
}

public class Timer : IDisposable
{
    readonly Lock gate = new();
    Threading.Timer running;
    double interval = 100;
    bool isDisposed;

    public Timer() { }
    public Timer(TimeSpan interval) : this(interval.TotalMilliseconds) { }

    public Timer(double interval) => this.interval = Math.Ceiling(interval) is > 0 and <= int.MaxValue and double whole
        ? whole
        : throw new ArgumentException($"Invalid value '{interval}' for parameter 'interval'.");

    public event ElapsedEventHandler Elapsed;

    public bool AutoReset
    {
        get;
        set
        {
            if (field == value) return;
            field = value;
            Restart();
        }
    } = true;

    public double Interval
    {
        get => interval;
        set
        {
            interval = value > 0
                ? value
                : throw new ArgumentException(
                    $"'{value}' is not a valid value for 'Interval'. 'Interval' must be greater than 0.");
            Restart();
        }
    }

    public bool Enabled
    {
        get => running is not null;
        set
        {
            lock (gate)
            {
                if (value == Enabled) return;
                ObjectDisposedException.ThrowIf(isDisposed, this);
                running?.Dispose();
                running = value ? new Threading.Timer(Tick) : null;
                Restart();
            }
        }
    }

    public void Start() => Enabled = true;
    public void Stop() => Enabled = false;
    public void Close() => Stop();
    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        Close();
        isDisposed = true;
    }

    void Restart()
    {
        long milliseconds = (long)Math.Ceiling(interval);
        lock (gate) running?.Change(milliseconds, AutoReset ? milliseconds : Timeout.Infinite);
    }

    void Tick(object source)
    {
        lock (gate)
        {
            if (source != running) return;
            if (!AutoReset) Stop();
        }
        // As on .NET, what a handler throws is lost.
        try { Elapsed?.Invoke(this, new(DateTime.Now)); }
        catch { }
    }
}
