using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Whet;

namespace System.IO;

public class StreamReader : TextReader
{
    const int UsualSize = 1024, LeastSize = 128;

    readonly byte[] bytes;
    readonly char[] chars;
    readonly bool detectsEncoding, leaveOpen;
    Encoding encoding;

    /// <summary>The bytes at the start of their buffer that await the rest of a character.</summary>
    int heldBytes;
    int position, end;
    bool started, closed;

    public StreamReader(Stream stream) : this(stream, true) { }
    public StreamReader(Stream stream, bool detectEncodingFromByteOrderMarks)
        : this(stream, null, detectEncodingFromByteOrderMarks) { }
    public StreamReader(Stream stream, Encoding encoding) : this(stream, encoding, true) { }
    public StreamReader(Stream stream, Encoding encoding, bool detectEncodingFromByteOrderMarks)
        : this(stream, encoding, detectEncodingFromByteOrderMarks, -1) { }
    public StreamReader(Stream stream, Encoding encoding, bool detectEncodingFromByteOrderMarks, int bufferSize)
        : this(stream, encoding, detectEncodingFromByteOrderMarks, bufferSize, false) { }
    public StreamReader(string path) : this(path, true) { }
    public StreamReader(string path, FileStreamOptions options) : this(new FileStream(path, options)) { }
    public StreamReader(string path, bool detectEncodingFromByteOrderMarks)
        : this(path, null, detectEncodingFromByteOrderMarks) { }
    public StreamReader(
        string path, Encoding encoding, bool detectEncodingFromByteOrderMarks = true, int bufferSize = 4096)
        : this(File.OpenRead(path), encoding, detectEncodingFromByteOrderMarks, bufferSize) { }

    public StreamReader(
        Stream stream, Encoding encoding = null, bool detectEncodingFromByteOrderMarks = true, int bufferSize = -1,
        bool leaveOpen = false)
    {
        ArgumentNullException.ThrowIfNull(stream);
        if (!stream.CanRead) Throw.Argument("Stream was not readable.");
        if (bufferSize is 0 or < -1) ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bufferSize);
        (BaseStream, this.encoding, detectsEncoding, this.leaveOpen) =
            (stream, encoding ?? Encoding.UTF8, detectEncodingFromByteOrderMarks, leaveOpen);
        bytes = new byte[bufferSize == -1 ? UsualSize : Math.Max(bufferSize, LeastSize)];
        chars = new char[bytes.Length];
    }

    public virtual Stream BaseStream { get; }
    public virtual Encoding CurrentEncoding => encoding;
    public bool EndOfStream => !HasChars;

    private protected override bool MayWait => BaseStream is OpenFile { CanSeek: false };

    bool HasChars => position < end || Fill();
    bool Awaits => GetType() == typeof(StreamReader) && StagedStream.IsWorthwhile(BaseStream);
    internal ReadOnlySpan<char> Buffered => chars.AsSpan(position, end - position);
    internal Memory<byte> Room => bytes.AsMemory(heldBytes, RoomLength);
    int RoomLength => closed ? throw Closed(nameof(StreamReader)) : bytes.Length - heldBytes;

    public void DiscardBufferedData() => position = end = heldBytes = 0;
    public override int Peek() => HasChars ? chars[position] : -1;
    public override int Read() => HasChars ? chars[position++] : -1;
    public override int Read(char[] buffer, int index, int count) => Take(TextErrors.Segment(buffer, index, count));

    public override string? ReadLine()
    {
        if (!HasChars) return null;
        int length = FindLineEnd(Buffered);
        string line = length < 0 ? ReadLongLine() : string.Copy(ref chars[position], length);
        position += Math.Max(length, 0);
        if (position < end && chars[position++] == '\r' && Peek() == '\n') position++;
        return line;
    }

    public override string ReadToEnd()
    {
        var text = new TextBuffer(end - position);
        for (; HasChars; position = end) text.Append(Buffered);
        return text.Finish();
    }

    public override Task<string> ReadLineAsync() => ReadLineAsync(default).AsTask();
    public override ValueTask<string> ReadLineAsync(CancellationToken cancellationToken) =>
        Awaits ? AsyncText.ReadLine(this, cancellationToken) : base.ReadLineAsync(cancellationToken);
    public override Task<string> ReadToEndAsync() => ReadToEndAsync(default);
    public override Task<string> ReadToEndAsync(CancellationToken cancellationToken) =>
        Awaits ? AsyncText.ReadToEnd(this, cancellationToken) : base.ReadToEndAsync(cancellationToken);
    public override Task<int> ReadAsync(char[] buffer, int index, int count) =>
        ReadAsync(buffer.AsMemory(index, TextErrors.Segment(buffer, index, count).Length)).AsTask();
    public override ValueTask<int> ReadAsync(Memory<char> buffer, CancellationToken cancellationToken = default) =>
        Awaits
            ? AsyncText.Read(this, buffer, untilFull: false, cancellationToken)
            : base.ReadAsync(buffer, cancellationToken);
    public override Task<int> ReadBlockAsync(char[] buffer, int index, int count) =>
        ReadBlockAsync(buffer.AsMemory(index, TextErrors.Segment(buffer, index, count).Length)).AsTask();
    public override ValueTask<int> ReadBlockAsync(Memory<char> buffer, CancellationToken cancellationToken = default) =>
        Awaits
            ? AsyncText.Read(this, buffer, untilFull: true, cancellationToken)
            : base.ReadBlockAsync(buffer, cancellationToken);

    protected override void Dispose(bool disposing)
    {
        if (!closed && !leaveOpen) BaseStream.Close();
        closed = true;
        DiscardBufferedData();
    }

    /// <summary>Stops at the line's end, or the stream's.</summary>
    string ReadLongLine()
    {
        var line = new TextBuffer(2 * (end - position));
        for (int length = -1; length < 0 && HasChars;)
        {
            length = FindLineEnd(Buffered);
            var part = length < 0 ? Buffered : Buffered.Slice(0, length);
            line.Append(part);
            position += part.Length;
        }
        return line.Finish();
    }

    /// <summary>
    /// Stops early once the stream has had less to give than was asked, since asking again might block.
    /// </summary>
    int Take(Span<char> target)
    {
        int total = 0;
        while (total < target.Length && (total == 0 || position < end || BaseStream.CanSeek || end > bytes.Length / 4)
            && HasChars)
        {
            int count = Math.Min(target.Length - total, end - position);
            Buffered.Slice(0, count).CopyTo(target.Slice(total));
            (total, position) = (total + count, position + count);
        }
        return total;
    }

    internal ReadOnlySpan<char> Consume(int most)
    {
        var taken = Buffered.Slice(0, Math.Min(most, end - position));
        position += taken.Length;
        return taken;
    }

    bool Fill()
    {
        for (int read = -1; position == end && read != 0;) Decode(read = BaseStream.Read(bytes, heldBytes, RoomLength));
        return position < end;
    }

    /// <summary>
    /// Replaces the characters, all of which have been taken, by those of the bytes just read into the room.
    /// </summary>
    internal void Decode(int read)
    {
        position = end = 0;
        ReadOnlySpan<byte> data = bytes.AsSpan(0, heldBytes += read);
        if (!started && read > 0 && data.Length < 4 && data is [0 or 0xEF or 0xFE or 0xFF, ..]) return;
        if (!started) data = AfterMark(data, encoding = detectsEncoding ? Detect(data, encoding) : encoding);
        started = true;
        heldBytes = read == 0 ? 0 : encoding.IncompleteTail(data);
        end = encoding.Decode(data.Slice(0, data.Length - heldBytes), chars);
        data.Slice(data.Length - heldBytes).CopyTo(bytes);
    }

    internal static ReadOnlySpan<byte> AfterMark(ReadOnlySpan<byte> data, Encoding encoding) =>
        data.StartsWith(encoding.Preamble) ? data.Slice(encoding.Preamble.Length) : data;

    /// <summary>The encoding that a byte order mark names, or else the given one.</summary>
    internal static Encoding Detect(ReadOnlySpan<byte> data, Encoding given) =>
        AfterMark(data, given).Length < data.Length ? given : data switch
    {
        [0xEF, 0xBB, 0xBF, ..] => Encoding.UTF8,
        [0xFF, 0xFE, 0, 0, ..] => Encoding.UTF32,
        [0xFF, 0xFE, ..] => Encoding.Unicode,
        [0xFE, 0xFF, ..] => Encoding.BigEndianUnicode,
        [0, 0, 0xFE, 0xFF, ..] => new UTF32Encoding(true, true),
        _ => given,
    };
}
