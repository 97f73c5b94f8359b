using System;
using System.Globalization;

namespace Whet;

internal enum DateParts { Date, Time, Both }

/// <summary>The standard and custom formats of dates.</summary>
internal static class DateFormat
{
    /// <summary>The custom format that a format stands for. Those for interchange ignore the culture.</summary>
    public static ReadOnlySpan<char> Expand(ReadOnlySpan<char> format, DateParts parts, scoped ref DateTimeFormatInfo info)
    {
        if (format.Length > 1) return format;
        char letter = !format.IsEmpty ? format[0] : parts == DateParts.Date ? 'd' : parts == DateParts.Time ? 't' : 'G';
        if (letter is 'o' or 'O' or 'r' or 'R' or 's' or 'u') info = DateTimeFormatInfo.InvariantInfo;
        return (letter, parts) switch
        {
            ('d', not DateParts.Time) => info.ShortDatePattern,
            ('D', not DateParts.Time) => info.LongDatePattern,
            ('m' or 'M', not DateParts.Time) => info.MonthDayPattern,
            ('y' or 'Y', not DateParts.Time) => info.YearMonthPattern,
            ('t', not DateParts.Date) => info.ShortTimePattern,
            ('T', not DateParts.Date) => info.LongTimePattern,
            ('o' or 'O', DateParts.Date) => "yyyy-MM-dd",
            ('o' or 'O', DateParts.Time) => "HH:mm:ss.fffffff",
            ('o' or 'O', _) => "yyyy-MM-ddTHH:mm:ss.fffffffK",
            ('r' or 'R', DateParts.Date) => "ddd, dd MMM yyyy",
            ('r' or 'R', DateParts.Time) => "HH:mm:ss",
            ('r' or 'R', _) => info.RFC1123Pattern,
            ('f', DateParts.Both) => info.LongDatePattern + " " + info.ShortTimePattern,
            ('F' or 'U', DateParts.Both) => info.FullDateTimePattern,
            ('g', DateParts.Both) => info.ShortDatePattern + " " + info.ShortTimePattern,
            ('G', DateParts.Both) => info.ShortDatePattern + " " + info.LongTimePattern,
            ('s', DateParts.Both) => info.SortableDateTimePattern,
            ('u', DateParts.Both) => info.UniversalSortableDateTimePattern,
            _ => throw Pattern.Malformed(),
        };
    }

    /// <summary>With an offset, this is a DateTimeOffset.</summary>
    public static void Append(ref TextBuffer text, DateTime value, TimeSpan? offset, ReadOnlySpan<char> format, DateTimeFormatInfo info)
    {
        if (format is "U") value = offset is null ? value.ToUniversalTime() : throw Pattern.Malformed();
        if (format is "r" or "R" or "u") value -= offset.GetValueOrDefault();
        var custom = Expand(format, DateParts.Both, ref info);
        AppendCustom(ref text, value, offset, format.IsEmpty && offset is not null ? string.Concat(custom, " zzz") : custom, info);
    }

    /// <summary>For DateOnly and TimeOnly, whose formats must not mention the other part.</summary>
    public static void AppendPart(ref TextBuffer text, DateTime value, DateParts part, ReadOnlySpan<char> format, DateTimeFormatInfo info)
    {
        format = Expand(format, part, ref info);
        for (var pattern = new Pattern(format); pattern.MoveNext();)
        {
            if ((part == DateParts.Date ? ":tfFhHmszK" : "/dMyzK").Contains(pattern.Letter)) throw Pattern.Malformed();
        }
        AppendCustom(ref text, value, null, format, info);
    }

    static void AppendCustom(ref TextBuffer text, DateTime value, TimeSpan? offset, ReadOnlySpan<char> format, DateTimeFormatInfo info)
    {
        var (year, month, day) = value;
        for (var pattern = new Pattern(format); pattern.MoveNext();)
        {
            int count = pattern.Text.Length, width = Math.Min(count, 2);
            switch (pattern.Letter)
            {
                case 'y': IntegerText.Append(ref text, (uint)(count <= 2 ? year % 100 : year), count); break;
                case 'M' when count > 2: text.Append(MonthNames(format, count, info)[month - 1]); break;
                case 'M': IntegerText.Append(ref text, (uint)month, width); break;
                case 'd' when count > 2: text.Append((count == 3 ? info.ShortDays : info.Days)[(int)value.DayOfWeek]); break;
                case 'd': IntegerText.Append(ref text, (uint)day, width); break;
                case 'H': IntegerText.Append(ref text, (uint)value.Hour, width); break;
                case 'h': IntegerText.Append(ref text, (uint)(value.Hour + 11) % 12 + 1, width); break;
                case 'm': IntegerText.Append(ref text, (uint)value.Minute, width); break;
                case 's': IntegerText.Append(ref text, (uint)value.Second, width); break;
                case 't': text.Append(Designator(value.Hour < 12 ? info.AMDesignator : info.PMDesignator, count)); break;
                case '/': text.Append(pattern.Text.ToString().Replace("/", info.DateSeparator)); break;
                case ':': text.Append(pattern.Text.ToString().Replace(":", info.TimeSeparator)); break;
                case 'g': text.Append(info.Era); break;
                case 'z': AppendOffset(ref text, offset ?? value.Offset, count); break;
                case 'K':
                    for (int i = 0; i < count; i++) AppendKind(ref text, value, offset);
                    break;
                case 'f' or 'F':
                    int before = text.Length;
                    pattern.AppendFraction(ref text, value.Ticks);
                    if (text.Length == before && text.Written is [.., '.']) text.Length--;
                    break;
                default: text.Append(pattern.Text); break;
            }
        }
    }

    public static ReadOnlySpan<char> Designator(string full, int count) => count == 1 && full.Length > 1 ? full.AsSpan(0, 1) : full;

    static string[] MonthNames(ReadOnlySpan<char> format, int count, DateTimeFormatInfo info)
    {
        bool withDay = false;
        for (var pattern = new Pattern(format); pattern.MoveNext();) withDay |= pattern.Letter == 'd' && pattern.Text.Length <= 2;
        return count == 3 ? withDay ? info.ShortGenitiveMonths : info.ShortMonths : withDay ? info.GenitiveMonths : info.Months;
    }

    static void AppendKind(ref TextBuffer text, DateTime value, TimeSpan? offset)
    {
        if (offset is not null || value.Kind == DateTimeKind.Local) AppendOffset(ref text, offset ?? value.Offset, 3);
        else if (value.Kind == DateTimeKind.Utc) text.Append('Z');
    }

    static void AppendOffset(ref TextBuffer text, TimeSpan offset, int count)
    {
        text.Append(offset.Ticks < 0 ? '-' : '+');
        TimeSpanText.Append(ref text, offset, count == 1 ? "%h" : count == 2 ? "hh" : @"hh\:mm");
    }
}
