namespace System;

public static class OperatingSystem
{
    public static bool IsLinux() => true;
    public static bool IsWindows() => false;
    public static bool IsMacOS() => false;
    public static bool IsFreeBSD() => false;
    public static bool IsAndroid() => false;
    public static bool IsIOS() => false;
    public static bool IsBrowser() => false;
    public static bool IsOSPlatform(string platform) => platform.Equals("Linux", StringComparison.OrdinalIgnoreCase);
}
