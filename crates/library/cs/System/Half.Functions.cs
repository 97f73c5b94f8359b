using System.Numerics;

namespace System;

/// <summary>The functions that are computed in float.</summary>
public readonly partial struct Half
{
    public static bool IsPow2(Half value) => float.IsPow2(value.Value);
    public static int ILogB(Half x) => float.ILogB(x.Value);
    public static (Half Sin, Half Cos) SinCos(Half x) => (Sin(x), Cos(x));
    public static (Half SinPi, Half CosPi) SinCosPi(Half x) => (SinPi(x), CosPi(x));
    public static TInteger ConvertToInteger<TInteger>(Half value) where TInteger : IBinaryInteger<TInteger> =>
        TInteger.CreateSaturating(value.Value);
    public static TInteger ConvertToIntegerNative<TInteger>(Half value) where TInteger : IBinaryInteger<TInteger> =>
        TInteger.CreateSaturating(value.Value);

    public static Half Acos(Half x) => (Half)float.Acos(x.Value);
    public static Half AcosPi(Half x) => (Half)float.AcosPi(x.Value);
    public static Half Acosh(Half x) => (Half)float.Acosh(x.Value);
    public static Half Asin(Half x) => (Half)float.Asin(x.Value);
    public static Half AsinPi(Half x) => (Half)float.AsinPi(x.Value);
    public static Half Asinh(Half x) => (Half)float.Asinh(x.Value);
    public static Half Atan(Half x) => (Half)float.Atan(x.Value);
    public static Half Atan2(Half y, Half x) => (Half)float.Atan2(y.Value, x.Value);
    public static Half Atan2Pi(Half y, Half x) => (Half)float.Atan2Pi(y.Value, x.Value);
    public static Half AtanPi(Half x) => (Half)float.AtanPi(x.Value);
    public static Half Atanh(Half x) => (Half)float.Atanh(x.Value);
    public static Half Cbrt(Half x) => (Half)float.Cbrt(x.Value);
    public static Half Ceiling(Half x) => (Half)float.Ceiling(x.Value);
    public static Half Clamp(Half value, Half min, Half max) => (Half)float.Clamp(value.Value, min.Value, max.Value);
    public static Half ClampNative(Half value, Half min, Half max) =>
        (Half)float.ClampNative(value.Value, min.Value, max.Value);
    public static Half Cos(Half x) => (Half)float.Cos(x.Value);
    public static Half CosPi(Half x) => (Half)float.CosPi(x.Value);
    public static Half Cosh(Half x) => (Half)float.Cosh(x.Value);
    public static Half DegreesToRadians(Half degrees) => (Half)float.DegreesToRadians(degrees.Value);
    public static Half Exp(Half x) => (Half)float.Exp(x.Value);
    public static Half Exp10(Half x) => (Half)float.Exp10(x.Value);
    public static Half Exp10M1(Half x) => (Half)float.Exp10M1(x.Value);
    public static Half Exp2(Half x) => (Half)float.Exp2(x.Value);
    public static Half Exp2M1(Half x) => (Half)float.Exp2M1(x.Value);
    public static Half ExpM1(Half x) => (Half)float.ExpM1(x.Value);
    public static Half Floor(Half x) => (Half)float.Floor(x.Value);
    public static Half FusedMultiplyAdd(Half left, Half right, Half addend) =>
        (Half)float.FusedMultiplyAdd(left.Value, right.Value, addend.Value);
    public static Half Hypot(Half x, Half y) => (Half)float.Hypot(x.Value, y.Value);
    public static Half Ieee754Remainder(Half left, Half right) => (Half)float.Ieee754Remainder(left.Value, right.Value);
    public static Half Lerp(Half value1, Half value2, Half amount) =>
        (Half)float.Lerp(value1.Value, value2.Value, amount.Value);
    public static Half Log(Half x) => (Half)float.Log(x.Value);
    public static Half Log(Half x, Half newBase) => (Half)float.Log(x.Value, newBase.Value);
    public static Half Log10(Half x) => (Half)float.Log10(x.Value);
    public static Half Log10P1(Half x) => (Half)float.Log10P1(x.Value);
    public static Half Log2(Half value) => (Half)float.Log2(value.Value);
    public static Half Log2P1(Half x) => (Half)float.Log2P1(x.Value);
    public static Half LogP1(Half x) => (Half)float.LogP1(x.Value);
    public static Half Max(Half x, Half y) => (Half)float.Max(x.Value, y.Value);
    public static Half MaxMagnitude(Half x, Half y) => (Half)float.MaxMagnitude(x.Value, y.Value);
    public static Half MaxMagnitudeNumber(Half x, Half y) => (Half)float.MaxMagnitudeNumber(x.Value, y.Value);
    public static Half MaxNative(Half x, Half y) => (Half)float.MaxNative(x.Value, y.Value);
    public static Half MaxNumber(Half x, Half y) => (Half)float.MaxNumber(x.Value, y.Value);
    public static Half Min(Half x, Half y) => (Half)float.Min(x.Value, y.Value);
    public static Half MinMagnitude(Half x, Half y) => (Half)float.MinMagnitude(x.Value, y.Value);
    public static Half MinMagnitudeNumber(Half x, Half y) => (Half)float.MinMagnitudeNumber(x.Value, y.Value);
    public static Half MinNative(Half x, Half y) => (Half)float.MinNative(x.Value, y.Value);
    public static Half MinNumber(Half x, Half y) => (Half)float.MinNumber(x.Value, y.Value);
    public static Half MultiplyAddEstimate(Half left, Half right, Half addend) =>
        (Half)float.MultiplyAddEstimate(left.Value, right.Value, addend.Value);
    public static Half Pow(Half x, Half y) => (Half)float.Pow(x.Value, y.Value);
    public static Half RadiansToDegrees(Half radians) => (Half)float.RadiansToDegrees(radians.Value);
    public static Half ReciprocalEstimate(Half x) => (Half)float.ReciprocalEstimate(x.Value);
    public static Half ReciprocalSqrtEstimate(Half x) => (Half)float.ReciprocalSqrtEstimate(x.Value);
    public static Half RootN(Half x, int n) => (Half)float.RootN(x.Value, n);
    public static Half Round(Half x) => (Half)float.Round(x.Value);
    public static Half Round(Half x, MidpointRounding mode) => (Half)float.Round(x.Value, mode);
    public static Half Round(Half x, int digits) => (Half)float.Round(x.Value, digits);
    public static Half Round(Half x, int digits, MidpointRounding mode) => (Half)float.Round(x.Value, digits, mode);
    public static Half ScaleB(Half x, int n) => (Half)float.ScaleB(x.Value, n);
    public static Half Sin(Half x) => (Half)float.Sin(x.Value);
    public static Half SinPi(Half x) => (Half)float.SinPi(x.Value);
    public static Half Sinh(Half x) => (Half)float.Sinh(x.Value);
    public static Half Sqrt(Half x) => (Half)float.Sqrt(x.Value);
    public static Half Tan(Half x) => (Half)float.Tan(x.Value);
    public static Half TanPi(Half x) => (Half)float.TanPi(x.Value);
    public static Half Tanh(Half x) => (Half)float.Tanh(x.Value);
    public static Half Truncate(Half x) => (Half)float.Truncate(x.Value);
}
