using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Collections.Immutable;

public static class ImmutableQueue
{
    public static ImmutableQueue<T> Create<T>() => ImmutableQueue<T>.Empty;
    public static ImmutableQueue<T> Create<T>(T item) => Create(new ReadOnlySpan<T>(in item));
    public static ImmutableQueue<T> Create<T>(params T[] items) =>
        Create(new ReadOnlySpan<T>(items ?? throw new ArgumentNullException(nameof(items))));
    public static ImmutableQueue<T> CreateRange<T>(IEnumerable<T> items) =>
        Create<T>(new List<T>(items ?? throw new ArgumentNullException(nameof(items))).Span);

    public static ImmutableQueue<T> Create<T>(params ReadOnlySpan<T> items)
    {
        var queue = ImmutableQueue<T>.Empty;
        foreach (T item in items) queue = queue.Enqueue(item);
        return queue;
    }

    public static IImmutableQueue<T> Dequeue<T>(this IImmutableQueue<T> queue, out T value)
    {
        value = queue.Peek();
        return queue.Dequeue();
    }
}

[CollectionBuilder(typeof(ImmutableQueue), nameof(ImmutableQueue.Create))]
public sealed class ImmutableQueue<T> : IImmutableQueue<T>
{
    // The front is empty only if the whole queue is.
    readonly ImmutableStack<T> front, back;
    ImmutableStack<T> reversedBack;

    ImmutableQueue(ImmutableStack<T> front, ImmutableStack<T> back)
    {
        this.front = front;
        this.back = back;
    }

    public static ImmutableQueue<T> Empty { get; } = new(ImmutableStack<T>.Empty, ImmutableStack<T>.Empty);

    ImmutableStack<T> ReversedBack => reversedBack ??= ImmutableStack.CreateRange(back);

    public bool IsEmpty => front.IsEmpty;
    public ImmutableQueue<T> Clear() => Empty;
    public T Peek() => front.Peek();
    public ref readonly T PeekRef() => ref front.PeekRef();
    public ImmutableQueue<T> Enqueue(T value) => IsEmpty ? new(front.Push(value), back) : new(front, back.Push(value));
    public ImmutableQueue<T> Dequeue() =>
        !front.Pop().IsEmpty ? new(front.Pop(), back) : back.IsEmpty ? Empty : new(ReversedBack, back.Clear());

    public ImmutableQueue<T> Dequeue(out T value)
    {
        value = Peek();
        return Dequeue();
    }

    public IEnumerator<T> GetEnumerator()
    {
        foreach (T item in front) yield return item;
        foreach (T item in ReversedBack) yield return item;
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    IImmutableQueue<T> IImmutableQueue<T>.Clear() => Clear();
    IImmutableQueue<T> IImmutableQueue<T>.Dequeue() => Dequeue();
    IImmutableQueue<T> IImmutableQueue<T>.Enqueue(T value) => Enqueue(value);
}
