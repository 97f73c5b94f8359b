using System.Globalization;
using System.Numerics;
using Whet;

namespace System;

public readonly partial struct Decimal : IAppendable, IComparable<decimal>, IEquatable<decimal>,
    IFloatingPoint<decimal>, IMinMaxValue<decimal>,
    IRealNumber<decimal>, IConvertibleValue<decimal>
{
    public const decimal Zero = 0, One = 1, MinusOne = -1;
    public const decimal MaxValue = 79_228_162_514_264_337_593_543_950_335m,
        MinValue = -79_228_162_514_264_337_593_543_950_335m;

    /// <summary>
    /// The sign in bit 31, and the scale in bits 16 to 23. The compiler and the runtime know this layout.
    /// </summary>
    internal readonly int Flags;
    internal readonly uint High;
    internal readonly ulong Low;

    internal Decimal(int flags, uint high, ulong low)
    {
        Flags = flags;
        High = high;
        Low = low;
    }

    public Decimal(int value) : this((long)value) { }
    public Decimal(uint value) => Low = value;
    public Decimal(long value) : this(value < 0 ? int.MinValue : 0, 0, (ulong)(value < 0 ? -value : value)) { }
    public Decimal(ulong value) => Low = value;
    public Decimal(float value) => this = DecimalConversion.FromFloat(value, 7);
    public Decimal(double value) => this = DecimalConversion.FromFloat(value, 15);
    public Decimal(int[] bits) : this(new ReadOnlySpan<int>(bits ?? throw new ArgumentNullException(nameof(bits)))) { }
    public Decimal(ReadOnlySpan<int> bits) => this = DecimalConversion.FromBits(bits);

    public Decimal(int lo, int mid, int hi, bool isNegative, byte scale)
        : this((isNegative ? int.MinValue : 0) | scale << 16, (uint)hi, (ulong)(uint)mid << 32 | (uint)lo) =>
        ArgumentOutOfRangeException.ThrowIfGreaterThan((int)scale, 28, nameof(scale));

    public byte Scale => (byte)(Flags >> 16);
    internal bool IsZero => (Low | High) == 0;

    public static int[] GetBits(decimal d) => [(int)d.Low, (int)(d.Low >> 32), (int)d.High, d.Flags];

    public static int GetBits(decimal d, Span<int> destination)
    {
        GetBits(d).CopyTo(destination);
        return 4;
    }

    public static bool TryGetBits(decimal d, Span<int> destination, out int valuesWritten) =>
        (valuesWritten = destination.Length < 4 ? 0 : GetBits(d, destination)) > 0;
    public static TInteger ConvertToInteger<TInteger>(decimal value) where TInteger : IBinaryInteger<TInteger> =>
        TInteger.CreateSaturating(value);
    public static TInteger ConvertToIntegerNative<TInteger>(decimal value) where TInteger : IBinaryInteger<TInteger> =>
        TInteger.CreateSaturating(value);
    public static decimal FromOACurrency(long cy) => cy == 0 ? 0.0000m : DecimalArithmetic.Trim(cy * 0.0001m);

    public static long ToOACurrency(decimal value) =>
        Round(value, 4) is >= long.MinValue * 0.0001m and <= long.MaxValue * 0.0001m and var rounded
        ? (long)(rounded * 10_000)
        : throw new OverflowException("Value was either too large or too small for a Currency.");

    public static decimal operator +(decimal d) => d;
    public static decimal operator -(decimal d) => new(d.Flags ^ int.MinValue, d.High, d.Low);
    public static decimal operator ++(decimal d) => d + One;
    public static decimal operator --(decimal d) => d - One;
    public static decimal operator +(decimal d1, decimal d2) => DecimalArithmetic.Add(d1, d2);
    public static decimal operator -(decimal d1, decimal d2) => DecimalArithmetic.Add(d1, -d2);
    public static decimal operator *(decimal d1, decimal d2) => DecimalArithmetic.Multiply(d1, d2);
    public static decimal operator /(decimal d1, decimal d2) => DecimalArithmetic.Divide(d1, d2);
    public static decimal operator %(decimal d1, decimal d2) => DecimalArithmetic.Remainder(d1, d2);
    public static bool operator ==(decimal d1, decimal d2) => Compare(d1, d2) == 0;
    public static bool operator !=(decimal d1, decimal d2) => Compare(d1, d2) != 0;
    public static bool operator <(decimal d1, decimal d2) => Compare(d1, d2) < 0;
    public static bool operator <=(decimal d1, decimal d2) => Compare(d1, d2) <= 0;
    public static bool operator >(decimal d1, decimal d2) => Compare(d1, d2) > 0;
    public static bool operator >=(decimal d1, decimal d2) => Compare(d1, d2) >= 0;

    public static implicit operator decimal(char value) => new((uint)value);
    public static implicit operator decimal(sbyte value) => new((long)value);
    public static implicit operator decimal(byte value) => new((uint)value);
    public static implicit operator decimal(short value) => new((long)value);
    public static implicit operator decimal(ushort value) => new((uint)value);
    public static implicit operator decimal(int value) => new(value);
    public static implicit operator decimal(uint value) => new(value);
    public static implicit operator decimal(long value) => new(value);
    public static implicit operator decimal(ulong value) => new(value);
    public static explicit operator decimal(float value) => new(value);
    public static explicit operator decimal(double value) => new(value);
    public static explicit operator char(decimal value) => DecimalConversion.ToInteger<char>(value);
    public static explicit operator sbyte(decimal value) => DecimalConversion.ToInteger<sbyte>(value);
    public static explicit operator byte(decimal value) => DecimalConversion.ToInteger<byte>(value);
    public static explicit operator short(decimal value) => DecimalConversion.ToInteger<short>(value);
    public static explicit operator ushort(decimal value) => DecimalConversion.ToInteger<ushort>(value);
    public static explicit operator int(decimal value) => DecimalConversion.ToInteger<int>(value);
    public static explicit operator uint(decimal value) => DecimalConversion.ToInteger<uint>(value);
    public static explicit operator long(decimal value) => DecimalConversion.ToInteger<long>(value);
    public static explicit operator ulong(decimal value) => DecimalConversion.ToInteger<ulong>(value);
    public static explicit operator float(decimal value) => (float)DecimalConversion.ToDouble(value);
    public static explicit operator double(decimal value) => DecimalConversion.ToDouble(value);

    public static sbyte ToSByte(decimal value) => (sbyte)value;
    public static byte ToByte(decimal value) => (byte)value;
    public static short ToInt16(decimal value) => (short)value;
    public static ushort ToUInt16(decimal value) => (ushort)value;
    public static int ToInt32(decimal d) => (int)d;
    public static uint ToUInt32(decimal d) => (uint)d;
    public static long ToInt64(decimal d) => (long)d;
    public static ulong ToUInt64(decimal d) => (ulong)d;
    public static float ToSingle(decimal d) => (float)d;
    public static double ToDouble(decimal d) => (double)d;

    public static decimal Add(decimal d1, decimal d2) => d1 + d2;
    public static decimal Subtract(decimal d1, decimal d2) => d1 - d2;
    public static decimal Multiply(decimal d1, decimal d2) => d1 * d2;
    public static decimal Divide(decimal d1, decimal d2) => d1 / d2;
    public static decimal Remainder(decimal d1, decimal d2) => d1 % d2;
    public static decimal Negate(decimal d) => -d;
    public static decimal Ceiling(decimal d) => Round(d, 0, MidpointRounding.ToPositiveInfinity);
    public static decimal Floor(decimal d) => Round(d, 0, MidpointRounding.ToNegativeInfinity);
    public static decimal Truncate(decimal d) => Round(d, 0, MidpointRounding.ToZero);
    public static decimal Round(decimal d) => Round(d, 0, MidpointRounding.ToEven);
    public static decimal Round(decimal d, int decimals) => Round(d, decimals, MidpointRounding.ToEven);
    public static decimal Round(decimal d, MidpointRounding mode) => Round(d, 0, mode);
    public static decimal Round(decimal d, int decimals, MidpointRounding mode) =>
        DecimalArithmetic.Round(d, decimals, mode);

    public static int Compare(decimal d1, decimal d2) => DecimalArithmetic.Compare(d1, d2);
    public static bool Equals(decimal d1, decimal d2) => d1 == d2;
    public int CompareTo(decimal value) => Compare(this, value);
    public int CompareTo(object value) =>
        value is decimal other ? CompareTo(other) : TextErrors.CompareWithOther(value, "Decimal");
    public bool Equals(decimal value) => this == value;
    public override bool Equals(object value) => value is decimal other && this == other;
    public override int GetHashCode() => IsZero ? 0 : DecimalArithmetic.Trim(this).HashOfBits;
    public TypeCode GetTypeCode() => TypeCode.Decimal;
    int HashOfBits => Flags ^ (int)High ^ Low.GetHashCode();

    public static decimal Abs(decimal value) => new(value.Flags & int.MaxValue, value.High, value.Low);
    public static int Sign(decimal d) => d.IsZero ? 0 : d.Flags < 0 ? -1 : 1;
    public static decimal CopySign(decimal value, decimal sign) => sign.Flags < 0 ? -Abs(value) : Abs(value);
    public static decimal Max(decimal x, decimal y) => x >= y ? x : y;
    public static decimal Min(decimal x, decimal y) => x < y ? x : y;
    public static decimal MaxMagnitude(decimal x, decimal y) =>
        Abs(x) > Abs(y) || Abs(x) == Abs(y) && x.Flags >= 0 ? x : y;
    public static decimal MinMagnitude(decimal x, decimal y) =>
        Abs(x) < Abs(y) || Abs(x) == Abs(y) && x.Flags < 0 ? x : y;
    public static decimal Clamp(decimal value, decimal min, decimal max) =>
        min > max ? Math.RejectRange(min, max) : value < min ? min : value > max ? max : value;
    public static bool IsCanonical(decimal value) => DecimalArithmetic.Trim(value).Scale == value.Scale;
    public static bool IsInteger(decimal value) => value == Truncate(value);
    public static bool IsEvenInteger(decimal value) => (value % 2).IsZero;
    public static bool IsOddInteger(decimal value) => Abs(value % 2) == One;
    public static bool IsNegative(decimal value) => value.Flags < 0;
    public static bool IsPositive(decimal value) => value.Flags >= 0;

    static decimal INumberBase<decimal>.One => One;
    static int INumberBase<decimal>.Radix => 10;
    static decimal ISignedNumber<decimal>.NegativeOne => MinusOne;
    static decimal IMinMaxValue<decimal>.MinValue => MinValue;
    static decimal IMinMaxValue<decimal>.MaxValue => MaxValue;
    static decimal IFloatingPointConstants<decimal>.E => 2.7182818284590452353602874714m;
    static decimal IFloatingPointConstants<decimal>.Pi => 3.1415926535897932384626433833m;
    static decimal IFloatingPointConstants<decimal>.Tau => 6.2831853071795864769252867666m;

    public override string ToString() => Formatting.ToString(this, default, null);
    void IAppendable.AppendTo(ref TextBuffer text) => DecimalText.Append(ref text, this, default, null);
    void IAppendable.AppendTo(ref TextBuffer text, ReadOnlySpan<char> format, IFormatProvider provider) =>
        DecimalText.Append(ref text, this, format, provider);

    public static decimal Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Parse((s ?? throw new ArgumentNullException(nameof(s))).Text, style, provider);
    public static decimal Parse(
        ReadOnlySpan<char> s, NumberStyles style = NumberStyles.Number, IFormatProvider provider = null) =>
        DecimalText.Parse(s, style, provider);
    public static bool TryParse(
        ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out decimal result) =>
        DecimalText.Read(s, style, provider, out result) == ParseResult.Done;
}
