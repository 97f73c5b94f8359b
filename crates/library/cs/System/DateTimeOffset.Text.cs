// Generated from templates/Date.cs.in by tests/templates.rs.
using System.Globalization;
using Whet;

namespace System;

public readonly partial struct DateTimeOffset : IAppendable, IComparable, IComparable<DateTimeOffset>, IEquatable<DateTimeOffset>, ISpanFormattable, IUtf8SpanFormattable, ISpanParsable<DateTimeOffset>
{
    public static bool operator ==(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks == right.UtcTicks;
    public static bool operator !=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks != right.UtcTicks;
    public static bool operator <(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks < right.UtcTicks;
    public static bool operator <=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks <= right.UtcTicks;
    public static bool operator >(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks > right.UtcTicks;
    public static bool operator >=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks >= right.UtcTicks;

    public int CompareTo(DateTimeOffset value) => UtcTicks.CompareTo(value.UtcTicks);
    public int CompareTo(object value) => value is DateTimeOffset other ? CompareTo(other) : TextErrors.CompareWithOther(value, "DateTimeOffset");
    public bool Equals(DateTimeOffset value) => this == value;
    public override bool Equals(object value) => value is DateTimeOffset other && this == other;
    public override int GetHashCode() => UtcTicks.GetHashCode();

    public string ToString(string format) => Formatting.ToString(this, format, null);
    public string ToString(IFormatProvider provider) => Formatting.ToString(this, default, provider);
    public string ToString(string format, IFormatProvider provider) => Formatting.ToString(this, format, provider);
    public bool TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Formatting.TryFormat(this, destination, out charsWritten, format, provider);
    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Formatting.TryFormat(this, utf8Destination, out bytesWritten, format, provider);
    public override string ToString() => ToString(null, null);
    void IAppendable.AppendTo(ref TextBuffer text) => Append(ref text, default, DateTimeFormatInfo.CurrentInfo);
    void IAppendable.AppendTo(ref TextBuffer text, ReadOnlySpan<char> format, IFormatProvider provider) => Append(ref text, format, DateTimeFormatInfo.GetInstance(provider));

    public static DateTimeOffset Parse(string s) => Parse(s, null);
    public static DateTimeOffset Parse(string s, IFormatProvider provider) => Parse(s, provider, DateTimeStyles.None);
    public static DateTimeOffset Parse(string s, IFormatProvider provider, DateTimeStyles styles) => Parse(DateParser.Required(s), provider, styles);
    public static DateTimeOffset Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, provider, DateTimeStyles.None);
    public static DateTimeOffset Parse(ReadOnlySpan<char> s, IFormatProvider provider = null, DateTimeStyles styles = DateTimeStyles.None) => Read(s, null, provider, styles);
    public static DateTimeOffset ParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None) => ParseExact(s, [format], provider, style);
    public static DateTimeOffset ParseExact(string s, string[] formats, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None) =>
        Read(DateParser.Required(s), formats ?? throw new ArgumentNullException(nameof(formats)), provider, style);
    public static DateTimeOffset ParseExact(ReadOnlySpan<char> s, ReadOnlySpan<char> format, IFormatProvider provider = null, DateTimeStyles style = DateTimeStyles.None) =>
        Read(s, [format.ToString()], provider, style);

    public static bool TryParse(string s, out DateTimeOffset result) => TryRead(s, null, null, DateTimeStyles.None, out result);
    public static bool TryParse(string s, IFormatProvider provider, out DateTimeOffset result) => TryRead(s, null, provider, DateTimeStyles.None, out result);
    public static bool TryParse(string s, IFormatProvider provider, DateTimeStyles styles, out DateTimeOffset result) => TryRead(s, null, provider, styles, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out DateTimeOffset result) => TryRead(s, null, null, DateTimeStyles.None, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out DateTimeOffset result) => TryRead(s, null, provider, DateTimeStyles.None, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, DateTimeStyles styles, out DateTimeOffset result) => TryRead(s, null, provider, styles, out result);
    public static bool TryParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style, out DateTimeOffset result) => TryRead(s, [format], provider, style, out result);
    public static bool TryParseExact(string s, string[] formats, IFormatProvider provider, DateTimeStyles style, out DateTimeOffset result) =>
        TryRead(s, formats ?? [], provider, style, out result);
    public static bool TryParseExact(ReadOnlySpan<char> s, ReadOnlySpan<char> format, IFormatProvider provider, DateTimeStyles style, out DateTimeOffset result) =>
        TryRead(s, [format.ToString()], provider, style, out result);

    static DateTimeOffset Read(ReadOnlySpan<char> s, string[] formats, IFormatProvider provider, DateTimeStyles styles) =>
        From(DateParser.Parse(s, formats, provider, styles, DateParts.Both).OrThrow(s, "DateTime"), styles);

    static bool TryRead(ReadOnlySpan<char> s, string[] formats, IFormatProvider provider, DateTimeStyles styles, out DateTimeOffset result)
    {
        var parsed = DateParser.Parse(s, formats, provider, styles, DateParts.Both);
        result = parsed.IsValid ? From(parsed, styles) : default;
        return parsed.IsValid;
    }
}
