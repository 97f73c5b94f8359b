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
    public virtual string Name => FullPath.Length == Paths.RootLength(FullPath) ? FullPath : Path.GetFileName(Path.TrimEndingDirectorySeparator(FullPath));
    public string Extension => FullPath.EndsWith('.') ? "." : Path.GetExtension(FullPath);
    public string LinkTarget => FileSystem.LinkTarget(FullPath);

    public DateTime CreationTime => CreationTimeUtc.ToLocalTime();
    public DateTime CreationTimeUtc => Status.Time(Platform.IsWindows ? Status.Changed : Math.Min(Status.Changed, Status.Modified));
    public DateTime LastAccessTime { get => LastAccessTimeUtc.ToLocalTime(); set => LastAccessTimeUtc = value.ToUniversalTime(); }
    public DateTime LastAccessTimeUtc { get => Status.Time(Status.Accessed); set => Change(PathOperation.SetAccessTime, Nanoseconds(value)); }
    public DateTime LastWriteTime { get => LastWriteTimeUtc.ToLocalTime(); set => LastWriteTimeUtc = value.ToUniversalTime(); }
    public DateTime LastWriteTimeUtc { get => Status.Time(Status.Modified); set => Change(PathOperation.SetWriteTime, Nanoseconds(value)); }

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
            var found = (Status.IsDirectory ? FileAttributes.Directory : 0) | (Name.StartsWith('.') ? FileAttributes.Hidden : 0)
                | (LinkTarget is null ? 0 : FileAttributes.ReparsePoint) | ((UnixFileMode & UnixFileMode.UserWrite) == 0 ? FileAttributes.ReadOnly : 0);
            return found == 0 ? FileAttributes.Normal : found;
        }
        set
        {
            if (Platform.IsWindows) Change(PathOperation.SetMode, (long)value);
            else UnixFileMode = (value & FileAttributes.ReadOnly) != 0 ? Existing().UnixFileMode & ~Writable : Existing().UnixFileMode | UnixFileMode.UserWrite;
        }
    }

    private protected FileStatus Status => status ??= FileSystem.Probe(FullPath);

    public abstract void Delete();
    public void Refresh() => status = FileSystem.Probe(FullPath);
    public void CreateAsSymbolicLink(string pathToTarget) => Linked(pathToTarget);
    public override string ToString() => OriginalPath;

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

    private protected void Locate(string path) => (FullPath, OriginalPath, status) = (Path.GetFullPath(path), path, null);

    void Change(PathOperation operation, long argument) => FileSystem.Require(operation, Changing, argument: argument);

    static long Nanoseconds(DateTime utc) => ((utc.Kind == DateTimeKind.Local ? utc.ToUniversalTime() : utc) - DateTime.UnixEpoch).Ticks * TimeSpan.NanosecondsPerTick;
}

public sealed class FileInfo(string fileName) : FileSystemInfo(fileName ?? throw new ArgumentNullException(nameof(fileName)))
{
    public override bool Exists => Status is { Exists: true, IsDirectory: false };
    public override string Name => Path.GetFileName(FullPath);
    public long Length => Exists ? Status.Size : throw FileSystem.NoFile(FullPath);
    public string DirectoryName => Path.GetDirectoryName(FullPath);
    public DirectoryInfo Directory => DirectoryName is string name ? new(name) : null;
    public bool IsReadOnly { get => (Attributes & FileAttributes.ReadOnly) != 0; set => Attributes = value ? Attributes | FileAttributes.ReadOnly : Attributes & ~FileAttributes.ReadOnly; }

    public override void Delete() => File.Delete(Changing);
    public FileStream Create() => File.Create(Changing);
    public FileStream Open(FileMode mode) => File.Open(Changing, mode);
    public FileStream Open(FileMode mode, FileAccess access, FileShare share = FileShare.None) => File.Open(Changing, mode, access, share);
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

    public FileInfo[] GetFiles(string searchPattern = "*", SearchOption searchOption = default) => [.. EnumerateFiles(searchPattern, searchOption)];
    public DirectoryInfo[] GetDirectories(string searchPattern = "*", SearchOption searchOption = default) => [.. EnumerateDirectories(searchPattern, searchOption)];
    public FileSystemInfo[] GetFileSystemInfos(string searchPattern = "*", SearchOption searchOption = default) => [.. EnumerateFileSystemInfos(searchPattern, searchOption)];
    public IEnumerable<FileInfo> EnumerateFiles(string searchPattern = "*", SearchOption searchOption = default) =>
        Directory.Search(FullPath, searchPattern, searchOption, (found, isDirectory) => isDirectory ? null : new FileInfo(found));
    public IEnumerable<DirectoryInfo> EnumerateDirectories(string searchPattern = "*", SearchOption searchOption = default) =>
        Directory.Search(FullPath, searchPattern, searchOption, (found, isDirectory) => isDirectory ? new DirectoryInfo(found) : null);
    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos(string searchPattern = "*", SearchOption searchOption = default) =>
        Directory.Search<FileSystemInfo>(FullPath, searchPattern, searchOption, (found, isDirectory) => isDirectory ? new DirectoryInfo(found) : new FileInfo(found));
}
