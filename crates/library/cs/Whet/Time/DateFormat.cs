using System;

namespace Whet;

/// <summary>The standard and custom formats of dates, in the invariant culture.</summary>
internal static class DateFormat
{
    public static string[] Days => field ??= ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
    public static string[] Months => field ??= ["January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"];

    /// <summary>The custom format that a letter stands for.</summary>
    public static string Standard(char letter) => letter switch
    {
        'd' => "MM/dd/yyyy",
        'D' => "dddd, dd MMMM yyyy",
        'f' => "dddd, dd MMMM yyyy HH:mm",
        'F' or 'U' => "dddd, dd MMMM yyyy HH:mm:ss",
        'g' => "MM/dd/yyyy HH:mm",
        'G' => "MM/dd/yyyy HH:mm:ss",
        'm' or 'M' => "MMMM dd",
        'o' or 'O' => "yyyy'-'MM'-'dd'T'HH':'mm':'ss'.'fffffffK",
        'r' or 'R' => "ddd, dd MMM yyyy HH':'mm':'ss 'GMT'",
        's' => "yyyy'-'MM'-'dd'T'HH':'mm':'ss",
        't' => "HH:mm",
        'T' => "HH:mm:ss",
        'u' => "yyyy'-'MM'-'dd HH':'mm':'ss'Z'",
        'y' or 'Y' => "yyyy MMMM",
        _ => throw Pattern.Malformed(),
    };

    /// <summary>With an offset, this is a DateTimeOffset.</summary>
    public static void Append(ref TextBuffer text, DateTime value, TimeSpan? offset, ReadOnlySpan<char> format)
    {
        if (format is "U") value = offset is null ? value.ToUniversalTime() : throw Pattern.Malformed();
        if (format is "r" or "R" or "u") value -= offset.GetValueOrDefault();
        if (format.IsEmpty) format = offset is null ? Standard('G') : "MM/dd/yyyy HH:mm:ss zzz";
        if (format.Length == 1) format = Standard(format[0]);

        var (year, month, day) = value;
        for (var pattern = new Pattern(format); pattern.MoveNext();)
        {
            int count = pattern.Text.Length, width = Math.Min(count, 2);
            switch (pattern.Letter)
            {
                case 'y': IntegerText.Append(ref text, (uint)(count <= 2 ? year % 100 : year), count); break;
                case 'M' when count > 2: text.Append(Name(Months[month - 1], count)); break;
                case 'M': IntegerText.Append(ref text, (uint)month, width); break;
                case 'd' when count > 2: text.Append(Name(Days[(int)value.DayOfWeek], count)); break;
                case 'd': IntegerText.Append(ref text, (uint)day, width); break;
                case 'H': IntegerText.Append(ref text, (uint)value.Hour, width); break;
                case 'h': IntegerText.Append(ref text, (uint)(value.Hour + 11) % 12 + 1, width); break;
                case 'm': IntegerText.Append(ref text, (uint)value.Minute, width); break;
                case 's': IntegerText.Append(ref text, (uint)value.Second, width); break;
                case 't': text.Append((value.Hour < 12 ? "AM" : "PM").AsSpan(0, width)); break;
                case 'g': text.Append("A.D."); break;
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

    /// <summary>Three letters in the pattern ask for the abbreviation.</summary>
    public static ReadOnlySpan<char> Name(string name, int count) => count == 3 ? name.AsSpan(0, 3) : name;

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
