using System;
using System.Globalization;

namespace Whet;

internal ref partial struct DateParser
{
    const string BadSpecifier = "Format specifier '' was invalid.";

    public static ParsedDate ParseExact(
        ReadOnlySpan<char> text, string[] formats, IFormatProvider provider, DateTimeStyles styles, DateParts parts)
    {
        if (formats.Length == 0)
            return new() { Problem = parts < DateParts.Both || text.IsEmpty
                ? null : "No format specifiers were provided." };
        foreach (string format in formats)
        {
            if (string.IsNullOrEmpty(format)) return new() { Problem = BadSpecifier };
            if (ParseExact(text, format, provider, styles, parts) is { IsValid: true } date) return date;
        }
        return new();
    }

    public static ParsedDate ParseExact(
        ReadOnlySpan<char> text, ReadOnlySpan<char> format, IFormatProvider provider, DateTimeStyles styles,
        DateParts parts)
    {
        if (text.IsEmpty) return new();
        var info = DateTimeFormatInfo.GetInstance(provider);
        var custom = format.IsEmpty ? default : DateFormat.Expand(format, parts, ref info);
        // Even TryParseExact throws for a letter that is no standard format.
        if (custom.IsEmpty && !format.IsEmpty && DateFormat.Expand(format, DateParts.Both, ref info).IsEmpty)
            throw Pattern.Malformed();
        if (custom.IsEmpty)
            return new() { Problem = parts < DateParts.Both ? null : BadSpecifier.Insert(18, Escaped(format)) };
        if ((styles & DateTimeStyles.AllowLeadingWhite) != 0)
        {
            text = text.TrimStart();
            custom = custom.TrimStart();
        }
        if ((styles & DateTimeStyles.AllowTrailingWhite) != 0)
        {
            text = text.TrimEnd();
            custom = custom.TrimEnd();
        }
        var parser = new DateParser(text, info);
        parser.date.ImpliesUtc = format is "r" or "R" or "u";
        if (format is "U") parser.date.Offset = TimeSpan.Zero;
        if (parser.ReadExactly(custom, (styles & DateTimeStyles.AllowInnerWhite) != 0))
        {
            parser.date.Complete(styles, exact: true, parts, info.YearOffset);
        }
        else if (parts < DateParts.Both) parser.date.Problem = null;
        return parser.date;
    }

    static string Escaped(ReadOnlySpan<char> text) => text.ToString().Replace("{", "{{").Replace("}", "}}");

    bool ReadExactly(scoped ReadOnlySpan<char> format, bool spaced)
    {
        bool twelveHours = false, shortYear = false;
        int fraction = -1;
        var pattern = new Pattern(format);
        while (pattern.TryMoveNext())
        {
            if (spaced) rest = rest.TrimStart();
            twelveHours |= pattern.Letter == 'h';
            shortYear |= pattern.Letter == 'y' && pattern.Text.Length <= 2;
            if (!ReadField(ref pattern, spaced, ref fraction)) return false;
        }
        date.Problem = pattern.Problem;
        if (shortYear) date.Year = FullYear(date.Year);
        if (halfDay >= 0 && date.Hour < 0) date.Hour = 0;
        if (twelveHours && halfDay < 0) halfDay = 0;
        bool agrees = twelveHours ? date.Hour <= 12 : halfDay < 0 || date.Hour >= 12 == (halfDay == 12);
        return pattern.Problem is null && rest.IsEmpty && agrees && ApplyHalfDay();
    }

    bool ReadField(scoped ref Pattern pattern, bool spaced, scoped ref int fraction)
    {
        int count = pattern.Text.Length, least = Math.Min(count, 2), value;
        char letter = pattern.Letter;
        switch (letter)
        {
            case 'y': return Number(count, Math.Max(count, 2), out value) && Set(ref date.Year, value, letter);
            case 'M' when count == 3:
                return Name(out value, info.ShortMonths, info.ShortGenitiveMonths)
                    && Set(ref date.Month, value + 1, letter);
            case 'M' when count > 3:
                return Name(out value, info.Months, info.GenitiveMonths) && Set(ref date.Month, value + 1, letter);
            case 'd' when count > 2:
                return Name(out value, count == 3 ? info.ShortDays : info.Days) && Set(ref date.Weekday, value, letter);
            case 'M': return Number(least, 2, out value) && Set(ref date.Month, value, letter);
            case 'd': return Number(least, 2, out value) && Set(ref date.Day, value, letter);
            case 'H' or 'h': return Number(least, 2, out value) && Set(ref date.Hour, value, letter);
            case 'm': return Number(least, 2, out value) && Set(ref date.Minute, value, letter);
            case 's': return Number(least, 2, out value) && Set(ref date.Second, value, letter);
            case 'f' or 'F':
                return count <= 7 && (Fraction(count) == count || letter == 'F')
                    && Set(ref fraction, (int)date.Fraction, letter);
            case 't': return Designator(least) is >= 0 and int half && Set(ref halfDay, half, letter);
            case 'g': return Name(out _, [info.Era, info.GetAbbreviatedEraName(1)]);
            case 'z': return ExactOffset(count, letter);
            case 'Z': return count == 1 && Utc();
            case 'K': return Next == 'Z' ? Utc() : Next is not ('+' or '-') || ExactOffset(3, letter);
            case '/': return Repeat(info.DateSeparator, count);
            case ':': return Repeat(info.TimeSeparator, count);
            case '.': return Take(pattern.Text) || pattern.Following == 'F';
            case 'G' when count == 1 && pattern.TrySkip("MT"): return Next is 'G' or 'g' && Utc();
        }
        if (!spaced) return Take(pattern.Text);
        foreach (char c in pattern.Text)
        {
            if (c == ' ') rest = rest.TrimStart();
            else if (!Take([c])) return false;
        }
        return true;
    }

    bool Set(scoped ref int field, int value, char letter) =>
        Once(ref field, value) || field == value || Conflict(letter);

    bool Conflict(char letter)
    {
        date.Problem = "DateTime pattern '" + letter + "' appears more than once with different values.";
        return false;
    }

    bool Repeat(string separator, int count)
    {
        while (count > 0 && Take(separator)) count--;
        return count == 0;
    }

    bool Name(out int index, params scoped ReadOnlySpan<string[]> lists)
    {
        (int length, index) = FindName(lists);
        rest = rest.Slice(length);
        return index >= 0;
    }

    int Designator(int letters) =>
        Take(DateFormat.Designator(info.AMDesignator, letters), ignoreCase: letters > 1) ? 0
        : Take(DateFormat.Designator(info.PMDesignator, letters), ignoreCase: letters > 1) ? 12
        : -1;

    bool ExactOffset(int letters, char letter)
    {
        int sign = Sign(), minutes = 0;
        if (sign == 0 || !Number(letters == 2 ? 2 : 1, 2, out int hours)) return false;
        if (letters > 2)
        {
            Take(':');
            if (!Number(2, 2, out minutes)) return false;
        }
        var offset = new TimeSpan(sign * (hours * 60 + minutes) * TimeSpan.TicksPerMinute);
        return minutes < 60 && ((date.Offset ??= offset) == offset || Conflict(letter));
    }
}
