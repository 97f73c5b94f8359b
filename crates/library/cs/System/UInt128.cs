// Generated from templates/Integer128.cs.in by tests/templates.rs.
using System.Globalization;
using System.Numerics;
using Whet;

namespace System;

public readonly struct UInt128 : IAppendable, IComparable<UInt128>, IEquatable<UInt128>, IFixedInteger<UInt128>,
    IUnsignedNumber<UInt128>
{
    const bool Signed = false;

    internal readonly ulong Lower, Upper;

    public UInt128(ulong upper, ulong lower)
    {
        Lower = lower;
        Upper = upper;
    }

    public static UInt128 Zero => default;
    public static UInt128 One => new(0, 1);
    public static UInt128 MinValue => new(unchecked((ulong)ulong.MinValue), 0);
    public static UInt128 MaxValue => ~MinValue;

    bool Negative => Signed && (long)Upper < 0;
    UInt128 Bits => new(Upper, Lower);
    UInt128 Magnitude => (Negative ? -this : this).Bits;

    static UInt128 Of(UInt128 bits) => new(bits.Upper, bits.Lower);
    static UInt128 Of(UInt128 magnitude, bool negative) => negative ? -Of(magnitude) : Of(magnitude);
    static UInt128 Unless(bool overflows, UInt128 value) => overflows ? throw new OverflowException() : value;

    public static UInt128 operator +(UInt128 value) => value;
    public static UInt128 operator -(UInt128 value) => Zero - value;
    public static UInt128 operator ++(UInt128 value) => value + One;
    public static UInt128 operator --(UInt128 value) => value - One;
    public static UInt128 operator +(UInt128 left, UInt128 right) =>
        new(left.Upper + right.Upper + (left.Lower + right.Lower < left.Lower ? 1u : 0), left.Lower + right.Lower);
    public static UInt128 operator -(UInt128 left, UInt128 right) =>
        new(left.Upper - right.Upper - (left.Lower < right.Lower ? 1u : 0), left.Lower - right.Lower);
    public static UInt128 operator *(UInt128 left, UInt128 right) =>
        new(Intrinsics.MultiplyHigh(left.Lower, right.Lower) + left.Upper * right.Lower + left.Lower * right.Upper,
        left.Lower * right.Lower);
    public static UInt128 operator /(UInt128 left, UInt128 right) => DivRem(left, right).Quotient;
    public static UInt128 operator %(UInt128 left, UInt128 right) => DivRem(left, right).Remainder;

    public static UInt128 operator checked -(UInt128 value) => checked(Zero - value);
    public static UInt128 operator checked ++(UInt128 value) => checked(value + One);
    public static UInt128 operator checked --(UInt128 value) => checked(value - One);
    public static UInt128 operator checked +(UInt128 left, UInt128 right) =>
        Unless(left + right < left != right.Negative, left + right);
    public static UInt128 operator checked -(UInt128 left, UInt128 right) =>
        Unless(left - right > left != right.Negative, left - right);
    public static UInt128 operator checked *(UInt128 left, UInt128 right) =>
        Unless(!Integer128.ProductFits(left.Magnitude, right.Magnitude, left.Negative != right.Negative, Signed),
        left * right);
    public static UInt128 operator checked /(UInt128 left, UInt128 right) => left / right;

    public static UInt128 operator ~(UInt128 value) => new(~value.Upper, ~value.Lower);
    public static UInt128 operator &(UInt128 left, UInt128 right) =>
        new(left.Upper & right.Upper, left.Lower & right.Lower);
    public static UInt128 operator |(UInt128 left, UInt128 right) =>
        new(left.Upper | right.Upper, left.Lower | right.Lower);
    public static UInt128 operator ^(UInt128 left, UInt128 right) =>
        new(left.Upper ^ right.Upper, left.Lower ^ right.Lower);
    public static UInt128 operator >>(UInt128 value, int shiftAmount) =>
        value.Negative ? ~(~value >>> shiftAmount) : value >>> shiftAmount;

    // A shift of a ulong counts modulo 64, so the bits that cross between the halves go in two steps.
    public static UInt128 operator <<(UInt128 value, int shiftAmount) => (shiftAmount & 64) != 0
        ? new(value.Lower << shiftAmount, 0)
        : new(value.Upper << shiftAmount | value.Lower >> 1 >> ~shiftAmount, value.Lower << shiftAmount);
    public static UInt128 operator >>>(UInt128 value, int shiftAmount) => (shiftAmount & 64) != 0
        ? new(0, value.Upper >> shiftAmount)
        : new(value.Upper >> shiftAmount, value.Lower >> shiftAmount | value.Upper << 1 << ~shiftAmount);

    public static bool operator ==(UInt128 left, UInt128 right) =>
        left.Lower == right.Lower && left.Upper == right.Upper;
    public static bool operator !=(UInt128 left, UInt128 right) => !(left == right);
    public static bool operator <(UInt128 left, UInt128 right) =>
        left.Upper == right.Upper ? left.Lower < right.Lower : (ulong)left.Upper < (ulong)right.Upper;
    public static bool operator >(UInt128 left, UInt128 right) => right < left;
    public static bool operator <=(UInt128 left, UInt128 right) => !(right < left);
    public static bool operator >=(UInt128 left, UInt128 right) => !(left < right);

    public static explicit operator UInt128(sbyte value) => new((ulong)((long)value >> 63), (ulong)value);
    public static explicit operator sbyte(UInt128 value) => (sbyte)value.Lower;
    public static explicit operator checked sbyte(UInt128 value) =>
        Integer128.To<sbyte>(value.Bits, value.Negative, Narrowing.Checked);
    public static implicit operator UInt128(byte value) => new(0, value);
    public static explicit operator byte(UInt128 value) => (byte)value.Lower;
    public static explicit operator checked byte(UInt128 value) =>
        Integer128.To<byte>(value.Bits, value.Negative, Narrowing.Checked);
    public static explicit operator UInt128(short value) => new((ulong)((long)value >> 63), (ulong)value);
    public static explicit operator short(UInt128 value) => (short)value.Lower;
    public static explicit operator checked short(UInt128 value) =>
        Integer128.To<short>(value.Bits, value.Negative, Narrowing.Checked);
    public static implicit operator UInt128(ushort value) => new(0, value);
    public static explicit operator ushort(UInt128 value) => (ushort)value.Lower;
    public static explicit operator checked ushort(UInt128 value) =>
        Integer128.To<ushort>(value.Bits, value.Negative, Narrowing.Checked);
    public static explicit operator UInt128(int value) => new((ulong)((long)value >> 63), (ulong)value);
    public static explicit operator int(UInt128 value) => (int)value.Lower;
    public static explicit operator checked int(UInt128 value) =>
        Integer128.To<int>(value.Bits, value.Negative, Narrowing.Checked);
    public static implicit operator UInt128(uint value) => new(0, value);
    public static explicit operator uint(UInt128 value) => (uint)value.Lower;
    public static explicit operator checked uint(UInt128 value) =>
        Integer128.To<uint>(value.Bits, value.Negative, Narrowing.Checked);
    public static explicit operator UInt128(long value) => new((ulong)((long)value >> 63), (ulong)value);
    public static explicit operator long(UInt128 value) => (long)value.Lower;
    public static explicit operator checked long(UInt128 value) =>
        Integer128.To<long>(value.Bits, value.Negative, Narrowing.Checked);
    public static implicit operator UInt128(ulong value) => new(0, value);
    public static explicit operator ulong(UInt128 value) => (ulong)value.Lower;
    public static explicit operator checked ulong(UInt128 value) =>
        Integer128.To<ulong>(value.Bits, value.Negative, Narrowing.Checked);
    public static explicit operator UInt128(nint value) => new((ulong)((long)value >> 63), (ulong)value);
    public static explicit operator nint(UInt128 value) => (nint)value.Lower;
    public static explicit operator checked nint(UInt128 value) =>
        Integer128.To<nint>(value.Bits, value.Negative, Narrowing.Checked);
    public static implicit operator UInt128(nuint value) => new(0, value);
    public static explicit operator nuint(UInt128 value) => (nuint)value.Lower;
    public static explicit operator checked nuint(UInt128 value) =>
        Integer128.To<nuint>(value.Bits, value.Negative, Narrowing.Checked);
    public static explicit operator checked UInt128(sbyte value) => checked((ulong)value);
    public static explicit operator checked UInt128(short value) => checked((ulong)value);
    public static explicit operator checked UInt128(int value) => checked((ulong)value);
    public static explicit operator checked UInt128(long value) => checked((ulong)value);
    public static explicit operator checked UInt128(nint value) => checked((ulong)value);
    public static implicit operator UInt128(char value) => new(0, value);
    public static explicit operator char(UInt128 value) => (char)value.Lower;
    public static explicit operator checked char(UInt128 value) =>
        Integer128.To<char>(value.Bits, value.Negative, Narrowing.Checked);
    public static explicit operator Int128(UInt128 value) => new(value.Upper, value.Lower);
    public static explicit operator checked Int128(UInt128 value) => (Int128)Unless((long)value.Upper < 0, value);
    public static explicit operator float(UInt128 value) => (float)(double)value;
    public static explicit operator Half(UInt128 value) => (Half)(float)value;
    public static explicit operator double(UInt128 value) =>
        Integer128.To<double>(value.Bits, value.Negative, Narrowing.Checked);
    public static explicit operator decimal(UInt128 value) =>
        Integer128.To<decimal>(value.Bits, value.Negative, Narrowing.Checked);
    public static explicit operator UInt128(float value) => (UInt128)(double)value;
    public static explicit operator checked UInt128(float value) => checked((UInt128)(double)value);
    public static explicit operator UInt128(double value) => Of(Integer128.From(value, Signed, Narrowing.Saturating));
    public static explicit operator checked UInt128(double value) =>
        Of(Integer128.From(value, Signed, Narrowing.Checked));
    public static explicit operator UInt128(decimal value) => Of(Integer128.From(value, Signed, Narrowing.Checked));

    /// <summary>The upper half of the product, from the products of 64-bit halves.</summary>
    public static UInt128 BigMul(UInt128 left, UInt128 right, out UInt128 lower)
    {
        UInt128 low = (UInt128)left.Lower * right.Lower, cross = (UInt128)left.Upper * right.Lower + low.Upper;
        UInt128 middle = (UInt128)left.Lower * right.Upper + cross.Lower;
        lower = new(middle.Lower, low.Lower);
        var upper = (UInt128)((UInt128)left.Upper * right.Upper + cross.Upper + middle.Upper);
        return upper;
    }

    public int CompareTo(UInt128 value) => this < value ? -1 : this > value ? 1 : 0;
    public int CompareTo(object value) =>
        value is UInt128 other ? CompareTo(other) : TextErrors.CompareWithOther(value, "UInt128");
    public bool Equals(UInt128 other) => this == other;
    public override bool Equals(object obj) => obj is UInt128 other && this == other;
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

    public static UInt128 Parse([System.Diagnostics.CodeAnalysis.DisallowNull] string s) =>
        Parse(s, NumberStyles.Integer, null);
    public static UInt128 Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static UInt128 Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static UInt128 Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Integer, provider);
    public static UInt128 Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text, NumberStyles.Integer, provider);
    public static UInt128 Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8.ToString(utf8Text), style, provider);
    public static bool TryParse(string s, out UInt128 result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out UInt128 result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out UInt128 result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out UInt128 result) =>
        TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out UInt128 result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out UInt128 result) =>
        TryParse(utf8Text, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out UInt128 result) =>
        TryParse(utf8Text, NumberStyles.Integer, provider, out result);
    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out UInt128 result) =>
        TryParse(Utf8.ToString(utf8Text), style, provider, out result);
    public static UInt128 Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse((s ?? throw new ArgumentNullException(nameof(s))).Text, style, provider);
    public static UInt128 Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Of(Integer128.Parse(s, style, provider, Signed));

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out UInt128 result)
    {
        bool done = Integer128.Read(s, style, provider, Signed, out var bits) == ParseResult.Done;
        result = done ? Of(bits) : Zero;
        return done;
    }

    public static UInt128 CreateChecked<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<UInt128>.Create(value, Narrowing.Checked);
    public static UInt128 CreateSaturating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<UInt128>.Create(value, Narrowing.Saturating);
    public static UInt128 CreateTruncating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<UInt128>.Create(value, Narrowing.Truncating);
    static bool INumberBase<UInt128>.TryConvertFromChecked<TOther>(TOther value, out UInt128 result) =>
        TryFrom(value, Narrowing.Checked, out result);
    static bool INumberBase<UInt128>.TryConvertFromSaturating<TOther>(TOther value, out UInt128 result) =>
        TryFrom(value, Narrowing.Saturating, out result);
    static bool INumberBase<UInt128>.TryConvertFromTruncating<TOther>(TOther value, out UInt128 result) =>
        TryFrom(value, Narrowing.Truncating, out result);
    static bool INumberBase<UInt128>.TryConvertToChecked<TOther>(UInt128 value, out TOther result) =>
        TryTo(value, Narrowing.Checked, out result);
    static bool INumberBase<UInt128>.TryConvertToSaturating<TOther>(UInt128 value, out TOther result) =>
        TryTo(value, Narrowing.Saturating, out result);
    static bool INumberBase<UInt128>.TryConvertToTruncating<TOther>(UInt128 value, out TOther result) =>
        TryTo(value, Narrowing.Truncating, out result);

    static bool TryFrom<T>(T value, Narrowing mode, out UInt128 result)
    {
        bool known = NumberConversion.IsKnown<T>() || typeof(T) == typeof(Int128);
        result = known ? Of(Integer128.From(value, Signed, mode)) : Zero;
        return known;
    }

    static bool TryTo<T>(UInt128 value, Narrowing mode, out T result)
    {
        result = NumberConversion.IsKnown<T>() ? Integer128.To<T>(value.Bits, value.Negative, mode) : default;
        return NumberConversion.IsKnown<T>();
    }

    public static (UInt128 Quotient, UInt128 Remainder) DivRem(UInt128 left, UInt128 right)
    {
        var quotient = Of(Integer128.Divide(left.Magnitude, right.Magnitude), left.Negative != right.Negative);
        return (Unless(left.Negative && right.Negative && quotient.Negative, quotient), left - quotient * right);
    }

    public static UInt128 Max(UInt128 x, UInt128 y) => x >= y ? x : y;
    public static UInt128 Min(UInt128 x, UInt128 y) => x <= y ? x : y;
    public static UInt128 Clamp(UInt128 value, UInt128 min, UInt128 max) =>
        min > max ? Math.RejectRange(min, max) : Min(Max(value, min), max);
    public static int Sign(UInt128 value) => value.CompareTo(Zero);
    public static bool IsEvenInteger(UInt128 value) => (value.Lower & 1) == 0;
    public static bool IsOddInteger(UInt128 value) => (value.Lower & 1) != 0;
    public static bool IsPow2(UInt128 value) => !value.Negative && PopCount(value) == One;
    public static UInt128 Log2(UInt128 value) =>
        (ulong)value.Upper == 0 ? ulong.Log2(value.Lower) : 64 + (ulong)ulong.Log2((ulong)value.Upper);
    public static UInt128 PopCount(UInt128 value) => ulong.PopCount(value.Upper) + ulong.PopCount(value.Lower);
    public static UInt128 LeadingZeroCount(UInt128 value) =>
        value.Upper == 0 ? 64 + ulong.LeadingZeroCount(value.Lower) : ulong.LeadingZeroCount(value.Upper);
    public static UInt128 TrailingZeroCount(UInt128 value) =>
        value.Lower == 0 ? 64 + ulong.TrailingZeroCount(value.Upper) : ulong.TrailingZeroCount(value.Lower);
    public static UInt128 RotateLeft(UInt128 value, int rotateAmount) =>
        value << rotateAmount | value >>> -rotateAmount;
    public static UInt128 RotateRight(UInt128 value, int rotateAmount) => RotateLeft(value, -rotateAmount);
}
