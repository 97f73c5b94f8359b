// Generated from templates/BitOperations.cs.in by tests/templates.rs.
using Whet;

namespace System.Numerics;

public static class BitOperations
{
    public static bool IsPow2(int value) => int.IsPow2(value);
    public static int TrailingZeroCount(int value) => (int)Intrinsics.TrailingZeros(value);

    public static bool IsPow2(uint value) => uint.IsPow2(value);
    public static int TrailingZeroCount(uint value) => (int)Intrinsics.TrailingZeros(value);
    public static int LeadingZeroCount(uint value) => (int)Intrinsics.LeadingZeros(value);
    public static int PopCount(uint value) => (int)Intrinsics.PopCount(value);
    public static int Log2(uint value) => Intrinsics.SizeOf<uint>() * 8 - 1 - LeadingZeroCount(value | 1);
    public static uint RotateLeft(uint value, int offset) => Intrinsics.RotateLeft(value, offset);
    public static uint RotateRight(uint value, int offset) => Intrinsics.RotateLeft(value, -offset);
    public static uint RoundUpToPowerOf2(uint value) => value <= 1 ? value : (uint)2 << Log2(value - 1);

    public static bool IsPow2(long value) => long.IsPow2(value);
    public static int TrailingZeroCount(long value) => (int)Intrinsics.TrailingZeros(value);

    public static bool IsPow2(ulong value) => ulong.IsPow2(value);
    public static int TrailingZeroCount(ulong value) => (int)Intrinsics.TrailingZeros(value);
    public static int LeadingZeroCount(ulong value) => (int)Intrinsics.LeadingZeros(value);
    public static int PopCount(ulong value) => (int)Intrinsics.PopCount(value);
    public static int Log2(ulong value) => Intrinsics.SizeOf<ulong>() * 8 - 1 - LeadingZeroCount(value | 1);
    public static ulong RotateLeft(ulong value, int offset) => Intrinsics.RotateLeft(value, offset);
    public static ulong RotateRight(ulong value, int offset) => Intrinsics.RotateLeft(value, -offset);
    public static ulong RoundUpToPowerOf2(ulong value) => value <= 1 ? value : (ulong)2 << Log2(value - 1);

    public static bool IsPow2(nint value) => nint.IsPow2(value);
    public static int TrailingZeroCount(nint value) => (int)Intrinsics.TrailingZeros(value);

    public static bool IsPow2(nuint value) => nuint.IsPow2(value);
    public static int TrailingZeroCount(nuint value) => (int)Intrinsics.TrailingZeros(value);
    public static int LeadingZeroCount(nuint value) => (int)Intrinsics.LeadingZeros(value);
    public static int PopCount(nuint value) => (int)Intrinsics.PopCount(value);
    public static int Log2(nuint value) => Intrinsics.SizeOf<nuint>() * 8 - 1 - LeadingZeroCount(value | 1);
    public static nuint RotateLeft(nuint value, int offset) => Intrinsics.RotateLeft(value, offset);
    public static nuint RotateRight(nuint value, int offset) => Intrinsics.RotateLeft(value, -offset);
    public static nuint RoundUpToPowerOf2(nuint value) => value <= 1 ? value : (nuint)2 << Log2(value - 1);
}
