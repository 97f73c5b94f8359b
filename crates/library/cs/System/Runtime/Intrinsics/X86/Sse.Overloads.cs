// Generated from templates/X86Overloads.cs.in by tests/templates.rs.
namespace System.Runtime.Intrinsics.X86;

// `using static` sees only what a class itself declares, so the later classes repeat their overloads.

public abstract unsafe partial class Sse2
{
    public static Vector128<byte> Add(Vector128<byte> left, Vector128<byte> right) => Add<byte>(left, right);
    public static Vector128<byte> Subtract(Vector128<byte> left, Vector128<byte> right) => Subtract<byte>(left, right);
    public static Vector128<byte> And(Vector128<byte> left, Vector128<byte> right) => And<byte>(left, right);
    public static Vector128<byte> AndNot(Vector128<byte> left, Vector128<byte> right) => AndNot<byte>(left, right);
    public static Vector128<byte> Or(Vector128<byte> left, Vector128<byte> right) => Or<byte>(left, right);
    public static Vector128<byte> Xor(Vector128<byte> left, Vector128<byte> right) => Xor<byte>(left, right);
    public static Vector128<byte> UnpackLow(Vector128<byte> left, Vector128<byte> right) =>
        UnpackLow<byte>(left, right);
    public static Vector128<byte> UnpackHigh(Vector128<byte> left, Vector128<byte> right) =>
        UnpackHigh<byte>(left, right);
    public static Vector128<sbyte> Add(Vector128<sbyte> left, Vector128<sbyte> right) => Add<sbyte>(left, right);
    public static Vector128<sbyte> Subtract(Vector128<sbyte> left, Vector128<sbyte> right) =>
        Subtract<sbyte>(left, right);
    public static Vector128<sbyte> And(Vector128<sbyte> left, Vector128<sbyte> right) => And<sbyte>(left, right);
    public static Vector128<sbyte> AndNot(Vector128<sbyte> left, Vector128<sbyte> right) => AndNot<sbyte>(left, right);
    public static Vector128<sbyte> Or(Vector128<sbyte> left, Vector128<sbyte> right) => Or<sbyte>(left, right);
    public static Vector128<sbyte> Xor(Vector128<sbyte> left, Vector128<sbyte> right) => Xor<sbyte>(left, right);
    public static Vector128<sbyte> UnpackLow(Vector128<sbyte> left, Vector128<sbyte> right) =>
        UnpackLow<sbyte>(left, right);
    public static Vector128<sbyte> UnpackHigh(Vector128<sbyte> left, Vector128<sbyte> right) =>
        UnpackHigh<sbyte>(left, right);
    public static Vector128<short> Add(Vector128<short> left, Vector128<short> right) => Add<short>(left, right);
    public static Vector128<short> Subtract(Vector128<short> left, Vector128<short> right) =>
        Subtract<short>(left, right);
    public static Vector128<short> And(Vector128<short> left, Vector128<short> right) => And<short>(left, right);
    public static Vector128<short> AndNot(Vector128<short> left, Vector128<short> right) => AndNot<short>(left, right);
    public static Vector128<short> Or(Vector128<short> left, Vector128<short> right) => Or<short>(left, right);
    public static Vector128<short> Xor(Vector128<short> left, Vector128<short> right) => Xor<short>(left, right);
    public static Vector128<short> UnpackLow(Vector128<short> left, Vector128<short> right) =>
        UnpackLow<short>(left, right);
    public static Vector128<short> UnpackHigh(Vector128<short> left, Vector128<short> right) =>
        UnpackHigh<short>(left, right);
    public static Vector128<ushort> Add(Vector128<ushort> left, Vector128<ushort> right) => Add<ushort>(left, right);
    public static Vector128<ushort> Subtract(Vector128<ushort> left, Vector128<ushort> right) =>
        Subtract<ushort>(left, right);
    public static Vector128<ushort> And(Vector128<ushort> left, Vector128<ushort> right) => And<ushort>(left, right);
    public static Vector128<ushort> AndNot(Vector128<ushort> left, Vector128<ushort> right) =>
        AndNot<ushort>(left, right);
    public static Vector128<ushort> Or(Vector128<ushort> left, Vector128<ushort> right) => Or<ushort>(left, right);
    public static Vector128<ushort> Xor(Vector128<ushort> left, Vector128<ushort> right) => Xor<ushort>(left, right);
    public static Vector128<ushort> UnpackLow(Vector128<ushort> left, Vector128<ushort> right) =>
        UnpackLow<ushort>(left, right);
    public static Vector128<ushort> UnpackHigh(Vector128<ushort> left, Vector128<ushort> right) =>
        UnpackHigh<ushort>(left, right);
    public static Vector128<int> Add(Vector128<int> left, Vector128<int> right) => Add<int>(left, right);
    public static Vector128<int> Subtract(Vector128<int> left, Vector128<int> right) => Subtract<int>(left, right);
    public static Vector128<int> And(Vector128<int> left, Vector128<int> right) => And<int>(left, right);
    public static Vector128<int> AndNot(Vector128<int> left, Vector128<int> right) => AndNot<int>(left, right);
    public static Vector128<int> Or(Vector128<int> left, Vector128<int> right) => Or<int>(left, right);
    public static Vector128<int> Xor(Vector128<int> left, Vector128<int> right) => Xor<int>(left, right);
    public static Vector128<int> UnpackLow(Vector128<int> left, Vector128<int> right) => UnpackLow<int>(left, right);
    public static Vector128<int> UnpackHigh(Vector128<int> left, Vector128<int> right) => UnpackHigh<int>(left, right);
    public static Vector128<uint> Add(Vector128<uint> left, Vector128<uint> right) => Add<uint>(left, right);
    public static Vector128<uint> Subtract(Vector128<uint> left, Vector128<uint> right) => Subtract<uint>(left, right);
    public static Vector128<uint> And(Vector128<uint> left, Vector128<uint> right) => And<uint>(left, right);
    public static Vector128<uint> AndNot(Vector128<uint> left, Vector128<uint> right) => AndNot<uint>(left, right);
    public static Vector128<uint> Or(Vector128<uint> left, Vector128<uint> right) => Or<uint>(left, right);
    public static Vector128<uint> Xor(Vector128<uint> left, Vector128<uint> right) => Xor<uint>(left, right);
    public static Vector128<uint> UnpackLow(Vector128<uint> left, Vector128<uint> right) =>
        UnpackLow<uint>(left, right);
    public static Vector128<uint> UnpackHigh(Vector128<uint> left, Vector128<uint> right) =>
        UnpackHigh<uint>(left, right);
    public static Vector128<long> Add(Vector128<long> left, Vector128<long> right) => Add<long>(left, right);
    public static Vector128<long> Subtract(Vector128<long> left, Vector128<long> right) => Subtract<long>(left, right);
    public static Vector128<long> And(Vector128<long> left, Vector128<long> right) => And<long>(left, right);
    public static Vector128<long> AndNot(Vector128<long> left, Vector128<long> right) => AndNot<long>(left, right);
    public static Vector128<long> Or(Vector128<long> left, Vector128<long> right) => Or<long>(left, right);
    public static Vector128<long> Xor(Vector128<long> left, Vector128<long> right) => Xor<long>(left, right);
    public static Vector128<long> UnpackLow(Vector128<long> left, Vector128<long> right) =>
        UnpackLow<long>(left, right);
    public static Vector128<long> UnpackHigh(Vector128<long> left, Vector128<long> right) =>
        UnpackHigh<long>(left, right);
    public static Vector128<ulong> Add(Vector128<ulong> left, Vector128<ulong> right) => Add<ulong>(left, right);
    public static Vector128<ulong> Subtract(Vector128<ulong> left, Vector128<ulong> right) =>
        Subtract<ulong>(left, right);
    public static Vector128<ulong> And(Vector128<ulong> left, Vector128<ulong> right) => And<ulong>(left, right);
    public static Vector128<ulong> AndNot(Vector128<ulong> left, Vector128<ulong> right) => AndNot<ulong>(left, right);
    public static Vector128<ulong> Or(Vector128<ulong> left, Vector128<ulong> right) => Or<ulong>(left, right);
    public static Vector128<ulong> Xor(Vector128<ulong> left, Vector128<ulong> right) => Xor<ulong>(left, right);
    public static Vector128<ulong> UnpackLow(Vector128<ulong> left, Vector128<ulong> right) =>
        UnpackLow<ulong>(left, right);
    public static Vector128<ulong> UnpackHigh(Vector128<ulong> left, Vector128<ulong> right) =>
        UnpackHigh<ulong>(left, right);
    public static Vector128<double> Add(Vector128<double> left, Vector128<double> right) => Add<double>(left, right);
    public static Vector128<double> Subtract(Vector128<double> left, Vector128<double> right) =>
        Subtract<double>(left, right);
    public static Vector128<double> And(Vector128<double> left, Vector128<double> right) => And<double>(left, right);
    public static Vector128<double> AndNot(Vector128<double> left, Vector128<double> right) =>
        AndNot<double>(left, right);
    public static Vector128<double> Or(Vector128<double> left, Vector128<double> right) => Or<double>(left, right);
    public static Vector128<double> Xor(Vector128<double> left, Vector128<double> right) => Xor<double>(left, right);
    public static Vector128<double> UnpackLow(Vector128<double> left, Vector128<double> right) =>
        UnpackLow<double>(left, right);
    public static Vector128<double> UnpackHigh(Vector128<double> left, Vector128<double> right) =>
        UnpackHigh<double>(left, right);
    public static Vector128<byte> LoadVector128(byte* address) => LoadVector128<byte>(address);
    public static Vector128<byte> LoadAlignedVector128(byte* address) => LoadAlignedVector128<byte>(address);
    public static void Store(byte* address, Vector128<byte> source) => Store<byte>(address, source);
    public static void StoreAligned(byte* address, Vector128<byte> source) => StoreAligned<byte>(address, source);
    public static void StoreAlignedNonTemporal(byte* address, Vector128<byte> source) =>
        StoreAlignedNonTemporal<byte>(address, source);
    public static Vector128<sbyte> LoadVector128(sbyte* address) => LoadVector128<sbyte>(address);
    public static Vector128<sbyte> LoadAlignedVector128(sbyte* address) => LoadAlignedVector128<sbyte>(address);
    public static void Store(sbyte* address, Vector128<sbyte> source) => Store<sbyte>(address, source);
    public static void StoreAligned(sbyte* address, Vector128<sbyte> source) => StoreAligned<sbyte>(address, source);
    public static void StoreAlignedNonTemporal(sbyte* address, Vector128<sbyte> source) =>
        StoreAlignedNonTemporal<sbyte>(address, source);
    public static Vector128<short> LoadVector128(short* address) => LoadVector128<short>(address);
    public static Vector128<short> LoadAlignedVector128(short* address) => LoadAlignedVector128<short>(address);
    public static void Store(short* address, Vector128<short> source) => Store<short>(address, source);
    public static void StoreAligned(short* address, Vector128<short> source) => StoreAligned<short>(address, source);
    public static void StoreAlignedNonTemporal(short* address, Vector128<short> source) =>
        StoreAlignedNonTemporal<short>(address, source);
    public static Vector128<ushort> LoadVector128(ushort* address) => LoadVector128<ushort>(address);
    public static Vector128<ushort> LoadAlignedVector128(ushort* address) => LoadAlignedVector128<ushort>(address);
    public static void Store(ushort* address, Vector128<ushort> source) => Store<ushort>(address, source);
    public static void StoreAligned(ushort* address, Vector128<ushort> source) => StoreAligned<ushort>(address, source);
    public static void StoreAlignedNonTemporal(ushort* address, Vector128<ushort> source) =>
        StoreAlignedNonTemporal<ushort>(address, source);
    public static Vector128<int> LoadVector128(int* address) => LoadVector128<int>(address);
    public static Vector128<int> LoadAlignedVector128(int* address) => LoadAlignedVector128<int>(address);
    public static void Store(int* address, Vector128<int> source) => Store<int>(address, source);
    public static void StoreAligned(int* address, Vector128<int> source) => StoreAligned<int>(address, source);
    public static void StoreAlignedNonTemporal(int* address, Vector128<int> source) =>
        StoreAlignedNonTemporal<int>(address, source);
    public static Vector128<uint> LoadVector128(uint* address) => LoadVector128<uint>(address);
    public static Vector128<uint> LoadAlignedVector128(uint* address) => LoadAlignedVector128<uint>(address);
    public static void Store(uint* address, Vector128<uint> source) => Store<uint>(address, source);
    public static void StoreAligned(uint* address, Vector128<uint> source) => StoreAligned<uint>(address, source);
    public static void StoreAlignedNonTemporal(uint* address, Vector128<uint> source) =>
        StoreAlignedNonTemporal<uint>(address, source);
    public static Vector128<long> LoadVector128(long* address) => LoadVector128<long>(address);
    public static Vector128<long> LoadAlignedVector128(long* address) => LoadAlignedVector128<long>(address);
    public static void Store(long* address, Vector128<long> source) => Store<long>(address, source);
    public static void StoreAligned(long* address, Vector128<long> source) => StoreAligned<long>(address, source);
    public static void StoreAlignedNonTemporal(long* address, Vector128<long> source) =>
        StoreAlignedNonTemporal<long>(address, source);
    public static Vector128<ulong> LoadVector128(ulong* address) => LoadVector128<ulong>(address);
    public static Vector128<ulong> LoadAlignedVector128(ulong* address) => LoadAlignedVector128<ulong>(address);
    public static void Store(ulong* address, Vector128<ulong> source) => Store<ulong>(address, source);
    public static void StoreAligned(ulong* address, Vector128<ulong> source) => StoreAligned<ulong>(address, source);
    public static void StoreAlignedNonTemporal(ulong* address, Vector128<ulong> source) =>
        StoreAlignedNonTemporal<ulong>(address, source);
    public static Vector128<double> LoadVector128(double* address) => LoadVector128<double>(address);
    public static Vector128<double> LoadAlignedVector128(double* address) => LoadAlignedVector128<double>(address);
    public static void Store(double* address, Vector128<double> source) => Store<double>(address, source);
    public static void StoreAligned(double* address, Vector128<double> source) => StoreAligned<double>(address, source);
    public static void StoreAlignedNonTemporal(double* address, Vector128<double> source) =>
        StoreAlignedNonTemporal<double>(address, source);
    public static Vector128<byte> CompareEqual(Vector128<byte> left, Vector128<byte> right) =>
        CompareEqual<byte>(left, right);
    public static Vector128<sbyte> CompareEqual(Vector128<sbyte> left, Vector128<sbyte> right) =>
        CompareEqual<sbyte>(left, right);
    public static Vector128<short> CompareEqual(Vector128<short> left, Vector128<short> right) =>
        CompareEqual<short>(left, right);
    public static Vector128<ushort> CompareEqual(Vector128<ushort> left, Vector128<ushort> right) =>
        CompareEqual<ushort>(left, right);
    public static Vector128<int> CompareEqual(Vector128<int> left, Vector128<int> right) =>
        CompareEqual<int>(left, right);
    public static Vector128<uint> CompareEqual(Vector128<uint> left, Vector128<uint> right) =>
        CompareEqual<uint>(left, right);
    public static Vector128<double> CompareEqual(Vector128<double> left, Vector128<double> right) =>
        CompareEqual<double>(left, right);
    public static Vector128<sbyte> CompareLessThan(Vector128<sbyte> left, Vector128<sbyte> right) =>
        CompareLessThan<sbyte>(left, right);
    public static Vector128<sbyte> CompareGreaterThan(Vector128<sbyte> left, Vector128<sbyte> right) =>
        CompareGreaterThan<sbyte>(left, right);
    public static Vector128<short> CompareLessThan(Vector128<short> left, Vector128<short> right) =>
        CompareLessThan<short>(left, right);
    public static Vector128<short> CompareGreaterThan(Vector128<short> left, Vector128<short> right) =>
        CompareGreaterThan<short>(left, right);
    public static Vector128<int> CompareLessThan(Vector128<int> left, Vector128<int> right) =>
        CompareLessThan<int>(left, right);
    public static Vector128<int> CompareGreaterThan(Vector128<int> left, Vector128<int> right) =>
        CompareGreaterThan<int>(left, right);
    public static Vector128<double> CompareLessThan(Vector128<double> left, Vector128<double> right) =>
        CompareLessThan<double>(left, right);
    public static Vector128<double> CompareGreaterThan(Vector128<double> left, Vector128<double> right) =>
        CompareGreaterThan<double>(left, right);
    public static Vector128<byte> Min(Vector128<byte> left, Vector128<byte> right) => Min<byte>(left, right);
    public static Vector128<byte> Max(Vector128<byte> left, Vector128<byte> right) => Max<byte>(left, right);
    public static Vector128<short> Min(Vector128<short> left, Vector128<short> right) => Min<short>(left, right);
    public static Vector128<short> Max(Vector128<short> left, Vector128<short> right) => Max<short>(left, right);
    public static Vector128<double> Min(Vector128<double> left, Vector128<double> right) => Min<double>(left, right);
    public static Vector128<double> Max(Vector128<double> left, Vector128<double> right) => Max<double>(left, right);
    public static int MoveMask(Vector128<byte> value) => MoveMask<byte>(value);
    public static int MoveMask(Vector128<sbyte> value) => MoveMask<sbyte>(value);
    public static Vector128<int> LoadScalarVector128(int* address) => LoadScalarVector128<int>(address);
    public static void StoreScalar(int* address, Vector128<int> source) => StoreScalar<int>(address, source);
    public static Vector128<uint> LoadScalarVector128(uint* address) => LoadScalarVector128<uint>(address);
    public static void StoreScalar(uint* address, Vector128<uint> source) => StoreScalar<uint>(address, source);
    public static Vector128<long> LoadScalarVector128(long* address) => LoadScalarVector128<long>(address);
    public static void StoreScalar(long* address, Vector128<long> source) => StoreScalar<long>(address, source);
    public static Vector128<ulong> LoadScalarVector128(ulong* address) => LoadScalarVector128<ulong>(address);
    public static void StoreScalar(ulong* address, Vector128<ulong> source) => StoreScalar<ulong>(address, source);
    public static Vector128<double> LoadScalarVector128(double* address) => LoadScalarVector128<double>(address);
    public static void StoreScalar(double* address, Vector128<double> source) => StoreScalar<double>(address, source);
    public static int MoveMask(Vector128<double> value) => MoveMask<double>(value);
    public static Vector128<double> Multiply(Vector128<double> left, Vector128<double> right) =>
        Multiply<double>(left, right);
    public static Vector128<double> Divide(Vector128<double> left, Vector128<double> right) =>
        Divide<double>(left, right);
    public static Vector128<double> CompareNotEqual(Vector128<double> left, Vector128<double> right) =>
        CompareNotEqual<double>(left, right);
    public static Vector128<double> CompareLessThanOrEqual(Vector128<double> left, Vector128<double> right) =>
        CompareLessThanOrEqual<double>(left, right);
    public static Vector128<double> CompareGreaterThanOrEqual(Vector128<double> left, Vector128<double> right) =>
        CompareGreaterThanOrEqual<double>(left, right);
    public static Vector128<double> CompareNotLessThan(Vector128<double> left, Vector128<double> right) =>
        CompareNotLessThan<double>(left, right);
    public static Vector128<double> CompareNotLessThanOrEqual(Vector128<double> left, Vector128<double> right) =>
        CompareNotLessThanOrEqual<double>(left, right);
    public static Vector128<double> CompareNotGreaterThan(Vector128<double> left, Vector128<double> right) =>
        CompareNotGreaterThan<double>(left, right);
    public static Vector128<double> CompareNotGreaterThanOrEqual(Vector128<double> left, Vector128<double> right) =>
        CompareNotGreaterThanOrEqual<double>(left, right);
    public static Vector128<double> CompareOrdered(Vector128<double> left, Vector128<double> right) =>
        CompareOrdered<double>(left, right);
    public static Vector128<double> CompareUnordered(Vector128<double> left, Vector128<double> right) =>
        CompareUnordered<double>(left, right);
    public static Vector128<double> AddScalar(Vector128<double> left, Vector128<double> right) =>
        AddScalar<double>(left, right);
    public static Vector128<double> SubtractScalar(Vector128<double> left, Vector128<double> right) =>
        SubtractScalar<double>(left, right);
    public static Vector128<double> MultiplyScalar(Vector128<double> left, Vector128<double> right) =>
        MultiplyScalar<double>(left, right);
    public static Vector128<double> DivideScalar(Vector128<double> left, Vector128<double> right) =>
        DivideScalar<double>(left, right);
    public static Vector128<double> MinScalar(Vector128<double> left, Vector128<double> right) =>
        MinScalar<double>(left, right);
    public static Vector128<double> MaxScalar(Vector128<double> left, Vector128<double> right) =>
        MaxScalar<double>(left, right);
    public static Vector128<double> Sqrt(Vector128<double> value) => Sqrt<double>(value);
    public static Vector128<double> SqrtScalar(Vector128<double> value) => SqrtScalar<double>(value);
    public static Vector128<double> SqrtScalar(Vector128<double> upper, Vector128<double> value) =>
        SqrtScalar<double>(upper, value);
    public static Vector128<double> MoveScalar(Vector128<double> upper, Vector128<double> value) =>
        MoveScalar<double>(upper, value);
    public static Vector128<double> Shuffle(Vector128<double> left, Vector128<double> right, byte control) =>
        Shuffle<double>(left, right, control);
    public static Vector128<double> LoadLow(Vector128<double> upper, double* address) =>
        LoadLow<double>(upper, address);
    public static Vector128<double> LoadHigh(Vector128<double> lower, double* address) =>
        LoadHigh<double>(lower, address);
    public static void StoreLow(double* address, Vector128<double> source) => StoreLow<double>(address, source);
    public static void StoreHigh(double* address, Vector128<double> source) => StoreHigh<double>(address, source);
}

public abstract partial class Ssse3
{
    public static Vector128<short> HorizontalAdd(Vector128<short> left, Vector128<short> right) =>
        HorizontalAdd<short>(left, right);
    public static Vector128<short> HorizontalSubtract(Vector128<short> left, Vector128<short> right) =>
        HorizontalSubtract<short>(left, right);
    public static Vector128<int> HorizontalAdd(Vector128<int> left, Vector128<int> right) =>
        HorizontalAdd<int>(left, right);
    public static Vector128<int> HorizontalSubtract(Vector128<int> left, Vector128<int> right) =>
        HorizontalSubtract<int>(left, right);
}

public abstract partial class Sse41
{
    public static Vector128<sbyte> Min(Vector128<sbyte> left, Vector128<sbyte> right) => Min<sbyte>(left, right);
    public static Vector128<sbyte> Max(Vector128<sbyte> left, Vector128<sbyte> right) => Max<sbyte>(left, right);
    public static Vector128<ushort> Min(Vector128<ushort> left, Vector128<ushort> right) => Min<ushort>(left, right);
    public static Vector128<ushort> Max(Vector128<ushort> left, Vector128<ushort> right) => Max<ushort>(left, right);
    public static Vector128<int> Min(Vector128<int> left, Vector128<int> right) => Min<int>(left, right);
    public static Vector128<int> Max(Vector128<int> left, Vector128<int> right) => Max<int>(left, right);
    public static Vector128<uint> Min(Vector128<uint> left, Vector128<uint> right) => Min<uint>(left, right);
    public static Vector128<uint> Max(Vector128<uint> left, Vector128<uint> right) => Max<uint>(left, right);
    public static Vector128<int> MultiplyLow(Vector128<int> left, Vector128<int> right) =>
        MultiplyLow<int>(left, right);
    public static Vector128<uint> MultiplyLow(Vector128<uint> left, Vector128<uint> right) =>
        MultiplyLow<uint>(left, right);
    public static Vector128<long> CompareEqual(Vector128<long> left, Vector128<long> right) =>
        CompareEqual<long>(left, right);
    public static Vector128<ulong> CompareEqual(Vector128<ulong> left, Vector128<ulong> right) =>
        CompareEqual<ulong>(left, right);
    public static byte Extract(Vector128<byte> value, byte index) => Extract<byte>(value, index);
    public static int Extract(Vector128<int> value, byte index) => Extract<int>(value, index);
    public static uint Extract(Vector128<uint> value, byte index) => Extract<uint>(value, index);
    public static float Extract(Vector128<float> value, byte index) => Extract<float>(value, index);
}
