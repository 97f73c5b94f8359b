using System;
using System.Globalization;

namespace Whet;

/// <summary>Parses to the nearest double, or to the nearest float widened to one.</summary>
internal static unsafe class FloatParser
{
    public const NumberStyles UsualStyle = NumberStyles.Float | NumberStyles.AllowThousands;

    public static double Parse(string s, NumberStyles style, IFormatProvider provider, bool single)
    {
        if (s is null) Throw.ArgumentNull(nameof(s));
        return Parse(s.Text, style, provider, single);
    }

    public static double Parse(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, bool single) =>
        TryParse(text, style, provider, single, out double value) ? value : throw NumberScanner.Malformed(text);

    public static bool TryParse(
        ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, bool single, out double value) =>
        (style | NumberStyles.AllowThousands) == UsualStyle && Cultures.Formats(provider, CultureTraits.PlainNumbers)
            && TryParseShort(text, single, out value)
        || TryParseGeneral(text, style, provider, single, out value);

    /// <summary>Where the digits and the power of ten are both exact, one division rounds correctly.</summary>
    static bool TryParseShort(ReadOnlySpan<char> text, bool single, out double value)
    {
        value = 0;
        if (text.Length == 0) return false;
        bool negative = text[0] == '-', afterPoint = false;
        long digits = 0, scale = 1;
        int count = 0, most = single ? 7 : 15;
        for (int i = negative ? 1 : 0; i < text.Length; i++)
        {
            char c = text[i];
            if (char.IsAsciiDigit(c) && count++ < most)
            {
                digits = digits * 10 + c - '0';
                if (afterPoint) scale *= 10;
            }
            else if (c == '.' && !afterPoint) afterPoint = true;
            else return false;
        }
        value = single ? (float)digits / (float)scale : (double)digits / scale;
        if (negative) value = -value;
        return count > 0;
    }

    static bool TryParseGeneral(
        ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, bool single, out double value)
    {
        NumberScanner.Validate(style, integer: false);
        var info = NumberFormatInfo.GetInstance(provider);
        byte* buffer = stackalloc byte[Digits.Capacity];
        var number = new Digits(buffer, false);
        if (!new NumberScanner(text, style, info).TryScan(ref number))
            return TryParseSymbol(text.Trim(), info, out value);
        value = 0;
        if (number.Count > 0)
        {
            int exponent = number.Point - number.Count;
            buffer[number.Count++] = (byte)'e';
            if (exponent < 0) buffer[number.Count++] = (byte)'-';
            number.Push((ulong)Math.Abs(exponent), 1);
            value = Nearest(buffer, number.Count, single ? 1 : 0);
        }
        if (number.Negative) value = -value;
        return true;
    }

    static bool TryParseSymbol(ReadOnlySpan<char> text, NumberFormatInfo info, out double value)
    {
        bool plus = text.StartsWith(info.PositiveSign, StringComparison.Ordinal);
        bool minus = !plus && text.StartsWith(info.NegativeSign, StringComparison.Ordinal);
        var unsigned = text.Slice(plus ? info.PositiveSign.Length : minus ? info.NegativeSign.Length : 0);
        value = Ordinal.EqualIgnoringCase(text, info.NegativeInfinitySymbol) ? double.NegativeInfinity
            : !minus && Ordinal.EqualIgnoringCase(unsigned, info.PositiveInfinitySymbol) ? double.PositiveInfinity
            : Ordinal.EqualIgnoringCase(unsigned, info.NaNSymbol) ? double.NaN
            : 0;
        return value != 0;
    }

    [RuntimeImport("whet_float_parse")]
    static extern double Nearest(byte* text, int length, int single);
}
