using Whet;

namespace System.Buffers;

public ref struct SequenceReader<T> where T : unmanaged, IEquatable<T>
{
    /// <summary>Where the current span starts, and where the one after it does.</summary>
    SequencePosition start, next;

    public SequenceReader(ReadOnlySequence<T> sequence)
    {
        (Sequence, Length, start, next) = (sequence, sequence.Length, sequence.Start, sequence.Start);
        Refill();
    }

    public ReadOnlySequence<T> Sequence { get; }
    public long Length { get; }
    public long Consumed { readonly get; private set; }
    public ReadOnlySpan<T> CurrentSpan { readonly get; private set; }
    public int CurrentSpanIndex { readonly get; private set; }
    public readonly long Remaining => Length - Consumed;
    public readonly bool End => Remaining == 0;
    public readonly SequencePosition Position => Sequence.GetPosition(CurrentSpanIndex, start);
    public readonly ReadOnlySpan<T> UnreadSpan => CurrentSpan[CurrentSpanIndex..];
    public readonly ReadOnlySequence<T> UnreadSequence => Sequence.Slice(Position);

    public void AdvanceToEnd() => Advance(Remaining);

    public void Advance(long count)
    {
        if (count < 0 || count > Remaining) throw new ArgumentOutOfRangeException(nameof(count));
        for (int step; count > 0; count -= step)
        {
            step = (int)Math.Min(count, UnreadSpan.Length);
            (CurrentSpanIndex, Consumed) = (CurrentSpanIndex + step, Consumed + step);
            Refill();
        }
    }

    public void Rewind(long count)
    {
        if (count < 0 || count > Consumed) throw new ArgumentOutOfRangeException(nameof(count));
        long target = Consumed - count;
        if (count <= CurrentSpanIndex) (CurrentSpanIndex, Consumed) = (CurrentSpanIndex - (int)count, target);
        else this = new(Sequence);
        Advance(target - Consumed);
    }

    public readonly bool TryPeek(out T value)
    {
        value = End ? default : CurrentSpan[CurrentSpanIndex];
        return !End;
    }

    public readonly bool TryPeek(long offset, out T value)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(offset);
        SequenceReader<T> ahead = this;
        ahead.Advance(Math.Min(offset, Remaining));
        return ahead.TryPeek(out value);
    }

    public bool TryRead(out T value) => Skip(TryPeek(out value), 1);

    public bool TryReadExact(int count, out ReadOnlySequence<T> sequence)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        sequence = count <= Remaining ? Sequence.Slice(Position, count) : default;
        return Skip(count <= Remaining, count);
    }

    public readonly bool TryCopyTo(Span<T> destination)
    {
        if (UnreadSpan.Length >= destination.Length) UnreadSpan[..destination.Length].CopyTo(destination);
        else if (Remaining >= destination.Length) Sequence.Slice(Position, destination.Length).CopyTo(destination);
        return Remaining >= destination.Length;
    }

    public bool IsNext(T next, bool advancePast = false) => IsNext([next], advancePast);

    public bool IsNext(scoped ReadOnlySpan<T> next, bool advancePast = false)
    {
        bool matches = UnreadSpan.Length >= next.Length ? UnreadSpan.StartsWith(next)
            : Remaining >= next.Length && next.SequenceEqual(Sequence.Slice(Position, next.Length).ToArray());
        return Skip(matches, advancePast ? next.Length : 0);
    }

    public long AdvancePast(T value) => AdvancePastAny([value]);
    public long AdvancePastAny(T value0, T value1) => AdvancePastAny([value0, value1]);
    public long AdvancePastAny(T value0, T value1, T value2) => AdvancePastAny([value0, value1, value2]);
    public long AdvancePastAny(T value0, T value1, T value2, T value3) =>
        AdvancePastAny([value0, value1, value2, value3]);

    public long AdvancePastAny(scoped ReadOnlySpan<T> values)
    {
        long before = Consumed;
        while (TryPeek(out T next) && values.Contains(next)) Advance(1);
        return Consumed - before;
    }

    public bool TryAdvanceTo(T delimiter, bool advancePastDelimiter = true) =>
        TryAdvanceToAny([delimiter], advancePastDelimiter);

    public bool TryAdvanceToAny(scoped ReadOnlySpan<T> delimiters, bool advancePastDelimiter = true)
    {
        for (SequenceReader<T> ahead = this; !ahead.End; ahead.Advance(ahead.UnreadSpan.Length))
            if (ahead.UnreadSpan.IndexOfAny(delimiters) is >= 0 and int found)
                return Skip(true, ahead.Consumed - Consumed + found + (advancePastDelimiter ? 1 : 0));
        return false;
    }

    public bool TryReadTo(out ReadOnlySpan<T> span, T delimiter, bool advancePastDelimiter = true) =>
        TryReadToAny(out span, [delimiter], advancePastDelimiter);
    public bool TryReadTo(out ReadOnlySequence<T> sequence, T delimiter, bool advancePastDelimiter = true) =>
        TryReadToAny(out sequence, [delimiter], advancePastDelimiter);

    public bool TryReadTo(out ReadOnlySpan<T> span, scoped ReadOnlySpan<T> delimiter,
        bool advancePastDelimiter = true) =>
        Joined(TryReadTo(out ReadOnlySequence<T> read, delimiter, advancePastDelimiter), read, out span);

    public bool TryReadToAny(out ReadOnlySpan<T> span, scoped ReadOnlySpan<T> delimiters,
        bool advancePastDelimiter = true) =>
        Joined(TryReadToAny(out ReadOnlySequence<T> read, delimiters, advancePastDelimiter), read, out span);

    public bool TryReadToAny(out ReadOnlySequence<T> sequence, scoped ReadOnlySpan<T> delimiters,
        bool advancePastDelimiter = true)
    {
        SequencePosition from = Position;
        bool found = TryAdvanceToAny(delimiters, advancePastDelimiter: false);
        sequence = found ? Sequence.Slice(from, Position) : default;
        return Skip(found, advancePastDelimiter ? 1 : 0);
    }

    public bool TryReadTo(out ReadOnlySequence<T> sequence, scoped ReadOnlySpan<T> delimiter,
        bool advancePastDelimiter = true)
    {
        sequence = default;
        for (SequenceReader<T> ahead = this; !delimiter.IsEmpty
            && ahead.TryAdvanceTo(delimiter[0], false); ahead.Advance(1))
        {
            if (!ahead.IsNext(delimiter)) continue;
            sequence = Sequence.Slice(Position, ahead.Position);
            return Skip(true, sequence.Length + (advancePastDelimiter ? delimiter.Length : 0));
        }
        return delimiter.IsEmpty;
    }

    static bool Joined(bool found, ReadOnlySequence<T> sequence, out ReadOnlySpan<T> span)
    {
        span = sequence.IsSingleSegment ? sequence.FirstSpan : sequence.ToArray();
        return found;
    }

    internal bool Skip(bool found, long count)
    {
        if (found) Advance(count);
        return found;
    }

    /// <summary>Keeps something unread in the current span, unless all has been read.</summary>
    void Refill()
    {
        while (UnreadSpan.IsEmpty && !End)
        {
            start = next;
            Sequence.TryGet(ref next, out ReadOnlyMemory<T> memory);
            CurrentSpan = memory.Span;
            CurrentSpanIndex = 0;
        }
    }
}

public static class SequenceReaderExtensions
{
    public static bool TryReadLittleEndian(this ref SequenceReader<byte> reader, out short value) =>
        TryRead(ref reader, bigEndian: false, out value);
    public static bool TryReadLittleEndian(this ref SequenceReader<byte> reader, out int value) =>
        TryRead(ref reader, bigEndian: false, out value);
    public static bool TryReadLittleEndian(this ref SequenceReader<byte> reader, out long value) =>
        TryRead(ref reader, bigEndian: false, out value);
    public static bool TryReadBigEndian(this ref SequenceReader<byte> reader, out short value) =>
        TryRead(ref reader, bigEndian: true, out value);
    public static bool TryReadBigEndian(this ref SequenceReader<byte> reader, out int value) =>
        TryRead(ref reader, bigEndian: true, out value);
    public static bool TryReadBigEndian(this ref SequenceReader<byte> reader, out long value) =>
        TryRead(ref reader, bigEndian: true, out value);

    static bool TryRead<T>(ref SequenceReader<byte> reader, bool bigEndian, out T value)
    {
        Span<byte> bytes = stackalloc byte[Intrinsics.SizeOf<T>()];
        return reader.Skip(Bytes.TryRead(reader.TryCopyTo(bytes) ? bytes : default, bigEndian, out value),
            bytes.Length);
    }
}
