using System.Collections.Generic;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Microsoft.Win32.SafeHandles;
using Whet;

namespace System.IO;

public static class File
{
    public static bool Exists(string path) => FileSystem.Probe(path) is { Exists: true, IsDirectory: false };

    public static FileStream Open(string path, FileMode mode) =>
        Open(path, mode, mode == FileMode.Append ? FileAccess.Write : FileAccess.ReadWrite);
    public static FileStream Open(string path, FileMode mode, FileAccess access) =>
        Open(path, mode, access, FileShare.None);
    public static FileStream Open(string path, FileMode mode, FileAccess access, FileShare share) =>
        new(path, mode, access, share);
    public static FileStream Open(string path, FileStreamOptions options) => new(path, options);
    public static FileStream OpenRead(string path) => Open(path, FileMode.Open, FileAccess.Read, FileShare.Read);
    public static FileStream OpenWrite(string path) => Open(path, FileMode.OpenOrCreate, FileAccess.Write);
    public static FileStream Create(string path) => Open(path, FileMode.Create);
    public static FileStream Create(string path, int bufferSize) => Create(path, bufferSize, FileOptions.None);
    public static FileStream Create(string path, int bufferSize, FileOptions options) =>
        new(path, FileMode.Create, FileAccess.ReadWrite, FileShare.None, bufferSize, options);
    public static StreamReader OpenText(string path) => new(path);
    public static StreamWriter CreateText(string path) => new(path);
    public static StreamWriter AppendText(string path) => new(path, append: true);

    public static byte[] ReadAllBytes(string path)
    {
        using var file = Reading(path);
        long length = file.CanSeek ? file.Length : 0;
        if (length > Array.MaxLength)
            throw new IOException(
                "The file is too long. This operation is currently limited to supporting files less than 2 gigabytes "
                    + "in size.");
        if (length > 0)
        {
            var bytes = new byte[length];
            file.ReadExactly(bytes);
            return bytes;
        }
        // A pipe, or a file of the kernel's, gives no length beforehand.
        var gathered = new MemoryStream();
        file.CopyTo(gathered);
        return gathered.ToArray();
    }

    public static string ReadAllText(string path) => ReadAllText(path, Encoding.UTF8);
    public static string[] ReadAllLines(string path) => [.. ReadLines(path)];
    public static string[] ReadAllLines(string path, Encoding encoding) => [.. ReadLines(path, encoding)];
    public static IEnumerable<string> ReadLines(string path) => ReadLines(path, Encoding.UTF8);

    public static string ReadAllText(string path, Encoding encoding)
    {
        ArgumentNullException.ThrowIfNull(encoding);
        ReadOnlySpan<byte> bytes = ReadAllBytes(path);
        encoding = StreamReader.Detect(bytes, encoding);
        return encoding.GetString(StreamReader.AfterMark(bytes, encoding));
    }

    /// <summary>A missing file is reported at once. Each enumeration then reads it afresh.</summary>
    public static IEnumerable<string> ReadLines(string path, Encoding encoding)
    {
        var opened = new StreamReader(path, Argument.Required(encoding));
        return Lines();

        IEnumerable<string> Lines()
        {
            using var reader = Interlocked.Exchange(ref opened, null) ?? new StreamReader(path, encoding);
            while (reader.ReadLine() is string line) yield return line;
        }
    }

    public static void WriteAllBytes(string path, byte[] bytes) =>
        WriteBytes(path, false, bytes ?? throw new ArgumentNullException(nameof(bytes)));
    public static void WriteAllBytes(string path, ReadOnlySpan<byte> bytes) => WriteBytes(path, false, bytes);
    public static void AppendAllBytes(string path, byte[] bytes) =>
        WriteBytes(path, true, bytes ?? throw new ArgumentNullException(nameof(bytes)));
    public static void AppendAllBytes(string path, ReadOnlySpan<byte> bytes) => WriteBytes(path, true, bytes);
    public static void WriteAllText(string path, string contents) => WriteText(path, false, contents, null);
    public static void WriteAllText(string path, string contents, Encoding encoding) =>
        WriteText(path, false, contents, Argument.Required(encoding));
    public static void WriteAllText(string path, ReadOnlySpan<char> contents) => WriteText(path, false, contents, null);
    public static void AppendAllText(string path, string contents) => WriteText(path, true, contents, null);
    public static void AppendAllText(string path, string contents, Encoding encoding) =>
        WriteText(path, true, contents, Argument.Required(encoding));
    public static void AppendAllText(string path, ReadOnlySpan<char> contents) => WriteText(path, true, contents, null);
    public static void WriteAllLines(string path, string[] contents) => WriteLines(path, false, contents, null);
    public static void WriteAllLines(string path, string[] contents, Encoding encoding) =>
        WriteLines(path, false, contents, Argument.Required(encoding));
    public static void WriteAllLines(string path, IEnumerable<string> contents) =>
        WriteLines(path, false, contents, null);
    public static void WriteAllLines(string path, IEnumerable<string> contents, Encoding encoding) =>
        WriteLines(path, false, contents, Argument.Required(encoding));
    public static void AppendAllLines(string path, IEnumerable<string> contents) =>
        WriteLines(path, true, contents, null);
    public static void AppendAllLines(string path, IEnumerable<string> contents, Encoding encoding) =>
        WriteLines(path, true, contents, Argument.Required(encoding));

    public static Task<byte[]> ReadAllBytesAsync(string path, CancellationToken cancellationToken = default) =>
        Immediate.Run(() => ReadAllBytes(path), cancellationToken);
    public static Task<string> ReadAllTextAsync(string path, CancellationToken cancellationToken = default) =>
        Immediate.Run(() => ReadAllText(path), cancellationToken);
    public static Task<string> ReadAllTextAsync(
        string path, Encoding encoding, CancellationToken cancellationToken = default) =>
        Immediate.Run(() => ReadAllText(path, encoding), cancellationToken);
    public static Task<string[]> ReadAllLinesAsync(string path, CancellationToken cancellationToken = default) =>
        Immediate.Run(() => ReadAllLines(path), cancellationToken);
    public static Task<string[]> ReadAllLinesAsync(
        string path, Encoding encoding, CancellationToken cancellationToken = default) =>
        Immediate.Run(() => ReadAllLines(path, encoding), cancellationToken);
    public static Task WriteAllBytesAsync(string path, byte[] bytes, CancellationToken cancellationToken = default) =>
        Immediate.Do(() => WriteAllBytes(path, bytes), cancellationToken);
    public static Task WriteAllTextAsync(string path, string contents, CancellationToken cancellationToken = default) =>
        Immediate.Do(() => WriteAllText(path, contents), cancellationToken);
    public static Task WriteAllTextAsync(
        string path, string contents, Encoding encoding, CancellationToken cancellationToken = default) =>
        Immediate.Do(() => WriteAllText(path, contents, encoding), cancellationToken);
    public static Task AppendAllTextAsync(
        string path, string contents, CancellationToken cancellationToken = default) =>
        Immediate.Do(() => AppendAllText(path, contents), cancellationToken);
    public static Task WriteAllLinesAsync(
        string path, IEnumerable<string> contents, CancellationToken cancellationToken = default) =>
        Immediate.Do(() => WriteAllLines(path, contents), cancellationToken);
    public static Task AppendAllLinesAsync(
        string path, IEnumerable<string> contents, CancellationToken cancellationToken = default) =>
        Immediate.Do(() => AppendAllLines(path, contents), cancellationToken);
    public static Task AppendAllBytesAsync(string path, byte[] bytes, CancellationToken cancellationToken = default) =>
        Immediate.Do(() => AppendAllBytes(path, bytes), cancellationToken);
    public static Task WriteAllBytesAsync(string path, ReadOnlyMemory<byte> bytes,
        CancellationToken cancellationToken = default) =>
        Immediate.Do(() => WriteAllBytes(path, bytes.Span), cancellationToken);
    public static Task AppendAllTextAsync(string path, string contents, Encoding encoding,
        CancellationToken cancellationToken = default) =>
        Immediate.Do(() => AppendAllText(path, contents, encoding), cancellationToken);
    public static Task WriteAllLinesAsync(string path, IEnumerable<string> contents, Encoding encoding,
        CancellationToken cancellationToken = default) =>
        Immediate.Do(() => WriteAllLines(path, contents, encoding), cancellationToken);
    public static Task AppendAllLinesAsync(string path, IEnumerable<string> contents, Encoding encoding,
        CancellationToken cancellationToken = default) =>
        Immediate.Do(() => AppendAllLines(path, contents, encoding), cancellationToken);
    public static IAsyncEnumerable<string> ReadLinesAsync(string path, CancellationToken cancellationToken = default) =>
        ReadLinesAsync(path, Encoding.UTF8, cancellationToken);

    public static async IAsyncEnumerable<string> ReadLinesAsync(string path, Encoding encoding,
        [Runtime.CompilerServices.EnumeratorCancellation] CancellationToken cancellationToken = default)
    {
        using var reader = new StreamReader(path, encoding);
        while (await reader.ReadLineAsync(cancellationToken) is string line) yield return line;
    }

    public static void Delete(string path)
    {
        var error = FileSystem.Change(PathOperation.Unlink, path = Path.GetFullPath(path));
        if (error < 0 && FileSystem.Failure(error, path) is not FileNotFoundException and var failure) throw failure;
    }

    public static void Copy(string sourceFileName, string destFileName) => Copy(sourceFileName, destFileName, false);

    public static void Copy(string sourceFileName, string destFileName, bool overwrite)
    {
        ArgumentException.ThrowIfNullOrEmpty(sourceFileName);
        ArgumentException.ThrowIfNullOrEmpty(destFileName);
        using var source = Reading(sourceFileName);
        if (Directory.Exists(destFileName))
            throw new IOException($"The target file '{Path.GetFullPath(destFileName)}' is a directory, not a file.");
        using var target = new OpenFile(
            destFileName, overwrite ? FileMode.Create : FileMode.CreateNew, FileAccess.ReadWrite, FileShare.None);
        source.CopyTo(target, 1 << 16);
        var status = FileSystem.Status(source.Name);
        FileSystem.Change(
            PathOperation.SetMode, target.Name,
            argument: Platform.IsWindows ? (int)status.WindowsAttributes : status.Mode & FileSystem.AllPermissions);
        FileSystem.Change(PathOperation.SetWriteTime, target.Name, argument: status.Modified);
    }

    public static void Move(string sourceFileName, string destFileName) => Move(sourceFileName, destFileName, false);

    public static void Move(string sourceFileName, string destFileName, bool overwrite)
    {
        ArgumentException.ThrowIfNullOrEmpty(sourceFileName);
        ArgumentException.ThrowIfNullOrEmpty(destFileName);
        string source = Path.GetFullPath(sourceFileName), target = Path.GetFullPath(destFileName);
        if (!Exists(source)) throw FileSystem.NoFile(source);
        var error = !overwrite && !source.Equals(target, Paths.Comparison) && Path.Exists(target)
            ? Errno.Exists
            : FileSystem.Change(PathOperation.Rename, source, target);
        if (error == Errno.IsDirectory) throw new IOException($"{FileSystem.Describe(error)} : '{target}'");
        if (error != Errno.CrossDevice)
        {
            FileSystem.Check(error, target);
            return;
        }
        Copy(source, target, overwrite);
        Delete(source);
    }

    public static void Replace(string sourceFileName, string destinationFileName, string destinationBackupFileName)
    {
        string source = Path.GetFullPath(Argument.Required(sourceFileName)),
            target = Path.GetFullPath(Argument.Required(destinationFileName));
        // The backup is touched only once nothing else is likely to fail.
        if (!Exists(source) || !Exists(target)) throw FileSystem.NoFile(Exists(source) ? target : source);
        if (source.Equals(target, Paths.Comparison))
            throw new IOException($"The source '{source}' and destination '{target}' are the same file.");
        if (destinationBackupFileName is not null) Copy(destinationFileName, destinationBackupFileName, true);
        Move(sourceFileName, destinationFileName, true);
    }

    public static void Replace(
        string sourceFileName, string destinationFileName, string destinationBackupFileName,
        bool ignoreMetadataErrors) => Replace(sourceFileName, destinationFileName, destinationBackupFileName);

    public static FileSystemInfo CreateSymbolicLink(string path, string pathToTarget) =>
        new FileInfo(path).Linked(pathToTarget);
    public static FileSystemInfo ResolveLinkTarget(string linkPath, bool returnFinalTarget) =>
        new FileInfo(linkPath).ResolveLinkTarget(returnFinalTarget);
    public static SafeFileHandle OpenHandle(string path, FileMode mode = FileMode.Open,
        FileAccess access = FileAccess.Read, FileShare share = FileShare.Read, FileOptions options = FileOptions.None,
        long preallocationSize = 0) => new(new OpenFile(path, mode, access, share, options));
    public static FileAttributes GetAttributes(string path) => new FileInfo(path).Existing().Attributes;
    public static UnixFileMode GetUnixFileMode(string path) =>
        Platform.IsWindows ? throw FileSystem.NoUnixModes() : new FileInfo(path).Existing().UnixFileMode;
    public static DateTime GetCreationTime(string path) => new FileInfo(path).CreationTime;
    public static DateTime GetCreationTimeUtc(string path) => new FileInfo(path).CreationTimeUtc;
    public static DateTime GetLastAccessTime(string path) => new FileInfo(path).LastAccessTime;
    public static DateTime GetLastAccessTimeUtc(string path) => new FileInfo(path).LastAccessTimeUtc;
    public static DateTime GetLastWriteTime(string path) => new FileInfo(path).LastWriteTime;
    public static DateTime GetLastWriteTimeUtc(string path) => new FileInfo(path).LastWriteTimeUtc;
    public static void SetAttributes(string path, FileAttributes fileAttributes) =>
        new FileInfo(path).Attributes = fileAttributes;
    public static void SetUnixFileMode(string path, UnixFileMode mode) => new FileInfo(path).UnixFileMode = mode;
    public static void SetCreationTime(string path, DateTime creationTime) =>
        new FileInfo(path).CreationTime = creationTime;
    public static void SetCreationTimeUtc(string path, DateTime creationTimeUtc) =>
        new FileInfo(path).CreationTimeUtc = creationTimeUtc;
    public static void SetLastAccessTime(string path, DateTime lastAccessTime) =>
        new FileInfo(path).LastAccessTime = lastAccessTime;
    public static void SetLastAccessTimeUtc(string path, DateTime lastAccessTimeUtc) =>
        new FileInfo(path).LastAccessTimeUtc = lastAccessTimeUtc;
    public static void SetLastWriteTime(string path, DateTime lastWriteTime) =>
        new FileInfo(path).LastWriteTime = lastWriteTime;
    public static void SetLastWriteTimeUtc(string path, DateTime lastWriteTimeUtc) =>
        new FileInfo(path).LastWriteTimeUtc = lastWriteTimeUtc;

    static OpenFile Reading(string path) => new(path, FileMode.Open, FileAccess.Read, FileShare.Read);

    static void WriteBytes(string path, bool append, ReadOnlySpan<byte> bytes)
    {
        using var file =
            new OpenFile(path, append ? FileMode.Append : FileMode.Create, FileAccess.Write, FileShare.Read);
        file.Write(bytes);
    }

    static void WriteText(string path, bool append, ReadOnlySpan<char> contents, Encoding encoding)
    {
        using var writer = new StreamWriter(path, append, encoding, 1 << 13);
        writer.Write(contents);
    }

    static void WriteLines(string path, bool append, IEnumerable<string> contents, Encoding encoding)
    {
        ArgumentNullException.ThrowIfNull(contents);
        using var writer = new StreamWriter(path, append, encoding, 1 << 13);
        foreach (string line in contents) writer.WriteLine(line);
    }
}
