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
        if (result != ParseResult.Done)
            throw result == ParseResult.Overflow ? IntegerTypes.Overflow(type) : NumberScanner.Malformed(text);
        return bits;
    }

    public static bool TryParse<T>(
        ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, TypeCode type, out T value)
    {
        bool done = Read(text, style, provider, type, out long bits) == ParseResult.Done;
        value = Intrinsics.FromBits<T>(done ? bits : 0);
        return done;
    }

    public static int DigitValue(char c) =>
        char.IsAsciiDigit(c) ? c - '0' : char.IsAsciiLetter(c) ? (c | 0x20) - 'a' + 10 : int.MaxValue;

    /// <summary>
    /// Reads the usual text, a minus sign and a few digits, and leaves the rest to the general reader.
    /// </summary>
    static ParseResult Read(
        ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, TypeCode type, out long bits)
    {
        if (style == NumberStyles.Integer && text.Length > 0 && text.Length <= 19
            && Cultures.Formats(provider, CultureTraits.HyphenMinus))
        {
            bool negative = text[0] == '-' && text.Length > 1;
            ulong magnitude = 0;
            int end = negative ? 1 : 0;
            for (; end < text.Length && char.IsAsciiDigit(text[end]); end++)
                magnitude = magnitude * 10 + text[end] - '0';
            if (end == text.Length) return Fit(magnitude, negative, type, out bits);
        }
        return ReadGeneral(text, style, provider, type, out bits);
    }

    static ParseResult ReadGeneral(
        ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, TypeCode type, out long bits)
    {
        bits = 0;
        byte* buffer = stackalloc byte[Digits.Capacity];
        var number = new Digits(buffer, false);
        var result = Scan(text, style, provider, ref number, out uint radix);
        if (result != ParseResult.Done) return result;
        ulong magnitude = 0;
        for (int i = 0; i < number.Point; i++)
        {
            uint digit = (uint)DigitValue(number[i]);
            if (magnitude > (ulong.MaxValue - digit) / radix) return ParseResult.Overflow;
            magnitude = magnitude * radix + digit;
        }
        if (number.Negative && !IntegerTypes.IsSigned(type)) return ParseResult.Overflow;
        if (radix == 10) return Fit(magnitude, number.Negative, type, out bits);
        bits = (long)magnitude;
        return magnitude <= IntegerTypes.Mask(type) ? ParseResult.Done : ParseResult.Overflow;
    }

    /// <summary>Finds the digits of a whole number, in the base that the style asks for.</summary>
    public static ParseResult Scan(
        ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, ref Digits number, out uint radix,
        int mostDigits = NumberScanner.UsualDigits)
    {
        NumberScanner.Validate(style, integer: true);
        radix = (style & NumberStyles.AllowHexSpecifier) != 0 ? 16u
            : (style & NumberStyles.AllowBinarySpecifier) != 0 ? 2u : 10u;
        var scanner = new NumberScanner(text, style, NumberFormatInfo.GetInstance(provider))
        {
            Radix = radix, MostDigits = mostDigits,
        };
        if (!scanner.TryScan(ref number)) return ParseResult.Malformed;
        number.Round(number.Count);
        return number.Count > number.Point ? ParseResult.Overflow : ParseResult.Done;
    }

    static ParseResult Fit(ulong magnitude, bool negative, TypeCode type, out long bits)
    {
        bits = negative ? -(long)magnitude : (long)magnitude;
        return IntegerTypes.Holds(type, magnitude, negative) ? ParseResult.Done : ParseResult.Overflow;
    }
}
