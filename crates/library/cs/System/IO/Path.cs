using System.Collections.Generic;
using Whet;

namespace System.IO;

public static class Path
{
    public static readonly char DirectorySeparatorChar = Paths.Separator;
    public static readonly char AltDirectorySeparatorChar = '/';
    public static readonly char VolumeSeparatorChar = Platform.IsWindows ? ':' : '/';
    public static readonly char PathSeparator = Platform.IsWindows ? ';' : ':';

    public static char[] GetInvalidFileNameChars() =>
        Platform.IsWindows ? ['"', '<', '>', .. GetInvalidPathChars(), ':', '*', '?', '\\', '/'] : ['\0', '/'];
    public static char[] GetInvalidPathChars() =>
        Platform.IsWindows
            ? ['|', .. Linq.Enumerable.Select(Linq.Enumerable.Range(0, ' '), code => (char)code)]
            : ['\0'];
    public static bool Exists(string path) => FileSystem.Probe(path).Exists;

    public static bool IsPathRooted(string path) => IsPathRooted(path.AsSpan());
    public static bool IsPathRooted(ReadOnlySpan<char> path) => Paths.RootLength(path) > 0;
    public static bool IsPathFullyQualified(string path) =>
        IsPathFullyQualified((path ?? throw new ArgumentNullException(nameof(path))).AsSpan());
    public static bool IsPathFullyQualified(ReadOnlySpan<char> path) =>
        Paths.RootLength(path) > (Paths.HasDrive(path) ? 2 : Platform.IsWindows ? 1 : 0);
    public static bool EndsInDirectorySeparator(string path) => EndsInDirectorySeparator(path.AsSpan());
    public static bool EndsInDirectorySeparator(ReadOnlySpan<char> path) =>
        !path.IsEmpty && Paths.IsSeparator(path[^1]);
    public static bool HasExtension(string path) => HasExtension(path.AsSpan());
    public static bool HasExtension(ReadOnlySpan<char> path) => !GetExtension(path).IsEmpty;

    public static string GetPathRoot(string path) =>
        string.IsNullOrEmpty(path) ? null : Paths.Tidied(GetPathRoot(path.Text));
    public static string GetFileName(string path) => path?.Keep(GetFileName(path.Text));
    public static string GetFileNameWithoutExtension(string path) => path?.Keep(GetFileNameWithoutExtension(path.Text));
    public static string GetExtension(string path) => path?.Keep(GetExtension(path.Text));
    public static string TrimEndingDirectorySeparator(string path) =>
        path?.Keep(TrimEndingDirectorySeparator(path.Text));
    public static ReadOnlySpan<char> GetPathRoot(ReadOnlySpan<char> path) => path[..Paths.RootLength(path)];
    public static ReadOnlySpan<char> GetFileName(ReadOnlySpan<char> path) =>
        path.Slice(Math.Max(Paths.LastSeparator(path) + 1, Paths.RootLength(path)));
    public static ReadOnlySpan<char> GetFileNameWithoutExtension(ReadOnlySpan<char> path) =>
        GetFileName(path[..Dot(path)]);
    public static ReadOnlySpan<char> GetExtension(ReadOnlySpan<char> path) =>
        path.EndsWith('.') ? default : path.Slice(Dot(path));
    public static ReadOnlySpan<char> TrimEndingDirectorySeparator(ReadOnlySpan<char> path) =>
        EndsInDirectorySeparator(path) && path.Length > Paths.RootLength(path) ? path[..^1] : path;

    public static ReadOnlySpan<char> GetDirectoryName(ReadOnlySpan<char> path)
    {
        int root = Paths.RootLength(path), end = Math.Max(Paths.LastSeparator(path), root);
        while (end > root && Paths.IsSeparator(path[end - 1])) end--;
        return path.Length > root ? path[..end] : default;
    }

    public static string GetDirectoryName(string path) =>
        path is null || path.Length == Paths.RootLength(path) ? null : Paths.Tidied(GetDirectoryName(path.Text));

    public static string ChangeExtension(string path, string extension) =>
        string.IsNullOrEmpty(path)
            ? path
            : string.Concat(
                path.AsSpan(0, Dot(path)), extension is null || extension.StartsWith('.') ? "" : ".", extension);

    public static string Combine(string path1, string path2) =>
        Append(path1 ?? throw new ArgumentNullException(nameof(path1)), path2, nameof(path2));
    public static string Combine(string path1, string path2, string path3) =>
        Append(Combine(path1, path2), path3, nameof(path3));
    public static string Combine(string path1, string path2, string path3, string path4) =>
        Append(Combine(path1, path2, path3), path4, nameof(path4));
    public static string Combine(params string[] paths) =>
        Combine(new ReadOnlySpan<string>(paths ?? throw new ArgumentNullException(nameof(paths))));

    public static string Combine(params ReadOnlySpan<string> paths)
    {
        string result = "";
        foreach (string path in paths) result = Append(result, path, nameof(paths));
        return result;
    }

    public static string Join(string path1, string path2) => Join(path1.AsSpan(), path2.AsSpan());
    public static string Join(string path1, string path2, string path3) => Join(Join(path1, path2), path3);
    public static string Join(string path1, string path2, string path3, string path4) =>
        Join(Join(path1, path2, path3), path4);
    public static string Join(ReadOnlySpan<char> path1, ReadOnlySpan<char> path2) =>
        string.Concat(
            path1,
            path1.IsEmpty || path2.IsEmpty || Paths.IsSeparator(path1[^1]) || Paths.IsSeparator(path2[0]) ? ""
                : Platform.IsWindows ? @"\" : "/",
            path2);
    public static string Join(ReadOnlySpan<char> path1, ReadOnlySpan<char> path2, ReadOnlySpan<char> path3) =>
        Join(Join(path1, path2), path3);
    public static string Join(
        ReadOnlySpan<char> path1, ReadOnlySpan<char> path2, ReadOnlySpan<char> path3, ReadOnlySpan<char> path4) =>
        Join(Join(path1, path2, path3), path4);
    public static bool TryJoin(
        ReadOnlySpan<char> path1, ReadOnlySpan<char> path2, Span<char> destination, out int charsWritten) =>
        Formatting.TryCopy(Join(path1, path2), destination, out charsWritten);
    public static bool TryJoin(
        ReadOnlySpan<char> path1, ReadOnlySpan<char> path2, ReadOnlySpan<char> path3, Span<char> destination,
        out int charsWritten) => Formatting.TryCopy(Join(path1, path2, path3), destination, out charsWritten);
    public static string Join(params string[] paths) =>
        Join(new ReadOnlySpan<string>(paths ?? throw new ArgumentNullException(nameof(paths))));

    public static string Join(params ReadOnlySpan<string> paths)
    {
        string result = "";
        foreach (string path in paths) result = Join(result, path);
        return result;
    }

    public static string GetFullPath(string path)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        if (Platform.IsWindows) return Paths.ResolveOnWindows(path);
        return GetFullPath(path, IsPathRooted(path) ? "/" : FileSystem.CurrentDirectory());
    }

    public static string GetFullPath(string path, string basePath)
    {
        ArgumentNullException.ThrowIfNull(path);
        ArgumentNullException.ThrowIfNull(basePath);
        if (!IsPathFullyQualified(basePath))
            Throw.Argument("Basepath argument is not fully qualified.", nameof(basePath));
        if (path.Contains('\0')) Throw.Argument("Null character in path.", nameof(path));
        if (Platform.IsWindows) return Paths.ResolveOnWindows(Paths.BasedOnWindows(path, basePath));
        path = Combine(basePath, path);
        var parts = Segments(path);
        return "/" + string.Join('/', parts) + (parts.Count > 0 && path.EndsWith('/') ? "/" : "");
    }

    public static string GetRelativePath(string relativeTo, string path)
    {
        ArgumentException.ThrowIfNullOrEmpty(relativeTo);
        (relativeTo, path) = (GetFullPath(relativeTo), GetFullPath(path));
        if (!GetPathRoot(relativeTo).Equals(GetPathRoot(path), Paths.Comparison)) return path;
        List<string> from = Segments(relativeTo), to = Segments(path);
        int shared = 0;
        while (shared < from.Count && shared < to.Count && from[shared].Equals(to[shared], Paths.Comparison)) shared++;
        string result = "";
        for (int i = shared; i < from.Count; i++) result = Join(result, "..");
        for (int i = shared; i < to.Count; i++) result = Join(result, to[i]);
        return result == "" ? "." : shared < to.Count && EndsInDirectorySeparator(path) ? result + Paths.Separator
            : result;
    }

    public static string GetTempPath()
    {
        string folder = Platform.IsWindows
            ? GetFullPath(
                Variable("TMP") ?? Variable("TEMP") ?? Variable("USERPROFILE") ?? Variable("SystemRoot") ?? ".")
            : Variable("TMPDIR") ?? "/tmp";
        return EndsInDirectorySeparator(folder) ? folder : folder + Paths.Separator;

        static string Variable(string name) =>
            Environment.GetEnvironmentVariable(name) is { Length: > 0 } value ? value : null;
    }

    public static string GetRandomFileName() => RandomName(11).Insert(8, ".");

    public static string GetTempFileName()
    {
        string path = GetTempPath() + "tmp" + RandomName(12) + ".tmp";
        new OpenFile(path, FileMode.CreateNew, FileAccess.Write, FileShare.None).Dispose();
        if (!Platform.IsWindows) File.SetUnixFileMode(path, UnixFileMode.UserRead | UnixFileMode.UserWrite);
        return path;
    }

    internal static string RandomName(int length) =>
        Security.Cryptography.RandomNumberGenerator.GetString("abcdefghijklmnopqrstuvwxyz012345", length);

    /// <summary>The index of the file name's last dot, or else the path's length.</summary>
    static int Dot(ReadOnlySpan<char> path) =>
        path.LastIndexOf('.') is int dot && dot > Paths.LastSeparator(path) ? dot : path.Length;

    static string Append(string path, string next, string name) =>
        IsPathRooted(next ?? throw new ArgumentNullException(name)) ? next : Join(path, next);

    static List<string> Segments(string rooted)
    {
        List<string> parts = [];
        foreach (string part in rooted[Paths.RootLength(rooted)..].Split(Paths.Separator))
        {
            if (part == ".." && parts.Count > 0) parts.RemoveAt(parts.Count - 1);
            else if (part is not ("" or "." or "..")) parts.Add(part);
        }
        return parts;
    }
}
