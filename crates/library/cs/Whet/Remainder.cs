namespace Whet;

/// <summary>The % operator on floating-point numbers.</summary>
internal static class Remainder
{
    [RuntimeImport("fmod")]
    public static extern double OfDoubles(double left, double right);

    [RuntimeImport("fmodf")]
    public static extern float OfSingles(float left, float right);
}
