using System.Collections.Generic;
using System.Threading;
using Whet;
using Whet.Threading;

namespace System.Collections.Concurrent;

public class BlockingCollection<T> : IReadOnlyCollection<T>, ICollection, IDisposable, IUntypedCollection<T>
{
    const int Unbounded = -1;

    readonly IProducerConsumerCollection<T> items;
    readonly object gate = new();
    volatile bool isComplete;
    bool isDisposed;

    public BlockingCollection() : this(new ConcurrentQueue<T>()) { }
    public BlockingCollection(int boundedCapacity) : this(new ConcurrentQueue<T>(), boundedCapacity) { }
    public BlockingCollection(IProducerConsumerCollection<T> collection) =>
        items = collection ?? throw new ArgumentNullException(nameof(collection));

    public BlockingCollection(IProducerConsumerCollection<T> collection, int boundedCapacity) : this(collection)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(boundedCapacity);
        if (collection.Count > boundedCapacity)
            Throw.Argument("The collection argument contains more items than are allowed by the boundedCapacity.");
        BoundedCapacity = boundedCapacity;
    }

    IProducerConsumerCollection<T> Items => isDisposed ? throw new ObjectDisposedException(GetType().FullName) : items;

    public int BoundedCapacity { get; } = Unbounded;
    public int Count => Items.Count;
    public bool IsAddingCompleted => isComplete;
    public bool IsCompleted => isComplete && Count == 0;

    public void Add(T item) => Add(item, default);
    public void Add(T item, CancellationToken cancellationToken) => TryAdd(item, Timeout.Infinite, cancellationToken);
    public bool TryAdd(T item) => TryAdd(item, 0);
    public bool TryAdd(T item, TimeSpan timeout) => TryAdd(item, Deadline.After(timeout), default);
    public bool TryAdd(T item, int millisecondsTimeout) => TryAdd(item, millisecondsTimeout, default);
    public bool TryAdd(T item, int millisecondsTimeout, CancellationToken cancellationToken) =>
        TryAdd(item, Deadline.After(millisecondsTimeout), cancellationToken);

    public T Take() => Take(default);
    public bool TryTake(out T item) => TryTake(out item, 0);
    public bool TryTake(out T item, TimeSpan timeout) => TryTake(out item, Deadline.After(timeout), default);
    public bool TryTake(out T item, int millisecondsTimeout) => TryTake(out item, millisecondsTimeout, default);
    public bool TryTake(out T item, int millisecondsTimeout, CancellationToken cancellationToken) =>
        TryTake(out item, Deadline.After(millisecondsTimeout), cancellationToken);

    public T Take(CancellationToken cancellationToken) => TryTake(out T item, Timeout.Infinite, cancellationToken)
        ? item
        : throw new InvalidOperationException(
            "The collection argument is empty and has been marked as complete with regards to additions.");

    bool TryAdd(T item, Deadline deadline, CancellationToken token) => Conditions.Await(gate, () =>
    {
        if (isComplete) Throw.InvalidOperation("The collection has been marked as complete with regards to additions.");
        if (Count == BoundedCapacity) return false;
        if (!items.TryAdd(item)) Throw.InvalidOperation("The underlying collection didn't accept the item.");
        Monitor.PulseAll(gate);
        return true;
    }, deadline, token);

    bool TryTake(out T item, Deadline deadline, CancellationToken token)
    {
        T taken = default;
        bool hasTaken = false;
        Conditions.Await(gate, () =>
        {
            hasTaken = Items.TryTake(out taken);
            if (hasTaken && BoundedCapacity != Unbounded) Monitor.PulseAll(gate);
            return hasTaken || isComplete;
        }, deadline, token);
        item = taken;
        return hasTaken;
    }

    public void CompleteAdding()
    {
        lock (gate)
        {
            isComplete = true;
            Monitor.PulseAll(gate);
        }
    }

    public IEnumerable<T> GetConsumingEnumerable() => GetConsumingEnumerable(default);

    public IEnumerable<T> GetConsumingEnumerable(CancellationToken cancellationToken)
    {
        while (TryTake(out T item, Timeout.Infinite, cancellationToken)) yield return item;
    }

    public T[] ToArray() => Items.ToArray();
    public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Items.GetEnumerator();
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) => isDisposed = true;
}
