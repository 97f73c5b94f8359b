using System.Collections.Generic;
using Whet;

namespace System.Collections.Concurrent;

public class ConcurrentStack<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>, IUntypedCollection<T>
{
    readonly Stack<T> items;
    readonly Threading.Lock gate = new();

    public ConcurrentStack() => items = new();
    public ConcurrentStack(IEnumerable<T> collection) => items = new(collection);

    public int Count { get { lock (gate) return items.Count; } }
    public bool IsEmpty => Count == 0;

    public void Push(T item) { lock (gate) items.Push(item); }
    public bool TryPop(out T result) { lock (gate) return items.TryPop(out result); }
    public bool TryPeek(out T result) { lock (gate) return items.TryPeek(out result); }
    public void Clear() { lock (gate) items.Clear(); }
    public T[] ToArray() { lock (gate) return items.ToArray(); }
    public void CopyTo(T[] array, int index) => ToArray().CopyTo(Argument.Required(array), index);

    /// <summary>Enumerates the elements that are there now.</summary>
    public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)ToArray()).GetEnumerator();

    public void PushRange(T[] items) => PushRange(items, 0, items?.Length ?? 0);
    public int TryPopRange(T[] items) => TryPopRange(items, 0, items?.Length ?? 0);

    public void PushRange(T[] items, int startIndex, int count)
    {
        CheckRange(items, startIndex, count);
        lock (gate)
            for (int i = 0; i < count; i++) this.items.Push(items[startIndex + i]);
    }

    public int TryPopRange(T[] items, int startIndex, int count)
    {
        CheckRange(items, startIndex, count);
        int popped = 0;
        lock (gate)
            while (popped < count && this.items.Count > 0) items[startIndex + popped++] = this.items.Pop();
        return popped;
    }

    static void CheckRange(T[] items, int startIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(items);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(startIndex, items.Length);
        if (items.Length - count < startIndex)
            Throw.Argument(
                "The sum of the startIndex and count arguments must be less than or equal to the collection's Count.");
    }

    bool IProducerConsumerCollection<T>.TryTake(out T item) => TryPop(out item);

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Push(item);
        return true;
    }
}
