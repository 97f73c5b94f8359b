using Whet;

namespace System.Collections.Generic;

public sealed class LinkedListNode<T>(T value)
{
    T item = value;

    public LinkedList<T> List { get; internal set; }
    public LinkedListNode<T>? Next { get; internal set; }
    public LinkedListNode<T>? Previous { get; internal set; }
    public T Value { get => item; set => item = value; }
    public ref T ValueRef => ref item;
}

public class LinkedList<T> : ICollection<T>, IReadOnlyCollection<T>, ICollection, IUntypedCollection<T>
{
    int version;

    public LinkedList() { }

    public LinkedList(IEnumerable<T> collection)
    {
        if (collection is null) Throw.ArgumentNull(nameof(collection));
        foreach (T item in collection) AddLast(item);
    }

    public int Count { get; private set; }
    public LinkedListNode<T>? First { get; private set; }
    public LinkedListNode<T>? Last { get; private set; }
    bool ICollection<T>.IsReadOnly => false;

    void ICollection<T>.Add(T value) => AddLast(value);
    public LinkedListNode<T> AddFirst(T value) => Link(null, new(value), First);
    public LinkedListNode<T> AddLast(T value) => Link(Last, new(value), null);
    public LinkedListNode<T> AddAfter(LinkedListNode<T> node, T value) => Link(Own(node), new(value), node.Next);
    public LinkedListNode<T> AddBefore(LinkedListNode<T> node, T value) => Link(Own(node).Previous, new(value), node);
    public void AddFirst(LinkedListNode<T> node) => Link(null, Loose(node), First);
    public void AddLast(LinkedListNode<T> node) => Link(Last, Loose(node), null);
    public void AddAfter(LinkedListNode<T> node, LinkedListNode<T> newNode) =>
        Link(Own(node), Loose(newNode), node.Next);
    public void AddBefore(LinkedListNode<T> node, LinkedListNode<T> newNode) =>
        Link(Own(node).Previous, Loose(newNode), node);
    public void Remove(LinkedListNode<T> node) => Unlink(Own(node));
    public void RemoveFirst() => Unlink(First);
    public void RemoveLast() => Unlink(Last);
    public bool Contains(T value) => Find(value) is not null;

    LinkedListNode<T> Own(LinkedListNode<T> node)
    {
        if (node is null) Throw.ArgumentNull(nameof(node));
        if (node.List != this) Throw.InvalidOperation("The LinkedList node does not belong to current LinkedList.");
        return node;
    }

    static LinkedListNode<T> Loose(LinkedListNode<T> node)
    {
        if (node is null) Throw.ArgumentNull(nameof(node));
        if (node.List is not null) Throw.InvalidOperation("The LinkedList node already belongs to a LinkedList.");
        return node;
    }

    LinkedListNode<T> Link(LinkedListNode<T> previous, LinkedListNode<T> node, LinkedListNode<T> next)
    {
        node.List = this;
        Join(previous, node);
        Join(node, next);
        Count++;
        version++;
        return node;
    }

    void Unlink(LinkedListNode<T> node)
    {
        if (node is null) Throw.InvalidOperation("The LinkedList is empty.");
        Join(node.Previous, node.Next);
        node.List = null;
        node.Previous = node.Next = null;
        Count--;
        version++;
    }

    void Join(LinkedListNode<T> previous, LinkedListNode<T> next)
    {
        if (previous is null) First = next;
        else previous.Next = next;
        if (next is null) Last = previous;
        else next.Previous = previous;
    }

    public bool Remove(T value)
    {
        LinkedListNode<T> node = Find(value);
        if (node is not null) Unlink(node);
        return node is not null;
    }

    public void Clear()
    {
        while (First is not null) Unlink(First);
        version++;
    }

    public LinkedListNode<T>? Find(T value)
    {
        LinkedListNode<T> node = First;
        while (node is not null && !Defaults.Equal(node.Value, value)) node = node.Next;
        return node;
    }

    public LinkedListNode<T>? FindLast(T value)
    {
        LinkedListNode<T> node = Last;
        while (node is not null && !Defaults.Equal(node.Value, value)) node = node.Previous;
        return node;
    }

    public void CopyTo(T[] array, int index)
    {
        CollectionErrors.CheckTarget(
            array, index, Count, "Insufficient space in the target location to copy the information.");
        foreach (T item in this) array[index++] = item;
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        readonly LinkedList<T> list;
        IndexWalk walk;
        LinkedListNode<T> next;
        T current;

        internal Enumerator(LinkedList<T> list)
        {
            this.list = list;
            walk = new(list.version);
            next = list.First;
        }

        public readonly T Current => current;
        readonly object IEnumerator.Current => walk.Checked(current);
        public readonly void Dispose() { }

        public bool MoveNext()
        {
            if (walk.Version != list.version) CollectionErrors.ModifiedAfterStart();
            if (walk.Advance(list.Count) < 0) return false;
            current = next.Value;
            next = next.Next;
            return true;
        }

        void IEnumerator.Reset()
        {
            walk.Reset(list.version);
            next = list.First;
        }
    }
}
