using System;
using System.Globalization;

namespace Whet;

internal enum ParseResult
{
    Done,
    Malformed,
    Overflow,
}

/// <summary>Parses an integer of any width to its bits, widened by its sign.</summary>
internal static unsafe class IntegerParser
{
    public static long Parse(string s, NumberStyles style, IFormatProvider provider, TypeCode type)
    {
        if (s is null) Throw.ArgumentNull(nameof(s));
        return Parse(s.Text, style, provider, type);
    }

    public static long Parse(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, TypeCode type)
    {
        var result = Read(text, style, provider, type, out long bits);
        if (result != ParseResult.Done) throw result == ParseResult.Overflow ? IntegerTypes.Overflow(type) : NumberScanner.Malformed(text);
        return bits;
    }

    public static bool TryParse<T>(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, TypeCode type, out T value)
    {
        bool done = Read(text, style, provider, type, out long bits) == ParseResult.Done;
        value = Intrinsics.FromBits<T>(done ? bits : 0);
        return done;
    }

    public static int DigitValue(char c) => char.IsAsciiDigit(c) ? c - '0' : char.IsAsciiLetter(c) ? (c | 0x20) - 'a' + 10 : int.MaxValue;

    /// <summary>Reads the usual text, a minus sign and a few digits, and leaves the rest to the general reader.</summary>
    static ParseResult Read(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, TypeCode type, out long bits)
    {
        if (style == NumberStyles.Integer && text.Length > 0 && text.Length <= 19 && Cultures.IsInvariant(provider))
        {
            bool negative = text[0] == '-' && text.Length > 1;
            ulong magnitude = 0;
            int end = negative ? 1 : 0;
            for (; end < text.Length && char.IsAsciiDigit(text[end]); end++) magnitude = magnitude * 10 + text[end] - '0';
            if (end == text.Length) return Fit(magnitude, negative, type, out bits);
        }
        return ReadGeneral(text, style, provider, type, out bits);
    }

    static ParseResult ReadGeneral(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, TypeCode type, out long bits)
    {
        NumberScanner.Validate(style, integer: true);
        if ((style & NumberStyles.AllowHexSpecifier) != 0) return ReadBits(text, style, 4, type, out bits);
        if ((style & NumberStyles.AllowBinarySpecifier) != 0) return ReadBits(text, style, 1, type, out bits);

        bits = 0;
        byte* buffer = stackalloc byte[Digits.Capacity];
        var number = new Digits(buffer, false);
        if (!new NumberScanner(text, style, NumberFormatInfo.GetInstance(provider)).TryScan(ref number)) return ParseResult.Malformed;
        number.Round(number.Count);
        if (number.Count > number.Point) return ParseResult.Overflow;
        ulong magnitude = 0;
        for (int i = 0; i < number.Point; i++)
        {
            uint digit = (uint)number[i] - '0';
            if (magnitude > (ulong.MaxValue - digit) / 10) return ParseResult.Overflow;
            magnitude = magnitude * 10 + digit;
        }
        return Fit(magnitude, number.Negative, type, out bits);
    }

    static ParseResult ReadBits(ReadOnlySpan<char> text, NumberStyles style, int bitsPerDigit, TypeCode type, out long bits)
    {
        bits = 0;
        int start = 0;
        while ((style & NumberStyles.AllowLeadingWhite) != 0 && start < text.Length && NumberScanner.IsSpace(text[start])) start++;
        int end = start;
        bool overflow = false;
        for (; end < text.Length && DigitValue(text[end]) >> bitsPerDigit == 0; end++)
        {
            overflow |= bits >>> IntegerTypes.Width(type) - bitsPerDigit != 0;
            bits = bits << bitsPerDigit | (uint)DigitValue(text[end]);
        }
        if (end == start) return ParseResult.Malformed;
        while ((style & NumberStyles.AllowTrailingWhite) != 0 && end < text.Length && NumberScanner.IsSpace(text[end])) end++;
        return !NumberScanner.IsEnd(text.Slice(end)) ? ParseResult.Malformed : overflow ? ParseResult.Overflow : ParseResult.Done;
    }

    static ParseResult Fit(ulong magnitude, bool negative, TypeCode type, out long bits)
    {
        bits = negative ? -(long)magnitude : (long)magnitude;
        return IntegerTypes.Holds(type, magnitude, negative) ? ParseResult.Done : ParseResult.Overflow;
    }
}
