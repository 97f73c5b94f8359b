// Generated from templates/BinaryPrimitives.cs.in by tests/templates.rs.
using Whet;

namespace System.Buffers.Binary;

public static class BinaryPrimitives
{
    public static sbyte ReverseEndianness(sbyte value) => value;
    public static byte ReverseEndianness(byte value) => value;

    public static short ReverseEndianness(short value) => Intrinsics.ReverseBytes(value);
    public static short ReadInt16LittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<short>(source, "length");
    public static short ReadInt16BigEndian(ReadOnlySpan<byte> source) => Bytes.Order(Bytes.Read<short>(source, "length"), bigEndian: true);
    public static bool TryReadInt16LittleEndian(ReadOnlySpan<byte> source, out short value) => Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadInt16BigEndian(ReadOnlySpan<byte> source, out short value) => Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteInt16LittleEndian(Span<byte> destination, short value) => Bytes.Write(destination, value);
    public static void WriteInt16BigEndian(Span<byte> destination, short value) => Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteInt16LittleEndian(Span<byte> destination, short value) => Bytes.TryWrite(destination, value);
    public static bool TryWriteInt16BigEndian(Span<byte> destination, short value) => Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));

    public static ushort ReverseEndianness(ushort value) => Intrinsics.ReverseBytes(value);
    public static ushort ReadUInt16LittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<ushort>(source, "length");
    public static ushort ReadUInt16BigEndian(ReadOnlySpan<byte> source) => Bytes.Order(Bytes.Read<ushort>(source, "length"), bigEndian: true);
    public static bool TryReadUInt16LittleEndian(ReadOnlySpan<byte> source, out ushort value) => Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadUInt16BigEndian(ReadOnlySpan<byte> source, out ushort value) => Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteUInt16LittleEndian(Span<byte> destination, ushort value) => Bytes.Write(destination, value);
    public static void WriteUInt16BigEndian(Span<byte> destination, ushort value) => Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteUInt16LittleEndian(Span<byte> destination, ushort value) => Bytes.TryWrite(destination, value);
    public static bool TryWriteUInt16BigEndian(Span<byte> destination, ushort value) => Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));

    public static int ReverseEndianness(int value) => Intrinsics.ReverseBytes(value);
    public static int ReadInt32LittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<int>(source, "length");
    public static int ReadInt32BigEndian(ReadOnlySpan<byte> source) => Bytes.Order(Bytes.Read<int>(source, "length"), bigEndian: true);
    public static bool TryReadInt32LittleEndian(ReadOnlySpan<byte> source, out int value) => Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadInt32BigEndian(ReadOnlySpan<byte> source, out int value) => Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteInt32LittleEndian(Span<byte> destination, int value) => Bytes.Write(destination, value);
    public static void WriteInt32BigEndian(Span<byte> destination, int value) => Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteInt32LittleEndian(Span<byte> destination, int value) => Bytes.TryWrite(destination, value);
    public static bool TryWriteInt32BigEndian(Span<byte> destination, int value) => Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));

    public static uint ReverseEndianness(uint value) => Intrinsics.ReverseBytes(value);
    public static uint ReadUInt32LittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<uint>(source, "length");
    public static uint ReadUInt32BigEndian(ReadOnlySpan<byte> source) => Bytes.Order(Bytes.Read<uint>(source, "length"), bigEndian: true);
    public static bool TryReadUInt32LittleEndian(ReadOnlySpan<byte> source, out uint value) => Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadUInt32BigEndian(ReadOnlySpan<byte> source, out uint value) => Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteUInt32LittleEndian(Span<byte> destination, uint value) => Bytes.Write(destination, value);
    public static void WriteUInt32BigEndian(Span<byte> destination, uint value) => Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteUInt32LittleEndian(Span<byte> destination, uint value) => Bytes.TryWrite(destination, value);
    public static bool TryWriteUInt32BigEndian(Span<byte> destination, uint value) => Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));

    public static long ReverseEndianness(long value) => Intrinsics.ReverseBytes(value);
    public static long ReadInt64LittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<long>(source, "length");
    public static long ReadInt64BigEndian(ReadOnlySpan<byte> source) => Bytes.Order(Bytes.Read<long>(source, "length"), bigEndian: true);
    public static bool TryReadInt64LittleEndian(ReadOnlySpan<byte> source, out long value) => Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadInt64BigEndian(ReadOnlySpan<byte> source, out long value) => Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteInt64LittleEndian(Span<byte> destination, long value) => Bytes.Write(destination, value);
    public static void WriteInt64BigEndian(Span<byte> destination, long value) => Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteInt64LittleEndian(Span<byte> destination, long value) => Bytes.TryWrite(destination, value);
    public static bool TryWriteInt64BigEndian(Span<byte> destination, long value) => Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));

    public static ulong ReverseEndianness(ulong value) => Intrinsics.ReverseBytes(value);
    public static ulong ReadUInt64LittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<ulong>(source, "length");
    public static ulong ReadUInt64BigEndian(ReadOnlySpan<byte> source) => Bytes.Order(Bytes.Read<ulong>(source, "length"), bigEndian: true);
    public static bool TryReadUInt64LittleEndian(ReadOnlySpan<byte> source, out ulong value) => Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadUInt64BigEndian(ReadOnlySpan<byte> source, out ulong value) => Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteUInt64LittleEndian(Span<byte> destination, ulong value) => Bytes.Write(destination, value);
    public static void WriteUInt64BigEndian(Span<byte> destination, ulong value) => Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteUInt64LittleEndian(Span<byte> destination, ulong value) => Bytes.TryWrite(destination, value);
    public static bool TryWriteUInt64BigEndian(Span<byte> destination, ulong value) => Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));

    public static float ReadSingleLittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<float>(source, "length");
    public static float ReadSingleBigEndian(ReadOnlySpan<byte> source) => Bytes.Order(Bytes.Read<float>(source, "length"), bigEndian: true);
    public static bool TryReadSingleLittleEndian(ReadOnlySpan<byte> source, out float value) => Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadSingleBigEndian(ReadOnlySpan<byte> source, out float value) => Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteSingleLittleEndian(Span<byte> destination, float value) => Bytes.Write(destination, value);
    public static void WriteSingleBigEndian(Span<byte> destination, float value) => Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteSingleLittleEndian(Span<byte> destination, float value) => Bytes.TryWrite(destination, value);
    public static bool TryWriteSingleBigEndian(Span<byte> destination, float value) => Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));

    public static double ReadDoubleLittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<double>(source, "length");
    public static double ReadDoubleBigEndian(ReadOnlySpan<byte> source) => Bytes.Order(Bytes.Read<double>(source, "length"), bigEndian: true);
    public static bool TryReadDoubleLittleEndian(ReadOnlySpan<byte> source, out double value) => Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadDoubleBigEndian(ReadOnlySpan<byte> source, out double value) => Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteDoubleLittleEndian(Span<byte> destination, double value) => Bytes.Write(destination, value);
    public static void WriteDoubleBigEndian(Span<byte> destination, double value) => Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteDoubleLittleEndian(Span<byte> destination, double value) => Bytes.TryWrite(destination, value);
    public static bool TryWriteDoubleBigEndian(Span<byte> destination, double value) => Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));
}
