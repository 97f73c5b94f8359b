using System.Numerics;

namespace System.Runtime.Intrinsics.X86;

public abstract class Popcnt : Sse42
{
    public static uint PopCount(uint value) => (uint)BitOperations.PopCount(value);

    public new abstract class X64 : Sse42.X64
    {
        public static ulong PopCount(ulong value) => (ulong)BitOperations.PopCount(value);
    }
}

public abstract class Lzcnt : X86Base
{
    public static uint LeadingZeroCount(uint value) => (uint)BitOperations.LeadingZeroCount(value);

    public new abstract class X64 : X86Base.X64
    {
        public static ulong LeadingZeroCount(ulong value) => (ulong)BitOperations.LeadingZeroCount(value);
    }
}

public abstract class Bmi1 : X86Base
{
    public static uint TrailingZeroCount(uint value) => (uint)BitOperations.TrailingZeroCount(value);
    public static uint AndNot(uint left, uint right) => ~left & right;
    public static uint ResetLowestSetBit(uint value) => value & (value - 1);
    public static uint ExtractLowestSetBit(uint value) => value & (0 - value);
    public static uint GetMaskUpToLowestSetBit(uint value) => value ^ (value - 1);
    public static uint BitFieldExtract(uint value, ushort control) =>
        BitFieldExtract(value, (byte)control, (byte)(control >> 8));
    public static uint BitFieldExtract(uint value, byte start, byte length) =>
        (uint)X64.BitFieldExtract(value, start, length);

    public new abstract class X64 : X86Base.X64
    {
        public static ulong TrailingZeroCount(ulong value) => (ulong)BitOperations.TrailingZeroCount(value);
        public static ulong AndNot(ulong left, ulong right) => ~left & right;
        public static ulong ResetLowestSetBit(ulong value) => value & (value - 1);
        public static ulong ExtractLowestSetBit(ulong value) => value & (0 - value);
        public static ulong GetMaskUpToLowestSetBit(ulong value) => value ^ (value - 1);
        public static ulong BitFieldExtract(ulong value, ushort control) =>
            BitFieldExtract(value, (byte)control, (byte)(control >> 8));
        public static ulong BitFieldExtract(ulong value, byte start, byte length) =>
            start < 64 ? Bmi2.X64.ZeroHighBits(value >> start, length) : 0;
    }
}

public abstract unsafe class Bmi2 : X86Base
{
    public static uint ZeroHighBits(uint value, uint index) => (uint)X64.ZeroHighBits(value, index);
    public static uint ParallelBitDeposit(uint value, uint mask) => (uint)X64.ParallelBitDeposit(value, mask);
    public static uint ParallelBitExtract(uint value, uint mask) => (uint)X64.ParallelBitExtract(value, mask);
    public static uint MultiplyNoFlags(uint left, uint right) => (uint)((ulong)left * right >> 32);

    public static uint MultiplyNoFlags(uint left, uint right, uint* low)
    {
        *low = left * right;
        return MultiplyNoFlags(left, right);
    }

    public new abstract class X64 : X86Base.X64
    {
        public static ulong ZeroHighBits(ulong value, ulong index) =>
            (byte)index < 64 ? value & ~(ulong.MaxValue << (int)index) : value;
        public static ulong MultiplyNoFlags(ulong left, ulong right) => Math.BigMul(left, right, out _);
        public static ulong MultiplyNoFlags(ulong left, ulong right, ulong* low) => Math.BigMul(left, right, out *low);

        public static ulong ParallelBitDeposit(ulong value, ulong mask)
        {
            ulong result = 0;
            for (; mask != 0; mask &= mask - 1, value >>= 1)
                result |= (value & 1) << BitOperations.TrailingZeroCount(mask);
            return result;
        }

        public static ulong ParallelBitExtract(ulong value, ulong mask)
        {
            ulong result = 0;
            for (int at = 0; mask != 0; mask &= mask - 1)
                result |= (value >> BitOperations.TrailingZeroCount(mask) & 1) << at++;
            return result;
        }
    }
}
