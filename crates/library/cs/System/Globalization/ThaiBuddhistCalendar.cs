// Generated from templates/Calendar.cs.in by tests/templates.rs.
using Whet;

namespace System.Globalization;

public class ThaiBuddhistCalendar : Calendar
{
    internal const int Offset = 543;
    internal new const int UsualYearMax = 2572;
    public const int ThaiBuddhistEra = 1;

    public ThaiBuddhistCalendar() => (YearOffset, twoDigitYearMax) = (Offset, UsualYearMax);

    public override CalendarAlgorithmType AlgorithmType => CalendarAlgorithmType.SolarCalendar;
    public override int[] Eras => [ThaiBuddhistEra];

    public override DateTime AddMonths(DateTime time, int months) => new DateTime(time.Ticks).AddMonths(months);
    public override DateTime AddYears(DateTime time, int years) => AddMonths(time, years * 12);
    public override int GetDayOfMonth(DateTime time) => time.Day;
    public override DayOfWeek GetDayOfWeek(DateTime time) => time.DayOfWeek;
    public override int GetDayOfYear(DateTime time) => time.DayOfYear;
    public override int GetMonth(DateTime time) => time.Month;
    public override int GetYear(DateTime time) => time.Year + Offset;
    public override int GetEra(DateTime time) => ThaiBuddhistEra;
    public override int GetDaysInMonth(int year, int month, int era) => DateTime.DaysInMonth(Common(year, era), month);
    public override int GetDaysInYear(int year, int era) => IsLeapYear(year, era) ? 366 : 365;
    public override bool IsLeapYear(int year, int era) => DateTime.IsLeapYear(Common(year, era));

    public override int GetMonthsInYear(int year, int era)
    {
        InRange(Common(year, era), 1, 9999, nameof(year));
        return 12;
    }

    public override bool IsLeapMonth(int year, int month, int era)
    {
        InRange(month, 1, GetMonthsInYear(year, era), nameof(month));
        return false;
    }

    public override bool IsLeapDay(int year, int month, int day, int era) =>
        InRange(day, 1, GetDaysInMonth(year, month, era), nameof(day)) == 29 && month == 2;

    public override DateTime ToDateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int era) =>
        new(Common(year, era), month, day, hour, minute, second, millisecond);

    static int Common(int year, int era)
    {
        CheckEra(era);
        return year - Offset;
    }
}
