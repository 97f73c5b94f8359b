using System;
using System.Globalization;
using static Whet.Intrinsics;

namespace Whet;

/// <summary>
/// Division, conversions and text for Int128 and UInt128, each given as its bits and whether it is negative.
/// </summary>
internal static unsafe class Integer128
{
    const double TwoTo64 = 18446744073709551616.0;
    const ulong TenTo19 = 10_000_000_000_000_000_000;

    public static UInt128 Divide(UInt128 left, UInt128 right)
    {
        if ((left.Upper | right.Upper) == 0 || right == UInt128.Zero) return left.Lower / right.Lower;
        ulong lower = Divide(left.Upper, left.Lower, right.Upper, right.Lower, out ulong upper);
        return new(upper, lower);
    }

    public static bool ProductFits(UInt128 left, UInt128 right, bool negative, bool signed) =>
        (left.Upper | right.Upper) == 0
            ? left * right <= Limit(signed, negative)
            : right == UInt128.Zero || left <= Divide(Limit(signed, negative), right);

    public static T To<T>(UInt128 bits, bool negative, Narrowing mode)
    {
        var magnitude = negative ? -bits : bits;
        if (IsIntegral<T>())
        {
            bool fitsWord = negative ? magnitude <= 1UL << 63 : bits.Upper == 0;
            return fitsWord || mode == Narrowing.Truncating
                ? NumberConversion.FromInteger<T>((long)bits.Lower, negative, mode)
                : NumberConversion.Limit<T>(negative, mode);
        }
        if (typeof(T) != typeof(decimal))
            return NumberConversion.Convert<double, T>(negative ? -ToDouble(magnitude) : ToDouble(magnitude), mode);
        if (magnitude.Upper > uint.MaxValue)
            magnitude = mode == Narrowing.Checked ? throw IntegerTypes.Overflow(TypeCode.Decimal) : UInt128.MaxValue;
        return Reinterpret<decimal, T>(
            new decimal(negative ? int.MinValue : 0, (uint)magnitude.Upper, magnitude.Lower));
    }

    public static UInt128 From<T>(T value, bool signed, Narrowing mode)
    {
        if (typeof(T) == typeof(float) || typeof(T) == typeof(double))
            return FromDouble(NumberConversion.Convert<T, double>(value, mode), signed, mode);
        if (typeof(T) == typeof(decimal))
        {
            decimal whole = decimal.Truncate(Reinterpret<T, decimal>(value));
            return Fit(
                new UInt128(whole.High, whole.Low), whole.Flags < 0, signed,
                mode == Narrowing.Checked ? mode : Narrowing.Saturating);
        }
        var bits = !IsIntegral<T>() ? Reinterpret<T, UInt128>(value) : IsSigned<T>() ? (UInt128)ToBits(value)
            : (ulong)ToBits(value);
        bool negative = (IsSigned<T>() || typeof(T) == typeof(Int128)) && (long)bits.Upper < 0;
        return Fit(negative ? -bits : bits, negative, signed, mode);
    }

    public static void Append(
        ref TextBuffer text, UInt128 bits, bool negative, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        var specifier = new FormatSpecifier(format);
        if (specifier.Kind is 'X' or 'B')
        {
            int bitsPerDigit = specifier.Kind == 'X' ? 4 : 1, perHalf = 64 / bitsPerDigit;
            bool wide = bits.Upper != 0;
            if (wide)
                IntegerFormat.AppendBits(
                    ref text, bits.Upper, bitsPerDigit, specifier.Precision - perHalf, specifier.IsLowerCase);
            IntegerFormat.AppendBits(
                ref text, bits.Lower, bitsPerDigit, wide ? perHalf : specifier.Precision, specifier.IsLowerCase);
            return;
        }
        byte* buffer = stackalloc byte[40];
        var number = new Digits(buffer, negative);
        Push(ref number, negative ? -bits : bits);
        number.Point = number.Count;
        if (specifier.Kind == 'D') StandardFormat.AppendWhole(ref text, in number, specifier.Precision, provider);
        else StandardFormat.Append(ref text, ref number, format, provider);
    }

    public static UInt128 Parse(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, bool signed) =>
        Read(text, style, provider, signed, out var bits) switch
    {
        ParseResult.Done => bits,
        ParseResult.Overflow => throw IntegerTypes.Overflow(signed ? "an Int128" : "a UInt128"),
        _ => throw NumberScanner.Malformed(text),
    };

    public static ParseResult Read(
        ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, bool signed, out UInt128 bits)
    {
        bits = default;
        byte* buffer = stackalloc byte[Digits.Capacity];
        var number = new Digits(buffer, false);
        var result = IntegerParser.Scan(text, style, provider, ref number, out uint radix);
        var limit = radix == 10 ? Limit(signed, number.Negative) : UInt128.MaxValue;
        var most = Divide(limit, radix);

        // The first digits fit one word.
        (int i, ulong first) = (0, 0);
        for (; result == ParseResult.Done && i < number.Point && first >> 59 == 0; i++)
            first = first * radix + (uint)IntegerParser.DigitValue(number[i]);
        if ((bits = first) > limit) return ParseResult.Overflow;
        for (; result == ParseResult.Done && i < number.Point; i++)
        {
            uint digit = (uint)IntegerParser.DigitValue(number[i]);
            if (bits > most || digit > limit - bits * radix) return ParseResult.Overflow;
            bits = bits * radix + digit;
        }
        if (number.Negative) bits = -bits;
        return result;
    }

    /// <summary>The greatest magnitude that a value of this sign can have.</summary>
    static UInt128 Limit(bool signed, bool negative) =>
        signed ? (UInt128)(negative ? Int128.MinValue : Int128.MaxValue) : negative ? UInt128.Zero : UInt128.MaxValue;

    static UInt128 Fit(UInt128 magnitude, bool negative, bool signed, Narrowing mode)
    {
        if (mode == Narrowing.Checked && magnitude > Limit(signed, negative)) Throw.Overflow();
        if (mode == Narrowing.Saturating) magnitude = UInt128.Min(magnitude, Limit(signed, negative));
        return negative ? -magnitude : magnitude;
    }

    static UInt128 FromDouble(double value, bool signed, Narrowing mode)
    {
        double whole = Math.Abs(value);
        if (mode != Narrowing.Checked) mode = Narrowing.Saturating;
        else if (!(whole < TwoTo64 * TwoTo64) || value < 0 && !signed) Throw.Overflow();
        return Fit(
            whole >= TwoTo64 * TwoTo64
                ? UInt128.MaxValue
                : new UInt128((ulong)(whole / TwoTo64), (ulong)(whole % TwoTo64)),
            value < 0, signed, mode);
    }

    /// <summary>
    /// The bits that are shifted out leave a trace in the last one, so that the one rounding is right.
    /// </summary>
    static double ToDouble(UInt128 value)
    {
        int shift = 64 - (int)LeadingZeros(value.Upper);
        var kept = value >> shift;
        return Math.ScaleB(kept.Lower | (kept << shift == value ? 0u : 1), shift);
    }

    static void Push(ref Digits number, UInt128 value)
    {
        var (leading, last) = UInt128.DivRem(value, TenTo19);
        if (leading != UInt128.Zero) Push(ref number, leading);
        number.Push(last.Lower, leading == UInt128.Zero ? 0 : 19);
    }

    [RuntimeImport("whet_divide_128")]
    static extern ulong Divide(ulong leftUpper, ulong leftLower, ulong rightUpper, ulong rightLower, out ulong upper);
}
