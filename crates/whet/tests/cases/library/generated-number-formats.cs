// Formats generated numbers under generated standard and custom formats.
using System.Globalization;

var probe = new Probe(args.Length > 0);
var odd = new NumberFormatInfo
{
    NegativeSign = "~", PositiveSign = "^", NumberDecimalSeparator = ",", NumberGroupSeparator = " ", NumberGroupSizes = [3, 2],
    CurrencySymbol = "kr", CurrencyGroupSizes = [2, 0], PercentDecimalDigits = 1, NaNSymbol = "?",
};

foreach (var (name, format) in new (string, Func<string>)[] { ("standard", Standard), ("custom", Custom) })
{
    probe.Group(name + " integers", 1500, () => Show(Integer(), format()));
    probe.Group(name + " doubles", 1500, () => Show(Double(), format()));
    probe.Group(name + " floats", 1000, () => Show((float)Double(), format()));
    probe.Group(name + " decimals", 1000, () => Show(Decimal(), format()));
}
probe.Group("cultures", 1500, () =>
{
    (odd.NumberNegativePattern, odd.CurrencyNegativePattern, odd.CurrencyPositivePattern) = (probe.Below(5), probe.Below(17), probe.Below(4));
    (odd.PercentNegativePattern, odd.PercentPositivePattern) = (probe.Below(12), probe.Below(4));
    Show(probe.Pick(Integer(), Double(), Decimal()), probe.Pick(Standard(), Standard(), Custom()), odd);
});

void Show(IFormattable value, string format, IFormatProvider provider = null) =>
    probe.Note($"{value.GetType().Name} {value} {format}", () => value.ToString(format, provider));

string Standard() => probe.Pick("C", "D", "E", "F", "F", "G", "N", "P", "R", "X", "B", "e", "g", "x", "r", "Z", "")
    + probe.Pick("", "", "0", "1", "2", "3", "5", "09", "17", "30");

string Custom() => probe.Text(8, "0", "0", "00", "#", "#", "##", ".", ".", ",", ",", "%", "\u2030", ";", "E+0", "e-00", "E0", "e", "'x0'", "\\#", " ", "-", "\"");

IFormattable Integer()
{
    long bits = (long)probe.Bits() >> probe.Below(64);
    return probe.Pick<IFormattable>((sbyte)bits, (byte)bits, (short)bits, (ushort)bits, (int)bits, (uint)bits, bits, (ulong)bits, long.MinValue);
}

double Double() => probe.Below(5) switch
{
    0 => BitConverter.Int64BitsToDouble((long)probe.Bits()),
    1 => (probe.Below(4001) - 2000) / 16.0,
    2 => (probe.Below(2_000_001) - 1_000_000) / 1000.0,
    3 => ((long)probe.Bits() >> probe.Below(64)) * probe.Pick(1e-25, 1e-18, 1e-9, 1e-3, 1, 1e4),
    _ => probe.Pick(0.0, -0.0, 0.5, -0.5, 1e15, 1e16, 1e17, 1e-5, 0.0001, 999.9995, -0.004, double.NaN, double.NegativeInfinity, double.Epsilon),
};

decimal Decimal() => new((int)probe.Bits() >>> probe.Pick(0, 20, 28, 31), probe.Pick(0, 0, (int)probe.Bits()), probe.Pick(0, 0, 0, (int)probe.Bits()),
    probe.Below(2) == 0, (byte)probe.Pick(0, 1, 2, 3, probe.Below(29)));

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
