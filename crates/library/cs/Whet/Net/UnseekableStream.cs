using System;
using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace Whet.Net;

/// <summary>
/// A stream with no position, all of whose forms of reading and of writing come down to one method each.
/// </summary>
public abstract class UnseekableStream : Stream
{
    private protected UnseekableStream() { }

    public override bool CanRead => false;
    public override bool CanWrite => false;
    public override bool CanSeek => false;
    public override long Length => throw NoSeeking();
    public override long Position { get => throw NoSeeking(); set => throw NoSeeking(); }

    public override int Read(byte[] buffer, int offset, int count) =>
        Read(Part(buffer, offset, count), Waiting.Blocking).Result;
    public override Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        ReadAsync(Part(buffer, offset, count), cancellationToken).AsTask();
    public override ValueTask<int> ReadAsync(Memory<byte> buffer, CancellationToken cancellationToken = default) =>
        cancellationToken.IsCancellationRequested
            ? ValueTask.FromCanceled<int>(cancellationToken) : Read(buffer, cancellationToken);

    public override void Write(byte[] buffer, int offset, int count) =>
        Write(Part(buffer, offset, count), Waiting.Blocking).Join();
    public override Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        WriteAsync(Part(buffer, offset, count), cancellationToken).AsTask();
    public override ValueTask WriteAsync(ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default) =>
        cancellationToken.IsCancellationRequested
            ? ValueTask.FromCanceled(cancellationToken) : Write(buffer, cancellationToken);

    public override void Flush() { }
    public override long Seek(long offset, SeekOrigin origin) => throw NoSeeking();
    public override void SetLength(long value) => throw NoSeeking();

    internal virtual ValueTask<int> Read(Memory<byte> buffer, Waiting waiting) => throw CannotRead();
    internal virtual ValueTask Write(ReadOnlyMemory<byte> bytes, Waiting waiting) => throw CannotWrite();

    static NotSupportedException NoSeeking() => new("This stream does not support seek operations.");
}
