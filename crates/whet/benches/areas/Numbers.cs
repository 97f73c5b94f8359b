using System.Numerics;
using static Inputs;

static class Numbers
{
    public static void AddTo(Suite suite)
    {
        suite.Add("number text: write int", n => Each(Integers(n), value => value.ToString().Length));
        suite.Add("number text: write int as N0 and X", n => Each(Integers(n), value => value.ToString("N0").Length + value.ToString("X8").Length));
        suite.Add("number text: write double", n => Each(Reals(n), value => value.ToString().Length));
        suite.Add("number text: write double as F2", n => Each(Reals(n), value => value.ToString("F2").Length));
        suite.Add("number text: write by a pattern", n => Each(Reals(n), value => value.ToString("#,##0.00").Length));
        suite.Add("number text: read int", n => Each(Texts(Integers(n)), text => int.Parse(text)));
        suite.Add("number text: read double", n => Each(Texts(Reals(n)), text => (long)double.Parse(text)));
        suite.Add("number text: enums", n => Each(Integers(n), value => (long)Enum.Parse<DayOfWeek>(((DayOfWeek)(value % 7)).ToString())));

        suite.Add("Math: functions", n => Each(Reals(n), x => (long)(Math.Sin(x) + Math.Log(x + 1) + Math.Pow(x, 1.5) + Math.Exp(x / 100))));
        suite.Add("Math: Round", n => Each(Reals(n), x => (long)(Math.Round(x, 2) + Math.Round(x, MidpointRounding.AwayFromZero))));
        suite.Add("Random: seeded", n => With(Integers(n), values => Draw(new Random(1), values)));
        suite.Add("Random: shared", n => With(Integers(n), values => Draw(Random.Shared, values) * 0));

        suite.Add("decimal: add and compare", n => With(Prices(n), prices => (long)(prices.Sum() + prices.Max())));
        suite.Add("decimal: multiply and round", n => Each(Prices(n), price => (long)Math.Round(price * 1.0825m - 0.5m, 2)));
        suite.Add("decimal: divide", n => Each(Prices(n), price => (long)(price / 12m + price / 7.3m)));
        suite.Add("decimal: write", n => Each(Prices(n), price => price.ToString().Length + price.ToString("F1").Length));
        suite.Add("decimal: read", n => Each(Texts(Prices(n)), text => (long)decimal.Parse(text)));
        suite.Add("decimal: to and from double", n => Each(Reals(n), value => (long)(double)(decimal)value));

        suite.Add("Int128: multiply and divide", n => Each(Integers(n), value => (long)((Int128)long.MaxValue * value % 1_000_000_007 + ((Int128)value << 70) / long.MaxValue)));
        suite.Add("Int128: text", n => Each(Integers(n), value => (long)Int128.Parse(((Int128)value << 80).ToString())));
        suite.Add("Half: arithmetic", n => Each(Reals(n), value => (long)(float)((Half)value * (Half)0.5 + (Half)3)));
        suite.Add("Complex: arithmetic", n => Each(Reals(n), value => (long)(new Complex(value, 1) * new Complex(2, value) / new Complex(3, 4)).Magnitude));
        suite.Add("Complex: functions", n => Each(Reals(n), value => (long)(Complex.Exp(new(1, value)) + Complex.Sqrt(new(value, 2))).Real));

        suite.Add("BigInteger: small values", n => Each(Integers(n), value => (long)(((BigInteger)value * value + 12345) % 1_000_003)));
        suite.Add("BigInteger: add and shift", n => With(Big(n), big => ((big + big - 1) >> 3).GetBitLength()));
        suite.Add("BigInteger: multiply", n => With((Big(n), Big(n) + 1), pair => (pair.Item1 * pair.Item2).GetBitLength()));
        suite.Add("BigInteger: divide", n => With((Big(n), Big(n / 2) + 1), pair => (pair.Item1 / pair.Item2).GetBitLength()));
        suite.Add("BigInteger: divide by an int", n => With(Big(n), big => (long)(big / 10 % 1_000_003)));
        suite.Add("BigInteger: ModPow", n => With(Big(Math.Min(n, 100)), big => BigInteger.ModPow(3, big, big + 2).GetBitLength()));
        suite.Add("BigInteger: GreatestCommonDivisor", n => With((Big(n / 16 + 8), Big(n / 16 + 7) + 2), pair => (long)BigInteger.GreatestCommonDivisor(pair.Item1, pair.Item2)));
        suite.Add("BigInteger: write", n => With(Big(n), big => big.ToString().Length));
        suite.Add("BigInteger: read", n => With(Big(n).ToString(), text => BigInteger.Parse(text).GetBitLength()));
    }

    static string[] Texts<T>(T[] values) => Array.ConvertAll(values, value => value.ToString());
    static decimal[] Prices(int count) => Array.ConvertAll(Integers(count), cents => cents / 100m);
    static BigInteger Big(int size) => BigInteger.Pow(1021, size);

    static long Draw(Random random, int[] bounds)
    {
        long sum = 0;
        foreach (int bound in bounds) sum += random.Next(bound) + (long)(random.NextDouble() * 10);
        return sum;
    }
}
