using System;
using System.Numerics;

namespace Whet;

/// <summary>The members of generic math that are the same for integers of every fixed width.</summary>
internal interface IFixedInteger<T> : IBinaryInteger<T>, IMinMaxValue<T>, IRealNumber<T>
    where T : struct, IFixedInteger<T>
{
    // Signed types have their own versions of these.
    static T INumberBase<T>.Abs(T value) => value;
    static bool INumberBase<T>.IsNegative(T value) => false;
    static bool INumberBase<T>.IsPositive(T value) => true;
    static T INumberBase<T>.MaxMagnitude(T x, T y) => x > y ? x : y;
    static T INumberBase<T>.MinMagnitude(T x, T y) => x < y ? x : y;

    int IBinaryInteger<T>.GetByteCount() => Intrinsics.SizeOf<T>();
    int IBinaryInteger<T>.GetShortestBitLength() => IntegerBytes<T>.ShortestBitLength((T)this);
    bool IBinaryInteger<T>.TryWriteBigEndian(Span<byte> destination, out int written) =>
        IntegerBytes<T>.TryWrite((T)this, true, destination, out written);
    bool IBinaryInteger<T>.TryWriteLittleEndian(Span<byte> destination, out int written) =>
        IntegerBytes<T>.TryWrite((T)this, false, destination, out written);
    static bool IBinaryInteger<T>.TryReadBigEndian(ReadOnlySpan<byte> source, bool isUnsigned, out T value) =>
        IntegerBytes<T>.TryRead(source, true, isUnsigned, out value);
    static bool IBinaryInteger<T>.TryReadLittleEndian(ReadOnlySpan<byte> source, bool isUnsigned, out T value) =>
        IntegerBytes<T>.TryRead(source, false, isUnsigned, out value);
}
