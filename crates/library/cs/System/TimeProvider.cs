using System.Diagnostics;
using System.Threading;

namespace System;

public abstract class TimeProvider
{
    public static TimeProvider System { get; } = new SystemTimeProvider();

    public virtual TimeZoneInfo LocalTimeZone => TimeZoneInfo.Local;
    public virtual long TimestampFrequency => Stopwatch.Frequency;

    public virtual DateTimeOffset GetUtcNow() => DateTimeOffset.UtcNow;
    public virtual long GetTimestamp() => Stopwatch.GetTimestamp();
    public virtual ITimer CreateTimer(TimerCallback callback, object state, TimeSpan dueTime, TimeSpan period) =>
        new Timer(callback, state, dueTime, period);
    public TimeSpan GetElapsedTime(long startingTimestamp) => GetElapsedTime(startingTimestamp, GetTimestamp());

    public DateTimeOffset GetLocalNow()
    {
        DateTimeOffset now = GetUtcNow();
        return now.ToOffset(LocalTimeZone.GetUtcOffset(now));
    }

    public TimeSpan GetElapsedTime(long startingTimestamp, long endingTimestamp) =>
        TimestampFrequency is > 0 and long frequency
        ? new((long)((endingTimestamp - startingTimestamp) * ((double)TimeSpan.TicksPerSecond / frequency)))
        : throw new InvalidOperationException(
            "The operation cannot be performed when TimeProvider.TimestampFrequency is zero or negative.");

    sealed class SystemTimeProvider : TimeProvider;
}
