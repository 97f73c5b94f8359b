using System;
using System.Globalization;

namespace Whet;

/// <summary>The plain decimal text of integers.</summary>
internal static class IntegerText
{
    public static string ToString(long value)
    {
        if (value >= 0) return ToString((ulong)value);
        if (!Cultures.Formats(null, CultureTraits.HyphenMinus)) return NegativeSign() + ToString((ulong)-value);
        int length = CountDigits((ulong)-value) + 1;
        string text = Intrinsics.AllocateString(length);
        WriteDigits((ulong)-value, ref text.FirstChar, length);
        text.FirstChar = '-';
        return text;
    }

    public static string ToString(ulong value)
    {
        int length = CountDigits(value);
        string text = Intrinsics.AllocateString(length);
        WriteDigits(value, ref text.FirstChar, length);
        return text;
    }

    public static void Append(ref TextBuffer text, long value)
    {
        if (value < 0) text.Append(NegativeSign());
        Append(ref text, (ulong)(value < 0 ? -value : value));
    }

    /// <summary>Pads with zeros to the least number of digits.</summary>
    public static void Append(ref TextBuffer text, ulong value, int leastDigits = 1)
    {
        int length = CountDigits(value);
        if (length < leastDigits) length = leastDigits;
        WriteDigits(value, ref text.Extend(length), length);
    }

    /// <summary>The current culture's. A program that never chooses a culture reads no more of one than this.</summary>
    public static string NegativeSign() =>
        Cultures.Formats(null, CultureTraits.HyphenMinus) ? "-" : Cultures.UnusualMinus;

    public static string NegativeSign(IFormatProvider provider) =>
        Cultures.Formats(provider, CultureTraits.HyphenMinus)
            ? "-"
            : NumberFormatInfo.GetInstance(provider).NegativeSign;

    public static int CountDigits(ulong value)
    {
        int count = 1;
        for (; value >= 10_000; value /= 10_000) count += 4;
        return count + (value >= 10 ? 1 : 0) + (value >= 100 ? 1 : 0) + (value >= 1000 ? 1 : 0);
    }

    /// <summary>Writes the last <paramref name="count"/> digits, two at a time.</summary>
    public static void WriteDigits(ulong value, ref char first, int count)
    {
        for (; count >= 2; count -= 2)
        {
            ulong rest = value / 100;
            uint pair = (uint)(value - rest * 100), tens = pair * 103 >> 10;
            Intrinsics.Add(ref first, count - 2) = (char)('0' + tens);
            Intrinsics.Add(ref first, count - 1) = (char)('0' + pair - tens * 10);
            value = rest;
        }
        if (count != 0) first = (char)('0' + value % 10);
    }
}
