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

        ulong ticks = 0;
        for (int i = 0; i < parts.Length; i++)
        {
            var (unit, limit) = fields[i] switch
            {
                'd' => (TimeSpan.TicksPerDay, 10_675_200),
                'h' => (TimeSpan.TicksPerHour, 24),
                'm' => (TimeSpan.TicksPerMinute, 60),
                's' => (TimeSpan.TicksPerSecond, 60),
                _ => (1, parts[i].Length > 7 ? 0 : int.MaxValue),
            };
            int count = Number(fields[i] == 'f' ? parts[i].PadRight(7, '0') : parts[i]);
            if (count >= limit) return ParseResult.Overflow;
            ticks += (ulong)(count * unit);
        }
        if (!IntegerTypes.Holds(TypeCode.Int64, ticks, negative)) return ParseResult.Overflow;
        value = new TimeSpan(negative ? -(long)ticks : (long)ticks);
        return ParseResult.Done;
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
