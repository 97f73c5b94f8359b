using System;
using System.Globalization;

namespace Whet;

/// <summary>
/// Reads time spans, freely or by a format. A failure is told by the exception that Parse would throw.
/// </summary>
internal static class TimeSpanParser
{
    public enum Failure { None, Unrecognized, OutOfRange, BadInput, BadSpecifier, NoSpecifier, BadQuote }

    const int Largest = 0xFFF_FFFF;

    public static TimeSpan OrThrow(
        Failure failure, TimeSpan value, ReadOnlySpan<char> text, ReadOnlySpan<char> format = default) =>
        failure switch
    {
        Failure.None => value,
        Failure.Unrecognized => throw new FormatException($"String '{text}' was not recognized as a valid TimeSpan."),
        Failure.OutOfRange => throw new OverflowException(
            $"The TimeSpan string '{text}' could not be parsed because "
                + "at least one of the numeric components is out of range or contains too many digits."),
        Failure.BadSpecifier => throw new FormatException($"Format specifier '{format}' was invalid."),
        Failure.NoSpecifier => throw new FormatException("No format specifiers were provided."),
        Failure.BadQuote => throw new FormatException(QuoteProblem(format)),
        _ => throw Pattern.Malformed(),
    };

    public static Failure Read(ReadOnlySpan<char> text, IFormatProvider provider, out TimeSpan value) =>
        ReadStandard(text, '\0', provider, out value);

    public static Failure Read(
        ReadOnlySpan<char> text, string[] formats, IFormatProvider provider, TimeSpanStyles styles, out TimeSpan value)
    {
        value = default;
        if (text.IsEmpty) return Failure.Unrecognized;
        foreach (string format in formats)
        {
            if (string.IsNullOrEmpty(format)) return Failure.BadSpecifier;
            if (Read(text, format, provider, styles, out value) == Failure.None) return Failure.None;
        }
        return formats.Length == 0 ? Failure.NoSpecifier : Failure.Unrecognized;
    }

    public static Failure Read(
        ReadOnlySpan<char> text, ReadOnlySpan<char> format, IFormatProvider provider, TimeSpanStyles styles,
        out TimeSpan value)
    {
        if ((uint)styles > 1) Throw.Argument("An undefined TimeSpanStyles value is being used.", nameof(styles));
        value = default;
        return format switch
        {
            ['c' or 't' or 'T'] => ReadStandard(text, 'c', provider, out value),
            ['g' or 'G'] => ReadStandard(text, format[0], provider, out value),
            [] or [_] => Failure.BadSpecifier,
            _ => ReadCustom(text, format, styles == TimeSpanStyles.AssumeNegative, out value),
        };
    }

    /// <summary>The kind is c, g or G, or NUL for any of them.</summary>
    static Failure ReadStandard(ReadOnlySpan<char> text, char kind, IFormatProvider provider, out TimeSpan value)
    {
        value = default;
        text = kind == 'c' ? text.Trim(" \t") : text.Trim();
        bool negative = text.StartsWith('-');
        if (negative) text = text.Slice(1);

        // The separators, as digits: 1 for a colon, 2 for a point, and 3 for the culture's decimal separator.
        Span<Range> numbers = stackalloc Range[5];
        int count = 0, shape = 0;
        for (int at = 0; ; at++)
        {
            int start = at;
            while (at < text.Length && char.IsAsciiDigit(text[at])) at++;
            if (Number(text[start..at]) > Largest) return Failure.OutOfRange;
            if (count == numbers.Length) return Failure.Unrecognized;
            if (at == start) return kind != 'c' && HasHugeNumber(text[at..], count) ? Failure.OutOfRange
                : Failure.Unrecognized;
            numbers[count++] = start..at;
            if (at == text.Length) break;
            shape = shape * 10
                + (text[at] == ':' ? 1
                    : Separator(text[at], count >= 3 && !text.Slice(at).Contains(':'), kind, provider));
        }
        string fields = (shape, kind) switch
        {
            (1113, 'G') => "dhmsf",
            (_, 'G') => null,
            (0, _) => count == 1 ? "d" : null,
            (1, _) => "hm",
            (11, _) => kind == 'c' || Number(text[numbers[0]]) < 24 ? "hms" : "dhm",
            (113, _) => "hmsf",
            (21, not 'g') => "dhm",
            (211, not 'g') or (111, not 'c') => "dhms",
            (2113, not 'g') => "dhmsf",
            (1113, not 'c') when Separator(text[numbers[4].Start.Value - 1], true, 'g', provider) == 3 => "dhmsf",
            _ => null,
        };
        if (fields?.Length != count || kind == 'c' && fields[^1] == 'f' && text[numbers[count - 1]].Length > 7)
            return Failure.Unrecognized;

        long ticks = 0;
        for (int i = 0; i < count; i++)
        {
            if (!TryAdd(ref ticks, fields[i], text[numbers[i]])) return Failure.OutOfRange;
        }
        return Finish(ticks, negative, out value);
    }

    /// <summary>Among the first six numbers, one that is too large matters more than what lies between them.</summary>
    static bool HasHugeNumber(ReadOnlySpan<char> text, int seen)
    {
        for (; seen < 6 && text.IndexOfAnyInRange('0', '9') is >= 0 and int start; seen++)
        {
            text = text[start..];
            int length = text.IndexOfAnyExceptInRange('0', '9') is >= 0 and int end ? end : text.Length;
            if (Number(text[..length]) > Largest) return true;
            text = text[length..];
        }
        return false;
    }

    static int Separator(char c, bool beforeFraction, char kind, IFormatProvider provider)
    {
        if (!beforeFraction) return c == '.' ? 2 : 0;
        if (c == '.' && kind is 'c' or '\0') return 3;
        return kind != 'c' && NumberFormatInfo.GetInstance(provider).NumberDecimalSeparator is [char own] && c == own
            ? 3
            : 0;
    }

    static Failure ReadCustom(ReadOnlySpan<char> text, ReadOnlySpan<char> format, bool negative, out TimeSpan value)
    {
        value = default;
        long ticks = 0, seen = 0;
        bool fits = true;
        var pattern = new Pattern(format);
        while (pattern.TryMoveNext())
        {
            int width = pattern.Text.Length, count = 0;
            if (pattern.Letter == '\0')
            {
                if (!text.StartsWith(pattern.Text)) return Failure.BadInput;
                text = text.Slice(width);
                continue;
            }
            char field = pattern.Letter == 'F' ? 'f' : pattern.Letter;
            int limit = field switch { 'd' => 8, 'f' => 7, 'h' or 'm' or 's' => 2, _ => 0 },
                most = width == 1 && field != 'f' ? limit : width;
            while (count < most && count < text.Length && char.IsAsciiDigit(text[count])) count++;
            if (width > limit || (seen >> field & 1) != 0 || count < width && pattern.Letter != 'F')
                return Failure.BadInput;
            seen |= 1L << field;
            fits &= TryAdd(ref ticks, field, text.Slice(0, count));
            text = text.Slice(count);
        }
        if (pattern.Problem is { } problem) return problem.Contains("quote") ? Failure.BadQuote : Failure.BadInput;
        return !text.IsEmpty ? Failure.Unrecognized : fits ? Finish(ticks, negative, out value) : Failure.OutOfRange;
    }

    static string QuoteProblem(ReadOnlySpan<char> format)
    {
        var pattern = new Pattern(format);
        while (pattern.TryMoveNext()) { }
        return pattern.Problem;
    }

    static Failure Finish(long ticks, bool negative, out TimeSpan value)
    {
        bool fits = IntegerTypes.Holds(TypeCode.Int64, (ulong)ticks, negative);
        value = new TimeSpan(!fits ? 0 : negative ? -ticks : ticks);
        return fits ? Failure.None : Failure.OutOfRange;
    }

    /// <summary>False if the number is too large for its field.</summary>
    static bool TryAdd(ref long ticks, char field, ReadOnlySpan<char> digits)
    {
        long count = Number(digits);
        var (unit, limit) = field switch
        {
            'd' => (TimeSpan.TicksPerDay, 10_675_200),
            'h' => (TimeSpan.TicksPerHour, 24),
            'm' => (TimeSpan.TicksPerMinute, 60),
            's' => (TimeSpan.TicksPerSecond, 60),
            _ => (1, 10_000_000),
        };
        if (count >= limit) return false;
        for (int length = digits.Length; field == 'f' && length != 7; length += length < 7 ? 1 : -1)
        {
            count = length < 7 ? count * 10 : (count + (length == 8 ? 5 : 0)) / 10;
        }
        ticks += count * unit;
        return true;
    }

    static long Number(ReadOnlySpan<char> digits)
    {
        long value = 0;
        foreach (char digit in digits) value = Math.Min(value * 10 + digit - '0', int.MaxValue);
        return value;
    }
}
