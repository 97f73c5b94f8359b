// Generated from templates/Integer.cs.in by tests/templates.rs.
using System.Globalization;
using System.Numerics;
using Whet;

namespace System;

public readonly struct SByte : IAppendable, IComparable<sbyte>, IEquatable<sbyte>, IPrimitiveInteger<sbyte>,
    ISignedNumber<sbyte>, IConvertibleValue<sbyte>
{
    const TypeCode Code = TypeCode.SByte;

    readonly sbyte self;

    public const sbyte MinValue = -128, MaxValue = 127;
    static sbyte ISignedNumber<sbyte>.NegativeOne => -1;

    public int CompareTo(sbyte value) => self - value;
    public int CompareTo(object value) =>
        value is sbyte other ? CompareTo(other) : TextErrors.CompareWithOther(value, "SByte");
    public bool Equals(sbyte obj) => self == obj;
    public override bool Equals(object obj) => obj is sbyte other && self == other;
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
    public override string ToString() => IntegerText.ToString((long)self);
    void IAppendable.AppendTo(ref TextBuffer text) => IntegerText.Append(ref text, (long)self);
    void IAppendable.AppendTo(ref TextBuffer text, ReadOnlySpan<char> format, IFormatProvider provider) =>
        IntegerFormat.Append(ref text, (long)self, Code, format, provider);

    public static sbyte Parse([System.Diagnostics.CodeAnalysis.DisallowNull] string s) =>
        Parse(s, NumberStyles.Integer, null);
    public static sbyte Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static sbyte Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static sbyte Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Integer, provider);
    public static sbyte Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text, NumberStyles.Integer, provider);
    public static sbyte Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8.ToString(utf8Text), style, provider);
    public static bool TryParse(string s, out sbyte result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out sbyte result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out sbyte result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out sbyte result) =>
        TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out sbyte result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out sbyte result) =>
        TryParse(utf8Text, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out sbyte result) =>
        TryParse(utf8Text, NumberStyles.Integer, provider, out result);
    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out sbyte result) =>
        TryParse(Utf8.ToString(utf8Text), style, provider, out result);
    public static sbyte Parse(string s, NumberStyles style, IFormatProvider provider) =>
        (sbyte)IntegerParser.Parse(s, style, provider, Code);
    public static sbyte Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (sbyte)IntegerParser.Parse(s, style, provider, Code);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out sbyte result) =>
        IntegerParser.TryParse(s, style, provider, Code, out result);

    public static sbyte CreateChecked<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<sbyte>.Create(value, Narrowing.Checked);
    public static sbyte CreateSaturating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<sbyte>.Create(value, Narrowing.Saturating);
    public static sbyte CreateTruncating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<sbyte>.Create(value, Narrowing.Truncating);
    public static sbyte Max(sbyte x, sbyte y) => x >= y ? x : y;
    public static sbyte Min(sbyte x, sbyte y) => x <= y ? x : y;
    public static sbyte Clamp(sbyte value, sbyte min, sbyte max) => Math.Clamp(value, min, max);
    public static (sbyte Quotient, sbyte Remainder) DivRem(sbyte left, sbyte right) => Math.DivRem(left, right);
    public static int Sign(sbyte value) => Math.Sign(value);
    public static sbyte Abs(sbyte value) => Math.Abs(value);
    public static sbyte CopySign(sbyte value, sbyte sign) => Integer<sbyte>.CopySign(value, sign);
    public static sbyte MaxMagnitude(sbyte x, sbyte y) => Integer<sbyte>.Outweighs(x, y) ? x : y;
    public static sbyte MinMagnitude(sbyte x, sbyte y) => Integer<sbyte>.Outweighs(x, y) ? y : x;
    public static bool IsNegative(sbyte value) => value < 0;
    public static bool IsPositive(sbyte value) => value >= 0;
    public static bool IsEvenInteger(sbyte value) => (value & 1) == 0;
    public static bool IsOddInteger(sbyte value) => (value & 1) != 0;
    public static bool IsPow2(sbyte value) => value > 0 && (value & value - 1) == 0;
    public static sbyte Log2(sbyte value) => Integer<sbyte>.Log2(value);
    public static sbyte PopCount(sbyte value) => Intrinsics.PopCount(value);
    public static sbyte LeadingZeroCount(sbyte value) => Intrinsics.LeadingZeros(value);
    public static sbyte TrailingZeroCount(sbyte value) => Intrinsics.TrailingZeros(value);
    public static sbyte RotateLeft(sbyte value, int rotateAmount) => Intrinsics.RotateLeft(value, rotateAmount);
    public static sbyte RotateRight(sbyte value, int rotateAmount) => Intrinsics.RotateLeft(value, -rotateAmount);
}
