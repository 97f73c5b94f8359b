using System.Collections.Generic;
using Whet;

namespace System.Collections.Concurrent;

public class ConcurrentQueue<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>, IUntypedCollection<T>
{
    readonly Queue<T> items;
    readonly Threading.Lock gate = new();

    public ConcurrentQueue() => items = new();
    public ConcurrentQueue(IEnumerable<T> collection) => items = new(collection);

    public int Count { get { lock (gate) return items.Count; } }
    public bool IsEmpty => Count == 0;

    public void Enqueue(T item) { lock (gate) items.Enqueue(item); }
    public bool TryDequeue(out T result) { lock (gate) return items.TryDequeue(out result); }
    public bool TryPeek(out T result) { lock (gate) return items.TryPeek(out result); }
    public void Clear() { lock (gate) items.Clear(); }
    public T[] ToArray() { lock (gate) return items.ToArray(); }
    public void CopyTo(T[] array, int index) => ToArray().CopyTo(Argument.Required(array), index);

    /// <summary>Enumerates the elements that are there now.</summary>
    public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)ToArray()).GetEnumerator();

    bool IProducerConsumerCollection<T>.TryTake(out T item) => TryDequeue(out item);

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Enqueue(item);
        return true;
    }
}
