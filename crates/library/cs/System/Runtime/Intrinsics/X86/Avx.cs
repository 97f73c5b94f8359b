using Whet;

// T is never a reference in a vector that works.
#pragma warning disable CS8500

namespace System.Runtime.Intrinsics.X86;

public abstract unsafe partial class Avx : Sse42
{
    public new abstract class X64 : Sse42.X64;

    public static Vector128<T> BroadcastScalarToVector128<T>(T* source) => Vector128.Create(*source);
    public static Vector256<T> BroadcastScalarToVector256<T>(T* source) => Vector256.Create(*source);
    public static Vector256<T> BroadcastVector128ToVector256<T>(T* address) =>
        Vector256.Create(Vector128.Load(address));
    public static Vector128<T> MaskLoad<T>(T* address, Vector128<T> mask) =>
        Blocks<Vector128<T>, T>.MaskLoad(address, mask);
    public static Vector256<T> MaskLoad<T>(T* address, Vector256<T> mask) =>
        Blocks<Vector256<T>, T>.MaskLoad(address, mask);
    public static void MaskStore<T>(T* address, Vector128<T> mask, Vector128<T> source) =>
        Blocks<Vector128<T>, T>.MaskStore(address, mask, source);
    public static void MaskStore<T>(T* address, Vector256<T> mask, Vector256<T> source) =>
        Blocks<Vector256<T>, T>.MaskStore(address, mask, source);

    public static Vector128<T> Compare<T>(Vector128<T> left, Vector128<T> right, FloatComparisonMode mode) =>
        Blocks<Vector128<T>, T>.Compare(left, right, (int)mode);
    public static Vector128<T> CompareScalar<T>(Vector128<T> left, Vector128<T> right, FloatComparisonMode mode) =>
        MoveScalar(left, Compare(left, right, mode));

    public static Vector128<T> ExtractVector128<T>(Vector256<T> value, byte index) =>
        index % 2 == 0 ? value.GetLower() : value.GetUpper();
    public static Vector256<T> InsertVector128<T>(Vector256<T> value, Vector128<T> data, byte index) =>
        index % 2 == 0 ? value.WithLower(data) : value.WithUpper(data);
    public static Vector128<T> Permute<T>(Vector128<T> value, byte control) => Shuffle(value, value, control);
    public static Vector128<float> PermuteVar(Vector128<float> left, Vector128<int> control) =>
        Blocks<Vector128<float>, int>.Permute(left, control.AsSingle());
    public static Vector256<float> PermuteVar(Vector256<float> left, Vector256<int> control) =>
        Blocks<Vector256<float>, int>.Permute(left, control.AsSingle());
    public static Vector128<double> PermuteVar(Vector128<double> left, Vector128<long> control) =>
        Blocks<Vector128<double>, long>.Permute(left, (control >> 1).AsDouble());
    public static Vector256<double> PermuteVar(Vector256<double> left, Vector256<long> control) =>
        Blocks<Vector256<double>, long>.Permute(left, (control >> 1).AsDouble());

    public static Vector256<T> Permute2x128<T>(Vector256<T> left, Vector256<T> right, byte control) =>
        Vector256.Create(Block(left, right, control), Block(left, right, control >> 4));

    static Vector128<T> Block<T>(Vector256<T> left, Vector256<T> right, int control) =>
        (control & 8) != 0 ? default : ExtractVector128((control & 2) == 0 ? left : right, (byte)control);

    public static Vector128<float> ConvertToVector128Single(Vector256<double> value) =>
        Vector256.Narrow(value, default).GetLower();
    public static Vector256<float> ConvertToVector256Single(Vector256<int> value) => Vector256.ConvertToSingle(value);
    public static Vector256<double> ConvertToVector256Double(Vector128<float> value) =>
        Vector256.WidenLower(value.ToVector256());
    public static Vector256<double> ConvertToVector256Double(Vector128<int> value) =>
        Vector256.Create((double)value[0], value[1], value[2], value[3]);
    public static Vector256<int> ConvertToVector256Int32(Vector256<float> value) =>
        Vector256.ConvertToInt32Native(Vector256.Round(value));
    public static Vector256<int> ConvertToVector256Int32WithTruncation(Vector256<float> value) =>
        Vector256.ConvertToInt32Native(value);
    public static Vector128<int> ConvertToVector128Int32(Vector256<double> value) =>
        ConvertToVector128Int32WithTruncation(Vector256.Round(value));

    public static Vector128<int> ConvertToVector128Int32WithTruncation(Vector256<double> value) =>
        Vector128.Create(Cut(value[0]), Cut(value[1]), Cut(value[2]), Cut(value[3]));
}

public abstract unsafe partial class Avx2 : Avx
{
    public new abstract class X64 : Avx.X64;

    public static Vector128<T> BroadcastScalarToVector128<T>(Vector128<T> value) => Vector128.Create(value[0]);
    public static Vector256<T> BroadcastScalarToVector256<T>(Vector128<T> value) => Vector256.Create(value[0]);
    public static Vector256<T> Permute4x64<T>(Vector256<T> value, byte control) =>
        Lanes<Vector256<T>, long>.Shuffle(value, Blocks<Vector256<T>, long>.Pairs(control));
    public static Vector256<uint> PermuteVar8x32(Vector256<uint> left, Vector256<uint> control) =>
        Vector256.Shuffle(left, control & Vector256.Create(7u));
    public static Vector256<T> PermuteVar8x32<T>(Vector256<T> left, Vector256<int> control) =>
        PermuteVar8x32(left.AsUInt32(), control.AsUInt32()).As<uint, T>();

    public static int ConvertToInt32(Vector256<int> value) => value[0];
    public static uint ConvertToUInt32(Vector256<uint> value) => value[0];
    public static Vector256<short> ConvertToVector256Int16<T>(Vector128<T> value) =>
        Extend<Vector256<short>, T, short>(value.ToVector256().AsInt16());
    public static Vector256<int> ConvertToVector256Int32<T>(Vector128<T> value) =>
        Extend<Vector256<int>, T, int>(value.ToVector256().AsInt32());
    public static Vector256<long> ConvertToVector256Int64<T>(Vector128<T> value) =>
        Extend<Vector256<long>, T, long>(value.ToVector256().AsInt64());
    public static Vector256<short> ConvertToVector256Int16<T>(T* address) =>
        ConvertToVector256Int16(LoadPart(address, 16));
    public static Vector256<int> ConvertToVector256Int32<T>(T* address) =>
        ConvertToVector256Int32(LoadPart(address, 8));
    public static Vector256<long> ConvertToVector256Int64<T>(T* address) =>
        ConvertToVector256Int64(LoadPart(address, 4));

    public static Vector128<T> GatherVector128<T, TIndex>(T* baseAddress, Vector128<TIndex> index, byte scale) =>
        Blocks<Vector128<T>, T>.Gather<Vector128<TIndex>, TIndex>(baseAddress, index, scale);
    public static Vector128<T> GatherVector128<T>(T* baseAddress, Vector256<long> index, byte scale) =>
        Blocks<Vector128<T>, T>.Gather<Vector256<long>, long>(baseAddress, index, scale);
    public static Vector256<T> GatherVector256<T, TIndex>(T* baseAddress, Vector256<TIndex> index, byte scale) =>
        Blocks<Vector256<T>, T>.Gather<Vector256<TIndex>, TIndex>(baseAddress, index, scale);
    public static Vector256<T> GatherVector256<T>(T* baseAddress, Vector128<int> index, byte scale) =>
        Blocks<Vector256<T>, T>.Gather<Vector128<int>, int>(baseAddress, index, scale);

    public static Vector128<T> ShiftLeftLogicalVariable<T, TCount>(Vector128<T> value, Vector128<TCount> count) =>
        Blocks<Vector128<T>, T>.ShiftEach(value, count.As<TCount, T>(), Shift.Left);
    public static Vector256<T> ShiftLeftLogicalVariable<T, TCount>(Vector256<T> value, Vector256<TCount> count) =>
        Blocks<Vector256<T>, T>.ShiftEach(value, count.As<TCount, T>(), Shift.Left);
    public static Vector128<T> ShiftRightLogicalVariable<T, TCount>(Vector128<T> value, Vector128<TCount> count) =>
        Blocks<Vector128<T>, T>.ShiftEach(value, count.As<TCount, T>(), Shift.Right);
    public static Vector256<T> ShiftRightLogicalVariable<T, TCount>(Vector256<T> value, Vector256<TCount> count) =>
        Blocks<Vector256<T>, T>.ShiftEach(value, count.As<TCount, T>(), Shift.Right);
    public static Vector128<int> ShiftRightArithmeticVariable(Vector128<int> value, Vector128<uint> count) =>
        Blocks<Vector128<int>, int>.ShiftEach(value, count.AsInt32(), Shift.WithSign);
    public static Vector256<int> ShiftRightArithmeticVariable(Vector256<int> value, Vector256<uint> count) =>
        Blocks<Vector256<int>, int>.ShiftEach(value, count.AsInt32(), Shift.WithSign);
}

public abstract partial class Fma : Avx
{
    public new abstract class X64 : Avx.X64;

    public static Vector128<float> MultiplyAddScalar(Vector128<float> a, Vector128<float> b, Vector128<float> c) =>
        MoveScalar(a, MultiplyAdd(a, b, c));
    public static Vector128<double> MultiplyAddScalar(Vector128<double> a, Vector128<double> b, Vector128<double> c) =>
        MoveScalar(a, MultiplyAdd(a, b, c));
}

public enum FloatComparisonMode : byte
{
    OrderedEqualNonSignaling, OrderedLessThanSignaling,
    OrderedLessThanOrEqualSignaling, UnorderedNonSignaling,
    UnorderedNotEqualNonSignaling, UnorderedNotLessThanSignaling,
    UnorderedNotLessThanOrEqualSignaling, OrderedNonSignaling,
    UnorderedEqualNonSignaling, UnorderedNotGreaterThanOrEqualSignaling,
    UnorderedNotGreaterThanSignaling, OrderedFalseNonSignaling,
    OrderedNotEqualNonSignaling, OrderedGreaterThanOrEqualSignaling,
    OrderedGreaterThanSignaling, UnorderedTrueNonSignaling,
    OrderedEqualSignaling, OrderedLessThanNonSignaling,
    OrderedLessThanOrEqualNonSignaling, UnorderedSignaling,
    UnorderedNotEqualSignaling, UnorderedNotLessThanNonSignaling,
    UnorderedNotLessThanOrEqualNonSignaling, OrderedSignaling,
    UnorderedEqualSignaling, UnorderedNotGreaterThanOrEqualNonSignaling,
    UnorderedNotGreaterThanNonSignaling, OrderedFalseSignaling,
    OrderedNotEqualSignaling, OrderedGreaterThanOrEqualNonSignaling,
    OrderedGreaterThanNonSignaling, UnorderedTrueSignaling,
}
