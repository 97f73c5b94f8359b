// Decimal arithmetic, rounding and seeded random numbers, on generated operands.
var probe = new Probe(args.Length > 0);

Binary("add", (a, b) => a + b);
Binary("subtract", (a, b) => a - b);
Binary("multiply", (a, b) => a * b);
Binary("divide", (a, b) => a / b);
Binary("remainder", (a, b) => a % b);
Binary("compare", (a, b) => a.CompareTo(b));
probe.Group("decimal rounding", 1500, () =>
{
    var (value, places, mode) = (Decimal(), probe.Pick(0, 1, 2, probe.Below(29)), (MidpointRounding)probe.Below(5));
    probe.Note($"{value} {places} {mode}", () => $"{Math.Round(value, places, mode)} {value.GetHashCode()} {(double)value} {(float)value}");
});
probe.Group("decimal from floats", 1500, () =>
{
    double value = Double();
    probe.Note($"{value}", () => (decimal)value + " " + (decimal)(float)value);
});
probe.Group("float rounding", 1500, () =>
{
    var (value, other, places, mode) = (Double(), Double(), probe.Below(7), (MidpointRounding)probe.Below(5));
    probe.Note($"{value} {places} {mode}", () => Math.Round(value, places, mode) + " " + MathF.Round((float)value, places, mode) + " " + Math.Round(value, mode));
    probe.Note($"{value} {other}", () => $"{Math.Max(value, other)} {Math.MinMagnitude(value, other)} {Math.BitDecrement(value)} {Math.ILogB(value)} {Math.IEEERemainder(value, other)}");
});
probe.Group("random", 200, () =>
{
    int seed = probe.Pick((int)probe.Bits(), probe.Below(100), int.MinValue, int.MaxValue);
    var random = new Random(seed);
    var bytes = new byte[5];
    int[] order = [1, 2, 3, 4, 5, 6, 7];
    random.NextBytes(bytes);
    random.Shuffle(order);
    probe.Note($"{seed}", () => $"{random.Next()} {random.Next(10)} {random.Next(-5, 5)} {random.Next(int.MinValue, int.MaxValue)} {random.NextDouble()} {random.NextSingle()}");
    probe.Note($"{seed}", () => $"{random.NextInt64()} {random.NextInt64(1024)} {random.NextInt64(-7, 1L << 40)} {Convert.ToHexString(bytes)} {string.Concat(order)}");
    probe.Note($"{seed}", () => string.Concat(random.GetItems(order, 5)) + random.GetString("abcd", 6) + random.GetHexString(4));
});

void Binary(string name, Func<decimal, decimal, decimal> operation) => probe.Group(name, 2000, () =>
{
    decimal a = Decimal(), b = Decimal();
    probe.Note($"{a} {name} {b}", () => operation(a, b));
});

decimal Decimal() => new(Word(), probe.Pick(0, 0, Word()), probe.Pick(0, 0, Word()), probe.Below(3) == 0, (byte)probe.Pick(0, 0, 1, 2, 28, probe.Below(29)));

int Word() => probe.Pick((int)probe.Bits(), (int)probe.Bits(), probe.Below(30), probe.Below(30) * 1000, -1, 0);

double Double() => probe.Pick((probe.Below(4001) - 2000) / 8.0, (probe.Below(200_001) - 100_000) / 1000.0, probe.Pick(0.0, -0.0, 0.49999999999999994, double.NaN),
    ((long)probe.Bits() >> probe.Below(64)) * probe.Pick(1e-40, 1e-25, 1e-18, 1e-9, 1, 1e4, 1e11));

/// <summary>Draws inputs from a fixed sequence, and prints a digest of each group of results. With an argument, it draws more and prints them all.</summary>
class Probe(bool verbose)
{
    ulong state = 1, digest;

    public ulong Bits()
    {
        state = state * 6364136223846793005UL + 1442695040888963407UL;
        return (state ^ state >> 29) * 0xBF58476D1CE4E5B9UL;
    }

    public int Below(int limit) => (int)((Bits() >> 33) % (ulong)limit);

    public T Pick<T>(params T[] choices) => choices[Below(choices.Length)];

    public string Text(int most, params string[] pieces)
    {
        string text = "";
        for (int count = Below(most + 1); count > 0; count--) text += Pick(pieces);
        return text;
    }

    public void Note(string input, Func<object> compute)
    {
        string result;
        try { result = "" + compute(); }
        catch (Exception e) { result = e.GetType().Name + ": " + e.Message; }
        if (verbose) Console.WriteLine(input + " -> " + result);
        foreach (char c in result + "\n") digest = digest * 1099511628211UL + c;
    }

    public void Group(string name, int rounds, Action round)
    {
        (state, digest) = (1, 0);
        for (int i = 0; i < (verbose ? rounds : rounds / 6); i++) round();
        Console.WriteLine($"{name}: {digest:x16}");
    }
}
