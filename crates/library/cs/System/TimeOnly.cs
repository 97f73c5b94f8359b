using System.Globalization;
using Whet;

namespace System;

public readonly partial struct TimeOnly
{
    public TimeOnly(long ticks) =>
        Ticks = (ulong)ticks < TimeSpan.TicksPerDay
            ? ticks
            : throw new ArgumentOutOfRangeException(
                nameof(ticks), "Ticks must be between 0 and and TimeOnly.MaxValue.Ticks.");
    public TimeOnly(int hour, int minute, int second = 0, int millisecond = 0, int microsecond = 0) =>
        Ticks = Gregorian.TimeTicks(hour, minute, second, millisecond, microsecond);

    public static TimeOnly MinValue => default;
    public static TimeOnly MaxValue => new(TimeSpan.TicksPerDay - 1);

    public long Ticks { get; }
    public int Hour => ToTimeSpan().Hours;
    public int Minute => ToTimeSpan().Minutes;
    public int Second => ToTimeSpan().Seconds;
    public int Millisecond => ToTimeSpan().Milliseconds;
    public int Microsecond => ToTimeSpan().Microseconds;
    public int Nanosecond => ToTimeSpan().Nanoseconds;

    public static TimeOnly FromDateTime(DateTime dateTime) => FromTimeSpan(dateTime.TimeOfDay);
    public static TimeOnly FromTimeSpan(TimeSpan timeSpan) => new(timeSpan.Ticks);
    public static TimeSpan operator -(TimeOnly t1, TimeOnly t2) => t1.Add(-t2.ToTimeSpan()).ToTimeSpan();

    public TimeSpan ToTimeSpan() => new(Ticks);
    public TimeOnly Add(TimeSpan value) => Add(value, out _);
    public TimeOnly AddHours(double value) => AddHours(value, out _);
    public TimeOnly AddHours(double value, out int wrappedDays) =>
        Add(new TimeSpan((long)(value * TimeSpan.TicksPerHour)), out wrappedDays);
    public TimeOnly AddMinutes(double value) => AddMinutes(value, out _);
    public TimeOnly AddMinutes(double value, out int wrappedDays) =>
        Add(new TimeSpan((long)(value * TimeSpan.TicksPerMinute)), out wrappedDays);
    public bool IsBetween(TimeOnly start, TimeOnly end) => this - start < end - start;
    public void Deconstruct(out int hour, out int minute) => (hour, minute) = (Hour, Minute);
    public void Deconstruct(out int hour, out int minute, out int second) =>
        (hour, minute, second) = (Hour, Minute, Second);
    public void Deconstruct(out int hour, out int minute, out int second, out int millisecond) =>
        (hour, minute, second, millisecond) = (Hour, Minute, Second, Millisecond);
    public void Deconstruct(out int hour, out int minute, out int second, out int millisecond, out int microsecond) =>
        (hour, minute, second, millisecond, microsecond) = (Hour, Minute, Second, Millisecond, Microsecond);
    public string ToLongTimeString() => ToString("T");
    public string ToShortTimeString() => ToString("t");

    public TimeOnly Add(TimeSpan value, out int wrappedDays)
    {
        long ticks = Ticks + value.Ticks % TimeSpan.TicksPerDay;
        int carried = ticks < 0 ? -1 : ticks >= TimeSpan.TicksPerDay ? 1 : 0;
        wrappedDays = value.Days + carried;
        return new(ticks - carried * TimeSpan.TicksPerDay);
    }

    static TimeOnly From(ParsedDate parsed, DateTimeStyles styles) => FromDateTime(parsed.Clock);

    void Append(ref TextBuffer text, ReadOnlySpan<char> format, IFormatProvider provider) =>
        DateFormat.AppendPart(ref text, new DateTime(Ticks), DateParts.Time, format, provider);
}
