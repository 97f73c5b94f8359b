using System.Runtime.CompilerServices;
using Whet;

namespace System;

public readonly ref struct ReadOnlySpan<T>
{
    internal readonly ref T first;
    internal readonly int length;

    internal ReadOnlySpan(ref T first, int length)
    {
        this.first = ref first;
        this.length = length;
    }

    public ReadOnlySpan(T[] array) =>
        this = array is null ? default : new(ref Intrinsics.FirstElement(array), array.Length);
    public ReadOnlySpan(T[] array, int start, int length) => this = new ReadOnlySpan<T>(array).Slice(start, length);
    public ReadOnlySpan(ref readonly T reference) : this(ref Unsafe.AsRef(in reference), 1) { }

    public unsafe ReadOnlySpan(void* pointer, int length) : this(ref Intrinsics.At<T>(pointer), length)
    {
        if (length < 0) Throw.ArgumentOutOfRange();
    }

    public static ReadOnlySpan<T> Empty => default;
    public int Length => length;
    public bool IsEmpty => length == 0;

    public ref readonly T this[int index]
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            Intrinsics.CheckBounds(index, length);
            return ref Intrinsics.Add(ref first, (nint)(uint)index);
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public ReadOnlySpan<T> Slice(int start)
    {
        if ((uint)start > (uint)length) Throw.ArgumentOutOfRange();
        return new(ref Intrinsics.Add(ref first, (nint)(uint)start), length - start);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public ReadOnlySpan<T> Slice(int start, int length)
    {
        if ((ulong)(uint)start + (uint)length > (uint)this.length) Throw.ArgumentOutOfRange();
        return new(ref Intrinsics.Add(ref first, (nint)(uint)start), length);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void CopyTo(Span<T> destination)
    {
        if (!TryCopyTo(destination)) Throw.DestinationTooShort();
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool TryCopyTo(Span<T> destination)
    {
        if (length > destination.length) return false;
        Memory.Move(ref destination.first, in first, length);
        return true;
    }

    public T[] ToArray()
    {
        if (length == 0) return Array.Empty<T>();
        var array = new T[length];
        Memory.Move(ref Intrinsics.FirstElement(array), in first, length);
        return array;
    }

    public ref readonly T GetPinnableReference() => ref length == 0 ? ref Unsafe.NullRef<T>() : ref first;
    public Enumerator GetEnumerator() => new(this);

    public override string ToString() => Describe("System.ReadOnlySpan<");

    internal string Describe(string prefix) => typeof(T) == typeof(char)
        ? new string(Intrinsics.Reinterpret<ReadOnlySpan<T>, ReadOnlySpan<char>>(this))
        : prefix + typeof(T).Name + ">[" + length.ToString() + "]";

    public override bool Equals(object obj) =>
        throw new NotSupportedException("Equals() on Span and ReadOnlySpan is not supported. Use operator== instead.");
    public override int GetHashCode() =>
        throw new NotSupportedException("GetHashCode() on Span and ReadOnlySpan is not supported.");

    public static ReadOnlySpan<T> CastUp<TDerived>(ReadOnlySpan<TDerived> items) where TDerived : class, T =>
        Intrinsics.Reinterpret<ReadOnlySpan<TDerived>, ReadOnlySpan<T>>(items);

    public static bool operator ==(ReadOnlySpan<T> left, ReadOnlySpan<T> right) =>
        left.length == right.length && Unsafe.AreSame(in left.first, in right.first);
    public static bool operator !=(ReadOnlySpan<T> left, ReadOnlySpan<T> right) => !(left == right);
    public static implicit operator ReadOnlySpan<T>(T[] array) => new(array);
    public static implicit operator ReadOnlySpan<T>(ArraySegment<T> segment) =>
        new(segment.Array, segment.Offset, segment.Count);

    public ref struct Enumerator
    {
        readonly ReadOnlySpan<T> span;
        int index = -1;

        internal Enumerator(ReadOnlySpan<T> span) => this.span = span;

        public ref readonly T Current => ref span[index];
        public bool MoveNext() => index < span.length && ++index < span.length;
    }
}
