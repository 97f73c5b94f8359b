namespace System.Runtime.InteropServices;

public enum Architecture { X86, X64, Arm, Arm64, Wasm, S390x, LoongArch64, Armv6, Ppc64le, RiscV64 }

public readonly struct OSPlatform : IEquatable<OSPlatform>
{
    readonly string name;

    OSPlatform(string name) => this.name = name;

    public static OSPlatform FreeBSD => new("FREEBSD");
    public static OSPlatform Linux => new("LINUX");
    public static OSPlatform OSX => new("OSX");
    public static OSPlatform Windows => new("WINDOWS");

    public static OSPlatform Create(string osPlatform)
    {
        ArgumentException.ThrowIfNullOrEmpty(osPlatform);
        return new(osPlatform);
    }

    public static bool operator ==(OSPlatform left, OSPlatform right) => left.Equals(right);
    public static bool operator !=(OSPlatform left, OSPlatform right) => !left.Equals(right);
    public bool Equals(OSPlatform other) => string.Equals(name, other.name, StringComparison.OrdinalIgnoreCase);
    public override bool Equals(object obj) => obj is OSPlatform other && Equals(other);
    public override int GetHashCode() => ToString().GetHashCode(StringComparison.OrdinalIgnoreCase);
    public override string ToString() => name ?? "";
}

public static class RuntimeInformation
{
    public static Architecture OSArchitecture => ProcessArchitecture;
    public static Architecture ProcessArchitecture => Whet.Platform.IsArm64 ? Architecture.Arm64 : Architecture.X64;
    public static string OSDescription => Whet.Machine.Description;
    public static string FrameworkDescription => ".NET " + Environment.Version;
    public static string RuntimeIdentifier =>
        (OperatingSystem.IsWindows() ? "win-" : "linux-")
            + (ProcessArchitecture == Architecture.Arm64 ? "arm64" : "x64");

    public static bool IsOSPlatform(OSPlatform osPlatform) => OperatingSystem.IsOSPlatform(osPlatform.ToString());
}
