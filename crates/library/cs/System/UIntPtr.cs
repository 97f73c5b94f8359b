// Generated from templates/Integer.cs.in by tests/templates.rs.
using System.Globalization;
using System.Numerics;
using Whet;

namespace System;

public readonly struct UIntPtr : IAppendable, IComparable<nuint>, IEquatable<nuint>, IPrimitiveInteger<nuint>,
    IUnsignedNumber<nuint>
{
    const TypeCode Code = TypeCode.UInt64;

    readonly nuint self;

    public static nuint MinValue => unchecked((nuint)ulong.MinValue);
    public static nuint MaxValue => unchecked((nuint)ulong.MaxValue);
    public static readonly nuint Zero = 0;
    public static int Size => 8;

    public UIntPtr(uint value) => self = value;
    public UIntPtr(ulong value) => self = (nuint)value;
    public unsafe UIntPtr(void* value) => self = (nuint)value;
    public uint ToUInt32() => checked((uint)self);
    public ulong ToUInt64() => self;
    public unsafe void* ToPointer() => (void*)self;
    public static nuint Add(nuint pointer, int offset) => pointer + (nuint)offset;
    public static nuint Subtract(nuint pointer, int offset) => pointer - (nuint)offset;
    public static nuint operator +(nuint pointer, int offset) => Add(pointer, offset);
    public static nuint operator -(nuint pointer, int offset) => Subtract(pointer, offset);
    public static bool operator ==(nuint value1, nuint value2) => (ulong)value1 == (ulong)value2;
    public static bool operator !=(nuint value1, nuint value2) => (ulong)value1 != (ulong)value2;
    public static explicit operator nuint(uint value) => new(value);
    public static explicit operator nuint(ulong value) => new(value);
    public static unsafe explicit operator nuint(void* value) => new(value);
    public static explicit operator uint(nuint value) => value.ToUInt32();
    public static explicit operator ulong(nuint value) => value.self;
    public static unsafe explicit operator void*(nuint value) => value.ToPointer();

    public int CompareTo(nuint value) => self < value ? -1 : self > value ? 1 : 0;
    public int CompareTo(object value) =>
        value is nuint other ? CompareTo(other) : TextErrors.CompareWithOther(value, "UIntPtr");
    public bool Equals(nuint other) => self == other;
    public override bool Equals(object obj) => obj is nuint other && self == other;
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
    public override string ToString() => IntegerText.ToString((ulong)self);
    void IAppendable.AppendTo(ref TextBuffer text) => IntegerText.Append(ref text, (ulong)self);
    void IAppendable.AppendTo(ref TextBuffer text, ReadOnlySpan<char> format, IFormatProvider provider) =>
        IntegerFormat.Append(ref text, (long)self, Code, format, provider);

    public static nuint Parse([System.Diagnostics.CodeAnalysis.DisallowNull] string s) =>
        Parse(s, NumberStyles.Integer, null);
    public static nuint Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static nuint Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static nuint Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Integer, provider);
    public static nuint Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text, NumberStyles.Integer, provider);
    public static nuint Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8.ToString(utf8Text), style, provider);
    public static bool TryParse(string s, out nuint result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out nuint result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out nuint result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out nuint result) =>
        TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out nuint result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out nuint result) =>
        TryParse(utf8Text, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out nuint result) =>
        TryParse(utf8Text, NumberStyles.Integer, provider, out result);
    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out nuint result) =>
        TryParse(Utf8.ToString(utf8Text), style, provider, out result);
    public static nuint Parse(string s, NumberStyles style, IFormatProvider provider) =>
        (nuint)IntegerParser.Parse(s, style, provider, Code);
    public static nuint Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (nuint)IntegerParser.Parse(s, style, provider, Code);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out nuint result) =>
        IntegerParser.TryParse(s, style, provider, Code, out result);

    public static nuint CreateChecked<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<nuint>.Create(value, Narrowing.Checked);
    public static nuint CreateSaturating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<nuint>.Create(value, Narrowing.Saturating);
    public static nuint CreateTruncating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<nuint>.Create(value, Narrowing.Truncating);
    public static nuint Max(nuint x, nuint y) => x >= y ? x : y;
    public static nuint Min(nuint x, nuint y) => x <= y ? x : y;
    public static nuint Clamp(nuint value, nuint min, nuint max) => Math.Clamp(value, min, max);
    public static (nuint Quotient, nuint Remainder) DivRem(nuint left, nuint right) => Math.DivRem(left, right);
    public static int Sign(nuint value) => value == 0 ? 0 : 1;
    public static bool IsEvenInteger(nuint value) => (value & 1) == 0;
    public static bool IsOddInteger(nuint value) => (value & 1) != 0;
    public static bool IsPow2(nuint value) => value > 0 && (value & value - 1) == 0;
    public static nuint Log2(nuint value) => Integer<nuint>.Log2(value);
    public static nuint PopCount(nuint value) => Intrinsics.PopCount(value);
    public static nuint LeadingZeroCount(nuint value) => Intrinsics.LeadingZeros(value);
    public static nuint TrailingZeroCount(nuint value) => Intrinsics.TrailingZeros(value);
    public static nuint RotateLeft(nuint value, int rotateAmount) => Intrinsics.RotateLeft(value, rotateAmount);
    public static nuint RotateRight(nuint value, int rotateAmount) => Intrinsics.RotateLeft(value, -rotateAmount);

    public static nuint BigMul(nuint left, nuint right, out nuint lower)
    {
        lower = left * right;
        return (nuint)Math.BigMul((ulong)left, (ulong)right, out _);
    }
}
