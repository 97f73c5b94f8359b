using System.Runtime.CompilerServices;
using Whet;

namespace System;

public readonly ref struct Span<T>
{
    internal readonly ref T first;
    internal readonly int length;

    internal Span(ref T first, int length)
    {
        this.first = ref first;
        this.length = length;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Span(T[] array)
    {
        if (array is null) return;
        if (!Intrinsics.IsValueType<T>() && (object)array.GetType() != typeof(T[])) Throw.ArrayTypeMismatch();
        this = new(ref Intrinsics.FirstElement(array), array.Length);
    }

    public Span(T[] array, int start, int length) => this = new Span<T>(array).Slice(start, length);
    public Span(ref T reference) : this(ref reference, 1) { }

    public unsafe Span(void* pointer, int length) : this(ref Intrinsics.At<T>(pointer), length)
    {
        if (length < 0) Throw.ArgumentOutOfRange();
    }

    public static Span<T> Empty => default;
    public int Length => length;
    public bool IsEmpty => length == 0;
    ReadOnlySpan<T> ReadOnly => new(ref first, length);

    public ref T this[int index]
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            Intrinsics.CheckBounds(index, length);
            return ref Intrinsics.Add(ref first, (nint)(uint)index);
        }
    }

    public Span<T> Slice(int start) => Writable(ReadOnly.Slice(start));
    public Span<T> Slice(int start, int length) => Writable(ReadOnly.Slice(start, length));
    internal static Span<T> Writable(ReadOnlySpan<T> span) => new(ref span.first, span.length);

    public void Clear() => Memory.Clear(ref first, length);

    public void Fill(T value)
    {
        for (int i = 0; i < length; i++) Intrinsics.Add(ref first, i) = value;
    }

    public void CopyTo(Span<T> destination) => ReadOnly.CopyTo(destination);
    public bool TryCopyTo(Span<T> destination) => ReadOnly.TryCopyTo(destination);
    public T[] ToArray() => ReadOnly.ToArray();
    public ref T GetPinnableReference() => ref length == 0 ? ref Unsafe.NullRef<T>() : ref first;
    public Enumerator GetEnumerator() => new(this);

    public override string ToString() => ReadOnly.Describe("System.Span<");
    public override bool Equals(object obj) => ReadOnly.Equals(obj);
    public override int GetHashCode() => ReadOnly.GetHashCode();

    public static bool operator ==(Span<T> left, Span<T> right) => left.ReadOnly == right.ReadOnly;
    public static bool operator !=(Span<T> left, Span<T> right) => !(left == right);
    public static implicit operator Span<T>(T[] array) => new(array);
    public static implicit operator Span<T>(ArraySegment<T> segment) =>
        new(segment.Array, segment.Offset, segment.Count);
    public static implicit operator ReadOnlySpan<T>(Span<T> span) => span.ReadOnly;

    public ref struct Enumerator
    {
        readonly Span<T> span;
        int index = -1;

        internal Enumerator(Span<T> span) => this.span = span;

        public ref T Current => ref span[index];
        public bool MoveNext() => index < span.length && ++index < span.length;
    }
}
