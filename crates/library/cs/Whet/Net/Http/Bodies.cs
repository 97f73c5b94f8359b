using System;
using System.Globalization;
using System.Net.Http;
using System.Threading;
using System.Threading.Tasks;

namespace Whet.Net;

/// <summary>The body of a message that is arriving.</summary>
internal sealed class BodyReader(HttpWire wire, long length) : UnseekableStream
{
    const int MaxChunkLine = 16 << 10, MaxTrailers = 64 << 10;

    /// <summary>Of the body, or of the current chunk.</summary>
    long left = length == HttpWire.UntilClose ? long.MaxValue : Math.Max(length, 0);
    bool hasChunk, isOver, disposed;

    /// <summary>Told once, when the body is over, whether another message can follow on the wire.</summary>
    public Action<bool> Over { get; init; }
    public Action<MessageHead> Trailers { get; init; }
    public override bool CanRead => !disposed;

    /// <summary>Skips what is left if it has all arrived, and says whether the body then ended cleanly.</summary>
    public bool TrySkip()
    {
        if (!isOver && length >= 0 && left <= wire.Inbox.Count)
        {
            wire.Inbox.Take((int)left);
            left = 0;
            End(isClean: true);
        }
        return isOver && left == 0;
    }

    internal override async ValueTask<int> Read(Memory<byte> buffer, Waiting waiting)
    {
        Waiting.LeaveContext();
        ObjectDisposedException.ThrowIf(disposed, this);
        try
        {
            if (left == 0 && !isOver && length == HttpWire.Chunked) await NextChunk(waiting);
            if (left == 0) End(isClean: true);
            if (left == 0 || buffer.IsEmpty) return 0;
            if (isOver) throw HttpWire.Ended();
            int count = await wire.Inbox.Read(buffer[..(int)Math.Min(left, buffer.Length)], waiting);
            if (count == 0 && length != HttpWire.UntilClose) throw HttpWire.Ended();
            left = count == 0 ? 0 : left - count;
            if (left == 0 && length != HttpWire.Chunked) End(isClean: count > 0);
            return count;
        }
        catch
        {
            // The body must not seem to have ended.
            left = long.MaxValue;
            End(isClean: false);
            throw;
        }
    }

    protected override void Dispose(bool disposing)
    {
        // With no one to tell, the owner of the wire skips the rest itself.
        if (Over is null) return;
        disposed = true;
        if (!TrySkip()) End(isClean: false);
    }

    void End(bool isClean)
    {
        if (!Interlocked.Exchange(ref isOver, true)) Over?.Invoke(isClean);
    }

    async ValueTask NextChunk(Waiting waiting)
    {
        if (hasChunk && await Line(waiting) is not "" and var rest)
            throw Invalid($"Received an invalid chunk terminator: '{rest}'.");
        string line = await Line(waiting), size = line.Split(';')[0].TrimEnd(' ', '\t');
        if (!long.TryParse(size, NumberStyles.AllowHexSpecifier, null, out left) || left < 0)
            throw Invalid(
                $"Received chunk header length could not be parsed: "
                + $"'{BitConverter.ToString(System.Text.Encoding.Latin1.GetBytes(line))}'.");
        hasChunk = true;
        if (left > 0) return;
        MessageHead trailers = await wire.ReadHead(MaxTrailers, hasStartLine: false, waiting) ?? throw HttpWire.Ended();
        Trailers?.Invoke(trailers);
    }

    async ValueTask<string> Line(Waiting waiting) => await wire.ReadLine(MaxChunkLine, waiting)
        ?? throw (wire.Inbox.Count > MaxChunkLine
        ? Invalid("The HTTP chunk size line is too long.") : HttpWire.Ended());

    static HttpIOException Invalid(string message) => new(HttpRequestError.InvalidResponse, message);
}

/// <summary>The body of a message that is being sent. What is written may wait for a flush.</summary>
internal sealed class BodyWriter(HttpWire wire, long length) : UnseekableStream
{
    public long Written { get; private set; }
    public bool IsShort => Written < length;
    public override bool CanWrite => true;

    public bool Fits(int count) => length < 0 || count <= length - Written;
    public override void Flush() => wire.Flush(Waiting.Blocking).Join();
    public override Task FlushAsync(CancellationToken cancellationToken) => wire.Flush(cancellationToken).AsTask();

    public ValueTask Finish(Waiting waiting)
    {
        if (length == HttpWire.Chunked) wire.WriteLine("0\r\n");
        return wire.Flush(waiting);
    }

    internal override async ValueTask Write(ReadOnlyMemory<byte> bytes, Waiting waiting)
    {
        if (!Fits(bytes.Length)) throw new HttpRequestException(
            "Unable to write content to request stream; content would exceed Content-Length.");
        if (bytes.IsEmpty) return;
        Written += bytes.Length;
        if (length == HttpWire.Chunked) wire.WriteLine(bytes.Length.ToString("X"));
        await wire.Write(bytes, waiting).ConfigureAwait(false);
        if (length == HttpWire.Chunked) wire.WriteLine("");
    }
}
