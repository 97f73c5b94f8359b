using Whet;

namespace System.Globalization;

/// <summary>ISO 8601's weeks, each of which belongs to the year of its Thursday.</summary>
public static class ISOWeek
{
    public static int GetYear(DateTime date) => Thursday(date).Year;
    public static int GetYear(DateOnly date) => GetYear(date.ToDateTime(default));
    public static int GetWeekOfYear(DateTime date) => (Thursday(date).DayOfYear + 6) / 7;
    public static int GetWeekOfYear(DateOnly date) => GetWeekOfYear(date.ToDateTime(default));
    public static int GetWeeksInYear(int year) => GetWeekOfYear(new DateTime(Checked(year), 12, 28));
    public static DateTime GetYearStart(int year) => ToDateTime(year, 1, DayOfWeek.Monday);
    public static DateTime GetYearEnd(int year) => ToDateTime(year, GetWeeksInYear(year), DayOfWeek.Sunday);
    public static DateOnly ToDateOnly(int year, int week, DayOfWeek dayOfWeek) =>
        DateOnly.FromDateTime(ToDateTime(year, week, dayOfWeek));

    public static DateTime ToDateTime(int year, int week, DayOfWeek dayOfWeek)
    {
        if (week is < 1 or > 53)
            Throw.ArgumentOutOfRange(nameof(week), "The week parameter must be in the range 1 through 53.");
        if ((uint)dayOfWeek > 7)
            Throw.ArgumentOutOfRange(nameof(dayOfWeek), "The DayOfWeek enumeration must be in the range 0 through 6.");
        return Thursday(new DateTime(Checked(year), 1, 4)).AddDays(7 * (week - 1) + FromMonday(dayOfWeek) - 3);
    }

    static int Checked(int year) =>
        year is >= 1 and <= 9999
            ? year : throw new ArgumentOutOfRangeException(nameof(year), "Year must be between 1 and 9999.");
    static int FromMonday(DayOfWeek day) => ((int)day + 6) % 7;
    static DateTime Thursday(DateTime date) => date.AddDays(3 - FromMonday(date.DayOfWeek));
}
