// Generated from templates/X86.cs.in by tests/templates.rs.
using Whet;

// T is never a reference in a vector that works.
#pragma warning disable CS8500

namespace System.Runtime.Intrinsics.X86;

// What every width has. In the first class that has an instruction, one generic method stands for its overloads.

public abstract unsafe partial class Avx512F
{
    public static Vector512<T> LoadVector512<T>(T* address) => Vector512.Load(address);
    public static Vector512<T> LoadAlignedVector512<T>(T* address) => Vector512.Load(address);
    public static void Store<T>(T* address, Vector512<T> source) => source.Store(address);
    public static void StoreAligned<T>(T* address, Vector512<T> source) => source.Store(address);
    public static void StoreAlignedNonTemporal<T>(T* address, Vector512<T> source) => source.Store(address);

    public static Vector512<T> Add<T>(Vector512<T> left, Vector512<T> right) => left + right;
    public static Vector512<T> Subtract<T>(Vector512<T> left, Vector512<T> right) => left - right;
    public static Vector512<T> Multiply<T>(Vector512<T> left, Vector512<T> right) => left * right;
    public static Vector512<T> Divide<T>(Vector512<T> left, Vector512<T> right) => left / right;
    public static Vector512<T> And<T>(Vector512<T> left, Vector512<T> right) => left & right;
    public static Vector512<T> AndNot<T>(Vector512<T> left, Vector512<T> right) => ~left & right;
    public static Vector512<T> Or<T>(Vector512<T> left, Vector512<T> right) => left | right;
    public static Vector512<T> Xor<T>(Vector512<T> left, Vector512<T> right) => left ^ right;
    public static Vector512<T> Min<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.MinNative(left, right);
    public static Vector512<T> Max<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.MaxNative(left, right);
    public static Vector512<T> Sqrt<T>(Vector512<T> value) => Lanes<Vector512<T>, T>.Sqrt(value);

    public static Vector512<T> CompareEqual<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.Equal(left, right);
    public static Vector512<T> CompareNotEqual<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.NotEqual(left, right);
    public static Vector512<T> CompareLessThan<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.Less(left, right);
    public static Vector512<T> CompareLessThanOrEqual<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.LessOrEqual(left, right);
    public static Vector512<T> CompareGreaterThan<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.Less(right, left);
    public static Vector512<T> CompareGreaterThanOrEqual<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.LessOrEqual(right, left);
    public static Vector512<T> CompareNotLessThan<T>(Vector512<T> left, Vector512<T> right) =>
        ~CompareLessThan(left, right);
    public static Vector512<T> CompareNotLessThanOrEqual<T>(Vector512<T> left, Vector512<T> right) =>
        ~CompareLessThanOrEqual(left, right);
    public static Vector512<T> CompareNotGreaterThan<T>(Vector512<T> left, Vector512<T> right) =>
        ~CompareGreaterThan(left, right);
    public static Vector512<T> CompareNotGreaterThanOrEqual<T>(Vector512<T> left, Vector512<T> right) =>
        ~CompareGreaterThanOrEqual(left, right);
    public static Vector512<T> CompareUnordered<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.IsNaN(left) | Lanes<Vector512<T>, T>.IsNaN(right);
    public static Vector512<T> CompareOrdered<T>(Vector512<T> left, Vector512<T> right) =>
        ~CompareUnordered(left, right);
    public static Vector512<T> Compare<T>(Vector512<T> left, Vector512<T> right, FloatComparisonMode mode) =>
        Blocks<Vector512<T>, T>.Compare(left, right, (int)mode);

    public static Vector512<T> UnpackLow<T>(Vector512<T> left, Vector512<T> right) =>
        Blocks<Vector512<T>, T>.Unpack(left, right, 0);
    public static Vector512<T> UnpackHigh<T>(Vector512<T> left, Vector512<T> right) =>
        Blocks<Vector512<T>, T>.Unpack(left, right, 1);
    public static Vector512<T> Shuffle<T>(Vector512<T> left, Vector512<T> right, byte control) =>
        Blocks<Vector512<T>, T>.Shuffle(left, right, control);
    public static Vector512<T> Permute<T>(Vector512<T> value, byte control) =>
        Blocks<Vector512<T>, T>.Shuffle(value, value, control);
}

public abstract partial class Avx512F
{
    public static Vector512<T> AddSaturate<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.AddSaturate(left, right);
    public static Vector512<T> SubtractSaturate<T>(Vector512<T> left, Vector512<T> right) =>
        Lanes<Vector512<T>, T>.SubtractSaturate(left, right);
    public static Vector512<T> Average<T>(Vector512<T> left, Vector512<T> right) =>
        (left | right) - ((left ^ right) >>> 1);
    public static Vector512<T> MultiplyLow<T>(Vector512<T> left, Vector512<T> right) => left * right;

    public static Vector512<short> MultiplyHigh(Vector512<short> left, Vector512<short> right) =>
        Blocks<Vector512<short>, int>.MultiplyHigh(left, right);
    public static Vector512<ushort> MultiplyHigh(Vector512<ushort> left, Vector512<ushort> right) =>
        Blocks<Vector512<ushort>, uint>.MultiplyHigh(left, right);
    public static Vector512<ulong> Multiply(Vector512<uint> left, Vector512<uint> right) =>
        Lower(left.AsUInt64()) * Lower(right.AsUInt64());

    public static Vector512<int> MultiplyAddAdjacent(Vector512<short> left, Vector512<short> right) =>
        Lower(left.AsInt32()) * Lower(right.AsInt32()) + Upper(left.AsInt32()) * Upper(right.AsInt32());

    public static Vector512<ushort> SumAbsoluteDifferences(Vector512<byte> left, Vector512<byte> right) =>
        Blocks<Vector512<byte>, byte>.SumBytes(Max(left, right) - Min(left, right)).AsUInt16();

    public static Vector512<sbyte> PackSignedSaturate(Vector512<short> left, Vector512<short> right) =>
        Pack(left, right, -128, 127).AsSByte();
    public static Vector512<short> PackSignedSaturate(Vector512<int> left, Vector512<int> right) =>
        Pack(left, right, -32768, 32767).AsInt16();
    public static Vector512<byte> PackUnsignedSaturate(Vector512<short> left, Vector512<short> right) =>
        Pack(left, right, 0, 255).AsByte();

    public static Vector512<T> ShiftLeftLogical<T>(Vector512<T> value, byte count) =>
        Blocks<Vector512<T>, T>.Shifted(value, count, Shift.Left);
    public static Vector512<T> ShiftRightLogical<T>(Vector512<T> value, byte count) =>
        Blocks<Vector512<T>, T>.Shifted(value, count, Shift.Right);
    public static Vector512<T> ShiftRightArithmetic<T>(Vector512<T> value, byte count) =>
        Blocks<Vector512<T>, T>.Shifted(value, count, Shift.WithSign);
    public static Vector512<T> ShiftLeftLogical<T>(Vector512<T> value, Vector128<T> count) =>
        Blocks<Vector512<T>, T>.Shifted(value, count.AsUInt64()[0], Shift.Left);
    public static Vector512<T> ShiftRightLogical<T>(Vector512<T> value, Vector128<T> count) =>
        Blocks<Vector512<T>, T>.Shifted(value, count.AsUInt64()[0], Shift.Right);
    public static Vector512<T> ShiftRightArithmetic<T>(Vector512<T> value, Vector128<T> count) =>
        Blocks<Vector512<T>, T>.Shifted(value, count.AsUInt64()[0], Shift.WithSign);
    public static Vector512<T> ShiftLeftLogical128BitLane<T>(Vector512<T> value, byte numBytes) =>
        Blocks<Vector512<T>, byte>.AlignRight(value, default, 16 - numBytes);
    public static Vector512<T> ShiftRightLogical128BitLane<T>(Vector512<T> value, byte numBytes) =>
        Blocks<Vector512<T>, byte>.AlignRight(default, value, numBytes);

    public static Vector512<T> Shuffle<T>(Vector512<T> value, byte control) =>
        Blocks<Vector512<T>, T>.Permute(value, Blocks<Vector512<T>, T>.Pairs(control));
    public static Vector512<T> ShuffleLow<T>(Vector512<T> value, byte control) =>
        Blocks<Vector512<T>, T>.ShuffleHalf(value, control, 0);
    public static Vector512<T> ShuffleHigh<T>(Vector512<T> value, byte control) =>
        Blocks<Vector512<T>, T>.ShuffleHalf(value, control, 4);

    private protected static Vector512<T> Lower<T>(Vector512<T> value) => Blocks<Vector512<T>, T>.Lower(value);
    private protected static Vector512<T> Upper<T>(Vector512<T> value) => Blocks<Vector512<T>, T>.Upper(value);
    private protected static Vector512<T> Pack<T>(Vector512<T> left, Vector512<T> right, int min, int max) =>
        Blocks<Vector512<T>, T>.Pack(left, right, min, max);
}

public abstract unsafe partial class Avx512F
{
    public static Vector512<T> LoadDquVector512<T>(T* address) => Vector512.Load(address);
    public static Vector512<T> DuplicateEvenIndexed<T>(Vector512<T> value) =>
        Lanes<Vector512<T>, T>.Shuffle(value, Lanes<Vector512<T>, T>.Positions() & Lanes<Vector512<T>,
        T>.SplatBits(~1));
    public static Vector512<T> DuplicateOddIndexed<T>(Vector512<T> value) =>
        Lanes<Vector512<T>, T>.Shuffle(value, Lanes<Vector512<T>, T>.Positions() | Lanes<Vector512<T>, T>.SplatBits(1));
}

public abstract partial class Avx512F
{
    public static Vector512<byte> Abs(Vector512<sbyte> value) => Vector512.Abs(value).AsByte();
    public static Vector512<ushort> Abs(Vector512<short> value) => Vector512.Abs(value).AsUInt16();
    public static Vector512<uint> Abs(Vector512<int> value) => Vector512.Abs(value).AsUInt32();
    public static Vector512<T> AlignRight<T>(Vector512<T> left, Vector512<T> right, byte mask) =>
        Blocks<Vector512<T>, byte>.AlignRight(left, right, mask);
    public static Vector512<T> Shuffle<T>(Vector512<T> value, Vector512<T> mask) =>
        Blocks<Vector512<T>, T>.ShuffleBytes(value, mask);

    public static Vector512<short> MultiplyAddAdjacent(Vector512<byte> left, Vector512<sbyte> right) =>
        AddSaturate(Lower(left.AsUInt16()).AsInt16() * Lower(right.AsInt16()),
        Upper(left.AsUInt16()).AsInt16() * Upper(right.AsInt16()));
}

public abstract partial class Avx512F
{
    public static Vector512<T> BlendVariable<T>(Vector512<T> left, Vector512<T> right, Vector512<T> mask) =>
        Lanes<Vector512<T>, T>.Select(Lanes<Vector512<T>, T>.LessBits(mask, default), right, left);
}

public abstract unsafe partial class Avx512F
{
    public static Vector512<T> LoadAlignedVector512NonTemporal<T>(T* address) => Vector512.Load(address);

    public static Vector512<long> Multiply(Vector512<int> left, Vector512<int> right) =>
        Blocks<Vector512<long>, long>.Lower(left.AsInt64()) * Blocks<Vector512<long>, long>.Lower(right.AsInt64());

    public static Vector512<ushort> PackUnsignedSaturate(Vector512<int> left, Vector512<int> right) =>
        Blocks<Vector512<int>, int>.Pack(left, right, 0, 65535).AsUInt16();
}

public abstract partial class Avx512F
{
    public static Vector512<float> FusedMultiplyAdd(Vector512<float> a, Vector512<float> b, Vector512<float> c) =>
        Vector512.FusedMultiplyAdd(a, b, c);
    public static Vector512<float> FusedMultiplySubtract(Vector512<float> a, Vector512<float> b, Vector512<float> c) =>
        Vector512.FusedMultiplyAdd(a, b, -c);
    public static Vector512<float> FusedMultiplyAddNegated(
        Vector512<float> a, Vector512<float> b, Vector512<float> c) =>
        Vector512.FusedMultiplyAdd(-a, b, c);
    public static Vector512<float> FusedMultiplySubtractNegated(
        Vector512<float> a, Vector512<float> b, Vector512<float> c) =>
        Vector512.FusedMultiplyAdd(-a, b, -c);
    public static Vector512<float> FusedMultiplyAddSubtract(
        Vector512<float> a, Vector512<float> b, Vector512<float> c) =>
        Vector512.FusedMultiplyAdd(a, b, Blocks<Vector512<float>, float>.Alternate(-c, c));
    public static Vector512<float> FusedMultiplySubtractAdd(
        Vector512<float> a, Vector512<float> b, Vector512<float> c) =>
        Vector512.FusedMultiplyAdd(a, b, Blocks<Vector512<float>, float>.Alternate(c, -c));
    public static Vector512<double> FusedMultiplyAdd(Vector512<double> a, Vector512<double> b, Vector512<double> c) =>
        Vector512.FusedMultiplyAdd(a, b, c);
    public static Vector512<double> FusedMultiplySubtract(
        Vector512<double> a, Vector512<double> b, Vector512<double> c) =>
        Vector512.FusedMultiplyAdd(a, b, -c);
    public static Vector512<double> FusedMultiplyAddNegated(
        Vector512<double> a, Vector512<double> b, Vector512<double> c) =>
        Vector512.FusedMultiplyAdd(-a, b, c);
    public static Vector512<double> FusedMultiplySubtractNegated(
        Vector512<double> a, Vector512<double> b, Vector512<double> c) =>
        Vector512.FusedMultiplyAdd(-a, b, -c);
    public static Vector512<double> FusedMultiplyAddSubtract(
        Vector512<double> a, Vector512<double> b, Vector512<double> c) =>
        Vector512.FusedMultiplyAdd(a, b, Blocks<Vector512<double>, double>.Alternate(-c, c));
    public static Vector512<double> FusedMultiplySubtractAdd(
        Vector512<double> a, Vector512<double> b, Vector512<double> c) =>
        Vector512.FusedMultiplyAdd(a, b, Blocks<Vector512<double>, double>.Alternate(c, -c));
}
