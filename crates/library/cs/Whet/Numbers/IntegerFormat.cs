using System;

namespace Whet;

/// <summary>Formats an integer of any width, given as its bits widened by its sign.</summary>
internal static unsafe class IntegerFormat
{
    public static void Append(
        ref TextBuffer text, long bits, TypeCode type, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        var specifier = new FormatSpecifier(format);
        bool negative = bits < 0 && type != TypeCode.UInt64;
        ulong magnitude = (ulong)(negative ? -bits : bits);
        char kind = specifier.Kind;
        if (kind == 'D' || kind == 'G' && specifier.Precision <= 0)
        {
            if (negative) text.Append(IntegerText.NegativeSign(provider));
            IntegerText.Append(ref text, magnitude, specifier.Precision);
        }
        else if (kind == 'X' || kind == 'B')
        {
            AppendBits(
                ref text, (ulong)bits & IntegerTypes.Mask(type), kind == 'X' ? 4 : 1, specifier.Precision,
                specifier.IsLowerCase);
        }
        else if (kind == 'N' && specifier.IsPlainUnder(provider))
        {
            if (negative) text.Append('-');
            AppendGrouped(ref text, magnitude);
            if (specifier.Precision != 0) text.Append('.');
            text.Append('0', specifier.PrecisionOr(2));
        }
        else
        {
            AppendThroughDigits(ref text, magnitude, negative, format, provider);
        }
    }

    /// <summary>Appends in base 2, 8 or 16.</summary>
    public static void AppendBits(ref TextBuffer text, ulong bits, int bitsPerDigit, int leastDigits, bool lowerCase)
    {
        int length = (63 - (int)Intrinsics.LeadingZeros(bits | 1) + bitsPerDigit) / bitsPerDigit;
        if (length < leastDigits) length = leastDigits;
        ref char first = ref text.Extend(length);
        for (; length > 0; bits >>= bitsPerDigit)
        {
            Intrinsics.Add(ref first, --length) = HexDigit((int)bits & (1 << bitsPerDigit) - 1, lowerCase);
        }
    }

    public static char HexDigit(int value, bool lowerCase) =>
        (char)(value + (value < 10 ? '0' : lowerCase ? 'a' - 10 : 'A' - 10));

    /// <summary>Appends with a comma between thousands.</summary>
    public static void AppendGrouped(ref TextBuffer text, ulong value)
    {
        if (value < 1000)
        {
            IntegerText.Append(ref text, value);
            return;
        }
        AppendGrouped(ref text, value / 1000);
        text.Append(',');
        IntegerText.WriteDigits(value % 1000, ref text.Extend(3), 3);
    }

    static void AppendThroughDigits(
        ref TextBuffer text, ulong magnitude, bool negative, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        byte* buffer = stackalloc byte[20];
        var number = new Digits(buffer, negative);
        number.Push(magnitude);
        number.Point = number.Count;
        StandardFormat.Append(ref text, ref number, format, provider);
    }
}
