using System;
using System.IO;
using System.Text;

namespace Whet;

/// <summary>Console.Out and Console.Error, until they are replaced.</summary>
internal sealed class ConsoleWriter(int stream) : TextWriter
{
    public override Encoding Encoding => Encoding.Default;

    /// <summary>From here on, Console's own methods must come by way of this writer.</summary>
    public override string NewLine
    {
        set
        {
            base.NewLine = value;
            if (Console.Out == this) Console.SetOut(this);
        }
    }

    public override void Write(char value) => StandardStreams.Write(stream, ref value, 1, 0);
    public override void Write(string value) => StandardStreams.Write(stream, value, false);
    public override void Write(ReadOnlySpan<char> buffer) =>
        StandardStreams.Write(stream, ref buffer.first, buffer.length, 0);
    public override void Write(char[] buffer, int index, int count) => Write(TextErrors.Segment(buffer, index, count));

    public override void WriteLine(string value)
    {
        if (HasUsualNewLine) StandardStreams.Write(stream, value, true);
        else base.WriteLine(value);
    }
}

internal sealed class ConsoleStream(int stream) : Stream
{
    public override bool CanRead => stream == StandardStreams.Input;
    public override bool CanWrite => !CanRead;
    public override bool CanSeek => false;
    public override long Length => throw CannotSeek();
    public override long Position { get => throw CannotSeek(); set => throw CannotSeek(); }

    public override long Seek(long offset, SeekOrigin origin) => throw CannotSeek();
    public override void SetLength(long value) => throw CannotSeek();
    public override void Flush() { }
    public override int Read(byte[] buffer, int offset, int count) => Read(Segment(buffer, offset, count));
    public override void Write(byte[] buffer, int offset, int count) => Write(Segment(buffer, offset, count));
    public override int Read(Span<byte> buffer) =>
        CanRead ? StandardStreams.ReadBytes(stream, ref buffer.first, buffer.length) : throw CannotRead();

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        if (!CanWrite) throw CannotWrite();
        StandardStreams.Write(stream, ref buffer.first, buffer.length);
    }
}
