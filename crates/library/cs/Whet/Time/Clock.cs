namespace Whet;

/// <summary>The operating system's clocks.</summary>
internal static class Clock
{
    /// <summary>Nanoseconds that never go back.</summary>
    [RuntimeImport("whet_monotonic_time")]
    public static extern long Monotonic();

    /// <summary>Nanoseconds since 1970.</summary>
    [RuntimeImport("whet_wall_time")]
    public static extern long Wall();

    /// <summary>The seconds by which local time is ahead of UTC, at a time in seconds since 1970.</summary>
    [RuntimeImport("whet_local_time_offset")]
    public static extern long LocalOffset(long seconds);
}
