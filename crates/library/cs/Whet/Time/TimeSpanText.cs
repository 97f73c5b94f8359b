using System;

namespace Whet;

/// <summary>Formats and parses time spans.</summary>
internal static class TimeSpanText
{
    public static void Append(ref TextBuffer text, TimeSpan value, ReadOnlySpan<char> format)
    {
        if (format.Length <= 1)
        {
            if (value.Ticks < 0) text.Append('-');
            AppendStandard(ref text, value, format.IsEmpty ? 'c' : format[0]);
            return;
        }
        for (var pattern = new Pattern(format); pattern.MoveNext();)
        {
            int width = pattern.Text.Length;
            switch (pattern.Letter)
            {
                case '\0': text.Append(pattern.Text); break;
                case 'd' when width <= 8: AppendPart(ref text, value.Days, width); break;
                case 'h' when width <= 2: AppendPart(ref text, value.Hours, width); break;
                case 'm' when width <= 2: AppendPart(ref text, value.Minutes, width); break;
                case 's' when width <= 2: AppendPart(ref text, value.Seconds, width); break;
                case 'f' or 'F': pattern.AppendFraction(ref text, value.Ticks); break;
                default: throw Pattern.Malformed();
            }
        }
    }

    public static TimeSpan Parse(ReadOnlySpan<char> text) => Read(text, out var value) switch
    {
        ParseResult.Done => value,
        ParseResult.Malformed => throw new FormatException(string.Concat("String '", text, "' was not recognized as a valid TimeSpan.")),
        _ => throw new OverflowException(string.Concat(
            "The TimeSpan string '", text, "' could not be parsed because at least one of the numeric components is out of range or contains too many digits.")),
    };

    public static ParseResult Read(ReadOnlySpan<char> text, out TimeSpan value)
    {
        value = default;
        text = text.Trim();
        bool negative = text.StartsWith('-');
        string[] parts = text.Slice(negative ? 1 : 0).ToString().Split(':', '.');
        var separators = new TextBuffer(4);
        foreach (char c in text.Slice(negative ? 1 : 0))
        {
            if (!char.IsAsciiDigit(c)) separators.Append(c);
        }
        string fields = separators.Finish() switch
        {
            "" => "d",
            ":" => "hm",
            "::" => Number(parts[0]) < 24 ? "hms" : "dhm",
            ".:" => "dhm",
            "::." => "hmsf",
            ".::" or ":::" => "dhms",
            ".::." or ":::." => "dhmsf",
            _ => null,
        };
        if (fields is null || Array.IndexOf(parts, "") >= 0) return ParseResult.Malformed;

        long ticks = 0;
        for (int i = 0; i < parts.Length; i++)
        {
            if (!TryAdd(ref ticks, fields[i], parts[i])) return ParseResult.Overflow;
        }
        if (!IntegerTypes.Holds(TypeCode.Int64, (ulong)ticks, negative)) return ParseResult.Overflow;
        value = new TimeSpan(negative ? -ticks : ticks);
        return ParseResult.Done;
    }

    public static bool TryRead(ReadOnlySpan<char> text, ReadOnlySpan<string> formats, out TimeSpan value)
    {
        foreach (string format in formats)
        {
            if (format?.Length > 1 ? TryReadCustom(text, format, out value) : TryReadStandard(text, format, out value)) return true;
        }
        value = default;
        return false;
    }

    /// <summary>The standard formats differ in what follows the days: a point or a colon.</summary>
    static bool TryReadStandard(ReadOnlySpan<char> text, string format, out TimeSpan value)
    {
        int colons = text.Count(':');
        bool pointAfterDays = text.IndexOf('.') is >= 0 and int point && point < text.IndexOf(':');
        return Read(text, out value) == ParseResult.Done && format switch
        {
            "c" or "t" or "T" => colons < 3,
            "g" => !pointAfterDays,
            "G" => colons == 3 && text.Contains('.'),
            _ => false,
        };
    }

    static bool TryReadCustom(ReadOnlySpan<char> text, string format, out TimeSpan value)
    {
        value = default;
        long ticks = 0;
        for (var pattern = new Pattern(format); pattern.MoveNext();)
        {
            var (letter, width) = (pattern.Letter, pattern.Text.Length);
            int most = letter is 'h' or 'm' or 's' ? 2 : letter == 'd' && width == 1 ? 8 : width, count = letter == '\0' ? width : 0;
            while (letter != '\0' && count < most && count < text.Length && char.IsAsciiDigit(text[count])) count++;
            if (letter == '\0' ? !text.StartsWith(pattern.Text) : count < width && letter != 'F' || !TryAdd(ref ticks, (char)(letter | 0x20), text[..count].ToString())) return false;
            text = text[count..];
        }
        if (text.IsEmpty) value = new TimeSpan(ticks);
        return text.IsEmpty;
    }

    /// <summary>False if the field is unknown, or its number too large.</summary>
    static bool TryAdd(ref long ticks, char field, string digits)
    {
        var (unit, limit) = field switch
        {
            'd' => (TimeSpan.TicksPerDay, 10_675_200),
            'h' => (TimeSpan.TicksPerHour, 24),
            'm' => (TimeSpan.TicksPerMinute, 60),
            's' => (TimeSpan.TicksPerSecond, 60),
            _ => (1, field != 'f' || digits.Length > 7 ? 0 : int.MaxValue),
        };
        int count = Number(field == 'f' ? digits.PadRight(7, '0') : digits);
        ticks += count * unit;
        return count < limit;
    }

    static int Number(string digits) => int.TryParse(digits, out int value) ? value : int.MaxValue;

    static void AppendStandard(ref TextBuffer text, TimeSpan value, char kind)
    {
        bool days = value.Days != 0, fraction = value.Ticks % TimeSpan.TicksPerSecond != 0;
        Append(ref text, value, kind switch
        {
            'c' or 't' or 'T' => (days ? @"d\." : "") + @"hh\:mm\:ss" + (fraction ? @"\.fffffff" : ""),
            'g' => (days ? @"d\:" : "") + @"h\:mm\:ss" + (fraction ? @"\.FFFFFFF" : ""),
            'G' => @"d\:hh\:mm\:ss\.fffffff",
            _ => throw Pattern.Malformed(),
        });
    }

    static void AppendPart(ref TextBuffer text, int value, int width) => IntegerText.Append(ref text, (ulong)Math.Abs(value), width);
}
