using System.Collections.Generic;
using Whet;

namespace System.IO;

public abstract class FileSystemInfo
{
    const UnixFileMode Writable = UnixFileMode.UserWrite | UnixFileMode.GroupWrite | UnixFileMode.OtherWrite;

    FileStatus? status;

    protected string FullPath, OriginalPath;

    private protected FileSystemInfo(string path) => Locate(path);

    public abstract bool Exists { get; }
    public virtual string FullName => FullPath;
    public virtual string Name =>
        FullPath.Length == Paths.RootLength(FullPath)
            ? FullPath
            : Path.GetFileName(Path.TrimEndingDirectorySeparator(FullPath));
    public string Extension => FullPath.EndsWith('.') ? "." : Path.GetExtension(FullPath);
    public string LinkTarget => FileSystem.LinkTarget(FullPath);

    public DateTime CreationTime { get => CreationTimeUtc.ToLocalTime(); set =>
        CreationTimeUtc = value.ToUniversalTime(); }

    /// <summary>
    /// Linux has no time of creation to set. As on .NET, the time of the last write stands in for it.
    /// </summary>
    public DateTime CreationTimeUtc
    {
        get => Status.Time(Platform.IsWindows ? Status.Changed : Math.Min(Status.Changed, Status.Modified));
        set =>
            LastWriteTimeUtc = Platform.IsWindows
                ? throw new NotSupportedException("whet cannot set a time of creation on Windows.") : value;
    }

    public DateTime LastAccessTime
    {
        get => LastAccessTimeUtc.ToLocalTime();
        set => LastAccessTimeUtc = value.ToUniversalTime();
    }
    public DateTime LastAccessTimeUtc
    {
        get => Status.Time(Status.Accessed);
        set => Change(PathOperation.SetAccessTime, Nanoseconds(value));
    }
    public DateTime LastWriteTime
    {
        get => LastWriteTimeUtc.ToLocalTime();
        set => LastWriteTimeUtc = value.ToUniversalTime();
    }
    public DateTime LastWriteTimeUtc
    {
        get => Status.Time(Status.Modified);
        set => Change(PathOperation.SetWriteTime, Nanoseconds(value));
    }

    public UnixFileMode UnixFileMode
    {
        get => (UnixFileMode)(Status.Exists && !Platform.IsWindows ? Status.Mode & 0xFFF : -1);
        set => Change(Platform.IsWindows ? throw FileSystem.NoUnixModes() : PathOperation.SetMode, (long)value);
    }

    public FileAttributes Attributes
    {
        get
        {
            if (!Status.Exists) return (FileAttributes)(-1);
            if (Platform.IsWindows) return FileSystem.Status(FullPath, followLinks: false).WindowsAttributes;
            var found = (Status.IsDirectory ? FileAttributes.Directory : 0)
                | (Name.StartsWith('.') ? FileAttributes.Hidden : 0)
                | (LinkTarget is null ? 0 : FileAttributes.ReparsePoint)
                | ((UnixFileMode & UnixFileMode.UserWrite) == 0 ? FileAttributes.ReadOnly : 0);
            return found == 0 ? FileAttributes.Normal : found;
        }
        set
        {
            if (Platform.IsWindows) Change(PathOperation.SetMode, (long)value);
            else
                UnixFileMode = (value & FileAttributes.ReadOnly) != 0
                    ? Existing().UnixFileMode & ~Writable
                    : Existing().UnixFileMode | UnixFileMode.UserWrite;
        }
    }

    private protected FileStatus Status => status ??= FileSystem.Probe(FullPath);

    public abstract void Delete();
    public void Refresh() => status = FileSystem.Probe(FullPath);
    public void CreateAsSymbolicLink(string pathToTarget) => Linked(pathToTarget);
    public override string ToString() => OriginalPath;

    public FileSystemInfo ResolveLinkTarget(bool returnFinalTarget)
    {
        const int MostLinks = 40;
        string path = Existing().FullPath;
        for (int followed = 0; (followed == 0 || returnFinalTarget)
            && FileSystem.LinkTarget(path) is { } target; followed++)
        {
            if (followed == MostLinks) throw new IOException($"Too many levels of symbolic links in '{FullPath}'.");
            path = Path.GetFullPath(target, Path.GetDirectoryName(path));
        }
        return LinkTarget is null ? null : this is FileInfo ? new FileInfo(path) : new DirectoryInfo(path);
    }

    internal FileSystemInfo Existing() => Status.Exists ? this : throw FileSystem.Failure(Errno.Missing, FullPath);

    internal FileSystemInfo Linked(string pathToTarget)
    {
        ArgumentException.ThrowIfNullOrEmpty(pathToTarget);
        FileSystem.Require(PathOperation.Link, Changing, pathToTarget, this is DirectoryInfo ? 1 : 0);
        return this;
    }

    /// <summary>The path, for an operation after which the status must be read again.</summary>
    private protected string Changing
    {
        get
        {
            status = null;
            return FullPath;
        }
    }

    private protected void Locate(string path) =>
        (FullPath, OriginalPath, status) = (Path.GetFullPath(path), path, null);

    void Change(PathOperation operation, long argument) => FileSystem.Require(operation, Changing, argument: argument);

    static long Nanoseconds(DateTime utc) =>
        ((utc.Kind == DateTimeKind.Local ? utc.ToUniversalTime() : utc) - DateTime.UnixEpoch).Ticks
            * TimeSpan.NanosecondsPerTick;
}

public sealed class FileInfo(string fileName)
    : FileSystemInfo(fileName ?? throw new ArgumentNullException(nameof(fileName)))
{
    public override bool Exists => Status is { Exists: true, IsDirectory: false };
    public override string Name => Path.GetFileName(FullPath);
    public long Length => Exists ? Status.Size : throw FileSystem.NoFile(FullPath);
    public string DirectoryName => Path.GetDirectoryName(FullPath);
    public DirectoryInfo Directory => DirectoryName is string name ? new(name) : null;
    public bool IsReadOnly
    {
        get => (Attributes & FileAttributes.ReadOnly) != 0;
        set => Attributes = value ? Attributes | FileAttributes.ReadOnly : Attributes & ~FileAttributes.ReadOnly;
    }

    public override void Delete() => File.Delete(Changing);
    public FileStream Create() => File.Create(Changing);
    public FileStream Open(FileMode mode) => File.Open(Changing, mode);
    public FileStream Open(FileStreamOptions options) => new(Changing, options);
    public FileStream Open(FileMode mode, FileAccess access, FileShare share = FileShare.None) =>
        File.Open(Changing, mode, access, share);
    public FileStream OpenRead() => File.OpenRead(FullPath);
    public FileStream OpenWrite() => File.OpenWrite(Changing);
    public StreamReader OpenText() => File.OpenText(FullPath);
    public StreamWriter CreateText() => File.CreateText(Changing);
    public StreamWriter AppendText() => File.AppendText(Changing);

    public FileInfo CopyTo(string destFileName, bool overwrite = false)
    {
        File.Copy(FullPath, destFileName, overwrite);
        return new(Path.GetFullPath(destFileName));
    }

    public void MoveTo(string destFileName, bool overwrite = false)
    {
        File.Move(FullPath, destFileName, overwrite);
        Locate(destFileName);
    }

    public FileInfo Replace(
        string destinationFileName, string destinationBackupFileName, bool ignoreMetadataErrors = false)
    {
        File.Replace(FullPath, destinationFileName, destinationBackupFileName);
        return new(destinationFileName);
    }
}

public sealed class DirectoryInfo(string path) : FileSystemInfo(path)
{
    public override bool Exists => Status.IsDirectory;
    public DirectoryInfo Parent => Directory.GetParent(Path.TrimEndingDirectorySeparator(FullPath));
    public DirectoryInfo Root => new(Path.GetPathRoot(FullPath));

    public void Create() => Directory.CreateDirectory(Changing);
    public override void Delete() => Delete(false);
    public void Delete(bool recursive) => Directory.Delete(Changing, recursive);

    public DirectoryInfo CreateSubdirectory(string path)
    {
        if (Argument.Required(path) == "")
            Throw.Argument("Path cannot be the empty string or all whitespace.", nameof(path));
        string inner = Path.GetFullPath(Path.Combine(FullPath, path));
        if (Path.IsPathRooted(path) || Path.GetRelativePath(FullPath, inner).Split(Paths.Separator)[0] == "..")
        {
            Throw.Argument($"The directory specified, '{path}', is not a subdirectory of '{FullPath}'.", nameof(path));
        }
        return Directory.CreateDirectory(inner);
    }

    public void MoveTo(string destDirName)
    {
        Directory.Move(FullPath, destDirName);
        Locate(destDirName);
    }

    public FileInfo[] GetFiles() => GetFiles("*");
    public FileInfo[] GetFiles(string searchPattern) => GetFiles(searchPattern, SearchOption.TopDirectoryOnly);
    public FileInfo[] GetFiles(string searchPattern, SearchOption searchOption) =>
        GetFiles(searchPattern, EnumerationOptions.Of(searchOption));
    public FileInfo[] GetFiles(string searchPattern, EnumerationOptions enumerationOptions) =>
        [.. EnumerateFiles(searchPattern, enumerationOptions)];
    public IEnumerable<FileInfo> EnumerateFiles() => EnumerateFiles("*");
    public IEnumerable<FileInfo> EnumerateFiles(string searchPattern) =>
        EnumerateFiles(searchPattern, SearchOption.TopDirectoryOnly);
    public IEnumerable<FileInfo> EnumerateFiles(string searchPattern, SearchOption searchOption) =>
        EnumerateFiles(searchPattern, EnumerationOptions.Of(searchOption));
    public IEnumerable<FileInfo> EnumerateFiles(string searchPattern, EnumerationOptions enumerationOptions) =>
        DirectorySearch.Run<FileInfo>(FullPath, searchPattern, enumerationOptions, (found, isDirectory) => isDirectory
            ? null : new FileInfo(found));

    public DirectoryInfo[] GetDirectories() => GetDirectories("*");
    public DirectoryInfo[] GetDirectories(string searchPattern) =>
        GetDirectories(searchPattern, SearchOption.TopDirectoryOnly);
    public DirectoryInfo[] GetDirectories(string searchPattern, SearchOption searchOption) =>
        GetDirectories(searchPattern, EnumerationOptions.Of(searchOption));
    public DirectoryInfo[] GetDirectories(string searchPattern, EnumerationOptions enumerationOptions) =>
        [.. EnumerateDirectories(searchPattern, enumerationOptions)];
    public IEnumerable<DirectoryInfo> EnumerateDirectories() => EnumerateDirectories("*");
    public IEnumerable<DirectoryInfo> EnumerateDirectories(string searchPattern) =>
        EnumerateDirectories(searchPattern, SearchOption.TopDirectoryOnly);
    public IEnumerable<DirectoryInfo> EnumerateDirectories(string searchPattern, SearchOption searchOption) =>
        EnumerateDirectories(searchPattern, EnumerationOptions.Of(searchOption));
    public IEnumerable<DirectoryInfo> EnumerateDirectories(string searchPattern,
        EnumerationOptions enumerationOptions) =>
        DirectorySearch.Run<DirectoryInfo>(FullPath, searchPattern, enumerationOptions, (found, isDirectory) =>
            isDirectory ? new DirectoryInfo(found) : null);

    public FileSystemInfo[] GetFileSystemInfos() => GetFileSystemInfos("*");
    public FileSystemInfo[] GetFileSystemInfos(string searchPattern) =>
        GetFileSystemInfos(searchPattern, SearchOption.TopDirectoryOnly);
    public FileSystemInfo[] GetFileSystemInfos(string searchPattern, SearchOption searchOption) =>
        GetFileSystemInfos(searchPattern, EnumerationOptions.Of(searchOption));
    public FileSystemInfo[] GetFileSystemInfos(string searchPattern, EnumerationOptions enumerationOptions) =>
        [.. EnumerateFileSystemInfos(searchPattern, enumerationOptions)];
    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos() => EnumerateFileSystemInfos("*");
    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos(string searchPattern) =>
        EnumerateFileSystemInfos(searchPattern, SearchOption.TopDirectoryOnly);
    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos(string searchPattern, SearchOption searchOption) =>
        EnumerateFileSystemInfos(searchPattern, EnumerationOptions.Of(searchOption));
    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos(string searchPattern,
        EnumerationOptions enumerationOptions) =>
        DirectorySearch.Run<FileSystemInfo>(FullPath, searchPattern, enumerationOptions, (found, isDirectory) =>
            isDirectory ? new DirectoryInfo(found) : new FileInfo(found));
}
