// Generated from templates/DecimalText.cs.in by tests/templates.rs.
using System.Globalization;
using System.Numerics;
using Whet;

namespace System;

public readonly partial struct Decimal
{
    public string ToString(string format) => Formatting.ToString(this, format, null);
    public string ToString(IFormatProvider provider) => Formatting.ToString(this, default, provider);
    public string ToString(string format, IFormatProvider provider) => Formatting.ToString(this, format, provider);
    public bool TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Formatting.TryFormat(this, destination, out charsWritten, format, provider);
    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Formatting.TryFormat(this, utf8Destination, out bytesWritten, format, provider);

    public static decimal Parse([System.Diagnostics.CodeAnalysis.DisallowNull] string s) =>
        Parse(s, NumberStyles.Number, null);
    public static decimal Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static decimal Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Number, provider);
    public static decimal Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Number, provider);
    public static decimal Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text, NumberStyles.Number, provider);
    public static decimal Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Number, IFormatProvider provider = null) =>
        Parse(Utf8.ToString(utf8Text), style, provider);
    public static bool TryParse(string s, out decimal result) => TryParse(s, NumberStyles.Number, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out decimal result) =>
        TryParse(s, NumberStyles.Number, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out decimal result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out decimal result) =>
        TryParse(s, NumberStyles.Number, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out decimal result) =>
        TryParse(s, NumberStyles.Number, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out decimal result) =>
        TryParse(utf8Text, NumberStyles.Number, null, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out decimal result) =>
        TryParse(utf8Text, NumberStyles.Number, provider, out result);
    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out decimal result) =>
        TryParse(Utf8.ToString(utf8Text), style, provider, out result);

    public static decimal CreateChecked<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<decimal>.Create(value, Narrowing.Checked);
    public static decimal CreateSaturating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<decimal>.Create(value, Narrowing.Saturating);
    public static decimal CreateTruncating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<decimal>.Create(value, Narrowing.Truncating);
}
