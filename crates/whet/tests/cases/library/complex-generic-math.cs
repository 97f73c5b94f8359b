using System.Globalization;
using System.Numerics;

double[] parts = [0, -0.0, 3, -3, 4, -4, 2.5, 1e-310, double.PositiveInfinity, double.NaN];
Complex[] values = [.. parts.SelectMany(_ => parts, (x, y) => new Complex(x, y))];
foreach (var value in values) Console.WriteLine($"{value} {Classify(value)} {Convert<int>(value)} {Convert<float>(value)}");
Complex[] rivals = [.. values.Where(value => value.Magnitude == 5), 1, Complex.NaN];
foreach (var x in rivals)
    foreach (var y in rivals) Console.WriteLine(Extremes(x, y));
Console.WriteLine($"{Complex.CreateChecked(5L)} {Complex.CreateChecked((Half)1.5)} {Complex.CreateChecked(BigInteger.Pow(2, 70))} {Complex.CreateChecked(1.25m)}");
Console.WriteLine($"{Convert<BigInteger>(7.9)} {Convert<decimal>(new(1, 1))} {Convert<Int128>(-8)}");
foreach (var text in (string[])["<1; 2>", "<1,000.5;-2e3>", " <1; 2>", "<1; 2> ", "< 1 ;  2 >", "<1;2>", "<1>", "1", "<;>", "<1; 2> x", "", "<NaN; Infinity>"])
    foreach (var style in (NumberStyles[])[NumberStyles.Any, NumberStyles.None])
        Console.WriteLine($"{Complex.TryParse(text, style, null, out var parsed)} {parsed} {Try(() => Complex.Parse(text, null))}");

static string Classify<T>(T x) where T : INumberBase<T>
{
    bool[] answers =
    [
        T.IsComplexNumber(x), T.IsEvenInteger(x), T.IsFinite(x), T.IsImaginaryNumber(x), T.IsInfinity(x), T.IsInteger(x), T.IsNaN(x),
        T.IsNegative(x), T.IsNegativeInfinity(x), T.IsNormal(x), T.IsOddInteger(x), T.IsPositive(x), T.IsPositiveInfinity(x),
        T.IsRealNumber(x), T.IsSubnormal(x), T.IsZero(x),
    ];
    return string.Concat(answers.Select(answer => answer ? 'y' : '.'));
}

static string Extremes<T>(T x, T y) where T : INumberBase<T> =>
    $"{T.MaxMagnitude(x, y)} {T.MinMagnitude(x, y)} {T.MaxMagnitudeNumber(x, y)} {T.MinMagnitudeNumber(x, y)}";

static string Convert<T>(Complex x) where T : INumberBase<T> => $"{Try(() => T.CreateChecked(x))}/{T.CreateSaturating(x)}/{T.CreateTruncating(x)}";

static string Try<T>(Func<T> action)
{
    try { return action().ToString(); }
    catch (Exception error) { return error.GetType().Name; }
}
