using System;

namespace Whet;

/// <summary>Decimals of up to 64 bits are worked on here, where the code inlines. The runtime takes the rest.</summary>
internal static class DecimalArithmetic
{
    const int ScaleBits = 0xFF0000;

    public static decimal Add(decimal left, decimal right)
    {
        if (((left.Flags ^ right.Flags) & ScaleBits) != 0 || (left.High | right.High) != 0) return AddWide(left, right);
        if (left.Flags == right.Flags)
            return new(left.Flags, left.Low + right.Low < left.Low ? 1u : 0u, left.Low + right.Low);
        return left.Low >= right.Low
            ? new(left.Flags, 0, left.Low - right.Low)
            : new(right.Flags, 0, right.Low - left.Low);
    }

    public static decimal Multiply(decimal left, decimal right)
    {
        int scale = (left.Flags & ScaleBits) + (right.Flags & ScaleBits);
        if ((left.High | right.High | (left.Low | right.Low) >> 32) != 0 || scale > 28 << 16)
            return MultiplyWide(left, right);
        return new((left.Flags ^ right.Flags) & int.MinValue | scale, 0, left.Low * right.Low);
    }

    public static decimal Divide(decimal left, decimal right)
    {
        if (right.IsZero) Throw.DivideByZero();
        return Checked(Divide(in left, in right, out decimal result), result);
    }

    public static decimal Remainder(decimal left, decimal right)
    {
        if (right.IsZero) Throw.DivideByZero();
        Remainder(in left, in right, out decimal result);
        return result;
    }

    public static int Compare(decimal left, decimal right) =>
        left.Flags == right.Flags && left.Flags >= 0 && left.High == right.High
            ? left.Low.CompareTo(right.Low)
            : CompareWide(left, right);

    public static decimal Round(decimal value, int decimals, MidpointRounding mode)
    {
        if ((uint)decimals > 28)
            Throw.ArgumentOutOfRange(
                nameof(decimals), "Decimal can only round to between 0 and 28 digits of precision.");
        if ((uint)mode > 4) throw Math.InvalidMode(mode);
        Round(in value, decimals, mode, out decimal result);
        return result;
    }

    public static decimal Trim(decimal value)
    {
        Trim(in value, out decimal result);
        return result;
    }

    static decimal AddWide(decimal left, decimal right) => Checked(Add(in left, in right, out decimal result), result);
    static decimal MultiplyWide(decimal left, decimal right) =>
        Checked(Multiply(in left, in right, out decimal result), result);
    static int CompareWide(decimal left, decimal right) => CompareExactly(in left, in right);
    static decimal Checked(int fits, decimal result) =>
        fits != 0 ? result : throw IntegerTypes.Overflow(TypeCode.Decimal);

    [RuntimeImport("whet_decimal_add")]
    static extern int Add(in decimal left, in decimal right, out decimal result);

    [RuntimeImport("whet_decimal_multiply")]
    static extern int Multiply(in decimal left, in decimal right, out decimal result);

    [RuntimeImport("whet_decimal_divide")]
    static extern int Divide(in decimal left, in decimal right, out decimal result);

    [RuntimeImport("whet_decimal_remainder")]
    static extern void Remainder(in decimal left, in decimal right, out decimal result);

    [RuntimeImport("whet_decimal_compare")]
    static extern int CompareExactly(in decimal left, in decimal right);

    [RuntimeImport("whet_decimal_round")]
    static extern void Round(in decimal value, int decimals, MidpointRounding mode, out decimal result);

    [RuntimeImport("whet_decimal_trim")]
    static extern void Trim(in decimal value, out decimal result);
}
