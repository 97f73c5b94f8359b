using System;

namespace Whet;

/// <summary>The functions of generic math that the C library lacks.</summary>
internal static class RealFunctions
{
    public static double SinPi(double x)
    {
        double turn = Math.Abs(x) % 2;
        if (turn == 0 || turn == 1) return 0 * x;
        double sine = turn > 1 ? -HalfTurnSine(turn - 1) : HalfTurnSine(turn);
        return x < 0 ? -sine : sine;
    }

    public static double CosPi(double x)
    {
        double turn = Math.Abs(x) % 2;
        if (turn is 0.5 or 1.5) return 0;
        return turn >= 1 ? -HalfTurnCosine(turn - 1) : HalfTurnCosine(turn);
    }

    public static double Root(double x, int n)
    {
        if (n == 0) return double.NaN;
        if (n == 2) return x == 0 ? 0 : Math.Sqrt(x);
        if (n == 3) return Math.Cbrt(x);
        double root = Math.Pow(Math.Abs(x), 1.0 / n);
        return (n & 1) != 0 ? Math.CopySign(root, x) : x < 0 ? double.NaN : root;
    }

    /// <summary>The argument is reduced exactly before it is multiplied by π, so that a half gives exactly 1.</summary>
    static double HalfTurnSine(double turn) =>
        turn is > 0.25 and <= 0.75 ? Math.Cos(Math.PI * (0.5 - turn)) : Math.Sin(Math.PI * Math.Min(turn, 1 - turn));

    static double HalfTurnCosine(double turn) =>
        turn <= 0.25 ? Math.Cos(Math.PI * turn) : turn <= 0.75 ? Math.Sin(Math.PI * (0.5 - turn))
            : -Math.Cos(Math.PI * (1 - turn));
}
