using System;
using System.Numerics;

namespace Whet;

/// <summary>An integer of fixed width as bytes in two's complement.</summary>
internal static class IntegerBytes<T> where T : IBinaryInteger<T>
{
    public static int ShortestBitLength(T value)
    {
        int width = Intrinsics.SizeOf<T>() * 8;
        return T.IsNegative(value)
            ? width + 1 - int.CreateTruncating(T.LeadingZeroCount(~value))
            : width - int.CreateTruncating(T.LeadingZeroCount(value));
    }

    public static bool TryWrite(T value, bool bigEndian, Span<byte> destination, out int written)
    {
        int size = Intrinsics.SizeOf<T>();
        written = destination.Length < size ? 0 : size;
        for (int i = 0; i < written; i++)
            destination[bigEndian ? size - 1 - i : i] = byte.CreateTruncating(value >>> 8 * i);
        return written > 0;
    }

    public static bool TryRead(ReadOnlySpan<byte> source, bool bigEndian, bool isUnsigned, out T value)
    {
        value = default;
        if (source.IsEmpty) return true;
        bool negative = !isUnsigned && source[bigEndian ? 0 : source.Length - 1] >= 0x80;
        byte extension = negative ? byte.MaxValue : byte.MinValue;
        T result = T.Zero;
        for (int i = 0; i < Math.Max(source.Length, Intrinsics.SizeOf<T>()); i++)
        {
            byte next = i >= source.Length ? extension : source[bigEndian ? source.Length - 1 - i : i];
            if (i < Intrinsics.SizeOf<T>()) result |= T.CreateTruncating(next) << 8 * i;
            else if (next != extension) return false;
        }
        if (T.IsNegative(result) != negative) return false;
        value = result;
        return true;
    }
}
