using Whet;

namespace System.IO;

public class MemoryStream : Stream
{
    readonly bool expandable, exposable;

    /// <summary>Where the stream starts in the buffer. The capacity, length and position count from there.</summary>
    readonly int origin;
    byte[] buffer;
    int capacity, length, position;
    bool open = true, writable;

    public MemoryStream() : this(0) { }
    public MemoryStream(byte[] buffer) : this(buffer, true) { }
    public MemoryStream(byte[] buffer, bool writable) : this(buffer, 0, buffer?.Length ?? 0, writable) { }
    public MemoryStream(byte[] buffer, int index, int count) : this(buffer, index, count, true) { }
    public MemoryStream(byte[] buffer, int index, int count, bool writable)
        : this(buffer, index, count, writable, false) { }

    public MemoryStream(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        buffer = new byte[this.capacity = capacity];
        expandable = exposable = writable = true;
    }

    public MemoryStream(byte[] buffer, int index, int count, bool writable, bool publiclyVisible)
    {
        capacity = length = TextErrors.Segment(buffer, index, count).Length;
        (this.buffer, origin, this.writable, exposable) = (buffer, index, writable, publiclyVisible);
    }

    public override bool CanRead => open;
    public override bool CanSeek => open;
    public override bool CanWrite => writable;
    public override long Length => WhileOpen(length);

    public override long Position
    {
        get => WhileOpen(position);
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value);
            position = WhileOpen(Offset(value, nameof(value)));
        }
    }

    public virtual int Capacity
    {
        get => WhileOpen(capacity);
        set
        {
            if (value < Length) Throw.ArgumentOutOfRange(nameof(value), "capacity was less than the current size.");
            if (value == capacity) return;
            if (!expandable) Throw.NotSupported("Memory stream is not expandable.");
            Array.Resize(ref buffer, capacity = value);
        }
    }

    Span<byte> Content => buffer.AsSpan(origin, length);

    public virtual byte[] ToArray() => Content.ToArray();
    public virtual byte[] GetBuffer() =>
        exposable
            ? buffer
            : throw new UnauthorizedAccessException("MemoryStream's internal buffer cannot be accessed.");

    public virtual bool TryGetBuffer(out ArraySegment<byte> buffer)
    {
        buffer = exposable ? new ArraySegment<byte>(this.buffer, origin, length) : default;
        return exposable;
    }

    public virtual void WriteTo(Stream stream) =>
        (stream ?? throw new ArgumentNullException(nameof(stream))).Write(buffer, origin, WhileOpen(length));
    public override void Flush() { }

    public override long Seek(long offset, SeekOrigin loc)
    {
        long target = offset + WhileOpen(loc switch
        {
            SeekOrigin.Begin => 0,
            SeekOrigin.Current => position,
            SeekOrigin.End => length,
            _ => throw new ArgumentException("Invalid seek origin."),
        });
        if (target < 0)
            throw new IOException("An attempt was made to move the position before the beginning of the stream.");
        return position = Offset(target, nameof(offset));
    }

    public override void SetLength(long value)
    {
        Extend(Offset(value, nameof(value)), (int)value);
        length = (int)value;
        position = Math.Min(position, length);
    }

    // A derived class may override only the methods on arrays, so for it those on spans go through them.
    public override int Read(byte[] buffer, int offset, int count) => Take(Segment(buffer, offset, count));
    public override int Read(Span<byte> buffer) => GetType() == typeof(MemoryStream) ? Take(buffer) : base.Read(buffer);
    public override int ReadByte() => position < WhileOpen(length) ? buffer[origin + position++] : -1;
    public override void Write(byte[] buffer, int offset, int count) => Put(Segment(buffer, offset, count));
    public override void WriteByte(byte value) => Put(new ReadOnlySpan<byte>(in value));

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        if (GetType() == typeof(MemoryStream)) Put(buffer);
        else base.Write(buffer);
    }

    protected override void Dispose(bool disposing) => open = writable = false;

    int Take(Span<byte> target)
    {
        int count = Math.Min(WhileOpen(length) - position, target.Length);
        if (count <= 0) return 0;
        Content.Slice(position, count).CopyTo(target);
        position += count;
        return count;
    }

    void Put(ReadOnlySpan<byte> source)
    {
        int end = WhileOpen(position) + source.Length;
        if (end < 0) throw new IOException("Stream was too long.");
        Extend(end, position);
        source.CopyTo(Content.Slice(position));
        position = end;
    }

    /// <summary>
    /// Makes the stream at least this long, with zeros from its old end to <paramref name="clearedTo"/>.
    /// </summary>
    void Extend(int end, int clearedTo)
    {
        if (!writable) throw CannotWrite();
        if (end <= length) return;
        if (end > capacity) Capacity = (int)Math.Max(Math.Max(end, 256), Math.Min(2L * capacity, Array.MaxLength));
        if (clearedTo > length) buffer.AsSpan(origin + length, clearedTo - length).Clear();
        length = end;
    }

    int Offset(long value, string name) => (ulong)value <= (ulong)(int.MaxValue - origin)
        ? (int)value
        : throw new ArgumentOutOfRangeException(
            name, "Stream length must be non-negative and less than 2^31 - 1 - origin.");

    int WhileOpen(int value) => open ? value : throw Closed();
}
