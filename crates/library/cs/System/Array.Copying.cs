using System.Runtime.CompilerServices;
using Whet;

namespace System;

// The generic overloads of Copy are whet's own. They behave as the untyped ones do, and keep the code that boxes
// elements of every array type out of programs that copy between arrays of one type.
public abstract unsafe partial class Array
{
    public static void Copy<T>(T[] sourceArray, T[] destinationArray, int length) =>
        Copy(sourceArray, 0, destinationArray, 0, length);

    public static void Copy<T>(T[] sourceArray, int sourceIndex, T[] destinationArray, int destinationIndex, int length)
    {
        if (sourceArray is null || destinationArray is null || length < 0
            || (ulong)(uint)sourceIndex + (uint)length > (uint)sourceArray.Length
            || (ulong)(uint)destinationIndex + (uint)length > (uint)destinationArray.Length)
            CheckCopy(sourceArray, sourceIndex, destinationArray, destinationIndex, length);
        if (!Intrinsics.IsValueType<T>() && destinationArray.GetType() != typeof(T[])
            && destinationArray.GetType() != sourceArray.GetType())
            CopyDowncasting(
                Unsafe.As<object[]>(sourceArray), sourceIndex, Unsafe.As<object[]>(destinationArray), destinationIndex,
                length);
        else
            Memory.Move(
                ref Intrinsics.UncheckedElement(destinationArray, destinationIndex),
                in Intrinsics.UncheckedElement(sourceArray, sourceIndex), length);
    }

    static void CopyDowncasting(object[] source, int sourceIndex, object[] target, int targetIndex, int length)
    {
        for (int i = 0; i < length; i++)
        {
            object item = source[sourceIndex + i];
            if (item != null && !target.Accepts(item)) Throw.InvalidCast(item, Intrinsics.TypeOf(target).Element());
            Intrinsics.UncheckedElement(target, targetIndex + i) = item;
        }
    }

    public static void Copy(Array sourceArray, Array destinationArray, int length) =>
        Copy(
            sourceArray, sourceArray?.GetLowerBound(0) ?? 0, destinationArray, destinationArray?.GetLowerBound(0) ?? 0,
            length);

    public static void Copy(Array sourceArray, Array destinationArray, long length) =>
        Copy(sourceArray, destinationArray, Narrow(length));

    public static void Copy(
        Array sourceArray, long sourceIndex, Array destinationArray, long destinationIndex, long length) =>
        Copy(sourceArray, Narrow(sourceIndex), destinationArray, Narrow(destinationIndex), Narrow(length));

    public static void ConstrainedCopy(
        Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length)
    {
        CheckCopy(sourceArray, sourceIndex, destinationArray, destinationIndex, length);
        Type from = sourceArray.GetType().GetElementType(), to = destinationArray.GetType().GetElementType();
        if (from != to && (from.IsValueType || !to.IsAssignableFrom(from)))
            throw new ArrayTypeMismatchException(
                "Array.ConstrainedCopy will only work on array types that are provably compatible, without any form "
                    + "of boxing, unboxing, widening, or casting of each array element.");
        Copy(sourceArray, sourceIndex, destinationArray, destinationIndex, length);
    }

    public static void Copy(
        Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length)
    {
        CheckCopy(sourceArray, sourceIndex, destinationArray, destinationIndex, length);
        sourceIndex -= sourceArray.GetLowerBound(0);
        destinationIndex -= destinationArray.GetLowerBound(0);
        RuntimeType type = Intrinsics.TypeOf(sourceArray);
        if (type != destinationArray.GetType())
        {
            CopyConverting(sourceArray, sourceIndex, destinationArray, destinationIndex, length);
            return;
        }
        void* target = destinationArray.ElementAddress(destinationIndex);
        Intrinsics.CopyBytes(target, sourceArray.ElementAddress(sourceIndex), (nuint)length * type.ElementSize);
        if (type.HoldsReferences()) Memory.WriteBarrier(target, (nuint)length * type.ElementSize);
    }

    static void CopyConverting(Array source, int sourceIndex, Array target, int targetIndex, int length)
    {
        Type from = source.GetType().GetElementType(), to = target.GetType().GetElementType();
        bool widens = PrimitiveWidening.Widens(from, to);
        bool related = widens || from.IsInterface || to.IsInterface || from.IsSubclassOf(to) || to.IsSubclassOf(from)
            || from.IsArray && to.IsArray;
        if (!related)
            throw new ArrayTypeMismatchException("Source array type cannot be assigned to destination array type.");
        for (int i = 0; i < length; i++)
        {
            object item = source.Load(sourceIndex + i);
            bool fits = widens || (to.IsValueType ? item?.GetType() == to : item is null || target.Accepts(item));
            if (!fits && !to.IsValueType) Throw.InvalidCast(item, to.Runtime);
            if (!fits)
                throw new InvalidCastException(
                    "At least one element in the source array could not be cast down to the destination array type.");
            target.Store(targetIndex + i, item);
        }
    }

    static void CheckCopy(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length)
    {
        ArgumentNullException.ThrowIfNull(sourceArray);
        ArgumentNullException.ThrowIfNull(destinationArray);
        if (sourceArray.Rank != destinationArray.Rank)
            throw new RankException("The specified arrays must have the same number of dimensions.");
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        sourceArray.CheckRun(sourceIndex, length, "Source", nameof(sourceArray), nameof(sourceIndex));
        destinationArray.CheckRun(
            destinationIndex, length, "Destination", nameof(destinationArray), nameof(destinationIndex));
    }

    void CheckRun(int index, int length, string side, string arrayName, string indexName)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(index, GetLowerBound(0), indexName);
        if ((long)index - GetLowerBound(0) + length > Length)
            Throw.Argument(
                side + " array was not long enough. Check the " + side.ToLowerInvariant()
                    + " index, length, and the array's lower bounds.",
                arrayName);
    }

    public void CopyTo(Array array, int index)
    {
        if (array?.Rank > 1) Throw.Argument("Only single dimensional arrays are supported for the requested action.");
        Copy(this, GetLowerBound(0), array, index, Length);
    }

    public void CopyTo(Array array, long index) => CopyTo(array, Narrow(index));

    public static void Clear(Array array)
    {
        ArgumentNullException.ThrowIfNull(array);
        array.Zero(0, array.Length);
    }

    public static void Clear(Array array, int index, int length)
    {
        ArgumentNullException.ThrowIfNull(array);
        long offset = (long)index - array.GetLowerBound(0);
        if (offset < 0 || length < 0 || offset + length > array.Length) Throw.IndexOutOfRange();
        array.Zero((int)offset, length);
    }

    void Zero(int position, int length) =>
        Intrinsics.FillBytes(ElementAddress(position), 0, (nuint)length * Intrinsics.TypeOf(this).ElementSize);

    public static void Resize<T>(ref T[] array, int newSize)
    {
        if (newSize < 0) Throw.ArgumentOutOfRange(nameof(newSize), "Non-negative number required.");
        T[] old = array;
        if (old?.Length == newSize) return;
        var resized = new T[newSize];
        if (old != null)
            Memory.Move(
                ref Intrinsics.FirstElement(resized), in Intrinsics.FirstElement(old), Math.Min(old.Length, newSize));
        array = resized;
    }

    public static void Fill<T>(T[] array, T value) => Fill(array, value, 0, array?.Length ?? 0);

    public static void Fill<T>(T[] array, T value, int startIndex, int count)
    {
        Span<T> run = Run(array, startIndex, count);
        // The first store goes through the array, which checks covariance.
        if (count > 0) array[startIndex] = value;
        run.Fill(value);
    }
}
