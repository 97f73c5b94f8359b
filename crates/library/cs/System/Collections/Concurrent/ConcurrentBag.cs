using System.Collections.Generic;
using Whet;

namespace System.Collections.Concurrent;

public class ConcurrentBag<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>, IUntypedCollection<T>
{
    readonly Stack<T> items;
    readonly Threading.Lock gate = new();

    public ConcurrentBag() => items = new();
    public ConcurrentBag(IEnumerable<T> collection) => items = new(collection);

    public int Count { get { lock (gate) return items.Count; } }
    public bool IsEmpty => Count == 0;

    public void Add(T item) { lock (gate) items.Push(item); }
    public bool TryTake(out T result) { lock (gate) return items.TryPop(out result); }
    public bool TryPeek(out T result) { lock (gate) return items.TryPeek(out result); }
    public void Clear() { lock (gate) items.Clear(); }
    public T[] ToArray() { lock (gate) return items.ToArray(); }
    public void CopyTo(T[] array, int index) => ToArray().CopyTo(Argument.Required(array), index);

    /// <summary>Enumerates the elements that are there now.</summary>
    public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)ToArray()).GetEnumerator();

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Add(item);
        return true;
    }
}
