using Whet;

namespace System.Numerics;

public interface IBinaryInteger<TSelf> : IBinaryNumber<TSelf>, IShiftOperators<TSelf, int, TSelf>
    where TSelf : IBinaryInteger<TSelf>
{
    static virtual (TSelf Quotient, TSelf Remainder) DivRem(TSelf left, TSelf right) => (left / right, left % right);

    static virtual TSelf LeadingZeroCount(TSelf value) =>
        TSelf.CreateChecked(TSelf.IsNegative(value) ? 0 : value.GetByteCount() * 8 - value.GetShortestBitLength());

    static abstract TSelf PopCount(TSelf value);
    static abstract TSelf TrailingZeroCount(TSelf value);

    static virtual TSelf RotateLeft(TSelf value, int rotateAmount)
    {
        int width = value.GetByteCount() * 8, count = (rotateAmount % width + width) % width;
        return count == 0 ? value : value << count | value >>> width - count;
    }

    static virtual TSelf RotateRight(TSelf value, int rotateAmount) =>
        TSelf.RotateLeft(value, -(rotateAmount % (value.GetByteCount() * 8)));

    static abstract bool TryReadBigEndian(ReadOnlySpan<byte> source, bool isUnsigned, out TSelf value);
    static abstract bool TryReadLittleEndian(ReadOnlySpan<byte> source, bool isUnsigned, out TSelf value);
    static virtual TSelf ReadBigEndian(byte[] source, bool isUnsigned) =>
        TSelf.ReadBigEndian(source.AsSpan(), isUnsigned);
    static virtual TSelf ReadBigEndian(byte[] source, int startIndex, bool isUnsigned) =>
        TSelf.ReadBigEndian(source.AsSpan(startIndex), isUnsigned);
    static virtual TSelf ReadBigEndian(ReadOnlySpan<byte> source, bool isUnsigned) =>
        TSelf.TryReadBigEndian(source, isUnsigned, out TSelf value) ? value : throw new OverflowException();
    static virtual TSelf ReadLittleEndian(byte[] source, bool isUnsigned) =>
        TSelf.ReadLittleEndian(source.AsSpan(), isUnsigned);
    static virtual TSelf ReadLittleEndian(byte[] source, int startIndex, bool isUnsigned) =>
        TSelf.ReadLittleEndian(source.AsSpan(startIndex), isUnsigned);
    static virtual TSelf ReadLittleEndian(ReadOnlySpan<byte> source, bool isUnsigned) =>
        TSelf.TryReadLittleEndian(source, isUnsigned, out TSelf value) ? value : throw new OverflowException();

    int GetByteCount();
    int GetShortestBitLength();
    bool TryWriteBigEndian(Span<byte> destination, out int bytesWritten);
    bool TryWriteLittleEndian(Span<byte> destination, out int bytesWritten);
    int WriteBigEndian(byte[] destination) => WriteBigEndian(destination.AsSpan());
    int WriteBigEndian(byte[] destination, int startIndex) => WriteBigEndian(destination.AsSpan(startIndex));
    int WriteBigEndian(Span<byte> destination) =>
        TryWriteBigEndian(destination, out int written) ? written : throw TextErrors.ShortDestination();
    int WriteLittleEndian(byte[] destination) => WriteLittleEndian(destination.AsSpan());
    int WriteLittleEndian(byte[] destination, int startIndex) => WriteLittleEndian(destination.AsSpan(startIndex));
    int WriteLittleEndian(Span<byte> destination) =>
        TryWriteLittleEndian(destination, out int written) ? written : throw TextErrors.ShortDestination();
}
