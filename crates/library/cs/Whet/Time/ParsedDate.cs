using System;
using System.Globalization;

namespace Whet;

/// <summary>The fields found in the text of a date. Those that were not there are -1.</summary>
internal struct ParsedDate()
{
    const string NotInCalendar =
        "The DateTime represented by the string '{0}' is not supported in calendar "
            + "'System.Globalization.GregorianCalendar'.";

    public int Year = -1, Month = -1, Day = -1, Weekday = -1, Hour = -1, Minute = -1, Second = -1;
    public long Fraction;
    public TimeSpan? Offset;

    /// <summary>Whether the offset was written as Z or GMT.</summary>
    public bool IsUtc;

    /// <summary>Whether the format, being r or u, says that a DateTimeOffset is in UTC.</summary>
    public bool ImpliesUtc;
    public bool IsValid;

    /// <summary>
    /// The message for invalid text, with {0} for the text and {1} for the type. Null for the usual one.
    /// </summary>
    public string Problem;

    /// <summary>The date and time as written. Set by Complete.</summary>
    public DateTime Clock;

    public readonly ParsedDate OrThrow(ReadOnlySpan<char> text, DateParts parts)
    {
        if (IsValid) return this;
        string type = parts == DateParts.Date ? "DateOnly" : parts == DateParts.Time ? "TimeOnly" : "DateTime";
        throw new FormatException(
            string.Format(Problem ?? "String '{0}' was not recognized as a valid {1}.", text.ToString(), type));
    }

    public readonly DateTime ToDateTime(DateTimeStyles styles)
    {
        bool Has(DateTimeStyles style) => (styles & style) != 0;
        if (Offset is null && !Has(DateTimeStyles.AssumeUniversal))
        {
            if (!Has(DateTimeStyles.AssumeLocal)) return Clock;
            return Has(DateTimeStyles.AdjustToUniversal)
                ? Clock.ToUniversalTime()
                : new(Clock.Ticks, DateTimeKind.Local);
        }
        long ticks = Clock.Ticks - Offset.GetValueOrDefault().Ticks;
        var utc = new DateTime(ticks < 0 ? ticks + TimeSpan.TicksPerDay : ticks, DateTimeKind.Utc);
        return Has(DateTimeStyles.AdjustToUniversal) || IsUtc && Has(DateTimeStyles.RoundtripKind)
            ? utc
            : utc.ToLocalTime();
    }

    /// <summary>Fills in what is missing, and checks the whole.</summary>
    public void Complete(DateTimeStyles styles, bool exact, DateParts parts, int yearOffset)
    {
        bool hasDate = (Year & Month & Day) >= 0, hasTime = (Hour & Minute & Second) >= 0;
        if (Year >= 0) Year -= yearOffset;
        else if (parts == DateParts.Time || (styles & DateTimeStyles.NoCurrentDateDefault) != 0 && !hasDate) Year = 1;
        else if (hasDate) Year = DateTime.Today.Year;
        else (Year, Month, Day) = DateTime.Today;
        (Month, Day, Hour, Minute, Second) =
            (Math.Abs(Month), Math.Abs(Day), Math.Max(Hour, 0), Math.Max(Minute, 0), Math.Max(Second, 0));

        if (!Gregorian.IsTime(Hour, Minute, Second) || !Gregorian.IsDate(Year, Month, Day))
        {
            bool blamesCalendar = exact || Gregorian.IsDate(Year, Month, Day);
            Problem = blamesCalendar && parts >= DateParts.Both ? NotInCalendar : null;
            return;
        }
        long ticks = Gregorian.DayNumber(Year, Month, Day) * TimeSpan.TicksPerDay
            + ((Hour * 60 + Minute) * 60 + Second) * TimeSpan.TicksPerSecond;
        if (ticks + Fraction > DateTime.MaxTicks) return;
        Clock = new(ticks + Fraction);
        Problem = Weekday >= 0 && Weekday != (int)Clock.DayOfWeek
            ? "String '{0}' was not recognized as a valid DateTime because the day of week was incorrect."
            : Offset is { } offset ? OffsetProblem(offset.Ticks, parts)
            : null;
        if (parts is DateParts.Date or DateParts.Time)
        {
            if (Problem is not null) Problem = null;
            else if (Offset is null && (parts == DateParts.Date ? !hasTime : !hasDate && Weekday < 0)) IsValid = true;
            else if (!exact) Problem = "String '{0}' contains parts which are not specific to the {1}.";
        }
        else IsValid = Problem is null;
    }

    readonly string OffsetProblem(long offset, DateParts parts)
    {
        long utc = Clock.Ticks - offset;
        return parts == DateParts.WithOffset && (ulong)utc > DateTime.MaxTicks
            ? "The UTC representation of the date '{0}' falls outside the year range 1-9999."
            : Math.Abs(offset) > 14 * TimeSpan.TicksPerHour
                ? "The time zone offset of string '{0}' must be within plus or minus 14 hours."
            : utc > DateTime.MaxTicks ? "The DateTime represented by the string '{0}' is out of range."
            : null;
    }
}
