using System.Threading;
using System.Threading.Tasks;
using Whet;

namespace System.IO.Compression;

public enum CompressionMode { Decompress, Compress }

public enum CompressionLevel { Optimal, Fastest, NoCompression, SmallestSize }

/// <summary>What the three compressed streams share. They differ only in their wrapping.</summary>
public abstract class CompressedStream : Stream
{
    readonly DeflateCoder coder;
    readonly bool compresses, leaveOpen;
    Stream inner;

    /// <summary>With no level, the stream expands.</summary>
    private protected CompressedStream(Stream stream, Wrapping wrapping, CompressionLevel? level, bool leaveOpen)
    {
        ArgumentNullException.ThrowIfNull(stream);
        (inner, compresses, this.leaveOpen) = (stream, level is not null, leaveOpen);
        if (!CanRead && !CanWrite)
            Throw.Argument(
                compresses ? "Stream does not support writing." : "Stream does not support reading.", nameof(stream));
        coder = new(
            stream, wrapping,
            level switch { null => -1, CompressionLevel.Fastest => 1, CompressionLevel.NoCompression => 0,
                CompressionLevel.SmallestSize => 9, _ => 6 });
    }

    public Stream BaseStream => inner;
    public override bool CanRead => !compresses && inner is { CanRead: true };
    public override bool CanWrite => compresses && inner is { CanWrite: true };
    public override bool CanSeek => false;
    public override long Length => throw Unsupported();
    public override long Position { get => throw Unsupported(); set => throw Unsupported(); }

    DeflateCoder Open => inner is null ? throw new ObjectDisposedException(GetType().FullName) : coder;

    public override long Seek(long offset, SeekOrigin origin) => throw Unsupported();
    public override void SetLength(long value) => throw Unsupported();
    public override int Read(byte[] buffer, int offset, int count) => Read(Segment(buffer, offset, count));
    public override int Read(Span<byte> buffer) =>
        compresses
            ? throw new InvalidOperationException("Reading from the compression stream is not supported.")
            : Open.Read(buffer);
    public override void Write(byte[] buffer, int offset, int count) => Write(Segment(buffer, offset, count));
    public override void Write(ReadOnlySpan<byte> buffer) =>
        (compresses ? Open : throw new InvalidOperationException("Writing to the compression stream is not supported."))
            .Write(buffer);

    public override Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        ReadAsync(Part(buffer, offset, count), cancellationToken).AsTask();
    public override ValueTask<int> ReadAsync(Memory<byte> buffer, CancellationToken cancellationToken = default) =>
        compresses ? new(Read(buffer.Span)) : Open.ReadAsync(buffer, cancellationToken);
    public override Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        WriteAsync(Part(buffer, offset, count), cancellationToken).AsTask();
    public override ValueTask WriteAsync(ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default) =>
        new(Open.Defer(() => Write(buffer.Span), cancellationToken));
    public override Task FlushAsync(CancellationToken cancellationToken) => Open.Defer(Flush, cancellationToken);

    public override async ValueTask DisposeAsync()
    {
        try { await coder.Defer(coder.Close, default).ConfigureAwait(false); }
        finally { Dispose(); }
    }

    public override void Flush()
    {
        if (Open is var open && compresses) open.Flush();
    }

    protected override void Dispose(bool disposing)
    {
        using var closed = leaveOpen ? null : inner;
        inner = null;
        coder.Close();
    }

    private protected static CompressionLevel? Level(CompressionMode mode) =>
        mode == CompressionMode.Compress ? CompressionLevel.Optimal : null;

    static NotSupportedException Unsupported() => new("This operation is not supported.");
}

public class DeflateStream : CompressedStream
{
    public DeflateStream(Stream stream, CompressionMode mode, bool leaveOpen = false)
        : base(stream, Wrapping.None, Level(mode), leaveOpen) { }
    public DeflateStream(Stream stream, CompressionLevel compressionLevel, bool leaveOpen = false)
        : base(stream, Wrapping.None, compressionLevel, leaveOpen) { }
}

public class GZipStream : CompressedStream
{
    public GZipStream(Stream stream, CompressionMode mode, bool leaveOpen = false)
        : base(stream, Wrapping.Gzip, Level(mode), leaveOpen) { }
    public GZipStream(Stream stream, CompressionLevel compressionLevel, bool leaveOpen = false)
        : base(stream, Wrapping.Gzip, compressionLevel, leaveOpen) { }
}

public sealed class ZLibStream : CompressedStream
{
    public ZLibStream(Stream stream, CompressionMode mode, bool leaveOpen = false)
        : base(stream, Wrapping.Zlib, Level(mode), leaveOpen) { }
    public ZLibStream(Stream stream, CompressionLevel compressionLevel, bool leaveOpen = false)
        : base(stream, Wrapping.Zlib, compressionLevel, leaveOpen) { }
}
