using System.Runtime.CompilerServices;
using static System.Runtime.CompilerServices.MethodImplOptions;

namespace Whet;

/// <summary>
/// The operations that are particular to x86, most of which work within each block of 128 bits. Their indices are
/// computed in vectors, so that LLVM folds them to the one instruction.
/// </summary>
internal abstract class Blocks<V, T> : Lanes<V, T>
{
    static int Width => Intrinsics.SizeOf<T>() * 8;
    static int PerBlock => 16 / Intrinsics.SizeOf<T>();
    static V InBlock => And(Positions(), SplatBits(PerBlock - 1));
    static V BlockStart => And(Positions(), SplatBits(-PerBlock));

    static V Has(V vector, V bit) => EqualBits(And(vector, bit), bit);
    static V PositionHas(int bit) => Has(Positions(), SplatBits(bit));

    /// <summary>Sets lane n if bit n % 8 is set.</summary>
    [MethodImpl(AggressiveInlining)]
    public static V Flags(int control)
    {
        V bit = Select(PositionHas(1), SplatBits(2), SplatBits(1));
        bit = Select(PositionHas(2), ShiftLeft(bit, 2), bit);
        return Has(SplatBits(control), Select(PositionHas(4), ShiftLeft(bit, 4), bit));
    }

    /// <summary>Gives lane n the pair of bits with the number n % 4.</summary>
    [MethodImpl(AggressiveInlining)]
    public static V Pairs(int control)
    {
        V nibbles = Select(PositionHas(2), SplatBits(control >> 4), SplatBits(control));
        return And(Select(PositionHas(1), ShiftRightLogical(nibbles, 2), nibbles), SplatBits(3));
    }

    [MethodImpl(AggressiveInlining)]
    public static V Permute(V vector, V indices) =>
        Shuffle(vector, Or(BlockStart, And(indices, SplatBits(PerBlock - 1))));

    [MethodImpl(AggressiveInlining)]
    static V Pick(V left, V right, V indices, int fromRight) =>
        Select(PositionHas(fromRight), Permute(right, indices), Permute(left, indices));

    public static V Shuffle(V left, V right, int control) =>
        Pick(left, right, Width == 64 ? Flags(control) : Pairs(control), PerBlock / 2);
    public static V Unpack(V left, V right, int half) =>
        Pick(left, right, Or(ShiftRightLogical(InBlock, 1), SplatBits(half * PerBlock / 2)), 1);
    public static V Even(V left, V right) => Pick(left, right, ShiftLeft(Positions(), 1), PerBlock / 2);
    public static V Odd(V left, V right) =>
        Pick(left, right, Or(ShiftLeft(Positions(), 1), SplatBits(1)), PerBlock / 2);
    public static V Alternate(V even, V odd) => Select(PositionHas(1), odd, even);

    /// <summary>An index whose highest bit is set is out of range, and so gives zero.</summary>
    public static V ShuffleBytes(V vector, V indices) => Shuffle(vector, Or(BlockStart, And(indices, SplatBits(0x8F))));

    /// <summary>Shuffles the four lanes that start at `first` in each block.</summary>
    [MethodImpl(AggressiveInlining)]
    public static V ShuffleHalf(V vector, int control, int first) =>
        Select(
            EqualBits(And(Positions(), SplatBits(4)), SplatBits(first)),
            Permute(vector, Or(Pairs(control), SplatBits(first))), vector);

    /// <summary>Joins each two blocks of bytes, and gives the sixteen that start at `count`.</summary>
    [MethodImpl(AggressiveInlining)]
    public static V AlignRight(V upper, V lower, int count)
    {
        if ((uint)count >= 32) return default;
        V source = AddBits(InBlock, SplatBits(count));
        V beyond = And(LessBits(source, SplatBits(32)), Permute(upper, source));
        return Select(LessBits(source, SplatBits(16)), Permute(lower, source), beyond);
    }

    /// <summary>Narrows with saturation to these bounds, and puts a block of each operand in each block.</summary>
    [MethodImpl(AggressiveInlining)]
    public static V Pack(V left, V right, long min, long max)
    {
        V narrow = NarrowWithin(left, right, SplatBits(min), SplatBits(max)), words = Lanes<V, long>.Positions();
        V source = Lanes<V, long>.ShiftRightLogical(words, 1),
            ofRight = Lanes<V, long>.SplatBits(Lanes<V, long>.Count() / 2);
        return Lanes<V, long>.Shuffle(narrow, Blocks<V, long>.Alternate(source, Or(source, ofRight)));
    }

    /// <summary>A count of the width or more shifts everything out.</summary>
    [MethodImpl(AggressiveInlining)]
    public static V Shifted(V vector, ulong count, Shift kind) =>
        kind == Shift.WithSign ? ShiftRight(vector, count < (uint)Width ? (int)count : -1)
        : count >= (uint)Width ? default
        : kind == Shift.Left ? ShiftLeft(vector, (int)count) : ShiftRightLogical(vector, (int)count);

    /// <summary>Gives each lane a count of its own, one bit of it at a time.</summary>
    [MethodImpl(AggressiveInlining)]
    public static V ShiftEach(V vector, V counts, Shift kind)
    {
        for (uint bit = 1; bit < Width; bit *= 2)
            vector = Select(Has(counts, SplatBits(bit)), Shifted(vector, bit, kind), vector);
        return Select(
            EqualBits(And(counts, SplatBits(-Width)), default), vector, Shifted(vector, ulong.MaxValue, kind));
    }

    // The halves of each lane, extended according to the sign of T.
    public static V Lower(V vector) => ShiftRight(ShiftLeft(vector, Width / 2), Width / 2);
    public static V Upper(V vector) => ShiftRight(vector, Width / 2);

    /// <summary>The upper halves of the products of the halves of the lanes.</summary>
    [MethodImpl(AggressiveInlining)]
    public static V MultiplyHigh(V left, V right) => Select(
        SplatBits(-1L << Width / 2), Multiply(Upper(left), Upper(right)),
        ShiftRightLogical(Multiply(Lower(left), Lower(right)), Width / 2));

    /// <summary>Adds all the bytes of each lane of 64 bits.</summary>
    [MethodImpl(AggressiveInlining)]
    public static V SumBytes(V vector)
    {
        V pairs = Lanes<V, ushort>.Add(Blocks<V, ushort>.Lower(vector), Blocks<V, ushort>.Upper(vector));
        V fours = Lanes<V, uint>.Add(Blocks<V, uint>.Lower(pairs), Blocks<V, uint>.Upper(pairs));
        return Lanes<V, ulong>.Add(Blocks<V, ulong>.Lower(fours), Blocks<V, ulong>.Upper(fours));
    }

    /// <summary>
    /// Multiplies the lanes that the upper bits choose, and puts each block's sum where the lower ones say.
    /// </summary>
    [MethodImpl(AggressiveInlining)]
    public static V Dot(V left, V right, int control)
    {
        V sums = And(Multiply(left, right), Flags((control >> 4) * 0x11));
        sums = Add(sums, Permute(sums, Xor(Positions(), SplatBits(1))));
        if (PerBlock == 4) sums = Add(sums, Permute(sums, Xor(Positions(), SplatBits(2))));
        return And(sums, Flags((control & 15) * 0x11));
    }

    /// <summary>
    /// The lowest four bits of a FloatComparisonMode say when it holds. The fifth only changes what signals.
    /// </summary>
    [MethodImpl(AggressiveInlining)]
    public static V Compare(V left, V right, int mode)
    {
        V unordered = Or(IsNaN(left), IsNaN(right));
        V holds = (mode & 3) switch { 0 => Equal(left, right), 1 => Less(left, right), 2 => LessOrEqual(left, right),
            _ => unordered };
        if ((mode & 4) != 0) holds = Not(holds);
        return (mode & 8) != 0 ? Xor(holds, unordered) : holds;
    }

    /// <summary>Whether no bit is set. Of floats, only the signs count.</summary>
    public static bool IsClear(V vector) =>
        IsFloat() ? !Any(vector) : !Lanes<V, int>.Any(Lanes<V, int>.NotEqual(vector, default));

    public static unsafe V MaskLoad(void* address, V mask)
    {
        V result = default;
        for (int i = 0; i < Count(); i++)
        {
            if ((Signs(mask) >> i & 1) != 0)
                Elements<V, T>.At(ref result, i) = Intrinsics.Add(ref Intrinsics.At<T>(address), i);
        }
        return result;
    }

    public static unsafe void MaskStore(void* address, V mask, V source)
    {
        for (int i = 0; i < Count(); i++)
        {
            if ((Signs(mask) >> i & 1) != 0)
                Intrinsics.Add(ref Intrinsics.At<T>(address), i) = Elements<V, T>.At(ref source, i);
        }
    }

    /// <summary>Fills as many lanes as there are indices for.</summary>
    [MethodImpl(AggressiveInlining)]
    public static unsafe V Gather<TIndices, TIndex>(void* address, TIndices indices, int scale)
    {
        if (scale is not (1 or 2 or 4 or 8)) Throw.ArgumentOutOfRange(nameof(scale));
        V result = default;
        for (int i = 0; i < Count() && i < Lanes<TIndices, TIndex>.Count(); i++)
        {
            long offset = Intrinsics.ToBits(Elements<TIndices, TIndex>.At(ref indices, i)) * scale;
            Elements<V, T>.At(ref result, i) = Intrinsics.At<T>((byte*)address + offset);
        }
        return result;
    }
}

internal enum Shift { Left, Right, WithSign }
