using Whet;

namespace System.Runtime.CompilerServices;

using Intrinsics = Whet.Intrinsics;

public static unsafe class Unsafe
{
    public static int SizeOf<T>() where T : allows ref struct => Intrinsics.SizeOf<T>();
    public static void* AsPointer<T>(ref readonly T value) where T : allows ref struct =>
        Intrinsics.AddressOf(in value);
    public static T As<T>(object o) where T : class => Intrinsics.Reinterpret<object, T>(o);
    public static ref TTo As<TFrom, TTo>(ref TFrom source)
        where TFrom : allows ref struct where TTo : allows ref struct =>
        ref Intrinsics.At<TTo>(Intrinsics.AddressOf(in source));
    public static ref T AsRef<T>(void* source) where T : allows ref struct => ref Intrinsics.At<T>(source);
    public static ref T AsRef<T>(scoped ref readonly T source) where T : allows ref struct =>
        ref Intrinsics.At<T>(Intrinsics.AddressOf(in source));
    public static ref T NullRef<T>() where T : allows ref struct => ref Intrinsics.At<T>(null);
    public static bool IsNullRef<T>(ref readonly T source) where T : allows ref struct =>
        Intrinsics.AddressOf(in source) == null;

    public static void SkipInit<T>(out T value) where T : allows ref struct
    {
        // Taking its address counts as assigning it.
        fixed (void* _ = &value) { }
    }

    public static ref T Unbox<T>(object box) where T : struct
    {
        _ = (T)box;
        return ref As<byte, T>(ref Intrinsics.Fields(box));
    }

    public static TTo BitCast<TFrom, TTo>(TFrom source) where TFrom : allows ref struct where TTo : allows ref struct
    {
        if (SizeOf<TFrom>() != SizeOf<TTo>() || !Intrinsics.IsValueType<TFrom>() || !Intrinsics.IsValueType<TTo>())
            Throw.NotSupported();
        return Intrinsics.Reinterpret<TFrom, TTo>(source);
    }

    public static ref T Add<T>(ref T source, int elementOffset) where T : allows ref struct =>
        ref Intrinsics.Add(ref source, elementOffset);
    public static ref T Add<T>(ref T source, nint elementOffset) where T : allows ref struct =>
        ref Intrinsics.Add(ref source, elementOffset);
    public static ref T Add<T>(ref T source, nuint elementOffset) where T : allows ref struct =>
        ref Intrinsics.Add(ref source, (nint)elementOffset);
    public static void* Add<T>(void* source, int elementOffset) where T : allows ref struct =>
        (byte*)source + (nint)elementOffset * SizeOf<T>();
    public static ref T Subtract<T>(ref T source, int elementOffset) where T : allows ref struct =>
        ref Intrinsics.Add(ref source, -(nint)elementOffset);
    public static ref T Subtract<T>(ref T source, nint elementOffset) where T : allows ref struct =>
        ref Intrinsics.Add(ref source, -elementOffset);
    public static ref T AddByteOffset<T>(ref T source, nint byteOffset) where T : allows ref struct =>
        ref AsRef<T>((byte*)AsPointer(in source) + byteOffset);
    public static ref T AddByteOffset<T>(ref T source, nuint byteOffset) where T : allows ref struct =>
        ref AddByteOffset(ref source, (nint)byteOffset);
    public static ref T SubtractByteOffset<T>(ref T source, nint byteOffset) where T : allows ref struct =>
        ref AddByteOffset(ref source, -byteOffset);

    public static nint ByteOffset<T>(ref readonly T origin, ref readonly T target) where T : allows ref struct =>
        (nint)AsPointer(in target) - (nint)AsPointer(in origin);
    public static bool AreSame<T>(ref readonly T left, ref readonly T right) where T : allows ref struct =>
        AsPointer(in left) == AsPointer(in right);
    public static bool IsAddressLessThan<T>(ref readonly T left, ref readonly T right) where T : allows ref struct =>
        AsPointer(in left) < AsPointer(in right);
    public static bool IsAddressGreaterThan<T>(ref readonly T left, ref readonly T right) where T : allows ref struct =>
        AsPointer(in left) > AsPointer(in right);

    public static T Read<T>(void* source) where T : allows ref struct => Intrinsics.At<T>(source);
    public static T ReadUnaligned<T>(void* source) where T : allows ref struct => Intrinsics.At<T>(source);
    public static T ReadUnaligned<T>(scoped ref readonly byte source) where T : allows ref struct =>
        Intrinsics.At<T>(Intrinsics.AddressOf(in source));
    public static void Write<T>(void* destination, T value) where T : allows ref struct =>
        Intrinsics.At<T>(destination) = value;
    public static void WriteUnaligned<T>(void* destination, T value) where T : allows ref struct =>
        Intrinsics.At<T>(destination) = value;
    public static void WriteUnaligned<T>(ref byte destination, T value) where T : allows ref struct =>
        Intrinsics.At<T>(Intrinsics.AddressOf(in destination)) = value;

    public static void CopyBlock(void* destination, void* source, uint byteCount) =>
        Intrinsics.CopyBytes(destination, source, byteCount);
    public static void CopyBlock(ref byte destination, ref readonly byte source, uint byteCount) =>
        CopyBlock(AsPointer(in destination), AsPointer(in source), byteCount);
    public static void CopyBlockUnaligned(void* destination, void* source, uint byteCount) =>
        CopyBlock(destination, source, byteCount);
    public static void CopyBlockUnaligned(ref byte destination, ref readonly byte source, uint byteCount) =>
        CopyBlock(ref destination, in source, byteCount);
    public static void InitBlock(void* startAddress, byte value, uint byteCount) =>
        Intrinsics.FillBytes(startAddress, value, byteCount);
    public static void InitBlock(ref byte startAddress, byte value, uint byteCount) =>
        InitBlock(AsPointer(in startAddress), value, byteCount);
    public static void InitBlockUnaligned(void* startAddress, byte value, uint byteCount) =>
        InitBlock(startAddress, value, byteCount);
    public static void InitBlockUnaligned(ref byte startAddress, byte value, uint byteCount) =>
        InitBlock(ref startAddress, value, byteCount);
}
