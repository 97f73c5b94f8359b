using System;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>
/// What EqualityComparer.Default and Comparer.Default do, as static methods that specialise and inline.
/// </summary>
internal static class Defaults
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Equal<T>(T left, T right)
    {
        if (Intrinsics.IsIntegral<T>()) return Intrinsics.ToBits(left) == Intrinsics.ToBits(right);
        if (left is null) return right is null;
        if (right is null) return false;
        if (Intrinsics.IsAssignable<T, IEquatable<T>>()) return ((IEquatable<T>)left).Equals(right);
        return left.Equals(right);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Hash<T>(T value)
    {
        if (Intrinsics.IsEnum<T>())
        {
            long bits = Intrinsics.ToBits(value);
            return Intrinsics.SizeOf<T>() == 8 ? bits.GetHashCode() : (int)bits;
        }
        return value is null ? 0 : value.GetHashCode();
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Compare<T>(T left, T right)
    {
        if (Intrinsics.IsEnum<T>())
            return CompareIntegers(
                Intrinsics.ToBits(left), Intrinsics.ToBits(right), Intrinsics.SizeOf<T>(), Intrinsics.IsSigned<T>());
        if (left is null) return right is null ? 0 : -1;
        if (right is null) return 1;
        if (Intrinsics.IsAssignable<T, IComparable<T>>()) return ((IComparable<T>)left).CompareTo(right);
        return CompareObjects(left, right);
    }

    /// <summary>As the integer type of this size does: those narrower than int give the difference.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int CompareIntegers(long left, long right, int size, bool isSigned) =>
        size < sizeof(int) ? (int)(left - right) : isSigned ? left.CompareTo(right)
            : ((ulong)left).CompareTo((ulong)right);

    public static int CompareObjects(object left, object right)
    {
        if (left == right) return 0;
        if (left is null) return -1;
        if (right is null) return 1;
        if (left is IComparable first) return first.CompareTo(right);
        if (right is IComparable second) return -second.CompareTo(left);
        throw new ArgumentException("At least one object must implement IComparable.");
    }
}
