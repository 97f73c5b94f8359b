// Digits of pi by a spigot, a harmonic sum as an exact fraction, a large factorial, and a search for a prime.
// args: 3000
using System.Numerics;

int size = int.Parse(args[0]);
Console.WriteLine($"pi ends {string.Concat(PiDigits().Take(size).TakeLast(20))}");

var (numerator, denominator) = (BigInteger.Zero, BigInteger.One);
for (int k = 1; k <= size / 2; k++)
{
    (numerator, denominator) = (numerator * k + denominator, denominator * k);
    var common = BigInteger.GreatestCommonDivisor(numerator, denominator);
    (numerator, denominator) = (numerator / common, denominator / common);
}
Console.WriteLine($"harmonic {numerator * 1_000_000_000 / denominator}");

var factorial = Enumerable.Range(1, size * 5).Aggregate(BigInteger.One, (product, k) => product * k);
Console.WriteLine($"factorial's digits add up to {factorial.ToString().Sum(digit => digit - '0')}");

var start = BigInteger.One << (size / 4);
var candidate = start + 1;
while (BigInteger.ModPow(2, candidate - 1, candidate) != 1) candidate += 2;
Console.WriteLine($"probable prime at +{candidate - start}");

static IEnumerable<int> PiDigits()
{
    BigInteger q = 1, r = 0, t = 1;
    for (int k = 1; ; k++)
    {
        (q, r, t) = (q * k, (2 * q + r) * (2 * k + 1), t * (2 * k + 1));
        while (q <= r && (int)((3 * q + r) / t) is var digit && digit == (int)((4 * q + r) / t))
        {
            yield return digit;
            (q, r) = (q * 10, (r - digit * t) * 10);
        }
    }
}
