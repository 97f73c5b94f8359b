using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Whet;

namespace System.IO;

public class StreamWriter : TextWriter
{
    const int UsualSize = 1024, LeastSize = 128;

    readonly Encoding encoding;
    readonly char[] chars;
    readonly byte[] bytes;
    readonly bool leaveOpen;
    Stream sink;
    int count;
    bool preambleDue, autoFlush, closed;

    public StreamWriter(Stream stream) : this(stream, null, -1, false) { }
    public StreamWriter(Stream stream, Encoding encoding) : this(stream, encoding, -1, false) { }
    public StreamWriter(Stream stream, Encoding encoding, int bufferSize)
        : this(stream, encoding, bufferSize, false) { }
    public StreamWriter(string path) : this(path, false) { }
    public StreamWriter(string path, FileStreamOptions options) : this(new FileStream(path, options)) { }
    public StreamWriter(string path, Encoding encoding, FileStreamOptions options)
        : this(new FileStream(path, options), encoding) { }
    public StreamWriter(string path, bool append) : this(path, append, null) { }
    public StreamWriter(string path, bool append, Encoding encoding) : this(path, append, encoding, UsualSize) { }
    public StreamWriter(string path, bool append, Encoding encoding, int bufferSize)
        : this(
            new FileStream(path, append ? FileMode.Append : FileMode.Create, FileAccess.Write), encoding,
            bufferSize) { }
    internal StreamWriter(Stream stream, Encoding encoding, bool withPreamble) : this(stream, encoding) =>
        preambleDue = withPreamble;

    public StreamWriter(Stream stream, Encoding encoding = null, int bufferSize = -1, bool leaveOpen = false)
    {
        ArgumentNullException.ThrowIfNull(stream);
        if (!stream.CanWrite) Throw.Argument("Stream was not writable.");
        if (bufferSize != -1) ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bufferSize);
        (BaseStream, sink, this.encoding, this.leaveOpen) =
            (stream, stream, encoding ?? new UTF8Encoding(false, true), leaveOpen);
        chars = new char[bufferSize == -1 ? UsualSize : Math.Max(bufferSize, LeastSize)];
        bytes = new byte[this.encoding.GetMaxByteCount(chars.Length)];
        preambleDue = !stream.CanSeek || stream.Position == 0;
    }

    public virtual Stream BaseStream { get; }
    public override Encoding Encoding => encoding;

    public virtual bool AutoFlush
    {
        get => autoFlush;
        set
        {
            autoFlush = value;
            Written();
        }
    }

    public override void Flush()
    {
        Drain(all: true);
        sink.Flush();
    }

    public override void Write(char value)
    {
        if (count == chars.Length) Drain(all: false);
        chars[count++] = value;
        Written();
    }

    public override void Write(char[] buffer) => WriteText(buffer, endLine: false);
    public override void Write(char[] buffer, int index, int count) =>
        WriteText(TextErrors.Segment(buffer, index, count), endLine: false);
    public override void Write(ReadOnlySpan<char> buffer) => WriteText(buffer, endLine: false);
    public override void Write(string value) => WriteText(value, endLine: false);
    public override void WriteLine(string value) => WriteText(value, endLine: true);

    public override async ValueTask DisposeAsync()
    {
        try { await (closed ? Task.CompletedTask : FlushAsync()).ConfigureAwait(false); }
        finally
        {
            // Nothing is left to write, and the stream may refuse a flush that blocks.
            sink = Stream.Null;
            Dispose();
            sink = BaseStream;
        }
    }

    private protected override Task Defer(Action work, CancellationToken token = default) =>
        StagedStream.IsWorthwhile(BaseStream)
            ? StagedStream.Run(BaseStream, stream => sink = stream, work, token)
            : base.Defer(work, token);

    protected override void Dispose(bool disposing)
    {
        if (closed) return;
        try
        {
            Flush();
        }
        finally
        {
            // With the buffer seeming full, the next write drains it and finds the writer closed.
            if (!leaveOpen) (closed, count) = (true, chars.Length);
            if (!leaveOpen) BaseStream.Close();
        }
    }

    void WriteText(ReadOnlySpan<char> text, bool endLine)
    {
        Buffer(text);
        if (endLine) Buffer(CoreNewLine);
        Written();
    }

    void Buffer(ReadOnlySpan<char> text)
    {
        while (!text.IsEmpty)
        {
            if (count == chars.Length) Drain(all: false);
            int taken = Math.Min(text.Length, chars.Length - count);
            Characters.Copy(ref chars[count], ref text.first, taken);
            count += taken;
            text = text.Slice(taken);
        }
    }

    void Written()
    {
        if (!autoFlush) return;
        Drain(all: false);
        sink.Flush();
    }

    /// <summary>Unless all must go, a high surrogate at the end stays for its other half.</summary>
    void Drain(bool all)
    {
        if (closed) throw Closed(nameof(StreamWriter));
        if (preambleDue && encoding.GetPreamble() is { Length: > 0 } preamble) sink.Write(preamble, 0, preamble.Length);
        preambleDue = false;
        if (count == 0) return;
        int kept = !all && char.IsHighSurrogate(chars[count - 1]) ? 1 : 0,
            length = encoding.Encode(chars.AsSpan(0, count - kept), bytes);
        (chars[0], count) = (chars[count - 1], kept);
        sink.Write(bytes, 0, length);
    }
}
