using System.Globalization;
using Whet;

namespace System;

public readonly partial struct DateTimeOffset
{
    const long FirstSecond = -DateTime.UnixEpochTicks / TimeSpan.TicksPerSecond,
        LastSecond = DateTime.MaxTicks / TimeSpan.TicksPerSecond + FirstSecond;

    readonly int offsetMinutes;

    public DateTimeOffset(DateTime dateTime) : this(dateTime.Ticks, dateTime.Offset) { }
    public DateTimeOffset(DateOnly date, TimeOnly time, TimeSpan offset) : this(date.ToDateTime(time), offset) { }
    public DateTimeOffset(int year, int month, int day, int hour, int minute, int second, TimeSpan offset)
        : this(year, month, day, hour, minute, second, 0, offset) { }
    public DateTimeOffset(
        int year, int month, int day, int hour, int minute, int second, int millisecond, TimeSpan offset)
        : this(year, month, day, hour, minute, second, millisecond, 0, offset) { }
    public DateTimeOffset(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond,
        TimeSpan offset)
        : this(new DateTime(year, month, day, hour, minute, second, millisecond, microsecond), offset) { }

    public DateTimeOffset(DateTime dateTime, TimeSpan offset)
        : this(dateTime.Ticks, dateTime.Kind == DateTimeKind.Unspecified || offset == dateTime.Offset
        ? offset
        : throw new ArgumentException(dateTime.Kind == DateTimeKind.Utc
            ? "The UTC Offset for Utc DateTime instances must be 0."
            : "The UTC Offset of the local dateTime parameter does not match the offset argument.", nameof(offset))) { }

    public DateTimeOffset(long ticks, TimeSpan offset)
    {
        if (offset.Ticks % TimeSpan.TicksPerMinute != 0)
            Throw.Argument("Offset must be specified in whole minutes.", nameof(offset));
        if (Math.Abs(offset.TotalHours) > 14)
            Throw.ArgumentOutOfRange(nameof(offset), "Offset must be within plus or minus 14 hours.");
        (UtcTicks, offsetMinutes) = (new DateTime(ticks).Ticks - offset.Ticks, (int)offset.TotalMinutes);
        if ((ulong)UtcTicks > DateTime.MaxTicks)
            Throw.ArgumentOutOfRange(
                nameof(offset),
                "The UTC time represented when the offset is applied must be between year 0 and 10,000.");
    }

    public static readonly DateTimeOffset MinValue = default;
    public static readonly DateTimeOffset MaxValue = new(DateTime.MaxTicks, TimeSpan.Zero);
    public static readonly DateTimeOffset UnixEpoch = new(DateTime.UnixEpochTicks, TimeSpan.Zero);
    public static DateTimeOffset UtcNow => DateTime.UtcNow;
    public static DateTimeOffset Now => UtcNow.ToLocalTime();

    public long UtcTicks { get; }
    public long Ticks => UtcTicks + Offset.Ticks;
    public TimeSpan Offset => new(offsetMinutes * TimeSpan.TicksPerMinute);
    public int TotalOffsetMinutes => offsetMinutes;
    public DateTime DateTime => new(Ticks);
    public DateTime UtcDateTime => new(UtcTicks, DateTimeKind.Utc);
    public DateTime LocalDateTime => UtcDateTime.ToLocalTime();
    public DateTime Date => DateTime.Date;
    public TimeSpan TimeOfDay => DateTime.TimeOfDay;
    public int Year => DateTime.Year;
    public int Month => DateTime.Month;
    public int Day => DateTime.Day;
    public int DayOfYear => DateTime.DayOfYear;
    public DayOfWeek DayOfWeek => DateTime.DayOfWeek;
    public int Hour => DateTime.Hour;
    public int Minute => DateTime.Minute;
    public int Second => DateTime.Second;
    public int Millisecond => DateTime.Millisecond;
    public int Microsecond => DateTime.Microsecond;
    public int Nanosecond => DateTime.Nanosecond;

    public static implicit operator DateTimeOffset(DateTime dateTime) => new(dateTime);
    public static DateTimeOffset operator +(DateTimeOffset dateTimeOffset, TimeSpan timeSpan) =>
        new(dateTimeOffset.DateTime + timeSpan, dateTimeOffset.Offset);
    public static DateTimeOffset operator -(DateTimeOffset dateTimeOffset, TimeSpan timeSpan) =>
        new(dateTimeOffset.DateTime - timeSpan, dateTimeOffset.Offset);
    public static TimeSpan operator -(DateTimeOffset left, DateTimeOffset right) => new(left.UtcTicks - right.UtcTicks);

    public DateTimeOffset Add(TimeSpan timeSpan) => new(DateTime.Add(timeSpan), Offset);
    public DateTimeOffset AddYears(int years) => new(DateTime.AddYears(years), Offset);
    public DateTimeOffset AddMonths(int months) => new(DateTime.AddMonths(months), Offset);
    public DateTimeOffset AddDays(double days) => new(DateTime.AddDays(days), Offset);
    public DateTimeOffset AddHours(double hours) => new(DateTime.AddHours(hours), Offset);
    public DateTimeOffset AddMinutes(double minutes) => new(DateTime.AddMinutes(minutes), Offset);
    public DateTimeOffset AddSeconds(double seconds) => new(DateTime.AddSeconds(seconds), Offset);
    public DateTimeOffset AddMilliseconds(double milliseconds) => new(DateTime.AddMilliseconds(milliseconds), Offset);
    public DateTimeOffset AddMicroseconds(double microseconds) => new(DateTime.AddMicroseconds(microseconds), Offset);
    public DateTimeOffset AddTicks(long ticks) => new(DateTime.AddTicks(ticks), Offset);
    public DateTimeOffset Subtract(TimeSpan value) => new(DateTime.Subtract(value), Offset);
    public TimeSpan Subtract(DateTimeOffset value) => this - value;
    public DateTimeOffset ToOffset(TimeSpan offset) => new((UtcDateTime + offset).Ticks, offset);
    public DateTimeOffset ToUniversalTime() => UtcDateTime;
    public DateTimeOffset ToLocalTime() => ToOffset(LocalDateTime - UtcDateTime);
    public bool EqualsExact(DateTimeOffset other) => this == other && offsetMinutes == other.offsetMinutes;
    public static int Compare(DateTimeOffset first, DateTimeOffset second) => first.CompareTo(second);
    public static bool Equals(DateTimeOffset first, DateTimeOffset second) => first == second;
    public void Deconstruct(out DateOnly date, out TimeOnly time, out TimeSpan offset) =>
        (date, time, offset) = (DateOnly.FromDateTime(DateTime), TimeOnly.FromDateTime(DateTime), Offset);

    public long ToFileTime() => UtcDateTime.ToFileTimeUtc();
    public static DateTimeOffset FromFileTime(long fileTime) => DateTime.FromFileTime(fileTime);
    public long ToUnixTimeSeconds() => UtcTicks / TimeSpan.TicksPerSecond + FirstSecond;
    public long ToUnixTimeMilliseconds() => UtcTicks / TimeSpan.TicksPerMillisecond + FirstSecond * 1000;
    public static DateTimeOffset FromUnixTimeSeconds(long seconds) => FromUnixTime(seconds, 1, nameof(seconds));
    public static DateTimeOffset FromUnixTimeMilliseconds(long milliseconds) =>
        FromUnixTime(milliseconds, 1000, nameof(milliseconds));

    static DateTimeOffset FromUnixTime(long units, long perSecond, string name)
    {
        long first = FirstSecond * perSecond, last = (LastSecond + 1) * perSecond - 1;
        if (units < first || units > last)
            throw new ArgumentOutOfRangeException(
                name, units, $"Valid values are between {first} and {last}, inclusive.");
        return UnixEpoch.AddTicks(units * (TimeSpan.TicksPerSecond / perSecond));
    }

    static DateTimeOffset From(ParsedDate parsed, DateTimeStyles styles)
    {
        var value = new DateTimeOffset(
            parsed.Clock,
            parsed.Offset
                ?? ((styles & DateTimeStyles.AssumeUniversal) != 0 || parsed.ImpliesUtc
                    ? TimeSpan.Zero : parsed.Clock.Offset));
        return (styles & DateTimeStyles.AdjustToUniversal) != 0 ? value.ToUniversalTime() : value;
    }

    void Append(ref TextBuffer text, ReadOnlySpan<char> format, IFormatProvider provider) =>
        DateFormat.Append(ref text, DateTime, Offset, format, provider);
}
