using System.Collections.Generic;
using Whet;

namespace System.IO;

public static class Directory
{
    public static bool Exists(string path) => FileSystem.Probe(path).IsDirectory;
    public static string GetCurrentDirectory() => FileSystem.CurrentDirectory();
    public static void SetCurrentDirectory(string path) => FileSystem.Check(FileSystem.Change(PathOperation.Enter, path = Path.GetFullPath(path)), path, isDirectory: true);
    public static string GetDirectoryRoot(string path) => Path.GetPathRoot(Path.GetFullPath(path));
    public static DirectoryInfo GetParent(string path) => Path.GetDirectoryName(Path.GetFullPath(path)) is string parent ? new(parent) : null;
    public static FileSystemInfo CreateSymbolicLink(string path, string pathToTarget) => new DirectoryInfo(path).Linked(pathToTarget);
    public static DateTime GetCreationTime(string path) => File.GetCreationTime(path);
    public static DateTime GetLastWriteTime(string path) => File.GetLastWriteTime(path);
    public static DateTime GetLastWriteTimeUtc(string path) => File.GetLastWriteTimeUtc(path);

    public static DirectoryInfo CreateDirectory(string path)
    {
        var directory = new DirectoryInfo(path);
        Make(Path.TrimEndingDirectorySeparator(directory.FullName));
        return directory;
    }

    public static DirectoryInfo CreateTempSubdirectory(string prefix = null)
    {
        string path = Path.GetTempPath() + prefix + Path.RandomName(12);
        FileSystem.Require(PathOperation.MakeDirectory, path, argument: FileSystem.OwnerPermissions);
        return new(path);
    }

    public static void Delete(string path) => Delete(path, false);

    /// <summary>A link to a directory is removed, and never followed.</summary>
    public static void Delete(string path, bool recursive)
    {
        path = Path.TrimEndingDirectorySeparator(Path.GetFullPath(path));
        bool isLink = FileSystem.Status(path, followLinks: false).IsLink && Exists(path);
        foreach (var (name, isDirectory) in recursive && !isLink ? FileSystem.List(path) : [])
        {
            if (isDirectory) Delete(Path.Join(path, name), true);
            else File.Delete(Path.Join(path, name));
        }
        FileSystem.Check(FileSystem.Change(isLink ? PathOperation.Unlink : PathOperation.RemoveDirectory, path), path, isDirectory: true);
    }

    public static void Move(string sourceDirName, string destDirName)
    {
        ArgumentException.ThrowIfNullOrEmpty(sourceDirName);
        ArgumentException.ThrowIfNullOrEmpty(destDirName);
        string source = Path.TrimEndingDirectorySeparator(Path.GetFullPath(sourceDirName)), target = Path.TrimEndingDirectorySeparator(Path.GetFullPath(destDirName));
        if (source == target) throw new IOException("Source and destination path must be different.");
        if (Platform.IsWindows && !Path.GetPathRoot(source).Equals(Path.GetPathRoot(target), Paths.Comparison))
            throw new IOException("Source and destination path must have identical roots. Move will not work across volumes.");
        if (!source.Equals(target, Paths.Comparison) && Path.Exists(target)) throw new IOException($"Cannot create '{target}' because a file or directory with the same name already exists.");
        FileSystem.Check(FileSystem.Change(PathOperation.Rename, source, target), source, isDirectory: true);
    }

    public static string[] GetFiles(string path, string searchPattern = "*", SearchOption searchOption = default) => [.. EnumerateFiles(path, searchPattern, searchOption)];
    public static string[] GetDirectories(string path, string searchPattern = "*", SearchOption searchOption = default) => [.. EnumerateDirectories(path, searchPattern, searchOption)];
    public static string[] GetFileSystemEntries(string path, string searchPattern = "*", SearchOption searchOption = default) =>
        [.. EnumerateFileSystemEntries(path, searchPattern, searchOption)];
    public static string[] GetFiles(string path) => GetFiles(path, "*");
    public static string[] GetDirectories(string path) => GetDirectories(path, "*");
    public static string[] GetFileSystemEntries(string path) => GetFileSystemEntries(path, "*");
    public static IEnumerable<string> EnumerateFiles(string path) => EnumerateFiles(path, "*");
    public static IEnumerable<string> EnumerateDirectories(string path) => EnumerateDirectories(path, "*");
    public static IEnumerable<string> EnumerateFiles(string path, string searchPattern = "*", SearchOption searchOption = default) =>
        Search(path, searchPattern, searchOption, (found, isDirectory) => isDirectory ? null : found);
    public static IEnumerable<string> EnumerateDirectories(string path, string searchPattern = "*", SearchOption searchOption = default) =>
        Search(path, searchPattern, searchOption, (found, isDirectory) => isDirectory ? found : null);
    public static IEnumerable<string> EnumerateFileSystemEntries(string path, string searchPattern = "*", SearchOption searchOption = default) =>
        Search(path, searchPattern, searchOption, (found, _) => found);

    /// <summary>Goes breadth first. What <paramref name="pick"/> turns to null is left out.</summary>
    internal static IEnumerable<T> Search<T>(string path, string searchPattern, SearchOption searchOption, Func<string, bool, T> pick) where T : class
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        ArgumentNullException.ThrowIfNull(searchPattern);
        if (Path.IsPathRooted(searchPattern)) Throw.Argument("Second path fragment must not be a drive or UNC name.", "expression");
        if ((uint)searchOption > 1) Throw.ArgumentOutOfRange(nameof(searchOption), "Enum value was out of legal range.");
        string top = Path.Join(path, Path.GetDirectoryName(searchPattern)), pattern = Path.GetFileName(searchPattern);
        if (!Exists(top)) throw FileSystem.Failure(Errno.Missing, Path.GetFullPath(top), isDirectory: true);
        return Walk();

        IEnumerable<T> Walk()
        {
            var pending = new Queue<string>([top]);
            while (pending.TryDequeue(out string folder))
            {
                foreach (var (name, isDirectory) in FileSystem.List(Path.GetFullPath(folder)))
                {
                    string found = Path.Join(folder, name);
                    if (isDirectory && searchOption == SearchOption.AllDirectories) pending.Enqueue(found);
                    if (Matches(name, pattern) && pick(found, isDirectory) is T picked) yield return picked;
                }
            }
        }
    }

    static bool Matches(string name, string pattern) => pattern is "" or "." or "*" or "*.*"
        || (Platform.IsWindows ? HasShape(name.ToUpperInvariant(), pattern.ToUpperInvariant()) : HasShape(name, pattern));

    /// <summary>Only the last star is ever worth stretching. As on DOS, a question mark matches nothing before a dot.</summary>
    static bool HasShape(string name, string pattern)
    {
        int at = 0, next = 0, star = -1, starAt = 0;
        while (at < name.Length)
        {
            if (next < pattern.Length && pattern[next] == '*') (star, starAt) = (++next, at);
            else if (next < pattern.Length && pattern[next] == '?' && name[at] == '.') next++;
            else if (next < pattern.Length && (pattern[next] == '?' || pattern[next] == name[at])) (at, next) = (at + 1, next + 1);
            else if (star >= 0) (at, next) = (++starAt, star);
            else return false;
        }
        // As on DOS, wildcards at the end may match nothing, and so may the dot before them.
        var rest = pattern.AsSpan(next).TrimStart("*?");
        return rest.IsEmpty || rest is ['.', _, ..] && rest[1..].TrimStart("*?").IsEmpty;
    }

    static void Make(string path)
    {
        var error = FileSystem.Change(PathOperation.MakeDirectory, path, argument: FileSystem.AllPermissions);
        if (error == Errno.Missing && Path.GetDirectoryName(path) is string parent)
        {
            Make(parent);
            error = FileSystem.Change(PathOperation.MakeDirectory, path, argument: FileSystem.AllPermissions);
        }
        if (error < 0 && !Exists(path)) throw FileSystem.Failure(error, path, isDirectory: true);
    }
}
