using System.Globalization;
using Whet;

namespace System;

public enum DateTimeKind { Unspecified, Utc, Local }

public readonly partial struct DateTime : IConvertibleValue<DateTime>
{
    internal const long MaxTicks = 3_652_059 * TimeSpan.TicksPerDay - 1,
        UnixEpochTicks = 719_162 * TimeSpan.TicksPerDay;
    const int KindShift = 62;

    /// <summary>The ticks, with the kind in the top two bits.</summary>
    readonly ulong data;

    DateTime(ulong data) => this.data = data;

    public DateTime(long ticks) : this(ticks, DateTimeKind.Unspecified) { }
    public DateTime(DateOnly date, TimeOnly time, DateTimeKind kind = DateTimeKind.Unspecified) =>
        this = date.ToDateTime(time, kind);
    public DateTime(int year, int month, int day) : this(year, month, day, 0, 0, 0) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second)
        : this(year, month, day, hour, minute, second, 0) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second, DateTimeKind kind)
        : this(year, month, day, hour, minute, second, 0, kind) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond)
        : this(year, month, day, hour, minute, second, millisecond, 0, default) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, DateTimeKind kind)
        : this(year, month, day, hour, minute, second, millisecond, 0, kind) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond)
        : this(year, month, day, hour, minute, second, millisecond, microsecond, default) { }
    public DateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond,
        DateTimeKind kind)
        : this(
            Gregorian.DayNumber(year, month, day) * TimeSpan.TicksPerDay
                + Gregorian.TimeTicks(hour, minute, second, millisecond, microsecond),
            kind) { }

    public DateTime(int year, int month, int day, Calendar calendar) : this(year, month, day, 0, 0, 0, calendar) { }
    public DateTime(int year, int month, int day, int hour, int minute, int second, Calendar calendar) =>
        this = Argument.Required(calendar).ToDateTime(year, month, day, hour, minute, second, 0);

    public DateTime(long ticks, DateTimeKind kind)
    {
        if ((ulong)ticks > MaxTicks)
            Throw.ArgumentOutOfRange(
                nameof(ticks), "Ticks must be between DateTime.MinValue.Ticks and DateTime.MaxValue.Ticks.");
        if ((uint)kind > 2) Throw.Argument("Invalid DateTimeKind value.", nameof(kind));
        data = (ulong)ticks | (ulong)kind << KindShift;
    }

    public static readonly DateTime MinValue = default;
    public static readonly DateTime MaxValue = new(data: MaxTicks);
    public static readonly DateTime UnixEpoch = new(data: UnixEpochTicks | (ulong)DateTimeKind.Utc << KindShift);
    public static DateTime UtcNow => new(UnixEpochTicks + Clock.Wall() / TimeSpan.NanosecondsPerTick, DateTimeKind.Utc);
    public static DateTime Now => UtcNow.ToLocalTime();
    public static DateTime Today => Now.Date;

    public long Ticks => (long)(data & (1UL << KindShift) - 1);
    public DateTimeKind Kind => (DateTimeKind)(data >> KindShift);
    public DateTime Date => new(Ticks - TimeOfDay.Ticks, Kind);
    public TimeSpan TimeOfDay => new(Ticks % TimeSpan.TicksPerDay);
    public int Year => Gregorian.DateOf(DayNumber).Year;
    public int Month => Gregorian.DateOf(DayNumber).Month;
    public int Day => Gregorian.DateOf(DayNumber).Day;
    public int DayOfYear => DayNumber - Gregorian.DayNumber(Year, 1, 1) + 1;
    public DayOfWeek DayOfWeek => (DayOfWeek)((DayNumber + 1) % 7);
    public int Hour => TimeOfDay.Hours;
    public int Minute => TimeOfDay.Minutes;
    public int Second => TimeOfDay.Seconds;
    public int Millisecond => TimeOfDay.Milliseconds;
    public int Microsecond => TimeOfDay.Microseconds;
    public int Nanosecond => TimeOfDay.Nanoseconds;

    internal static DateTime FileTimeStart => new(1601, 1, 1, 0, 0, 0, DateTimeKind.Utc);
    internal int DayNumber => (int)(Ticks / TimeSpan.TicksPerDay);

    /// <summary>How far this time is ahead of UTC, taking it as local unless it is marked as UTC.</summary>
    internal TimeSpan Offset => new(Kind == DateTimeKind.Utc ? 0 : LocalOffset(Ticks - LocalOffset(Ticks)));

    public static bool IsLeapYear(int year) =>
        year is >= 1 and <= 9999
            ? Gregorian.IsLeap(year)
            : throw new ArgumentOutOfRangeException(nameof(year), "Year must be between 1 and 9999.");

    public static int DaysInMonth(int year, int month) => month is >= 1 and <= 12
        ? Gregorian.DaysInMonth(IsLeapYear(year), month)
        : throw new ArgumentOutOfRangeException(nameof(month), month, "Month must be between one and twelve.");

    public long ToBinary() => Kind == DateTimeKind.Local ? ToUniversalTime().Ticks | long.MinValue : (long)data;
    public long ToFileTime() => ToUniversalTime().ToFileTimeUtc();
    public long ToFileTimeUtc() =>
        (Kind == DateTimeKind.Local ? ToUniversalTime() : this).Ticks - FileTimeStart.Ticks is >= 0 and long ticks
        ? ticks
        : throw new ArgumentOutOfRangeException(null, "Not a valid Win32 FileTime.");
    public static DateTime FromBinary(long dateData) =>
        dateData < 0
            ? FromBinary(dateData & long.MaxValue).ToLocalTime()
            : new(dateData & (1L << KindShift) - 1, (DateTimeKind)(dateData >> KindShift));
    public static DateTime FromFileTime(long fileTime) => FromFileTimeUtc(fileTime).ToLocalTime();
    public static DateTime FromFileTimeUtc(long fileTime) =>
        fileTime >= 0
            ? FileTimeStart.Moved(fileTime, nameof(fileTime))
            : throw new ArgumentOutOfRangeException(nameof(fileTime), "Not a valid Win32 FileTime.");
    public double ToOADate() => AutomationDates.From(this);
    public static DateTime FromOADate(double d) => AutomationDates.ToDateTime(d);
    public bool IsDaylightSavingTime() => Kind != DateTimeKind.Utc && TimeZoneInfo.Local.IsDaylightSavingTime(this);
    public static DateTime SpecifyKind(DateTime value, DateTimeKind kind) => new(value.Ticks, kind);
    public DateTime ToLocalTime() =>
        Kind == DateTimeKind.Local
            ? this
            : new(Math.Clamp(Ticks + LocalOffset(Ticks), 0, MaxTicks), DateTimeKind.Local);
    public DateTime ToUniversalTime() => new(Math.Clamp(Ticks - Offset.Ticks, 0, MaxTicks), DateTimeKind.Utc);
    public void Deconstruct(out DateOnly date, out TimeOnly time) =>
        (date, time) = (DateOnly.FromDateTime(this), TimeOnly.FromDateTime(this));
    public void Deconstruct(out int year, out int month, out int day) =>
        (year, month, day) = Gregorian.DateOf(DayNumber);

    public DateTime Add(TimeSpan value) => AddTicks(value.Ticks);
    public DateTime AddTicks(long value) => Moved(value, nameof(value));
    public DateTime AddDays(double value) => AddUnits(value, TimeSpan.TicksPerDay);
    public DateTime AddHours(double value) => AddUnits(value, TimeSpan.TicksPerHour);
    public DateTime AddMinutes(double value) => AddUnits(value, TimeSpan.TicksPerMinute);
    public DateTime AddSeconds(double value) => AddUnits(value, TimeSpan.TicksPerSecond);
    public DateTime AddMilliseconds(double value) => AddUnits(value, TimeSpan.TicksPerMillisecond);
    public DateTime AddMicroseconds(double value) => AddUnits(value, TimeSpan.TicksPerMicrosecond);
    public DateTime AddMonths(int months) =>
        months is >= -120_000 and <= 120_000
            ? MonthsLater(months, nameof(months))
            : throw new ArgumentOutOfRangeException(nameof(months), "Months value must be between +/-120000.");
    public DateTime AddYears(int value) =>
        value is >= -10_000 and <= 10_000
            ? MonthsLater(value * 12, nameof(value))
            : throw new ArgumentOutOfRangeException(nameof(value), "Years value must be between +/-10000.");
    public DateTime Subtract(TimeSpan value) => Moved(-value.Ticks, nameof(value));
    public TimeSpan Subtract(DateTime value) => this - value;

    public static DateTime operator +(DateTime d, TimeSpan t) => d.Moved(t.Ticks, nameof(t));
    public static DateTime operator -(DateTime d, TimeSpan t) => d.Moved(-t.Ticks, nameof(t));
    public static TimeSpan operator -(DateTime d1, DateTime d2) => new(d1.Ticks - d2.Ticks);

    public static int Compare(DateTime t1, DateTime t2) => t1.Ticks.CompareTo(t2.Ticks);
    public static bool Equals(DateTime t1, DateTime t2) => t1 == t2;
    public TypeCode GetTypeCode() => TypeCode.DateTime;

    public string ToLongDateString() => ToString("D");
    public string ToLongTimeString() => ToString("T");
    public string ToShortDateString() => ToString("d");
    public string ToShortTimeString() => ToString("t");

    static DateTime From(ParsedDate parsed, DateTimeStyles styles) => parsed.ToDateTime(styles);

    void Append(ref TextBuffer text, ReadOnlySpan<char> format, IFormatProvider provider) =>
        DateFormat.Append(ref text, this, null, format, provider);

    static long LocalOffset(long utcTicks) =>
        Clock.LocalOffset((utcTicks - UnixEpochTicks) / TimeSpan.TicksPerSecond) * TimeSpan.TicksPerSecond;

    static ArgumentOutOfRangeException OutOfRange(string name) =>
        new(name, "The added or subtracted value results in an un-representable DateTime.");

    DateTime Moved(long ticks, string name) =>
        (ulong)(Ticks + ticks) <= MaxTicks ? new(Ticks + ticks, Kind) : throw OutOfRange(name);

    /// <summary>The whole units are scaled as integers, so that they stay exact.</summary>
    DateTime AddUnits(double value, long ticksEach)
    {
        if (Math.Abs(value) > MaxTicks / ticksEach)
            Throw.ArgumentOutOfRange(nameof(value), "Value to add was out of range.");
        double whole = Math.Truncate(value);
        return AddTicks((long)whole * ticksEach + (long)((value - whole) * ticksEach));
    }

    DateTime MonthsLater(int count, string name)
    {
        var (year, month, day) = Gregorian.DateOf(DayNumber);
        int months = year * 12 + month - 1 + count;
        (year, month) = (months / 12, months % 12 + 1);
        if (year is < 1 or > 9999) throw OutOfRange(name);
        return new(
            Gregorian.DayNumber(year, month, Math.Min(day, DaysInMonth(year, month))) * TimeSpan.TicksPerDay
                + TimeOfDay.Ticks,
            Kind);
    }
}
