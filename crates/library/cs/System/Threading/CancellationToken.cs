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

    public bool Unregister()
    {
        if (callback?.List is not { } callbacks) return false;
        callbacks.Remove(callback);
        return true;
    }

    public void Dispose() => Unregister();

    public ValueTask DisposeAsync()
    {
        Dispose();
        return default;
    }
}

public class CancellationTokenSource : IDisposable
{
    LinkedList<Action> callbacks;
    CancellationTokenRegistration[] links = [];
    Alarm alarm;
    bool disposed;

    public CancellationTokenSource() { }
    public CancellationTokenSource(int millisecondsDelay) => CancelAfter(millisecondsDelay);
    public CancellationTokenSource(TimeSpan delay) => CancelAfter(delay);

    internal static CancellationTokenSource Canceled => field ??= new() { IsCancellationRequested = true };

    public bool IsCancellationRequested { get; private set; }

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
        linked.links = Array.ConvertAll(tokens, token => token.Register(linked.Cancel));
        return linked;
    }

    public void Cancel() => Cancel(false);

    /// <summary>Runs the callbacks, newest first.</summary>
    public void Cancel(bool throwOnFirstException)
    {
        ThrowIfDisposed();
        IsCancellationRequested = true;
        alarm?.Cancel();
        List<Exception> thrown = null;
        while (callbacks?.Last is { } newest)
        {
            callbacks.Remove(newest);
            try { newest.Value(); }
            catch (Exception exception) when (!throwOnFirstException) { (thrown ??= []).Add(exception); }
        }
        if (thrown is not null) throw new AggregateException(thrown);
    }

    public Task CancelAsync()
    {
        ThrowIfDisposed();
        IsCancellationRequested = true;
        return callbacks is { Count: > 0 } ? Task.Run(() => Cancel()) : Task.CompletedTask;
    }

    public void CancelAfter(int millisecondsDelay) => SetAlarm(Scheduler.Timeout(millisecondsDelay, nameof(millisecondsDelay)));
    public void CancelAfter(TimeSpan delay) => SetAlarm(Scheduler.Timeout(delay, nameof(delay)));

    void SetAlarm(long milliseconds)
    {
        ThrowIfDisposed();
        alarm?.Cancel();
        alarm = Scheduler.After(milliseconds, Cancel);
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
        if (!IsCancellationRequested) return (callbacks ??= new()).AddLast(callback);
        callback();
        return null;
    }

    void ThrowIfDisposed()
    {
        if (disposed) throw new ObjectDisposedException(null, "The CancellationTokenSource has been disposed.");
    }
}
