// Searches, folds and recodes generated spans, at the lengths where vectors take over from plain loops.
using System.Numerics;
using System.Text;

var probe = new Probe(args.Length > 0);

probe.Group("bytes", 300, () => Searches(bits => (byte)bits));
probe.Group("characters", 300, () => Searches(bits => (char)bits));
probe.Group("shorts", 120, () => Searches(bits => (short)bits));
probe.Group("ints", 120, () => Searches(bits => (int)bits));
probe.Group("longs", 120, () => Searches(bits => bits));
probe.Group("ignoring case", 900, () =>
{
    const StringComparison Folded = StringComparison.OrdinalIgnoreCase;
    string[] pieces = probe.Below(3) == 0 ? ["a", "Z", "\u00e9", "\u00c9", "\u0141", "\u212a", "k"] : ["a", "A", "z", "Z", "@", "`", "[", "{", "aaaaaaaaaaaa"];
    string text = probe.Text(60, pieces), part = probe.Text(3, pieces), other = text.ToUpperInvariant() + probe.Pick("", "", part);
    probe.Note($"{text} {part}", () => (text.IndexOf(part, Folded), text.IndexOf(part, StringComparison.Ordinal), text.Equals(other, Folded), text == other,
        Math.Sign(string.Compare(text, part + text, Folded)), text.GetHashCode(Folded) == other.GetHashCode(Folded), other, text.ToLowerInvariant()));
});
probe.Group("UTF-8", 900, () =>
{
    string text = probe.Text(12, "a", "plain text, and plenty", "\u00e9", "\u0800", "\u8a9e", "\ud7ff", "\ud83d\ude00", "\ud83d", "\ude00");
    byte[] bytes = Encoding.UTF8.GetBytes(text);
    string written = Convert.ToHexString(bytes);
    if (bytes.Length > 0 && probe.Below(2) == 0) bytes[probe.Below(bytes.Length)] = probe.Pick<byte>(0x80, 0xC1, 0xE0, 0xED, 0xF4, 0xA0, 0x41);
    probe.Note(written, () => written + " " + string.Join(',', Encoding.UTF8.GetString(bytes).Select(c => (int)c)));
});
probe.Group("Base64 and hexadecimal", 900, () =>
{
    byte[] bytes = [.. Enumerable.Range(0, probe.Below(probe.Pick(8, 180))).Select(_ => (byte)(probe.Bits() >> 32))];
    string base64 = Convert.ToBase64String(bytes, (Base64FormattingOptions)probe.Below(2)), hex = Convert.ToHexStringLower(bytes);
    probe.Note("written", () => (base64, hex, BitConverter.ToString(bytes)));
    (base64, hex) = (Spoil(base64), Spoil(hex));
    probe.Note(base64, () => Convert.ToHexString(Convert.FromBase64String(base64)));
    probe.Note(hex, () => Convert.ToBase64String(Convert.FromHexString(hex)));
    string guid = Spoil(new Guid([.. bytes.Concat(new byte[16]).Take(16)]).ToString(probe.Pick("D", "N", "B")));
    probe.Note(guid, () => Guid.TryParse(guid, out var read) ? read.ToString("X") : "no");
});
probe.Group("sums", 600, () =>
{
    int shift = probe.Pick(1, 3, 8, 20);
    long[] longs = [.. Enumerable.Range(0, probe.Below(70)).Select(_ => (long)(probe.Bits() >> shift))];
    List<int> ints = [.. longs.Select(value => (int)(value >> 32) * (shift > 3 ? -1 : 1))];
    probe.Note("sums", () => (ints.Sum(), longs.Sum()));
    probe.Note("others", () => (ints.Min(), ints.Max(), ints.Average(), longs.Min(), longs.Max(), longs.OrderBy(value => value % 3).Last()));
});
probe.Group("big integers", 600, () =>
{
    var (a, b, common) = (Big(), Big(), Big());
    probe.Note($"{a} {b} {common}", () => (BigInteger.DivRem(a, b), BigInteger.GreatestCommonDivisor(a * common, b * common), a > 5, -1L == b, ulong.MaxValue <= a));
});
probe.Group("currency", 120, () =>
{
    long units = (long)probe.Bits() >> probe.Below(64);
    probe.Note($"{units}", () => (decimal.FromOACurrency(units / 100 * 100), decimal.ToOACurrency(units / 7m), units / 0.37m / 12));
});

void Searches<T>(Func<long, T> make) where T : IComparable<T>, IEquatable<T>
{
    T Draw() => make(probe.Pick(0, 1, 2, 127, 128, 255, 256, -1, long.MinValue));
    T[] items = [.. Enumerable.Repeat(Draw(), probe.Below(probe.Pick(20, 400)))];
    for (int changes = probe.Below(4); changes > 0 && items.Length > 0; changes--) items[probe.Below(items.Length)] = Draw();
    var (a, b, c) = (Draw(), Draw(), Draw());
    if (a.CompareTo(b) > 0) (a, b) = (b, a);
    probe.Note($"{items.Length}", () => (items.IndexOf(a), items.LastIndexOf(a), items.IndexOfAny(a, b), items.IndexOfAny(a, b, c), items.IndexOfAnyExcept(c),
        items.IndexOfAnyInRange(a, b), items.IndexOfAnyExceptInRange(a, b)));
    Array.Reverse(items);
    probe.Note("reversed", () => items.IndexOfAnyExcept(a));
}

string Spoil(string text) => probe.Below(2) == 0 ? text : text.Insert(probe.Below(text.Length + 1), probe.Pick(" ", "=", "gg", "AAAA", "\u0141A", "/:", "@`", "=   "));

BigInteger Big() => Enumerable.Range(0, probe.Below(probe.Pick(4, 50))).Aggregate(BigInteger.Zero, (sum, _) => (sum << 64) + probe.Pick(0UL, ulong.MaxValue, probe.Bits())) * probe.Pick(1, -1);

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
