// Generated from templates/BigConversions.cs.in by tests/templates.rs.
using System.Globalization;
using Whet;

namespace System.Numerics;

public readonly partial struct BigInteger
{
    public static implicit operator BigInteger(sbyte value) => new((long)value);
    public static explicit operator sbyte(BigInteger value) => value.To<sbyte>(Narrowing.Checked);
    public static implicit operator BigInteger(byte value) => new((ulong)value);
    public static explicit operator byte(BigInteger value) => value.To<byte>(Narrowing.Checked);
    public static implicit operator BigInteger(short value) => new((long)value);
    public static explicit operator short(BigInteger value) => value.To<short>(Narrowing.Checked);
    public static implicit operator BigInteger(ushort value) => new((ulong)value);
    public static explicit operator ushort(BigInteger value) => value.To<ushort>(Narrowing.Checked);
    public static implicit operator BigInteger(int value) => new((long)value);
    public static explicit operator int(BigInteger value) => value.To<int>(Narrowing.Checked);
    public static implicit operator BigInteger(uint value) => new((ulong)value);
    public static explicit operator uint(BigInteger value) => value.To<uint>(Narrowing.Checked);
    public static implicit operator BigInteger(long value) => new((long)value);
    public static explicit operator long(BigInteger value) => value.To<long>(Narrowing.Checked);
    public static implicit operator BigInteger(ulong value) => new((ulong)value);
    public static explicit operator ulong(BigInteger value) => value.To<ulong>(Narrowing.Checked);
    public static implicit operator BigInteger(nint value) => new((long)value);
    public static explicit operator nint(BigInteger value) => value.To<nint>(Narrowing.Checked);
    public static implicit operator BigInteger(nuint value) => new((ulong)value);
    public static explicit operator nuint(BigInteger value) => value.To<nuint>(Narrowing.Checked);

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

    public static BigInteger Parse([System.Diagnostics.CodeAnalysis.DisallowNull] string s) =>
        Parse(s, NumberStyles.Integer, null);
    public static BigInteger Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static BigInteger Parse(string s, IFormatProvider provider) => Parse(s, NumberStyles.Integer, provider);
    public static BigInteger Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Integer, provider);
    public static BigInteger Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text, NumberStyles.Integer, provider);
    public static BigInteger Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        Parse(Utf8.ToString(utf8Text), style, provider);
    public static bool TryParse(string s, out BigInteger result) => TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out BigInteger result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out BigInteger result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out BigInteger result) =>
        TryParse(s, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out BigInteger result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out BigInteger result) =>
        TryParse(utf8Text, NumberStyles.Integer, null, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out BigInteger result) =>
        TryParse(utf8Text, NumberStyles.Integer, provider, out result);
    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out BigInteger result) =>
        TryParse(Utf8.ToString(utf8Text), style, provider, out result);

    public static BigInteger CreateChecked<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<BigInteger>.Create(value, Narrowing.Checked);
    public static BigInteger CreateSaturating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<BigInteger>.Create(value, Narrowing.Saturating);
    public static BigInteger CreateTruncating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<BigInteger>.Create(value, Narrowing.Truncating);
}
