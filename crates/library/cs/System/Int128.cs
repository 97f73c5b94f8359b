// Generated from templates/Integer128.cs.in by tests/templates.rs.
using System.Globalization;
using System.Numerics;
using Whet;

namespace System;

public readonly struct Int128 : IAppendable, IComparable<Int128>, IEquatable<Int128>, IFixedInteger<Int128>,
    ISignedNumber<Int128>
{
    const bool Signed = true;

    internal readonly ulong Lower, Upper;

    public Int128(ulong upper, ulong lower)
    {
        Lower = lower;
        Upper = upper;
    }

    public static Int128 Zero => default;
    public static Int128 One => new(0, 1);
    public static Int128 MinValue => new(unchecked((ulong)long.MinValue), 0);
    public static Int128 MaxValue => ~MinValue;
    public static Int128 NegativeOne => ~Zero;

    bool Negative => Signed && (long)Upper < 0;
    UInt128 Bits => new(Upper, Lower);
    UInt128 Magnitude => (Negative ? -this : this).Bits;

    static Int128 Of(UInt128 bits) => new(bits.Upper, bits.Lower);
    static Int128 Of(UInt128 magnitude, bool negative) => negative ? -Of(magnitude) : Of(magnitude);
    static Int128 Unless(bool overflows, Int128 value) => overflows ? throw new OverflowException() : value;

    public static Int128 operator +(Int128 value) => value;
    public static Int128 operator -(Int128 value) => Zero - value;
    public static Int128 operator ++(Int128 value) => value + One;
    public static Int128 operator --(Int128 value) => value - One;
    public static Int128 operator +(Int128 left, Int128 right) =>
        new(left.Upper + right.Upper + (left.Lower + right.Lower < left.Lower ? 1u : 0), left.Lower + right.Lower);
    public static Int128 operator -(Int128 left, Int128 right) =>
        new(left.Upper - right.Upper - (left.Lower < right.Lower ? 1u : 0), left.Lower - right.Lower);
    public static Int128 operator *(Int128 left, Int128 right) =>
        new(Intrinsics.MultiplyHigh(left.Lower, right.Lower) + left.Upper * right.Lower + left.Lower * right.Upper,
        left.Lower * right.Lower);
    public static Int128 operator /(Int128 left, Int128 right) => DivRem(left, right).Quotient;
    public static Int128 operator %(Int128 left, Int128 right) => DivRem(left, right).Remainder;

    public static Int128 operator checked -(Int128 value) => checked(Zero - value);
    public static Int128 operator checked ++(Int128 value) => checked(value + One);
    public static Int128 operator checked --(Int128 value) => checked(value - One);
    public static Int128 operator checked +(Int128 left, Int128 right) =>
        Unless(left + right < left != right.Negative, left + right);
    public static Int128 operator checked -(Int128 left, Int128 right) =>
        Unless(left - right > left != right.Negative, left - right);
    public static Int128 operator checked *(Int128 left, Int128 right) =>
        Unless(!Integer128.ProductFits(left.Magnitude, right.Magnitude, left.Negative != right.Negative, Signed),
        left * right);
    public static Int128 operator checked /(Int128 left, Int128 right) => left / right;

    public static Int128 operator ~(Int128 value) => new(~value.Upper, ~value.Lower);
    public static Int128 operator &(Int128 left, Int128 right) =>
        new(left.Upper & right.Upper, left.Lower & right.Lower);
    public static Int128 operator |(Int128 left, Int128 right) =>
        new(left.Upper | right.Upper, left.Lower | right.Lower);
    public static Int128 operator ^(Int128 left, Int128 right) =>
        new(left.Upper ^ right.Upper, left.Lower ^ right.Lower);
    public static Int128 operator >>(Int128 value, int shiftAmount) =>
        value.Negative ? ~(~value >>> shiftAmount) : value >>> shiftAmount;

    // A shift of a ulong counts modulo 64, so the bits that cross between the halves go in two steps.
    public static Int128 operator <<(Int128 value, int shiftAmount) => (shiftAmount & 64) != 0
        ? new(value.Lower << shiftAmount, 0)
        : new(value.Upper << shiftAmount | value.Lower >> 1 >> ~shiftAmount, value.Lower << shiftAmount);
    public static Int128 operator >>>(Int128 value, int shiftAmount) => (shiftAmount & 64) != 0
        ? new(0, value.Upper >> shiftAmount)
        : new(value.Upper >> shiftAmount, value.Lower >> shiftAmount | value.Upper << 1 << ~shiftAmount);

    public static bool operator ==(Int128 left, Int128 right) => left.Lower == right.Lower && left.Upper == right.Upper;
    public static bool operator !=(Int128 left, Int128 right) => !(left == right);
    public static bool operator <(Int128 left, Int128 right) =>
        left.Upper == right.Upper ? left.Lower < right.Lower : (long)left.Upper < (long)right.Upper;
    public static bool operator >(Int128 left, Int128 right) => right < left;
    public static bool operator <=(Int128 left, Int128 right) => !(right < left);
    public static bool operator >=(Int128 left, Int128 right) => !(left < right);

    public static implicit operator Int128(sbyte value) => new((ulong)((long)value >> 63), (ulong)value);
    public static explicit operator sbyte(Int128 value) => (sbyte)value.Lower;
    public static explicit operator checked sbyte(Int128 value) =>
        Integer128.To<sbyte>(value.Bits, value.Negative, Narrowing.Checked);
    public static implicit operator Int128(byte value) => new(0, value);
    public static explicit operator byte(Int128 value) => (byte)value.Lower;
    public static explicit operator checked byte(Int128 value) =>
        Integer128.To<byte>(value.Bits, value.Negative, Narrowing.Checked);
    public static implicit operator Int128(short value) => new((ulong)((long)value >> 63), (ulong)value);
    public static explicit operator short(Int128 value) => (short)value.Lower;
    public static explicit operator checked short(Int128 value) =>
        Integer128.To<short>(value.Bits, value.Negative, Narrowing.Checked);
    public static implicit operator Int128(ushort value) => new(0, value);
    public static explicit operator ushort(Int128 value) => (ushort)value.Lower;
    public static explicit operator checked ushort(Int128 value) =>
        Integer128.To<ushort>(value.Bits, value.Negative, Narrowing.Checked);
    public static implicit operator Int128(int value) => new((ulong)((long)value >> 63), (ulong)value);
    public static explicit operator int(Int128 value) => (int)value.Lower;
    public static explicit operator checked int(Int128 value) =>
        Integer128.To<int>(value.Bits, value.Negative, Narrowing.Checked);
    public static implicit operator Int128(uint value) => new(0, value);
    public static explicit operator uint(Int128 value) => (uint)value.Lower;
    public static explicit operator checked uint(Int128 value) =>
        Integer128.To<uint>(value.Bits, value.Negative, Narrowing.Checked);
    public static implicit operator Int128(long value) => new((ulong)((long)value >> 63), (ulong)value);
    public static explicit operator long(Int128 value) => (long)value.Lower;
    public static explicit operator checked long(Int128 value) =>
        Integer128.To<long>(value.Bits, value.Negative, Narrowing.Checked);
    public static implicit operator Int128(ulong value) => new(0, value);
    public static explicit operator ulong(Int128 value) => (ulong)value.Lower;
    public static explicit operator checked ulong(Int128 value) =>
        Integer128.To<ulong>(value.Bits, value.Negative, Narrowing.Checked);
    public static implicit operator Int128(nint value) => new((ulong)((long)value >> 63), (ulong)value);
    public static explicit operator nint(Int128 value) => (nint)value.Lower;
    public static explicit operator checked nint(Int128 value) =>
        Integer128.To<nint>(value.Bits, value.Negative, Narrowing.Checked);
    public static implicit operator Int128(nuint value) => new(0, value);
    public static explicit operator nuint(Int128 value) => (nuint)value.Lower;
    public static explicit operator checked nuint(Int128 value) =>
        Integer128.To<nuint>(value.Bits, value.Negative, Narrowing.Checked);
    public static implicit operator Int128(char value) => new(0, value);
    public static explicit operator char(Int128 value) => (char)value.Lower;
    public static explicit operator checked char(Int128 value) =>
        Integer128.To<char>(value.Bits, value.Negative, Narrowing.Checked);
    public static explicit operator UInt128(Int128 value) => new(value.Upper, value.Lower);
    public static explicit operator checked UInt128(Int128 value) => (UInt128)Unless((long)value.Upper < 0, value);
    public static explicit operator float(Int128 value) => (float)(double)value;
    public static explicit operator Half(Int128 value) => (Half)(float)value;
    public static explicit operator double(Int128 value) =>
        Integer128.To<double>(value.Bits, value.Negative, Narrowing.Checked);
    public static explicit operator decimal(Int128 value) =>
        Integer128.To<decimal>(value.Bits, value.Negative, Narrowing.Checked);
    public static explicit operator Int128(float value) => (Int128)(double)value;
    public static explicit operator checked Int128(float value) => checked((Int128)(double)value);
    public static explicit operator Int128(double value) => Of(Integer128.From(value, Signed, Narrowing.Saturating));
    public static explicit operator checked Int128(double value) =>
        Of(Integer128.From(value, Signed, Narrowing.Checked));
    public static explicit operator Int128(decimal value) => Of(Integer128.From(value, Signed, Narrowing.Checked));

    /// <summary>The upper half of the product, from the products of 64-bit halves.</summary>
    public static Int128 BigMul(Int128 left, Int128 right, out Int128 lower)
    {
        UInt128 low = (UInt128)left.Lower * right.Lower, cross = (UInt128)left.Upper * right.Lower + low.Upper;
        UInt128 middle = (UInt128)left.Lower * right.Upper + cross.Lower;
        lower = new(middle.Lower, low.Lower);
        var upper = (Int128)((UInt128)left.Upper * right.Upper + cross.Upper + middle.Upper);
        return upper - (left >> 127 & right) - (right >> 127 & left);
    }

    public int CompareTo(Int128 value) => this < value ? -1 : this > value ? 1 : 0;
    public int CompareTo(object value) =>
        value is Int128 other ? CompareTo(other) : TextErrors.CompareWithOther(value, "Int128");
    public bool Equals(Int128 other) => this == other;
    public override bool Equals(object obj) => obj is Int128 other && this == other;
    public override int GetHashCode() => HashCode.Combine(Lower, Upper);

    public string ToString(string format) => Formatting.ToString(this, format, null);
    public string ToString(IFormatProvider provider) => Formatting.ToString(this, default, provider);
    public string ToString(string format, IFormatProvider provider) => Formatting.ToString(this, format, provider);
    public bool TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Formatting.TryFormat(this, destination, out charsWritten, format, provider);
    public bool TryFormat(
        Span<byte> utf8Destination, out int bytesWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        Formatting.TryFormat(this, utf8Destination, out bytesWritten, format, provider);
    public override string ToString() => ToString(null, null);
    void IAppendable.AppendTo(ref TextBuffer text) => Integer128.Append(ref text, Bits, Negative, default, null);
    void IAppendable.AppendTo(ref TextBuffer text, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Integer128.Append(ref text, Bits, Negative, format, provider);

    public static Int128 Parse([System.Diagnostics.CodeAnalysis.DisallowNull] string s) =>
        Parse(s, NumberStyles.Integer, null);
    public static Int128 Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static Int128 Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static Int128 Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Integer, provider);
    public static Int128 Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text, NumberStyles.Integer, provider);
    public static Int128 Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8.ToString(utf8Text), style, provider);
    public static bool TryParse(string s, out Int128 result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out Int128 result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out Int128 result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out Int128 result) =>
        TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out Int128 result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out Int128 result) =>
        TryParse(utf8Text, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out Int128 result) =>
        TryParse(utf8Text, NumberStyles.Integer, provider, out result);
    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out Int128 result) =>
        TryParse(Utf8.ToString(utf8Text), style, provider, out result);
    public static Int128 Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse((s ?? throw new ArgumentNullException(nameof(s))).Text, style, provider);
    public static Int128 Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Of(Integer128.Parse(s, style, provider, Signed));

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out Int128 result)
    {
        bool done = Integer128.Read(s, style, provider, Signed, out var bits) == ParseResult.Done;
        result = done ? Of(bits) : Zero;
        return done;
    }

    public static Int128 CreateChecked<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<Int128>.Create(value, Narrowing.Checked);
    public static Int128 CreateSaturating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<Int128>.Create(value, Narrowing.Saturating);
    public static Int128 CreateTruncating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<Int128>.Create(value, Narrowing.Truncating);
    static bool INumberBase<Int128>.TryConvertFromChecked<TOther>(TOther value, out Int128 result) =>
        TryFrom(value, Narrowing.Checked, out result);
    static bool INumberBase<Int128>.TryConvertFromSaturating<TOther>(TOther value, out Int128 result) =>
        TryFrom(value, Narrowing.Saturating, out result);
    static bool INumberBase<Int128>.TryConvertFromTruncating<TOther>(TOther value, out Int128 result) =>
        TryFrom(value, Narrowing.Truncating, out result);
    static bool INumberBase<Int128>.TryConvertToChecked<TOther>(Int128 value, out TOther result) =>
        TryTo(value, Narrowing.Checked, out result);
    static bool INumberBase<Int128>.TryConvertToSaturating<TOther>(Int128 value, out TOther result) =>
        TryTo(value, Narrowing.Saturating, out result);
    static bool INumberBase<Int128>.TryConvertToTruncating<TOther>(Int128 value, out TOther result) =>
        TryTo(value, Narrowing.Truncating, out result);

    static bool TryFrom<T>(T value, Narrowing mode, out Int128 result)
    {
        bool known = NumberConversion.IsKnown<T>() || typeof(T) == typeof(UInt128);
        result = known ? Of(Integer128.From(value, Signed, mode)) : Zero;
        return known;
    }

    static bool TryTo<T>(Int128 value, Narrowing mode, out T result)
    {
        result = NumberConversion.IsKnown<T>() ? Integer128.To<T>(value.Bits, value.Negative, mode) : default;
        return NumberConversion.IsKnown<T>();
    }

    public static (Int128 Quotient, Int128 Remainder) DivRem(Int128 left, Int128 right)
    {
        var quotient = Of(Integer128.Divide(left.Magnitude, right.Magnitude), left.Negative != right.Negative);
        return (Unless(left.Negative && right.Negative && quotient.Negative, quotient), left - quotient * right);
    }

    public static Int128 Max(Int128 x, Int128 y) => x >= y ? x : y;
    public static Int128 Min(Int128 x, Int128 y) => x <= y ? x : y;
    public static Int128 Clamp(Int128 value, Int128 min, Int128 max) =>
        min > max ? Math.RejectRange(min, max) : Min(Max(value, min), max);
    public static int Sign(Int128 value) => value.CompareTo(Zero);
    public static Int128 Abs(Int128 value) => value == MinValue ? Math.RejectNegation() : Of(value.Magnitude);
    public static Int128 CopySign(Int128 value, Int128 sign) => sign.Negative ? Of(value.Magnitude, true) : Abs(value);
    public static Int128 MaxMagnitude(Int128 x, Int128 y) =>
        x.Magnitude == y.Magnitude ? Max(x, y) : x.Magnitude > y.Magnitude ? x : y;
    public static Int128 MinMagnitude(Int128 x, Int128 y) => MaxMagnitude(x, y) == x ? y : x;
    public static bool IsNegative(Int128 value) => value.Negative;
    public static bool IsPositive(Int128 value) => !value.Negative;
    public static bool IsEvenInteger(Int128 value) => (value.Lower & 1) == 0;
    public static bool IsOddInteger(Int128 value) => (value.Lower & 1) != 0;
    public static bool IsPow2(Int128 value) => !value.Negative && PopCount(value) == One;
    public static Int128 Log2(Int128 value) =>
        (long)value.Upper == 0 ? ulong.Log2(value.Lower) : 64 + (ulong)long.Log2((long)value.Upper);
    public static Int128 PopCount(Int128 value) => ulong.PopCount(value.Upper) + ulong.PopCount(value.Lower);
    public static Int128 LeadingZeroCount(Int128 value) =>
        value.Upper == 0 ? 64 + ulong.LeadingZeroCount(value.Lower) : ulong.LeadingZeroCount(value.Upper);
    public static Int128 TrailingZeroCount(Int128 value) =>
        value.Lower == 0 ? 64 + ulong.TrailingZeroCount(value.Upper) : ulong.TrailingZeroCount(value.Lower);
    public static Int128 RotateLeft(Int128 value, int rotateAmount) => value << rotateAmount | value >>> -rotateAmount;
    public static Int128 RotateRight(Int128 value, int rotateAmount) => RotateLeft(value, -rotateAmount);
}
