// Generated from templates/Math.cs.in by tests/templates.rs.
using Whet;

namespace System;

public static class MathF
{
    public const float E = float.E, PI = float.Pi, Tau = float.Tau;

    public static float Abs(float x) => Intrinsics.Abs(x);
    public static float Acos(float x) => float.Acos(x);
    public static float Acosh(float x) => float.Acosh(x);
    public static float Asin(float x) => float.Asin(x);
    public static float Asinh(float x) => float.Asinh(x);
    public static float Atan(float x) => float.Atan(x);
    public static float Atan2(float y, float x) => float.Atan2(y, x);
    public static float Atanh(float x) => float.Atanh(x);
    public static float BitDecrement(float x) => float.BitDecrement(x);
    public static float BitIncrement(float x) => float.BitIncrement(x);
    public static float Cbrt(float x) => float.Cbrt(x);
    public static float Ceiling(float x) => Intrinsics.Ceiling(x);
    public static float CopySign(float x, float y) => float.CopySign(x, y);
    public static float Cos(float x) => float.Cos(x);
    public static float Cosh(float x) => float.Cosh(x);
    public static float Exp(float x) => float.Exp(x);
    public static float Floor(float x) => Intrinsics.Floor(x);
    public static float FusedMultiplyAdd(float x, float y, float z) => Intrinsics.FusedMultiplyAdd(x, y, z);
    public static float IEEERemainder(float x, float y) => float.Ieee754Remainder(x, y);
    public static int ILogB(float x) => float.ILogB(x);
    public static float Log(float x) => float.Log(x);
    public static float Log(float x, float y) => float.Log(x, y);
    public static float Log2(float x) => float.Log2(x);
    public static float Log10(float x) => float.Log10(x);
    public static float Max(float x, float y) => float.Max(x, y);
    public static float MaxMagnitude(float x, float y) => float.MaxMagnitude(x, y);
    public static float Min(float x, float y) => float.Min(x, y);
    public static float MinMagnitude(float x, float y) => float.MinMagnitude(x, y);
    public static float Pow(float x, float y) => float.Pow(x, y);
    public static float ReciprocalEstimate(float x) => float.ReciprocalEstimate(x);
    public static float ReciprocalSqrtEstimate(float x) => float.ReciprocalSqrtEstimate(x);
    public static float Round(float x) => Intrinsics.RoundToEven(x);
    public static float Round(float x, int digits) => float.Round(x, digits);
    public static float Round(float x, MidpointRounding mode) => float.Round(x, mode);
    public static float Round(float x, int digits, MidpointRounding mode) => float.Round(x, digits, mode);
    public static float ScaleB(float x, int n) => float.ScaleB(x, n);
    public static int Sign(float x) => float.Sign(x);
    public static float Sin(float x) => float.Sin(x);
    public static (float Sin, float Cos) SinCos(float x) => float.SinCos(x);
    public static float Sinh(float x) => float.Sinh(x);
    public static float Sqrt(float x) => Intrinsics.Sqrt(x);
    public static float Tan(float x) => float.Tan(x);
    public static float Tanh(float x) => float.Tanh(x);
    public static float Truncate(float x) => Intrinsics.Truncate(x);
}
