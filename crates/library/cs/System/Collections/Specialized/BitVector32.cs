using System.Numerics;

namespace System.Collections.Specialized;

public struct BitVector32(int data) : IEquatable<BitVector32>
{
    public BitVector32(BitVector32 value) : this(value.Data) { }

    public readonly int Data => data;
    public bool this[int bit] { readonly get => (data & bit) == bit; set => data = value ? data | bit : data & ~bit; }

    public int this[Section section]
    {
        readonly get => data >>> section.Offset & section.Mask;
        set => data = data & ~(section.Mask << section.Offset) | (value & section.Mask) << section.Offset;
    }

    public static int CreateMask() => 1;
    public static int CreateMask(int previous) =>
        previous == 0 ? 1 : previous == int.MinValue ? throw Full() : previous << 1;
    public static Section CreateSection(short maxValue) => CreateSection(maxValue, default);

    public static Section CreateSection(short maxValue, Section previous)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxValue);
        int offset = previous.Offset + short.PopCount(previous.Mask);
        return offset < 32 ? new((short)(BitOperations.RoundUpToPowerOf2((uint)maxValue + 1) - 1), (short)offset)
            : throw Full();
    }

    public readonly bool Equals(BitVector32 other) => data == other.Data;
    public override readonly bool Equals(object o) => o is BitVector32 other && Equals(other);
    public override readonly int GetHashCode() => data;
    public override readonly string ToString() => ToString(this);
    public static string ToString(BitVector32 value) => $"BitVector32{{{value.Data:B32}}}";

    static InvalidOperationException Full() => new("Bit vector is full.");

    public readonly record struct Section
    {
        internal Section(short mask, short offset) => (Mask, Offset) = (mask, offset);

        public short Mask { get; }
        public short Offset { get; }

        public override string ToString() => ToString(this);
        public static string ToString(Section value) => $"Section{{0x{value.Mask:x}, 0x{value.Offset:x}}}";
    }
}
