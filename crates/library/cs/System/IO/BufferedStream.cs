using System.Threading;
using System.Threading.Tasks;
using Whet;

namespace System.IO;

/// <summary>The one buffer holds either bytes read ahead or bytes not yet written, never both.</summary>
public sealed class BufferedStream : Stream
{
    readonly byte[] buffer;
    int readStart, readEnd, unwritten;

    public BufferedStream(Stream stream) : this(stream, 4096) { }

    public BufferedStream(Stream stream, int bufferSize)
    {
        ArgumentNullException.ThrowIfNull(stream);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bufferSize);
        (UnderlyingStream, buffer) = (stream, new byte[bufferSize]);
    }

    public Stream UnderlyingStream { get; private set; }
    public int BufferSize => buffer.Length;
    public override bool CanRead => UnderlyingStream?.CanRead ?? false;
    public override bool CanSeek => UnderlyingStream?.CanSeek ?? false;
    public override bool CanWrite => UnderlyingStream?.CanWrite ?? false;
    public override long Length => Settled().Length;
    public override long Position
    {
        get => Inner.Position + unwritten - (readEnd - readStart);
        set => Settled().Position = value;
    }

    Stream Inner => UnderlyingStream ?? throw Closed();

    public override void Flush() => Settled().Flush();
    public override long Seek(long offset, SeekOrigin origin) => Settled().Seek(offset, origin);
    public override void SetLength(long value) => Settled().SetLength(value);
    public override int Read(byte[] buffer, int offset, int count) => Read(Segment(buffer, offset, count));
    public override int ReadByte() => readStart < readEnd || Fill() ? buffer[readStart++] : -1;
    public override void Write(byte[] buffer, int offset, int count) => Write(Segment(buffer, offset, count));
    public override void WriteByte(byte value) => Write(new ReadOnlySpan<byte>(in value));

    public override int Read(Span<byte> destination)
    {
        int count = Math.Min(readEnd - readStart, destination.Length);
        buffer.AsSpan(readStart, count).CopyTo(destination);
        readStart += count;
        var rest = destination.Slice(count);
        if (rest.Length >= buffer.Length) return count + Settled().Read(rest);
        if (rest.IsEmpty || !Fill()) return count;
        return count + Read(rest.Slice(0, Math.Min(rest.Length, readEnd)));
    }

    public override void Write(ReadOnlySpan<byte> source)
    {
        if (!Inner.CanWrite) throw CannotWrite();
        if (readEnd > 0 || source.Length >= buffer.Length - unwritten) Settled();
        if (readStart < readEnd) throw CannotSeek();
        if (source.Length < buffer.Length && source.TryCopyTo(buffer.AsSpan(unwritten))) unwritten += source.Length;
        else Inner.Write(source);
    }

    public override Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        ReadAsync(Part(buffer, offset, count), cancellationToken).AsTask();

    public override async ValueTask<int> ReadAsync(Memory<byte> buffer, CancellationToken cancellationToken = default)
    {
        cancellationToken.ThrowIfCancellationRequested();
        if (!StagedStream.IsWorthwhile(Inner) || Inner.CanSeek) return Read(buffer.Span);
        if (readStart == readEnd && !buffer.IsEmpty)
        {
            if (unwritten > 0) await FlushAsync(cancellationToken).ConfigureAwait(false);
            (readStart, readEnd) = (0, await Inner.ReadAsync(this.buffer, cancellationToken).ConfigureAwait(false));
        }
        return Read(buffer.Span.Slice(0, Math.Min(buffer.Length, readEnd - readStart)));
    }

    public override Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        WriteAsync(Part(buffer, offset, count), cancellationToken).AsTask();
    public override ValueTask WriteAsync(ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default) =>
        new(Defer(() => Write(buffer.Span), cancellationToken));
    public override Task FlushAsync(CancellationToken cancellationToken) => Defer(Flush, cancellationToken);

    protected override void Dispose(bool disposing)
    {
        using var inner = UnderlyingStream;
        try
        {
            if (inner is not null) Flush();
        }
        finally
        {
            (UnderlyingStream, readStart, readEnd) = (null, 0, 0);
        }
    }

    Task Defer(Action work, CancellationToken token) =>
        StagedStream.IsWorthwhile(Inner) && Inner.CanWrite && readStart == readEnd
        ? StagedStream.Run(Inner, stream => UnderlyingStream = stream, work, token) : Immediate.Do(work, token);

    bool Fill() => (readEnd = Settled().Read(buffer, 0, buffer.Length)) > 0;

    /// <summary>The inner stream, brought to this one's position as far as it can be.</summary>
    Stream Settled()
    {
        if (unwritten > 0) Inner.Write(buffer, 0, unwritten);
        unwritten = 0;
        if (readStart < readEnd && !Inner.CanSeek) return Inner;
        if (readStart < readEnd) Inner.Seek(readStart - readEnd, SeekOrigin.Current);
        readStart = readEnd = 0;
        return Inner;
    }
}
