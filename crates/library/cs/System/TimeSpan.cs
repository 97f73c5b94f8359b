using System.Globalization;
using Whet;

namespace System;

public readonly struct TimeSpan(long ticks) : IAppendable, IComparable, IComparable<TimeSpan>, IEquatable<TimeSpan>,
    ISpanFormattable,
    IUtf8SpanFormattable, ISpanParsable<TimeSpan>
{
    public const long NanosecondsPerTick = 100, TicksPerMicrosecond = 10, TicksPerMillisecond = 10_000,
        TicksPerSecond = 10_000_000;
    public const long TicksPerMinute = 60 * TicksPerSecond, TicksPerHour = 60 * TicksPerMinute,
        TicksPerDay = 24 * TicksPerHour;
    public const long MicrosecondsPerMillisecond = 1000, MicrosecondsPerSecond = 1_000_000,
        MillisecondsPerSecond = 1000;
    public const long MillisecondsPerMinute = 60_000, MillisecondsPerHour = 3_600_000, MillisecondsPerDay = 86_400_000;
    public const long SecondsPerMinute = 60, SecondsPerHour = 3600, SecondsPerDay = 86_400, MinutesPerHour = 60,
        MinutesPerDay = 1440;
    public const long MicrosecondsPerMinute = 60_000_000, MicrosecondsPerHour = 3_600_000_000,
        MicrosecondsPerDay = 86_400_000_000;
    public const int HoursPerDay = 24;

    const string TooLong = "TimeSpan overflowed because the duration is too long.";

    public TimeSpan(int hours, int minutes, int seconds) : this(0, hours, minutes, seconds) { }
    public TimeSpan(int days, int hours, int minutes, int seconds) : this(days, hours, minutes, seconds, 0) { }
    public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds)
        : this(days, hours, minutes, seconds, milliseconds, 0) { }
    public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds, int microseconds)
        : this(FromDays(days, hours, minutes, seconds, milliseconds, microseconds).Ticks) { }

    public static readonly TimeSpan Zero = default;
    public static readonly TimeSpan MinValue = new(long.MinValue);
    public static readonly TimeSpan MaxValue = new(long.MaxValue);

    public long Ticks { get; } = ticks;
    public int Days => (int)(Ticks / TicksPerDay);
    public int Hours => (int)(Ticks / TicksPerHour % 24);
    public int Minutes => (int)(Ticks / TicksPerMinute % 60);
    public int Seconds => (int)(Ticks / TicksPerSecond % 60);
    public int Milliseconds => (int)(Ticks / TicksPerMillisecond % 1000);
    public int Microseconds => (int)(Ticks / TicksPerMicrosecond % 1000);
    public int Nanoseconds => (int)(Ticks % TicksPerMicrosecond * NanosecondsPerTick);
    public double TotalDays => (double)Ticks / TicksPerDay;
    public double TotalHours => (double)Ticks / TicksPerHour;
    public double TotalMinutes => (double)Ticks / TicksPerMinute;
    public double TotalSeconds => (double)Ticks / TicksPerSecond;
    public double TotalMilliseconds =>
        Math.Clamp(
            (double)Ticks / TicksPerMillisecond, long.MinValue / TicksPerMillisecond,
            long.MaxValue / TicksPerMillisecond);
    public double TotalMicroseconds => (double)Ticks / TicksPerMicrosecond;
    public double TotalNanoseconds => (double)Ticks * NanosecondsPerTick;

    public static TimeSpan FromTicks(long value) => new(value);
    public static TimeSpan FromDays(double value) => FromReal(value, TicksPerDay);
    public static TimeSpan FromHours(double value) => FromReal(value, TicksPerHour);
    public static TimeSpan FromMinutes(double value) => FromReal(value, TicksPerMinute);
    public static TimeSpan FromSeconds(double value) => FromReal(value, TicksPerSecond);
    public static TimeSpan FromMilliseconds(double value) => FromReal(value, TicksPerMillisecond);
    public static TimeSpan FromMicroseconds(double value) => FromReal(value, TicksPerMicrosecond);
    public static TimeSpan FromDays(int days) => FromWhole(days, TicksPerDay);
    public static TimeSpan FromHours(int hours) => FromWhole(hours, TicksPerHour);
    public static TimeSpan FromMinutes(long minutes) => FromWhole(minutes, TicksPerMinute);
    public static TimeSpan FromSeconds(long seconds) => FromWhole(seconds, TicksPerSecond);
    public static TimeSpan FromMilliseconds(long milliseconds) => FromWhole(milliseconds, TicksPerMillisecond);
    public static TimeSpan FromMicroseconds(long microseconds) => FromWhole(microseconds, TicksPerMicrosecond);
    public static TimeSpan FromHours(
        int hours, long minutes = 0, long seconds = 0, long milliseconds = 0, long microseconds = 0) =>
        FromDays(0, hours, minutes, seconds, milliseconds, microseconds);
    public static TimeSpan FromMinutes(long minutes, long seconds = 0, long milliseconds = 0, long microseconds = 0) =>
        FromDays(0, 0, minutes, seconds, milliseconds, microseconds);
    public static TimeSpan FromSeconds(long seconds, long milliseconds = 0, long microseconds = 0) =>
        FromDays(0, 0, 0, seconds, milliseconds, microseconds);
    public static TimeSpan FromMilliseconds(long milliseconds, long microseconds) =>
        FromDays(0, 0, 0, 0, milliseconds, microseconds);

    public static TimeSpan FromDays(
        int days, int hours = 0, long minutes = 0, long seconds = 0, long milliseconds = 0, long microseconds = 0)
    {
        // The sum may wrap around. Its estimate in floating point shows whether it has.
        double estimate =
            ((((days * 24.0 + hours) * 60 + minutes) * 60 + seconds) * 1000 + milliseconds) * 1000 + microseconds;
        long total = ((((days * 24L + hours) * 60 + minutes) * 60 + seconds) * 1000 + milliseconds) * 1000
            + microseconds;
        return FromWhole(Math.Abs(estimate) < 4e18 ? total : long.MaxValue, TicksPerMicrosecond);
    }

    public static TimeSpan operator +(TimeSpan t) => t;
    public static TimeSpan operator -(TimeSpan t) => new(t.Ticks == long.MinValue ? Math.RejectNegation() : -t.Ticks);
    public static TimeSpan operator +(TimeSpan t1, TimeSpan t2) => Unwrapped(t1.Ticks + t2.Ticks, t1.Ticks, t2.Ticks);
    public static TimeSpan operator -(TimeSpan t1, TimeSpan t2) => Unwrapped(t1.Ticks - t2.Ticks, t1.Ticks, ~t2.Ticks);
    public static TimeSpan operator *(TimeSpan timeSpan, double factor) =>
        FromRealTicks(Math.Round(timeSpan.Ticks * Number(factor, nameof(factor))));
    public static TimeSpan operator *(double factor, TimeSpan timeSpan) => timeSpan * factor;
    public static TimeSpan operator /(TimeSpan timeSpan, double divisor) =>
        FromRealTicks(Math.Round(timeSpan.Ticks / Number(divisor, nameof(divisor))));
    public static double operator /(TimeSpan t1, TimeSpan t2) => t1.Ticks / (double)t2.Ticks;
    public static bool operator ==(TimeSpan t1, TimeSpan t2) => t1.Ticks == t2.Ticks;
    public static bool operator !=(TimeSpan t1, TimeSpan t2) => t1.Ticks != t2.Ticks;
    public static bool operator <(TimeSpan t1, TimeSpan t2) => t1.Ticks < t2.Ticks;
    public static bool operator <=(TimeSpan t1, TimeSpan t2) => t1.Ticks <= t2.Ticks;
    public static bool operator >(TimeSpan t1, TimeSpan t2) => t1.Ticks > t2.Ticks;
    public static bool operator >=(TimeSpan t1, TimeSpan t2) => t1.Ticks >= t2.Ticks;

    public TimeSpan Add(TimeSpan ts) => this + ts;
    public TimeSpan Subtract(TimeSpan ts) => this - ts;
    public TimeSpan Multiply(double factor) => this * factor;
    public TimeSpan Divide(double divisor) => this / divisor;
    public double Divide(TimeSpan ts) => this / ts;
    public TimeSpan Negate() => -this;

    public TimeSpan Duration() => Ticks != long.MinValue ? new(Math.Abs(Ticks)) : throw new OverflowException(
        "The duration cannot be returned for TimeSpan.MinValue because the absolute value of TimeSpan.MinValue exceeds "
            + "the value of TimeSpan.MaxValue.");

    public static int Compare(TimeSpan t1, TimeSpan t2) => t1.Ticks.CompareTo(t2.Ticks);
    public static bool Equals(TimeSpan t1, TimeSpan t2) => t1 == t2;
    public int CompareTo(TimeSpan value) => Compare(this, value);
    public int CompareTo(object value) =>
        value is TimeSpan other ? CompareTo(other) : TextErrors.CompareWithOther(value, "TimeSpan");
    public bool Equals(TimeSpan obj) => this == obj;
    public override bool Equals(object value) => value is TimeSpan other && this == other;
    public override int GetHashCode() => Ticks.GetHashCode();

    public override string ToString() => ToString(null, null);
    public string ToString(string format) => ToString(format, null);
    public string ToString(string format, IFormatProvider formatProvider) =>
        Formatting.ToString(this, format, formatProvider);
    public bool TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider formatProvider = null) =>
        Formatting.TryFormat(this, destination, out charsWritten, format, formatProvider);
    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider formatProvider = null) =>
        Formatting.TryFormat(this, utf8Destination, out bytesWritten, format, formatProvider);
    void IAppendable.AppendTo(ref TextBuffer text) => TimeSpanText.Append(ref text, this, default, null);
    void IAppendable.AppendTo(ref TextBuffer text, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TimeSpanText.Append(ref text, this, format, provider);

    public static TimeSpan Parse(string s) => Parse(s, null);
    public static TimeSpan Parse(string input, IFormatProvider formatProvider) =>
        Parse(Argument.Chars(input), formatProvider);
    public static TimeSpan Parse(ReadOnlySpan<char> input, IFormatProvider formatProvider = null) =>
        TimeSpanParser.OrThrow(TimeSpanParser.Read(input, formatProvider, out var value), value, input);
    public static bool TryParse(string s, out TimeSpan result) => TryParse(s.AsSpan(), null, out result);
    public static bool TryParse(string input, IFormatProvider formatProvider, out TimeSpan result) =>
        TryParse(input.AsSpan(), formatProvider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out TimeSpan result) => TryParse(s, null, out result);
    public static bool TryParse(ReadOnlySpan<char> input, IFormatProvider formatProvider, out TimeSpan result) =>
        TimeSpanParser.Read(input, formatProvider, out result) == default;

    public static TimeSpan ParseExact(string input, string format, IFormatProvider formatProvider) =>
        ParseExact(input, format, formatProvider, TimeSpanStyles.None);
    public static TimeSpan ParseExact(
        string input, string format, IFormatProvider formatProvider, TimeSpanStyles styles) =>
        ParseExact(
            Argument.Chars(input), format ?? throw new ArgumentNullException(nameof(format)),
            formatProvider, styles);
    public static TimeSpan ParseExact(
        ReadOnlySpan<char> input, ReadOnlySpan<char> format, IFormatProvider formatProvider,
        TimeSpanStyles styles = default) =>
        TimeSpanParser.OrThrow(
            TimeSpanParser.Read(input, format, formatProvider, styles, out var value), value, input, format);
    public static bool TryParseExact(
        string input, string format, IFormatProvider formatProvider, out TimeSpan result) =>
        TryParseExact(input, format, formatProvider, TimeSpanStyles.None, out result);
    public static bool TryParseExact(
        string input, string format, IFormatProvider formatProvider, TimeSpanStyles styles, out TimeSpan result) =>
        TimeSpanParser.Read(input, format, formatProvider, styles, out result) == default;
    public static bool TryParseExact(
        ReadOnlySpan<char> input, ReadOnlySpan<char> format, IFormatProvider formatProvider, out TimeSpan result) =>
        TryParseExact(input, format, formatProvider, TimeSpanStyles.None, out result);
    public static bool TryParseExact(
        ReadOnlySpan<char> input, ReadOnlySpan<char> format, IFormatProvider formatProvider, TimeSpanStyles styles,
        out TimeSpan result) =>
        TimeSpanParser.Read(input, format, formatProvider, styles, out result) == default;

    public static TimeSpan ParseExact(string input, string[] formats, IFormatProvider formatProvider) =>
        ParseExact(input, formats, formatProvider, TimeSpanStyles.None);
    public static TimeSpan ParseExact(
        string input, string[] formats, IFormatProvider formatProvider, TimeSpanStyles styles) =>
        ParseExact(
            Argument.Chars(input), formats,
            formatProvider, styles);
    public static TimeSpan ParseExact(
        ReadOnlySpan<char> input, string[] formats, IFormatProvider formatProvider, TimeSpanStyles styles = default) =>
        TimeSpanParser.OrThrow(
            TimeSpanParser.Read(input, Argument.Required(formats), formatProvider, styles, out var value), value,
            input);
    public static bool TryParseExact(
        string input, string[] formats, IFormatProvider formatProvider, out TimeSpan result) =>
        TryParseExact(input, formats, formatProvider, TimeSpanStyles.None, out result);
    public static bool TryParseExact(
        string input, string[] formats, IFormatProvider formatProvider, TimeSpanStyles styles, out TimeSpan result) =>
        TimeSpanParser.Read(input, formats ?? [], formatProvider, styles, out result) == default;
    public static bool TryParseExact(
        ReadOnlySpan<char> input, string[] formats, IFormatProvider formatProvider, out TimeSpan result) =>
        TryParseExact(input, formats, formatProvider, TimeSpanStyles.None, out result);
    public static bool TryParseExact(
        ReadOnlySpan<char> input, string[] formats, IFormatProvider formatProvider, TimeSpanStyles styles,
        out TimeSpan result) =>
        TimeSpanParser.Read(input, formats ?? [], formatProvider, styles, out result) == default;

    /// <summary>A sum has wrapped around if its sign is that of neither term.</summary>
    static TimeSpan Unwrapped(long sum, long first, long second) =>
        ((sum ^ first) & (sum ^ second)) >= 0 ? new(sum) : throw new OverflowException(TooLong);

    static TimeSpan FromWhole(long units, long ticksEach) =>
        units <= long.MaxValue / ticksEach && units >= long.MinValue / ticksEach
            ? new(units * ticksEach)
            : throw new ArgumentOutOfRangeException(null, TooLong);

    static TimeSpan FromReal(double units, long ticksEach) => FromRealTicks(Number(units, null) * ticksEach);
    static TimeSpan FromRealTicks(double ticks) =>
        ticks is >= long.MinValue and <= long.MaxValue ? new((long)ticks) : throw new OverflowException(TooLong);

    static double Number(double value, string name) =>
        double.IsNaN(value)
            ? throw new ArgumentException("TimeSpan does not accept floating point Not-a-Number values.", name)
            : value;
}
