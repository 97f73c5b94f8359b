using Whet;
using Whet.Threading;

namespace System.Threading;

public class ManualResetEventSlim : IDisposable
{
    readonly object gate = new();
    volatile WaitHandle view;
    bool isDisposed;
    volatile bool isSet;

    public ManualResetEventSlim() { }
    public ManualResetEventSlim(bool initialState) => isSet = initialState;
    public ManualResetEventSlim(bool initialState, int spinCount) : this(initialState) { }

    public bool IsSet => isSet;
    public WaitHandle WaitHandle => view ??= new WaitHandle.View(() => IsSet);

    public void Set()
    {
        isSet = true;
        Conditions.Signal(gate);
        view?.Notify();
    }

    public void Reset() => isSet = false;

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
        return Conditions.Await(gate, () => isSet, deadline, token);
    }

    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) => isDisposed |= disposing;
}
