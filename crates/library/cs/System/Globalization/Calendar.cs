using Whet;

namespace System.Globalization;

public enum CalendarWeekRule { FirstDay, FirstFullWeek, FirstFourDayWeek }

public enum CalendarAlgorithmType { Unknown, SolarCalendar, LunarCalendar, LunisolarCalendar }

public abstract class Calendar : ICloneable
{
    public const int CurrentEra = 0;
    internal const int UsualYearMax = 2049;

    private protected int twoDigitYearMax = UsualYearMax;

    public bool IsReadOnly { get; private set; }
    public virtual DateTime MinSupportedDateTime => DateTime.MinValue;
    public virtual DateTime MaxSupportedDateTime => DateTime.MaxValue;
    public virtual CalendarAlgorithmType AlgorithmType => CalendarAlgorithmType.Unknown;
    public abstract int[] Eras { get; }
    protected virtual int DaysInYearBeforeMinSupportedYear => 365;

    public virtual int TwoDigitYearMax
    {
        get => twoDigitYearMax;
        set
        {
            CultureInfo.CheckWritable(IsReadOnly);
            twoDigitYearMax = InRange(value, 99, 9999 + YearOffset, nameof(value));
        }
    }

    /// <summary>How far the number of a year is ahead of the Gregorian one.</summary>
    internal int YearOffset { get; private protected init; }

    public static Calendar ReadOnly(Calendar calendar) =>
        calendar.IsReadOnly ? calendar : calendar.Copy(readOnly: true);

    public virtual DateTime AddMilliseconds(DateTime time, double milliseconds) =>
        Add(time, Math.Round(milliseconds, MidpointRounding.AwayFromZero), TimeSpan.TicksPerMillisecond);
    public virtual DateTime AddSeconds(DateTime time, int seconds) => Add(time, seconds, TimeSpan.TicksPerSecond);
    public virtual DateTime AddMinutes(DateTime time, int minutes) => Add(time, minutes, TimeSpan.TicksPerMinute);
    public virtual DateTime AddHours(DateTime time, int hours) => Add(time, hours, TimeSpan.TicksPerHour);
    public virtual DateTime AddDays(DateTime time, int days) => Add(time, days, TimeSpan.TicksPerDay);
    public virtual DateTime AddWeeks(DateTime time, int weeks) => AddDays(time, weeks * 7);
    public abstract DateTime AddMonths(DateTime time, int months);
    public abstract DateTime AddYears(DateTime time, int years);

    public virtual double GetMilliseconds(DateTime time) => time.Millisecond;
    public virtual int GetSecond(DateTime time) => time.Second;
    public virtual int GetMinute(DateTime time) => time.Minute;
    public virtual int GetHour(DateTime time) => time.Hour;
    public abstract int GetDayOfMonth(DateTime time);
    public abstract DayOfWeek GetDayOfWeek(DateTime time);
    public abstract int GetDayOfYear(DateTime time);
    public abstract int GetMonth(DateTime time);
    public abstract int GetYear(DateTime time);
    public abstract int GetEra(DateTime time);

    public virtual int GetDaysInMonth(int year, int month) => GetDaysInMonth(year, month, CurrentEra);
    public virtual int GetDaysInYear(int year) => GetDaysInYear(year, CurrentEra);
    public virtual int GetMonthsInYear(int year) => GetMonthsInYear(year, CurrentEra);
    public virtual int GetLeapMonth(int year) => GetLeapMonth(year, CurrentEra);
    public virtual bool IsLeapDay(int year, int month, int day) => IsLeapDay(year, month, day, CurrentEra);
    public virtual bool IsLeapMonth(int year, int month) => IsLeapMonth(year, month, CurrentEra);
    public virtual bool IsLeapYear(int year) => IsLeapYear(year, CurrentEra);
    public abstract int GetDaysInMonth(int year, int month, int era);
    public abstract int GetDaysInYear(int year, int era);
    public abstract int GetMonthsInYear(int year, int era);
    public abstract bool IsLeapDay(int year, int month, int day, int era);
    public abstract bool IsLeapMonth(int year, int month, int era);
    public abstract bool IsLeapYear(int year, int era);

    public virtual int GetLeapMonth(int year, int era)
    {
        int month = GetMonthsInYear(year, era);
        while (month > 0 && !IsLeapMonth(year, month, era)) month--;
        return month;
    }

    public virtual DateTime ToDateTime(int year, int month, int day, int hour, int minute, int second,
        int millisecond) =>
        ToDateTime(year, month, day, hour, minute, second, millisecond, CurrentEra);
    public abstract DateTime ToDateTime(int year, int month, int day, int hour, int minute, int second, int millisecond,
        int era);

    public virtual int ToFourDigitYear(int year)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(year);
        return year < 100 ? Gregorian.FullYear(year, TwoDigitYearMax) : year;
    }

    public virtual int GetWeekOfYear(DateTime time, CalendarWeekRule rule, DayOfWeek firstDayOfWeek)
    {
        Checked(firstDayOfWeek, nameof(firstDayOfWeek));
        int leastDays = Checked(rule, nameof(rule)) switch { CalendarWeekRule.FirstDay =>
            1, CalendarWeekRule.FirstFullWeek => 7, _ => 4 };
        int dayOfYear = GetDayOfYear(time), weekEnd = dayOfYear + 6 - (GetDayOfWeek(time) - firstDayOfWeek + 7) % 7;
        if (weekEnd < leastDays)
        {
            bool isFirstYear = time.Ticks - MinSupportedDateTime.Ticks < dayOfYear * TimeSpan.TicksPerDay;
            weekEnd += isFirstYear ? DaysInYearBeforeMinSupportedYear : GetDayOfYear(time.AddDays(-dayOfYear));
        }
        return (weekEnd - leastDays) / 7 + 1;
    }

    public virtual object Clone() => Copy(readOnly: false);

    internal Calendar Copy(bool readOnly)
    {
        var copy = (Calendar)MemberwiseClone();
        copy.IsReadOnly = readOnly;
        return copy;
    }

    internal static DayOfWeek Checked(DayOfWeek day, string name) =>
        (uint)day <= 6 ? day : throw OutOfRange(name, day, DayOfWeek.Sunday, DayOfWeek.Saturday);

    internal static CalendarWeekRule Checked(CalendarWeekRule rule, string name) =>
        (uint)rule <= 2
            ? rule
            : throw OutOfRange(name, rule, CalendarWeekRule.FirstDay, CalendarWeekRule.FirstFourDayWeek);

    internal static int InRange(int value, int least, int most, string name) =>
        value >= least && value <= most ? value : throw OutOfRange(name, value, least, most);

    internal static void CheckEra(int era)
    {
        if ((uint)era > 1) throw new ArgumentOutOfRangeException(nameof(era), era, "Era value was not valid.");
    }

    static ArgumentOutOfRangeException OutOfRange(string name, object value, object least, object most) =>
        new(name, value, $"Valid values are between {least} and {most}, inclusive.");

    static DateTime Add(DateTime time, double count, long ticksEach) => Math.Abs(count * ticksEach) <= DateTime.MaxTicks
        ? new DateTime(time.Ticks).AddTicks((long)count * ticksEach)
        : throw new ArgumentOutOfRangeException("value", count, "Value to add was out of range.");
}
