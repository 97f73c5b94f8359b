// Generated from templates/Integer.cs.in by tests/templates.rs.
using System.Globalization;
using System.Numerics;
using Whet;

namespace System;

public readonly struct UInt32 : IAppendable, IComparable<uint>, IEquatable<uint>, IPrimitiveInteger<uint>,
    IUnsignedNumber<uint>, IConvertibleValue<uint>
{
    const TypeCode Code = TypeCode.UInt32;

    readonly uint self;

    public const uint MinValue = 0, MaxValue = 4294967295;

    public int CompareTo(uint value) => self < value ? -1 : self > value ? 1 : 0;
    public int CompareTo(object value) =>
        value is uint other ? CompareTo(other) : TextErrors.CompareWithOther(value, "UInt32");
    public bool Equals(uint obj) => self == obj;
    public override bool Equals(object obj) => obj is uint other && self == other;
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

    public static uint Parse([System.Diagnostics.CodeAnalysis.DisallowNull] string s) =>
        Parse(s, NumberStyles.Integer, null);
    public static uint Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static uint Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static uint Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Integer, provider);
    public static uint Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text, NumberStyles.Integer, provider);
    public static uint Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8.ToString(utf8Text), style, provider);
    public static bool TryParse(string s, out uint result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out uint result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out uint result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out uint result) =>
        TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out uint result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out uint result) =>
        TryParse(utf8Text, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out uint result) =>
        TryParse(utf8Text, NumberStyles.Integer, provider, out result);
    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out uint result) =>
        TryParse(Utf8.ToString(utf8Text), style, provider, out result);
    public static uint Parse(string s, NumberStyles style, IFormatProvider provider) =>
        (uint)IntegerParser.Parse(s, style, provider, Code);
    public static uint Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (uint)IntegerParser.Parse(s, style, provider, Code);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out uint result) =>
        IntegerParser.TryParse(s, style, provider, Code, out result);

    public static uint CreateChecked<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<uint>.Create(value, Narrowing.Checked);
    public static uint CreateSaturating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<uint>.Create(value, Narrowing.Saturating);
    public static uint CreateTruncating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<uint>.Create(value, Narrowing.Truncating);
    public static uint Max(uint x, uint y) => x >= y ? x : y;
    public static uint Min(uint x, uint y) => x <= y ? x : y;
    public static uint Clamp(uint value, uint min, uint max) => Math.Clamp(value, min, max);
    public static (uint Quotient, uint Remainder) DivRem(uint left, uint right) => Math.DivRem(left, right);
    public static int Sign(uint value) => value == 0 ? 0 : 1;
    public static bool IsEvenInteger(uint value) => (value & 1) == 0;
    public static bool IsOddInteger(uint value) => (value & 1) != 0;
    public static bool IsPow2(uint value) => value > 0 && (value & value - 1) == 0;
    public static uint Log2(uint value) => Integer<uint>.Log2(value);
    public static uint PopCount(uint value) => Intrinsics.PopCount(value);
    public static uint LeadingZeroCount(uint value) => Intrinsics.LeadingZeros(value);
    public static uint TrailingZeroCount(uint value) => Intrinsics.TrailingZeros(value);
    public static uint RotateLeft(uint value, int rotateAmount) => Intrinsics.RotateLeft(value, rotateAmount);
    public static uint RotateRight(uint value, int rotateAmount) => Intrinsics.RotateLeft(value, -rotateAmount);
    public static ulong BigMul(uint left, uint right) => (ulong)left * right;
}
