using System;
using System.Globalization;

namespace Whet;

/// <summary>The fields found in the text of a date. Those that were not there are -1.</summary>
internal struct ParsedDate()
{
    public int Year = -1, Month = -1, Day = -1, Weekday = -1, Hour = -1, Minute, Second;
    public long Fraction;
    public TimeSpan? Offset;

    /// <summary>Whether the offset was written as Z or GMT.</summary>
    public bool IsUtc;
    public bool IsValid;

    /// <summary>The message for invalid text, with {0} for the text and {1} for the type.</summary>
    public string Problem = "String '{0}' was not recognized as a valid {1}.";

    public readonly DateTime Clock => new DateTime(Year, Month, Day, Math.Max(Hour, 0), Minute, Second).AddTicks(Fraction);

    public readonly ParsedDate OrThrow(ReadOnlySpan<char> text, string type) => IsValid ? this : throw new FormatException(string.Format(Problem, text.ToString(), type));

    public readonly DateTime ToDateTime(DateTimeStyles styles)
    {
        bool Has(DateTimeStyles style) => (styles & style) != 0;
        var offset = Offset ?? (Has(DateTimeStyles.AssumeUniversal) ? TimeSpan.Zero : Has(DateTimeStyles.AssumeLocal) ? Clock.Offset : null);
        if (offset is null) return Clock;
        var utc = new DateTime(Math.Clamp(Clock.Ticks - offset.Value.Ticks, 0, DateTime.MaxTicks), DateTimeKind.Utc);
        return Has(DateTimeStyles.AdjustToUniversal) || IsUtc && Has(DateTimeStyles.RoundtripKind) ? utc : utc.ToLocalTime();
    }

    /// <summary>Fills in what is missing, and checks the whole.</summary>
    public void Complete(DateTimeStyles styles, bool exact, DateParts parts)
    {
        bool hasDate = (Year & Month & Day) >= 0;
        if (Year < 0)
        {
            var today = (styles & DateTimeStyles.NoCurrentDateDefault) != 0 && !hasDate ? default : DateTime.Today;
            if (!hasDate) (Month, Day) = (today.Month, today.Day);
            Year = today.Year;
        }
        (Month, Day) = (Math.Abs(Month), Math.Abs(Day));
        if (parts == DateParts.Date ? Hour >= 0 : parts == DateParts.Time && hasDate)
        {
            Problem = "String '{0}' contains parts which are not specific to the {1}.";
        }
        else if (!Gregorian.IsTime(Math.Max(Hour, 0), Minute, Second) || !Gregorian.IsDate(Year, Month, Day))
        {
            if (exact && parts == DateParts.Both) Problem = "The DateTime represented by the string '{0}' is not supported in calendar 'System.Globalization.GregorianCalendar'.";
        }
        else if (Weekday >= 0 && Weekday != (int)Clock.DayOfWeek)
        {
            Problem = "String '{0}' was not recognized as a valid {1} because the day of week was incorrect.";
        }
        else
        {
            IsValid = Math.Abs(Offset.GetValueOrDefault().Ticks) <= 14 * TimeSpan.TicksPerHour;
        }
    }
}

/// <summary>Reads dates, either by given formats or freely.</summary>
internal ref struct DateParser(ReadOnlySpan<char> text, DateTimeFormatInfo info)
{
    readonly int length = text.Length;
    ReadOnlySpan<char> rest = text;
    ParsedDate date = new();

    /// <summary>0 for AM, 12 for PM, or else -1.</summary>
    int halfDay = -1;

    public static ReadOnlySpan<char> Required(string s) => s ?? throw new ArgumentNullException(nameof(s));

    public static ParsedDate Parse(ReadOnlySpan<char> text, string[] formats, IFormatProvider provider, DateTimeStyles styles, DateParts parts)
    {
        var parser = new DateParser(text, DateTimeFormatInfo.GetInstance(provider));
        if (formats is null)
        {
            if (parser.ReadFreely() && parser.ApplyHalfDay()) parser.date.Complete(styles, exact: false, parts);
            return parser.date;
        }
        if ((styles & DateTimeStyles.AllowLeadingWhite) != 0) text = text.TrimStart();
        if ((styles & DateTimeStyles.AllowTrailingWhite) != 0) text = text.TrimEnd();
        foreach (string format in formats)
        {
            if (string.IsNullOrEmpty(format)) continue;
            var info = DateTimeFormatInfo.GetInstance(provider);
            string custom = DateFormat.Expand(format, parts, ref info).ToString();
            parser = new DateParser(text, info);
            if (parser.ReadExactly(custom, (styles & DateTimeStyles.AllowInnerWhite) != 0) && parser.ApplyHalfDay()) parser.date.Complete(styles, exact: true, parts);
            if (parser.date.IsValid) break;
        }
        return parser.date;
    }

    readonly char Next => rest.IsEmpty ? '\0' : rest[0];

    bool ReadExactly(string format, bool spaced)
    {
        bool twelveHours = false;
        for (var pattern = new Pattern(format); pattern.MoveNext();)
        {
            if (spaced) rest = rest.TrimStart();
            int count = pattern.Text.Length, least = Math.Min(count, 2);
            twelveHours |= pattern.Letter == 'h';
            bool read = pattern.Letter switch
            {
                'y' when count <= 2 => Number(count, 2, out date.Year) && (date.Year = FullYear(date.Year)) > 0,
                'y' => Number(count, count, out date.Year),
                'M' => count > 2 ? (date.Month = 1 + (count == 3 ? Name(info.ShortMonths, info.ShortGenitiveMonths) : Name(info.Months, info.GenitiveMonths))) > 0 : Number(count, 2, out date.Month),
                'd' => count > 2 ? (date.Weekday = Name(count == 3 ? info.ShortDays : info.Days)) >= 0 : Number(count, 2, out date.Day),
                'H' or 'h' => Number(least, 2, out date.Hour),
                'm' => Number(least, 2, out date.Minute),
                's' => Number(least, 2, out date.Second),
                'f' or 'F' => Fraction(count) == count || pattern.Letter == 'F',
                't' => HalfDay(least),
                'z' => Offset(),
                'K' or 'Z' => Utc() || pattern.Letter == 'K' && (Next is not ('+' or '-') || Offset()),
                '/' => Take(info.DateSeparator),
                ':' => Take(info.TimeSeparator),
                '.' => Take(pattern.Text) || pattern.Following == 'F',
                _ => Take(spaced ? pattern.Text.Trim() : pattern.Text),
            };
            if (!read) return false;
        }
        if (twelveHours && halfDay < 0) halfDay = 0;
        return rest.IsEmpty;
    }

    /// <summary>Takes a time, names and up to three numbers in any order, and then decides which number is which.</summary>
    bool ReadFreely()
    {
        Span<int> numbers = stackalloc int[3];
        int count = 0, yearAt = -1;
        while (!(rest = rest.TrimStart()).IsEmpty)
        {
            int before = rest.Length;
            if (Number(1, 8, out int number))
            {
                int digits = before - rest.Length;
                rest = rest.TrimStart();
                if (date.Hour < 0 && (Next == ':' || HalfDay(2)))
                {
                    if (!Time(number)) return false;
                    continue;
                }
                if (count == 3 || digits > 2 && yearAt >= 0) return false;
                if (digits > 2) yearAt = count;
                numbers[count++] = number;
            }
            else if (char.IsLetter(Next))
            {
                if (!Word()) return false;
            }
            else if (!(Take("-") || Take("/") || Take(".") || Take(","))) return false;
        }
        return Assign(numbers.Slice(0, count), yearAt);
    }

    bool Time(int hour)
    {
        date.Hour = hour;
        if (Take(":") && !Number(1, 2, out date.Minute)) return false;
        if (Take(":") && (!Number(1, 2, out date.Second) || Take(".") && Fraction(int.MaxValue) == 0)) return false;
        rest = rest.TrimStart();
        HalfDay(2);
        rest = rest.TrimStart();
        Utc();
        return Next is not ('+' or '-') || Offset();
    }

    bool Word()
    {
        int start = length - rest.Length;
        var english = DateTimeFormatInfo.InvariantInfo;
        if (WholeName(info.Months, info.ShortMonths, info.ShortGenitiveMonths, english.Months, english.ShortMonths) is >= 0 and int month) date.Month = date.Month < 0 ? month + 1 : 0;
        else if (WholeName(info.Days, info.ShortDays, english.Days, english.ShortDays) is >= 0 and int weekday) date.Weekday = weekday;
        else if (!HalfDay(2) && !Utc() && !(info.LongDatePattern.Contains("'de'") && Take("de")) && date.Hour < 0) Take("T");
        if (!char.IsLetter(Next)) return true;
        date.Problem = "The string '{0}' was not recognized as a valid {1}. There is an unknown word starting at index '" + start + "'.";
        return false;
    }

    /// <summary>A number of three digits or more is the year. Otherwise the culture says whether the day comes before the month.</summary>
    bool Assign(scoped ReadOnlySpan<int> numbers, int yearAt)
    {
        bool dayFirst = info.ShortDatePattern.IndexOf('d') < info.ShortDatePattern.IndexOf('M');
        string order = (date.Month >= 0, numbers.Length, yearAt) switch
        {
            (false, 0, _) when date.Hour >= 0 => "",
            (false, 2, -1) => dayFirst ? "dm" : "md",
            (false, 2, 0) => "ym",
            (false, 2, 1) => "my",
            (false, 3, 0) => "ymd",
            (false, 3, -1) when info.ShortDatePattern.StartsWith('y') => "ymd",
            (false, 3, -1 or 2) => dayFirst ? "dmy" : "mdy",
            (true, 1, -1) => "d",
            (true, 1, 0) => "y",
            (true, 2, 0) => "yd",
            (true, 2, _) => "dy",
            _ => null,
        };
        for (int i = 0; i < order?.Length; i++)
        {
            if (order[i] == 'y') date.Year = yearAt < 0 ? FullYear(numbers[i]) : numbers[i];
            else if (order[i] == 'm') date.Month = numbers[i];
            else date.Day = numbers[i];
        }
        return order is not null;
    }

    static int FullYear(int lastTwoDigits) => lastTwoDigits + (lastTwoDigits < 50 ? 2000 : 1900);

    bool ApplyHalfDay()
    {
        if (halfDay < 0 || date.Hour < 0) return true;
        if (date.Hour <= 12) date.Hour = date.Hour % 12 + halfDay;
        return date.Hour >= 12 == (halfDay == 12);
    }

    bool HalfDay(int letters)
    {
        bool Says(ref DateParser parser, string own, string english) =>
            own != "" && parser.Take(DateFormat.Designator(own, letters)) || parser.Take(DateFormat.Designator(english, letters));
        int found = Says(ref this, info.AMDesignator, "AM") ? 0 : Says(ref this, info.PMDesignator, "PM") ? 12 : -1;
        if (found >= 0) halfDay = found;
        return found >= 0;
    }

    bool Utc()
    {
        if (!Take("Z") && !Take("GMT")) return false;
        (date.Offset, date.IsUtc) = (TimeSpan.Zero, true);
        return true;
    }

    bool Offset()
    {
        int sign = Take("-") ? -1 : Take("+") ? 1 : 0, minutes = 0;
        if (sign == 0 || !Number(1, 2, out int hours)) return false;
        if ((Take(":") || char.IsAsciiDigit(Next)) && !Number(2, 2, out minutes)) return false;
        (date.Offset, date.IsUtc) = (new TimeSpan(sign * hours, sign * minutes, 0), false);
        return minutes < 60;
    }

    /// <summary>Returns the count of digits.</summary>
    int Fraction(int most)
    {
        int count = 0;
        while (count < most && count < rest.Length && char.IsAsciiDigit(rest[count])) count++;
        if (count > 0) date.Fraction = (long)Math.Round(double.Parse(string.Concat("0.", rest.Slice(0, count)), CultureInfo.InvariantCulture) * TimeSpan.TicksPerSecond);
        rest = rest.Slice(count);
        return count;
    }

    bool Number(int leastDigits, int mostDigits, out int value)
    {
        int count = value = 0;
        for (; count < mostDigits && char.IsAsciiDigit(Next); count++, rest = rest.Slice(1)) value = value * 10 + Next - '0';
        return count >= leastDigits;
    }

    /// <summary>Takes the longest name in any of the lists, and returns its index there, or -1.</summary>
    int Name(params scoped ReadOnlySpan<string[]> lists)
    {
        int index = -1, longest = 0;
        foreach (string[] names in lists)
        {
            for (int i = 0; i < names.Length; i++)
            {
                if (names[i].Length > longest && rest.StartsWith(names[i], StringComparison.OrdinalIgnoreCase)) (index, longest) = (i, names[i].Length);
            }
        }
        rest = rest.Slice(longest);
        return index;
    }

    int WholeName(params scoped ReadOnlySpan<string[]> lists)
    {
        var before = rest;
        int index = Name(lists);
        if (!char.IsLetter(Next)) return index;
        rest = before;
        return -1;
    }

    bool Take(scoped ReadOnlySpan<char> expected)
    {
        // A plain space stands for the narrow one that some cultures put before AM and PM.
        if (!rest.StartsWith(expected, StringComparison.OrdinalIgnoreCase) && !(expected is "\u202F" && Next == ' ')) return false;
        rest = rest.Slice(expected.Length);
        return true;
    }
}
