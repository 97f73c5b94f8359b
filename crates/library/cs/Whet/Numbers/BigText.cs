using System;
using System.Globalization;
using System.Numerics;

namespace Whet;

/// <summary>Formats and parses big integers. In hexadecimal and binary, the first digit carries the sign.</summary>
internal static unsafe class BigText
{
    public static void Append(
        ref TextBuffer text, BigInteger value, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        var specifier = new FormatSpecifier(format);
        if (specifier.Kind is 'X' or 'B')
        {
            AppendBits(ref text, value, specifier.Kind == 'X' ? 4 : 1, specifier);
            return;
        }
        var number = BigArithmetic.ToDigits(value, new byte[20 * value.Count + 1]);
        if (specifier.Kind is 'D' or 'G' or 'R')
            StandardFormat.AppendWhole(ref text, in number, specifier.Precision, provider);
        else StandardFormat.Append(ref text, ref number, format, provider);
    }

    public static bool TryParse(
        ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, out BigInteger value)
    {
        value = default;
        var buffer = new byte[text.Length + 1];
        var number = new Digits((byte*)Intrinsics.AddressOf(in buffer[0]), false);
        if (IntegerParser.Scan(text, style, provider, ref number, out uint radix, buffer.Length) != ParseResult.Done)
            return false;
        if (number.Count == 0) return true;
        value = BigArithmetic.FromDigits(in number, radix) * BigInteger.Pow(radix, number.Point - number.Count);
        if (number.Negative) value = -value;
        if (radix != 10 && IntegerParser.DigitValue(text.TrimStart()[0]) >= radix / 2)
            value -= BigInteger.Pow(radix, number.Point);
        return true;
    }

    static void AppendBits(ref TextBuffer text, BigInteger value, int bitsPerDigit, FormatSpecifier specifier)
    {
        byte[] bytes = value.ToByteArray();
        for (int digit = Math.Max((int)value.GetBitLength() / bitsPerDigit, specifier.Precision - 1); digit >= 0;
            digit--)
        {
            long bit = (long)digit * bitsPerDigit;
            int bits = bit / 8 < bytes.Length ? bytes[bit / 8] >> (int)(bit % 8) : value.Sign >> 1;
            text.Append(IntegerFormat.HexDigit(bits & (1 << bitsPerDigit) - 1, specifier.IsLowerCase));
        }
    }
}
