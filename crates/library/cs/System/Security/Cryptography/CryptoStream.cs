using System.IO;
using System.Threading;
using System.Threading.Tasks;
using Whet;

namespace System.Security.Cryptography;

public enum CryptoStreamMode { Read, Write }

public interface ICryptoTransform : IDisposable
{
    int InputBlockSize { get; }
    int OutputBlockSize { get; }
    bool CanReuseTransform { get; }
    bool CanTransformMultipleBlocks { get; }

    int TransformBlock(byte[] inputBuffer, int inputOffset, int inputCount, byte[] outputBuffer, int outputOffset);
    byte[] TransformFinalBlock(byte[] inputBuffer, int inputOffset, int inputCount);
}

public class CryptoStream : Stream
{
    const int ReadSize = 1 << 14;

    readonly Stream inner;
    readonly ICryptoTransform transform;
    readonly CryptoStreamMode mode;
    readonly bool leaveOpen;

    /// <summary>Input that is short of a block.</summary>
    byte[] partial = [];
    ReadOnlyMemory<byte> unread;
    bool isDisposed;

    public CryptoStream(Stream stream, ICryptoTransform transform, CryptoStreamMode mode)
        : this(stream, transform, mode, false) { }

    public CryptoStream(Stream stream, ICryptoTransform transform, CryptoStreamMode mode, bool leaveOpen)
    {
        ArgumentNullException.ThrowIfNull(transform);
        if (mode == CryptoStreamMode.Read ? !stream.CanRead : !stream.CanWrite)
            throw new ArgumentException(mode == CryptoStreamMode.Read ? "Stream was not readable."
                : "Stream was not writable.", nameof(stream));
        (inner, this.transform, this.mode, this.leaveOpen) = (stream, transform, mode, leaveOpen);
    }

    public bool HasFlushedFinalBlock { get; private set; }
    public override bool CanRead => !isDisposed && mode == CryptoStreamMode.Read;
    public override bool CanWrite => !isDisposed && mode == CryptoStreamMode.Write;
    public override bool CanSeek => false;
    public override long Length => throw CannotSeek();
    public override long Position { get => throw CannotSeek(); set => throw CannotSeek(); }

    public override long Seek(long offset, SeekOrigin origin) => throw CannotSeek();
    public override void SetLength(long value) => throw CannotSeek();
    public void Clear() => Close();

    public override void Flush()
    {
        if (CanWrite) inner.Flush();
    }

    public override int Read(byte[] buffer, int offset, int count)
    {
        Span<byte> target = CanRead ? Segment(buffer, offset, count) : throw CannotRead();
        while (unread.IsEmpty && !HasFlushedFinalBlock && count > 0)
        {
            var input = new byte[ReadSize];
            unread = inner.Read(input, 0, input.Length) is > 0 and int length ? Transformed(input.AsSpan(0, length))
                : Final();
        }
        count = Math.Min(count, unread.Length);
        unread.Span[..count].CopyTo(target);
        unread = unread[count..];
        return count;
    }

    public override void Write(byte[] buffer, int offset, int count) =>
        inner.Write(CanWrite ? Transformed(Segment(buffer, offset, count)).Span : throw CannotWrite());
    public ValueTask FlushFinalBlockAsync(CancellationToken cancellationToken = default) =>
        new(Immediate.Do(FlushFinalBlock, cancellationToken));

    public void FlushFinalBlock()
    {
        if (HasFlushedFinalBlock)
            throw new NotSupportedException(
                "FlushFinalBlock() method was called twice on a CryptoStream. It can only be called once.");
        HasFlushedFinalBlock = true;
        if (!CanWrite) return;
        inner.Write(Final());
        if (inner is CryptoStream { HasFlushedFinalBlock: false } next) next.FlushFinalBlock();
        else inner.Flush();
    }

    protected override void Dispose(bool disposing)
    {
        if (isDisposed) return;
        if (!HasFlushedFinalBlock) FlushFinalBlock();
        isDisposed = true;
        if (!leaveOpen) inner.Dispose();
    }

    byte[] Final()
    {
        HasFlushedFinalBlock = true;
        return transform.TransformFinalBlock(partial, 0, partial.Length);
    }

    ReadOnlyMemory<byte> Transformed(ReadOnlySpan<byte> more)
    {
        byte[] input = [.. partial, .. more];
        int blocks = input.Length / transform.InputBlockSize, whole = blocks * transform.InputBlockSize, written = 0;
        int step = transform.CanTransformMultipleBlocks ? whole : transform.InputBlockSize;
        var output = new byte[(blocks + 1) * transform.OutputBlockSize];
        for (int start = 0; start < whole; start += step)
            written += transform.TransformBlock(input, start, step, output, written);
        partial = input[whole..];
        return output.AsMemory(0, written);
    }
}
