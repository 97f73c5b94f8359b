using Whet;

namespace System.Diagnostics;

public class Stopwatch
{
    long earlier, startedAt;

    public static long Frequency => 1_000_000_000;
    public static bool IsHighResolution => true;

    public bool IsRunning { get; private set; }
    public long ElapsedTicks => earlier + (IsRunning ? GetTimestamp() - startedAt : 0);
    public long ElapsedMilliseconds => ElapsedTicks / 1_000_000;
    public TimeSpan Elapsed => GetElapsedTime(0, ElapsedTicks);

    public static long GetTimestamp() => Clock.Monotonic();
    public static TimeSpan GetElapsedTime(long startingTimestamp) => GetElapsedTime(startingTimestamp, GetTimestamp());
    public static TimeSpan GetElapsedTime(long startingTimestamp, long endingTimestamp) =>
        new((endingTimestamp - startingTimestamp) / TimeSpan.NanosecondsPerTick);

    public static Stopwatch StartNew()
    {
        var stopwatch = new Stopwatch();
        stopwatch.Start();
        return stopwatch;
    }

    public void Start()
    {
        if (!IsRunning) startedAt = GetTimestamp();
        IsRunning = true;
    }

    public void Stop()
    {
        earlier = ElapsedTicks;
        IsRunning = false;
    }

    public void Reset()
    {
        earlier = 0;
        IsRunning = false;
    }

    public void Restart()
    {
        Reset();
        Start();
    }

    public override string ToString() => Elapsed.ToString();
}
