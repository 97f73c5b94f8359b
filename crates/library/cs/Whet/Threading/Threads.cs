namespace Whet.Threading;

/// <summary>What a program needs to know of threads even if it never starts one.</summary>
internal static unsafe class Threads
{
    static int foreground;

    /// <summary>Tells the current thread from all others that are alive. It is never zero.</summary>
    public static nint Token => (nint)Intrinsics.AddressOf(in Intrinsics.ThreadObject());

    /// <summary>Counts threads, other than the first, that keep the process alive.</summary>
    public static void AddForeground(int change)
    {
        if (Intrinsics.FetchAdd(ref foreground, change) + change == 0) Futex.Wake(ref foreground, 1);
    }

    public static void AwaitForeground()
    {
        for (int count; (count = Intrinsics.VolatileRead(in foreground)) > 0;) Futex.Sleep(ref foreground, count, -1);
    }
}
