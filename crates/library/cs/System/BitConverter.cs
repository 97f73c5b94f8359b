// Generated from templates/BitConverter.cs.in by tests/templates.rs.
using Whet;

namespace System;

public static class BitConverter
{
    public static readonly bool IsLittleEndian = true;

    public static long DoubleToInt64Bits(double value) => Intrinsics.Reinterpret<double, long>(value);
    public static ulong DoubleToUInt64Bits(double value) => Intrinsics.Reinterpret<double, ulong>(value);
    public static int SingleToInt32Bits(float value) => Intrinsics.Reinterpret<float, int>(value);
    public static uint SingleToUInt32Bits(float value) => Intrinsics.Reinterpret<float, uint>(value);
    public static double Int64BitsToDouble(long value) => Intrinsics.Reinterpret<long, double>(value);
    public static double UInt64BitsToDouble(ulong value) => Intrinsics.Reinterpret<ulong, double>(value);
    public static float Int32BitsToSingle(int value) => Intrinsics.Reinterpret<int, float>(value);
    public static float UInt32BitsToSingle(uint value) => Intrinsics.Reinterpret<uint, float>(value);

    public static short HalfToInt16Bits(Half value) => (short)value.Bits;
    public static ushort HalfToUInt16Bits(Half value) => value.Bits;
    public static Half Int16BitsToHalf(short value) => new(value);
    public static Half UInt16BitsToHalf(ushort value) => new(value);

    public static string ToString(byte[] value) => ToString(value, 0);
    public static string ToString(byte[] value, int startIndex) =>
        ToString(value, startIndex, (value?.Length ?? 0) - startIndex);
    public static string ToString(byte[] value, int startIndex, int length) =>
        value is [] && startIndex == 0 && length == 0 ? ""
            : BinaryText.ToHex(Part(value, startIndex, length), lowerCase: false, "-");

    public static byte[] GetBytes(bool value) => ToArray(value);
    public static bool TryWriteBytes(Span<byte> destination, bool value) => Bytes.TryWrite(destination, value);
    public static bool ToBoolean(byte[] value, int startIndex) => Read<byte>(value, startIndex) != 0;
    public static bool ToBoolean(ReadOnlySpan<byte> value) => Bytes.Read<byte>(value, nameof(value)) != 0;

    public static byte[] GetBytes(char value) => ToArray(value);
    public static bool TryWriteBytes(Span<byte> destination, char value) => Bytes.TryWrite(destination, value);
    public static char ToChar(byte[] value, int startIndex) => Read<char>(value, startIndex);
    public static char ToChar(ReadOnlySpan<byte> value) => Bytes.Read<char>(value, nameof(value));

    public static byte[] GetBytes(short value) => ToArray(value);
    public static bool TryWriteBytes(Span<byte> destination, short value) => Bytes.TryWrite(destination, value);
    public static short ToInt16(byte[] value, int startIndex) => Read<short>(value, startIndex);
    public static short ToInt16(ReadOnlySpan<byte> value) => Bytes.Read<short>(value, nameof(value));

    public static byte[] GetBytes(ushort value) => ToArray(value);
    public static bool TryWriteBytes(Span<byte> destination, ushort value) => Bytes.TryWrite(destination, value);
    public static ushort ToUInt16(byte[] value, int startIndex) => Read<ushort>(value, startIndex);
    public static ushort ToUInt16(ReadOnlySpan<byte> value) => Bytes.Read<ushort>(value, nameof(value));

    public static byte[] GetBytes(int value) => ToArray(value);
    public static bool TryWriteBytes(Span<byte> destination, int value) => Bytes.TryWrite(destination, value);
    public static int ToInt32(byte[] value, int startIndex) => Read<int>(value, startIndex);
    public static int ToInt32(ReadOnlySpan<byte> value) => Bytes.Read<int>(value, nameof(value));

    public static byte[] GetBytes(uint value) => ToArray(value);
    public static bool TryWriteBytes(Span<byte> destination, uint value) => Bytes.TryWrite(destination, value);
    public static uint ToUInt32(byte[] value, int startIndex) => Read<uint>(value, startIndex);
    public static uint ToUInt32(ReadOnlySpan<byte> value) => Bytes.Read<uint>(value, nameof(value));

    public static byte[] GetBytes(long value) => ToArray(value);
    public static bool TryWriteBytes(Span<byte> destination, long value) => Bytes.TryWrite(destination, value);
    public static long ToInt64(byte[] value, int startIndex) => Read<long>(value, startIndex);
    public static long ToInt64(ReadOnlySpan<byte> value) => Bytes.Read<long>(value, nameof(value));

    public static byte[] GetBytes(ulong value) => ToArray(value);
    public static bool TryWriteBytes(Span<byte> destination, ulong value) => Bytes.TryWrite(destination, value);
    public static ulong ToUInt64(byte[] value, int startIndex) => Read<ulong>(value, startIndex);
    public static ulong ToUInt64(ReadOnlySpan<byte> value) => Bytes.Read<ulong>(value, nameof(value));

    public static byte[] GetBytes(Int128 value) => ToArray(value);
    public static bool TryWriteBytes(Span<byte> destination, Int128 value) => Bytes.TryWrite(destination, value);
    public static Int128 ToInt128(byte[] value, int startIndex) => Read<Int128>(value, startIndex);
    public static Int128 ToInt128(ReadOnlySpan<byte> value) => Bytes.Read<Int128>(value, nameof(value));

    public static byte[] GetBytes(UInt128 value) => ToArray(value);
    public static bool TryWriteBytes(Span<byte> destination, UInt128 value) => Bytes.TryWrite(destination, value);
    public static UInt128 ToUInt128(byte[] value, int startIndex) => Read<UInt128>(value, startIndex);
    public static UInt128 ToUInt128(ReadOnlySpan<byte> value) => Bytes.Read<UInt128>(value, nameof(value));

    public static byte[] GetBytes(Half value) => ToArray(value);
    public static bool TryWriteBytes(Span<byte> destination, Half value) => Bytes.TryWrite(destination, value);
    public static Half ToHalf(byte[] value, int startIndex) => Read<Half>(value, startIndex);
    public static Half ToHalf(ReadOnlySpan<byte> value) => Bytes.Read<Half>(value, nameof(value));

    public static byte[] GetBytes(float value) => ToArray(value);
    public static bool TryWriteBytes(Span<byte> destination, float value) => Bytes.TryWrite(destination, value);
    public static float ToSingle(byte[] value, int startIndex) => Read<float>(value, startIndex);
    public static float ToSingle(ReadOnlySpan<byte> value) => Bytes.Read<float>(value, nameof(value));

    public static byte[] GetBytes(double value) => ToArray(value);
    public static bool TryWriteBytes(Span<byte> destination, double value) => Bytes.TryWrite(destination, value);
    public static double ToDouble(byte[] value, int startIndex) => Read<double>(value, startIndex);
    public static double ToDouble(ReadOnlySpan<byte> value) => Bytes.Read<double>(value, nameof(value));

    static byte[] ToArray<T>(T value)
    {
        var bytes = new byte[Intrinsics.SizeOf<T>()];
        Bytes.Write(bytes, value);
        return bytes;
    }

    static T Read<T>(byte[] value, int startIndex) =>
        Bytes.Read<T>(Part(value, startIndex, Intrinsics.SizeOf<T>()), nameof(value));

    static ReadOnlySpan<byte> Part(byte[] value, int startIndex, int length)
    {
        ArgumentNullException.ThrowIfNull(value);
        if ((uint)startIndex >= (uint)value.Length) TextErrors.IndexAtEnd(nameof(startIndex));
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        if (length > value.Length - startIndex)
            Throw.Argument(
                "The array starting from the specified index is not long enough to read a value of the specified type.",
                nameof(value));
        return value.AsSpan(startIndex, length);
    }
}
