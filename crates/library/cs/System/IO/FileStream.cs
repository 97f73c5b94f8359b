using Microsoft.Win32.SafeHandles;
using Whet;

namespace System.IO;

public class FileStream : Stream
{
    const int UsualSize = 4096;

    readonly OpenFile file;
    readonly BufferedStream buffered;

    public FileStream(string path, FileMode mode)
        : this(path, mode, mode == FileMode.Append ? FileAccess.Write : FileAccess.ReadWrite) { }
    public FileStream(string path, FileMode mode, FileAccess access) : this(path, mode, access, FileShare.Read) { }
    public FileStream(string path, FileMode mode, FileAccess access, FileShare share)
        : this(path, mode, access, share, UsualSize) { }
    public FileStream(string path, FileMode mode, FileAccess access, FileShare share, int bufferSize)
        : this(path, mode, access, share, bufferSize, FileOptions.None) { }
    public FileStream(string path, FileMode mode, FileAccess access, FileShare share, int bufferSize, bool useAsync)
        : this(path, mode, access, share, bufferSize, useAsync ? FileOptions.Asynchronous : FileOptions.None) { }
    public FileStream(string path, FileStreamOptions options)
        : this(path, options.Mode, options.Access, options.Share, options.BufferSize, options.Options) { }

    public FileStream(
        string path, FileMode mode, FileAccess access, FileShare share, int bufferSize, FileOptions options)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(bufferSize);
        file = new OpenFile(path, mode, access, share, options);
        buffered = new BufferedStream(file, Math.Max(bufferSize, 1));
        IsAsync = (options & FileOptions.Asynchronous) != 0;
    }

    public FileStream(SafeFileHandle handle, FileAccess access, int bufferSize = UsualSize, bool isAsync = false)
    {
        file = (handle ?? throw new ArgumentNullException(nameof(handle))).Open(access);
        (buffered, IsAsync) = (new BufferedStream(file, Math.Max(bufferSize, 1)), isAsync);
    }

    public virtual SafeFileHandle SafeFileHandle
    {
        get
        {
            Flush();
            return new(file.Number, ownsHandle: false);
        }
    }

    public virtual string Name => file.Name;
    public virtual bool IsAsync { get; }
    public override bool CanRead => file.CanRead;
    public override bool CanSeek => file.CanSeek;
    public override bool CanWrite => file.CanWrite;
    public override long Length => buffered.Length;
    public override long Position { get => buffered.Position; set => buffered.Position = value; }

    public override long Seek(long offset, SeekOrigin origin) => buffered.Seek(offset, origin);
    public override void SetLength(long value) => buffered.SetLength(value);
    public override int Read(byte[] buffer, int offset, int count) => buffered.Read(buffer, offset, count);
    public override int Read(Span<byte> buffer) => buffered.Read(buffer);
    public override int ReadByte() => buffered.ReadByte();
    public override void Write(byte[] buffer, int offset, int count) => buffered.Write(buffer, offset, count);
    public override void Write(ReadOnlySpan<byte> buffer) => buffered.Write(buffer);
    public override void WriteByte(byte value) => buffered.WriteByte(value);
    public override void Flush() => Flush(false);

    public virtual void Flush(bool flushToDisk)
    {
        buffered.Flush();
        if (flushToDisk) file.Sync();
    }

    protected override void Dispose(bool disposing) => buffered.Dispose();
}

public sealed class FileStreamOptions
{
    public FileMode Mode { get; set; } = FileMode.Open;
    public FileAccess Access { get; set; } = FileAccess.Read;
    public FileShare Share { get; set; } = FileShare.Read;
    public FileOptions Options { get; set; }
    public int BufferSize { get; set; } = 4096;
    public long PreallocationSize { get; set; }
}
