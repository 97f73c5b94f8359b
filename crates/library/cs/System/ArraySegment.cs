using System.Collections;
using System.Collections.Generic;
using Whet;

namespace System;

public readonly struct ArraySegment<T> : IList<T>, IReadOnlyList<T>
{
    public ArraySegment(T[] array) : this(array, 0, array?.Length ?? 0) { }

    public ArraySegment(T[] array, int offset, int count)
    {
        ArgumentNullException.ThrowIfNull(array);
        if (offset < 0 || count < 0)
            Throw.ArgumentOutOfRange(offset < 0 ? nameof(offset) : nameof(count), "Non-negative number required.");
        if (array.Length - offset < count)
            Throw.Argument(
                "Offset and length were out of bounds for the array or count is greater than the number of elements "
                    + "from index to the end of the source collection.");
        (Array, Offset, Count) = (array, offset, count);
    }

    public static ArraySegment<T> Empty => new([]);
    public T[] Array { get; }
    public int Offset { get; }
    public int Count { get; }

    T[] Items => Array ?? throw new InvalidOperationException("The underlying array is null.");
    ReadOnlySpan<T> Span => new(Items, Offset, Count);

    public T this[int index] { get => Array[Position(index)]; set => Array[Position(index)] = value; }

    int Position(int index) =>
        (uint)index < (uint)Count
            ? Offset + index
            : throw new ArgumentOutOfRangeException(nameof(index), System.Array.IndexMustBeLess);

    public ArraySegment<T> Slice(int index) => Slice(index, Count - index);

    public ArraySegment<T> Slice(int index, int count) =>
        (uint)index <= (uint)Count && (uint)count <= (uint)(Count - index)
            ? new(Items, Offset + index, count)
            : throw new ArgumentOutOfRangeException(nameof(index));

    public T[] ToArray() => Span.ToArray();
    public void CopyTo(T[] destination) => CopyTo(destination, 0);
    public void CopyTo(T[] destination, int destinationIndex) =>
        System.Array.Copy(Items, Offset, destination, destinationIndex, Count);
    public void CopyTo(ArraySegment<T> destination) => Span.CopyTo(destination);
    public Enumerator GetEnumerator() => new(Slice(0));

    public bool Equals(ArraySegment<T> obj) => Array == obj.Array && Offset == obj.Offset && Count == obj.Count;
    public override bool Equals(object obj) => obj is ArraySegment<T> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Array, Offset, Count);

    public static bool operator ==(ArraySegment<T> a, ArraySegment<T> b) => a.Equals(b);
    public static bool operator !=(ArraySegment<T> a, ArraySegment<T> b) => !a.Equals(b);
    public static implicit operator ArraySegment<T>(T[] array) => array is null ? default : new(array);

    bool ICollection<T>.IsReadOnly => true;
    bool ICollection<T>.Contains(T item) => Span.Contains(item);
    int IList<T>.IndexOf(T item) => Span.IndexOf(item);
    void ICollection<T>.Add(T item) => Throw.NotSupported();
    void ICollection<T>.Clear() => Throw.NotSupported();
    bool ICollection<T>.Remove(T item) => throw new NotSupportedException();
    void IList<T>.Insert(int index, T item) => Throw.NotSupported();
    void IList<T>.RemoveAt(int index) => Throw.NotSupported();
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        readonly ArraySegment<T> segment;
        int index = -1;

        internal Enumerator(ArraySegment<T> segment) => this.segment = segment;

        public T Current
        {
            get
            {
                if ((uint)index >= (uint)segment.Count) System.Array.ThrowNoCurrent(index);
                return segment[index];
            }
        }

        public bool MoveNext() => index < segment.Count && ++index < segment.Count;
        public void Dispose() { }
        object IEnumerator.Current => Current;
        void IEnumerator.Reset() => index = -1;
    }
}
