using System;
using System.Globalization;

namespace Whet;

/// <summary>Formats and parses decimals.</summary>
internal static unsafe class DecimalText
{
    public static void Append(ref TextBuffer text, decimal value, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        byte* buffer = stackalloc byte[32];
        var number = new Digits(buffer, value.Flags < 0 && !value.IsZero);
        ulong trailing = Split(in value, out ulong leading);
        number.Push(leading);
        number.Push(trailing, leading == 0 ? 0 : 19);
        number.Point = number.Count - value.Scale;

        // Without a precision, the general format shows the whole scale, and never an exponent.
        if (new FormatSpecifier(format) is not { Kind: 'G' or 'R', Precision: < 0 })
        {
            StandardFormat.Append(ref text, ref number, format, provider);
            return;
        }
        var info = NumberFormatInfo.GetInstance(provider);
        if (number.Negative) text.AppendSymbol(info.NegativeSign);
        StandardFormat.AppendPlain(ref text, in number, value.Scale, info.NumberDecimalSeparator, null, null);
    }

    public static decimal Parse(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider) =>
        Read(text, style, provider, out decimal value) switch
    {
        ParseResult.Done => value,
        ParseResult.Overflow => throw IntegerTypes.Overflow(TypeCode.Decimal),
        _ => throw NumberScanner.Malformed(text),
    };

    public static ParseResult Read(
        ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, out decimal value)
    {
        NumberScanner.Validate(style, integer: false);
        value = 0;
        byte* buffer = stackalloc byte[Digits.Capacity];
        var number = new Digits(buffer, false);
        if (!new NumberScanner(text, style, NumberFormatInfo.GetInstance(provider)).TryScan(ref number))
            return ParseResult.Malformed;
        if (FromDigits(buffer, number.Count, number.Point, out value) == 0) return ParseResult.Overflow;
        if (number.Negative) value = -value;
        return ParseResult.Done;
    }

    [RuntimeImport("whet_decimal_split")]
    static extern ulong Split(in decimal value, out ulong leading);

    [RuntimeImport("whet_decimal_from_digits")]
    static extern int FromDigits(byte* digits, int count, int point, out decimal result);
}
