using System;
using static Whet.Intrinsics;

namespace Whet;

/// <summary>What becomes of a number that its new type cannot hold.</summary>
internal enum Narrowing
{
    Checked,
    Saturating,
    Truncating,
}

/// <summary>
/// Conversions among the primitive numbers and decimal. Only one branch is left for each pair of types.
/// </summary>
internal static class NumberConversion
{
    public static bool TryConvert<TFrom, TTo>(TFrom value, Narrowing mode, out TTo result)
    {
        result = default;
        if (!IsKnown<TFrom>() || !IsKnown<TTo>()) return false;
        result = Convert<TFrom, TTo>(value, mode);
        return true;
    }

    public static TTo Convert<TFrom, TTo>(TFrom value, Narrowing mode)
    {
        if (IsIntegral<TFrom>()) return FromInteger<TTo>(ToBits(value), IsSigned<TFrom>(), mode);
        if (typeof(TFrom) == typeof(decimal)) return FromDecimal<TTo>(Reinterpret<TFrom, decimal>(value), mode);
        if (typeof(TFrom) == typeof(double)) return FromFloat<TTo>(Reinterpret<TFrom, double>(value), false, mode);
        return FromFloat<TTo>(Reinterpret<TFrom, float>(value), true, mode);
    }

    public static bool IsKnown<T>() =>
        IsIntegral<T>() || typeof(T) == typeof(double) || typeof(T) == typeof(float) || typeof(T) == typeof(decimal);

    public static T FromInteger<T>(long bits, bool signed, Narrowing mode)
    {
        if (typeof(T) == typeof(double)) return Reinterpret<double, T>(signed ? (double)bits : (ulong)bits);
        if (typeof(T) == typeof(float)) return Reinterpret<float, T>(signed ? (float)bits : (ulong)bits);
        if (typeof(T) == typeof(decimal)) return Reinterpret<decimal, T>(signed ? (decimal)bits : (ulong)bits);
        if (mode == Narrowing.Truncating || Integer<T>.Holds(bits, signed)) return FromBits<T>(bits);
        return Limit<T>(signed && bits < 0, mode);
    }

    static T FromFloat<T>(double value, bool single, Narrowing mode)
    {
        if (typeof(T) == typeof(double)) return Reinterpret<double, T>(value);
        if (typeof(T) == typeof(float)) return Reinterpret<float, T>((float)value);
        if (typeof(T) == typeof(decimal))
        {
            const double Beyond = 79228162514264337593543950336.0;
            bool fits = mode == Narrowing.Checked || Math.Abs(value) < Beyond;
            return Reinterpret<decimal, T>(
                fits ? single ? (decimal)(float)value : (decimal)value : value > 0 ? decimal.MaxValue
                    : value < 0 ? decimal.MinValue : 0.0m);
        }
        double whole = Truncate(value), beyond = (ulong)Integer<T>.Greatest + 1.0;
        if (whole >= Integer<T>.Least && whole < beyond)
            return FromBits<T>(IsSigned<T>() ? (long)whole : (long)(ulong)whole);
        return mode != Narrowing.Checked && double.IsNaN(value) ? default : Limit<T>(value < 0, mode);
    }

    static T FromDecimal<T>(decimal value, Narrowing mode)
    {
        if (typeof(T) == typeof(decimal)) return Reinterpret<decimal, T>(value);
        if (!IsIntegral<T>()) return FromFloat<T>((double)value, false, mode);
        if (DecimalConversion.TryToInteger(value, out T result)) return result;
        if (mode == Narrowing.Checked) throw IntegerTypes.Overflow(Conversion.CodeOf<T>());
        return Limit<T>(value < 0, mode);
    }

    public static T Limit<T>(bool below, Narrowing mode)
    {
        if (mode == Narrowing.Checked) Throw.Overflow();
        return FromBits<T>(below ? Integer<T>.Least : Integer<T>.Greatest);
    }
}
