using System.Runtime.CompilerServices;
using Whet;

namespace System.Collections.Generic;

/// <summary>
/// A heap with four children to a node. Its shape decides the order of equal priorities, so it is that of .NET.
/// </summary>
public class PriorityQueue<TElement, TPriority>
{
    const int Arity = 4;

    struct Node(TElement element, TPriority priority)
    {
        public readonly TElement Element = element;
        public readonly TPriority Priority = priority;
    }

    // Null for the default, which then inlines.
    readonly IComparer<TPriority> comparer;
    Node[] nodes;
    int size;
    int version;

    public PriorityQueue() : this(0, null) { }
    public PriorityQueue(int initialCapacity) : this(initialCapacity, null) { }
    public PriorityQueue(IComparer<TPriority> comparer) : this(0, comparer) { }
    public PriorityQueue(IEnumerable<(TElement Element, TPriority Priority)> items) : this(items, null) { }
    public PriorityQueue(IEnumerable<(TElement Element, TPriority Priority)> items, IComparer<TPriority> comparer)
        : this(0, comparer) =>
        EnqueueRange(items);

    public PriorityQueue(int initialCapacity, IComparer<TPriority> comparer)
    {
        CollectionErrors.CheckNotNegative(initialCapacity, nameof(initialCapacity));
        nodes = new Node[initialCapacity];
        this.comparer = comparer is GenericComparer<TPriority> ? null : comparer;
    }

    public int Count => size;
    public int Capacity => nodes.Length;
    public IComparer<TPriority> Comparer => comparer ?? Comparer<TPriority>.Default;
    public UnorderedItemsCollection UnorderedItems => new(this);

    public void Enqueue(TElement element, TPriority priority) => SiftUp(new(element, priority), Extend());

    /// <summary>Adds a place at the end, and returns its index.</summary>
    int Extend()
    {
        if (size == nodes.Length) EnsureCapacity(size + 1);
        version++;
        return size++;
    }

    public TElement Peek()
    {
        if (size == 0) Throw.InvalidOperation("Queue empty.");
        return nodes[0].Element;
    }

    public TElement Dequeue()
    {
        TElement element = Peek();
        Node last = TakeLast();
        if (size > 0) SiftDown(last, 0);
        return element;
    }

    Node TakeLast()
    {
        Node last = nodes[--size];
        if (Intrinsics.ContainsReferences<Node>()) nodes[size] = default;
        version++;
        return last;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool TryPeek(out TElement element, out TPriority priority)
    {
        Node root = size > 0 ? nodes[0] : default;
        element = root.Element;
        priority = root.Priority;
        return size > 0;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool TryDequeue(out TElement element, out TPriority priority)
    {
        if (!TryPeek(out element, out priority)) return false;
        Dequeue();
        return true;
    }

    public TElement DequeueEnqueue(TElement element, TPriority priority)
    {
        TElement first = Peek();
        SiftDown(new(element, priority), 0);
        version++;
        return first;
    }

    public TElement EnqueueDequeue(TElement element, TPriority priority) =>
        size > 0 && IsGreater(priority, nodes[0].Priority) ? DequeueEnqueue(element, priority) : element;

    public void EnqueueRange(IEnumerable<(TElement Element, TPriority Priority)> items)
    {
        if (items is null) Throw.ArgumentNull(nameof(items));
        if (size > 0)
        {
            foreach (var (element, priority) in items) Enqueue(element, priority);
            return;
        }
        if (items is ICollection<(TElement, TPriority)> known && known.Count > nodes.Length)
            nodes = new Node[known.Count];
        foreach (var (element, priority) in items)
        {
            int index = Extend();
            nodes[index] = new(element, priority);
        }
        for (int parent = (size + Arity - 2) / Arity - 1; parent >= 0; parent--) SiftDown(nodes[parent], parent);
    }

    public void EnqueueRange(IEnumerable<TElement> elements, TPriority priority)
    {
        if (elements is null) Throw.ArgumentNull(nameof(elements));
        foreach (TElement element in elements) Enqueue(element, priority);
    }

    public bool Remove(
        TElement element, out TElement removedElement, out TPriority priority,
        IEqualityComparer<TElement> equalityComparer = null)
    {
        equalityComparer ??= EqualityComparer<TElement>.Default;
        int index = 0;
        while (index < size && !equalityComparer.Equals(element, nodes[index].Element)) index++;
        Node removed = index < size ? nodes[index] : default;
        removedElement = removed.Element;
        priority = removed.Priority;
        if (index == size) return false;
        Node last = TakeLast();
        if (index == size) return true;
        if (IsLess(last.Priority, priority)) SiftUp(last, index);
        else SiftDown(last, index);
        return true;
    }

    public void Clear()
    {
        Backing.Release(nodes, 0, size);
        size = 0;
        version++;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public int EnsureCapacity(int capacity)
    {
        CollectionErrors.CheckNotNegative(capacity, nameof(capacity));
        if (capacity > nodes.Length) nodes = Backing.Resized(nodes, size, Backing.Grown(nodes.Length, capacity));
        return nodes.Length;
    }

    public void TrimExcess()
    {
        if (Backing.IsWorthTrimming(size, nodes.Length)) nodes = Backing.Resized(nodes, size, size);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    bool IsLess(TPriority left, TPriority right) =>
        comparer is null ? DefaultOrder<TPriority>.Less(left, right) : comparer.Compare(left, right) < 0;

    bool IsGreater(TPriority left, TPriority right) =>
        comparer is null ? DefaultOrder<TPriority>.Greater(left, right) : comparer.Compare(left, right) > 0;

    void SiftUp(Node node, int index)
    {
        Node[] heap = nodes;
        while (index > 0)
        {
            int parent = (int)((uint)(index - 1) / Arity);
            if (!IsLess(node.Priority, Intrinsics.TrustedElement(heap, parent).Priority)) break;
            Intrinsics.TrustedElement(heap, index) = Intrinsics.TrustedElement(heap, parent);
            index = parent;
        }
        Intrinsics.TrustedElement(heap, index) = node;
    }

    void SiftDown(Node node, int index)
    {
        if (comparer is null) SiftDown(node, index, default(DefaultOrder<TPriority>));
        else SiftDown(node, index, new ComparerOrder<TPriority>(comparer));
    }

    void SiftDown<TOrder>(Node node, int index, TOrder order) where TOrder : struct, IOrder<TPriority>
    {
        Node[] heap = nodes;
        int count = size;
        for (long first; (first = (long)index * Arity + 1) < count;)
        {
            int least = (int)first, end = count - least < Arity ? count : least + Arity;
            TPriority leastPriority = Intrinsics.TrustedElement(heap, least).Priority;
            for (int child = least + 1; child < end; child++)
            {
                TPriority priority = Intrinsics.TrustedElement(heap, child).Priority;
                bool isLess = order.IsLess(priority, leastPriority);
                least = isLess ? child : least;
                leastPriority = isLess ? priority : leastPriority;
            }
            if (!order.IsGreater(node.Priority, leastPriority)) break;
            Intrinsics.TrustedElement(heap, index) = Intrinsics.TrustedElement(heap, least);
            index = least;
        }
        Intrinsics.TrustedElement(heap, index) = node;
    }

    public sealed class UnorderedItemsCollection : IReadOnlyCollection<(TElement Element, TPriority Priority)>,
        ICollection, IUntypedCollection<(TElement Element, TPriority Priority)>
    {
        readonly PriorityQueue<TElement, TPriority> queue;

        internal UnorderedItemsCollection(PriorityQueue<TElement, TPriority> queue) => this.queue = queue;

        public int Count => queue.size;
        public Enumerator GetEnumerator() => new(queue);
        IEnumerator<(TElement Element, TPriority Priority)> IEnumerable<(TElement Element,
            TPriority Priority)>.GetEnumerator() =>
            GetEnumerator();

        public struct Enumerator : IEnumerator<(TElement Element, TPriority Priority)>
        {
            readonly PriorityQueue<TElement, TPriority> queue;
            IndexWalk walk;
            (TElement Element, TPriority Priority) current;

            internal Enumerator(PriorityQueue<TElement, TPriority> queue)
            {
                this.queue = queue;
                walk = new(queue.version);
            }

            public readonly (TElement Element, TPriority Priority) Current => current;
            readonly object IEnumerator.Current => walk.Checked(current);
            void IEnumerator.Reset() => walk.Reset(queue.version);
            public readonly void Dispose() { }

            public bool MoveNext()
            {
                if (walk.Version != queue.version) CollectionErrors.ModifiedAfterStart();
                int index = walk.Advance(queue.size);
                current = index < 0 ? default : (queue.nodes[index].Element, queue.nodes[index].Priority);
                return index >= 0;
            }
        }
    }
}
