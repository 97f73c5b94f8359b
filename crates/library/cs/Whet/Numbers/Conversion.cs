using System;
using static Whet.Intrinsics;

namespace Whet;

/// <summary>The rules of System.Convert and IConvertible, for every pair of their types.</summary>
internal static class Conversion
{
    public static TTo Change<TFrom, TTo>(TFrom value)
    {
        if (typeof(TFrom) == typeof(TTo)) return Reinterpret<TFrom, TTo>(value);
        if (!IsMeaningful<TFrom, TTo>() || !IsMeaningful<TTo, TFrom>())
            throw InvalidCast(typeof(TFrom).Name, typeof(TTo).Name);
        if (typeof(TTo) == typeof(bool))
            return FromBits<TTo>(NumberConversion.Convert<TFrom, double>(value, Narrowing.Checked) != 0 ? 1 : 0);
        if (!IsIntegral<TTo>()) return NumberConversion.Convert<TFrom, TTo>(value, Narrowing.Checked);
        if (IsIntegral<TFrom>())
            return Integer<TTo>.Holds(ToBits(value), IsSigned<TFrom>())
                ? FromBits<TTo>(ToBits(value))
                : throw IntegerTypes.Overflow(CodeOf<TTo>());
        if (typeof(TFrom) == typeof(decimal))
            return NumberConversion.Convert<decimal, TTo>(
                decimal.Round(Reinterpret<TFrom, decimal>(value)), Narrowing.Checked);
        return FromFloat<TTo>(RoundToEven(NumberConversion.Convert<TFrom, double>(value, Narrowing.Checked)));
    }

    public static TypeCode CodeOf<T>()
    {
        if (typeof(T) == typeof(bool)) return TypeCode.Boolean;
        if (typeof(T) == typeof(char)) return TypeCode.Char;
        return TypeCode.SByte + 2 * TrailingZeros(SizeOf<T>()) + (IsSigned<T>() ? 0 : 1);
    }

    public static object ToType(IConvertible value, Type type, IFormatProvider provider)
    {
        ArgumentNullException.ThrowIfNull(type, "targetType");
        if (type == value.GetType() || type == typeof(object) || type == typeof(Enum) && value is Enum) return value;
        return ToBasicType(value, type, provider) ?? throw InvalidCast(value.GetType().FullName, type.FullName);
    }

    /// <summary>Null if IConvertible has no method for the type.</summary>
    public static object ToBasicType(IConvertible value, Type type, IFormatProvider provider) =>
        type == typeof(bool) ? value.ToBoolean(provider)
        : type == typeof(char) ? value.ToChar(provider)
        : type == typeof(sbyte) ? value.ToSByte(provider)
        : type == typeof(byte) ? value.ToByte(provider)
        : type == typeof(short) ? value.ToInt16(provider)
        : type == typeof(ushort) ? value.ToUInt16(provider)
        : type == typeof(int) ? value.ToInt32(provider)
        : type == typeof(uint) ? value.ToUInt32(provider)
        : type == typeof(long) ? value.ToInt64(provider)
        : type == typeof(ulong) ? value.ToUInt64(provider)
        : type == typeof(float) ? value.ToSingle(provider)
        : type == typeof(double) ? value.ToDouble(provider)
        : type == typeof(decimal) ? value.ToDecimal(provider)
        : type == typeof(DateTime) ? value.ToDateTime(provider)
        : type == typeof(string) ? value.ToString(provider)
        : null;

    public static InvalidCastException InvalidCast(string from, string to) =>
        new("Invalid cast from '" + from + "' to '" + to + "'.");

    /// <summary>A date is nothing else, and a char is only ever an integer.</summary>
    static bool IsMeaningful<T, TOther>() =>
        typeof(T) != typeof(DateTime)
            && (typeof(T) != typeof(char) || IsIntegral<TOther>() && typeof(TOther) != typeof(bool));

    static T FromFloat<T>(double whole)
    {
        if (SizeOf<T>() == 8) return NumberConversion.Convert<double, T>(whole, Narrowing.Checked);
        if (SizeOf<T>() < 4) return Change<int, T>(FromFloat<int>(whole));
        return whole >= Integer<T>.Least && whole <= Integer<T>.Greatest
            ? FromBits<T>((long)whole)
            : throw IntegerTypes.Overflow(CodeOf<T>());
    }
}
