using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Whet;

namespace System.Collections.Generic;

public class Queue<T> : IReadOnlyCollection<T>, ICollection, IUntypedCollection<T>
{
    // A ring, whose oldest item is at head.
    T[] items;
    int head;
    int size;
    int version;

    public Queue() => items = Array.Empty<T>();

    public Queue(int capacity)
    {
        CollectionErrors.CheckNotNegative(capacity, nameof(capacity));
        items = new T[capacity];
    }

    public Queue(IEnumerable<T> collection)
    {
        var list = new List<T>(collection);
        items = list.items ?? Array.Empty<T>();
        size = list.size;
    }

    public int Count => size;
    public int Capacity => items.Length;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    int Place(int position)
    {
        int wrapped = head - items.Length + position;
        return wrapped < 0 ? head + position : wrapped;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Enqueue(T item)
    {
        if (size == items.Length) Resize(Backing.Grown(size, size + 4));
        Intrinsics.TrustedElement(items, Place(size)) = item;
        size++;
        version++;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    void Resize(int capacity)
    {
        items = Unrolled(capacity);
        head = 0;
        version++;
    }

    T[] Unrolled(int length)
    {
        var array = new T[length];
        int beforeWrap = size < items.Length - head ? size : items.Length - head;
        Backing.Copy(items, head, array, 0, beforeWrap);
        Backing.Copy(items, 0, array, beforeWrap, size - beforeWrap);
        return array;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Peek()
    {
        if (size == 0) Throw.InvalidOperation("Queue empty.");
        return Intrinsics.TrustedElement(items, head);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Dequeue()
    {
        T item = Peek();
        if (Intrinsics.ContainsReferences<T>()) Intrinsics.TrustedElement(items, head) = default;
        head = Place(1);
        size--;
        version++;
        return item;
    }

    public bool TryPeek([MaybeNullWhen(false)] out T result)
    {
        result = size > 0 ? Peek() : default;
        return size > 0;
    }

    public bool TryDequeue([MaybeNullWhen(false)] out T result)
    {
        bool hasItem = size > 0;
        result = hasItem ? Dequeue() : default;
        return hasItem;
    }

    public bool Contains(T item)
    {
        for (int i = 0; i < size; i++)
            if (Defaults.Equal(items[Place(i)], item)) return true;
        return false;
    }

    public void Clear()
    {
        for (int i = 0; Intrinsics.ContainsReferences<T>() && i < size; i++) items[Place(i)] = default;
        head = size = 0;
        version++;
    }

    public void CopyTo(T[] array, int arrayIndex)
    {
        if ((uint)arrayIndex > (uint)Argument.Required(array).Length)
            Throw.ArgumentOutOfRange(nameof(arrayIndex), CollectionErrors.IndexMustBeAtMost);
        CollectionErrors.CheckTarget(array, arrayIndex, size, CollectionErrors.RangeOutside);
        for (int i = 0; i < size; i++) array[arrayIndex + i] = items[Place(i)];
    }

    public T[] ToArray() => Unrolled(size);

    public int EnsureCapacity(int capacity)
    {
        CollectionErrors.CheckNotNegative(capacity, nameof(capacity));
        if (capacity > items.Length) Resize(Backing.Grown(items.Length, Math.Max(capacity, items.Length + 4)));
        return items.Length;
    }

    public void TrimExcess()
    {
        if (Backing.IsWorthTrimming(size, items.Length)) Resize(size);
    }

    public void TrimExcess(int capacity)
    {
        CollectionErrors.CheckNotNegative(capacity, nameof(capacity));
        ArgumentOutOfRangeException.ThrowIfLessThan(capacity, size);
        if (capacity != items.Length) Resize(capacity);
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        readonly Queue<T> queue;
        IndexWalk walk;
        T current;

        internal Enumerator(Queue<T> queue)
        {
            this.queue = queue;
            walk = new(queue.version);
        }

        public readonly T Current => current;
        readonly object IEnumerator.Current => walk.Checked(current);
        void IEnumerator.Reset() => walk.Reset(queue.version);
        public readonly void Dispose() { }

        public bool MoveNext()
        {
            if (walk.Version != queue.version) CollectionErrors.Modified();
            int index = walk.Advance(queue.size);
            current = index < 0 ? default : queue.items[queue.Place(index)];
            return index >= 0;
        }
    }
}
