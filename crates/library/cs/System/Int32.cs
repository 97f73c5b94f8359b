// Generated from templates/Integer.cs.in by tests/templates.rs.
using System.Globalization;
using System.Numerics;
using Whet;

namespace System;

public readonly struct Int32 : IAppendable, IComparable<int>, IEquatable<int>, IPrimitiveInteger<int>,
    ISignedNumber<int>, IConvertibleValue<int>
{
    const TypeCode Code = TypeCode.Int32;

    readonly int self;

    public const int MinValue = -2147483648, MaxValue = 2147483647;
    static int ISignedNumber<int>.NegativeOne => -1;

    public int CompareTo(int value) => self < value ? -1 : self > value ? 1 : 0;
    public int CompareTo(object value) =>
        value is int other ? CompareTo(other) : TextErrors.CompareWithOther(value, "Int32");
    public bool Equals(int obj) => self == obj;
    public override bool Equals(object obj) => obj is int other && self == other;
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

    public static int Parse([System.Diagnostics.CodeAnalysis.DisallowNull] string s) =>
        Parse(s, NumberStyles.Integer, null);
    public static int Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static int Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static int Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static int Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text, NumberStyles.Integer, provider);
    public static int Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8.ToString(utf8Text), style, provider);
    public static bool TryParse(string s, out int result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out int result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out int result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out int result) =>
        TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out int result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out int result) =>
        TryParse(utf8Text, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out int result) =>
        TryParse(utf8Text, NumberStyles.Integer, provider, out result);
    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out int result) =>
        TryParse(Utf8.ToString(utf8Text), style, provider, out result);
    public static int Parse(string s, NumberStyles style, IFormatProvider provider) =>
        (int)IntegerParser.Parse(s, style, provider, Code);
    public static int Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        (int)IntegerParser.Parse(s, style, provider, Code);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out int result) =>
        IntegerParser.TryParse(s, style, provider, Code, out result);

    public static int CreateChecked<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<int>.Create(value, Narrowing.Checked);
    public static int CreateSaturating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<int>.Create(value, Narrowing.Saturating);
    public static int CreateTruncating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<int>.Create(value, Narrowing.Truncating);
    public static int Max(int x, int y) => x >= y ? x : y;
    public static int Min(int x, int y) => x <= y ? x : y;
    public static int Clamp(int value, int min, int max) => Math.Clamp(value, min, max);
    public static (int Quotient, int Remainder) DivRem(int left, int right) => Math.DivRem(left, right);
    public static int Sign(int value) => Math.Sign(value);
    public static int Abs(int value) => Math.Abs(value);
    public static int CopySign(int value, int sign) => Integer<int>.CopySign(value, sign);
    public static int MaxMagnitude(int x, int y) => Integer<int>.Outweighs(x, y) ? x : y;
    public static int MinMagnitude(int x, int y) => Integer<int>.Outweighs(x, y) ? y : x;
    public static bool IsNegative(int value) => value < 0;
    public static bool IsPositive(int value) => value >= 0;
    public static bool IsEvenInteger(int value) => (value & 1) == 0;
    public static bool IsOddInteger(int value) => (value & 1) != 0;
    public static bool IsPow2(int value) => value > 0 && (value & value - 1) == 0;
    public static int Log2(int value) => Integer<int>.Log2(value);
    public static int PopCount(int value) => Intrinsics.PopCount(value);
    public static int LeadingZeroCount(int value) => Intrinsics.LeadingZeros(value);
    public static int TrailingZeroCount(int value) => Intrinsics.TrailingZeros(value);
    public static int RotateLeft(int value, int rotateAmount) => Intrinsics.RotateLeft(value, rotateAmount);
    public static int RotateRight(int value, int rotateAmount) => Intrinsics.RotateLeft(value, -rotateAmount);
    public static long BigMul(int left, int right) => (long)left * right;
}
