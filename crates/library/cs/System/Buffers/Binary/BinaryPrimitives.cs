// Generated from templates/BinaryPrimitives.cs.in by tests/templates.rs.
using Whet;

namespace System.Buffers.Binary;

public static class BinaryPrimitives
{
    public static sbyte ReverseEndianness(sbyte value) => value;
    public static byte ReverseEndianness(byte value) => value;

    public static short ReverseEndianness(short value) => Bytes.Order(value, bigEndian: true);
    public static void ReverseEndianness(ReadOnlySpan<short> source, Span<short> destination) =>
        Bytes.ReverseEach(source, destination);
    public static ushort ReverseEndianness(ushort value) => Bytes.Order(value, bigEndian: true);
    public static void ReverseEndianness(ReadOnlySpan<ushort> source, Span<ushort> destination) =>
        Bytes.ReverseEach(source, destination);
    public static int ReverseEndianness(int value) => Bytes.Order(value, bigEndian: true);
    public static void ReverseEndianness(ReadOnlySpan<int> source, Span<int> destination) =>
        Bytes.ReverseEach(source, destination);
    public static uint ReverseEndianness(uint value) => Bytes.Order(value, bigEndian: true);
    public static void ReverseEndianness(ReadOnlySpan<uint> source, Span<uint> destination) =>
        Bytes.ReverseEach(source, destination);
    public static long ReverseEndianness(long value) => Bytes.Order(value, bigEndian: true);
    public static void ReverseEndianness(ReadOnlySpan<long> source, Span<long> destination) =>
        Bytes.ReverseEach(source, destination);
    public static ulong ReverseEndianness(ulong value) => Bytes.Order(value, bigEndian: true);
    public static void ReverseEndianness(ReadOnlySpan<ulong> source, Span<ulong> destination) =>
        Bytes.ReverseEach(source, destination);
    public static nint ReverseEndianness(nint value) => Bytes.Order(value, bigEndian: true);
    public static void ReverseEndianness(ReadOnlySpan<nint> source, Span<nint> destination) =>
        Bytes.ReverseEach(source, destination);
    public static nuint ReverseEndianness(nuint value) => Bytes.Order(value, bigEndian: true);
    public static void ReverseEndianness(ReadOnlySpan<nuint> source, Span<nuint> destination) =>
        Bytes.ReverseEach(source, destination);
    public static Int128 ReverseEndianness(Int128 value) => Bytes.Order(value, bigEndian: true);
    public static void ReverseEndianness(ReadOnlySpan<Int128> source, Span<Int128> destination) =>
        Bytes.ReverseEach(source, destination);
    public static UInt128 ReverseEndianness(UInt128 value) => Bytes.Order(value, bigEndian: true);
    public static void ReverseEndianness(ReadOnlySpan<UInt128> source, Span<UInt128> destination) =>
        Bytes.ReverseEach(source, destination);

    public static short ReadInt16LittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<short>(source, "length");
    public static short ReadInt16BigEndian(ReadOnlySpan<byte> source) =>
        Bytes.Order(Bytes.Read<short>(source, "length"), bigEndian: true);
    public static bool TryReadInt16LittleEndian(ReadOnlySpan<byte> source, out short value) =>
        Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadInt16BigEndian(ReadOnlySpan<byte> source, out short value) =>
        Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteInt16LittleEndian(Span<byte> destination, short value) => Bytes.Write(destination, value);
    public static void WriteInt16BigEndian(Span<byte> destination, short value) =>
        Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteInt16LittleEndian(Span<byte> destination, short value) =>
        Bytes.TryWrite(destination, value);
    public static bool TryWriteInt16BigEndian(Span<byte> destination, short value) =>
        Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));

    public static ushort ReadUInt16LittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<ushort>(source, "length");
    public static ushort ReadUInt16BigEndian(ReadOnlySpan<byte> source) =>
        Bytes.Order(Bytes.Read<ushort>(source, "length"), bigEndian: true);
    public static bool TryReadUInt16LittleEndian(ReadOnlySpan<byte> source, out ushort value) =>
        Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadUInt16BigEndian(ReadOnlySpan<byte> source, out ushort value) =>
        Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteUInt16LittleEndian(Span<byte> destination, ushort value) => Bytes.Write(destination, value);
    public static void WriteUInt16BigEndian(Span<byte> destination, ushort value) =>
        Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteUInt16LittleEndian(Span<byte> destination, ushort value) =>
        Bytes.TryWrite(destination, value);
    public static bool TryWriteUInt16BigEndian(Span<byte> destination, ushort value) =>
        Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));

    public static int ReadInt32LittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<int>(source, "length");
    public static int ReadInt32BigEndian(ReadOnlySpan<byte> source) =>
        Bytes.Order(Bytes.Read<int>(source, "length"), bigEndian: true);
    public static bool TryReadInt32LittleEndian(ReadOnlySpan<byte> source, out int value) =>
        Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadInt32BigEndian(ReadOnlySpan<byte> source, out int value) =>
        Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteInt32LittleEndian(Span<byte> destination, int value) => Bytes.Write(destination, value);
    public static void WriteInt32BigEndian(Span<byte> destination, int value) =>
        Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteInt32LittleEndian(Span<byte> destination, int value) =>
        Bytes.TryWrite(destination, value);
    public static bool TryWriteInt32BigEndian(Span<byte> destination, int value) =>
        Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));

    public static uint ReadUInt32LittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<uint>(source, "length");
    public static uint ReadUInt32BigEndian(ReadOnlySpan<byte> source) =>
        Bytes.Order(Bytes.Read<uint>(source, "length"), bigEndian: true);
    public static bool TryReadUInt32LittleEndian(ReadOnlySpan<byte> source, out uint value) =>
        Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadUInt32BigEndian(ReadOnlySpan<byte> source, out uint value) =>
        Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteUInt32LittleEndian(Span<byte> destination, uint value) => Bytes.Write(destination, value);
    public static void WriteUInt32BigEndian(Span<byte> destination, uint value) =>
        Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteUInt32LittleEndian(Span<byte> destination, uint value) =>
        Bytes.TryWrite(destination, value);
    public static bool TryWriteUInt32BigEndian(Span<byte> destination, uint value) =>
        Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));

    public static long ReadInt64LittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<long>(source, "length");
    public static long ReadInt64BigEndian(ReadOnlySpan<byte> source) =>
        Bytes.Order(Bytes.Read<long>(source, "length"), bigEndian: true);
    public static bool TryReadInt64LittleEndian(ReadOnlySpan<byte> source, out long value) =>
        Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadInt64BigEndian(ReadOnlySpan<byte> source, out long value) =>
        Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteInt64LittleEndian(Span<byte> destination, long value) => Bytes.Write(destination, value);
    public static void WriteInt64BigEndian(Span<byte> destination, long value) =>
        Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteInt64LittleEndian(Span<byte> destination, long value) =>
        Bytes.TryWrite(destination, value);
    public static bool TryWriteInt64BigEndian(Span<byte> destination, long value) =>
        Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));

    public static ulong ReadUInt64LittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<ulong>(source, "length");
    public static ulong ReadUInt64BigEndian(ReadOnlySpan<byte> source) =>
        Bytes.Order(Bytes.Read<ulong>(source, "length"), bigEndian: true);
    public static bool TryReadUInt64LittleEndian(ReadOnlySpan<byte> source, out ulong value) =>
        Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadUInt64BigEndian(ReadOnlySpan<byte> source, out ulong value) =>
        Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteUInt64LittleEndian(Span<byte> destination, ulong value) => Bytes.Write(destination, value);
    public static void WriteUInt64BigEndian(Span<byte> destination, ulong value) =>
        Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteUInt64LittleEndian(Span<byte> destination, ulong value) =>
        Bytes.TryWrite(destination, value);
    public static bool TryWriteUInt64BigEndian(Span<byte> destination, ulong value) =>
        Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));

    public static nint ReadIntPtrLittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<nint>(source, "length");
    public static nint ReadIntPtrBigEndian(ReadOnlySpan<byte> source) =>
        Bytes.Order(Bytes.Read<nint>(source, "length"), bigEndian: true);
    public static bool TryReadIntPtrLittleEndian(ReadOnlySpan<byte> source, out nint value) =>
        Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadIntPtrBigEndian(ReadOnlySpan<byte> source, out nint value) =>
        Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteIntPtrLittleEndian(Span<byte> destination, nint value) => Bytes.Write(destination, value);
    public static void WriteIntPtrBigEndian(Span<byte> destination, nint value) =>
        Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteIntPtrLittleEndian(Span<byte> destination, nint value) =>
        Bytes.TryWrite(destination, value);
    public static bool TryWriteIntPtrBigEndian(Span<byte> destination, nint value) =>
        Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));

    public static nuint ReadUIntPtrLittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<nuint>(source, "length");
    public static nuint ReadUIntPtrBigEndian(ReadOnlySpan<byte> source) =>
        Bytes.Order(Bytes.Read<nuint>(source, "length"), bigEndian: true);
    public static bool TryReadUIntPtrLittleEndian(ReadOnlySpan<byte> source, out nuint value) =>
        Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadUIntPtrBigEndian(ReadOnlySpan<byte> source, out nuint value) =>
        Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteUIntPtrLittleEndian(Span<byte> destination, nuint value) => Bytes.Write(destination, value);
    public static void WriteUIntPtrBigEndian(Span<byte> destination, nuint value) =>
        Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteUIntPtrLittleEndian(Span<byte> destination, nuint value) =>
        Bytes.TryWrite(destination, value);
    public static bool TryWriteUIntPtrBigEndian(Span<byte> destination, nuint value) =>
        Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));

    public static Int128 ReadInt128LittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<Int128>(source, "length");
    public static Int128 ReadInt128BigEndian(ReadOnlySpan<byte> source) =>
        Bytes.Order(Bytes.Read<Int128>(source, "length"), bigEndian: true);
    public static bool TryReadInt128LittleEndian(ReadOnlySpan<byte> source, out Int128 value) =>
        Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadInt128BigEndian(ReadOnlySpan<byte> source, out Int128 value) =>
        Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteInt128LittleEndian(Span<byte> destination, Int128 value) => Bytes.Write(destination, value);
    public static void WriteInt128BigEndian(Span<byte> destination, Int128 value) =>
        Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteInt128LittleEndian(Span<byte> destination, Int128 value) =>
        Bytes.TryWrite(destination, value);
    public static bool TryWriteInt128BigEndian(Span<byte> destination, Int128 value) =>
        Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));

    public static UInt128 ReadUInt128LittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<UInt128>(source, "length");
    public static UInt128 ReadUInt128BigEndian(ReadOnlySpan<byte> source) =>
        Bytes.Order(Bytes.Read<UInt128>(source, "length"), bigEndian: true);
    public static bool TryReadUInt128LittleEndian(ReadOnlySpan<byte> source, out UInt128 value) =>
        Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadUInt128BigEndian(ReadOnlySpan<byte> source, out UInt128 value) =>
        Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteUInt128LittleEndian(Span<byte> destination, UInt128 value) =>
        Bytes.Write(destination, value);
    public static void WriteUInt128BigEndian(Span<byte> destination, UInt128 value) =>
        Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteUInt128LittleEndian(Span<byte> destination, UInt128 value) =>
        Bytes.TryWrite(destination, value);
    public static bool TryWriteUInt128BigEndian(Span<byte> destination, UInt128 value) =>
        Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));

    public static Half ReadHalfLittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<Half>(source, "length");
    public static Half ReadHalfBigEndian(ReadOnlySpan<byte> source) =>
        Bytes.Order(Bytes.Read<Half>(source, "length"), bigEndian: true);
    public static bool TryReadHalfLittleEndian(ReadOnlySpan<byte> source, out Half value) =>
        Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadHalfBigEndian(ReadOnlySpan<byte> source, out Half value) =>
        Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteHalfLittleEndian(Span<byte> destination, Half value) => Bytes.Write(destination, value);
    public static void WriteHalfBigEndian(Span<byte> destination, Half value) =>
        Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteHalfLittleEndian(Span<byte> destination, Half value) =>
        Bytes.TryWrite(destination, value);
    public static bool TryWriteHalfBigEndian(Span<byte> destination, Half value) =>
        Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));

    public static float ReadSingleLittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<float>(source, "length");
    public static float ReadSingleBigEndian(ReadOnlySpan<byte> source) =>
        Bytes.Order(Bytes.Read<float>(source, "length"), bigEndian: true);
    public static bool TryReadSingleLittleEndian(ReadOnlySpan<byte> source, out float value) =>
        Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadSingleBigEndian(ReadOnlySpan<byte> source, out float value) =>
        Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteSingleLittleEndian(Span<byte> destination, float value) => Bytes.Write(destination, value);
    public static void WriteSingleBigEndian(Span<byte> destination, float value) =>
        Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteSingleLittleEndian(Span<byte> destination, float value) =>
        Bytes.TryWrite(destination, value);
    public static bool TryWriteSingleBigEndian(Span<byte> destination, float value) =>
        Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));

    public static double ReadDoubleLittleEndian(ReadOnlySpan<byte> source) => Bytes.Read<double>(source, "length");
    public static double ReadDoubleBigEndian(ReadOnlySpan<byte> source) =>
        Bytes.Order(Bytes.Read<double>(source, "length"), bigEndian: true);
    public static bool TryReadDoubleLittleEndian(ReadOnlySpan<byte> source, out double value) =>
        Bytes.TryRead(source, bigEndian: false, out value);
    public static bool TryReadDoubleBigEndian(ReadOnlySpan<byte> source, out double value) =>
        Bytes.TryRead(source, bigEndian: true, out value);
    public static void WriteDoubleLittleEndian(Span<byte> destination, double value) => Bytes.Write(destination, value);
    public static void WriteDoubleBigEndian(Span<byte> destination, double value) =>
        Bytes.Write(destination, Bytes.Order(value, bigEndian: true));
    public static bool TryWriteDoubleLittleEndian(Span<byte> destination, double value) =>
        Bytes.TryWrite(destination, value);
    public static bool TryWriteDoubleBigEndian(Span<byte> destination, double value) =>
        Bytes.TryWrite(destination, Bytes.Order(value, bigEndian: true));
}
