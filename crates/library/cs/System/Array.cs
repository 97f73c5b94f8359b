using System.Collections;
using System.Runtime.CompilerServices;
using Whet;

namespace System;

/// <summary>The shape of an array of any rank, and its elements as objects.</summary>
public abstract unsafe partial class Array : ICloneable, IList, IStructuralComparable, IStructuralEquatable
{
    internal const string IndexMustBeLess =
        "Index was out of range. Must be non-negative and less than the size of the collection.";

    private protected Array() { }

    public static int MaxLength => 0x7FFFFFC7;

    public extern int Length { [Intrinsic] get; }
    public long LongLength => Length;

    // A rectangular array has a length and a lower bound for each dimension, between its total length and its elements.
    int* Bounds => (int*)Intrinsics.AddressOf(in Intrinsics.Fields(this)) + 2;
    int BoundsCount => (Intrinsics.TypeOf(this).ElementsOffset - 16) / 8;

    public int Rank => BoundsCount == 0 ? 1 : BoundsCount;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public int GetLength(int dimension)
    {
        if ((uint)dimension >= (uint)Rank) ThrowNoDimension();
        return BoundsCount == 0 ? Length : Bounds[2 * dimension];
    }

    public int GetLowerBound(int dimension)
    {
        if ((uint)dimension >= (uint)Rank) ThrowNoDimension();
        return BoundsCount == 0 ? 0 : Bounds[2 * dimension + 1];
    }

    public long GetLongLength(int dimension) => GetLength(dimension);
    public int GetUpperBound(int dimension) => GetLowerBound(dimension) + GetLength(dimension) - 1;

    [Diagnostics.CodeAnalysis.DoesNotReturn]
    static void ThrowNoDimension() => throw new IndexOutOfRangeException("Array does not have that many dimensions.");

    internal void* ElementAddress(int index)
    {
        RuntimeType type = Intrinsics.TypeOf(this);
        return (byte*)Intrinsics.AddressOf(in Intrinsics.Fields(this)) - sizeof(void*) + type.ElementsOffset
            + (nint)index * type.ElementSize;
    }

    public object Clone() => MemberwiseClone();

    public static Array CreateInstance(Type elementType, int length) => Create(elementType, [length], [0]);
    public static Array CreateInstance(Type elementType, int length1, int length2) =>
        Create(elementType, [length1, length2], [0, 0]);
    public static Array CreateInstance(Type elementType, int length1, int length2, int length3) =>
        Create(elementType, [length1, length2, length3], [0, 0, 0]);
    public static Array CreateInstance(Type elementType, params int[] lengths) =>
        CreateInstance(elementType, lengths, new int[lengths?.Length ?? 0]);
    public static Array CreateInstance(Type elementType, params long[] lengths) =>
        CreateInstance(elementType, ConvertAll(Argument.Required(lengths), Narrow));
    public static Array CreateInstanceFromArrayType(Type arrayType, int length) =>
        CreateInstanceFromArrayType(arrayType, [length]);
    public static Array CreateInstanceFromArrayType(Type arrayType, params int[] lengths) =>
        CreateInstanceFromArrayType(arrayType, lengths, new int[lengths?.Length ?? 0]);

    public static Array CreateInstanceFromArrayType(Type arrayType, int[] lengths, int[] lowerBounds)
    {
        ArgumentNullException.ThrowIfNull(arrayType);
        if (!arrayType.IsArray) Throw.Argument("Must be an array type.", nameof(arrayType));
        if (lengths is not null && arrayType.GetArrayRank() != lengths.Length)
            Throw.Argument("Number of indices does not match the array's rank.", nameof(arrayType));
        return CreateInstance(arrayType.GetElementType(), lengths, lowerBounds);
    }

    public static Array CreateInstance(Type elementType, int[] lengths, int[] lowerBounds)
    {
        ArgumentNullException.ThrowIfNull(lengths);
        ArgumentNullException.ThrowIfNull(lowerBounds);
        if (lengths.Length != lowerBounds.Length) Throw.Argument("Number of lengths and lowerBounds must match.");
        if (lengths.Length == 0) Throw.Argument("Must provide at least one rank.");
        return Create(elementType, lengths, lowerBounds);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static Array Create(Type elementType, ReadOnlySpan<int> lengths, ReadOnlySpan<int> lowerBounds)
    {
        ArgumentNullException.ThrowIfNull(elementType);
        long total = 1;
        foreach (int length in lengths)
        {
            ArgumentOutOfRangeException.ThrowIfNegative(length);
            total *= length;
            if (total > MaxLength) Throw.ArrayLength(int.MaxValue);
        }
        int rank = lowerBounds is [0] ? 0 : lengths.Length;
        Array array = elementType.Runtime.NewArray(rank, (int)total);
        for (int i = 0; i < rank; i++) (array.Bounds[2 * i], array.Bounds[2 * i + 1]) = (lengths[i], lowerBounds[i]);
        return array;
    }

    /// <summary>A new array of the same run-time type, which covariance may hide.</summary>
    internal static T[] NewLike<T>(T[] array, int length) =>
        Intrinsics.IsValueType<T>()
            ? new T[length]
            : Intrinsics.Reinterpret<Array, T[]>(Intrinsics.AllocateArray(Intrinsics.TypeOf(array), length));

    public object GetValue(int index) => Load(Position([index]));
    public object GetValue(int index1, int index2) => Load(Position([index1, index2]));
    public object GetValue(int index1, int index2, int index3) => Load(Position([index1, index2, index3]));
    public object GetValue(params int[] indices) =>
        Load(Position(Argument.Required(indices)));
    public object GetValue(long index) => GetValue(Narrow(index));
    public object GetValue(long index1, long index2) => GetValue(Narrow(index1), Narrow(index2));
    public object GetValue(long index1, long index2, long index3) =>
        GetValue(Narrow(index1), Narrow(index2), Narrow(index3));
    public object GetValue(params long[] indices) => GetValue(ConvertAll(Argument.Required(indices), Narrow));
    public void SetValue(object value, int index) => Store(Position([index]), value);
    public void SetValue(object value, int index1, int index2) => Store(Position([index1, index2]), value);
    public void SetValue(object value, int index1, int index2, int index3) =>
        Store(Position([index1, index2, index3]), value);
    public void SetValue(object value, params int[] indices) =>
        Store(Position(Argument.Required(indices)), value);
    public void SetValue(object value, long index) => SetValue(value, Narrow(index));
    public void SetValue(object value, long index1, long index2) => SetValue(value, Narrow(index1), Narrow(index2));
    public void SetValue(object value, long index1, long index2, long index3) =>
        SetValue(value, Narrow(index1), Narrow(index2), Narrow(index3));
    public void SetValue(object value, params long[] indices) =>
        SetValue(value, ConvertAll(Argument.Required(indices), Narrow));

    static int Narrow(long index) =>
        index == (int)index
            ? (int)index
            : throw new ArgumentOutOfRangeException(nameof(index), "Arrays larger than 2GB are not supported.");

    /// <summary>An element's place in row-major order.</summary>
    int Position(ReadOnlySpan<int> indices)
    {
        if (indices.Length != Rank)
            Throw.Argument(indices.Length switch
            {
                1 => "Array was not a one-dimensional array.",
                2 => "Array was not a two-dimensional array.",
                3 => "Array was not a three-dimensional array.",
                _ => "Indices length does not match the array rank.",
            });
        int position = 0;
        for (int i = 0; i < indices.Length; i++)
        {
            int offset = indices[i] - GetLowerBound(i);
            Intrinsics.CheckBounds(offset, GetLength(i));
            position = position * GetLength(i) + offset;
        }
        return position;
    }

    [ForExactType(nameof(LoadOf))]
    extern object Load(int position);

    [ForExactType(nameof(StoreOf))]
    extern void Store(int position, object value);

    [ForExactType(nameof(AcceptsOf))]
    internal extern bool Accepts(object value);

    static object LoadOf<T>(Array array, int position) => Intrinsics.At<T>(array.ElementAddress(position));

    static void StoreOf<T>(Array array, int position, object value)
    {
        if (Intrinsics.IsValueType<T>() && value is not (null or T)) value = PrimitiveWidening.Widen(value, typeof(T));
        else if (value is not (null or T))
            throw new InvalidCastException("Object cannot be stored in an array of this type.");
        Intrinsics.At<T>(array.ElementAddress(position)) = value is null ? default : (T)value;
    }

    static bool AcceptsOf<T>(Array array, object value) => !Intrinsics.IsValueType<T>() && value is T;

    public IEnumerator GetEnumerator() => new ObjectEnumerator(this);

    internal static void ThrowNoCurrent(int index) =>
        Throw.InvalidOperation(
            index < 0 ? "Enumeration has not started. Call MoveNext." : "Enumeration already finished.");

    sealed class ObjectEnumerator(Array array) : IEnumerator
    {
        int index = -1;

        public bool MoveNext() => index < array.Length && ++index < array.Length;
        public void Reset() => index = -1;

        public object Current
        {
            get
            {
                if ((uint)index >= (uint)array.Length) ThrowNoCurrent(index);
                return array.Load(index);
            }
        }
    }

    public bool IsFixedSize => true;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;

    internal static NotSupportedException FixedSize() => new("Collection was of a fixed size.");

    int ICollection.Count => Length;
    object IList.this[int index] { get => GetValue(index); set => SetValue(value, index); }
    int IList.Add(object value) => throw FixedSize();
    void IList.Insert(int index, object value) => throw FixedSize();
    void IList.Remove(object value) => throw FixedSize();
    void IList.RemoveAt(int index) => throw FixedSize();
    void IList.Clear() => Clear(this);
    bool IList.Contains(object value) => IndexOf(this, value) >= GetLowerBound(0);
    int IList.IndexOf(object value) => IndexOf(this, value);

    int IStructuralComparable.CompareTo(object other, IComparer comparer)
    {
        if (other is null) return 1;
        if (other is not Array array || array.Length != Length)
            throw new ArgumentException(
                "Object is not an array with the same number of elements as the array to compare it to.",
                nameof(other));
        int order = 0;
        for (int i = 0; i < Length && order == 0; i++) order = comparer.Compare(GetValue(i), array.GetValue(i));
        return order;
    }

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer)
    {
        if (other is not Array array || array.Length != Length) return false;
        for (int i = 0; i < Length; i++)
            if (!comparer.Equals(GetValue(i), array.GetValue(i))) return false;
        return true;
    }

    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer)
    {
        HashCode hash = default;
        for (int i = 0; i < Length; i++) hash.Add(comparer.GetHashCode(GetValue(i)));
        return hash.ToHashCode();
    }

    public static T[] Empty<T>() => EmptyArray<T>.Value ??= new T[0];

    static class EmptyArray<T>
    {
        public static T[] Value;
    }
}
