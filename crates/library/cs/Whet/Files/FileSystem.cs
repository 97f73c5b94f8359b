using System;
using System.Collections.Generic;
using System.IO;

namespace Whet;

internal enum FileOperation { Close, Truncate, Sync, LockShared, LockExclusive }

internal enum PathOperation
{
    Unlink, MakeDirectory, RemoveDirectory, Enter, Rename, Link, SetMode, SetAccessTime, SetWriteTime
}

/// <summary>
/// Linux's error numbers, as the runtime returns them: negated. On Windows, any other is the system's own plus 0x10000.
/// </summary>
internal enum Errno
{
    None = 0, NotPermitted = -1, Missing = -2, BadFile = -9, WouldBlock = -11, Denied = -13, Exists = -17,
    CrossDevice = -18,
    NotDirectory = -20, IsDirectory = -21, NameTooLong = -36,
}

/// <summary>
/// Times are nanoseconds since 1970. The mode is 0 if nothing is there. On Windows, Changed is the time of creation.
/// </summary>
internal struct FileStatus
{
    public int Mode;
    public FileAttributes WindowsAttributes;
    public long Size, Accessed, Modified, Changed;

    public readonly bool Exists => Mode != 0;
    public readonly bool IsDirectory => Mode >> 12 == 4;
    public readonly bool IsRegular => Mode >> 12 == 8;
    public readonly bool IsLink => Mode >> 12 == 10;

    /// <summary>What is not there has the first time that Windows can store.</summary>
    public readonly DateTime Time(long nanoseconds) =>
        Exists ? DateTime.UnixEpoch.AddTicks(nanoseconds / TimeSpan.NanosecondsPerTick) : DateTime.FileTimeStart;
}

/// <summary>The system's calls on full paths, and the exceptions that .NET makes of their errors.</summary>
internal static unsafe class FileSystem
{
    public const int AllPermissions = 0x1FF, OwnerPermissions = 0x1C0;

    public static int Open(string path, FileAccess access, int creation, FileShare share) =>
        Open(ref Native(path), access, creation, share);

    public static Errno Change(PathOperation operation, string path, string other = "", long argument = 0) =>
        Change(operation, ref Native(path), ref Native(other), argument);

    public static void Require(PathOperation operation, string path, string other = "", long argument = 0) =>
        Check(Change(operation, path, other, argument), path);

    public static FileStatus Status(string path, bool followLinks = true) =>
        Status(ref Native(path), -1, followLinks ? 1 : 0, out var status) == Errno.None ? status : default;

    public static FileStatus Status(int file) =>
        Status(ref *(byte*)null, file, 0, out var status) == Errno.None ? status : default;

    /// <summary>A link that leads nowhere counts as a file. A path that makes no sense names nothing.</summary>
    public static FileStatus Probe(string path) =>
        string.IsNullOrEmpty(path) || path.Contains('\0') || Platform.IsWindows && path.Trim(' ') == "" ? default
            : Status(path = Path.GetFullPath(path)) is { Exists: true } status ? status
            : Status(path, followLinks: false);

    public static string CurrentDirectory() =>
        NativeCalls.Take(ReadCurrentDirectory()) ?? throw new FileNotFoundException();

    public static string LinkTarget(string path) => NativeCalls.Take(ReadLink(ref Native(path)));

    /// <summary>The names in a directory, in the system's order.</summary>
    public static List<(string Name, bool IsDirectory)> List(string path)
    {
        Check(OpenListing(ref Native(path), out nint listing), path, isDirectory: true);
        List<(string, bool)> entries = [];
        for (sbyte* text; (text = NextName(listing, out int kind)) != null;)
        {
            string name = new(text);
            if (name is not ("." or ".."))
                entries.Add((name, kind == 1 || kind == 2 && Status(Path.Join(path, name)).IsDirectory));
        }
        CloseListing(listing);
        return entries;
    }

    public static void Check(Errno error, string path, bool isDirectory = false)
    {
        if (error < 0) throw Failure(error, path, isDirectory);
    }

    public static Exception Failure(Errno error, string path, bool isDirectory = false) => error switch
    {
        Errno.Missing when !isDirectory
            && Status(Path.GetDirectoryName(Path.TrimEndingDirectorySeparator(path)) ?? path).IsDirectory =>
            NoFile(path),
        Errno.Missing or Errno.NotDirectory =>
            new DirectoryNotFoundException($"Could not find a part of the path '{path}'."),
        Errno.Denied or Errno.NotPermitted or Errno.BadFile or Errno.IsDirectory =>
            new UnauthorizedAccessException($"Access to the path '{path}' is denied."),
        Errno.NameTooLong =>
            new PathTooLongException(
                $"The path '{path}' is too long, or a component of the specified path is too long."),
        Errno.WouldBlock =>
            new IOException(
                $"The process cannot access the file '{path}' because it is being used by another process.",
                HResult(error)),
        Errno.Exists => new IOException($"The file '{path}' already exists.", HResult(error)),
        _ => new IOException($"{Describe(error)} : '{path}'", HResult(error)),
    };

    public static string Describe(Errno error) =>
        NativeCalls.Describe(Platform.IsWindows ? -(int)error & 0xFFFF : -(int)error);

    public static FileNotFoundException NoFile(string path) => new($"Could not find file '{path}'.", path);

    public static PlatformNotSupportedException NoUnixModes() =>
        new("Unix file modes are not supported on this platform.");

    static int HResult(Errno error) => !Platform.IsWindows ? -(int)error
        : unchecked((int)0x80070000)
            | error switch { Errno.WouldBlock => 32, Errno.Exists => 80, _ => -(int)error & 0xFFFF };

    static ref byte Native(string path)
    {
        var bytes = new byte[Utf8.Encode(path, default) + 1];
        Utf8.Encode(path, bytes);
        return ref bytes[0];
    }

    [RuntimeImport("whet_file_transfer")]
    public static extern int Transfer(int file, ref byte bytes, int length, int write);

    [RuntimeImport("whet_file_seek")]
    public static extern long Seek(int file, long offset, SeekOrigin origin);

    [RuntimeImport("whet_file_control")]
    public static extern Errno Control(FileOperation operation, int file, long argument);

    [RuntimeImport("whet_file_open")]
    static extern int Open(ref byte path, FileAccess access, int creation, FileShare share);

    [RuntimeImport("whet_file_status")]
    static extern Errno Status(ref byte path, int file, int followLinks, out FileStatus status);

    [RuntimeImport("whet_path_change")]
    static extern Errno Change(PathOperation operation, ref byte path, ref byte other, long argument);

    [RuntimeImport("whet_directory_open")]
    static extern Errno OpenListing(ref byte path, out nint listing);

    [RuntimeImport("whet_directory_next")]
    static extern sbyte* NextName(nint listing, out int kind);

    [RuntimeImport("whet_directory_close")]
    static extern void CloseListing(nint listing);

    [RuntimeImport("whet_current_directory")]
    static extern nint ReadCurrentDirectory();

    [RuntimeImport("whet_link_target")]
    static extern nint ReadLink(ref byte path);
}
