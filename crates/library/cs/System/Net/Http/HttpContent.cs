using System.IO;
using System.Net.Http.Headers;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Whet.Net;

namespace System.Net.Http;

public abstract class HttpContent : IDisposable
{
    MemoryStream buffer;
    Stream readStream;
    bool disposed;

    public HttpContentHeaders Headers => field ??= new(this);

    internal long? KnownLength => Live.buffer?.Length ?? (TryComputeLength(out long length) ? length : null);

    HttpContent Live => disposed ? throw new ObjectDisposedException(GetType().FullName) : this;
    Memory<byte> Buffered => buffer.GetBuffer().AsMemory(0, (int)buffer.Length);

    public Task<string> ReadAsStringAsync() => ReadAsStringAsync(default);
    public Task<string> ReadAsStringAsync(CancellationToken cancellationToken) =>
        Live.Loaded(Decode, cancellationToken);
    public Task<byte[]> ReadAsByteArrayAsync() => ReadAsByteArrayAsync(default);
    public Task<byte[]> ReadAsByteArrayAsync(CancellationToken cancellationToken) =>
        Live.Loaded(() => Buffered.ToArray(), cancellationToken);
    public Stream ReadAsStream() => ReadAsStream(default);
    public Stream ReadAsStream(CancellationToken cancellationToken) =>
        Live.readStream ??= buffer is null ? CreateContentReadStream(cancellationToken) : View();
    public Task<Stream> ReadAsStreamAsync() => ReadAsStreamAsync(default);
    public async Task<Stream> ReadAsStreamAsync(CancellationToken cancellationToken) =>
        Live.readStream ??= buffer is null
            ? await CreateContentReadStreamAsync(cancellationToken).ConfigureAwait(false) : View();

    public Task LoadIntoBufferAsync() => LoadIntoBufferAsync(int.MaxValue);
    public Task LoadIntoBufferAsync(CancellationToken cancellationToken) =>
        LoadIntoBufferAsync(int.MaxValue, cancellationToken);
    public Task LoadIntoBufferAsync(long maxBufferSize) => LoadIntoBufferAsync(maxBufferSize, default);
    public Task LoadIntoBufferAsync(long maxBufferSize, CancellationToken cancellationToken) =>
        Live.Load(maxBufferSize, cancellationToken);

    public void CopyTo(Stream stream, TransportContext context, CancellationToken cancellationToken) =>
        Live.CopyTo(stream, new Waiting(false, cancellationToken)).Join();
    public Task CopyToAsync(Stream stream) => CopyToAsync(stream, null, default);
    public Task CopyToAsync(Stream stream, CancellationToken cancellationToken) =>
        CopyToAsync(stream, null, cancellationToken);
    public Task CopyToAsync(Stream stream, TransportContext context) => CopyToAsync(stream, context, default);
    public Task CopyToAsync(Stream stream, TransportContext context, CancellationToken cancellationToken) =>
        Live.CopyTo(stream, cancellationToken);

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        disposed = true;
        readStream?.Dispose();
    }

    protected internal abstract bool TryComputeLength(out long length);
    protected abstract Task SerializeToStreamAsync(Stream stream, TransportContext context);
    protected virtual Task SerializeToStreamAsync(
        Stream stream, TransportContext context, CancellationToken cancellationToken) =>
        SerializeToStreamAsync(stream, context);
    protected virtual void SerializeToStream(
        Stream stream, TransportContext context, CancellationToken cancellationToken) =>
        throw HttpMessageHandler.NotSynchronous(this, nameof(HttpContent), nameof(SerializeToStream));
    protected virtual Task<Stream> CreateContentReadStreamAsync() => Loaded<Stream>(View, default);
    protected virtual Task<Stream> CreateContentReadStreamAsync(CancellationToken cancellationToken) =>
        CreateContentReadStreamAsync();

    protected virtual Stream CreateContentReadStream(CancellationToken cancellationToken)
    {
        Load(int.MaxValue, new(false, cancellationToken)).Join();
        return View();
    }

    internal async Task CopyTo(Stream stream, Waiting waiting)
    {
        Waiting.LeaveContext();
        ArgumentNullException.ThrowIfNull(stream);
        try
        {
            if (Live.buffer is not null) await waiting.Write(stream, Buffered);
            else if (waiting.IsAsync) await SerializeToStreamAsync(stream, null, waiting.Token);
            else SerializeToStream(stream, null, waiting.Token);
        }
        catch (Exception e) when (e is IOException or ObjectDisposedException && !disposed)
        {
            throw HttpRequestException.Around(e, "Error while copying content to a stream.");
        }
    }

    internal async Task Load(long limit, Waiting waiting)
    {
        if (buffer is not null) return;
        var loading = new LimitedStream(limit);
        loading.Expect(Headers.ContentLength ?? 0);
        await CopyTo(loading, waiting).ConfigureAwait(false);
        buffer = loading;
    }

    async Task<T> Loaded<T>(Func<T> read, CancellationToken token)
    {
        await Load(int.MaxValue, token).ConfigureAwait(false);
        return read();
    }

    Stream View() => new MemoryStream(buffer.GetBuffer(), 0, (int)buffer.Length, writable: false);

    string Decode()
    {
        ReadOnlySpan<byte> bytes = Buffered.Span;
        Encoding encoding;
        try
        {
            encoding = Headers.ContentType?.CharSet is { } name && !bytes.IsEmpty
                ? Encoding.GetEncoding(name.Trim('"')) : StreamReader.Detect(bytes, Encoding.UTF8);
        }
        catch (ArgumentException e)
        {
            throw new InvalidOperationException(
                "The character set provided in ContentType is invalid. Cannot read content as string using an "
                + "invalid character set.", e);
        }
        return encoding.GetString(StreamReader.AfterMark(bytes, encoding));
    }

    sealed class LimitedStream(long limit) : MemoryStream
    {
        /// <summary>A peer's word alone makes no more room than this.</summary>
        const int MaxPromised = 1 << 20;

        public void Expect(long length) => Capacity = (int)Math.Min(Checked(length), MaxPromised);
        public override void Write(byte[] buffer, int offset, int count) =>
            base.Write(buffer, offset, (int)(Checked(Length + count) - Length));
        public override void Write(ReadOnlySpan<byte> buffer) =>
            base.Write(buffer[..(int)(Checked(Length + buffer.Length) - Length)]);

        long Checked(long length) => length <= limit ? length : throw new HttpRequestException(
            HttpRequestError.ConfigurationLimitExceeded,
                $"Cannot write more bytes to the buffer than the configured maximum buffer size: {limit}.");
    }
}
