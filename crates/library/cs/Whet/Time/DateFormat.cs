using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Whet;

internal enum DateParts { Date, Time, Both, WithOffset }

/// <summary>The standard and custom formats of dates.</summary>
internal static class DateFormat
{
    /// <summary>
    /// The custom format that a format stands for. Those for interchange ignore the culture. Empty if there is none.
    /// </summary>
    public static ReadOnlySpan<char> Expand(
        ReadOnlySpan<char> format, DateParts parts, scoped ref DateTimeFormatInfo info)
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
            ('f', >= DateParts.Both) => info.LongDatePattern + " " + info.ShortTimePattern,
            ('F', >= DateParts.Both) or ('U', DateParts.Both) => info.FullDateTimePattern,
            ('g', >= DateParts.Both) => info.ShortDatePattern + " " + info.ShortTimePattern,
            ('G', >= DateParts.Both) => info.ShortDatePattern + " " + info.LongTimePattern,
            ('s', >= DateParts.Both) => info.SortableDateTimePattern,
            ('u', >= DateParts.Both) => info.UniversalSortableDateTimePattern,
            _ => null,
        };
    }

    /// <summary>With an offset, this is a DateTimeOffset.</summary>
    public static void Append(
        ref TextBuffer text, DateTime value, TimeSpan? offset, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        if (format is ['o' or 'O' or 's'])
        {
            AppendIso(ref text, value, format[0] == 's' ? 0 : 7);
            if (format[0] != 's') AppendKind(ref text, value, offset);
            return;
        }
        var info = DateTimeFormatInfo.GetInstance(provider);
        if (format.Length > 1)
        {
            AppendCustom(ref text, value, offset, format, info);
            return;
        }
        if (format is "U" && offset is null) value = value.ToUniversalTime();
        if (format is "r" or "R" or "u") value -= offset.GetValueOrDefault();
        if (format is "" or "G")
        {
            AppendCustom(ref text, value, offset, info.ShortDatePattern, info);
            text.Append(' ');
            AppendCustom(ref text, value, offset, info.LongTimePattern, info);
            if (format.IsEmpty && offset is not null) AppendCustom(ref text, value, offset, " zzz", info);
            return;
        }
        AppendCustom(
            ref text, value, offset, Expanded(format, offset is null ? DateParts.Both : DateParts.WithOffset, ref info),
            info);
    }

    /// <summary>For DateOnly and TimeOnly, whose formats must not mention the other part.</summary>
    public static void AppendPart(
        ref TextBuffer text, DateTime value, DateParts part, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        var info = DateTimeFormatInfo.GetInstance(provider);
        format = Expanded(format, part, ref info);
        for (var pattern = new Pattern(format); pattern.MoveNext();)
        {
            bool isOfTime = pattern.Letter is ':' or 't' or 'f' or 'F' or 'h' or 'H' or 'm' or 's' or 'K',
                isOfDate = pattern.Letter is '/' or 'd' or 'M' or 'y' or 'k';
            if (pattern.Letter == 'z' || (part == DateParts.Date ? isOfTime : isOfDate))
                throw Pattern.Malformed();
        }
        AppendCustom(ref text, value, null, format, info);
    }

    /// <summary>yyyy-MM-ddTHH:mm:ss, and then all seven decimals or none.</summary>
    public static void AppendIso(ref TextBuffer text, DateTime value, int decimals)
    {
        var (year, month, day) = value;
        var (seconds, fraction) = Math.DivRem((ulong)value.Ticks % TimeSpan.TicksPerDay, TimeSpan.TicksPerSecond);
        ref char first = ref text.Extend(decimals == 0 ? 19 : 27);
        WritePair((uint)year / 100, ref first);
        WritePair((uint)year % 100, ref Intrinsics.Add(ref first, 2));
        WriteField('-', (uint)month, ref Intrinsics.Add(ref first, 4));
        WriteField('-', (uint)day, ref Intrinsics.Add(ref first, 7));
        WriteField('T', (uint)seconds / 3600, ref Intrinsics.Add(ref first, 10));
        WriteField(':', (uint)seconds / 60 % 60, ref Intrinsics.Add(ref first, 13));
        WriteField(':', (uint)seconds % 60, ref Intrinsics.Add(ref first, 16));
        if (decimals == 0) return;
        Intrinsics.Add(ref first, 19) = '.';
        IntegerText.WriteDigits(fraction, ref Intrinsics.Add(ref first, 20), 7);
    }

    /// <summary>A separator and two digits.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void WriteField(char separator, uint value, ref char first)
    {
        first = separator;
        WritePair(value, ref Intrinsics.Add(ref first, 1));
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void WritePair(uint value, ref char first)
    {
        first = (char)('0' + value / 10);
        Intrinsics.Add(ref first, 1) = (char)('0' + value % 10);
    }

    static ReadOnlySpan<char> Expanded(
        ReadOnlySpan<char> format, DateParts parts, scoped ref DateTimeFormatInfo info) =>
        Expand(format, parts, ref info) is { IsEmpty: false } custom ? custom : throw Pattern.Malformed();

    static void AppendCustom(
        ref TextBuffer text, DateTime value, TimeSpan? offset, ReadOnlySpan<char> format, DateTimeFormatInfo info)
    {
        var (year, month, day) = value;
        uint seconds = (uint)((ulong)value.Ticks % TimeSpan.TicksPerDay / TimeSpan.TicksPerSecond), number;
        for (var pattern = new Pattern(format); pattern.TryMoveNext() || pattern.MoveNext();)
        {
            int count = pattern.Text.Length;
            switch (pattern.Letter)
            {
                case 'y' when count == 4 && (year + info.YearOffset) is < 10_000 and int shown:
                    WritePair((uint)shown / 100, ref text.Extend(2));
                    number = (uint)shown % 100;
                    break;
                case 'y' when count <= 2: number = (uint)(year + info.YearOffset) % 100; break;
                case 'M' when count <= 2: number = (uint)month; break;
                case 'd' when count <= 2: number = (uint)day; break;
                case 'H': number = seconds / 3600; break;
                case 'h': number = (seconds / 3600 + 11) % 12 + 1; break;
                case 'm': number = seconds / 60 % 60; break;
                case 's': number = seconds % 60; break;
                case '-' or ' ' or '.' or 'T' when count == 1:
                    text.Append(pattern.Letter);
                    continue;
                case ':' or '/' when count == 1
                    && (pattern.Letter == ':' ? info.TimeSeparator : info.DateSeparator) is [char separator]:
                    text.Append(separator);
                    continue;
                default:
                    AppendOther(ref text, value, offset, pattern, format, info);
                    continue;
            }
            if (count == 1 && number < 10) text.Append((char)('0' + number));
            else WritePair(number, ref text.Extend(2));
        }
    }

    static void AppendOther(
        ref TextBuffer text, DateTime value, TimeSpan? offset, Pattern pattern, ReadOnlySpan<char> format,
        DateTimeFormatInfo info)
    {
        int count = pattern.Text.Length;
        switch (pattern.Letter)
        {
            case 'y': IntegerText.Append(ref text, (uint)(value.Year + info.YearOffset), count); break;
            case 'M': text.Append(MonthNames(format, count, info)[value.Month - 1]); break;
            case 'd': text.Append((count == 3 ? info.ShortDays : info.Days)[(int)value.DayOfWeek]); break;
            case 't': text.Append(Designator(value.Hour < 12 ? info.AMDesignator : info.PMDesignator, count)); break;
            case 'g': text.Append(info.Era); break;
            case 'z': AppendOffset(ref text, offset ?? value.Offset, count); break;
            case '/' or ':':
                for (int i = 0; i < count; i++)
                    text.Append(pattern.Letter == ':' ? info.TimeSeparator : info.DateSeparator);
                break;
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

    public static ReadOnlySpan<char> Designator(string full, int count) =>
        count == 1 && full.Length > 1 ? full.AsSpan(0, 1) : full;

    [Compact]
    static string[] MonthNames(ReadOnlySpan<char> format, int count, DateTimeFormatInfo info)
    {
        if (info.Months == info.GenitiveMonths && info.ShortMonths == info.ShortGenitiveMonths)
            return count == 3 ? info.ShortMonths : info.Months;

        // As on .NET, a d in a literal counts too.
        bool withDay = false;
        for (int run; format.IndexOf('d') is >= 0 and int at; format = format.Slice(at + run))
        {
            for (run = 1; at + run < format.Length && format[at + run] == 'd';) run++;
            withDay |= run <= 2;
        }
        return count == 3 ? withDay ? info.ShortGenitiveMonths : info.ShortMonths : withDay ? info.GenitiveMonths
            : info.Months;
    }

    public static void AppendKind(ref TextBuffer text, DateTime value, TimeSpan? offset)
    {
        if (offset is not null || value.Kind == DateTimeKind.Local) AppendOffset(ref text, offset ?? value.Offset, 3);
        else if (value.Kind == DateTimeKind.Utc) text.Append('Z');
    }

    static void AppendOffset(ref TextBuffer text, TimeSpan offset, int count)
    {
        text.Append(offset.Ticks < 0 ? '-' : '+');
        var (hours, minutes) = Math.DivRem((uint)Math.Abs(offset.Ticks / TimeSpan.TicksPerMinute), 60);
        IntegerText.Append(ref text, hours, Math.Min(count, 2));
        if (count > 2) WriteField(':', minutes, ref text.Extend(3));
    }
}
