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
            Watch(() => handle.Set());
            return handle;
        }
    }

    public void ThrowIfCancellationRequested()
    {
        if (IsCancellationRequested) throw new OperationCanceledException(this);
    }

    public CancellationTokenRegistration Register(Action callback) => Register(callback, false);
    public CancellationTokenRegistration Register(Action<object> callback, object state) =>
        Register(Bound(callback, state));
    public CancellationTokenRegistration Register(Action<object> callback, object state,
        bool useSynchronizationContext) => Register(Bound(callback, state), useSynchronizationContext);
    public CancellationTokenRegistration Register(Action<object, CancellationToken> callback, object state) =>
        Register(Bound(callback, state, this));
    public CancellationTokenRegistration UnsafeRegister(Action<object> callback, object state) =>
        Add(Bound(callback, state), isAwaited: true);
    public CancellationTokenRegistration UnsafeRegister(Action<object, CancellationToken> callback, object state) =>
        Add(Bound(callback, state, this), isAwaited: true);

    public CancellationTokenRegistration Register(Action callback, bool useSynchronizationContext)
    {
        ArgumentNullException.ThrowIfNull(callback);
        if (source is null) return default;
        Action flowed = ExecutionContext.Flow(callback);
        SynchronizationContext context = useSynchronizationContext && !IsCancellationRequested
            ? SynchronizationContext.Current : null;
        return Add(context is null ? flowed : () => context.Send(_ => flowed(), null), isAwaited: true);
    }

    /// <summary>Registers the library's own callback. Disposing of it never waits, so is safe under a lock.</summary>
    internal CancellationTokenRegistration Watch(Action callback) => Add(callback, isAwaited: false);

    CancellationTokenRegistration Add(Action callback, bool isAwaited) =>
        source is null ? default : new(source, source.Register(callback), isAwaited);

    static Action Bound(Action<object> callback, object state) =>
        callback is null ? throw new ArgumentNullException(nameof(callback)) : () => callback(state);

    static Action Bound(Action<object, CancellationToken> callback, object state, CancellationToken token) =>
        callback is null ? throw new ArgumentNullException(nameof(callback)) : () => callback(state, token);

    public bool Equals(CancellationToken other) => source == other.source;
    public override bool Equals(object other) => other is CancellationToken token && Equals(token);
    public override int GetHashCode() => source?.GetHashCode() ?? 0;
    public static bool operator ==(CancellationToken left, CancellationToken right) => left.Equals(right);
    public static bool operator !=(CancellationToken left, CancellationToken right) => !left.Equals(right);
}

public readonly struct CancellationTokenRegistration
    : IDisposable, IAsyncDisposable, IEquatable<CancellationTokenRegistration>
{
    readonly CancellationTokenSource source;
    readonly LinkedListNode<Action> callback;
    readonly bool isAwaited;

    internal CancellationTokenRegistration(CancellationTokenSource source, LinkedListNode<Action> callback,
        bool isAwaited) =>
        (this.source, this.callback, this.isAwaited) = (source, callback, isAwaited);

    public CancellationToken Token => new(source);

    public bool Unregister() => callback is not null && source.Unregister(callback);

    public void Dispose()
    {
        if (!Unregister() && isAwaited && callback is not null) source.AwaitEnd(callback);
    }

    public bool Equals(CancellationTokenRegistration other) => callback == other.callback;
    public override bool Equals(object obj) => obj is CancellationTokenRegistration other && Equals(other);
    public override int GetHashCode() => callback?.GetHashCode() ?? 0;
    public static bool operator ==(CancellationTokenRegistration left, CancellationTokenRegistration right) =>
        left.Equals(right);
    public static bool operator !=(CancellationTokenRegistration left, CancellationTokenRegistration right) =>
        !left.Equals(right);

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
    readonly ITimer timer;

    /// <summary>The callback that is being run, and the thread that runs them all.</summary>
    volatile LinkedListNode<Action> running;
    nint runner;
    bool disposed;
    volatile bool canceled;

    public CancellationTokenSource() { }

    public CancellationTokenSource(int millisecondsDelay)
    {
        if (millisecondsDelay == 0) canceled = true;
        else CancelAfter(millisecondsDelay);
    }

    public CancellationTokenSource(TimeSpan delay)
    {
        if (delay == TimeSpan.Zero) canceled = true;
        else CancelAfter(delay);
    }

    public CancellationTokenSource(TimeSpan delay, TimeProvider timeProvider)
    {
        ArgumentNullException.ThrowIfNull(timeProvider);
        if (delay == TimeSpan.Zero) canceled = true;
        else timer = timeProvider.CreateTimer(_ => Notify(), null, delay, Timeout.InfiniteTimeSpan);
    }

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

    public static CancellationTokenSource CreateLinkedTokenSource(CancellationToken token) =>
        CreateLinkedTokenSource(new[] { token });
    public static CancellationTokenSource CreateLinkedTokenSource(CancellationToken token1, CancellationToken token2) =>
        CreateLinkedTokenSource(new[] { token1, token2 });
    public static CancellationTokenSource CreateLinkedTokenSource(params ReadOnlySpan<CancellationToken> tokens) =>
        CreateLinkedTokenSource(tokens.ToArray());

    public static CancellationTokenSource CreateLinkedTokenSource(params CancellationToken[] tokens)
    {
        ArgumentNullException.ThrowIfNull(tokens);
        var linked = new CancellationTokenSource();
        linked.links = Array.ConvertAll(tokens, token => token.Watch(linked.Notify));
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
        if (Interlocked.CompareExchange(ref runner, Threads.Token, 0) != 0) return;
        List<Exception> thrown = null;
        while (TakeNewest() is { } callback)
        {
            try { callback(); }
            catch (Exception exception) when (!throwOnFirstException) { (thrown ??= []).Add(exception); }
            finally { running = null; }
        }
        if (thrown is not null) throw new AggregateException(thrown);
    }

    Action TakeNewest()
    {
        lock (callbacks) return callbacks.Last is { } newest && Unregister(newest) ? (running = newest).Value : null;
    }

    internal void AwaitEnd(LinkedListNode<Action> callback)
    {
        for (SpinWait spin = default; running == callback && runner != Threads.Token;) spin.SpinOnce();
    }

    public bool TryReset()
    {
        ThrowIfDisposed();
        alarm?.Cancel();
        lock (callbacks)
        {
            if (!canceled) callbacks.Clear();
            return !canceled;
        }
    }

    public Task CancelAsync()
    {
        ThrowIfDisposed();
        canceled = true;
        lock (callbacks) return callbacks.Count > 0 ? Task.Run(() => Notify()) : Task.CompletedTask;
    }

    public void CancelAfter(int millisecondsDelay) => SetAlarm(millisecondsDelay, nameof(millisecondsDelay));
    public void CancelAfter(TimeSpan delay) => SetAlarm((long)delay.TotalMilliseconds, nameof(delay));

    void SetAlarm(long milliseconds, string name)
    {
        Deadline deadline = Deadline.After(milliseconds, name);
        ThrowIfDisposed();
        alarm?.Cancel();
        if (timer is null) alarm = Alarm.Set(deadline, Notify);
        else timer.Change(TimeSpan.FromMilliseconds(milliseconds), Timeout.InfiniteTimeSpan);
    }

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        disposed = true;
        timer?.Dispose();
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
