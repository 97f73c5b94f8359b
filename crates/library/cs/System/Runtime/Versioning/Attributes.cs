namespace System.Runtime.Versioning;

public abstract class OSPlatformAttribute : Attribute
{
    private protected OSPlatformAttribute(string platformName) => PlatformName = platformName;

    public string PlatformName { get; }
}

[AttributeUsage(AttributeTargets.All, AllowMultiple = true, Inherited = false)]
public sealed class SupportedOSPlatformAttribute(string platformName) : OSPlatformAttribute(platformName);

[AttributeUsage(AttributeTargets.All, AllowMultiple = true, Inherited = false)]
public sealed class UnsupportedOSPlatformAttribute(string platformName) : OSPlatformAttribute(platformName);

[AttributeUsage(AttributeTargets.All, AllowMultiple = true, Inherited = false)]
public sealed class SupportedOSPlatformGuardAttribute(string platformName) : OSPlatformAttribute(platformName);

[AttributeUsage(AttributeTargets.All, AllowMultiple = true, Inherited = false)]
public sealed class UnsupportedOSPlatformGuardAttribute(string platformName) : OSPlatformAttribute(platformName);
