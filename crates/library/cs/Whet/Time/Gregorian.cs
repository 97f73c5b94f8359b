using System;

namespace Whet;

/// <summary>
/// The proleptic Gregorian calendar, with days numbered from 1 January of the year 1. The sums count years from March,
/// which puts each leap day last.
/// </summary>
internal static class Gregorian
{
    const int DaysFromMarchToJanuary = 306, DaysIn400Years = 146_097, DaysIn4Years = 1461;

    public static bool IsLeap(int year) => year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);

    public static int DaysInMonth(bool leap, int month) =>
        month == 2 ? leap ? 29 : 28 : month is 4 or 6 or 9 or 11 ? 30 : 31;

    public static bool IsDate(int year, int month, int day) =>
        year is >= 1 and <= 9999 && month is >= 1 and <= 12 && day >= 1 && day <= DaysInMonth(IsLeap(year), month);

    public static bool IsTime(int hour, int minute, int second) =>
        (uint)hour < 24 && (uint)minute < 60 && (uint)second < 60;

    /// <summary>The latest year that ends in these two digits and is not past the limit.</summary>
    public static int FullYear(int lastTwoDigits, int limit) => limit - (limit + 100 - lastTwoDigits) % 100;

    public static int DayNumber(int year, int month, int day)
    {
        if (!IsDate(year, month, day))
            Throw.ArgumentOutOfRange(null, "Year, Month, and Day parameters describe an un-representable DateTime.");
        if (month < 3) year--;
        return year * 365 + year / 4 - year / 100 + year / 400 + (153 * ((month + 9) % 12) + 2) / 5 + day - 1
            - DaysFromMarchToJanuary;
    }

    public static (int Year, int Month, int Day) DateOf(int dayNumber)
    {
        int quarters = 4 * (dayNumber + DaysFromMarchToJanuary) + 3, inCentury = quarters % DaysIn400Years | 3;
        int year = quarters / DaysIn400Years * 100 + inCentury / DaysIn4Years, day = inCentury % DaysIn4Years / 4;
        int month = (5 * day + 2) / 153;
        return (month < 10 ? year : year + 1, (month + 2) % 12 + 1, day - (153 * month + 2) / 5 + 1);
    }

    public static long TimeTicks(int hour, int minute, int second, int millisecond, int microsecond)
    {
        if ((uint)millisecond > 999 || (uint)microsecond > 999)
        {
            Throw.ArgumentOutOfRange(
                (uint)millisecond > 999 ? nameof(millisecond) : nameof(microsecond),
                "Valid values are between 0 and 999, inclusive.");
        }
        if (!IsTime(hour, minute, second))
            Throw.ArgumentOutOfRange(
                null, "Hour, Minute, and Second parameters describe an un-representable DateTime.");
        return ((hour * 60 + minute) * 60 + second) * TimeSpan.TicksPerSecond
            + (millisecond * 1000 + microsecond) * TimeSpan.TicksPerMicrosecond;
    }
}
