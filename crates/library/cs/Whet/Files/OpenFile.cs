using System;
using System.IO;

namespace Whet;

/// <summary>A file descriptor as a stream with no buffer.</summary>
internal sealed class OpenFile : Stream
{
    readonly FileAccess access;
    readonly bool seekable, deleteOnClose;

    /// <summary>In append mode, the position before which nothing may be written.</summary>
    readonly long floor;
    readonly IDisposable owner;
    int file;

    public readonly string Name;

    /// <summary>Takes over one end of a pipe.</summary>
    public OpenFile(int pipe, FileAccess access) => (file, this.access, Name) = (pipe, access, "pipe");

    /// <summary>Uses a file that something else closes.</summary>
    public OpenFile(int open, FileAccess access, string name, IDisposable owner) =>
        (file, this.access, Name, this.owner, seekable) =
            (open, access, name, owner, FileSystem.Seek(open, 0, SeekOrigin.Current) >= 0);

    public OpenFile(
        string path, FileMode mode, FileAccess access, FileShare share, FileOptions options = FileOptions.None)
    {
        Name = Path.GetFullPath(path);
        if (mode is < FileMode.CreateNew or > FileMode.Append)
            Throw.ArgumentOutOfRange(nameof(mode), "Enum value was out of legal range.");
        if (access is < FileAccess.Read or > FileAccess.ReadWrite)
            Throw.ArgumentOutOfRange(nameof(access), "Enum value was out of legal range.");
        if ((share & ~(FileShare.ReadWrite | FileShare.Delete | FileShare.Inheritable)) != 0)
            Throw.ArgumentOutOfRange(nameof(share), "Enum value was out of legal range.");
        if (access == FileAccess.Read && mode is not (FileMode.Open or FileMode.OpenOrCreate))
        {
            Throw.Argument($"Combining FileMode: {mode} with FileAccess: {access} is invalid.", nameof(access));
        }
        if (mode == FileMode.Append && access != FileAccess.Write)
            Throw.Argument("Append access can be requested only in write-only mode.", nameof(access));

        deleteOnClose = (options & FileOptions.DeleteOnClose) != 0;
        int creation = mode is FileMode.Open or FileMode.Truncate ? 0 : mode == FileMode.CreateNew ? 2 : 1;
        file = Checked(FileSystem.Open(Name, access, creation, deleteOnClose ? share | FileShare.Delete : share));
        var status = FileSystem.Status(file);
        // As on .NET, sharing on Unix is a matter of advisory locks, and nothing is cut short until the lock is held.
        bool inUse = FileSystem.Control(
            share == FileShare.None ? FileOperation.LockExclusive : FileOperation.LockShared, file, 0)
            == Errno.WouldBlock;
        if (status.IsDirectory || inUse)
        {
            if (owner is null) FileSystem.Control(FileOperation.Close, file, 0);
        else owner.Dispose();
            throw FileSystem.Failure(inUse ? Errno.WouldBlock : Errno.IsDirectory, Name);
        }
        this.access = access;
        seekable = status.IsRegular || FileSystem.Seek(file, 0, SeekOrigin.Current) >= 0;
        if (status.Size > 0 && mode is FileMode.Create or FileMode.Truncate) SetLength(0);
        if (seekable && mode == FileMode.Append) floor = Seek(0, SeekOrigin.End);
    }

    public override bool CanRead => file >= 0 && access != FileAccess.Write;
    public override bool CanWrite => file >= 0 && access != FileAccess.Read;
    public override bool CanSeek => file >= 0 && seekable;
    public override long Length => FileSystem.Status(Seekable).Size;

    public override long Position
    {
        get => FileSystem.Seek(Seekable, 0, SeekOrigin.Current);
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value);
            Seek(value, SeekOrigin.Begin);
        }
    }

    public int Number => file;

    int Seekable => seekable ? file : throw CannotSeek();

    public override void Flush() { }
    public void Sync() => FileSystem.Control(FileOperation.Sync, file, 0);

    public override long Seek(long offset, SeekOrigin origin)
    {
        if (origin is < SeekOrigin.Begin or > SeekOrigin.End) Throw.Argument("Invalid seek origin.", nameof(origin));
        if (floor > 0 && offset
            + (origin == SeekOrigin.Begin ? 0 : origin == SeekOrigin.End ? Length : Position) < floor)
        {
            throw new IOException(
                "Unable seek backward to overwrite data that previously existed in a file opened in Append mode.");
        }
        long position = FileSystem.Seek(Seekable, offset, origin);
        return position >= 0 ? position : Checked((int)position);
    }

    public override void SetLength(long value)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(value);
        if (!CanWrite) throw CannotWrite();
        if (value < floor)
            throw new IOException("Unable to truncate data that previously existed in a file opened in Append mode.");
        FileSystem.Check(FileSystem.Control(FileOperation.Truncate, Seekable, value), Name);
        if (Position > value) Position = value;
    }

    public override int Read(byte[] buffer, int offset, int count) => Read(Segment(buffer, offset, count));
    public override int Read(Span<byte> buffer) =>
        CanRead ? Checked(FileSystem.Transfer(file, ref buffer.first, buffer.length, 0)) : throw CannotRead();
    public override void Write(byte[] buffer, int offset, int count) => Write(Segment(buffer, offset, count));

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        if (!CanWrite) throw CannotWrite();
        while (!buffer.IsEmpty)
            buffer = buffer.Slice(Checked(FileSystem.Transfer(file, ref buffer.first, buffer.length, 1)));
    }

    protected override void Dispose(bool disposing)
    {
        if (file < 0) return;
        if (deleteOnClose) FileSystem.Change(PathOperation.Unlink, Name);
        FileSystem.Control(FileOperation.Close, file, 0);
        file = -1;
    }

    int Checked(int result) => result >= 0 ? result : throw FileSystem.Failure((Errno)result, Name);
}
