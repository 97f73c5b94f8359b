using Whet.Threading;

namespace System.Threading;

/// <summary>The program's one thread. No other can be started.</summary>
public sealed class Thread
{
    Thread() { }

    public static Thread CurrentThread => field ??= new();
    public int ManagedThreadId => Environment.CurrentManagedThreadId;
    public string Name { get; set; }

    public static void Sleep(int millisecondsTimeout) =>
        Scheduler.BlockUntil(() => false, Scheduler.Timeout(millisecondsTimeout, nameof(millisecondsTimeout)));

    public static void Sleep(TimeSpan timeout) => Scheduler.BlockUntil(() => false, Scheduler.Timeout(timeout, nameof(timeout)));
    public static void MemoryBarrier() => Whet.Intrinsics.Fence();
}

public static class Timeout
{
    public const int Infinite = -1;
    public static readonly TimeSpan InfiniteTimeSpan = TimeSpan.FromMilliseconds(Infinite);
}
