using System;

namespace Whet;

/// <summary>
/// OLE Automation's dates, as spreadsheets have them: days from 30 December 1899, whose fraction always counts
/// forwards.
/// </summary>
internal static class AutomationDates
{
    const long Start = 693_593 * TimeSpan.TicksPerDay, Day = TimeSpan.MillisecondsPerDay;

    public static double From(DateTime value)
    {
        long ticks = value.Ticks < TimeSpan.TicksPerDay ? value.Ticks + Start : value.Ticks;
        if (new DateTime(ticks).Year < 100) throw new OverflowException("Not a legal OleAut date.");
        long milliseconds = (ticks - Start) / TimeSpan.TicksPerMillisecond, beforeMidnight = milliseconds % Day;
        return (double)(beforeMidnight < 0 ? milliseconds - 2 * (Day + beforeMidnight) : milliseconds) / Day;
    }

    public static DateTime ToDateTime(double days)
    {
        if (days is not (> -657_435 and < 2_958_466)) Throw.Argument("Not a legal OleAut date.");
        var (whole, part) = Math.DivRem((long)Math.Round(days * Day, MidpointRounding.AwayFromZero), Day);
        return new(Start + (whole * Day + Math.Abs(part)) * TimeSpan.TicksPerMillisecond);
    }
}
