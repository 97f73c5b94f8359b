// Generated from templates/X86.cs.in by tests/templates.rs.
using Whet;

// T is never a reference in a vector that works.
#pragma warning disable CS8500

namespace System.Runtime.Intrinsics.X86;

// What every width has. In the first class that has an instruction, one generic method stands for its overloads.

public abstract unsafe partial class Avx
{
    public static Vector256<T> LoadVector256<T>(T* address) => Vector256.Load(address);
    public static Vector256<T> LoadAlignedVector256<T>(T* address) => Vector256.Load(address);
    public static void Store<T>(T* address, Vector256<T> source) => source.Store(address);
    public static void StoreAligned<T>(T* address, Vector256<T> source) => source.Store(address);
    public static void StoreAlignedNonTemporal<T>(T* address, Vector256<T> source) => source.Store(address);

    public static Vector256<T> Add<T>(Vector256<T> left, Vector256<T> right) => left + right;
    public static Vector256<T> Subtract<T>(Vector256<T> left, Vector256<T> right) => left - right;
    public static Vector256<T> Multiply<T>(Vector256<T> left, Vector256<T> right) => left * right;
    public static Vector256<T> Divide<T>(Vector256<T> left, Vector256<T> right) => left / right;
    public static Vector256<T> And<T>(Vector256<T> left, Vector256<T> right) => left & right;
    public static Vector256<T> AndNot<T>(Vector256<T> left, Vector256<T> right) => ~left & right;
    public static Vector256<T> Or<T>(Vector256<T> left, Vector256<T> right) => left | right;
    public static Vector256<T> Xor<T>(Vector256<T> left, Vector256<T> right) => left ^ right;
    public static Vector256<T> Min<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.MinNative(left, right);
    public static Vector256<T> Max<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.MaxNative(left, right);
    public static Vector256<T> Sqrt<T>(Vector256<T> value) => Lanes<Vector256<T>, T>.Sqrt(value);
    public static Vector256<float> Reciprocal(Vector256<float> value) => Vector256<float>.One / value;
    public static Vector256<float> ReciprocalSqrt(Vector256<float> value) => Reciprocal(Sqrt(value));

    public static Vector256<T> CompareEqual<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Equal(left, right);
    public static Vector256<T> CompareNotEqual<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.NotEqual(left, right);
    public static Vector256<T> CompareLessThan<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Less(left, right);
    public static Vector256<T> CompareLessThanOrEqual<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.LessOrEqual(left, right);
    public static Vector256<T> CompareGreaterThan<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Less(right, left);
    public static Vector256<T> CompareGreaterThanOrEqual<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.LessOrEqual(right, left);
    public static Vector256<T> CompareNotLessThan<T>(Vector256<T> left, Vector256<T> right) =>
        ~CompareLessThan(left, right);
    public static Vector256<T> CompareNotLessThanOrEqual<T>(Vector256<T> left, Vector256<T> right) =>
        ~CompareLessThanOrEqual(left, right);
    public static Vector256<T> CompareNotGreaterThan<T>(Vector256<T> left, Vector256<T> right) =>
        ~CompareGreaterThan(left, right);
    public static Vector256<T> CompareNotGreaterThanOrEqual<T>(Vector256<T> left, Vector256<T> right) =>
        ~CompareGreaterThanOrEqual(left, right);
    public static Vector256<T> CompareUnordered<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.IsNaN(left) | Lanes<Vector256<T>, T>.IsNaN(right);
    public static Vector256<T> CompareOrdered<T>(Vector256<T> left, Vector256<T> right) =>
        ~CompareUnordered(left, right);
    public static Vector256<T> Compare<T>(Vector256<T> left, Vector256<T> right, FloatComparisonMode mode) =>
        Blocks<Vector256<T>, T>.Compare(left, right, (int)mode);
    public static int MoveMask<T>(Vector256<T> value) => (int)Lanes<Vector256<T>, T>.Signs(value);

    public static Vector256<T> UnpackLow<T>(Vector256<T> left, Vector256<T> right) =>
        Blocks<Vector256<T>, T>.Unpack(left, right, 0);
    public static Vector256<T> UnpackHigh<T>(Vector256<T> left, Vector256<T> right) =>
        Blocks<Vector256<T>, T>.Unpack(left, right, 1);
    public static Vector256<T> Shuffle<T>(Vector256<T> left, Vector256<T> right, byte control) =>
        Blocks<Vector256<T>, T>.Shuffle(left, right, control);
    public static Vector256<T> Permute<T>(Vector256<T> value, byte control) =>
        Blocks<Vector256<T>, T>.Shuffle(value, value, control);
}

public abstract partial class Avx2
{
    public static Vector256<T> AddSaturate<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.AddSaturate(left, right);
    public static Vector256<T> SubtractSaturate<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.SubtractSaturate(left, right);
    public static Vector256<T> Average<T>(Vector256<T> left, Vector256<T> right) =>
        (left | right) - ((left ^ right) >>> 1);
    public static Vector256<T> MultiplyLow<T>(Vector256<T> left, Vector256<T> right) => left * right;

    public static Vector256<short> MultiplyHigh(Vector256<short> left, Vector256<short> right) =>
        Blocks<Vector256<short>, int>.MultiplyHigh(left, right);
    public static Vector256<ushort> MultiplyHigh(Vector256<ushort> left, Vector256<ushort> right) =>
        Blocks<Vector256<ushort>, uint>.MultiplyHigh(left, right);
    public static Vector256<ulong> Multiply(Vector256<uint> left, Vector256<uint> right) =>
        Lower(left.AsUInt64()) * Lower(right.AsUInt64());

    public static Vector256<int> MultiplyAddAdjacent(Vector256<short> left, Vector256<short> right) =>
        Lower(left.AsInt32()) * Lower(right.AsInt32()) + Upper(left.AsInt32()) * Upper(right.AsInt32());

    public static Vector256<ushort> SumAbsoluteDifferences(Vector256<byte> left, Vector256<byte> right) =>
        Blocks<Vector256<byte>, byte>.SumBytes(Max(left, right) - Min(left, right)).AsUInt16();

    public static Vector256<sbyte> PackSignedSaturate(Vector256<short> left, Vector256<short> right) =>
        Pack(left, right, -128, 127).AsSByte();
    public static Vector256<short> PackSignedSaturate(Vector256<int> left, Vector256<int> right) =>
        Pack(left, right, -32768, 32767).AsInt16();
    public static Vector256<byte> PackUnsignedSaturate(Vector256<short> left, Vector256<short> right) =>
        Pack(left, right, 0, 255).AsByte();

    public static Vector256<T> ShiftLeftLogical<T>(Vector256<T> value, byte count) =>
        Blocks<Vector256<T>, T>.Shifted(value, count, Shift.Left);
    public static Vector256<T> ShiftRightLogical<T>(Vector256<T> value, byte count) =>
        Blocks<Vector256<T>, T>.Shifted(value, count, Shift.Right);
    public static Vector256<T> ShiftRightArithmetic<T>(Vector256<T> value, byte count) =>
        Blocks<Vector256<T>, T>.Shifted(value, count, Shift.WithSign);
    public static Vector256<T> ShiftLeftLogical<T>(Vector256<T> value, Vector128<T> count) =>
        Blocks<Vector256<T>, T>.Shifted(value, count.AsUInt64()[0], Shift.Left);
    public static Vector256<T> ShiftRightLogical<T>(Vector256<T> value, Vector128<T> count) =>
        Blocks<Vector256<T>, T>.Shifted(value, count.AsUInt64()[0], Shift.Right);
    public static Vector256<T> ShiftRightArithmetic<T>(Vector256<T> value, Vector128<T> count) =>
        Blocks<Vector256<T>, T>.Shifted(value, count.AsUInt64()[0], Shift.WithSign);
    public static Vector256<T> ShiftLeftLogical128BitLane<T>(Vector256<T> value, byte numBytes) =>
        Blocks<Vector256<T>, byte>.AlignRight(value, default, 16 - numBytes);
    public static Vector256<T> ShiftRightLogical128BitLane<T>(Vector256<T> value, byte numBytes) =>
        Blocks<Vector256<T>, byte>.AlignRight(default, value, numBytes);

    public static Vector256<T> Shuffle<T>(Vector256<T> value, byte control) =>
        Blocks<Vector256<T>, T>.Permute(value, Blocks<Vector256<T>, T>.Pairs(control));
    public static Vector256<T> ShuffleLow<T>(Vector256<T> value, byte control) =>
        Blocks<Vector256<T>, T>.ShuffleHalf(value, control, 0);
    public static Vector256<T> ShuffleHigh<T>(Vector256<T> value, byte control) =>
        Blocks<Vector256<T>, T>.ShuffleHalf(value, control, 4);

    private protected static Vector256<T> Lower<T>(Vector256<T> value) => Blocks<Vector256<T>, T>.Lower(value);
    private protected static Vector256<T> Upper<T>(Vector256<T> value) => Blocks<Vector256<T>, T>.Upper(value);
    private protected static Vector256<T> Pack<T>(Vector256<T> left, Vector256<T> right, int min, int max) =>
        Blocks<Vector256<T>, T>.Pack(left, right, min, max);
}

public abstract unsafe partial class Avx
{
    public static Vector256<T> LoadDquVector256<T>(T* address) => Vector256.Load(address);
    public static Vector256<T> HorizontalAdd<T>(Vector256<T> left, Vector256<T> right) =>
        Blocks<Vector256<T>, T>.Even(left, right) + Blocks<Vector256<T>, T>.Odd(left, right);
    public static Vector256<T> HorizontalSubtract<T>(Vector256<T> left, Vector256<T> right) =>
        Blocks<Vector256<T>, T>.Even(left, right) - Blocks<Vector256<T>, T>.Odd(left, right);
    public static Vector256<T> AddSubtract<T>(Vector256<T> left, Vector256<T> right) =>
        Blocks<Vector256<T>, T>.Alternate(left - right, left + right);
    public static Vector256<T> DuplicateEvenIndexed<T>(Vector256<T> value) =>
        Lanes<Vector256<T>, T>.Shuffle(value, Lanes<Vector256<T>, T>.Positions() & Lanes<Vector256<T>,
        T>.SplatBits(~1));
    public static Vector256<T> DuplicateOddIndexed<T>(Vector256<T> value) =>
        Lanes<Vector256<T>, T>.Shuffle(value, Lanes<Vector256<T>, T>.Positions() | Lanes<Vector256<T>, T>.SplatBits(1));
}

public abstract partial class Avx2
{
    public static Vector256<byte> Abs(Vector256<sbyte> value) => Vector256.Abs(value).AsByte();
    public static Vector256<ushort> Abs(Vector256<short> value) => Vector256.Abs(value).AsUInt16();
    public static Vector256<uint> Abs(Vector256<int> value) => Vector256.Abs(value).AsUInt32();
    public static Vector256<T> AlignRight<T>(Vector256<T> left, Vector256<T> right, byte mask) =>
        Blocks<Vector256<T>, byte>.AlignRight(left, right, mask);
    public static Vector256<T> Sign<T>(Vector256<T> left, Vector256<T> right) =>
        Lanes<Vector256<T>, T>.Select(Lanes<Vector256<T>, T>.IsNegative(right), -left, left) & Lanes<Vector256<T>,
        T>.NotEqual(right, default);
    public static Vector256<T> HorizontalAddSaturate<T>(Vector256<T> left, Vector256<T> right) =>
        AddSaturate(Blocks<Vector256<T>, T>.Even(left, right), Blocks<Vector256<T>, T>.Odd(left, right));
    public static Vector256<T> HorizontalSubtractSaturate<T>(Vector256<T> left, Vector256<T> right) =>
        SubtractSaturate(Blocks<Vector256<T>, T>.Even(left, right), Blocks<Vector256<T>, T>.Odd(left, right));
    public static Vector256<T> Shuffle<T>(Vector256<T> value, Vector256<T> mask) =>
        Blocks<Vector256<T>, T>.ShuffleBytes(value, mask);

    public static Vector256<short> MultiplyAddAdjacent(Vector256<byte> left, Vector256<sbyte> right) =>
        AddSaturate(Lower(left.AsUInt16()).AsInt16() * Lower(right.AsInt16()),
        Upper(left.AsUInt16()).AsInt16() * Upper(right.AsInt16()));
}

public abstract partial class Avx
{
    public static Vector256<T> BlendVariable<T>(Vector256<T> left, Vector256<T> right, Vector256<T> mask) =>
        Lanes<Vector256<T>, T>.Select(Lanes<Vector256<T>, T>.IsFloat() ? Lanes<Vector256<T>, T>.LessBits(mask,
        default) : Lanes<Vector256<T>, byte>.LessBits(mask, default), right, left);

    public static Vector256<T> Blend<T>(Vector256<T> left, Vector256<T> right, byte control) =>
        Lanes<Vector256<T>, T>.Select(Blocks<Vector256<T>, T>.Flags(control), right, left);
    public static Vector256<T> DotProduct<T>(Vector256<T> left, Vector256<T> right, byte control) =>
        Blocks<Vector256<T>, T>.Dot(left, right, control);
    public static bool TestZ<T>(Vector256<T> left, Vector256<T> right) => Blocks<Vector256<T>, T>.IsClear(left & right);
    public static bool TestC<T>(Vector256<T> left, Vector256<T> right) =>
        Blocks<Vector256<T>, T>.IsClear(~left & right);
    public static bool TestNotZAndNotC<T>(Vector256<T> left, Vector256<T> right) =>
        !TestZ(left, right) && !TestC(left, right);

    public static Vector256<float> Floor(Vector256<float> value) => Vector256.Floor(value);
    public static Vector256<float> Ceiling(Vector256<float> value) => Vector256.Ceiling(value);
    public static Vector256<float> RoundToNegativeInfinity(Vector256<float> value) => Vector256.Floor(value);
    public static Vector256<float> RoundToPositiveInfinity(Vector256<float> value) => Vector256.Ceiling(value);
    public static Vector256<float> RoundToZero(Vector256<float> value) => Vector256.Truncate(value);
    public static Vector256<float> RoundToNearestInteger(Vector256<float> value) => Vector256.Round(value);
    public static Vector256<float> RoundCurrentDirection(Vector256<float> value) => Vector256.Round(value);
    public static Vector256<double> Floor(Vector256<double> value) => Vector256.Floor(value);
    public static Vector256<double> Ceiling(Vector256<double> value) => Vector256.Ceiling(value);
    public static Vector256<double> RoundToNegativeInfinity(Vector256<double> value) => Vector256.Floor(value);
    public static Vector256<double> RoundToPositiveInfinity(Vector256<double> value) => Vector256.Ceiling(value);
    public static Vector256<double> RoundToZero(Vector256<double> value) => Vector256.Truncate(value);
    public static Vector256<double> RoundToNearestInteger(Vector256<double> value) => Vector256.Round(value);
    public static Vector256<double> RoundCurrentDirection(Vector256<double> value) => Vector256.Round(value);
}

public abstract unsafe partial class Avx2
{
    public static Vector256<T> LoadAlignedVector256NonTemporal<T>(T* address) => Vector256.Load(address);

    public static Vector256<long> Multiply(Vector256<int> left, Vector256<int> right) =>
        Blocks<Vector256<long>, long>.Lower(left.AsInt64()) * Blocks<Vector256<long>, long>.Lower(right.AsInt64());

    public static Vector256<ushort> PackUnsignedSaturate(Vector256<int> left, Vector256<int> right) =>
        Blocks<Vector256<int>, int>.Pack(left, right, 0, 65535).AsUInt16();
}

public abstract partial class Fma
{
    public static Vector256<float> MultiplyAdd(Vector256<float> a, Vector256<float> b, Vector256<float> c) =>
        Vector256.FusedMultiplyAdd(a, b, c);
    public static Vector256<float> MultiplySubtract(Vector256<float> a, Vector256<float> b, Vector256<float> c) =>
        Vector256.FusedMultiplyAdd(a, b, -c);
    public static Vector256<float> MultiplyAddNegated(Vector256<float> a, Vector256<float> b, Vector256<float> c) =>
        Vector256.FusedMultiplyAdd(-a, b, c);
    public static Vector256<float> MultiplySubtractNegated(
        Vector256<float> a, Vector256<float> b, Vector256<float> c) =>
        Vector256.FusedMultiplyAdd(-a, b, -c);
    public static Vector256<float> MultiplyAddSubtract(Vector256<float> a, Vector256<float> b, Vector256<float> c) =>
        Vector256.FusedMultiplyAdd(a, b, Blocks<Vector256<float>, float>.Alternate(-c, c));
    public static Vector256<float> MultiplySubtractAdd(Vector256<float> a, Vector256<float> b, Vector256<float> c) =>
        Vector256.FusedMultiplyAdd(a, b, Blocks<Vector256<float>, float>.Alternate(c, -c));
    public static Vector256<double> MultiplyAdd(Vector256<double> a, Vector256<double> b, Vector256<double> c) =>
        Vector256.FusedMultiplyAdd(a, b, c);
    public static Vector256<double> MultiplySubtract(Vector256<double> a, Vector256<double> b, Vector256<double> c) =>
        Vector256.FusedMultiplyAdd(a, b, -c);
    public static Vector256<double> MultiplyAddNegated(Vector256<double> a, Vector256<double> b, Vector256<double> c) =>
        Vector256.FusedMultiplyAdd(-a, b, c);
    public static Vector256<double> MultiplySubtractNegated(
        Vector256<double> a, Vector256<double> b, Vector256<double> c) =>
        Vector256.FusedMultiplyAdd(-a, b, -c);
    public static Vector256<double> MultiplyAddSubtract(
        Vector256<double> a, Vector256<double> b, Vector256<double> c) =>
        Vector256.FusedMultiplyAdd(a, b, Blocks<Vector256<double>, double>.Alternate(-c, c));
    public static Vector256<double> MultiplySubtractAdd(
        Vector256<double> a, Vector256<double> b, Vector256<double> c) =>
        Vector256.FusedMultiplyAdd(a, b, Blocks<Vector256<double>, double>.Alternate(c, -c));
}
