using System.Collections.Generic;
using Whet;

namespace System.IO;

public static class Directory
{
    public static bool Exists(string path) => FileSystem.Probe(path).IsDirectory;
    public static string GetCurrentDirectory() => FileSystem.CurrentDirectory();
    public static void SetCurrentDirectory(string path) =>
        FileSystem.Check(
            FileSystem.Change(PathOperation.Enter, path = Path.GetFullPath(path)), path, isDirectory: true);
    public static string GetDirectoryRoot(string path) => Path.GetPathRoot(Path.GetFullPath(path));
    public static DirectoryInfo GetParent(string path) =>
        Path.GetDirectoryName(Path.GetFullPath(path)) is string parent ? new(parent) : null;
    public static FileSystemInfo CreateSymbolicLink(string path, string pathToTarget) =>
        new DirectoryInfo(path).Linked(pathToTarget);
    public static DateTime GetCreationTime(string path) => File.GetCreationTime(path);
    public static DateTime GetLastWriteTime(string path) => File.GetLastWriteTime(path);
    public static DateTime GetLastWriteTimeUtc(string path) => File.GetLastWriteTimeUtc(path);
    public static DateTime GetCreationTimeUtc(string path) => File.GetCreationTimeUtc(path);
    public static DateTime GetLastAccessTime(string path) => File.GetLastAccessTime(path);
    public static DateTime GetLastAccessTimeUtc(string path) => File.GetLastAccessTimeUtc(path);
    public static void SetCreationTime(string path, DateTime creationTime) => File.SetCreationTime(path, creationTime);
    public static void SetCreationTimeUtc(string path, DateTime creationTimeUtc) =>
        File.SetCreationTimeUtc(path, creationTimeUtc);
    public static void SetLastAccessTime(string path, DateTime lastAccessTime) =>
        File.SetLastAccessTime(path, lastAccessTime);
    public static void SetLastAccessTimeUtc(string path, DateTime lastAccessTimeUtc) =>
        File.SetLastAccessTimeUtc(path, lastAccessTimeUtc);
    public static void SetLastWriteTime(string path, DateTime lastWriteTime) =>
        File.SetLastWriteTime(path, lastWriteTime);
    public static void SetLastWriteTimeUtc(string path, DateTime lastWriteTimeUtc) =>
        File.SetLastWriteTimeUtc(path, lastWriteTimeUtc);
    public static FileSystemInfo ResolveLinkTarget(string linkPath, bool returnFinalTarget) =>
        new DirectoryInfo(linkPath).ResolveLinkTarget(returnFinalTarget);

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
        FileSystem.Check(
            FileSystem.Change(isLink ? PathOperation.Unlink : PathOperation.RemoveDirectory, path), path,
            isDirectory: true);
    }

    public static void Move(string sourceDirName, string destDirName)
    {
        ArgumentException.ThrowIfNullOrEmpty(sourceDirName);
        ArgumentException.ThrowIfNullOrEmpty(destDirName);
        string source = Path.TrimEndingDirectorySeparator(Path.GetFullPath(sourceDirName)),
            target = Path.TrimEndingDirectorySeparator(Path.GetFullPath(destDirName));
        if (source == target) throw new IOException("Source and destination path must be different.");
        if (Platform.IsWindows && !Path.GetPathRoot(source).Equals(Path.GetPathRoot(target), Paths.Comparison))
            throw new IOException(
                "Source and destination path must have identical roots. Move will not work across volumes.");
        if (!source.Equals(target, Paths.Comparison) && Path.Exists(target))
            throw new IOException(
                $"Cannot create '{target}' because a file or directory with the same name already exists.");
        FileSystem.Check(FileSystem.Change(PathOperation.Rename, source, target), source, isDirectory: true);
    }

    public static string[] GetFiles(string path) => GetFiles(path, "*");
    public static string[] GetFiles(string path, string searchPattern) =>
        GetFiles(path, searchPattern, SearchOption.TopDirectoryOnly);
    public static string[] GetFiles(string path, string searchPattern, SearchOption searchOption) =>
        GetFiles(path, searchPattern, EnumerationOptions.Of(searchOption));
    public static string[] GetFiles(string path, string searchPattern, EnumerationOptions enumerationOptions) =>
        [.. EnumerateFiles(path, searchPattern, enumerationOptions)];
    public static IEnumerable<string> EnumerateFiles(string path) => EnumerateFiles(path, "*");
    public static IEnumerable<string> EnumerateFiles(string path, string searchPattern) =>
        EnumerateFiles(path, searchPattern, SearchOption.TopDirectoryOnly);
    public static IEnumerable<string> EnumerateFiles(string path, string searchPattern, SearchOption searchOption) =>
        EnumerateFiles(path, searchPattern, EnumerationOptions.Of(searchOption));
    public static IEnumerable<string> EnumerateFiles(string path, string searchPattern,
        EnumerationOptions enumerationOptions) =>
        DirectorySearch.Run<string>(path, searchPattern, enumerationOptions, (found, isDirectory) => isDirectory ? null
            : found);

    public static string[] GetDirectories(string path) => GetDirectories(path, "*");
    public static string[] GetDirectories(string path, string searchPattern) =>
        GetDirectories(path, searchPattern, SearchOption.TopDirectoryOnly);
    public static string[] GetDirectories(string path, string searchPattern, SearchOption searchOption) =>
        GetDirectories(path, searchPattern, EnumerationOptions.Of(searchOption));
    public static string[] GetDirectories(string path, string searchPattern, EnumerationOptions enumerationOptions) =>
        [.. EnumerateDirectories(path, searchPattern, enumerationOptions)];
    public static IEnumerable<string> EnumerateDirectories(string path) => EnumerateDirectories(path, "*");
    public static IEnumerable<string> EnumerateDirectories(string path, string searchPattern) =>
        EnumerateDirectories(path, searchPattern, SearchOption.TopDirectoryOnly);
    public static IEnumerable<string> EnumerateDirectories(string path, string searchPattern,
        SearchOption searchOption) => EnumerateDirectories(path, searchPattern, EnumerationOptions.Of(searchOption));
    public static IEnumerable<string> EnumerateDirectories(string path, string searchPattern,
        EnumerationOptions enumerationOptions) =>
        DirectorySearch.Run<string>(path, searchPattern, enumerationOptions, (found, isDirectory) => isDirectory ? found
            : null);

    public static string[] GetFileSystemEntries(string path) => GetFileSystemEntries(path, "*");
    public static string[] GetFileSystemEntries(string path, string searchPattern) =>
        GetFileSystemEntries(path, searchPattern, SearchOption.TopDirectoryOnly);
    public static string[] GetFileSystemEntries(string path, string searchPattern, SearchOption searchOption) =>
        GetFileSystemEntries(path, searchPattern, EnumerationOptions.Of(searchOption));
    public static string[] GetFileSystemEntries(string path, string searchPattern,
        EnumerationOptions enumerationOptions) =>
        [.. EnumerateFileSystemEntries(path, searchPattern, enumerationOptions)];
    public static IEnumerable<string> EnumerateFileSystemEntries(string path) => EnumerateFileSystemEntries(path, "*");
    public static IEnumerable<string> EnumerateFileSystemEntries(string path, string searchPattern) =>
        EnumerateFileSystemEntries(path, searchPattern, SearchOption.TopDirectoryOnly);
    public static IEnumerable<string> EnumerateFileSystemEntries(string path, string searchPattern,
        SearchOption searchOption) =>
        EnumerateFileSystemEntries(path, searchPattern, EnumerationOptions.Of(searchOption));
    public static IEnumerable<string> EnumerateFileSystemEntries(string path, string searchPattern,
        EnumerationOptions enumerationOptions) =>
        DirectorySearch.Run<string>(path, searchPattern, enumerationOptions, (found, _) => found);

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
