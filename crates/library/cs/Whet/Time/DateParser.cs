using System;
using System.Globalization;

namespace Whet;

/// <summary>The pieces from which dates are read, either by given formats or freely.</summary>
internal ref partial struct DateParser(ReadOnlySpan<char> text, DateTimeFormatInfo info)
{
    int length = text.Length;
    ReadOnlySpan<char> rest = text;
    ParsedDate date = new();

    /// <summary>0 for AM, 12 for PM, or else -1.</summary>
    int halfDay = -1;

    /// <summary>Whether a T came before the time, as in ISO 8601.</summary>
    bool hasTimeMark;

    public static void Validate(DateTimeStyles styles, DateParts parts, string name)
    {
        const DateTimeStyles Assumptions = DateTimeStyles.AssumeLocal | DateTimeStyles.AssumeUniversal;
        if ((styles & ~DateTimeStyles.AllowWhiteSpaces) == 0) return;
        if (parts < DateParts.Both)
        {
            Throw.Argument(
                "The only allowed values for the styles are AllowWhiteSpaces, AllowTrailingWhite, AllowLeadingWhite, "
                    + "and AllowInnerWhite.",
                "style");
        }
        if ((uint)styles > 255) Throw.Argument("An undefined DateTimeStyles value is being used.", name);
        if ((styles & Assumptions) == Assumptions)
            Throw.Argument("The DateTimeStyles values AssumeLocal and AssumeUniversal cannot be used together.", name);
        if (parts == DateParts.Both && (styles & DateTimeStyles.RoundtripKind) != 0
            && (styles & (Assumptions | DateTimeStyles.AdjustToUniversal)) != 0)
        {
            Throw.Argument(
                "The DateTimeStyles value RoundtripKind cannot be used with the values AssumeLocal, AssumeUniversal or "
                    + "AdjustToUniversal.",
                name);
        }
        if (parts == DateParts.WithOffset && (styles & DateTimeStyles.NoCurrentDateDefault) != 0)
        {
            Throw.Argument(
                "The DateTimeStyles value 'NoCurrentDateDefault' is not allowed when parsing DateTimeOffset.", name);
        }
    }

    readonly char Next => rest.IsEmpty ? '\0' : rest[0];

    readonly int FullYear(int year) => year < 100 ? Gregorian.FullYear(year, info.TwoDigitYearMax) : year;

    bool ApplyHalfDay()
    {
        if (halfDay < 0 || date.Hour < 0) return true;
        if (date.Hour <= 12) date.Hour = date.Hour % 12 + halfDay;
        return date.Hour >= 12 == (halfDay == 12);
    }

    bool Utc()
    {
        if (!Take('Z') && !Take('z') && !TakeWord("GMT")) return false;
        (date.Offset, date.IsUtc) = (TimeSpan.Zero, true);
        return true;
    }

    int Sign() => Take('-') ? -1 : Take('+') ? 1 : 0;

    /// <summary>Returns the count of digits. What lies beyond the seventh is rounded.</summary>
    int Fraction(int most)
    {
        int count = 0;
        long tenths = 0, unit = TimeSpan.TicksPerSecond;
        for (; count < most && count < rest.Length && char.IsAsciiDigit(rest[count]); count++, unit /= 10)
            tenths += (rest[count] - '0') * unit;
        if (count > 0) date.Fraction = (tenths + 5) / 10;
        rest = rest.Slice(count);
        return count;
    }

    bool Number(int leastDigits, int mostDigits, out int value)
    {
        var text = rest;
        int count = 0, sum = 0;
        for (; count < mostDigits && count < text.Length && char.IsAsciiDigit(text[count]); count++)
            sum = sum * 10 + text[count] - '0';
        rest = text.Slice(count);
        value = sum;
        return count >= leastDigits;
    }

    /// <summary>The length and index of the longest name in any of the lists with which the text goes on.</summary>
    readonly (int Length, int Index) FindName(params scoped ReadOnlySpan<string[]> lists)
    {
        (int Length, int Index) found = (0, -1);
        foreach (string[] names in lists)
        {
            for (int i = 0; i < names.Length; i++)
            {
                if (names[i].Length > found.Length && GoesOnWith(names[i], ignoreCase: true))
                    found = (names[i].Length, i);
            }
        }
        return found;
    }

    bool Take(char expected)
    {
        if (rest.IsEmpty || rest[0] != expected) return false;
        rest = rest.Slice(1);
        return true;
    }

    bool TakeWord(scoped ReadOnlySpan<char> expected) => Take(expected, ignoreCase: true);

    bool Take(scoped ReadOnlySpan<char> expected, bool ignoreCase = false)
    {
        if (!GoesOnWith(expected, ignoreCase)) return false;
        rest = rest.Slice(expected.Length);
        return true;
    }

    /// <summary>A plain space and the no-break ones stand for each other.</summary>
    readonly bool GoesOnWith(scoped ReadOnlySpan<char> expected, bool ignoreCase)
    {
        static bool IsSpace(char c) => c is ' ' or '\u00A0' or '\u202F';
        if (expected.Length > rest.Length) return false;
        for (int i = 0; i < expected.Length; i++)
        {
            char found = rest[i], wanted = expected[i];
            if (found != wanted && !(IsSpace(found) && IsSpace(wanted)) && !(ignoreCase && Fold(found) == Fold(wanted)))
                return false;
        }
        return true;
    }

    static char Fold(char c) => c == '\u0130' ? 'I' : Casing.Change(c, upper: true, CultureTraits.Named);
}
