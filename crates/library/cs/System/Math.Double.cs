// Generated from templates/Math.cs.in by tests/templates.rs.
using Whet;

namespace System;

public static partial class Math
{
    public const double E = double.E, PI = double.Pi, Tau = double.Tau;

    public static double Abs(double value) => Intrinsics.Abs(value);
    public static double Acos(double d) => double.Acos(d);
    public static double Acosh(double d) => double.Acosh(d);
    public static double Asin(double d) => double.Asin(d);
    public static double Asinh(double d) => double.Asinh(d);
    public static double Atan(double d) => double.Atan(d);
    public static double Atan2(double y, double x) => double.Atan2(y, x);
    public static double Atanh(double d) => double.Atanh(d);
    public static double BitDecrement(double x) => double.BitDecrement(x);
    public static double BitIncrement(double x) => double.BitIncrement(x);
    public static double Cbrt(double d) => double.Cbrt(d);
    public static double Ceiling(double a) => Intrinsics.Ceiling(a);
    public static double CopySign(double x, double y) => double.CopySign(x, y);
    public static double Cos(double d) => double.Cos(d);
    public static double Cosh(double value) => double.Cosh(value);
    public static double Exp(double d) => double.Exp(d);
    public static double Floor(double d) => Intrinsics.Floor(d);
    public static double FusedMultiplyAdd(double x, double y, double z) => Intrinsics.FusedMultiplyAdd(x, y, z);
    public static double IEEERemainder(double x, double y) => double.Ieee754Remainder(x, y);
    public static int ILogB(double x) => double.ILogB(x);
    public static double Log(double d) => double.Log(d);
    public static double Log(double a, double newBase) => double.Log(a, newBase);
    public static double Log2(double x) => double.Log2(x);
    public static double Log10(double d) => double.Log10(d);
    public static double Max(double val1, double val2) => double.Max(val1, val2);
    public static double MaxMagnitude(double x, double y) => double.MaxMagnitude(x, y);
    public static double Min(double val1, double val2) => double.Min(val1, val2);
    public static double MinMagnitude(double x, double y) => double.MinMagnitude(x, y);
    public static double Pow(double x, double y) => double.Pow(x, y);
    public static double ReciprocalEstimate(double d) => double.ReciprocalEstimate(d);
    public static double ReciprocalSqrtEstimate(double d) => double.ReciprocalSqrtEstimate(d);
    public static double Round(double a) => Intrinsics.RoundToEven(a);
    public static double Round(double value, int digits) => double.Round(value, digits);
    public static double Round(double value, MidpointRounding mode) => double.Round(value, mode);
    public static double Round(double value, int digits, MidpointRounding mode) => double.Round(value, digits, mode);
    public static double ScaleB(double x, int n) => double.ScaleB(x, n);
    public static int Sign(double value) => double.Sign(value);
    public static double Sin(double a) => double.Sin(a);
    public static (double Sin, double Cos) SinCos(double x) => double.SinCos(x);
    public static double Sinh(double value) => double.Sinh(value);
    public static double Sqrt(double d) => Intrinsics.Sqrt(d);
    public static double Tan(double a) => double.Tan(a);
    public static double Tanh(double value) => double.Tanh(value);
    public static double Truncate(double d) => Intrinsics.Truncate(d);
}
