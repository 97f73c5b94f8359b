namespace System;

public enum PlatformID { Win32S, Win32Windows, Win32NT, WinCE, Unix, Xbox, MacOSX, Other }

public sealed class OperatingSystem : ICloneable
{
    public OperatingSystem(PlatformID platform, Version version)
    {
        if (platform is < 0 or > PlatformID.Other)
            throw new ArgumentOutOfRangeException(nameof(platform), platform, $"Illegal enum value: {platform}.");
        (Platform, Version) = (platform, version ?? throw new ArgumentNullException(nameof(version)));
    }

    public PlatformID Platform { get; }
    public Version Version { get; }
    public string ServicePack => "";

    public string VersionString => Platform switch
    {
        PlatformID.Win32S => "Microsoft Win32S ",
        PlatformID.Win32Windows => Version >= new Version(4, 1) ? "Microsoft Windows 98 " : "Microsoft Windows 95 ",
        PlatformID.Win32NT => "Microsoft Windows NT ",
        PlatformID.WinCE => "Microsoft Windows CE ",
        PlatformID.MacOSX => "Mac OS X ",
        _ => Platform + " ",
    } + Version;

    public object Clone() => new OperatingSystem(Platform, Version);
    public override string ToString() => VersionString;

    public static bool IsLinux() => !IsWindows();
    public static bool IsWindows() => Whet.Platform.IsWindows;
    public static bool IsMacOS() => false;
    public static bool IsFreeBSD() => false;
    public static bool IsAndroid() => false;
    public static bool IsIOS() => false;
    public static bool IsBrowser() => false;
    public static bool IsMacCatalyst() => false;
    public static bool IsTvOS() => false;
    public static bool IsWatchOS() => false;
    public static bool IsWasi() => false;
    public static bool IsMacOSVersionAtLeast(int major, int minor = 0, int build = 0) => false;
    public static bool IsWindowsVersionAtLeast(int major, int minor = 0, int build = 0, int revision = 0) =>
        IsOSPlatformVersionAtLeast("Windows", major, minor, build, revision);
    public static bool IsOSPlatformVersionAtLeast(string platform, int major, int minor = 0, int build = 0,
        int revision = 0) =>
        IsOSPlatform(platform) && Environment.OSVersion.Version >= new Version(major, minor, build, revision);
    public static bool IsOSPlatform(string platform) =>
        platform.Equals(IsWindows() ? "Windows" : "Linux", StringComparison.OrdinalIgnoreCase);
}
