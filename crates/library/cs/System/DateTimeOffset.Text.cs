// Generated from templates/Date.cs.in by tests/templates.rs.
using System.Globalization;
using Whet;

namespace System;

public readonly partial struct DateTimeOffset : IAppendable, IComparable, IComparable<DateTimeOffset>,
    IEquatable<DateTimeOffset>, ISpanFormattable, IUtf8SpanFormattable, ISpanParsable<DateTimeOffset>
{
    public static bool operator ==(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks == right.UtcTicks;
    public static bool operator !=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks != right.UtcTicks;
    public static bool operator <(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks < right.UtcTicks;
    public static bool operator <=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks <= right.UtcTicks;
    public static bool operator >(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks > right.UtcTicks;
    public static bool operator >=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks >= right.UtcTicks;

    public int CompareTo(DateTimeOffset value) => UtcTicks.CompareTo(value.UtcTicks);
    public int CompareTo(object value) =>
        value is DateTimeOffset other ? CompareTo(other) : TextErrors.CompareWithOther(value, "DateTimeOffset");
    public bool Equals(DateTimeOffset value) => this == value;
    public override bool Equals(object value) => value is DateTimeOffset other && this == other;
    public override int GetHashCode() => UtcTicks.GetHashCode();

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

    public static DateTimeOffset Parse(string input) => Parse(input, null);
    public static DateTimeOffset Parse(string s, IFormatProvider provider) =>
        Parse(Argument.Chars(s, "input"), provider, DateTimeStyles.None);
    public static DateTimeOffset Parse(string input, IFormatProvider formatProvider, DateTimeStyles styles) =>
        Parse(Argument.Chars(input), formatProvider, styles);
    public static DateTimeOffset Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, provider, DateTimeStyles.None);
    public static DateTimeOffset Parse(
        ReadOnlySpan<char> input, IFormatProvider formatProvider = null, DateTimeStyles styles = DateTimeStyles.None) =>
        From(DateParser.Parse(input, formatProvider, Valid(styles), Parts).OrThrow(input, Parts), styles);

    public static DateTimeOffset ParseExact(
        string input, string format, IFormatProvider formatProvider, DateTimeStyles styles = DateTimeStyles.None) =>
        ParseExact(Argument.Chars(input), Argument.Chars(format), formatProvider, styles);
    public static DateTimeOffset ParseExact(
        string input, string[] formats, IFormatProvider formatProvider, DateTimeStyles styles = DateTimeStyles.None) =>
        ParseExact(Argument.Chars(input), formats, formatProvider, styles);
    public static DateTimeOffset ParseExact(
        ReadOnlySpan<char> input, ReadOnlySpan<char> format, IFormatProvider formatProvider = null,
        DateTimeStyles styles = DateTimeStyles.None) =>
        From(DateParser.ParseExact(input, format, formatProvider, Valid(styles, nameof(styles)), Parts).OrThrow(input,
        Parts), styles);
    public static DateTimeOffset ParseExact(
        ReadOnlySpan<char> input, string[] formats, IFormatProvider formatProvider,
        DateTimeStyles styles = DateTimeStyles.None)
    {
        ArgumentNullException.ThrowIfNull(formats);
        return From(DateParser.ParseExact(input, formats, formatProvider, Valid(styles, nameof(styles)),
        Parts).OrThrow(input, Parts), styles);
    }

    public static bool TryParse(string input, out DateTimeOffset result) => TryParse(input.AsSpan(), out result);
    public static bool TryParse(string s, IFormatProvider provider, out DateTimeOffset result) =>
        TryParse(s.AsSpan(), provider, out result);
    public static bool TryParse(
        string input, IFormatProvider formatProvider, DateTimeStyles styles, out DateTimeOffset result) =>
        TryParse(input.AsSpan(), formatProvider, styles, out result);
    public static bool TryParse(ReadOnlySpan<char> input, out DateTimeOffset result) =>
        TryParse(input, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out DateTimeOffset result) =>
        TryParse(s, provider, DateTimeStyles.None, out result);
    public static bool TryParse(
        ReadOnlySpan<char> input, IFormatProvider formatProvider, DateTimeStyles styles, out DateTimeOffset result) =>
        TryTake(DateParser.Parse(input, formatProvider, Valid(styles), Parts), styles, out result);

    public static bool TryParseExact(
        string input, string format, IFormatProvider formatProvider, DateTimeStyles styles,
        out DateTimeOffset result) =>
        TryParseExact(input.AsSpan(), format.AsSpan(), formatProvider, styles, out result);
    public static bool TryParseExact(
        string input, string[] formats, IFormatProvider formatProvider, DateTimeStyles styles,
        out DateTimeOffset result) =>
        TryParseExact(input.AsSpan(), formats, formatProvider, styles, out result);
    public static bool TryParseExact(
        ReadOnlySpan<char> input, ReadOnlySpan<char> format, IFormatProvider formatProvider, DateTimeStyles styles,
        out DateTimeOffset result) =>
        TryTake(DateParser.ParseExact(input, format, formatProvider, Valid(styles, nameof(styles)), Parts), styles,
        out result);
    public static bool TryParseExact(
        ReadOnlySpan<char> input, string[] formats, IFormatProvider formatProvider, DateTimeStyles styles,
        out DateTimeOffset result) =>
        TryTake(DateParser.ParseExact(input, formats ?? [], formatProvider, Valid(styles, nameof(styles)), Parts),
        styles, out result);

    const DateParts Parts = DateParts.WithOffset;

    static DateTimeStyles Valid(DateTimeStyles styles, string name = "styles")
    {
        DateParser.Validate(styles, Parts, name);
        return styles;
    }

    static bool TryTake(in ParsedDate parsed, DateTimeStyles styles, out DateTimeOffset result)
    {
        result = parsed.IsValid ? From(parsed, styles) : default;
        return parsed.IsValid;
    }
}
