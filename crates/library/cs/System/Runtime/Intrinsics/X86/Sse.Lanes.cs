// Generated from templates/X86.cs.in by tests/templates.rs.
using Whet;

// T is never a reference in a vector that works.
#pragma warning disable CS8500

namespace System.Runtime.Intrinsics.X86;

// What every width has. In the first class that has an instruction, one generic method stands for its overloads.

public abstract unsafe partial class Sse
{
    public static Vector128<T> LoadVector128<T>(T* address) => Vector128.Load(address);
    public static Vector128<T> LoadAlignedVector128<T>(T* address) => Vector128.Load(address);
    public static void Store<T>(T* address, Vector128<T> source) => source.Store(address);
    public static void StoreAligned<T>(T* address, Vector128<T> source) => source.Store(address);
    public static void StoreAlignedNonTemporal<T>(T* address, Vector128<T> source) => source.Store(address);

    public static Vector128<T> Add<T>(Vector128<T> left, Vector128<T> right) => left + right;
    public static Vector128<T> Subtract<T>(Vector128<T> left, Vector128<T> right) => left - right;
    public static Vector128<T> Multiply<T>(Vector128<T> left, Vector128<T> right) => left * right;
    public static Vector128<T> Divide<T>(Vector128<T> left, Vector128<T> right) => left / right;
    public static Vector128<T> And<T>(Vector128<T> left, Vector128<T> right) => left & right;
    public static Vector128<T> AndNot<T>(Vector128<T> left, Vector128<T> right) => ~left & right;
    public static Vector128<T> Or<T>(Vector128<T> left, Vector128<T> right) => left | right;
    public static Vector128<T> Xor<T>(Vector128<T> left, Vector128<T> right) => left ^ right;
    public static Vector128<T> Min<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.MinNative(left, right);
    public static Vector128<T> Max<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.MaxNative(left, right);
    public static Vector128<T> Sqrt<T>(Vector128<T> value) => Lanes<Vector128<T>, T>.Sqrt(value);
    public static Vector128<float> Reciprocal(Vector128<float> value) => Vector128<float>.One / value;
    public static Vector128<float> ReciprocalSqrt(Vector128<float> value) => Reciprocal(Sqrt(value));

    public static Vector128<T> CompareEqual<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Equal(left, right);
    public static Vector128<T> CompareNotEqual<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.NotEqual(left, right);
    public static Vector128<T> CompareLessThan<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Less(left, right);
    public static Vector128<T> CompareLessThanOrEqual<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.LessOrEqual(left, right);
    public static Vector128<T> CompareGreaterThan<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Less(right, left);
    public static Vector128<T> CompareGreaterThanOrEqual<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.LessOrEqual(right, left);
    public static Vector128<T> CompareNotLessThan<T>(Vector128<T> left, Vector128<T> right) =>
        ~CompareLessThan(left, right);
    public static Vector128<T> CompareNotLessThanOrEqual<T>(Vector128<T> left, Vector128<T> right) =>
        ~CompareLessThanOrEqual(left, right);
    public static Vector128<T> CompareNotGreaterThan<T>(Vector128<T> left, Vector128<T> right) =>
        ~CompareGreaterThan(left, right);
    public static Vector128<T> CompareNotGreaterThanOrEqual<T>(Vector128<T> left, Vector128<T> right) =>
        ~CompareGreaterThanOrEqual(left, right);
    public static Vector128<T> CompareUnordered<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.IsNaN(left) | Lanes<Vector128<T>, T>.IsNaN(right);
    public static Vector128<T> CompareOrdered<T>(Vector128<T> left, Vector128<T> right) =>
        ~CompareUnordered(left, right);
    public static int MoveMask<T>(Vector128<T> value) => (int)Lanes<Vector128<T>, T>.Signs(value);

    public static Vector128<T> UnpackLow<T>(Vector128<T> left, Vector128<T> right) =>
        Blocks<Vector128<T>, T>.Unpack(left, right, 0);
    public static Vector128<T> UnpackHigh<T>(Vector128<T> left, Vector128<T> right) =>
        Blocks<Vector128<T>, T>.Unpack(left, right, 1);
    public static Vector128<T> Shuffle<T>(Vector128<T> left, Vector128<T> right, byte control) =>
        Blocks<Vector128<T>, T>.Shuffle(left, right, control);
}

public abstract partial class Sse2
{
    public static Vector128<T> AddSaturate<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.AddSaturate(left, right);
    public static Vector128<T> SubtractSaturate<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.SubtractSaturate(left, right);
    public static Vector128<T> Average<T>(Vector128<T> left, Vector128<T> right) =>
        (left | right) - ((left ^ right) >>> 1);
    public static Vector128<T> MultiplyLow<T>(Vector128<T> left, Vector128<T> right) => left * right;

    public static Vector128<short> MultiplyHigh(Vector128<short> left, Vector128<short> right) =>
        Blocks<Vector128<short>, int>.MultiplyHigh(left, right);
    public static Vector128<ushort> MultiplyHigh(Vector128<ushort> left, Vector128<ushort> right) =>
        Blocks<Vector128<ushort>, uint>.MultiplyHigh(left, right);
    public static Vector128<ulong> Multiply(Vector128<uint> left, Vector128<uint> right) =>
        Lower(left.AsUInt64()) * Lower(right.AsUInt64());

    public static Vector128<int> MultiplyAddAdjacent(Vector128<short> left, Vector128<short> right) =>
        Lower(left.AsInt32()) * Lower(right.AsInt32()) + Upper(left.AsInt32()) * Upper(right.AsInt32());

    public static Vector128<ushort> SumAbsoluteDifferences(Vector128<byte> left, Vector128<byte> right) =>
        Blocks<Vector128<byte>, byte>.SumBytes(Max(left, right) - Min(left, right)).AsUInt16();

    public static Vector128<sbyte> PackSignedSaturate(Vector128<short> left, Vector128<short> right) =>
        Pack(left, right, -128, 127).AsSByte();
    public static Vector128<short> PackSignedSaturate(Vector128<int> left, Vector128<int> right) =>
        Pack(left, right, -32768, 32767).AsInt16();
    public static Vector128<byte> PackUnsignedSaturate(Vector128<short> left, Vector128<short> right) =>
        Pack(left, right, 0, 255).AsByte();

    public static Vector128<T> ShiftLeftLogical<T>(Vector128<T> value, byte count) =>
        Blocks<Vector128<T>, T>.Shifted(value, count, Shift.Left);
    public static Vector128<T> ShiftRightLogical<T>(Vector128<T> value, byte count) =>
        Blocks<Vector128<T>, T>.Shifted(value, count, Shift.Right);
    public static Vector128<T> ShiftRightArithmetic<T>(Vector128<T> value, byte count) =>
        Blocks<Vector128<T>, T>.Shifted(value, count, Shift.WithSign);
    public static Vector128<T> ShiftLeftLogical<T>(Vector128<T> value, Vector128<T> count) =>
        Blocks<Vector128<T>, T>.Shifted(value, count.AsUInt64()[0], Shift.Left);
    public static Vector128<T> ShiftRightLogical<T>(Vector128<T> value, Vector128<T> count) =>
        Blocks<Vector128<T>, T>.Shifted(value, count.AsUInt64()[0], Shift.Right);
    public static Vector128<T> ShiftRightArithmetic<T>(Vector128<T> value, Vector128<T> count) =>
        Blocks<Vector128<T>, T>.Shifted(value, count.AsUInt64()[0], Shift.WithSign);
    public static Vector128<T> ShiftLeftLogical128BitLane<T>(Vector128<T> value, byte numBytes) =>
        Blocks<Vector128<T>, byte>.AlignRight(value, default, 16 - numBytes);
    public static Vector128<T> ShiftRightLogical128BitLane<T>(Vector128<T> value, byte numBytes) =>
        Blocks<Vector128<T>, byte>.AlignRight(default, value, numBytes);

    public static Vector128<T> Shuffle<T>(Vector128<T> value, byte control) =>
        Blocks<Vector128<T>, T>.Permute(value, Blocks<Vector128<T>, T>.Pairs(control));
    public static Vector128<T> ShuffleLow<T>(Vector128<T> value, byte control) =>
        Blocks<Vector128<T>, T>.ShuffleHalf(value, control, 0);
    public static Vector128<T> ShuffleHigh<T>(Vector128<T> value, byte control) =>
        Blocks<Vector128<T>, T>.ShuffleHalf(value, control, 4);

    private protected static Vector128<T> Lower<T>(Vector128<T> value) => Blocks<Vector128<T>, T>.Lower(value);
    private protected static Vector128<T> Upper<T>(Vector128<T> value) => Blocks<Vector128<T>, T>.Upper(value);
    private protected static Vector128<T> Pack<T>(Vector128<T> left, Vector128<T> right, int min, int max) =>
        Blocks<Vector128<T>, T>.Pack(left, right, min, max);
}

public abstract unsafe partial class Sse3
{
    public static Vector128<T> LoadDquVector128<T>(T* address) => Vector128.Load(address);
    public static Vector128<T> HorizontalAdd<T>(Vector128<T> left, Vector128<T> right) =>
        Blocks<Vector128<T>, T>.Even(left, right) + Blocks<Vector128<T>, T>.Odd(left, right);
    public static Vector128<T> HorizontalSubtract<T>(Vector128<T> left, Vector128<T> right) =>
        Blocks<Vector128<T>, T>.Even(left, right) - Blocks<Vector128<T>, T>.Odd(left, right);
    public static Vector128<T> AddSubtract<T>(Vector128<T> left, Vector128<T> right) =>
        Blocks<Vector128<T>, T>.Alternate(left - right, left + right);
}

public abstract partial class Ssse3
{
    public static Vector128<byte> Abs(Vector128<sbyte> value) => Vector128.Abs(value).AsByte();
    public static Vector128<ushort> Abs(Vector128<short> value) => Vector128.Abs(value).AsUInt16();
    public static Vector128<uint> Abs(Vector128<int> value) => Vector128.Abs(value).AsUInt32();
    public static Vector128<T> AlignRight<T>(Vector128<T> left, Vector128<T> right, byte mask) =>
        Blocks<Vector128<T>, byte>.AlignRight(left, right, mask);
    public static Vector128<T> Sign<T>(Vector128<T> left, Vector128<T> right) =>
        Lanes<Vector128<T>, T>.Select(Lanes<Vector128<T>, T>.IsNegative(right), -left, left) & Lanes<Vector128<T>,
        T>.NotEqual(right, default);
    public static Vector128<T> HorizontalAddSaturate<T>(Vector128<T> left, Vector128<T> right) =>
        AddSaturate(Blocks<Vector128<T>, T>.Even(left, right), Blocks<Vector128<T>, T>.Odd(left, right));
    public static Vector128<T> HorizontalSubtractSaturate<T>(Vector128<T> left, Vector128<T> right) =>
        SubtractSaturate(Blocks<Vector128<T>, T>.Even(left, right), Blocks<Vector128<T>, T>.Odd(left, right));
    public static Vector128<T> Shuffle<T>(Vector128<T> value, Vector128<T> mask) =>
        Blocks<Vector128<T>, T>.ShuffleBytes(value, mask);

    public static Vector128<short> MultiplyAddAdjacent(Vector128<byte> left, Vector128<sbyte> right) =>
        AddSaturate(Lower(left.AsUInt16()).AsInt16() * Lower(right.AsInt16()),
        Upper(left.AsUInt16()).AsInt16() * Upper(right.AsInt16()));
}

public abstract partial class Sse41
{
    public static Vector128<T> BlendVariable<T>(Vector128<T> left, Vector128<T> right, Vector128<T> mask) =>
        Lanes<Vector128<T>, T>.Select(Lanes<Vector128<T>, T>.IsFloat() ? Lanes<Vector128<T>, T>.LessBits(mask,
        default) : Lanes<Vector128<T>, byte>.LessBits(mask, default), right, left);

    public static Vector128<T> Blend<T>(Vector128<T> left, Vector128<T> right, byte control) =>
        Lanes<Vector128<T>, T>.Select(Blocks<Vector128<T>, T>.Flags(control), right, left);
    public static Vector128<T> DotProduct<T>(Vector128<T> left, Vector128<T> right, byte control) =>
        Blocks<Vector128<T>, T>.Dot(left, right, control);
    public static bool TestZ<T>(Vector128<T> left, Vector128<T> right) => Blocks<Vector128<T>, T>.IsClear(left & right);
    public static bool TestC<T>(Vector128<T> left, Vector128<T> right) =>
        Blocks<Vector128<T>, T>.IsClear(~left & right);
    public static bool TestNotZAndNotC<T>(Vector128<T> left, Vector128<T> right) =>
        !TestZ(left, right) && !TestC(left, right);

    public static Vector128<float> Floor(Vector128<float> value) => Vector128.Floor(value);
    public static Vector128<float> Ceiling(Vector128<float> value) => Vector128.Ceiling(value);
    public static Vector128<float> RoundToNegativeInfinity(Vector128<float> value) => Vector128.Floor(value);
    public static Vector128<float> RoundToPositiveInfinity(Vector128<float> value) => Vector128.Ceiling(value);
    public static Vector128<float> RoundToZero(Vector128<float> value) => Vector128.Truncate(value);
    public static Vector128<float> RoundToNearestInteger(Vector128<float> value) => Vector128.Round(value);
    public static Vector128<float> RoundCurrentDirection(Vector128<float> value) => Vector128.Round(value);
    public static Vector128<double> Floor(Vector128<double> value) => Vector128.Floor(value);
    public static Vector128<double> Ceiling(Vector128<double> value) => Vector128.Ceiling(value);
    public static Vector128<double> RoundToNegativeInfinity(Vector128<double> value) => Vector128.Floor(value);
    public static Vector128<double> RoundToPositiveInfinity(Vector128<double> value) => Vector128.Ceiling(value);
    public static Vector128<double> RoundToZero(Vector128<double> value) => Vector128.Truncate(value);
    public static Vector128<double> RoundToNearestInteger(Vector128<double> value) => Vector128.Round(value);
    public static Vector128<double> RoundCurrentDirection(Vector128<double> value) => Vector128.Round(value);
}

public abstract unsafe partial class Sse41
{
    public static Vector128<T> LoadAlignedVector128NonTemporal<T>(T* address) => Vector128.Load(address);

    public static Vector128<long> Multiply(Vector128<int> left, Vector128<int> right) =>
        Blocks<Vector128<long>, long>.Lower(left.AsInt64()) * Blocks<Vector128<long>, long>.Lower(right.AsInt64());

    public static Vector128<ushort> PackUnsignedSaturate(Vector128<int> left, Vector128<int> right) =>
        Blocks<Vector128<int>, int>.Pack(left, right, 0, 65535).AsUInt16();
}

public abstract partial class Fma
{
    public static Vector128<float> MultiplyAdd(Vector128<float> a, Vector128<float> b, Vector128<float> c) =>
        Vector128.FusedMultiplyAdd(a, b, c);
    public static Vector128<float> MultiplySubtract(Vector128<float> a, Vector128<float> b, Vector128<float> c) =>
        Vector128.FusedMultiplyAdd(a, b, -c);
    public static Vector128<float> MultiplyAddNegated(Vector128<float> a, Vector128<float> b, Vector128<float> c) =>
        Vector128.FusedMultiplyAdd(-a, b, c);
    public static Vector128<float> MultiplySubtractNegated(
        Vector128<float> a, Vector128<float> b, Vector128<float> c) =>
        Vector128.FusedMultiplyAdd(-a, b, -c);
    public static Vector128<float> MultiplyAddSubtract(Vector128<float> a, Vector128<float> b, Vector128<float> c) =>
        Vector128.FusedMultiplyAdd(a, b, Blocks<Vector128<float>, float>.Alternate(-c, c));
    public static Vector128<float> MultiplySubtractAdd(Vector128<float> a, Vector128<float> b, Vector128<float> c) =>
        Vector128.FusedMultiplyAdd(a, b, Blocks<Vector128<float>, float>.Alternate(c, -c));
    public static Vector128<double> MultiplyAdd(Vector128<double> a, Vector128<double> b, Vector128<double> c) =>
        Vector128.FusedMultiplyAdd(a, b, c);
    public static Vector128<double> MultiplySubtract(Vector128<double> a, Vector128<double> b, Vector128<double> c) =>
        Vector128.FusedMultiplyAdd(a, b, -c);
    public static Vector128<double> MultiplyAddNegated(Vector128<double> a, Vector128<double> b, Vector128<double> c) =>
        Vector128.FusedMultiplyAdd(-a, b, c);
    public static Vector128<double> MultiplySubtractNegated(
        Vector128<double> a, Vector128<double> b, Vector128<double> c) =>
        Vector128.FusedMultiplyAdd(-a, b, -c);
    public static Vector128<double> MultiplyAddSubtract(
        Vector128<double> a, Vector128<double> b, Vector128<double> c) =>
        Vector128.FusedMultiplyAdd(a, b, Blocks<Vector128<double>, double>.Alternate(-c, c));
    public static Vector128<double> MultiplySubtractAdd(
        Vector128<double> a, Vector128<double> b, Vector128<double> c) =>
        Vector128.FusedMultiplyAdd(a, b, Blocks<Vector128<double>, double>.Alternate(c, -c));
}
