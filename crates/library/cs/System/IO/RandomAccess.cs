using System.Threading;
using System.Threading.Tasks;
using Microsoft.Win32.SafeHandles;
using Whet;

namespace System.IO;

public static class RandomAccess
{
    public static long GetLength(SafeFileHandle handle) => handle.Open(FileAccess.Read).Length;
    public static void SetLength(SafeFileHandle handle, long length) => handle.Open(FileAccess.Write).SetLength(length);
    public static void FlushToDisk(SafeFileHandle handle) => handle.Open(FileAccess.Write).Sync();

    public static int Read(SafeFileHandle handle, Span<byte> buffer, long fileOffset)
    {
        using var visit = new Visit(handle, fileOffset);
        return visit.File.Read(buffer);
    }

    public static void Write(SafeFileHandle handle, ReadOnlySpan<byte> buffer, long fileOffset)
    {
        using var visit = new Visit(handle, fileOffset);
        visit.File.Write(buffer);
    }

    public static ValueTask<int> ReadAsync(SafeFileHandle handle, Memory<byte> buffer, long fileOffset,
        CancellationToken cancellationToken = default) =>
        new(Immediate.Run(() => Read(handle, buffer.Span, fileOffset), cancellationToken));

    public static ValueTask WriteAsync(SafeFileHandle handle, ReadOnlyMemory<byte> buffer, long fileOffset,
        CancellationToken cancellationToken = default) =>
        new(Immediate.Do(() => Write(handle, buffer.Span, fileOffset), cancellationToken));

    /// <summary>Holds the file at an offset, for one thread, and then puts its position back.</summary>
    readonly struct Visit : IDisposable
    {
        public readonly OpenFile File;
        readonly SafeFileHandle handle;
        readonly long position;

        public Visit(SafeFileHandle handle, long fileOffset)
        {
            ArgumentNullException.ThrowIfNull(handle);
            ArgumentOutOfRangeException.ThrowIfNegative(fileOffset);
            (this.handle, File) = (handle, handle.Open(FileAccess.ReadWrite));
            if (!File.CanSeek) throw new NotSupportedException("Stream does not support seeking.");
            Monitor.Enter(handle);
            (position, File.Position) = (File.Position, fileOffset);
        }

        public void Dispose()
        {
            File.Position = position;
            Monitor.Exit(handle);
        }
    }
}
