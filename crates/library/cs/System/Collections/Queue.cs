using System.Collections.Generic;
using Whet;

namespace System.Collections;

public class Queue : ICollection, ICloneable
{
    readonly Queue<object> items;

    public Queue() => items = new();
    public Queue(int capacity) => items = new(capacity);
    public Queue(int capacity, float growFactor)
        : this(growFactor is >= 1 and <= 10 ? capacity : throw new ArgumentOutOfRangeException(nameof(growFactor))) { }
    public Queue(ICollection col) => items = new(UntypedCollections.ToList(col, nameof(col)));

    public static Queue Synchronized(Queue queue) =>
        new SynchronizedQueue(queue ?? throw new ArgumentNullException(nameof(queue)));

    public virtual int Count => items.Count;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;

    public virtual void Enqueue(object obj) => items.Enqueue(obj);
    public virtual object Dequeue() => items.Dequeue();
    public virtual object Peek() => items.Peek();
    public virtual void Clear() => items.Clear();
    public virtual bool Contains(object obj) => items.Contains(obj);
    public virtual void CopyTo(Array array, int index) => UntypedCollections.CopyTo(items, array, index);
    public virtual object[] ToArray() => items.ToArray();
    public virtual IEnumerator GetEnumerator() => items.GetEnumerator();

    public virtual object Clone() => new Queue(items);
    public virtual void TrimToSize() => items.TrimExcess(items.Count);
}
