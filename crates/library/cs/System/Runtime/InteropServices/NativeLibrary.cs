using Whet;

namespace System.Runtime.InteropServices;

public static class NativeLibrary
{
    public static nint Load(string libraryPath) =>
        TryLoad(libraryPath, out nint handle) ? handle : throw NotFound(libraryPath);

    public static bool TryLoad(string libraryPath, out nint handle)
    {
        ArgumentNullException.ThrowIfNull(libraryPath);
        // On Linux, `libc.so` is a script for the linker.
        return (handle = Open(ref NativeCalls.ToUtf8(libraryPath == "libc" && !Platform.IsWindows
            ? "libc.so.6" : libraryPath)[0]))
            != 0;
    }

    public static nint GetExport(nint handle, string name) => TryGetExport(handle, name, out nint address)
        ? address
        : throw new EntryPointNotFoundException("Unable to find an entry point named '" + name + "' in " + Kind + ".");

    public static bool TryGetExport(nint handle, string name, out nint address)
    {
        if (handle == 0) Throw.ArgumentNull(nameof(handle));
        ArgumentNullException.ThrowIfNull(name);
        return (address = Find(handle, ref NativeCalls.ToUtf8(name)[0])) != 0;
    }

    public static void Free(nint handle)
    {
        if (handle != 0) Close(handle);
    }

    internal static nint Import(string library, string name) => TryGetExport(Search(library), name, out nint address)
        ? address
        : throw new EntryPointNotFoundException(
            "Unable to find an entry point named '" + name + "' in " + Kind + " '" + library + "'.");

    /// <summary>
    /// Looks beside the program, then where the system does, with and without the usual prefix and suffix.
    /// </summary>
    internal static nint Search(string library)
    {
        string[] files = Platform.IsWindows ? [library, library + ".dll"]
            : library.EndsWith(".so", StringComparison.Ordinal) || library.Contains(".so.") ? [library, "lib" + library]
            : [library + ".so", "lib" + library + ".so", library, "lib" + library];
        string folder = AppContext.BaseDirectory;
        foreach (string file in files)
        {
            if (Paths.RootLength(file) == 0 && TryLoad(folder + file, out nint handle) || TryLoad(file, out handle))
                return handle;
        }
        throw NotFound(library);
    }

    static string Kind => Platform.IsWindows ? "DLL" : "shared library";

    static DllNotFoundException NotFound(string library) =>
        new("Unable to load " + Kind + " '" + library + "' or one of its dependencies.");

    [RuntimeImport("whet_library_open")]
    static extern nint Open(ref byte path);

    [RuntimeImport("whet_library_find")]
    static extern nint Find(nint handle, ref byte name);

    [RuntimeImport("whet_library_close")]
    static extern void Close(nint handle);
}
