using System.Reflection;

namespace Whet;

/// <summary>
/// What the compiler knows of the program's projects. Each has a number: 0 is the library, and 1 is the one that runs.
/// </summary>
internal static class Assemblies
{
    /// <summary>The full name of each.</summary>
    [Intrinsic] public static extern string[] AssemblyNames();

    /// <summary>ResourceRecords.</summary>
    [Intrinsic] public static extern nint[] AssemblyResources();

    /// <summary>AttributeRecords, whose Carrier is the number of the assembly.</summary>
    [Intrinsic] public static extern nint[] AssemblyAttributes();

    /// <summary>Keys and values in turn.</summary>
    [Intrinsic] public static extern string[] HostSettings();

    /// <summary>The project's InvariantGlobalization, as a constant.</summary>
    [Intrinsic] public static extern bool IsGlobalizationInvariant();

    public static Assembly Numbered(int number) => Assembly.All[number];
}

internal readonly unsafe struct ResourceRecord
{
    public readonly long Assembly;
    public readonly string Name;
    public readonly byte* Start;
    public readonly long Length;
}
