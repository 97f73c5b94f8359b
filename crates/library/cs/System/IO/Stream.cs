using System.Threading;
using System.Threading.Tasks;
using Whet;

namespace System.IO;

public enum SeekOrigin { Begin, Current, End }

public abstract class Stream : IDisposable, IAsyncDisposable
{
    public static Stream Null => field ??= new NullStream();

    public abstract bool CanRead { get; }
    public abstract bool CanSeek { get; }
    public abstract bool CanWrite { get; }
    public virtual bool CanTimeout => false;
    public virtual int ReadTimeout { get => throw NoTimeouts(); set => throw NoTimeouts(); }
    public virtual int WriteTimeout { get => throw NoTimeouts(); set => throw NoTimeouts(); }
    public abstract long Length { get; }
    public abstract long Position { get; set; }

    public abstract void Flush();
    public abstract long Seek(long offset, SeekOrigin origin);
    public abstract void SetLength(long value);
    public abstract int Read(byte[] buffer, int offset, int count);
    public abstract void Write(byte[] buffer, int offset, int count);

    public virtual int Read(Span<byte> buffer)
    {
        var array = new byte[buffer.Length];
        int count = Read(array, 0, array.Length);
        array.AsSpan(0, count).CopyTo(buffer);
        return count;
    }

    public virtual int ReadByte()
    {
        var one = new byte[1];
        return Read(one, 0, 1) == 0 ? -1 : one[0];
    }

    public void ReadExactly(Span<byte> buffer) => ReadAtLeast(buffer, buffer.Length);
    public void ReadExactly(byte[] buffer, int offset, int count) => ReadExactly(Segment(buffer, offset, count));

    public int ReadAtLeast(Span<byte> buffer, int minimumBytes, bool throwOnEndOfStream = true)
    {
        CheckMinimum(minimumBytes, buffer.Length);
        int total = 0;
        for (int count; total < minimumBytes && (count = Read(buffer.Slice(total))) > 0;) total += count;
        return total < minimumBytes && throwOnEndOfStream ? throw PastEnd() : total;
    }

    public virtual void Write(ReadOnlySpan<byte> buffer) => Write(buffer.ToArray(), 0, buffer.Length);
    public virtual void WriteByte(byte value) => Write([value], 0, 1);
    public void CopyTo(Stream destination) => CopyTo(destination, 1 << 14);

    public virtual void CopyTo(Stream destination, int bufferSize)
    {
        ValidateCopyToArguments(destination, bufferSize);
        if (!CanRead) throw CanWrite ? CannotRead() : Closed();
        var buffer = new byte[bufferSize];
        for (int count; (count = Read(buffer, 0, buffer.Length)) > 0;) destination.Write(buffer, 0, count);
    }

    public Task<int> ReadAsync(byte[] buffer, int offset, int count) => ReadAsync(buffer, offset, count, default);
    public virtual Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        Immediate.Run(() => Read(buffer, offset, count), cancellationToken);
    public virtual ValueTask<int> ReadAsync(Memory<byte> buffer, CancellationToken cancellationToken = default) =>
        new(
            (ReadOnlyMemory<byte>)buffer is { owner: byte[] array, start: int start }
                ? ReadAsync(array, start, buffer.Length, cancellationToken)
            : Immediate.Run(() => Read(buffer.Span), cancellationToken));
    public Task WriteAsync(byte[] buffer, int offset, int count) => WriteAsync(buffer, offset, count, default);
    public virtual Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        Immediate.Do(() => Write(buffer, offset, count), cancellationToken);
    public virtual ValueTask WriteAsync(ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default) =>
        new(buffer.owner is byte[] array ? WriteAsync(array, buffer.start, buffer.Length, cancellationToken)
            : WriteAsync(buffer.ToArray(), 0, buffer.Length, cancellationToken));
    public Task FlushAsync() => FlushAsync(default);
    public virtual Task FlushAsync(CancellationToken cancellationToken) => Immediate.Do(Flush, cancellationToken);
    public Task CopyToAsync(Stream destination, CancellationToken cancellationToken = default) =>
        CopyToAsync(destination, 1 << 14, cancellationToken);
    public virtual ValueTask DisposeAsync() => new(Immediate.Do(Dispose));

    public virtual Task CopyToAsync(Stream destination, int bufferSize, CancellationToken cancellationToken = default)
    {
        ValidateCopyToArguments(destination, bufferSize);
        if (!CanRead) throw CanWrite ? CannotRead() : Closed();
        return CopyThrough(new byte[bufferSize], destination, cancellationToken);
    }

    async Task CopyThrough(byte[] buffer, Stream destination, CancellationToken cancellationToken)
    {
        for (int count; (count = await ReadAsync(buffer, cancellationToken).ConfigureAwait(false)) > 0;)
            await destination.WriteAsync(buffer.AsMemory(0, count), cancellationToken).ConfigureAwait(false);
    }

    public ValueTask ReadExactlyAsync(
        byte[] buffer, int offset, int count, CancellationToken cancellationToken = default) =>
        ReadExactlyAsync(Part(buffer, offset, count), cancellationToken);
    public async ValueTask ReadExactlyAsync(Memory<byte> buffer, CancellationToken cancellationToken = default) =>
        await ReadAtLeastAsync(buffer, buffer.Length, true, cancellationToken).ConfigureAwait(false);

    public ValueTask<int> ReadAtLeastAsync(
        Memory<byte> buffer, int minimumBytes, bool throwOnEndOfStream = true,
        CancellationToken cancellationToken = default)
    {
        CheckMinimum(minimumBytes, buffer.Length);
        return Fill(buffer, minimumBytes, throwOnEndOfStream, cancellationToken);
    }

    async ValueTask<int> Fill(Memory<byte> buffer, int minimumBytes, bool throwOnEndOfStream, CancellationToken token)
    {
        int total = 0;
        while (total < minimumBytes
            && await ReadAsync(buffer[total..], token).ConfigureAwait(false) is > 0 and int count)
            total += count;
        return total < minimumBytes && throwOnEndOfStream ? throw PastEnd() : total;
    }

    public virtual IAsyncResult BeginRead(byte[] buffer, int offset, int count, AsyncCallback callback, object state) =>
        TaskToAsyncResult.Begin(ReadAsync(buffer, offset, count), callback, state);
    public virtual IAsyncResult BeginWrite(
        byte[] buffer, int offset, int count, AsyncCallback callback, object state) =>
        TaskToAsyncResult.Begin(WriteAsync(buffer, offset, count), callback, state);
    public virtual int EndRead(IAsyncResult asyncResult) => TaskToAsyncResult.End<int>(asyncResult);
    public virtual void EndWrite(IAsyncResult asyncResult) => TaskToAsyncResult.End(asyncResult);

    public void Dispose() => Close();
    public virtual void Close() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    protected static void ValidateBufferArguments(byte[] buffer, int offset, int count) =>
        Segment(buffer, offset, count);

    protected static void ValidateCopyToArguments(Stream destination, int bufferSize)
    {
        ArgumentNullException.ThrowIfNull(destination);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bufferSize);
        if (!destination.CanWrite) throw destination.CanRead ? CannotWrite() : Closed();
    }

    private protected static Span<byte> Segment(byte[] buffer, int offset, int count)
    {
        ArgumentNullException.ThrowIfNull(buffer);
        if (offset < 0) Throw.ArgumentOutOfRange(nameof(offset), "Non-negative number required.");
        if ((uint)count > buffer.Length - offset) Throw.ArgumentOutOfRange(nameof(count), TextErrors.BadSegment);
        return buffer.AsSpan(offset, count);
    }

    private protected static Memory<byte> Part(byte[] buffer, int offset, int count) =>
        buffer.AsMemory(offset, Segment(buffer, offset, count).Length);

    static void CheckMinimum(int minimumBytes, int room)
    {
        if (Argument.NonNegative(minimumBytes) > room)
            Throw.ArgumentOutOfRange(nameof(minimumBytes), "Must not be greater than the length of the buffer.");
    }

    static Exception NoTimeouts() => new InvalidOperationException("Timeouts are not supported on this stream.");
    private protected static Exception CannotRead() => new NotSupportedException("Stream does not support reading.");
    private protected static Exception CannotWrite() => new NotSupportedException("Stream does not support writing.");
    private protected static Exception CannotSeek() => new NotSupportedException("Stream does not support seeking.");
    internal static Exception Closed() => new ObjectDisposedException(null, "Cannot access a closed Stream.");
    internal static Exception PastEnd() => new EndOfStreamException("Unable to read beyond the end of the stream.");

    sealed class NullStream : Stream
    {
        public override bool CanRead => true;
        public override bool CanSeek => true;
        public override bool CanWrite => true;
        public override long Length => 0;
        public override long Position { get => 0; set { } }

        public override void Flush() { }
        public override long Seek(long offset, SeekOrigin origin) => 0;
        public override void SetLength(long value) { }
        public override int Read(byte[] buffer, int offset, int count) => 0;
        public override void Write(byte[] buffer, int offset, int count) { }
    }
}
