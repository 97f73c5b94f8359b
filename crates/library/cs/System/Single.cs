// Generated from templates/Float.cs.in by tests/templates.rs.
using System.Globalization;
using System.Numerics;
using Whet;

namespace System;

public readonly struct Single : IAppendable, IComparable<float>, IEquatable<float>, IPrimitiveFloat<float>,
    IConvertibleValue<float>
{
    const bool IsSingle = true;

    readonly float self;

    public const float MinValue = -MaxValue, MaxValue = 3.40282347E+38f, Epsilon = 1.4E-45f;
    public const float NaN = 0f / 0f, PositiveInfinity = 1f / 0f, NegativeInfinity = -1f / 0f, NegativeZero = -0f;
    public const float E = 2.71828183f, Pi = 3.14159265f, Tau = 6.28318531f;
    const float LeastNormal = 1.17549435E-38f;

    public static bool operator ==(float left, float right) => left == right;
    public static bool operator !=(float left, float right) => left != right;
    public static bool operator <(float left, float right) => left < right;
    public static bool operator >(float left, float right) => left > right;
    public static bool operator <=(float left, float right) => left <= right;
    public static bool operator >=(float left, float right) => left >= right;

    public int CompareTo(float value) =>
        self < value ? -1 : self > value ? 1 : self == value ? 0 : (IsNaN(value) ? 1 : 0) - (IsNaN(self) ? 1 : 0);
    public int CompareTo(object value) =>
        value is float other ? CompareTo(other) : TextErrors.CompareWithOther(value, "Single");
    public bool Equals(float obj) => self == obj || IsNaN(self) && IsNaN(obj);
    public override bool Equals(object obj) => obj is float other && Equals(other);
    public override int GetHashCode() => Bits(self == 0 ? 0 : IsNaN(self) ? PositiveInfinity : self).GetHashCode();
    public TypeCode GetTypeCode() => TypeCode.Single;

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

    public static float Parse([System.Diagnostics.CodeAnalysis.DisallowNull] string s) =>
        Parse(s, FloatParser.UsualStyle, null);
    public static float Parse(string s, NumberStyles style) => Parse(s, style, null);
    public static float Parse(string s, IFormatProvider provider) => Parse(s, FloatParser.UsualStyle, provider);
    public static float Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, FloatParser.UsualStyle, provider);
    public static float Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        Parse(utf8Text, FloatParser.UsualStyle, provider);
    public static float Parse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style = FloatParser.UsualStyle, IFormatProvider provider = null) =>
        Parse(Utf8.ToString(utf8Text), style, provider);
    public static bool TryParse(string s, out float result) => TryParse(s, FloatParser.UsualStyle, null, out result);
    public static bool TryParse(string s, IFormatProvider provider, out float result) =>
        TryParse(s, FloatParser.UsualStyle, provider, out result);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out float result) =>
        TryParse(s.AsSpan(), style, provider, out result);
    public static bool TryParse(ReadOnlySpan<char> s, out float result) =>
        TryParse(s, FloatParser.UsualStyle, null, out result);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out float result) =>
        TryParse(s, FloatParser.UsualStyle, provider, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out float result) =>
        TryParse(utf8Text, FloatParser.UsualStyle, null, out result);
    public static bool TryParse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out float result) =>
        TryParse(utf8Text, FloatParser.UsualStyle, provider, out result);
    public static bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out float result) =>
        TryParse(Utf8.ToString(utf8Text), style, provider, out result);
    public static float Parse(string s, NumberStyles style, IFormatProvider provider) =>
        (float)FloatParser.Parse(s, style, provider, IsSingle);
    public static float Parse(
        ReadOnlySpan<char> s, NumberStyles style = FloatParser.UsualStyle, IFormatProvider provider = null) =>
        (float)FloatParser.Parse(s, style, provider, IsSingle);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out float result)
    {
        bool parsed = FloatParser.TryParse(s, style, provider, IsSingle, out double value);
        result = (float)value;
        return parsed;
    }

    public static float CreateChecked<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<float>.Create(value, Narrowing.Checked);
    public static float CreateSaturating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<float>.Create(value, Narrowing.Saturating);
    public static float CreateTruncating<TOther>(TOther value)
        where TOther : INumberBase<TOther> => INumberBase<float>.Create(value, Narrowing.Truncating);
    public static TInteger ConvertToInteger<TInteger>(float value)
        where TInteger : IBinaryInteger<TInteger> => TInteger.CreateSaturating(value);
    public static TInteger ConvertToIntegerNative<TInteger>(float value)
        where TInteger : IBinaryInteger<TInteger> => TInteger.CreateSaturating(value);

#pragma warning disable CS1718 // Only NaN differs from itself.
    public static bool IsNaN(float f) => f != f;
#pragma warning restore CS1718
    public static bool IsFinite(float f) => Abs(f) < PositiveInfinity;
    public static bool IsInfinity(float f) => Abs(f) == PositiveInfinity;
    public static bool IsPositiveInfinity(float f) => f == PositiveInfinity;
    public static bool IsNegativeInfinity(float f) => f == NegativeInfinity;
    public static bool IsNegative(float f) => Bits(f) < 0;
    public static bool IsNormal(float f) => Abs(f) >= LeastNormal && IsFinite(f);
    public static bool IsSubnormal(float f) => Abs(f) < LeastNormal && f != 0;
    public static bool IsPositive(float value) => Bits(value) >= 0;
    public static bool IsRealNumber(float value) => !IsNaN(value);
    public static bool IsInteger(float value) => IsFinite(value) && value == Truncate(value);
    public static bool IsEvenInteger(float value) => value % 2 == 0;
    public static bool IsOddInteger(float value) => Abs(value % 2) == 1;
    public static bool IsPow2(float value) => value > 0 && IsFinite(value) && value == ScaleB(1, ILogB(value));

    public static float Abs(float value) => Intrinsics.Abs(value);
    public static int Sign(float value) => value < 0 ? -1 : value > 0 ? 1 : value == 0 ? 0 : Math.RejectNaN();
    public static float CopySign(float value, float sign) =>
        WithBits(Bits(value) & int.MaxValue | Bits(sign) & int.MinValue);
    public static float BitIncrement(float x) =>
        x == 0 ? Epsilon : x < PositiveInfinity ? WithBits(Bits(x) + (x < 0 ? -1 : 1)) : x;
    public static float BitDecrement(float x) => -BitIncrement(-x);
    public static float Max(float x, float y) =>
        x > y ? x : x < y ? y : x == y ? WithBits(Bits(x) & Bits(y)) : IsNaN(x) ? x : y;
    public static float Min(float x, float y) =>
        x < y ? x : x > y ? y : x == y ? WithBits(Bits(x) | Bits(y)) : IsNaN(x) ? x : y;
    public static float MaxNative(float x, float y) => x > y ? x : y;
    public static float MinNative(float x, float y) => x < y ? x : y;
    public static float MaxNumber(float x, float y) => IsNaN(x) ? y : IsNaN(y) ? x : Max(x, y);
    public static float MinNumber(float x, float y) => IsNaN(x) ? y : IsNaN(y) ? x : Min(x, y);
    public static float MaxMagnitude(float x, float y) => Abs(x) > Abs(y) ? x : Abs(x) < Abs(y) ? y : Max(x, y);
    public static float MinMagnitude(float x, float y) => Abs(x) < Abs(y) ? x : Abs(x) > Abs(y) ? y : Min(x, y);
    public static float MaxMagnitudeNumber(float x, float y) => IsNaN(x) ? y : IsNaN(y) ? x : MaxMagnitude(x, y);
    public static float MinMagnitudeNumber(float x, float y) => IsNaN(x) ? y : IsNaN(y) ? x : MinMagnitude(x, y);
    public static float Clamp(float value, float min, float max) => Min(Max(Math.Clamp(value, min, max), min), max);
    public static float ClampNative(float value, float min, float max) => Math.Clamp(value, min, max);

    public static float Ceiling(float x) => Intrinsics.Ceiling(x);
    public static float Floor(float x) => Intrinsics.Floor(x);
    public static float Truncate(float x) => Intrinsics.Truncate(x);
    public static float Round(float x) => Intrinsics.RoundToEven(x);
    public static float Round(float x, int digits) => Round(x, digits, MidpointRounding.ToEven);

    public static float Round(float x, MidpointRounding mode) => mode switch
    {
        MidpointRounding.ToEven => Round(x),
        MidpointRounding.AwayFromZero => Truncate(x + CopySign(BitDecrement(0.5f), x)),
        MidpointRounding.ToZero => Truncate(x),
        MidpointRounding.ToNegativeInfinity => Floor(x),
        MidpointRounding.ToPositiveInfinity => Ceiling(x),
        _ => throw Math.InvalidMode(mode),
    };

    public static float Round(float x, int digits, MidpointRounding mode)
    {
        if ((uint)digits > 6)
            Throw.ArgumentOutOfRange(nameof(digits), "Rounding digits must be between 0 and 6, inclusive.");
        float scale = 1;
        for (int i = 0; i < digits; i++) scale *= 10;
        return Abs(x) < 1e8f ? Round(x * scale, mode) / scale : x;
    }

    public static float Sqrt(float x) => Intrinsics.Sqrt(x);
    public static float FusedMultiplyAdd(float left, float right, float addend) =>
        Intrinsics.FusedMultiplyAdd(left, right, addend);
    public static float MultiplyAddEstimate(float left, float right, float addend) =>
        FusedMultiplyAdd(left, right, addend);
    public static float Lerp(float value1, float value2, float amount) =>
        FusedMultiplyAdd(value1, 1 - amount, value2 * amount);
    public static float ReciprocalEstimate(float x) => 1 / x;
    public static float ReciprocalSqrtEstimate(float x) => 1 / Sqrt(x);
    public static float DegreesToRadians(float degrees) => degrees * Pi / 180;
    public static float RadiansToDegrees(float radians) => radians * 180 / Pi;
    public static int ILogB(float x) => IsNaN(x) ? int.MaxValue : Exponent(x);
    public static float Log(float x, float newBase) =>
        newBase == 1 || x != 1 && (newBase == 0 || newBase == PositiveInfinity) ? NaN : Log(x) / Log(newBase);
    public static float LogP1(float x) => Log(x + 1);
    public static float Log2P1(float x) => Log2(x + 1);
    public static float Log10P1(float x) => Log10(x + 1);
    public static float Exp2(float x) => Pow(2, x);
    public static float Exp10(float x) => Pow(10, x);
    public static float ExpM1(float x) => Exp(x) - 1;
    public static float Exp2M1(float x) => Exp2(x) - 1;
    public static float Exp10M1(float x) => Exp10(x) - 1;
    public static float RootN(float x, int n) => (float)RealFunctions.Root(x, n);
    public static (float Sin, float Cos) SinCos(float x) => (Sin(x), Cos(x));
    public static (float SinPi, float CosPi) SinCosPi(float x) => (SinPi(x), CosPi(x));
    public static float SinPi(float x) => (float)RealFunctions.SinPi(x);
    public static float CosPi(float x) => (float)RealFunctions.CosPi(x);
    public static float TanPi(float x) => (float)(RealFunctions.SinPi(x) / RealFunctions.CosPi(x));
    public static float AsinPi(float x) => Asin(x) / Pi;
    public static float AcosPi(float x) => Acos(x) / Pi;
    public static float AtanPi(float x) => Atan(x) / Pi;
    public static float Atan2Pi(float y, float x) => Atan2(y, x) / Pi;

    [RuntimeImport("acosf")] public static extern float Acos(float x);
    [RuntimeImport("acoshf")] public static extern float Acosh(float x);
    [RuntimeImport("asinf")] public static extern float Asin(float x);
    [RuntimeImport("asinhf")] public static extern float Asinh(float x);
    [RuntimeImport("atanf")] public static extern float Atan(float x);
    [RuntimeImport("atan2f")] public static extern float Atan2(float y, float x);
    [RuntimeImport("atanhf")] public static extern float Atanh(float x);
    [RuntimeImport("cbrtf")] public static extern float Cbrt(float x);
    [RuntimeImport("cosf")] public static extern float Cos(float x);
    [RuntimeImport("coshf")] public static extern float Cosh(float x);
    [RuntimeImport("expf")] public static extern float Exp(float x);
    [RuntimeImport("hypotf")] public static extern float Hypot(float x, float y);
    [RuntimeImport("logf")] public static extern float Log(float x);
    [RuntimeImport("log2f")] public static extern float Log2(float value);
    [RuntimeImport("log10f")] public static extern float Log10(float x);
    [RuntimeImport("powf")] public static extern float Pow(float x, float y);
    [RuntimeImport("remainderf")] public static extern float Ieee754Remainder(float left, float right);
    [RuntimeImport("scalbnf")] public static extern float ScaleB(float x, int n);
    [RuntimeImport("sinf")] public static extern float Sin(float x);
    [RuntimeImport("sinhf")] public static extern float Sinh(float x);
    [RuntimeImport("tanf")] public static extern float Tan(float x);
    [RuntimeImport("tanhf")] public static extern float Tanh(float x);
    [RuntimeImport("ilogbf")] static extern int Exponent(float x);

    static int Bits(float value) => Intrinsics.Reinterpret<float, int>(value);
    static float WithBits(int bits) => Intrinsics.Reinterpret<int, float>(bits);
}
