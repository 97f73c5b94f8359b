namespace Whet;

/// <summary>What the program is compiled for. Branches on these are dropped before their code is looked at.</summary>
[Intrinsic]
internal static class Platform
{
    public static extern bool IsWindows { get; }
    public static extern bool IsArm64 { get; }

    /// <summary>
    /// A program that reaches this gets an error as it is built: the calling member is not on this platform.
    /// </summary>
    public static extern System.Exception Lacks();
}
