using Whet;

namespace System;

public readonly struct Index : IEquatable<Index>
{
    // Counting from the end is stored as the complement.
    readonly int encoded;

    public Index(int value, bool fromEnd = false)
    {
        if (value < 0) Throw.ArgumentOutOfRange(nameof(value), "Non-negative number required.");
        encoded = fromEnd ? ~value : value;
    }

    public static Index Start => new(0);
    public static Index End => new(0, true);
    public static Index FromStart(int value) => new(value);
    public static Index FromEnd(int value) => new(value, true);

    public bool IsFromEnd => encoded < 0;
    public int Value => IsFromEnd ? ~encoded : encoded;
    public int GetOffset(int length) => IsFromEnd ? length - ~encoded : encoded;

    public bool Equals(Index other) => encoded == other.encoded;
    public override bool Equals(object value) => value is Index other && Equals(other);
    public override int GetHashCode() => encoded;
    public override string ToString() => IsFromEnd ? "^" + Value.ToString() : Value.ToString();

    public static implicit operator Index(int value) => new(value);
}

public readonly struct Range(Index start, Index end) : IEquatable<Range>
{
    public Index Start { get; } = start;
    public Index End { get; } = end;

    public static Range All => new(Index.Start, Index.End);
    public static Range StartAt(Index start) => new(start, Index.End);
    public static Range EndAt(Index end) => new(Index.Start, end);

    public (int Offset, int Length) GetOffsetAndLength(int length)
    {
        int first = Start.GetOffset(length), limit = End.GetOffset(length);
        if ((uint)limit > (uint)length || (uint)first > (uint)limit) Throw.ArgumentOutOfRange(nameof(length));
        return (first, limit - first);
    }

    public bool Equals(Range other) => Start.Equals(other.Start) && End.Equals(other.End);
    public override bool Equals(object value) => value is Range other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Start, End);
    public override string ToString() => Start.ToString() + ".." + End.ToString();
}
