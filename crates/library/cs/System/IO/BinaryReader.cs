using System.Text;
using Whet;

namespace System.IO;

public class BinaryReader : IDisposable
{
    readonly Encoding encoding;
    readonly bool leaveOpen;
    readonly byte[] scratch = new byte[16];
    bool closed;

    public BinaryReader(Stream input) : this(input, Encoding.UTF8) { }
    public BinaryReader(Stream input, Encoding encoding) : this(input, encoding, false) { }

    public BinaryReader(Stream input, Encoding encoding, bool leaveOpen)
    {
        ArgumentNullException.ThrowIfNull(input);
        ArgumentNullException.ThrowIfNull(encoding);
        if (!input.CanRead) Throw.Argument("Stream was not readable.");
        (BaseStream, this.encoding, this.leaveOpen) = (input, encoding, leaveOpen);
    }

    public virtual Stream BaseStream { get; }

    Stream Open => closed ? throw new ObjectDisposedException(null, "Cannot access a closed file.") : BaseStream;

    public virtual bool ReadBoolean() => ReadByte() != 0;
    public virtual byte ReadByte() => Open.ReadByte() is >= 0 and int next ? (byte)next : throw Stream.PastEnd();
    public virtual sbyte ReadSByte() => (sbyte)ReadByte();
    public virtual char ReadChar() => Read() is >= 0 and int next ? (char)next : throw Stream.PastEnd();
    public virtual short ReadInt16() => ReadScalar<short>();
    public virtual ushort ReadUInt16() => ReadScalar<ushort>();
    public virtual int ReadInt32() => ReadScalar<int>();
    public virtual uint ReadUInt32() => ReadScalar<uint>();
    public virtual long ReadInt64() => ReadScalar<long>();
    public virtual ulong ReadUInt64() => ReadScalar<ulong>();
    public virtual Half ReadHalf() => ReadScalar<Half>();
    public virtual float ReadSingle() => ReadScalar<float>();
    public virtual double ReadDouble() => ReadScalar<double>();
    public int Read7BitEncodedInt() => (int)ReadSevenBitGroups(32);
    public long Read7BitEncodedInt64() => ReadSevenBitGroups(64);
    public virtual int Read(byte[] buffer, int index, int count) =>
        Open.Read(buffer, index, TextErrors.Segment(buffer, index, count).Length);
    public virtual int Read(Span<byte> buffer) => Open.Read(buffer);
    public virtual void ReadExactly(Span<byte> buffer) => Open.ReadExactly(buffer);
    public virtual int Read(char[] buffer, int index, int count) => Read(TextErrors.Segment(buffer, index, count));
    public virtual int Read() => NextCharacter(1) is { Length: > 0 } text ? text[0] : -1;

    public virtual int Read(Span<char> buffer)
    {
        int count = 0;
        for (string text; count < buffer.Length && (text = NextCharacter(buffer.Length - count)) != "";
            count += text.Length)
            text.CopyTo(buffer.Slice(count));
        return count;
    }

    public virtual decimal ReadDecimal()
    {
        ReadOnlySpan<int> bits = [ReadScalar<int>(), ReadScalar<int>(), ReadScalar<int>(), ReadScalar<int>()];
        try { return new(bits); }
        catch (ArgumentException cause) { throw new IOException(cause.Message, cause); }
    }

    public virtual int PeekChar()
    {
        if (!Open.CanSeek) return -1;
        long position = BaseStream.Position;
        int next = Read();
        BaseStream.Position = position;
        return next;
    }

    public virtual byte[] ReadBytes(int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        var bytes = new byte[count];
        Array.Resize(ref bytes, Open.ReadAtLeast(bytes, count, throwOnEndOfStream: false));
        return bytes;
    }

    public virtual char[] ReadChars(int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        var chars = new char[count];
        Array.Resize(ref chars, Read(chars.AsSpan()));
        return chars;
    }

    public virtual string ReadString()
    {
        int length = Read7BitEncodedInt();
        if (length < 0)
            throw new IOException($"BinaryReader encountered an invalid string length of {length} characters.");
        return ReadBytes(length) is var bytes && bytes.Length == length
            ? encoding.GetString(bytes)
            : throw Stream.PastEnd();
    }

    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        if (!closed && !leaveOpen) BaseStream.Close();
        closed = true;
    }

    T ReadScalar<T>()
    {
        Open.ReadExactly(scratch.AsSpan(0, Intrinsics.SizeOf<T>()));
        return Bytes.Read<T>(scratch, null);
    }

    /// <summary>Empty at the end of the stream.</summary>
    string NextCharacter(int room)
    {
        for (int count = 0, next; (next = Open.ReadByte()) >= 0;)
        {
            scratch[count++] = (byte)next;
            if (encoding.IncompleteTail(scratch.AsSpan(0, count)) > 0 && count < 4) continue;
            var chars = new char[Math.Min(room, 4)];
            return new string(chars, 0, encoding.GetChars(scratch.AsSpan(0, count), chars));
        }
        return "";
    }

    long ReadSevenBitGroups(int width)
    {
        long value = 0;
        for (int shift = 0; ; shift += 7)
        {
            byte group = ReadByte();
            if (width - shift < 7 && group >> width - shift != 0)
                throw new FormatException("Too many bytes in what should have been a 7-bit encoded integer.");
            value |= (long)(group & 0x7F) << shift;
            if (group < 0x80) return value;
        }
    }
}
