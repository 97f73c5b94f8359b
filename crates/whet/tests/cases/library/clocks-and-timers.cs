using Timer = System.Timers.Timer;

AppDomain.CurrentDomain.ProcessExit += (_, _) => Console.WriteLine("after Main");
var clock = new FixedClock();
Console.WriteLine($"{clock.GetLocalNow():O} {clock.GetElapsedTime(500)} {TimeProvider.System.GetUtcNow().Offset}");
Try(() => new FixedClock(0).GetElapsedTime(1));

using var ticks = new SemaphoreSlim(0);
using (TimeProvider.System.CreateTimer(_ => ticks.Release(), null, TimeSpan.Zero, Timeout.InfiniteTimeSpan)) ticks.Wait();
var timer = new Timer(1.5) { AutoReset = false };
timer.Elapsed += (sender, _) =>
{
    Console.WriteLine($"{sender == timer} {timer.Enabled} {timer.Interval}");
    ticks.Release();
    throw new InvalidOperationException("lost");
};
for (int i = 0; i < 2; i++)
{
    timer.Start();
    ticks.Wait();
}
var repeating = new Timer(TimeSpan.FromMilliseconds(1));
var three = new SemaphoreSlim(0);
repeating.Elapsed += (_, _) => three.Release();
repeating.Enabled = true;
for (int i = 0; i < 3; i++) three.Wait();
repeating.Dispose();
Try(repeating.Start);
Try(() => new Timer(0));
Try(() => timer.Interval = -1);

static void Try(Action action)
{
    try { action(); }
    catch (Exception error) { Console.WriteLine($"{error.GetType().Name}: {error.Message}"); }
}

class FixedClock(long frequency = 1000) : TimeProvider
{
    public override DateTimeOffset GetUtcNow() => new(2024, 3, 1, 23, 0, 0, TimeSpan.Zero);
    public override TimeZoneInfo LocalTimeZone => TimeZoneInfo.Utc;
    public override long TimestampFrequency => frequency;
    public override long GetTimestamp() => 2000;
}
