// Generated from templates/Integer.cs.in by tests/templates.rs.
using System.Globalization;
using System.Numerics;
using Whet;

namespace System;

public readonly struct IntPtr : IAppendable, IComparable<nint>, IEquatable<nint>, IPrimitiveInteger<nint>,
    ISignedNumber<nint>
{
    const TypeCode Code = TypeCode.Int64;

    readonly nint self;

    public static nint MinValue => unchecked((nint)long.MinValue);
    public static nint MaxValue => unchecked((nint)long.MaxValue);
    public static readonly nint Zero = 0;
    public static int Size => 8;
    static nint ISignedNumber<nint>.NegativeOne => -1;

    public IntPtr(int value) => self = value;
    public IntPtr(long value) => self = (nint)value;
    public unsafe IntPtr(void* value) => self = (nint)value;
    public int ToInt32() => checked((int)self);
    public long ToInt64() => self;
    public unsafe void* ToPointer() => (void*)self;
    public static nint Add(nint pointer, int offset) => pointer + (nint)offset;
    public static nint Subtract(nint pointer, int offset) => pointer - (nint)offset;
    public static nint operator +(nint pointer, int offset) => Add(pointer, offset);
    public static nint operator -(nint pointer, int offset) => Subtract(pointer, offset);
    public static bool operator ==(nint value1, nint value2) => (long)value1 == (long)value2;
    public static bool operator !=(nint value1, nint value2) => (long)value1 != (long)value2;
    public static explicit operator nint(int value) => new(value);
    public static explicit operator nint(long value) => new(value);
    public static unsafe explicit operator nint(void* value) => new(value);
    public static explicit operator int(nint value) => value.ToInt32();
    public static explicit operator long(nint value) => value.self;
    public static unsafe explicit operator void*(nint value) => value.ToPointer();

    public int CompareTo(nint value) => self < value ? -1 : self > value ? 1 : 0;
    public int CompareTo(object value) =>
        value is nint other ? CompareTo(other) : TextErrors.CompareWithOther(value, "IntPtr");
    public bool Equals(nint other) => self == other;
    public override bool Equals(object obj) => obj is nint other && self == other;
    public override int GetHashCode() => (int)self ^ (int)(self >> 32);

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
    public override string ToString() => IntegerText.ToString((long)self);
    void IAppendable.AppendTo(ref TextBuffer text) => IntegerText.Append(ref text, (long)self);
    void IAppendable.AppendTo(ref TextBuffer text, ReadOnlySpan<char> format, IFormatProvider provider) =>
        IntegerFormat.Append(ref text, (long)self, Code, format, provider);

    public static nint Parse([System.Diagnostics.CodeAnalysis.DisallowNull] string s) =>
        Parse(s, NumberStyles.Integer, null);
    public static nint Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static nint Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static nint Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Integer, provider);
    public static nint Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text, NumberStyles.Integer, provider);
    public static nint Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8.ToString(utf8Text), style, provider);
    public static bool TryParse(string s, out nint result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out nint result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out nint result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out nint result) =>
        TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out nint result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out nint result) =>
        TryParse(utf8Text, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out nint result) =>
        TryParse(utf8Text, NumberStyles.Integer, provider, out result);
    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out nint result) =>
        TryParse(Utf8.ToString(utf8Text), style, provider, out result);
    public static nint Parse(string s, NumberStyles style, IFormatProvider provider) =>
        (nint)IntegerParser.Parse(s, style, provider, Code);
    public static nint Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (nint)IntegerParser.Parse(s, style, provider, Code);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out nint result) =>
        IntegerParser.TryParse(s, style, provider, Code, out result);

    public static nint CreateChecked<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<nint>.Create(value, Narrowing.Checked);
    public static nint CreateSaturating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<nint>.Create(value, Narrowing.Saturating);
    public static nint CreateTruncating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<nint>.Create(value, Narrowing.Truncating);
    public static nint Max(nint x, nint y) => x >= y ? x : y;
    public static nint Min(nint x, nint y) => x <= y ? x : y;
    public static nint Clamp(nint value, nint min, nint max) => Math.Clamp(value, min, max);
    public static (nint Quotient, nint Remainder) DivRem(nint left, nint right) => Math.DivRem(left, right);
    public static int Sign(nint value) => Math.Sign(value);
    public static nint Abs(nint value) => Math.Abs(value);
    public static nint CopySign(nint value, nint sign) => Integer<nint>.CopySign(value, sign);
    public static nint MaxMagnitude(nint x, nint y) => Integer<nint>.Outweighs(x, y) ? x : y;
    public static nint MinMagnitude(nint x, nint y) => Integer<nint>.Outweighs(x, y) ? y : x;
    public static bool IsNegative(nint value) => value < 0;
    public static bool IsPositive(nint value) => value >= 0;
    public static bool IsEvenInteger(nint value) => (value & 1) == 0;
    public static bool IsOddInteger(nint value) => (value & 1) != 0;
    public static bool IsPow2(nint value) => value > 0 && (value & value - 1) == 0;
    public static nint Log2(nint value) => Integer<nint>.Log2(value);
    public static nint PopCount(nint value) => Intrinsics.PopCount(value);
    public static nint LeadingZeroCount(nint value) => Intrinsics.LeadingZeros(value);
    public static nint TrailingZeroCount(nint value) => Intrinsics.TrailingZeros(value);
    public static nint RotateLeft(nint value, int rotateAmount) => Intrinsics.RotateLeft(value, rotateAmount);
    public static nint RotateRight(nint value, int rotateAmount) => Intrinsics.RotateLeft(value, -rotateAmount);

    public static nint BigMul(nint left, nint right, out nint lower)
    {
        lower = left * right;
        return (nint)Math.BigMul((long)left, (long)right, out _);
    }
}
