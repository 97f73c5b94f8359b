using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Whet.Immutable;

namespace System.Collections.Immutable;

public static class ImmutableStack
{
    public static ImmutableStack<T> Create<T>() => ImmutableStack<T>.Empty;
    public static ImmutableStack<T> Create<T>(T item) => Create(new ReadOnlySpan<T>(in item));
    public static ImmutableStack<T> Create<T>(params T[] items) =>
        Create(new ReadOnlySpan<T>(items ?? throw new ArgumentNullException(nameof(items))));
    public static ImmutableStack<T> CreateRange<T>(IEnumerable<T> items) =>
        Create<T>(new List<T>(items ?? throw new ArgumentNullException(nameof(items))).Span);

    public static ImmutableStack<T> Create<T>(params ReadOnlySpan<T> items)
    {
        var stack = ImmutableStack<T>.Empty;
        foreach (T item in items) stack = stack.Push(item);
        return stack;
    }

    public static IImmutableStack<T> Pop<T>(this IImmutableStack<T> stack, out T value)
    {
        value = stack.Peek();
        return stack.Pop();
    }
}

[CollectionBuilder(typeof(ImmutableStack), nameof(ImmutableStack.Create))]
public sealed class ImmutableStack<T> : IImmutableStack<T>
{
    readonly T top;
    readonly ImmutableStack<T> below;

    ImmutableStack(T top, ImmutableStack<T> below)
    {
        this.top = top;
        this.below = below;
    }

    public static ImmutableStack<T> Empty { get; } = new(default, null);

    public bool IsEmpty => below is null;
    public ImmutableStack<T> Clear() => Empty;
    public T Peek() => PeekRef();
    public ImmutableStack<T> Push(T value) => new(value, this);
    public ImmutableStack<T> Pop() => below ?? throw ImmutableErrors.Empty();

    public ref readonly T PeekRef()
    {
        if (IsEmpty) throw ImmutableErrors.Empty();
        return ref top;
    }

    public ImmutableStack<T> Pop(out T value)
    {
        value = Peek();
        return below;
    }

    public IEnumerator<T> GetEnumerator()
    {
        for (var stack = this; !stack.IsEmpty; stack = stack.below) yield return stack.top;
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    IImmutableStack<T> IImmutableStack<T>.Clear() => Clear();
    IImmutableStack<T> IImmutableStack<T>.Pop() => Pop();
    IImmutableStack<T> IImmutableStack<T>.Push(T value) => Push(value);
}
