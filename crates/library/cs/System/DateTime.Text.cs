// Generated from templates/Date.cs.in by tests/templates.rs.
using System.Globalization;
using Whet;

namespace System;

public readonly partial struct DateTime : IAppendable, IComparable, IComparable<DateTime>, IEquatable<DateTime>,
    ISpanFormattable, IUtf8SpanFormattable, ISpanParsable<DateTime>
{
    public static bool operator ==(DateTime left, DateTime right) => left.Ticks == right.Ticks;
    public static bool operator !=(DateTime left, DateTime right) => left.Ticks != right.Ticks;
    public static bool operator <(DateTime left, DateTime right) => left.Ticks < right.Ticks;
    public static bool operator <=(DateTime left, DateTime right) => left.Ticks <= right.Ticks;
    public static bool operator >(DateTime left, DateTime right) => left.Ticks > right.Ticks;
    public static bool operator >=(DateTime left, DateTime right) => left.Ticks >= right.Ticks;

    public int CompareTo(DateTime value) => Ticks.CompareTo(value.Ticks);
    public int CompareTo(object value) =>
        value is DateTime other ? CompareTo(other) : TextErrors.CompareWithOther(value, "DateTime");
    public bool Equals(DateTime value) => this == value;
    public override bool Equals(object value) => value is DateTime other && this == other;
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

    public static DateTime Parse(string s) => Parse(s, null);
    public static DateTime Parse(string s, IFormatProvider provider) =>
        Parse(Argument.Chars(s, "s"), provider, DateTimeStyles.None);
    public static DateTime Parse(string s, IFormatProvider provider, DateTimeStyles styles) =>
        Parse(Argument.Chars(s), provider, styles);
    public static DateTime Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, provider, DateTimeStyles.None);
    public static DateTime Parse(
        ReadOnlySpan<char> s, IFormatProvider provider = null, DateTimeStyles styles = DateTimeStyles.None) =>
        From(DateParser.Parse(s, provider, Valid(styles), Parts).OrThrow(s, Parts), styles);

    public static DateTime ParseExact(
        string s, string format, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None) =>
        ParseExact(Argument.Chars(s), Argument.Chars(format), provider, style);
    public static DateTime ParseExact(
        string s, string[] formats, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None) =>
        ParseExact(Argument.Chars(s), formats, provider, style);
    public static DateTime ParseExact(ReadOnlySpan<char> s, ReadOnlySpan<char> format, IFormatProvider provider = null,
        DateTimeStyles style = DateTimeStyles.None) =>
        From(DateParser.ParseExact(s, format, provider, Valid(style, nameof(style)), Parts).OrThrow(s, Parts), style);
    public static DateTime ParseExact(
        ReadOnlySpan<char> s, string[] formats, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None)
    {
        ArgumentNullException.ThrowIfNull(formats);
        return From(DateParser.ParseExact(s, formats, provider, Valid(style, nameof(style)), Parts).OrThrow(s, Parts),
        style);
    }

    public static bool TryParse(string s, out DateTime result) => TryParse(s.AsSpan(), out result);
    public static bool TryParse(string s, IFormatProvider provider, out DateTime result) =>
        TryParse(s.AsSpan(), provider, out result);
    public static bool TryParse(string s, IFormatProvider provider, DateTimeStyles styles, out DateTime result) =>
        TryParse(s.AsSpan(), provider, styles, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out DateTime result) => TryParse(s, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out DateTime result) =>
        TryParse(s, provider, DateTimeStyles.None, out result);
    public static bool TryParse(
        ReadOnlySpan<char> s, IFormatProvider provider, DateTimeStyles styles, out DateTime result) =>
        TryTake(DateParser.Parse(s, provider, Valid(styles), Parts), styles, out result);

    public static bool TryParseExact(
        string s, string format, IFormatProvider provider, DateTimeStyles style, out DateTime result) =>
        TryParseExact(s.AsSpan(), format.AsSpan(), provider, style, out result);
    public static bool TryParseExact(
        string s, string[] formats, IFormatProvider provider, DateTimeStyles style, out DateTime result) =>
        TryParseExact(s.AsSpan(), formats, provider, style, out result);
    public static bool TryParseExact(
        ReadOnlySpan<char> s, ReadOnlySpan<char> format, IFormatProvider provider, DateTimeStyles style,
        out DateTime result) =>
        TryTake(DateParser.ParseExact(s, format, provider, Valid(style, nameof(style)), Parts), style, out result);
    public static bool TryParseExact(
        ReadOnlySpan<char> s, string[] formats, IFormatProvider provider, DateTimeStyles style, out DateTime result) =>
        TryTake(DateParser.ParseExact(s, formats ?? [], provider, Valid(style, nameof(style)), Parts), style,
        out result);

    const DateParts Parts = DateParts.Both;

    static DateTimeStyles Valid(DateTimeStyles styles, string name = "styles")
    {
        DateParser.Validate(styles, Parts, name);
        return styles;
    }

    static bool TryTake(in ParsedDate parsed, DateTimeStyles styles, out DateTime result)
    {
        result = parsed.IsValid ? From(parsed, styles) : default;
        return parsed.IsValid;
    }
}
