using System.Collections.Generic;
using System.Threading.Tasks;
using Whet.Threading;

namespace System.Threading;

public readonly struct CancellationToken : IEquatable<CancellationToken>
{
    readonly CancellationTokenSource source;

    internal CancellationToken(CancellationTokenSource source) => this.source = source;
    public CancellationToken(bool canceled) => source = canceled ? CancellationTokenSource.Canceled : null;

    public static CancellationToken None => default;
    public bool IsCancellationRequested => source is { IsCancellationRequested: true };
    public bool CanBeCanceled => source is not null;

    public WaitHandle WaitHandle
    {
        get
        {
            var handle = new ManualResetEvent(false);
            Register(() => handle.Set());
            return handle;
        }
    }

    public void ThrowIfCancellationRequested()
    {
        if (IsCancellationRequested) throw new OperationCanceledException(this);
    }

    public CancellationTokenRegistration Register(Action callback)
    {
        ArgumentNullException.ThrowIfNull(callback);
        return source is null ? default : new(source, source.Register(callback));
    }

    public CancellationTokenRegistration Register(Action<object> callback, object state)
    {
        ArgumentNullException.ThrowIfNull(callback);
        return Register(() => callback(state));
    }

    public bool Equals(CancellationToken other) => source == other.source;
    public override bool Equals(object other) => other is CancellationToken token && Equals(token);
    public override int GetHashCode() => source?.GetHashCode() ?? 0;
    public static bool operator ==(CancellationToken left, CancellationToken right) => left.Equals(right);
    public static bool operator !=(CancellationToken left, CancellationToken right) => !left.Equals(right);
}

public readonly struct CancellationTokenRegistration : IDisposable, IAsyncDisposable
{
    readonly CancellationTokenSource source;
    readonly LinkedListNode<Action> callback;

    internal CancellationTokenRegistration(CancellationTokenSource source, LinkedListNode<Action> callback)
    {
        this.source = source;
        this.callback = callback;
    }

    public CancellationToken Token => new(source);

    public bool Unregister() => callback is not null && source.Unregister(callback);
    public void Dispose() => Unregister();

    public ValueTask DisposeAsync()
    {
        Dispose();
        return default;
    }
}

public class CancellationTokenSource : IDisposable
{
    readonly LinkedList<Action> callbacks = new();
    CancellationTokenRegistration[] links = [];
    Alarm alarm;
    bool disposed;
    volatile bool canceled;

    public CancellationTokenSource() { }
    public CancellationTokenSource(int millisecondsDelay) => CancelAfter(millisecondsDelay);
    public CancellationTokenSource(TimeSpan delay) => CancelAfter(delay);

    internal static CancellationTokenSource Canceled => field ??= new() { canceled = true };

    public bool IsCancellationRequested => canceled;

    public CancellationToken Token
    {
        get
        {
            ThrowIfDisposed();
            return new(this);
        }
    }

    public static CancellationTokenSource CreateLinkedTokenSource(params CancellationToken[] tokens)
    {
        ArgumentNullException.ThrowIfNull(tokens);
        var linked = new CancellationTokenSource();
        linked.links = Array.ConvertAll(tokens, token => token.Register(linked.Notify));
        return linked;
    }

    public void Cancel() => Cancel(false);

    public void Cancel(bool throwOnFirstException)
    {
        ThrowIfDisposed();
        Notify(throwOnFirstException);
    }

    void Notify() => Notify(false);

    /// <summary>Runs the callbacks, newest first.</summary>
    void Notify(bool throwOnFirstException)
    {
        canceled = true;
        alarm?.Cancel();
        List<Exception> thrown = null;
        while (TakeNewest() is { } callback)
        {
            try { callback(); }
            catch (Exception exception) when (!throwOnFirstException) { (thrown ??= []).Add(exception); }
        }
        if (thrown is not null) throw new AggregateException(thrown);
    }

    Action TakeNewest()
    {
        lock (callbacks) return callbacks.Last is { } newest && Unregister(newest) ? newest.Value : null;
    }

    public Task CancelAsync()
    {
        ThrowIfDisposed();
        canceled = true;
        lock (callbacks) return callbacks.Count > 0 ? Task.Run(() => Notify()) : Task.CompletedTask;
    }

    public void CancelAfter(int millisecondsDelay) => SetAlarm(Deadline.After(millisecondsDelay, nameof(millisecondsDelay)));
    public void CancelAfter(TimeSpan delay) => SetAlarm(Deadline.After(delay, nameof(delay)));

    void SetAlarm(Deadline deadline)
    {
        ThrowIfDisposed();
        alarm?.Cancel();
        alarm = Alarm.Set(deadline, Notify);
    }

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        disposed = true;
        alarm?.Cancel();
        foreach (CancellationTokenRegistration link in links) link.Dispose();
    }

    /// <summary>The callback's place in the list, or null if it ran at once.</summary>
    internal LinkedListNode<Action> Register(Action callback)
    {
        lock (callbacks)
            if (!canceled) return callbacks.AddLast(callback);
        callback();
        return null;
    }

    internal bool Unregister(LinkedListNode<Action> callback)
    {
        lock (callbacks)
        {
            if (callback.List is null) return false;
            callbacks.Remove(callback);
            return true;
        }
    }

    void ThrowIfDisposed()
    {
        if (disposed) throw new ObjectDisposedException(null, "The CancellationTokenSource has been disposed.");
    }
}
