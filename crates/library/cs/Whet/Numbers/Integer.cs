using System;
using static Whet.Intrinsics;

namespace Whet;

/// <summary>Arithmetic for every integer type of up to 64 bits. The tests of width and sign fold away.</summary>
internal static class Integer<T>
{
    public static int Width => SizeOf<T>() * 8;

    /// <summary>The bits of MinValue and MaxValue.</summary>
    public static long Least => IsSigned<T>() ? -1L << Width - 1 : 0;
    public static long Greatest => -1L >>> (IsSigned<T>() ? 65 : 64) - Width;

    public static ulong Unsigned(T value) => (ulong)ToBits(value) & ulong.MaxValue >> 64 - Width;

    public static bool Less(T left, T right) =>
        IsSigned<T>() ? ToBits(left) < ToBits(right) : Unsigned(left) < Unsigned(right);

    /// <summary>Whether T holds the long, or the ulong, that has these bits.</summary>
    public static bool Holds(long bits, bool signed) =>
        ToBits(FromBits<T>(bits)) == bits && (bits >= 0 || signed == IsSigned<T>());

    public static T Narrow(long bits, bool signed)
    {
        if (!Holds(bits, signed)) Throw.Overflow();
        return FromBits<T>(bits);
    }

    public static T CheckedAdd(T left, T right) =>
        IsSigned<T>()
            ? Narrow(checked(ToBits(left) + ToBits(right)), true)
            : Narrow(checked(Unsigned(left) + Unsigned(right)));

    public static T CheckedSubtract(T left, T right) =>
        IsSigned<T>()
            ? Narrow(checked(ToBits(left) - ToBits(right)), true)
            : Narrow(checked(Unsigned(left) - Unsigned(right)));

    public static T CheckedMultiply(T left, T right) =>
        IsSigned<T>()
            ? Narrow(checked(ToBits(left) * ToBits(right)), true)
            : Narrow(checked(Unsigned(left) * Unsigned(right)));

    public static T Divide(T left, T right) => FromBits<T>(
        !IsSigned<T>() ? (long)(Unsigned(left) / Unsigned(right)) : SizeOf<T>() == 8 ? ToBits(left) / ToBits(right)
            : (int)ToBits(left) / (int)ToBits(right));

    public static T Remainder(T left, T right) => FromBits<T>(
        !IsSigned<T>() ? (long)(Unsigned(left) % Unsigned(right)) : SizeOf<T>() == 8 ? ToBits(left) % ToBits(right)
            : (int)ToBits(left) % (int)ToBits(right));

    public static T CopySign(T value, T sign)
    {
        if (ToBits(value) < 0 == ToBits(sign) < 0) return value;
        if (ToBits(value) == Least) Math.RejectNegation();
        return FromBits<T>(-ToBits(value));
    }

    /// <summary>
    /// Whether <paramref name="x"/> is the further from zero, or else the positive one of two that are as far.
    /// </summary>
    public static bool Outweighs(T x, T y)
    {
        long a = ToBits(x), b = ToBits(y);
        ulong first = (ulong)(a < 0 ? -a : a), second = (ulong)(b < 0 ? -b : b);
        return first == second ? a >= 0 : first > second;
    }

    public static T Log2(T value)
    {
        if (IsSigned<T>() && ToBits(value) < 0)
            Throw.ArgumentOutOfRange(nameof(value), "Non-negative number required.");
        return FromBits<T>(63 - LeadingZeros(ToBits(value) | 1));
    }

    static T Narrow(ulong value) => Narrow((long)value, false);
}
