using System.Runtime.ConstrainedExecution;
using System.Threading;

namespace System.Runtime.InteropServices;

public abstract class SafeHandle : CriticalFinalizerObject, IDisposable
{
    protected nint handle;

    readonly bool isOwned;

    /// <summary>The owner counts as one, until it disposes. The last to let go releases the handle.</summary>
    int users = 1;
    bool isDisposed;

    protected SafeHandle(nint invalidHandleValue, bool ownsHandle) =>
        (handle, isOwned) = (invalidHandleValue, ownsHandle);

    ~SafeHandle() => Dispose(false);

    public bool IsClosed { get; private set; }
    public abstract bool IsInvalid { get; }

    protected abstract bool ReleaseHandle();
    protected internal void SetHandle(nint handle) => this.handle = handle;
    public nint DangerousGetHandle() => handle;
    public void SetHandleAsInvalid() => IsClosed = true;
    public void Close() => Dispose();

    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing)
    {
        if (!Interlocked.Exchange(ref isDisposed, true)) DangerousRelease();
    }

    public void DangerousAddRef(ref bool success)
    {
        int seen;
        do ObjectDisposedException.ThrowIf((seen = Volatile.Read(in users)) <= 0 || IsClosed, this);
        while (Interlocked.CompareExchange(ref users, seen + 1, seen) != seen);
        success = true;
    }

    public void DangerousRelease()
    {
        int left = Interlocked.Decrement(ref users);
        ObjectDisposedException.ThrowIf(left < 0, this);
        if (left > 0 || IsClosed) return;
        IsClosed = true;
        if (isOwned && !IsInvalid) ReleaseHandle();
    }
}
