using System;

namespace Whet;

/// <summary>Conversions between decimal and the other numbers.</summary>
internal static class DecimalConversion
{
    static ReadOnlySpan<double> PowersOfTen =>
    [
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14,
        1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22, 1e23, 1e24, 1e25, 1e26, 1e27, 1e28,
    ];

    public static decimal FromBits(ReadOnlySpan<int> bits)
    {
        if (bits.Length != 4 || (bits[3] & 0x7F00FFFF) != 0 || (byte)(bits[3] >> 16) > 28)
        {
            Throw.Argument("Decimal constructor requires an array or span of four valid decimal bytes.");
        }
        return new(bits[0], bits[1], bits[2], bits[3] < 0, (byte)(bits[3] >> 16));
    }

    public static T ToInteger<T>(decimal value) =>
        TryToInteger(value, out T result) ? result : throw IntegerTypes.Overflow(Conversion.CodeOf<T>());

    public static bool TryToInteger<T>(decimal value, out T result)
    {
        decimal whole = value.Scale == 0 ? value : decimal.Truncate(value);
        bool negative = whole.Flags < 0 && whole.Low != 0;
        long bits = negative ? -(long)whole.Low : (long)whole.Low;
        result = Intrinsics.FromBits<T>(bits);
        return whole.High == 0 && (!negative || bits < 0) && Integer<T>.Holds(bits, negative);
    }

    public static double ToDouble(decimal value)
    {
        double magnitude = (value.Low + value.High * 18446744073709551616.0) / PowersOfTen[value.Scale];
        return value.Flags < 0 ? -magnitude : magnitude;
    }

    /// <summary>
    /// Keeps this many significant digits. As on .NET, the scaling is done in floating point, and so is not exact.
    /// </summary>
    public static decimal FromFloat(double value, int digits)
    {
        int exponent = ((int)(Intrinsics.Reinterpret<double, long>(value) >> 52) & 0x7FF) - 1022;
        if (exponent < -94) return 0;
        if (exponent > 96) throw IntegerTypes.Overflow(TypeCode.Decimal);

        // 19728 / 2^16 is log10(2). The estimate is right, or else one too small.
        int scale = Math.Min(digits - 1 - (exponent * 19728 >> 16), 28);
        double scaled = Math.Abs(value);
        if (scale == -1 && scaled < PowersOfTen[digits]) scale = 0;
        scaled = scale >= 0 ? scaled * PowersOfTen[scale] : scaled / PowersOfTen[-scale];
        if (scaled < PowersOfTen[digits - 1] && scale < 28) (scaled, scale) = (scaled * 10, scale + 1);

        ulong significand = (ulong)Math.Round(scaled);
        if (significand == 0) return 0;
        for (int zeros = 1; zeros < digits && scale > 0 && significand % 10 == 0; zeros++)
            (significand, scale) = (significand / 10, scale - 1);
        var result = new decimal((value < 0 ? int.MinValue : 0) | Math.Max(scale, 0) << 16, 0, significand);
        for (; scale < 0; scale++) result *= 10;
        return result;
    }
}
