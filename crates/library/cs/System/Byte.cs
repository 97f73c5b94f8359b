// Generated from templates/Integer.cs.in by tests/templates.rs.
using System.Globalization;
using System.Numerics;
using Whet;

namespace System;

public readonly struct Byte : IAppendable, IComparable<byte>, IEquatable<byte>, IPrimitiveInteger<byte>,
    IUnsignedNumber<byte>, IConvertibleValue<byte>
{
    const TypeCode Code = TypeCode.Byte;

    readonly byte self;

    public const byte MinValue = 0, MaxValue = 255;

    public int CompareTo(byte value) => self - value;
    public int CompareTo(object value) =>
        value is byte other ? CompareTo(other) : TextErrors.CompareWithOther(value, "Byte");
    public bool Equals(byte obj) => self == obj;
    public override bool Equals(object obj) => obj is byte other && self == other;
    public override int GetHashCode() => (int)self;
    public TypeCode GetTypeCode() => Code;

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

    public static byte Parse([System.Diagnostics.CodeAnalysis.DisallowNull] string s) =>
        Parse(s, NumberStyles.Integer, null);
    public static byte Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static byte Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static byte Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Integer, provider);
    public static byte Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text, NumberStyles.Integer, provider);
    public static byte Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8.ToString(utf8Text), style, provider);
    public static bool TryParse(string s, out byte result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out byte result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out byte result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out byte result) =>
        TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out byte result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out byte result) =>
        TryParse(utf8Text, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out byte result) =>
        TryParse(utf8Text, NumberStyles.Integer, provider, out result);
    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out byte result) =>
        TryParse(Utf8.ToString(utf8Text), style, provider, out result);
    public static byte Parse(string s, NumberStyles style, IFormatProvider provider) =>
        (byte)IntegerParser.Parse(s, style, provider, Code);
    public static byte Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (byte)IntegerParser.Parse(s, style, provider, Code);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out byte result) =>
        IntegerParser.TryParse(s, style, provider, Code, out result);

    public static byte CreateChecked<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<byte>.Create(value, Narrowing.Checked);
    public static byte CreateSaturating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<byte>.Create(value, Narrowing.Saturating);
    public static byte CreateTruncating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<byte>.Create(value, Narrowing.Truncating);
    public static byte Max(byte x, byte y) => x >= y ? x : y;
    public static byte Min(byte x, byte y) => x <= y ? x : y;
    public static byte Clamp(byte value, byte min, byte max) => Math.Clamp(value, min, max);
    public static (byte Quotient, byte Remainder) DivRem(byte left, byte right) => Math.DivRem(left, right);
    public static int Sign(byte value) => value == 0 ? 0 : 1;
    public static bool IsEvenInteger(byte value) => (value & 1) == 0;
    public static bool IsOddInteger(byte value) => (value & 1) != 0;
    public static bool IsPow2(byte value) => value > 0 && (value & value - 1) == 0;
    public static byte Log2(byte value) => Integer<byte>.Log2(value);
    public static byte PopCount(byte value) => Intrinsics.PopCount(value);
    public static byte LeadingZeroCount(byte value) => Intrinsics.LeadingZeros(value);
    public static byte TrailingZeroCount(byte value) => Intrinsics.TrailingZeros(value);
    public static byte RotateLeft(byte value, int rotateAmount) => Intrinsics.RotateLeft(value, rotateAmount);
    public static byte RotateRight(byte value, int rotateAmount) => Intrinsics.RotateLeft(value, -rotateAmount);
}
