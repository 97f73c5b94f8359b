// Generated from templates/Date.cs.in by tests/templates.rs.
using System.Globalization;
using Whet;

namespace System;

public readonly partial struct TimeOnly : IAppendable, IComparable, IComparable<TimeOnly>, IEquatable<TimeOnly>,
    ISpanFormattable, IUtf8SpanFormattable, ISpanParsable<TimeOnly>
{
    public static bool operator ==(TimeOnly left, TimeOnly right) => left.Ticks == right.Ticks;
    public static bool operator !=(TimeOnly left, TimeOnly right) => left.Ticks != right.Ticks;
    public static bool operator <(TimeOnly left, TimeOnly right) => left.Ticks < right.Ticks;
    public static bool operator <=(TimeOnly left, TimeOnly right) => left.Ticks <= right.Ticks;
    public static bool operator >(TimeOnly left, TimeOnly right) => left.Ticks > right.Ticks;
    public static bool operator >=(TimeOnly left, TimeOnly right) => left.Ticks >= right.Ticks;

    public int CompareTo(TimeOnly value) => Ticks.CompareTo(value.Ticks);
    public int CompareTo(object value) =>
        value is TimeOnly other ? CompareTo(other) : TextErrors.CompareWithOther(value, "TimeOnly");
    public bool Equals(TimeOnly value) => this == value;
    public override bool Equals(object value) => value is TimeOnly other && this == other;
    public override int GetHashCode() => Ticks.GetHashCode();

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
    public override string ToString() => ToString(null, null);
    void IAppendable.AppendTo(ref TextBuffer text) => Append(ref text, default, null);
    void IAppendable.AppendTo(ref TextBuffer text, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Append(ref text, format, provider);

    public static TimeOnly Parse(string s) => Parse(s, null);
    public static TimeOnly Parse(string s, IFormatProvider provider) =>
        Parse(Argument.Chars(s, "s"), provider, DateTimeStyles.None);
    public static TimeOnly Parse(string s, IFormatProvider provider, DateTimeStyles style) =>
        Parse(Argument.Chars(s), provider, style);
    public static TimeOnly Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, provider, DateTimeStyles.None);
    public static TimeOnly Parse(
        ReadOnlySpan<char> s, IFormatProvider provider = null, DateTimeStyles style = DateTimeStyles.None) =>
        From(DateParser.Parse(s, provider, Valid(style), Parts).OrThrow(s, Parts), style);

    public static TimeOnly ParseExact(string s, string format) => ParseExact(s, format, null);
    public static TimeOnly ParseExact(string s, string[] formats) => ParseExact(s, formats, null);
    public static TimeOnly ParseExact(ReadOnlySpan<char> s, string[] formats) => ParseExact(s, formats, null);
    public static TimeOnly ParseExact(
        string s, string format, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None) =>
        ParseExact(Argument.Chars(s), Argument.Chars(format), provider, style);
    public static TimeOnly ParseExact(
        string s, string[] formats, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None) =>
        ParseExact(Argument.Chars(s), formats, provider, style);
    public static TimeOnly ParseExact(ReadOnlySpan<char> s, ReadOnlySpan<char> format, IFormatProvider provider = null,
        DateTimeStyles style = DateTimeStyles.None) =>
        From(DateParser.ParseExact(s, format, provider, Valid(style, nameof(style)), Parts).OrThrow(s, Parts), style);
    public static TimeOnly ParseExact(
        ReadOnlySpan<char> s, string[] formats, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None)
    {
        ArgumentNullException.ThrowIfNull(formats);
        return From(DateParser.ParseExact(s, formats, provider, Valid(style, nameof(style)), Parts).OrThrow(s, Parts),
        style);
    }

    public static bool TryParse(string s, out TimeOnly result) => TryParse(s.AsSpan(), out result);
    public static bool TryParse(string s, IFormatProvider provider, out TimeOnly result) =>
        TryParse(s.AsSpan(), provider, out result);
    public static bool TryParse(string s, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
        TryParse(s.AsSpan(), provider, style, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out TimeOnly result) => TryParse(s, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out TimeOnly result) =>
        TryParse(s, provider, DateTimeStyles.None, out result);
    public static bool TryParse(
        ReadOnlySpan<char> s, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
        TryTake(DateParser.Parse(s, provider, Valid(style), Parts), style, out result);

    public static bool TryParseExact(string s, string format, out TimeOnly result) =>
        TryParseExact(s, format, null, default, out result);
    public static bool TryParseExact(string s, string[] formats, out TimeOnly result) =>
        TryParseExact(s, formats, null, default, out result);
    public static bool TryParseExact(ReadOnlySpan<char> s, ReadOnlySpan<char> format, out TimeOnly result) =>
        TryParseExact(s, format, null, default, out result);
    public static bool TryParseExact(ReadOnlySpan<char> s, string[] formats, out TimeOnly result) =>
        TryParseExact(s, formats, null, default, out result);
    public static bool TryParseExact(
        string s, string format, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
        TryParseExact(s.AsSpan(), format.AsSpan(), provider, style, out result);
    public static bool TryParseExact(
        string s, string[] formats, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
        TryParseExact(s.AsSpan(), formats, provider, style, out result);
    public static bool TryParseExact(
        ReadOnlySpan<char> s, ReadOnlySpan<char> format, IFormatProvider provider, DateTimeStyles style,
        out TimeOnly result) =>
        TryTake(DateParser.ParseExact(s, format, provider, Valid(style, nameof(style)), Parts), style, out result);
    public static bool TryParseExact(
        ReadOnlySpan<char> s, string[] formats, IFormatProvider provider, DateTimeStyles style, out TimeOnly result) =>
        TryTake(DateParser.ParseExact(s, formats ?? [], provider, Valid(style, nameof(style)), Parts), style,
        out result);

    const DateParts Parts = DateParts.Time;

    static DateTimeStyles Valid(DateTimeStyles styles, string name = "styles")
    {
        DateParser.Validate(styles, Parts, name);
        return styles;
    }

    static bool TryTake(in ParsedDate parsed, DateTimeStyles styles, out TimeOnly result)
    {
        result = parsed.IsValid ? From(parsed, styles) : default;
        return parsed.IsValid;
    }
}
