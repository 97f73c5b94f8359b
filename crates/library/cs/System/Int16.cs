// Generated from templates/Integer.cs.in by tests/templates.rs.
using System.Globalization;
using System.Numerics;
using Whet;

namespace System;

public readonly struct Int16 : IAppendable, IComparable<short>, IEquatable<short>, IPrimitiveInteger<short>,
    ISignedNumber<short>, IConvertibleValue<short>
{
    const TypeCode Code = TypeCode.Int16;

    readonly short self;

    public const short MinValue = -32768, MaxValue = 32767;
    static short ISignedNumber<short>.NegativeOne => -1;

    public int CompareTo(short value) => self - value;
    public int CompareTo(object value) =>
        value is short other ? CompareTo(other) : TextErrors.CompareWithOther(value, "Int16");
    public bool Equals(short obj) => self == obj;
    public override bool Equals(object obj) => obj is short other && self == other;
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

    public static short Parse([System.Diagnostics.CodeAnalysis.DisallowNull] string s) =>
        Parse(s, NumberStyles.Integer, null);
    public static short Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static short Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static short Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Integer, provider);
    public static short Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text, NumberStyles.Integer, provider);
    public static short Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8.ToString(utf8Text), style, provider);
    public static bool TryParse(string s, out short result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out short result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out short result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out short result) =>
        TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out short result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out short result) =>
        TryParse(utf8Text, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out short result) =>
        TryParse(utf8Text, NumberStyles.Integer, provider, out result);
    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out short result) =>
        TryParse(Utf8.ToString(utf8Text), style, provider, out result);
    public static short Parse(string s, NumberStyles style, IFormatProvider provider) =>
        (short)IntegerParser.Parse(s, style, provider, Code);
    public static short Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (short)IntegerParser.Parse(s, style, provider, Code);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out short result) =>
        IntegerParser.TryParse(s, style, provider, Code, out result);

    public static short CreateChecked<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<short>.Create(value, Narrowing.Checked);
    public static short CreateSaturating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<short>.Create(value, Narrowing.Saturating);
    public static short CreateTruncating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<short>.Create(value, Narrowing.Truncating);
    public static short Max(short x, short y) => x >= y ? x : y;
    public static short Min(short x, short y) => x <= y ? x : y;
    public static short Clamp(short value, short min, short max) => Math.Clamp(value, min, max);
    public static (short Quotient, short Remainder) DivRem(short left, short right) => Math.DivRem(left, right);
    public static int Sign(short value) => Math.Sign(value);
    public static short Abs(short value) => Math.Abs(value);
    public static short CopySign(short value, short sign) => Integer<short>.CopySign(value, sign);
    public static short MaxMagnitude(short x, short y) => Integer<short>.Outweighs(x, y) ? x : y;
    public static short MinMagnitude(short x, short y) => Integer<short>.Outweighs(x, y) ? y : x;
    public static bool IsNegative(short value) => value < 0;
    public static bool IsPositive(short value) => value >= 0;
    public static bool IsEvenInteger(short value) => (value & 1) == 0;
    public static bool IsOddInteger(short value) => (value & 1) != 0;
    public static bool IsPow2(short value) => value > 0 && (value & value - 1) == 0;
    public static short Log2(short value) => Integer<short>.Log2(value);
    public static short PopCount(short value) => Intrinsics.PopCount(value);
    public static short LeadingZeroCount(short value) => Intrinsics.LeadingZeros(value);
    public static short TrailingZeroCount(short value) => Intrinsics.TrailingZeros(value);
    public static short RotateLeft(short value, int rotateAmount) => Intrinsics.RotateLeft(value, rotateAmount);
    public static short RotateRight(short value, int rotateAmount) => Intrinsics.RotateLeft(value, -rotateAmount);
}
