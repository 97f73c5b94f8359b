using System;
using System.Globalization;
using System.Runtime.CompilerServices;
using System.Text;

namespace Whet;

/// <summary>
/// The lanes of a vector as they lie in memory: loads, stores, and what is done to one lane at a time.
/// </summary>
internal static class Elements<V, T>
{
    const string PastEnd =
        "Index was out of range. Must be non-negative and less than or equal to the size of the collection.";
    const string NoElement = "Index was out of range. Must be non-negative and less than the size of the collection.";

    static int Count => Lanes<V, T>.Count();

    public static V Load(ref readonly T first, nuint offset = 0)
    {
        _ = Lanes<V, T>.Count();
        return Unsafe.As<T, V>(ref Intrinsics.Add(ref Unsafe.AsRef(in first), (nint)offset));
    }

    public static void Store(V vector, ref T first, nuint offset = 0)
    {
        _ = Lanes<V, T>.Count();
        Unsafe.As<T, V>(ref Intrinsics.Add(ref first, (nint)offset)) = vector;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static V From(T[] values, int index)
    {
        if ((long)(uint)index + Count > values.Length) Throw.ArgumentOutOfRange(nameof(index), PastEnd);
        return Load(ref Intrinsics.UncheckedElement(values, index));
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static V From(ReadOnlySpan<T> values)
    {
        if (values.Length < Count) Throw.ArgumentOutOfRange(nameof(values));
        return Load(in values[0]);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void CopyTo(V vector, T[] destination, int startIndex)
    {
        if ((long)(uint)startIndex + Count > destination.Length)
        {
            if ((uint)startIndex >= (uint)destination.Length) Throw.ArgumentOutOfRange(nameof(startIndex), NoElement);
            Throw.DestinationTooShort();
        }
        Store(vector, ref Intrinsics.UncheckedElement(destination, startIndex));
    }

    public static void CopyTo(V vector, T[] destination) => CopyTo(vector, destination.AsSpan(0, destination.Length));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void CopyTo(V vector, Span<T> destination)
    {
        if (!TryCopyTo(vector, destination)) Throw.DestinationTooShort();
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool TryCopyTo(V vector, Span<T> destination)
    {
        if (destination.Length < Count) return false;
        Store(vector, ref destination[0]);
        return true;
    }

    /// <summary>At a constant index, the optimiser makes this an instruction on a register.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ref T At(ref V vector, int index, string name = null)
    {
        if ((uint)index >= (uint)Count) Throw.ArgumentOutOfRange(name);
        return ref Intrinsics.Add(ref Unsafe.As<V, T>(ref vector), index);
    }

    public static T Get(V vector, int index, string name = null) => At(ref vector, index, name);

    public static V With(V vector, int index, T value, string name = null)
    {
        At(ref vector, index, name) = value;
        return vector;
    }

    public static V Map(V vector, Func<T, T> function) => Map(vector, vector, (lane, _) => function(lane));

    public static V Map(V left, V right, Func<T, T, T> function)
    {
        for (int i = 0; i < Count; i++) At(ref left, i) = function(At(ref left, i), At(ref right, i));
        return left;
    }

    /// <summary>Of integers, which no processor divides in vectors.</summary>
    public static V Divide(V left, V right)
    {
        // For int, .NET looks for a zero in every lane before it looks for an overflow.
        if (typeof(T) == typeof(int) && Lanes<V, T>.Any(Lanes<V, T>.Equal(right, default))) Throw.DivideByZero();
        return Map(left, right, Quotient);
    }

    static T Quotient(T dividend, T divisor)
    {
        long a = Intrinsics.ToBits(dividend), b = Intrinsics.ToBits(divisor);
        if (!Intrinsics.IsSigned<T>()) return Intrinsics.FromBits<T>((long)((ulong)a / (ulong)b));
        return Intrinsics.FromBits<T>(Intrinsics.SizeOf<T>() == 8 ? a / b : (int)a / (int)b);
    }

    /// <summary>Of integers.</summary>
    public static V Sqrt(V vector) => Map(vector, static lane =>
    {
        long bits = Intrinsics.ToBits(lane);
        return Intrinsics.FromBits<T>((long)Math.Sqrt(Intrinsics.IsSigned<T>() ? bits : (double)(ulong)bits));
    });

    public static int Hash(V vector)
    {
        var hash = new HashCode();
        for (int i = 0; i < Count; i++) hash.Add(At(ref vector, i));
        return hash.ToHashCode();
    }

    public static string Text(V vector, string format, IFormatProvider provider)
    {
        var (text, separator) =
            (new StringBuilder("<"), NumberFormatInfo.GetInstance(provider).NumberGroupSeparator + " ");
        for (int i = 0; i < Count; i++)
        {
            text.Append(i == 0 ? "" : separator).Append(((IFormattable)At(ref vector, i)).ToString(format, provider));
        }
        return text.Append('>').ToString();
    }
}

internal static class Elements
{
    /// <summary>The part with this index, when a value is cut into parts of that type.</summary>
    public static TPart Part<TWhole, TPart>(TWhole whole, int index = 0) =>
        Intrinsics.Add(ref Unsafe.As<TWhole, TPart>(ref whole), index);

    public static TWhole WithPart<TWhole, TPart>(TWhole whole, TPart part, int index = 0)
    {
        Intrinsics.Add(ref Unsafe.As<TWhole, TPart>(ref whole), index) = part;
        return whole;
    }
}
