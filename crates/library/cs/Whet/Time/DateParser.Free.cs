using System;
using System.Globalization;

namespace Whet;

internal ref partial struct DateParser
{
    public static ParsedDate Parse(
        ReadOnlySpan<char> text, IFormatProvider provider, DateTimeStyles styles, DateParts parts)
    {
        var info = DateTimeFormatInfo.GetInstance(provider);
        var parser = new DateParser(text, info);
        bool isIso = parser.ReadIso();
        if (!isIso) parser = new DateParser(text, info);
        if (isIso || parser.ReadFreely())
        {
            parser.date.Complete(styles, exact: parser.hasTimeMark, parts, parser.hasTimeMark ? 0 : info.YearOffset);
        }
        else if (parts < DateParts.Both) parser.date.Problem = null;
        return parser.date;
    }

    /// <summary>
    /// Takes a time, names and up to three numbers in any order, and then decides which number is which.
    /// </summary>
    bool ReadFreely()
    {
        rest = rest.TrimEnd('\0');
        length = rest.Length;
        if (rest.Trim() is ['#', .. var inner, '#']) rest = inner;
        Span<int> numbers = stackalloc int[3];
        int count = 0, yearAt = -1, monthAt = -1, promised = 0;
        bool afterDatePart = false, timeSplitsDate = false;
        while (!(rest = rest.TrimStart()).IsEmpty)
        {
            int before = rest.Length, parts = count + (date.Month >= 0 ? 1 : 0);
            bool follows = afterDatePart;
            afterDatePart = false;
            if (Number(1, 9, out int number))
            {
                int digits = before - rest.Length;
                rest = rest.TrimStart();
                if (digits > 8) return false;
                if (Suffixed(number, digits)) continue;
                if (digits <= 2 && StartsTime(parts == 3 || date.Day >= 0))
                {
                    if (date.Hour >= 0 || !Time(number)) return false;
                    timeSplitsDate = parts is 1 or 2;
                    continue;
                }
                if (parts >= 3 || digits > 2 && yearAt >= 0) return false;
                if (digits > 2) yearAt = count;
                numbers[count++] = number;
                afterDatePart = true;
            }
            else if (Next is '+' or '-' && (parts == 3 || !follows && date.Hour >= 0 || Next == '+'))
            {
                if (date.Offset is not null || !Offset()) return false;
            }
            else if (follows && (Take('-') || Take('/'))) promised = parts + 1;
            else if (Take('\u200F')) afterDatePart = follows;
            else if (Take(',') || Take('.') || follows && Take(info.DateSeparator.Trim())) continue;
            else
            {
                bool hadMonth = date.Month >= 0, hadZone = date.IsUtc;
                if (follows && rest is ['T' or 't', not (>= 'A' and <= 'z'), ..] or ['T' or 't'])
                {
                    hasTimeMark = count == 3 && yearAt == 0 && TakeWord("T");
                    if (!hasTimeMark || date.Hour >= 0 || !MarkedTime()) return false;
                    break;
                }
                if (!Word())
                {
                    // A mistake in what came before is the one to report.
                    if (parts == 3 && !(Assign(numbers.Slice(0, count), yearAt, monthAt)
                        && IsDate(date.Year, date.Day)))
                        date.Problem = null;
                    return false;
                }
                // Within a date, a zone may follow nothing but bare small numbers.
                if (date.IsUtc && !hadZone && parts is 1 or 2 && (hadMonth || yearAt >= 0 || promised > 0))
                    return false;
                if (!hadMonth && date.Month >= 0) (monthAt, afterDatePart) = (count, true);
            }
        }
        // A dash or a slash promises one more part of the date.
        if (timeSplitsDate || count + (date.Month >= 0 ? 1 : 0) < promised) return false;
        if (halfDay >= 0 && date.Hour < 0 && count > 0) date.Hour = 0;
        return Assign(numbers.Slice(0, count), yearAt, monthAt) && ApplyHalfDay();
    }

    /// <summary>Where a point separates both dates and times, a time comes only after a whole date.</summary>
    readonly bool StartsTime(bool hasDate) =>
        Next == ':'
            || date.Hour < 0 && halfDay < 0 && FindHalfDay().Length is > 0 and int size
                && rest[size..] is not [>= '0' and <= '9', ..]
        || GoesOnWith(info.TimeSeparator, ignoreCase: false)
            && (hasDate || info.TimeSeparator != info.DateSeparator || IsLoneTime());

    /// <summary>Whether all that remains is minutes, or minutes and seconds, after a first number.</summary>
    readonly bool IsLoneTime() => length - rest.Length <= 2 && rest.TrimEnd() is [_, _, _] or [_, _, _, '.', _, _];

    bool Time(int hour)
    {
        date.Hour = hour;
        if (!TimeSeparator()) return true;
        if (!Number(1, 2, out date.Minute) || char.IsAsciiDigit(Next)) return false;
        if (!TimeSeparator()) return true;
        if (!Number(1, 2, out date.Second) || char.IsAsciiDigit(Next)) return false;
        if (rest is ['.', >= '0' and <= '9', ..] && Take('.')) Fraction(int.MaxValue);
        return true;
    }

    bool TimeSeparator()
    {
        if (Next == ' ') rest = rest.TrimStart();
        if (!Take(':') && (rest.IsEmpty || !Take(info.TimeSeparator))) return false;
        if (Next == ' ') rest = rest.TrimStart();
        return true;
    }

    /// <summary>+h, +hh, +hmm, +hhmm, +h:mm or +hh:mm.</summary>
    bool Offset()
    {
        int sign = Sign(), before = rest.Length, minutes = 0;
        if (sign == 0 || !Number(1, 4, out int hours)) return false;
        if (before - rest.Length > 2) (hours, minutes) = Math.DivRem(hours, 100);
        else if (Take(':') && !Number(1, 2, out minutes)) return false;
        date.Offset = new TimeSpan(sign * (hours * 60 + minutes) * TimeSpan.TicksPerMinute);
        return minutes < 60 && !char.IsAsciiDigit(Next);
    }

    /// <summary>Chinese, Japanese, Korean and Canadian French name the field after its number.</summary>
    bool Suffixed(int number, int digits)
    {
        switch (Next)
        {
            case '年' or '년': date.Year = digits > 2 ? number : FullYear(number); break;
            case '月' or '월': date.Month = number; break;
            case '日' or '일': date.Day = number; break;
            case '時' or '时' or '시': date.Hour = number; break;
            case '分' or '분': date.Minute = number; break;
            case '秒' or '초': date.Second = number; break;
            case 'h' when IsSuffix("h"): date.Hour = number; break;
            case 'm' when IsSuffix("min") && Take("mi"): date.Minute = number; break;
            case 's' when IsSuffix("s"): date.Second = number; break;
            default: return false;
        }
        rest = rest.Slice(1);
        return true;
    }

    readonly bool IsSuffix(string word) =>
        Whole(FindName([word])).Length > 0 && info.LongTimePattern.Contains("'" + word + "'");

    readonly (int Length, int Index) FindHalfDay() =>
        Whole(FindName([info.AMDesignator, info.PMDesignator], ["AM", "PM"]));

    /// <summary>A name counts only if the word ends with it, in a script that has spaces.</summary>
    readonly (int Length, int Index) Whole((int Length, int Index) name) =>
        name.Length < rest.Length && char.IsLetter(rest[name.Length]) && rest[name.Length] < '\u0E00' ? (0, -1) : name;

    bool Word()
    {
        var english = DateTimeFormatInfo.InvariantInfo;
        var month = Whole(
            FindName(
                info.Months, info.ShortMonths, info.GenitiveMonths, info.ShortGenitiveMonths, english.Months,
                english.ShortMonths));
        var weekday = Whole(FindName(info.Days, info.ShortDays, english.Days, english.ShortDays));
        var half = FindHalfDay();
        var zone = Whole(FindName(["Z", "GMT"]));
        int ignored = Whole(FindName(info.DateWords)).Length;
        int longest = Math.Max(
            Math.Max(month.Length, weekday.Length), Math.Max(Math.Max(half.Length, zone.Length), ignored));
        if (longest == 0)
        {
            if (char.IsLetter(Next))
            {
                date.Problem =
                    "The string '{0}' was not recognized as a valid {1}. There is an unknown word starting at index '"
                    + (length - rest.Length) + "'.";
            }
            return false;
        }
        rest = rest.Slice(longest);
        if (month.Length == longest && (date.Month < 0 || weekday.Length < longest))
            return Once(ref date.Month, month.Index + 1);
        if (weekday.Length == longest) return Once(ref date.Weekday, weekday.Index);
        if (half.Length == longest) return Once(ref halfDay, half.Index * 12);
        if (zone.Length < longest) return true;
        if (date.Offset is not null) return false;
        (date.Offset, date.IsUtc) = (TimeSpan.Zero, true);
        return true;
    }

    static bool Once(scoped ref int field, int value) => field < 0 && (field = value) >= 0;

    /// <summary>
    /// A number of three digits or more is the year. Otherwise the culture's patterns give the order.
    /// </summary>
    bool Assign(scoped ReadOnlySpan<int> numbers, int yearAt, int monthAt)
    {
        if (numbers.IsEmpty) return monthAt < 0 && (date.Year & date.Month & date.Day & date.Hour) >= 0;
        string whole = Order(info.ShortDatePattern);
        bool dayFirst = Order(info.MonthDayPattern) == "dM", yearFirst = Order(info.YearMonthPattern) == "yM";
        string order = (date.Month >= 0, numbers.Length, yearAt) switch
        {
            (false, 2, -1) => dayFirst ? "dM" : "Md",
            (false, 2, 0) => "yM",
            (false, 2, 1) => "My",
            (false, 3, 0) => whole == "ydM" ? whole : "yMd",
            (false, 3, -1) => whole,
            (false, 3, 1) => "Myd",
            (false, 3, _) => whole is "Mdy" or "yMd" ? "Mdy" : "dMy",
            (true, 1, -1) => (monthAt == 0 ? dayFirst && !yearFirst : !dayFirst && yearFirst) ? "y" : "d",
            (true, 1, 0) => "y",
            (true, 2, 0) => "yd",
            (true, 2, 1) => "dy",
            (true, 2, _) =>
                (whole == "yMd" ? Fits(numbers[0], numbers[1]) : !Fits(numbers[1], numbers[0])) ? "yd" : "dy",
            _ => null,
        };
        if (order?.Length != numbers.Length) return false;
        for (int i = 0; i < order.Length; i++)
        {
            if (order[i] == 'y') date.Year = yearAt < 0 ? FullYear(numbers[i]) : numbers[i];
            else if (order[i] == 'M') date.Month = numbers[i];
            else date.Day = numbers[i];
        }
        return true;
    }

    readonly bool Fits(int year, int day) => IsDate(FullYear(year), day);
    readonly bool IsDate(int year, int day) => Gregorian.IsDate(year - info.YearOffset, date.Month, day);

    /// <summary>The order of the year, the month and the number of the day in a pattern, such as "dMy".</summary>
    static string Order(string format)
    {
        int seen = 0;
        for (var pattern = new Pattern(format); pattern.TryMoveNext();)
        {
            if (pattern.Letter is 'y' or 'M' || pattern.Letter == 'd' && pattern.Text.Length <= 2)
                seen = seen << 8 | pattern.Letter;
        }
        foreach (string order in (ReadOnlySpan<string>)["Mdy", "dMy", "yMd", "ydM", "dM", "Md", "yM", "My"])
        {
            if (seen == (order.Length == 3 ? order[0] << 16 : 0) + (order[^2] << 8 | order[^1])) return order;
        }
        return null;
    }
}
