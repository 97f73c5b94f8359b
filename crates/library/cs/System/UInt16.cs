// Generated from templates/Integer.cs.in by tests/templates.rs.
using System.Globalization;
using System.Numerics;
using Whet;

namespace System;

public readonly struct UInt16 : IAppendable, IComparable<ushort>, IEquatable<ushort>, IPrimitiveInteger<ushort>,
    IUnsignedNumber<ushort>, IConvertibleValue<ushort>
{
    const TypeCode Code = TypeCode.UInt16;

    readonly ushort self;

    public const ushort MinValue = 0, MaxValue = 65535;

    public int CompareTo(ushort value) => self - value;
    public int CompareTo(object value) =>
        value is ushort other ? CompareTo(other) : TextErrors.CompareWithOther(value, "UInt16");
    public bool Equals(ushort obj) => self == obj;
    public override bool Equals(object obj) => obj is ushort other && self == other;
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

    public static ushort Parse([System.Diagnostics.CodeAnalysis.DisallowNull] string s) =>
        Parse(s, NumberStyles.Integer, null);
    public static ushort Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static ushort Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static ushort Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Integer, provider);
    public static ushort Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text, NumberStyles.Integer, provider);
    public static ushort Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8.ToString(utf8Text), style, provider);
    public static bool TryParse(string s, out ushort result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out ushort result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out ushort result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out ushort result) =>
        TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out ushort result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out ushort result) =>
        TryParse(utf8Text, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out ushort result) =>
        TryParse(utf8Text, NumberStyles.Integer, provider, out result);
    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out ushort result) =>
        TryParse(Utf8.ToString(utf8Text), style, provider, out result);
    public static ushort Parse(string s, NumberStyles style, IFormatProvider provider) =>
        (ushort)IntegerParser.Parse(s, style, provider, Code);
    public static ushort Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (ushort)IntegerParser.Parse(s, style, provider, Code);
    public static bool TryParse(
        ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out ushort result) =>
        IntegerParser.TryParse(s, style, provider, Code, out result);

    public static ushort CreateChecked<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<ushort>.Create(value, Narrowing.Checked);
    public static ushort CreateSaturating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<ushort>.Create(value, Narrowing.Saturating);
    public static ushort CreateTruncating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<ushort>.Create(value, Narrowing.Truncating);
    public static ushort Max(ushort x, ushort y) => x >= y ? x : y;
    public static ushort Min(ushort x, ushort y) => x <= y ? x : y;
    public static ushort Clamp(ushort value, ushort min, ushort max) => Math.Clamp(value, min, max);
    public static (ushort Quotient, ushort Remainder) DivRem(ushort left, ushort right) => Math.DivRem(left, right);
    public static int Sign(ushort value) => value == 0 ? 0 : 1;
    public static bool IsEvenInteger(ushort value) => (value & 1) == 0;
    public static bool IsOddInteger(ushort value) => (value & 1) != 0;
    public static bool IsPow2(ushort value) => value > 0 && (value & value - 1) == 0;
    public static ushort Log2(ushort value) => Integer<ushort>.Log2(value);
    public static ushort PopCount(ushort value) => Intrinsics.PopCount(value);
    public static ushort LeadingZeroCount(ushort value) => Intrinsics.LeadingZeros(value);
    public static ushort TrailingZeroCount(ushort value) => Intrinsics.TrailingZeros(value);
    public static ushort RotateLeft(ushort value, int rotateAmount) => Intrinsics.RotateLeft(value, rotateAmount);
    public static ushort RotateRight(ushort value, int rotateAmount) => Intrinsics.RotateLeft(value, -rotateAmount);
}
