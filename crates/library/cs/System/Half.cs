using System.Globalization;
using System.Numerics;
using Whet;

namespace System;

/// <summary>IEEE 754's 16-bit format. Arithmetic is done in float, which is wide enough to round only once.</summary>
public readonly partial struct Half : IAppendable, IComparable<Half>, IEquatable<Half>,
    IBinaryFloatingPointIeee754<Half>, IMinMaxValue<Half>, IRealNumber<Half>
{
    const int SignBit = 0x8000, InfinityBits = 0x7C00, LeastNormalBits = 0x400;

    internal readonly ushort Bits;

    internal Half(int bits) => Bits = (ushort)bits;

    public static Half Zero => default;
    public static Half One => new(0x3C00);
    public static Half MultiplicativeIdentity => One;
    public static Half NegativeOne => -One;
    public static Half NegativeZero => new(SignBit);
    public static Half Epsilon => new(1);
    public static Half MaxValue => new(InfinityBits - 1);
    public static Half MinValue => -MaxValue;
    public static Half PositiveInfinity => new(InfinityBits);
    public static Half NegativeInfinity => -PositiveInfinity;
    public static Half NaN => new(0xFE00);
    public static Half E => (Half)Math.E;
    public static Half Pi => (Half)Math.PI;
    public static Half Tau => (Half)Math.Tau;

    int Magnitude => Bits & ~SignBit;

    float Value
    {
        get
        {
            int exponent = Magnitude >> 10, fraction = Magnitude & LeastNormalBits - 1;
            float size = exponent == 31 ? fraction == 0 ? float.PositiveInfinity : float.NaN
                : exponent == 0 ? fraction / 16_777_216f
                : BitConverter.Int32BitsToSingle(exponent + 112 << 23 | fraction << 13);
            return MathF.CopySign(size, (short)Bits);
        }
    }

    /// <summary>
    /// Counts units in the last place. A count that rounds up to the next binade carries into the exponent.
    /// </summary>
    public static explicit operator Half(double value)
    {
        int sign = double.IsNegative(value) ? SignBit : 0;
        if (!(Math.Abs(value) < 65520)) return new(sign | (double.IsNaN(value) ? 0x7E00 : InfinityBits));
        int exponent = Math.Max((int)(BitConverter.DoubleToInt64Bits(value) >> 52 & 0x7FF) - 1023, -14);
        double scale = BitConverter.Int64BitsToDouble((long)(1023 + 10 - exponent) << 52);
        return new(sign | (exponent + 14 << 10) + (int)Math.Round(Math.Abs(value) * scale));
    }

    public static explicit operator Half(float value) => (Half)(double)value;
    public static explicit operator Half(decimal value) => (Half)(float)value;
    public static implicit operator Half(byte value) => (Half)(float)value;
    public static implicit operator Half(sbyte value) => (Half)(float)value;
    public static explicit operator float(Half value) => value.Value;
    public static explicit operator double(Half value) => value.Value;
    public static explicit operator decimal(Half value) => (decimal)value.Value;
    public static explicit operator Half(char value) => (Half)(float)value;
    public static explicit operator char(Half value) => (char)value.Value;
    public static explicit operator checked char(Half value) => checked((char)value.Value);
    public static explicit operator Int128(Half value) => (Int128)value.Value;
    public static explicit operator checked Int128(Half value) => checked((Int128)value.Value);
    public static explicit operator UInt128(Half value) => (UInt128)value.Value;
    public static explicit operator checked UInt128(Half value) => checked((UInt128)value.Value);

    public static Half operator +(Half value) => value;
    public static Half operator -(Half value) => new(value.Bits ^ SignBit);
    public static Half operator ++(Half value) => value + One;
    public static Half operator --(Half value) => value - One;
    public static Half operator +(Half left, Half right) => (Half)(left.Value + right.Value);
    public static Half operator -(Half left, Half right) => (Half)(left.Value - right.Value);
    public static Half operator *(Half left, Half right) => (Half)(left.Value * right.Value);
    public static Half operator /(Half left, Half right) => (Half)(left.Value / right.Value);
    public static Half operator %(Half left, Half right) => (Half)(left.Value % right.Value);
    public static bool operator ==(Half left, Half right) => left.Value == right.Value;
    public static bool operator !=(Half left, Half right) => left.Value != right.Value;
    public static bool operator <(Half left, Half right) => left.Value < right.Value;
    public static bool operator <=(Half left, Half right) => left.Value <= right.Value;
    public static bool operator >(Half left, Half right) => left.Value > right.Value;
    public static bool operator >=(Half left, Half right) => left.Value >= right.Value;
    static Half IBitwiseOperators<Half, Half, Half>.operator &(Half left, Half right) => new(left.Bits & right.Bits);
    static Half IBitwiseOperators<Half, Half, Half>.operator |(Half left, Half right) => new(left.Bits | right.Bits);
    static Half IBitwiseOperators<Half, Half, Half>.operator ^(Half left, Half right) => new(left.Bits ^ right.Bits);
    static Half IBitwiseOperators<Half, Half, Half>.operator ~(Half value) => new(~value.Bits);

    public int CompareTo(Half other) => Value.CompareTo(other.Value);
    public int CompareTo(object obj) => obj is Half other ? CompareTo(other) : TextErrors.CompareWithOther(obj, "Half");
    public bool Equals(Half other) => Value.Equals(other.Value);
    public override bool Equals(object obj) => obj is Half other && Equals(other);
    public override int GetHashCode() => Magnitude == 0 || IsNaN(this) ? Bits & InfinityBits : Bits;

    public static bool IsNaN(Half value) => value.Magnitude > InfinityBits;
    public static bool IsFinite(Half value) => value.Magnitude < InfinityBits;
    public static bool IsInfinity(Half value) => value.Magnitude == InfinityBits;
    public static bool IsPositiveInfinity(Half value) => value == PositiveInfinity;
    public static bool IsNegativeInfinity(Half value) => value == NegativeInfinity;
    public static bool IsNegative(Half value) => value.Bits >= SignBit;
    public static bool IsPositive(Half value) => value.Bits < SignBit;
    public static bool IsNormal(Half value) => value.Magnitude is >= LeastNormalBits and < InfinityBits;
    public static bool IsSubnormal(Half value) => value.Magnitude is > 0 and < LeastNormalBits;
    public static bool IsRealNumber(Half value) => !IsNaN(value);
    public static bool IsInteger(Half value) => float.IsInteger(value.Value);
    public static bool IsEvenInteger(Half value) => float.IsEvenInteger(value.Value);
    public static bool IsOddInteger(Half value) => float.IsOddInteger(value.Value);

    public static Half Abs(Half value) => new(value.Magnitude);
    public static int Sign(Half value) => float.Sign(value.Value);
    public static Half CopySign(Half value, Half sign) => new(value.Magnitude | sign.Bits & SignBit);
    public static Half BitIncrement(Half x) =>
        x.Magnitude == 0 ? Epsilon : x < PositiveInfinity ? new(x.Bits + (IsNegative(x) ? -1 : 1)) : x;
    public static Half BitDecrement(Half x) => -BitIncrement(-x);

    public override string ToString() => ToString(null, null);
    void IAppendable.AppendTo(ref TextBuffer text) => text.Append(ToString());

    void IAppendable.AppendTo(ref TextBuffer text, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        var specifier = new FormatSpecifier(format);
        bool shortest = specifier.Kind == 'R' || specifier.Kind == 'G' && specifier.Precision <= 0;
        FloatFormat.Append(
            ref text, shortest ? Shortest() : specifier.Kind == '\0' ? Rounded(5) : Value, false, format, provider);
    }

    public static Half Parse(string s, NumberStyles style, IFormatProvider provider) =>
        (Half)double.Parse(s, style, provider);
    public static Half Parse(
        ReadOnlySpan<char> s, NumberStyles style = FloatParser.UsualStyle, IFormatProvider provider = null) =>
        (Half)double.Parse(s, style, provider);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out Half result)
    {
        bool parsed = double.TryParse(s, style, provider, out double value);
        result = (Half)value;
        return parsed;
    }

    static bool INumberBase<Half>.TryConvertFromChecked<TOther>(TOther value, out Half result) =>
        TryFrom(value, out result);
    static bool INumberBase<Half>.TryConvertFromSaturating<TOther>(TOther value, out Half result) =>
        TryFrom(value, out result);
    static bool INumberBase<Half>.TryConvertFromTruncating<TOther>(TOther value, out Half result) =>
        TryFrom(value, out result);
    static bool INumberBase<Half>.TryConvertToChecked<TOther>(Half value, out TOther result) =>
        value.TryTo(Narrowing.Checked, out result);
    static bool INumberBase<Half>.TryConvertToSaturating<TOther>(Half value, out TOther result) =>
        value.TryTo(Narrowing.Saturating, out result);
    static bool INumberBase<Half>.TryConvertToTruncating<TOther>(Half value, out TOther result) =>
        value.TryTo(Narrowing.Truncating, out result);

    static bool TryFrom<T>(T value, out Half result) where T : INumberBase<T>
    {
        result = (Half)double.CreateChecked(value);
        return true;
    }

    bool TryTo<T>(Narrowing mode, out T result) where T : INumberBase<T>
    {
        result = INumberBase<T>.Create(Value, mode);
        return true;
    }

    /// <summary>The double that has the fewest digits among those that become this value.</summary>
    double Shortest()
    {
        int digits = 1;
        while (digits < 5 && !Equals((Half)Rounded(digits))) digits++;
        return Rounded(digits);
    }

    double Rounded(int digits) =>
        double.Parse(Value.ToString("G" + digits, CultureInfo.InvariantCulture), CultureInfo.InvariantCulture);
}
