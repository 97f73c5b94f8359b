using System.Globalization;
using Whet;

namespace System;

public readonly partial struct DateOnly
{
    const int LastDayNumber = 3_652_058;

    DateOnly(int dayNumber) => DayNumber = dayNumber;

    public DateOnly(int year, int month, int day) => DayNumber = Gregorian.DayNumber(year, month, day);

    public static DateOnly MinValue => default;
    public static DateOnly MaxValue => new(LastDayNumber);

    public int DayNumber { get; }
    public int Year => Midnight.Year;
    public int Month => Midnight.Month;
    public int Day => Midnight.Day;
    public int DayOfYear => Midnight.DayOfYear;
    public DayOfWeek DayOfWeek => Midnight.DayOfWeek;

    DateTime Midnight => new(DayNumber * TimeSpan.TicksPerDay);

    public static DateOnly FromDateTime(DateTime dateTime) => new(dateTime.DayNumber);

    public static DateOnly FromDayNumber(int dayNumber) => (uint)dayNumber <= LastDayNumber
        ? new(dayNumber)
        : throw new ArgumentOutOfRangeException(
            nameof(dayNumber), dayNumber, "Day number must be between 0 and DateOnly.MaxValue.DayNumber.");

    public DateOnly AddDays(int value) =>
        (uint)(DayNumber + value) <= LastDayNumber
            ? new(DayNumber + value)
            : throw new ArgumentOutOfRangeException(nameof(value), "Value to add was out of range.");
    public DateOnly AddMonths(int value) => FromDateTime(Midnight.AddMonths(value));
    public DateOnly AddYears(int value) => FromDateTime(Midnight.AddYears(value));
    public DateTime ToDateTime(TimeOnly time) => ToDateTime(time, DateTimeKind.Unspecified);
    public DateTime ToDateTime(TimeOnly time, DateTimeKind kind) => new(Midnight.Ticks + time.Ticks, kind);
    public void Deconstruct(out int year, out int month, out int day) => (year, month, day) = Midnight;
    public string ToLongDateString() => ToString("D");
    public string ToShortDateString() => ToString("d");

    static DateOnly From(ParsedDate parsed, DateTimeStyles styles) => FromDateTime(parsed.Clock);

    void Append(ref TextBuffer text, ReadOnlySpan<char> format, IFormatProvider provider) =>
        DateFormat.AppendPart(ref text, Midnight, DateParts.Date, format, provider);
}
