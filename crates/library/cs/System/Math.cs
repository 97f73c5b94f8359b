using Whet;

namespace System;

public static partial class Math
{
    public static float Abs(float value) => Intrinsics.Abs(value);
    public static int Sign(float value) => float.Sign(value);
    public static float Max(float val1, float val2) => float.Max(val1, val2);
    public static float Min(float val1, float val2) => float.Min(val1, val2);
    public static float Clamp(float value, float min, float max) =>
        min > max ? RejectRange(min, max) : value < min ? min : value > max ? max : value;
    public static double Clamp(double value, double min, double max) =>
        min > max ? RejectRange(min, max) : value < min ? min : value > max ? max : value;

    public static decimal Abs(decimal value) => decimal.Abs(value);
    public static int Sign(decimal value) => decimal.Sign(value);
    public static decimal Max(decimal val1, decimal val2) => decimal.Max(val1, val2);
    public static decimal Min(decimal val1, decimal val2) => decimal.Min(val1, val2);
    public static decimal Clamp(decimal value, decimal min, decimal max) => decimal.Clamp(value, min, max);
    public static decimal Ceiling(decimal d) => decimal.Ceiling(d);
    public static decimal Floor(decimal d) => decimal.Floor(d);
    public static decimal Truncate(decimal d) => decimal.Truncate(d);
    public static decimal Round(decimal d) => decimal.Round(d);
    public static decimal Round(decimal d, int decimals) => decimal.Round(d, decimals);
    public static decimal Round(decimal d, MidpointRounding mode) => decimal.Round(d, mode);
    public static decimal Round(decimal d, int decimals, MidpointRounding mode) => decimal.Round(d, decimals, mode);

    public static long BigMul(int a, int b) => (long)a * b;
    public static ulong BigMul(uint a, uint b) => (ulong)a * b;
    public static Int128 BigMul(long a, long b) => (Int128)a * b;
    public static UInt128 BigMul(ulong a, ulong b) => (UInt128)a * b;

    public static ulong BigMul(ulong a, ulong b, out ulong low)
    {
        low = a * b;
        return Intrinsics.MultiplyHigh(a, b);
    }

    public static long BigMul(long a, long b, out long low)
    {
        low = a * b;
        return (long)Intrinsics.MultiplyHigh((ulong)a, (ulong)b) - (a >> 63 & b) - (b >> 63 & a);
    }

    public static int DivRem(int a, int b, out int result)
    {
        result = a % b;
        return a / b;
    }

    public static long DivRem(long a, long b, out long result)
    {
        result = a % b;
        return a / b;
    }

    internal static T RejectRange<T>(T min, T max) =>
        throw new ArgumentException("'" + min.ToString() + "' cannot be greater than " + max.ToString() + ".");
    internal static int RejectNegation() =>
        throw new OverflowException("Negating the minimum value of a twos complement number is invalid.");
    internal static int RejectNaN() =>
        throw new ArithmeticException("Function does not accept floating point Not-a-Number values.");

    internal static ArgumentException InvalidMode(MidpointRounding mode) =>
        new("The value '" + (int)mode + "' is not valid for this usage of the type MidpointRounding.", nameof(mode));
}
