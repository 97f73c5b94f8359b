using System.Buffers;
using Whet;

namespace System;

public readonly struct ReadOnlyMemory<T> : IEquatable<ReadOnlyMemory<T>>
{
    // An array, a string or null; or, where the start has its sign bit set, a MemoryManager.
    internal readonly object owner;
    internal readonly int start;

    internal ReadOnlyMemory(object owner, int start, int length) =>
        (this.owner, this.start, Length) = (owner, start, length);

    public ReadOnlyMemory(T[] array) : this((object)array, 0, array?.Length ?? 0) { }
    public ReadOnlyMemory(T[] array, int start, int length) => this = new ReadOnlyMemory<T>(array).Slice(start, length);

    public static ReadOnlyMemory<T> Empty => default;
    public int Length { get; }
    public bool IsEmpty => Length == 0;

    public ReadOnlySpan<T> Span => start < 0 ? Manager.GetSpan().Slice(start & int.MaxValue, Length)
        : typeof(T) == typeof(char) && owner is string text
        ? Intrinsics.Reinterpret<ReadOnlySpan<char>, ReadOnlySpan<T>>(text.AsSpan(start, Length))
        : new(Intrinsics.Reinterpret<object, T[]>(owner), start, Length);

    MemoryManager<T> Manager => Intrinsics.Reinterpret<object, MemoryManager<T>>(owner);

    /// <summary>Nothing moves, so the handle only keeps the owner alive.</summary>
    public unsafe MemoryHandle Pin() => start < 0 ? Manager.Pin(start & int.MaxValue)
        : owner is null ? default
            : new(Intrinsics.AddressOf(in Span.first), Runtime.InteropServices.GCHandle.Alloc(owner));

    public ReadOnlyMemory<T> Slice(int start) => Slice(start, Length - start);

    public ReadOnlyMemory<T> Slice(int start, int length)
    {
        if ((ulong)(uint)start + (uint)length > (uint)Length) Throw.ArgumentOutOfRange(nameof(start));
        return new(owner, this.start + start, length);
    }

    public void CopyTo(Memory<T> destination) => Span.CopyTo(destination.Span);
    public bool TryCopyTo(Memory<T> destination) => Span.TryCopyTo(destination.Span);
    public T[] ToArray() => Span.ToArray();

    public bool Equals(ReadOnlyMemory<T> other) =>
        owner == other.owner && start == other.start && Length == other.Length;
    public override bool Equals(object obj) =>
        obj is ReadOnlyMemory<T> other ? Equals(other) : obj is Memory<T> writable && Equals(writable);
    public override int GetHashCode() => HashCode.Combine(owner?.IdentityHash(), start, Length);
    public override string ToString() => Span.Describe("System.ReadOnlyMemory<");

    public static implicit operator ReadOnlyMemory<T>(T[] array) => new(array);
    public static implicit operator ReadOnlyMemory<T>(ArraySegment<T> segment) =>
        new(segment.Array, segment.Offset, segment.Count);
}

public readonly struct Memory<T> : IEquatable<Memory<T>>
{
    readonly ReadOnlyMemory<T> items;

    internal Memory(ReadOnlyMemory<T> items) => this.items = items;

    public Memory(T[] array) : this(array, 0, array?.Length ?? 0) { }
    public Memory(T[] array, int start, int length) =>
        items = new(array, start, new Span<T>(array, start, length).Length);

    public static Memory<T> Empty => default;
    public int Length => items.Length;
    public bool IsEmpty => items.IsEmpty;
    public Span<T> Span => Span<T>.Writable(items.Span);

    public Memory<T> Slice(int start) => new(items.Slice(start));

    public Memory<T> Slice(int start, int length)
    {
        // This overload alone names no parameter.
        if ((ulong)(uint)start + (uint)length > (uint)Length) Throw.ArgumentOutOfRange();
        return new(new ReadOnlyMemory<T>(items.owner, items.start + start, length));
    }

    public void CopyTo(Memory<T> destination) => items.CopyTo(destination);
    public bool TryCopyTo(Memory<T> destination) => items.TryCopyTo(destination);
    public T[] ToArray() => items.ToArray();
    public MemoryHandle Pin() => items.Pin();

    public bool Equals(Memory<T> other) => items.Equals(other.items);
    public override bool Equals(object obj) => items.Equals(obj);
    public override int GetHashCode() => items.GetHashCode();
    public override string ToString() => items.Span.Describe("System.Memory<");

    public static implicit operator Memory<T>(T[] array) => new(array);
    public static implicit operator Memory<T>(ArraySegment<T> segment) =>
        new(segment.Array, segment.Offset, segment.Count);
    public static implicit operator ReadOnlyMemory<T>(Memory<T> memory) => memory.items;
}
