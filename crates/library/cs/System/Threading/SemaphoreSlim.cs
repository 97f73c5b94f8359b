using System.Collections.Generic;
using System.Threading.Tasks;
using Whet.Threading;

namespace System.Threading;

public class SemaphoreSlim : IDisposable
{
    readonly int maxCount;
    readonly Queue<Task<bool>> waiters = new();
    Task<bool> granted;
    bool disposed;

    public SemaphoreSlim(int initialCount) : this(initialCount, int.MaxValue) { }

    public SemaphoreSlim(int initialCount, int maxCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(initialCount);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(initialCount, maxCount);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxCount);
        CurrentCount = initialCount;
        this.maxCount = maxCount;
    }

    public int CurrentCount { get => Volatile.Read(in field); private set; }

    public void Wait() => Wait(default(Deadline), default);
    public void Wait(CancellationToken cancellationToken) => Wait(default(Deadline), cancellationToken);
    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);
    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken) =>
        Wait(Deadline.After(millisecondsTimeout), cancellationToken);
    public bool Wait(TimeSpan timeout) => Wait(timeout, default);
    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) =>
        Wait(Deadline.After(timeout), cancellationToken);

    public Task WaitAsync() => Acquire(default, default);
    public Task WaitAsync(CancellationToken cancellationToken) => Acquire(default, cancellationToken);
    public Task<bool> WaitAsync(int millisecondsTimeout) => WaitAsync(millisecondsTimeout, default);
    public Task<bool> WaitAsync(int millisecondsTimeout, CancellationToken cancellationToken) =>
        Acquire(Deadline.After(millisecondsTimeout), cancellationToken);
    public Task<bool> WaitAsync(TimeSpan timeout) => WaitAsync(timeout, default);
    public Task<bool> WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        Acquire(Deadline.After(timeout), cancellationToken);

    bool Wait(Deadline deadline, CancellationToken token)
    {
        Task<bool> waiter = Acquire(deadline, token);
        try { waiter.Join(throws: false); }
        catch (ThreadInterruptedException)
        {
            // An abandoned waiter must not swallow a release.
            if (!waiter.TrySetResult(false) && waiter is { IsCompletedSuccessfully: true, Result: true }) Release();
            throw;
        }
        return waiter.IsCanceled ? throw new OperationCanceledException(token) : waiter.Result;
    }

    Task<bool> Acquire(Deadline deadline, CancellationToken token)
    {
        ObjectDisposedException.ThrowIf(disposed, this);
        if (token.IsCancellationRequested) return Task.FromCanceled<bool>(token);
        lock (waiters)
        {
            if (CurrentCount > 0)
            {
                CurrentCount--;
                return granted ??= Task.FromResult(true);
            }
            if (deadline.Remaining == 0) return Task.FromResult(false);
            Task<bool> waiter = Task.Waiter<bool>(token);
            waiter.TimeOut(deadline, () => waiter.TrySetResult(false));
            Waiters.Add(waiters, waiter, static it => it);
            return waiter;
        }
    }

    public int Release() => Release(1);

    public int Release(int releaseCount)
    {
        ObjectDisposedException.ThrowIf(disposed, this);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(releaseCount);
        lock (waiters)
        {
            int previous = CurrentCount;
            if (releaseCount > maxCount - previous) throw new SemaphoreFullException();
            CurrentCount += releaseCount;
            while (CurrentCount > 0 && waiters.TryDequeue(out Task<bool> waiter))
                if (waiter.TrySetResult(true)) CurrentCount--;
            return previous;
        }
    }

    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) => disposed |= disposing;
}

public class SemaphoreFullException : SystemException
{
    public SemaphoreFullException()
        : base("Adding the specified count to the semaphore would cause it to exceed its maximum count.") { }
    public SemaphoreFullException(string message) : base(message) { }
    public SemaphoreFullException(string message, Exception innerException) : base(message, innerException) { }
}
