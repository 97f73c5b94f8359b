// Generated from templates/Integer.cs.in by tests/templates.rs.
using System.Globalization;
using System.Numerics;
using Whet;

namespace System;

public readonly struct Int64 : IAppendable, IComparable<long>, IEquatable<long>, IPrimitiveInteger<long>,
    ISignedNumber<long>, IConvertibleValue<long>
{
    const TypeCode Code = TypeCode.Int64;

    readonly long self;

    public const long MinValue = -9223372036854775808, MaxValue = 9223372036854775807;
    static long ISignedNumber<long>.NegativeOne => -1;

    public int CompareTo(long value) => self < value ? -1 : self > value ? 1 : 0;
    public int CompareTo(object value) =>
        value is long other ? CompareTo(other) : TextErrors.CompareWithOther(value, "Int64");
    public bool Equals(long obj) => self == obj;
    public override bool Equals(object obj) => obj is long other && self == other;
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
    public override string ToString() => IntegerText.ToString((long)self);
    void IAppendable.AppendTo(ref TextBuffer text) => IntegerText.Append(ref text, (long)self);
    void IAppendable.AppendTo(ref TextBuffer text, ReadOnlySpan<char> format, IFormatProvider provider) =>
        IntegerFormat.Append(ref text, (long)self, Code, format, provider);

    public static long Parse([System.Diagnostics.CodeAnalysis.DisallowNull] string s) =>
        Parse(s, NumberStyles.Integer, null);
    public static long Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static long Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static long Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Integer, provider);
    public static long Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text, NumberStyles.Integer, provider);
    public static long Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8.ToString(utf8Text), style, provider);
    public static bool TryParse(string s, out long result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out long result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out long result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out long result) =>
        TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out long result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out long result) =>
        TryParse(utf8Text, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out long result) =>
        TryParse(utf8Text, NumberStyles.Integer, provider, out result);
    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out long result) =>
        TryParse(Utf8.ToString(utf8Text), style, provider, out result);
    public static long Parse(string s, NumberStyles style, IFormatProvider provider) =>
        (long)IntegerParser.Parse(s, style, provider, Code);
    public static long Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (long)IntegerParser.Parse(s, style, provider, Code);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out long result) =>
        IntegerParser.TryParse(s, style, provider, Code, out result);

    public static long CreateChecked<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<long>.Create(value, Narrowing.Checked);
    public static long CreateSaturating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<long>.Create(value, Narrowing.Saturating);
    public static long CreateTruncating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<long>.Create(value, Narrowing.Truncating);
    public static long Max(long x, long y) => x >= y ? x : y;
    public static long Min(long x, long y) => x <= y ? x : y;
    public static long Clamp(long value, long min, long max) => Math.Clamp(value, min, max);
    public static (long Quotient, long Remainder) DivRem(long left, long right) => Math.DivRem(left, right);
    public static int Sign(long value) => Math.Sign(value);
    public static long Abs(long value) => Math.Abs(value);
    public static long CopySign(long value, long sign) => Integer<long>.CopySign(value, sign);
    public static long MaxMagnitude(long x, long y) => Integer<long>.Outweighs(x, y) ? x : y;
    public static long MinMagnitude(long x, long y) => Integer<long>.Outweighs(x, y) ? y : x;
    public static bool IsNegative(long value) => value < 0;
    public static bool IsPositive(long value) => value >= 0;
    public static bool IsEvenInteger(long value) => (value & 1) == 0;
    public static bool IsOddInteger(long value) => (value & 1) != 0;
    public static bool IsPow2(long value) => value > 0 && (value & value - 1) == 0;
    public static long Log2(long value) => Integer<long>.Log2(value);
    public static long PopCount(long value) => Intrinsics.PopCount(value);
    public static long LeadingZeroCount(long value) => Intrinsics.LeadingZeros(value);
    public static long TrailingZeroCount(long value) => Intrinsics.TrailingZeros(value);
    public static long RotateLeft(long value, int rotateAmount) => Intrinsics.RotateLeft(value, rotateAmount);
    public static long RotateRight(long value, int rotateAmount) => Intrinsics.RotateLeft(value, -rotateAmount);
    public static Int128 BigMul(long left, long right) => Math.BigMul(left, right);
}
