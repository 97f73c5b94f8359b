namespace Whet;

/// <summary>What the program is compiled for. Branches on these are dropped before their code is looked at.</summary>
[Intrinsic]
internal static class Platform
{
    public static extern bool IsWindows { get; }
    public static extern bool IsArm64 { get; }
}
