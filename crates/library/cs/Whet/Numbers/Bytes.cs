using System;

namespace Whet;

/// <summary>A scalar as its bytes in memory, which are little-endian on every target.</summary>
internal static unsafe class Bytes
{
    public static T Read<T>(ReadOnlySpan<byte> source, string name)
    {
        if (source.Length < Intrinsics.SizeOf<T>()) Throw.ArgumentOutOfRange(name);
        return Intrinsics.At<T>(Intrinsics.AddressOf(in source.first));
    }

    public static bool TryRead<T>(ReadOnlySpan<byte> source, bool bigEndian, out T value)
    {
        bool fits = source.Length >= Intrinsics.SizeOf<T>();
        value = fits ? Order(Read<T>(source, null), bigEndian) : default;
        return fits;
    }

    public static void Write<T>(Span<byte> destination, T value)
    {
        if (!TryWrite(destination, value)) Throw.ArgumentOutOfRange("length");
    }

    public static bool TryWrite<T>(Span<byte> destination, T value)
    {
        if (destination.Length < Intrinsics.SizeOf<T>()) return false;
        Intrinsics.At<T>(Intrinsics.AddressOf(in destination.first)) = value;
        return true;
    }

    public static T Order<T>(T value, bool bigEndian) => !bigEndian ? value
        : Intrinsics.SizeOf<T>() == 2 ? Reverse<T, short>(value)
        : Intrinsics.SizeOf<T>() == 4 ? Reverse<T, int>(value)
        : Intrinsics.SizeOf<T>() == 8 ? Reverse<T, long>(value)
        : Intrinsics.Reinterpret<UInt128, T>(Reverse(Intrinsics.Reinterpret<T, UInt128>(value)));

    public static void ReverseEach<T>(ReadOnlySpan<T> source, Span<T> destination)
    {
        source.CopyTo(destination);
        foreach (ref T value in destination[..source.Length]) value = Order(value, bigEndian: true);
    }

    static UInt128 Reverse(UInt128 value) =>
        new(Intrinsics.ReverseBytes(value.Lower), Intrinsics.ReverseBytes(value.Upper));
    static T Reverse<T, TBits>(T value) =>
        Intrinsics.Reinterpret<TBits, T>(Intrinsics.ReverseBytes(Intrinsics.Reinterpret<T, TBits>(value)));
}
