using System;
using System.IO;

namespace Whet;

/// <summary>The forms that paths take on the target system.</summary>
internal static unsafe class Paths
{
    public static char Separator => Platform.IsWindows ? '\\' : '/';
    public static StringComparison Comparison =>
        Platform.IsWindows ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;

    public static bool IsSeparator(char c) => c == '/' || c == Separator;
    public static int LastSeparator(ReadOnlySpan<char> path) =>
        Platform.IsWindows ? path.LastIndexOfAny('/', '\\') : path.LastIndexOf('/');
    public static bool HasDrive(ReadOnlySpan<char> path) =>
        Platform.IsWindows && path is [_, ':', ..] && char.IsAsciiLetter(path[0]);

    /// <summary>On Windows a root is `\`, `C:`, `C:\`, `\\server\share`, `\\?\C:\` or `\\?\UNC\server\share`.</summary>
    public static int RootLength(ReadOnlySpan<char> path)
    {
        if (HasDrive(path)) return path.Length > 2 && IsSeparator(path[2]) ? 3 : 2;
        if (path.IsEmpty || !IsSeparator(path[0])) return 0;
        if (!Platform.IsWindows || path.Length == 1 || !IsSeparator(path[1])) return 1;
        if (path is not [_, _, '?' or '.', '\\' or '/', ..]) return EndOfShare(path, 2);
        if (path[4..] is ['U', 'N', 'C', '\\' or '/', ..]) return EndOfShare(path, 8);
        int end = EndOfName(path, 4);
        return end > 4 && end < path.Length ? end + 1 : end;
    }

    /// <summary>With single separators of the usual kind, but for the two that start a share's name.</summary>
    public static string Tidied(ReadOnlySpan<char> path)
    {
        var text = new TextBuffer(path.Length);
        for (int i = 0; i < path.Length; i++)
        {
            if (!IsSeparator(path[i])) text.Append(path[i]);
            else if (i == 0 || !IsSeparator(path[i - 1]) || Platform.IsWindows && i == 1) text.Append(Separator);
        }
        return text.Finish();
    }

    /// <summary>
    /// Windows has a current directory for each drive, and rules of its own for dots, spaces and devices.
    /// </summary>
    public static string ResolveOnWindows(string path)
    {
        if (path.AsSpan().Trim(' ').IsEmpty) Throw.Argument("The path is empty.", nameof(path));
        if (path.Contains('\0')) Throw.Argument("Null character in path.", nameof(path));
        if (path.StartsWith(@"\\?\", StringComparison.Ordinal)) return path;
        return NativeCalls.Take(FullPath(ref NativeCalls.ToUtf8(path)[0]))
            ?? throw FileSystem.Failure(Errno.NameTooLong, path);
    }

    /// <summary>A path that names a drive or starts at a root takes from the base only what it lacks.</summary>
    public static string BasedOnWindows(string path, string basePath)
    {
        if (Path.IsPathFullyQualified(path)) return path;
        if (RootLength(path) == 0) return Path.Join(basePath, path);
        if (!HasDrive(path)) return Path.Join(basePath[..RootLength(basePath)], path[1..]);
        return Path.Join(basePath.StartsWith(path[..2], Comparison) ? basePath : path[..2] + '\\', path[2..]);
    }

    static int EndOfName(ReadOnlySpan<char> path, int at)
    {
        while (at < path.Length && !IsSeparator(path[at])) at++;
        return at;
    }

    static int EndOfShare(ReadOnlySpan<char> path, int server) =>
        EndOfName(path, Math.Min(EndOfName(path, server) + 1, path.Length));

    [RuntimeImport("whet_full_path")]
    static extern nint FullPath(ref byte path);
}
