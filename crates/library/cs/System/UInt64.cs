// Generated from templates/Integer.cs.in by tests/templates.rs.
using System.Globalization;
using System.Numerics;
using Whet;

namespace System;

public readonly struct UInt64 : IAppendable, IComparable<ulong>, IEquatable<ulong>, IPrimitiveInteger<ulong>,
    IUnsignedNumber<ulong>, IConvertibleValue<ulong>
{
    const TypeCode Code = TypeCode.UInt64;

    readonly ulong self;

    public const ulong MinValue = 0, MaxValue = 18446744073709551615;

    public int CompareTo(ulong value) => self < value ? -1 : self > value ? 1 : 0;
    public int CompareTo(object value) =>
        value is ulong other ? CompareTo(other) : TextErrors.CompareWithOther(value, "UInt64");
    public bool Equals(ulong obj) => self == obj;
    public override bool Equals(object obj) => obj is ulong other && self == other;
    public override int GetHashCode() => (int)self ^ (int)(self >> 32);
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

    public static ulong Parse([System.Diagnostics.CodeAnalysis.DisallowNull] string s) =>
        Parse(s, NumberStyles.Integer, null);
    public static ulong Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static ulong Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static ulong Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Integer, provider);
    public static ulong Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text, NumberStyles.Integer, provider);
    public static ulong Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8.ToString(utf8Text), style, provider);
    public static bool TryParse(string s, out ulong result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out ulong result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out ulong result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out ulong result) =>
        TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out ulong result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out ulong result) =>
        TryParse(utf8Text, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out ulong result) =>
        TryParse(utf8Text, NumberStyles.Integer, provider, out result);
    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out ulong result) =>
        TryParse(Utf8.ToString(utf8Text), style, provider, out result);
    public static ulong Parse(string s, NumberStyles style, IFormatProvider provider) =>
        (ulong)IntegerParser.Parse(s, style, provider, Code);
    public static ulong Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (ulong)IntegerParser.Parse(s, style, provider, Code);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out ulong result) =>
        IntegerParser.TryParse(s, style, provider, Code, out result);

    public static ulong CreateChecked<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<ulong>.Create(value, Narrowing.Checked);
    public static ulong CreateSaturating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<ulong>.Create(value, Narrowing.Saturating);
    public static ulong CreateTruncating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<ulong>.Create(value, Narrowing.Truncating);
    public static ulong Max(ulong x, ulong y) => x >= y ? x : y;
    public static ulong Min(ulong x, ulong y) => x <= y ? x : y;
    public static ulong Clamp(ulong value, ulong min, ulong max) => Math.Clamp(value, min, max);
    public static (ulong Quotient, ulong Remainder) DivRem(ulong left, ulong right) => Math.DivRem(left, right);
    public static int Sign(ulong value) => value == 0 ? 0 : 1;
    public static bool IsEvenInteger(ulong value) => (value & 1) == 0;
    public static bool IsOddInteger(ulong value) => (value & 1) != 0;
    public static bool IsPow2(ulong value) => value > 0 && (value & value - 1) == 0;
    public static ulong Log2(ulong value) => Integer<ulong>.Log2(value);
    public static ulong PopCount(ulong value) => Intrinsics.PopCount(value);
    public static ulong LeadingZeroCount(ulong value) => Intrinsics.LeadingZeros(value);
    public static ulong TrailingZeroCount(ulong value) => Intrinsics.TrailingZeros(value);
    public static ulong RotateLeft(ulong value, int rotateAmount) => Intrinsics.RotateLeft(value, rotateAmount);
    public static ulong RotateRight(ulong value, int rotateAmount) => Intrinsics.RotateLeft(value, -rotateAmount);
    public static UInt128 BigMul(ulong left, ulong right) => Math.BigMul(left, right);
}
