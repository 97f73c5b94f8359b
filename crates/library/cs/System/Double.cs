// Generated from templates/Float.cs.in by tests/templates.rs.
using System.Globalization;
using System.Numerics;
using Whet;

namespace System;

public readonly struct Double : IAppendable, IComparable<double>, IEquatable<double>, IPrimitiveFloat<double>,
    IConvertibleValue<double>
{
    const bool IsSingle = false;

    readonly double self;

    public const double MinValue = -MaxValue, MaxValue = 1.7976931348623157E+308, Epsilon = 4.9406564584124654E-324;
    public const double NaN = 0.0 / 0.0, PositiveInfinity = 1.0 / 0.0, NegativeInfinity = -1.0 / 0.0,
        NegativeZero = -0.0;
    public const double E = 2.718281828459045, Pi = 3.141592653589793, Tau = 6.283185307179586;
    const double LeastNormal = 2.2250738585072014E-308;

    public static bool operator ==(double left, double right) => left == right;
    public static bool operator !=(double left, double right) => left != right;
    public static bool operator <(double left, double right) => left < right;
    public static bool operator >(double left, double right) => left > right;
    public static bool operator <=(double left, double right) => left <= right;
    public static bool operator >=(double left, double right) => left >= right;

    public int CompareTo(double value) =>
        self < value ? -1 : self > value ? 1 : self == value ? 0 : (IsNaN(value) ? 1 : 0) - (IsNaN(self) ? 1 : 0);
    public int CompareTo(object value) =>
        value is double other ? CompareTo(other) : TextErrors.CompareWithOther(value, "Double");
    public bool Equals(double obj) => self == obj || IsNaN(self) && IsNaN(obj);
    public override bool Equals(object obj) => obj is double other && Equals(other);
    public override int GetHashCode() => Bits(self == 0 ? 0 : IsNaN(self) ? PositiveInfinity : self).GetHashCode();
    public TypeCode GetTypeCode() => TypeCode.Double;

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
    public override string ToString()
    {
        var text = new TextBuffer(24);
        FloatFormat.AppendShortest(ref text, self, IsSingle, 'E', null);
        return text.Finish();
    }

    void IAppendable.AppendTo(ref TextBuffer text) => FloatFormat.AppendShortest(ref text, self, IsSingle, 'E', null);
    void IAppendable.AppendTo(ref TextBuffer text, ReadOnlySpan<char> format, IFormatProvider provider) =>
        FloatFormat.Append(ref text, self, IsSingle, format, provider);

    public static double Parse([System.Diagnostics.CodeAnalysis.DisallowNull] string s) =>
        Parse(s, FloatParser.UsualStyle, null);
    public static double Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static double Parse(string s, IFormatProvider provider) => Parse(s, FloatParser.UsualStyle, provider);
    public static double Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, FloatParser.UsualStyle, provider);
    public static double Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text, FloatParser.UsualStyle, provider);
    public static double Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = FloatParser.UsualStyle, IFormatProvider provider = null) =>
        Parse(Utf8.ToString(utf8Text), style, provider);
    public static bool TryParse(string s, out double result) => TryParse(s, FloatParser.UsualStyle, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out double result) =>
        TryParse(s, FloatParser.UsualStyle, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out double result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out double result) =>
        TryParse(s, FloatParser.UsualStyle, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out double result) =>
        TryParse(s, FloatParser.UsualStyle, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out double result) =>
        TryParse(utf8Text, FloatParser.UsualStyle, null, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out double result) =>
        TryParse(utf8Text, FloatParser.UsualStyle, provider, out result);
    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out double result) =>
        TryParse(Utf8.ToString(utf8Text), style, provider, out result);
    public static double Parse(string s, NumberStyles style, IFormatProvider provider) =>
        (double)FloatParser.Parse(s, style, provider, IsSingle);
    public static double Parse(
        ReadOnlySpan<char> s, NumberStyles style = FloatParser.UsualStyle, IFormatProvider provider = null) =>
        (double)FloatParser.Parse(s, style, provider, IsSingle);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out double result)
    {
        bool parsed = FloatParser.TryParse(s, style, provider, IsSingle, out double value);
        result = (double)value;
        return parsed;
    }

    public static double CreateChecked<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<double>.Create(value, Narrowing.Checked);
    public static double CreateSaturating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<double>.Create(value, Narrowing.Saturating);
    public static double CreateTruncating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<double>.Create(value, Narrowing.Truncating);
    public static TInteger ConvertToInteger<TInteger>(double value)
        where TInteger : IBinaryInteger<TInteger> => TInteger.CreateSaturating(value);
    public static TInteger ConvertToIntegerNative<TInteger>(double value)
        where TInteger : IBinaryInteger<TInteger> => TInteger.CreateSaturating(value);

#pragma warning disable CS1718 // Only NaN differs from itself.
    public static bool IsNaN(double d) => d != d;
#pragma warning restore CS1718
    public static bool IsFinite(double d) => Abs(d) < PositiveInfinity;
    public static bool IsInfinity(double d) => Abs(d) == PositiveInfinity;
    public static bool IsPositiveInfinity(double d) => d == PositiveInfinity;
    public static bool IsNegativeInfinity(double d) => d == NegativeInfinity;
    public static bool IsNegative(double d) => Bits(d) < 0;
    public static bool IsNormal(double d) => Abs(d) >= LeastNormal && IsFinite(d);
    public static bool IsSubnormal(double d) => Abs(d) < LeastNormal && d != 0;
    public static bool IsPositive(double value) => Bits(value) >= 0;
    public static bool IsRealNumber(double value) => !IsNaN(value);
    public static bool IsInteger(double value) => IsFinite(value) && value == Truncate(value);
    public static bool IsEvenInteger(double value) => value % 2 == 0;
    public static bool IsOddInteger(double value) => Abs(value % 2) == 1;
    public static bool IsPow2(double value) => value > 0 && IsFinite(value) && value == ScaleB(1, ILogB(value));

    public static double Abs(double value) => Intrinsics.Abs(value);
    public static int Sign(double value) => value < 0 ? -1 : value > 0 ? 1 : value == 0 ? 0 : Math.RejectNaN();
    public static double CopySign(double value, double sign) =>
        WithBits(Bits(value) & long.MaxValue | Bits(sign) & long.MinValue);
    public static double BitIncrement(double x) =>
        x == 0 ? Epsilon : x < PositiveInfinity ? WithBits(Bits(x) + (x < 0 ? -1 : 1)) : x;
    public static double BitDecrement(double x) => -BitIncrement(-x);
    public static double Max(double x, double y) =>
        x > y ? x : x < y ? y : x == y ? WithBits(Bits(x) & Bits(y)) : IsNaN(x) ? x : y;
    public static double Min(double x, double y) =>
        x < y ? x : x > y ? y : x == y ? WithBits(Bits(x) | Bits(y)) : IsNaN(x) ? x : y;
    public static double MaxNative(double x, double y) => x > y ? x : y;
    public static double MinNative(double x, double y) => x < y ? x : y;
    public static double MaxNumber(double x, double y) => IsNaN(x) ? y : IsNaN(y) ? x : Max(x, y);
    public static double MinNumber(double x, double y) => IsNaN(x) ? y : IsNaN(y) ? x : Min(x, y);
    public static double MaxMagnitude(double x, double y) => Abs(x) > Abs(y) ? x : Abs(x) < Abs(y) ? y : Max(x, y);
    public static double MinMagnitude(double x, double y) => Abs(x) < Abs(y) ? x : Abs(x) > Abs(y) ? y : Min(x, y);
    public static double MaxMagnitudeNumber(double x, double y) => IsNaN(x) ? y : IsNaN(y) ? x : MaxMagnitude(x, y);
    public static double MinMagnitudeNumber(double x, double y) => IsNaN(x) ? y : IsNaN(y) ? x : MinMagnitude(x, y);
    public static double Clamp(double value, double min, double max) => Min(Max(Math.Clamp(value, min, max), min), max);
    public static double ClampNative(double value, double min, double max) => Math.Clamp(value, min, max);

    public static double Ceiling(double x) => Intrinsics.Ceiling(x);
    public static double Floor(double x) => Intrinsics.Floor(x);
    public static double Truncate(double x) => Intrinsics.Truncate(x);
    public static double Round(double x) => Intrinsics.RoundToEven(x);
    public static double Round(double x, int digits) => Round(x, digits, MidpointRounding.ToEven);

    public static double Round(double x, MidpointRounding mode) => mode switch
    {
        MidpointRounding.ToEven => Round(x),
        MidpointRounding.AwayFromZero => Truncate(x + CopySign(BitDecrement(0.5f), x)),
        MidpointRounding.ToZero => Truncate(x),
        MidpointRounding.ToNegativeInfinity => Floor(x),
        MidpointRounding.ToPositiveInfinity => Ceiling(x),
        _ => throw Math.InvalidMode(mode),
    };

    public static double Round(double x, int digits, MidpointRounding mode)
    {
        if ((uint)digits > 15)
            Throw.ArgumentOutOfRange(nameof(digits), "Rounding digits must be between 0 and 15, inclusive.");
        double scale = 1;
        for (int i = 0; i < digits; i++) scale *= 10;
        return Abs(x) < 1e16 ? Round(x * scale, mode) / scale : x;
    }

    public static double Sqrt(double x) => Intrinsics.Sqrt(x);
    public static double FusedMultiplyAdd(double left, double right, double addend) =>
        Intrinsics.FusedMultiplyAdd(left, right, addend);
    public static double MultiplyAddEstimate(double left, double right, double addend) =>
        FusedMultiplyAdd(left, right, addend);
    public static double Lerp(double value1, double value2, double amount) =>
        FusedMultiplyAdd(value1, 1 - amount, value2 * amount);
    public static double ReciprocalEstimate(double x) => 1 / x;
    public static double ReciprocalSqrtEstimate(double x) => 1 / Sqrt(x);
    public static double DegreesToRadians(double degrees) => degrees * Pi / 180;
    public static double RadiansToDegrees(double radians) => radians * 180 / Pi;
    public static int ILogB(double x) => IsNaN(x) ? int.MaxValue : Exponent(x);
    public static double Log(double x, double newBase) =>
        newBase == 1 || x != 1 && (newBase == 0 || newBase == PositiveInfinity) ? NaN : Log(x) / Log(newBase);
    public static double LogP1(double x) => Log(x + 1);
    public static double Log2P1(double x) => Log2(x + 1);
    public static double Log10P1(double x) => Log10(x + 1);
    public static double Exp2(double x) => Pow(2, x);
    public static double Exp10(double x) => Pow(10, x);
    public static double ExpM1(double x) => Exp(x) - 1;
    public static double Exp2M1(double x) => Exp2(x) - 1;
    public static double Exp10M1(double x) => Exp10(x) - 1;
    public static double RootN(double x, int n) => (double)RealFunctions.Root(x, n);
    public static (double Sin, double Cos) SinCos(double x) => (Sin(x), Cos(x));
    public static (double SinPi, double CosPi) SinCosPi(double x) => (SinPi(x), CosPi(x));
    public static double SinPi(double x) => (double)RealFunctions.SinPi(x);
    public static double CosPi(double x) => (double)RealFunctions.CosPi(x);
    public static double TanPi(double x) => (double)(RealFunctions.SinPi(x) / RealFunctions.CosPi(x));
    public static double AsinPi(double x) => Asin(x) / Pi;
    public static double AcosPi(double x) => Acos(x) / Pi;
    public static double AtanPi(double x) => Atan(x) / Pi;
    public static double Atan2Pi(double y, double x) => Atan2(y, x) / Pi;

    [RuntimeImport("acos")] public static extern double Acos(double x);
    [RuntimeImport("acosh")] public static extern double Acosh(double x);
    [RuntimeImport("asin")] public static extern double Asin(double x);
    [RuntimeImport("asinh")] public static extern double Asinh(double x);
    [RuntimeImport("atan")] public static extern double Atan(double x);
    [RuntimeImport("atan2")] public static extern double Atan2(double y, double x);
    [RuntimeImport("atanh")] public static extern double Atanh(double x);
    [RuntimeImport("cbrt")] public static extern double Cbrt(double x);
    [RuntimeImport("cos")] public static extern double Cos(double x);
    [RuntimeImport("cosh")] public static extern double Cosh(double x);
    [RuntimeImport("exp")] public static extern double Exp(double x);
    [RuntimeImport("hypot")] public static extern double Hypot(double x, double y);
    [RuntimeImport("log")] public static extern double Log(double x);
    [RuntimeImport("log2")] public static extern double Log2(double value);
    [RuntimeImport("log10")] public static extern double Log10(double x);
    [RuntimeImport("pow")] public static extern double Pow(double x, double y);
    [RuntimeImport("remainder")] public static extern double Ieee754Remainder(double left, double right);
    [RuntimeImport("scalbn")] public static extern double ScaleB(double x, int n);
    [RuntimeImport("sin")] public static extern double Sin(double x);
    [RuntimeImport("sinh")] public static extern double Sinh(double x);
    [RuntimeImport("tan")] public static extern double Tan(double x);
    [RuntimeImport("tanh")] public static extern double Tanh(double x);
    [RuntimeImport("ilogb")] static extern int Exponent(double x);

    static long Bits(double value) => Intrinsics.Reinterpret<double, long>(value);
    static double WithBits(long bits) => Intrinsics.Reinterpret<long, double>(bits);
}
