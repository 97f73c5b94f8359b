namespace System.Buffers;

public abstract class ReadOnlySequenceSegment<T>
{
    public ReadOnlyMemory<T> Memory { get; protected set; }
    public ReadOnlySequenceSegment<T> Next { get; protected set; }
    public long RunningIndex { get; protected set; }
}

/// <summary>A position is an index in a segment or, for a sequence of one piece, in the owner of that memory.</summary>
public readonly struct ReadOnlySequence<T>
{
    public static readonly ReadOnlySequence<T> Empty = new([]);

    ReadOnlySequence(SequencePosition start, SequencePosition end) => (Start, End) = (start, end);

    public ReadOnlySequence(T[] array) : this(array, 0, array?.Length ?? 0) { }
    public ReadOnlySequence(T[] array, int start, int length)
        : this(new ReadOnlyMemory<T>(array ?? throw new ArgumentNullException(nameof(array)), start, length)) { }
    public ReadOnlySequence(ReadOnlyMemory<T> memory) : this(new(memory.owner, memory.start & int.MaxValue),
        new(memory.owner, (memory.start & int.MaxValue) + memory.Length)) { }

    public ReadOnlySequence(ReadOnlySequenceSegment<T> startSegment, int startIndex,
        ReadOnlySequenceSegment<T> endSegment, int endIndex)
        : this(new(startSegment, startIndex), new(endSegment, endIndex))
    {
        ArgumentNullException.ThrowIfNull(startSegment);
        ArgumentNullException.ThrowIfNull(endSegment);
        if ((uint)startIndex > startSegment.Memory.Length) throw new ArgumentOutOfRangeException(nameof(startIndex));
        if ((uint)endIndex > endSegment.Memory.Length || Length < 0)
            throw new ArgumentOutOfRangeException(nameof(endIndex));
    }

    public SequencePosition Start { get; }
    public SequencePosition End { get; }
    public long Length => OffsetOf(End) - OffsetOf(Start);
    public bool IsEmpty => Length == 0;
    public bool IsSingleSegment => Start.GetObject() == End.GetObject();
    public ReadOnlyMemory<T> First => PieceAt(Start);
    public ReadOnlySpan<T> FirstSpan => First.Span;

    public ReadOnlySequence<T> Slice(long start) => new(Seek(Start, start, nameof(start)), End);
    public ReadOnlySequence<T> Slice(SequencePosition start) => new(Checked(start), End);
    public ReadOnlySequence<T> Slice(int start, int length) => Slice((long)start, length);
    public ReadOnlySequence<T> Slice(long start, long length) => Slice(Seek(Start, start, nameof(start)), length);
    public ReadOnlySequence<T> Slice(SequencePosition start, int length) => Slice(start, (long)length);
    public ReadOnlySequence<T> Slice(SequencePosition start, long length) =>
        new(start = Checked(start), Seek(start, length, nameof(length)));
    public ReadOnlySequence<T> Slice(int start, SequencePosition end) => Slice((long)start, end);
    public ReadOnlySequence<T> Slice(long start, SequencePosition end) => Slice(Start, end).Slice(start);
    public ReadOnlySequence<T> Slice(SequencePosition start, SequencePosition end) =>
        new(Checked(start), Slice(start).Checked(end));

    public SequencePosition GetPosition(long offset) => GetPosition(offset, Start);
    public SequencePosition GetPosition(long offset, SequencePosition origin) => Seek(origin, offset, nameof(offset));
    public long GetOffset(SequencePosition position) => OffsetOf(Checked(position));
    public Enumerator GetEnumerator() => new(this);

    public bool TryGet(ref SequencePosition position, out ReadOnlyMemory<T> memory, bool advance = true)
    {
        bool exists = position.GetObject() is not null;
        memory = PieceAt(position);
        if (advance) position = After(position);
        return exists;
    }

    public override string ToString() =>
        typeof(T) == typeof(char) ? new(this.ToArray() as char[])
            : $"System.Buffers.ReadOnlySequence<{typeof(T).Name}>[{Length}]";

    static long OffsetOf(SequencePosition position) =>
        ((position.GetObject() as ReadOnlySequenceSegment<T>)?.RunningIndex ?? 0) + position.GetInteger();

    SequencePosition Checked(SequencePosition position) => position.GetObject() is null ? Start
        : OffsetOf(position) >= OffsetOf(Start) && OffsetOf(position) <= OffsetOf(End) ? position
        : throw new ArgumentOutOfRangeException(nameof(position));

    SequencePosition After(SequencePosition position) =>
        position.GetObject() is ReadOnlySequenceSegment<T> segment && segment != End.GetObject() ? new(segment.Next, 0)
            : default;

    /// <summary>From the position to the end of its segment.</summary>
    ReadOnlyMemory<T> PieceAt(SequencePosition position)
    {
        (object owner, int start, int end) = (position.GetObject(), position.GetInteger(), End.GetInteger());
        if (owner is ReadOnlySequenceSegment<T> segment)
            return owner == End.GetObject() ? segment.Memory[start..end] : segment.Memory[start..];
        return owner is null ? default
            : new(owner, owner is MemoryManager<T> ? start | int.MinValue : start, end - start);
    }

    /// <summary>A position between two segments belongs to the later one.</summary>
    SequencePosition Seek(SequencePosition from, long offset, string name)
    {
        if (offset < 0 || offset > OffsetOf(End) - OffsetOf(from)) throw new ArgumentOutOfRangeException(name);
        for (; from.GetObject() != End.GetObject() && offset >= PieceAt(from).Length; from = After(from))
            offset -= PieceAt(from).Length;
        return new(from.GetObject(), from.GetInteger() + (int)offset);
    }

    public struct Enumerator(in ReadOnlySequence<T> sequence)
    {
        readonly ReadOnlySequence<T> sequence = sequence;
        SequencePosition next = sequence.Start;
        ReadOnlyMemory<T> current;

        public readonly ReadOnlyMemory<T> Current => current;

        public bool MoveNext() => sequence.TryGet(ref next, out current);
    }
}

public static class BuffersExtensions
{
    public static T[] ToArray<T>(in this ReadOnlySequence<T> sequence)
    {
        var all = new T[sequence.Length];
        sequence.CopyTo(all);
        return all;
    }

    public static void CopyTo<T>(in this ReadOnlySequence<T> source, Span<T> destination)
    {
        if (source.Length > destination.Length) throw new ArgumentOutOfRangeException(nameof(destination));
        foreach (ReadOnlyMemory<T> piece in source)
        {
            piece.Span.CopyTo(destination);
            destination = destination[piece.Length..];
        }
    }

    public static SequencePosition? PositionOf<T>(in this ReadOnlySequence<T> source, T value) where T : IEquatable<T>
    {
        long offset = 0;
        foreach (ReadOnlyMemory<T> piece in source)
        {
            if (piece.Span.IndexOf(value) is >= 0 and int found) return source.GetPosition(offset + found);
            offset += piece.Length;
        }
        return null;
    }

    public static void Write<T>(this IBufferWriter<T> writer, ReadOnlySpan<T> value)
    {
        while (!value.IsEmpty)
        {
            Span<T> room = writer.GetSpan() is { IsEmpty: false } given ? given
                : throw new ArgumentOutOfRangeException(nameof(writer));
            int count = Math.Min(room.Length, value.Length);
            value[..count].CopyTo(room);
            writer.Advance(count);
            value = value[count..];
        }
    }
}
