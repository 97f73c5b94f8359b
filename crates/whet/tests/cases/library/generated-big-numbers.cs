// BigInteger and Half, on generated operands.
using System.Globalization;
using System.Numerics;

var probe = new Probe(args.Length > 0);

probe.Group("arithmetic", 1200, () =>
{
    BigInteger a = Big(), b = Big();
    int shift = probe.Pick(0, 1, 31, 32, 63, 64, 65, 200, -7);
    probe.Note($"{a} {b}", () => $"{a + b} {a - b} {a * b} {a & b} {a | b} {a ^ b} {a.CompareTo(b)} {a == b} {BigInteger.GreatestCommonDivisor(a, b)}");
    probe.Note($"{a} {b}", () => $"{a / b} {a % b} {BigInteger.ModPow(a, 65537, b)}");
    probe.Note($"{a} {shift}", () => $"{a << shift} {a >> shift} {a.GetBitLength()} {a.IsPowerOfTwo} {BigInteger.TrailingZeroCount(a)}");
});
probe.Group("conversions", 600, () =>
{
    var a = Big();
    byte[] bytes = a.ToByteArray(isBigEndian: true);
    probe.Note($"{a}", () => $"{a:X} {a:b} {a:N0} {a:E4} {a:D25} {BigInteger.Parse($"{a:x}", NumberStyles.HexNumber)} {BigInteger.Parse($"{a}00e-1", NumberStyles.Float)}");
    probe.Note($"{a}", () => $"{Convert.ToHexString(bytes)} {new BigInteger(bytes, isUnsigned: true)} {(double)a} {BigInteger.Log10(a):F9}");
    probe.Note($"{a}", () => $"{int.CreateTruncating(a)} {ulong.CreateSaturating(a)} {Int128.CreateTruncating(a)} {new BigInteger((double)a / 3)}");
    probe.Note($"{a}", probe.Pick<Func<object>>(() => (short)a, () => (uint)a, () => (long)a, () => (ulong)a, () => (decimal)a));
});
probe.Group("halves", 1500, () =>
{
    Half a = BitConverter.UInt16BitsToHalf((ushort)probe.Bits()), b = (Half)((probe.Below(20001) - 10000) * probe.Pick(1e-9, 1e-3, 0.5, 7));
    probe.Note($"{(double)a} {(double)b}", () => $"{a} {b} {a + b} {a * b} {a / b} {a < b} {a:F3} {b:0.0####} {(int)b} {Half.Parse($"{a}")} {Half.BitIncrement(b)}");
});

BigInteger Big()
{
    var value = probe.Below(3) == 0 ? (BigInteger.One << probe.Pick(0, 31, 32, 63, 64, 127, 128)) + probe.Below(3) - 1 : (BigInteger)(probe.Bits() >> probe.Below(64));
    for (int limbs = probe.Pick(0, 0, 0, 0, 1, 1, 2, 3, probe.Below(20) == 0 ? 50 : 0); limbs > 0; limbs--) value = value << 64 | probe.Pick(probe.Bits(), 0UL, ulong.MaxValue);
    return probe.Below(2) == 0 ? value : -value;
}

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
