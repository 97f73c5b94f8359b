// Generated from templates/X86Overloads.cs.in by tests/templates.rs.
namespace System.Runtime.Intrinsics.X86;

// `using static` sees only what a class itself declares, so the later classes repeat their overloads.

public abstract unsafe partial class Avx2
{
    public static Vector256<byte> Add(Vector256<byte> left, Vector256<byte> right) => Add<byte>(left, right);
    public static Vector256<byte> Subtract(Vector256<byte> left, Vector256<byte> right) => Subtract<byte>(left, right);
    public static Vector256<byte> And(Vector256<byte> left, Vector256<byte> right) => And<byte>(left, right);
    public static Vector256<byte> AndNot(Vector256<byte> left, Vector256<byte> right) => AndNot<byte>(left, right);
    public static Vector256<byte> Or(Vector256<byte> left, Vector256<byte> right) => Or<byte>(left, right);
    public static Vector256<byte> Xor(Vector256<byte> left, Vector256<byte> right) => Xor<byte>(left, right);
    public static Vector256<byte> UnpackLow(Vector256<byte> left, Vector256<byte> right) =>
        UnpackLow<byte>(left, right);
    public static Vector256<byte> UnpackHigh(Vector256<byte> left, Vector256<byte> right) =>
        UnpackHigh<byte>(left, right);
    public static Vector256<sbyte> Add(Vector256<sbyte> left, Vector256<sbyte> right) => Add<sbyte>(left, right);
    public static Vector256<sbyte> Subtract(Vector256<sbyte> left, Vector256<sbyte> right) =>
        Subtract<sbyte>(left, right);
    public static Vector256<sbyte> And(Vector256<sbyte> left, Vector256<sbyte> right) => And<sbyte>(left, right);
    public static Vector256<sbyte> AndNot(Vector256<sbyte> left, Vector256<sbyte> right) => AndNot<sbyte>(left, right);
    public static Vector256<sbyte> Or(Vector256<sbyte> left, Vector256<sbyte> right) => Or<sbyte>(left, right);
    public static Vector256<sbyte> Xor(Vector256<sbyte> left, Vector256<sbyte> right) => Xor<sbyte>(left, right);
    public static Vector256<sbyte> UnpackLow(Vector256<sbyte> left, Vector256<sbyte> right) =>
        UnpackLow<sbyte>(left, right);
    public static Vector256<sbyte> UnpackHigh(Vector256<sbyte> left, Vector256<sbyte> right) =>
        UnpackHigh<sbyte>(left, right);
    public static Vector256<short> Add(Vector256<short> left, Vector256<short> right) => Add<short>(left, right);
    public static Vector256<short> Subtract(Vector256<short> left, Vector256<short> right) =>
        Subtract<short>(left, right);
    public static Vector256<short> And(Vector256<short> left, Vector256<short> right) => And<short>(left, right);
    public static Vector256<short> AndNot(Vector256<short> left, Vector256<short> right) => AndNot<short>(left, right);
    public static Vector256<short> Or(Vector256<short> left, Vector256<short> right) => Or<short>(left, right);
    public static Vector256<short> Xor(Vector256<short> left, Vector256<short> right) => Xor<short>(left, right);
    public static Vector256<short> UnpackLow(Vector256<short> left, Vector256<short> right) =>
        UnpackLow<short>(left, right);
    public static Vector256<short> UnpackHigh(Vector256<short> left, Vector256<short> right) =>
        UnpackHigh<short>(left, right);
    public static Vector256<ushort> Add(Vector256<ushort> left, Vector256<ushort> right) => Add<ushort>(left, right);
    public static Vector256<ushort> Subtract(Vector256<ushort> left, Vector256<ushort> right) =>
        Subtract<ushort>(left, right);
    public static Vector256<ushort> And(Vector256<ushort> left, Vector256<ushort> right) => And<ushort>(left, right);
    public static Vector256<ushort> AndNot(Vector256<ushort> left, Vector256<ushort> right) =>
        AndNot<ushort>(left, right);
    public static Vector256<ushort> Or(Vector256<ushort> left, Vector256<ushort> right) => Or<ushort>(left, right);
    public static Vector256<ushort> Xor(Vector256<ushort> left, Vector256<ushort> right) => Xor<ushort>(left, right);
    public static Vector256<ushort> UnpackLow(Vector256<ushort> left, Vector256<ushort> right) =>
        UnpackLow<ushort>(left, right);
    public static Vector256<ushort> UnpackHigh(Vector256<ushort> left, Vector256<ushort> right) =>
        UnpackHigh<ushort>(left, right);
    public static Vector256<int> Add(Vector256<int> left, Vector256<int> right) => Add<int>(left, right);
    public static Vector256<int> Subtract(Vector256<int> left, Vector256<int> right) => Subtract<int>(left, right);
    public static Vector256<int> And(Vector256<int> left, Vector256<int> right) => And<int>(left, right);
    public static Vector256<int> AndNot(Vector256<int> left, Vector256<int> right) => AndNot<int>(left, right);
    public static Vector256<int> Or(Vector256<int> left, Vector256<int> right) => Or<int>(left, right);
    public static Vector256<int> Xor(Vector256<int> left, Vector256<int> right) => Xor<int>(left, right);
    public static Vector256<int> UnpackLow(Vector256<int> left, Vector256<int> right) => UnpackLow<int>(left, right);
    public static Vector256<int> UnpackHigh(Vector256<int> left, Vector256<int> right) => UnpackHigh<int>(left, right);
    public static Vector256<uint> Add(Vector256<uint> left, Vector256<uint> right) => Add<uint>(left, right);
    public static Vector256<uint> Subtract(Vector256<uint> left, Vector256<uint> right) => Subtract<uint>(left, right);
    public static Vector256<uint> And(Vector256<uint> left, Vector256<uint> right) => And<uint>(left, right);
    public static Vector256<uint> AndNot(Vector256<uint> left, Vector256<uint> right) => AndNot<uint>(left, right);
    public static Vector256<uint> Or(Vector256<uint> left, Vector256<uint> right) => Or<uint>(left, right);
    public static Vector256<uint> Xor(Vector256<uint> left, Vector256<uint> right) => Xor<uint>(left, right);
    public static Vector256<uint> UnpackLow(Vector256<uint> left, Vector256<uint> right) =>
        UnpackLow<uint>(left, right);
    public static Vector256<uint> UnpackHigh(Vector256<uint> left, Vector256<uint> right) =>
        UnpackHigh<uint>(left, right);
    public static Vector256<long> Add(Vector256<long> left, Vector256<long> right) => Add<long>(left, right);
    public static Vector256<long> Subtract(Vector256<long> left, Vector256<long> right) => Subtract<long>(left, right);
    public static Vector256<long> And(Vector256<long> left, Vector256<long> right) => And<long>(left, right);
    public static Vector256<long> AndNot(Vector256<long> left, Vector256<long> right) => AndNot<long>(left, right);
    public static Vector256<long> Or(Vector256<long> left, Vector256<long> right) => Or<long>(left, right);
    public static Vector256<long> Xor(Vector256<long> left, Vector256<long> right) => Xor<long>(left, right);
    public static Vector256<long> UnpackLow(Vector256<long> left, Vector256<long> right) =>
        UnpackLow<long>(left, right);
    public static Vector256<long> UnpackHigh(Vector256<long> left, Vector256<long> right) =>
        UnpackHigh<long>(left, right);
    public static Vector256<ulong> Add(Vector256<ulong> left, Vector256<ulong> right) => Add<ulong>(left, right);
    public static Vector256<ulong> Subtract(Vector256<ulong> left, Vector256<ulong> right) =>
        Subtract<ulong>(left, right);
    public static Vector256<ulong> And(Vector256<ulong> left, Vector256<ulong> right) => And<ulong>(left, right);
    public static Vector256<ulong> AndNot(Vector256<ulong> left, Vector256<ulong> right) => AndNot<ulong>(left, right);
    public static Vector256<ulong> Or(Vector256<ulong> left, Vector256<ulong> right) => Or<ulong>(left, right);
    public static Vector256<ulong> Xor(Vector256<ulong> left, Vector256<ulong> right) => Xor<ulong>(left, right);
    public static Vector256<ulong> UnpackLow(Vector256<ulong> left, Vector256<ulong> right) =>
        UnpackLow<ulong>(left, right);
    public static Vector256<ulong> UnpackHigh(Vector256<ulong> left, Vector256<ulong> right) =>
        UnpackHigh<ulong>(left, right);
    public static int MoveMask(Vector256<byte> value) => MoveMask<byte>(value);
    public static int MoveMask(Vector256<sbyte> value) => MoveMask<sbyte>(value);
    public static Vector256<byte> CompareEqual(Vector256<byte> left, Vector256<byte> right) =>
        CompareEqual<byte>(left, right);
    public static Vector256<byte> BlendVariable(Vector256<byte> left, Vector256<byte> right, Vector256<byte> mask) =>
        BlendVariable<byte>(left, right, mask);
    public static Vector256<byte> Permute2x128(Vector256<byte> left, Vector256<byte> right, byte control) =>
        Permute2x128<byte>(left, right, control);
    public static Vector128<byte> ExtractVector128(Vector256<byte> value, byte index) =>
        ExtractVector128<byte>(value, index);
    public static Vector256<byte> InsertVector128(Vector256<byte> value, Vector128<byte> data, byte index) =>
        InsertVector128<byte>(value, data, index);
    public static Vector256<byte> BroadcastScalarToVector256(byte* source) => BroadcastScalarToVector256<byte>(source);
    public static Vector128<byte> BroadcastScalarToVector128(byte* source) => BroadcastScalarToVector128<byte>(source);
    public static Vector256<byte> BroadcastVector128ToVector256(byte* address) =>
        BroadcastVector128ToVector256<byte>(address);
    public static Vector256<sbyte> CompareEqual(Vector256<sbyte> left, Vector256<sbyte> right) =>
        CompareEqual<sbyte>(left, right);
    public static Vector256<sbyte> BlendVariable(
        Vector256<sbyte> left, Vector256<sbyte> right, Vector256<sbyte> mask) =>
        BlendVariable<sbyte>(left, right, mask);
    public static Vector256<sbyte> Permute2x128(Vector256<sbyte> left, Vector256<sbyte> right, byte control) =>
        Permute2x128<sbyte>(left, right, control);
    public static Vector128<sbyte> ExtractVector128(Vector256<sbyte> value, byte index) =>
        ExtractVector128<sbyte>(value, index);
    public static Vector256<sbyte> InsertVector128(Vector256<sbyte> value, Vector128<sbyte> data, byte index) =>
        InsertVector128<sbyte>(value, data, index);
    public static Vector256<sbyte> BroadcastScalarToVector256(sbyte* source) =>
        BroadcastScalarToVector256<sbyte>(source);
    public static Vector128<sbyte> BroadcastScalarToVector128(sbyte* source) =>
        BroadcastScalarToVector128<sbyte>(source);
    public static Vector256<sbyte> BroadcastVector128ToVector256(sbyte* address) =>
        BroadcastVector128ToVector256<sbyte>(address);
    public static Vector256<short> CompareEqual(Vector256<short> left, Vector256<short> right) =>
        CompareEqual<short>(left, right);
    public static Vector256<short> BlendVariable(
        Vector256<short> left, Vector256<short> right, Vector256<short> mask) =>
        BlendVariable<short>(left, right, mask);
    public static Vector256<short> Permute2x128(Vector256<short> left, Vector256<short> right, byte control) =>
        Permute2x128<short>(left, right, control);
    public static Vector128<short> ExtractVector128(Vector256<short> value, byte index) =>
        ExtractVector128<short>(value, index);
    public static Vector256<short> InsertVector128(Vector256<short> value, Vector128<short> data, byte index) =>
        InsertVector128<short>(value, data, index);
    public static Vector256<short> BroadcastScalarToVector256(short* source) =>
        BroadcastScalarToVector256<short>(source);
    public static Vector128<short> BroadcastScalarToVector128(short* source) =>
        BroadcastScalarToVector128<short>(source);
    public static Vector256<short> BroadcastVector128ToVector256(short* address) =>
        BroadcastVector128ToVector256<short>(address);
    public static Vector256<ushort> CompareEqual(Vector256<ushort> left, Vector256<ushort> right) =>
        CompareEqual<ushort>(left, right);
    public static Vector256<ushort> BlendVariable(
        Vector256<ushort> left, Vector256<ushort> right, Vector256<ushort> mask) =>
        BlendVariable<ushort>(left, right, mask);
    public static Vector256<ushort> Permute2x128(Vector256<ushort> left, Vector256<ushort> right, byte control) =>
        Permute2x128<ushort>(left, right, control);
    public static Vector128<ushort> ExtractVector128(Vector256<ushort> value, byte index) =>
        ExtractVector128<ushort>(value, index);
    public static Vector256<ushort> InsertVector128(Vector256<ushort> value, Vector128<ushort> data, byte index) =>
        InsertVector128<ushort>(value, data, index);
    public static Vector256<ushort> BroadcastScalarToVector256(ushort* source) =>
        BroadcastScalarToVector256<ushort>(source);
    public static Vector128<ushort> BroadcastScalarToVector128(ushort* source) =>
        BroadcastScalarToVector128<ushort>(source);
    public static Vector256<ushort> BroadcastVector128ToVector256(ushort* address) =>
        BroadcastVector128ToVector256<ushort>(address);
    public static Vector256<int> CompareEqual(Vector256<int> left, Vector256<int> right) =>
        CompareEqual<int>(left, right);
    public static Vector256<int> BlendVariable(Vector256<int> left, Vector256<int> right, Vector256<int> mask) =>
        BlendVariable<int>(left, right, mask);
    public static Vector256<int> Permute2x128(Vector256<int> left, Vector256<int> right, byte control) =>
        Permute2x128<int>(left, right, control);
    public static Vector128<int> ExtractVector128(Vector256<int> value, byte index) =>
        ExtractVector128<int>(value, index);
    public static Vector256<int> InsertVector128(Vector256<int> value, Vector128<int> data, byte index) =>
        InsertVector128<int>(value, data, index);
    public static Vector256<int> BroadcastScalarToVector256(int* source) => BroadcastScalarToVector256<int>(source);
    public static Vector128<int> BroadcastScalarToVector128(int* source) => BroadcastScalarToVector128<int>(source);
    public static Vector256<int> BroadcastVector128ToVector256(int* address) =>
        BroadcastVector128ToVector256<int>(address);
    public static Vector256<uint> CompareEqual(Vector256<uint> left, Vector256<uint> right) =>
        CompareEqual<uint>(left, right);
    public static Vector256<uint> BlendVariable(Vector256<uint> left, Vector256<uint> right, Vector256<uint> mask) =>
        BlendVariable<uint>(left, right, mask);
    public static Vector256<uint> Permute2x128(Vector256<uint> left, Vector256<uint> right, byte control) =>
        Permute2x128<uint>(left, right, control);
    public static Vector128<uint> ExtractVector128(Vector256<uint> value, byte index) =>
        ExtractVector128<uint>(value, index);
    public static Vector256<uint> InsertVector128(Vector256<uint> value, Vector128<uint> data, byte index) =>
        InsertVector128<uint>(value, data, index);
    public static Vector256<uint> BroadcastScalarToVector256(uint* source) => BroadcastScalarToVector256<uint>(source);
    public static Vector128<uint> BroadcastScalarToVector128(uint* source) => BroadcastScalarToVector128<uint>(source);
    public static Vector256<uint> BroadcastVector128ToVector256(uint* address) =>
        BroadcastVector128ToVector256<uint>(address);
    public static Vector256<long> CompareEqual(Vector256<long> left, Vector256<long> right) =>
        CompareEqual<long>(left, right);
    public static Vector256<long> BlendVariable(Vector256<long> left, Vector256<long> right, Vector256<long> mask) =>
        BlendVariable<long>(left, right, mask);
    public static Vector256<long> Permute2x128(Vector256<long> left, Vector256<long> right, byte control) =>
        Permute2x128<long>(left, right, control);
    public static Vector128<long> ExtractVector128(Vector256<long> value, byte index) =>
        ExtractVector128<long>(value, index);
    public static Vector256<long> InsertVector128(Vector256<long> value, Vector128<long> data, byte index) =>
        InsertVector128<long>(value, data, index);
    public static Vector256<long> BroadcastScalarToVector256(long* source) => BroadcastScalarToVector256<long>(source);
    public static Vector128<long> BroadcastScalarToVector128(long* source) => BroadcastScalarToVector128<long>(source);
    public static Vector256<long> BroadcastVector128ToVector256(long* address) =>
        BroadcastVector128ToVector256<long>(address);
    public static Vector256<ulong> CompareEqual(Vector256<ulong> left, Vector256<ulong> right) =>
        CompareEqual<ulong>(left, right);
    public static Vector256<ulong> BlendVariable(
        Vector256<ulong> left, Vector256<ulong> right, Vector256<ulong> mask) =>
        BlendVariable<ulong>(left, right, mask);
    public static Vector256<ulong> Permute2x128(Vector256<ulong> left, Vector256<ulong> right, byte control) =>
        Permute2x128<ulong>(left, right, control);
    public static Vector128<ulong> ExtractVector128(Vector256<ulong> value, byte index) =>
        ExtractVector128<ulong>(value, index);
    public static Vector256<ulong> InsertVector128(Vector256<ulong> value, Vector128<ulong> data, byte index) =>
        InsertVector128<ulong>(value, data, index);
    public static Vector256<ulong> BroadcastScalarToVector256(ulong* source) =>
        BroadcastScalarToVector256<ulong>(source);
    public static Vector128<ulong> BroadcastScalarToVector128(ulong* source) =>
        BroadcastScalarToVector128<ulong>(source);
    public static Vector256<ulong> BroadcastVector128ToVector256(ulong* address) =>
        BroadcastVector128ToVector256<ulong>(address);
    public static Vector256<sbyte> CompareGreaterThan(Vector256<sbyte> left, Vector256<sbyte> right) =>
        CompareGreaterThan<sbyte>(left, right);
    public static Vector256<short> CompareGreaterThan(Vector256<short> left, Vector256<short> right) =>
        CompareGreaterThan<short>(left, right);
    public static Vector256<int> CompareGreaterThan(Vector256<int> left, Vector256<int> right) =>
        CompareGreaterThan<int>(left, right);
    public static Vector256<long> CompareGreaterThan(Vector256<long> left, Vector256<long> right) =>
        CompareGreaterThan<long>(left, right);
    public static Vector256<byte> Min(Vector256<byte> left, Vector256<byte> right) => Min<byte>(left, right);
    public static Vector256<byte> Max(Vector256<byte> left, Vector256<byte> right) => Max<byte>(left, right);
    public static Vector256<sbyte> Min(Vector256<sbyte> left, Vector256<sbyte> right) => Min<sbyte>(left, right);
    public static Vector256<sbyte> Max(Vector256<sbyte> left, Vector256<sbyte> right) => Max<sbyte>(left, right);
    public static Vector256<short> Min(Vector256<short> left, Vector256<short> right) => Min<short>(left, right);
    public static Vector256<short> Max(Vector256<short> left, Vector256<short> right) => Max<short>(left, right);
    public static Vector256<ushort> Min(Vector256<ushort> left, Vector256<ushort> right) => Min<ushort>(left, right);
    public static Vector256<ushort> Max(Vector256<ushort> left, Vector256<ushort> right) => Max<ushort>(left, right);
    public static Vector256<int> Min(Vector256<int> left, Vector256<int> right) => Min<int>(left, right);
    public static Vector256<int> Max(Vector256<int> left, Vector256<int> right) => Max<int>(left, right);
    public static Vector256<uint> Min(Vector256<uint> left, Vector256<uint> right) => Min<uint>(left, right);
    public static Vector256<uint> Max(Vector256<uint> left, Vector256<uint> right) => Max<uint>(left, right);
    public static Vector256<short> Blend(Vector256<short> left, Vector256<short> right, byte control) =>
        Blend<short>(left, right, control);
    public static Vector256<ushort> Blend(Vector256<ushort> left, Vector256<ushort> right, byte control) =>
        Blend<ushort>(left, right, control);
    public static Vector256<int> Blend(Vector256<int> left, Vector256<int> right, byte control) =>
        Blend<int>(left, right, control);
    public static Vector256<uint> Blend(Vector256<uint> left, Vector256<uint> right, byte control) =>
        Blend<uint>(left, right, control);
    public static Vector256<int> MaskLoad(int* address, Vector256<int> mask) => MaskLoad<int>(address, mask);
    public static void MaskStore(int* address, Vector256<int> mask, Vector256<int> source) =>
        MaskStore<int>(address, mask, source);
    public static Vector128<int> MaskLoad(int* address, Vector128<int> mask) => MaskLoad<int>(address, mask);
    public static void MaskStore(int* address, Vector128<int> mask, Vector128<int> source) =>
        MaskStore<int>(address, mask, source);
    public static Vector256<uint> MaskLoad(uint* address, Vector256<uint> mask) => MaskLoad<uint>(address, mask);
    public static void MaskStore(uint* address, Vector256<uint> mask, Vector256<uint> source) =>
        MaskStore<uint>(address, mask, source);
    public static Vector128<uint> MaskLoad(uint* address, Vector128<uint> mask) => MaskLoad<uint>(address, mask);
    public static void MaskStore(uint* address, Vector128<uint> mask, Vector128<uint> source) =>
        MaskStore<uint>(address, mask, source);
    public static Vector256<long> MaskLoad(long* address, Vector256<long> mask) => MaskLoad<long>(address, mask);
    public static void MaskStore(long* address, Vector256<long> mask, Vector256<long> source) =>
        MaskStore<long>(address, mask, source);
    public static Vector128<long> MaskLoad(long* address, Vector128<long> mask) => MaskLoad<long>(address, mask);
    public static void MaskStore(long* address, Vector128<long> mask, Vector128<long> source) =>
        MaskStore<long>(address, mask, source);
    public static Vector256<ulong> MaskLoad(ulong* address, Vector256<ulong> mask) => MaskLoad<ulong>(address, mask);
    public static void MaskStore(ulong* address, Vector256<ulong> mask, Vector256<ulong> source) =>
        MaskStore<ulong>(address, mask, source);
    public static Vector128<ulong> MaskLoad(ulong* address, Vector128<ulong> mask) => MaskLoad<ulong>(address, mask);
    public static void MaskStore(ulong* address, Vector128<ulong> mask, Vector128<ulong> source) =>
        MaskStore<ulong>(address, mask, source);
}

public abstract partial class Avx2
{
    public static Vector256<short> HorizontalAdd(Vector256<short> left, Vector256<short> right) =>
        HorizontalAdd<short>(left, right);
    public static Vector256<short> HorizontalSubtract(Vector256<short> left, Vector256<short> right) =>
        HorizontalSubtract<short>(left, right);
    public static Vector256<int> HorizontalAdd(Vector256<int> left, Vector256<int> right) =>
        HorizontalAdd<int>(left, right);
    public static Vector256<int> HorizontalSubtract(Vector256<int> left, Vector256<int> right) =>
        HorizontalSubtract<int>(left, right);
}
