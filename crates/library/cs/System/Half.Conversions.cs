// Generated from templates/HalfConversions.cs.in by tests/templates.rs.
using System.Globalization;
using System.Numerics;
using Whet;

namespace System;

public readonly partial struct Half
{
    public static explicit operator sbyte(Half value) => (sbyte)(float)value;
    public static explicit operator checked sbyte(Half value) => checked((sbyte)(float)value);
    public static explicit operator byte(Half value) => (byte)(float)value;
    public static explicit operator checked byte(Half value) => checked((byte)(float)value);
    public static explicit operator Half(short value) => (Half)(float)value;
    public static explicit operator short(Half value) => (short)(float)value;
    public static explicit operator checked short(Half value) => checked((short)(float)value);
    public static explicit operator Half(ushort value) => (Half)(float)value;
    public static explicit operator ushort(Half value) => (ushort)(float)value;
    public static explicit operator checked ushort(Half value) => checked((ushort)(float)value);
    public static explicit operator Half(int value) => (Half)(float)value;
    public static explicit operator int(Half value) => (int)(float)value;
    public static explicit operator checked int(Half value) => checked((int)(float)value);
    public static explicit operator Half(uint value) => (Half)(float)value;
    public static explicit operator uint(Half value) => (uint)(float)value;
    public static explicit operator checked uint(Half value) => checked((uint)(float)value);
    public static explicit operator Half(long value) => (Half)(float)value;
    public static explicit operator long(Half value) => (long)(float)value;
    public static explicit operator checked long(Half value) => checked((long)(float)value);
    public static explicit operator Half(ulong value) => (Half)(float)value;
    public static explicit operator ulong(Half value) => (ulong)(float)value;
    public static explicit operator checked ulong(Half value) => checked((ulong)(float)value);
    public static explicit operator Half(nint value) => (Half)(float)value;
    public static explicit operator nint(Half value) => (nint)(float)value;
    public static explicit operator checked nint(Half value) => checked((nint)(float)value);
    public static explicit operator Half(nuint value) => (Half)(float)value;
    public static explicit operator nuint(Half value) => (nuint)(float)value;
    public static explicit operator checked nuint(Half value) => checked((nuint)(float)value);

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

    public static Half Parse([System.Diagnostics.CodeAnalysis.DisallowNull] string s) =>
        Parse(s, FloatParser.UsualStyle, null);
    public static Half Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static Half Parse(string s, IFormatProvider provider) => Parse(s, FloatParser.UsualStyle, provider);
    public static Half Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, FloatParser.UsualStyle, provider);
    public static Half Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text, FloatParser.UsualStyle, provider);
    public static Half Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = FloatParser.UsualStyle, IFormatProvider provider = null) =>
        Parse(Utf8.ToString(utf8Text), style, provider);
    public static bool TryParse(string s, out Half result) => TryParse(s, FloatParser.UsualStyle, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out Half result) =>
        TryParse(s, FloatParser.UsualStyle, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out Half result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out Half result) =>
        TryParse(s, FloatParser.UsualStyle, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out Half result) =>
        TryParse(s, FloatParser.UsualStyle, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out Half result) =>
        TryParse(utf8Text, FloatParser.UsualStyle, null, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out Half result) =>
        TryParse(utf8Text, FloatParser.UsualStyle, provider, out result);
    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out Half result) =>
        TryParse(Utf8.ToString(utf8Text), style, provider, out result);

    public static Half CreateChecked<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<Half>.Create(value, Narrowing.Checked);
    public static Half CreateSaturating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<Half>.Create(value, Narrowing.Saturating);
    public static Half CreateTruncating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<Half>.Create(value, Narrowing.Truncating);
}
