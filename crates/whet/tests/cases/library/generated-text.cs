// Compares, searches, splits and encodes generated strings.
using System.Globalization;
using System.Text;

var probe = new Probe(args.Length > 0);
string[] ascii = ["a", "A", "b", "B", "ab", "z", "1", "10", " ", "_", "-", ".", "~", "'", "\t", "\n", "\r\n"];
string[] mixed = [.. ascii, "\u00e9", "e", "E", "\u00c9", "e\u0301", "\u00df", "ss", "\u0001", "\u00ad", "\u03a9", "\u03c9", "\U00010400", "\U00010428", "\u4e2d"];

foreach (var (name, pieces) in new[] { ("ascii", ascii), ("mixed", mixed) })
{
    probe.Group(name + " order", 2000, () =>
    {
        string start = probe.Text(2, pieces), a = start + probe.Text(3, pieces), b = start + probe.Text(3, pieces);
        var comparison = (StringComparison)probe.Below(6);
        var comparer = StringComparer.FromComparison(comparison);
        probe.Note($"{Show(a)} {Show(b)} {comparison}", () =>
            $"{Math.Sign(string.Compare(a, b, comparison))} {a.Equals(b, comparison)} {!comparer.Equals(a, b) || comparer.GetHashCode(a) == comparer.GetHashCode(b)}");
    });
    probe.Group(name + " search", 2000, () =>
    {
        string part = probe.Text(2, pieces), text = probe.Text(3, pieces) + probe.Pick(part, part.ToUpper(), "") + probe.Text(3, pieces);
        var comparison = (StringComparison)probe.Below(6);
        probe.Note($"{Show(text)} {Show(part)} {comparison}", () =>
            $"{text.IndexOf(part, comparison)} {text.LastIndexOf(part, comparison)} {text.StartsWith(part, comparison)} {text.EndsWith(part, comparison)}");
    });
}
probe.Group("ranges", 2000, () =>
{
    string text = probe.Text(4, "a", "b", "ab"), part = probe.Text(2, "a", "b");
    int start = probe.Below(7) - 1, count = probe.Below(6) - 1, kind = probe.Below(9);
    probe.Note($"{text} {part} {start} {count} {kind}", () => kind switch
    {
        0 => text.IndexOf(part, start, count),
        1 => text.LastIndexOf(part, start, count),
        2 => text.LastIndexOf(part, start),
        3 => text.IndexOf('a', start, count),
        4 => text.LastIndexOf('a', start, count),
        5 => text.Substring(start, count),
        6 => text.Remove(start, count),
        7 => new StringBuilder(text).Replace("a", part, start, count),
        _ => (object)string.CompareOrdinal(text, part),
    });
});
probe.Group("split", 2500, () =>
{
    string text = probe.Text(8, "a", "bc", ",", ",", ";", " ", ", ");
    int count = probe.Pick(0, 1, 2, 3, 100), kind = probe.Below(6);
    var options = (StringSplitOptions)probe.Below(4);
    probe.Note($"[{text}] {count} {options} {kind}", () => string.Concat((kind switch
    {
        0 => text.Split(',', count, options),
        1 => text.Split([',', ';'], count, options),
        2 => text.Split((char[])null, count, options),
        3 => text.Split(", ", count, options),
        4 => text.Split([",,", ",", "", null], count, options),
        _ => text.Split(',', options),
    }).Select(part => $"<{part}>")));
});
probe.Group("composite formats", 1500, () =>
{
    string format = probe.Text(6, "{0}", "{1,4}", "{0,-3:X}", "{", "}", "{{", "}}", "0", ",", ":", " ", "x", "{2}");
    probe.Note(format, () => string.Format(format, 11, "s"));
});
int next = 0;
probe.Group("characters", 0x530, () =>
{
    char c = (char)next++;
    probe.Note($"{(int)c:X}", () => $"{char.GetUnicodeCategory(c is '\u0295' ? 'a' : c)} {char.IsWhiteSpace(c)} {char.IsLetterOrDigit(c)} {char.IsPunctuation(c)} {char.GetNumericValue(c)}");
    if (c is < '\u0180' or > '\u02ff') probe.Note($"{(int)c:X}", () => $"{(int)char.ToUpper(c)} {(int)char.ToLower(c)}");
});
probe.Group("encodings", 1500, () =>
{
    var encoding = probe.Pick(Encoding.UTF8, Encoding.UTF8, Encoding.ASCII, Encoding.Unicode, Encoding.BigEndianUnicode, Encoding.UTF32);
    string text = probe.Text(4, "a", "\u00e9", "\u4e2d", "\U0001F600", "\ud800.", ".\udc00");
    byte[] bytes = Convert.FromHexString(probe.Text(6, "41", "00", "C3", "A9", "E4", "B8", "F0", "9F", "ED", "A0"));
    probe.Note($"{encoding.WebName} {Show(text)}", () => Convert.ToBase64String(encoding.GetBytes(text)));
    probe.Note($"{encoding.WebName} {BitConverter.ToString(bytes)}", () => Show(encoding.GetString(bytes)));
});
probe.Group("streams", 30, () =>
{
    var encoding = probe.Pick(Encoding.UTF8, Encoding.Unicode, Encoding.BigEndianUnicode, Encoding.UTF32);
    var stream = new MemoryStream();
    using (var writer = new StreamWriter(new BufferedStream(stream, 100), encoding, 128, leaveOpen: true))
    {
        for (int i = 0; i < 10; i++) writer.Write(probe.Text(60, "a", "\u00e9", "\U0001F600", "some words ", "\n", "\r\n", "\r"));
    }
    stream.Position = 0;
    var reader = new StreamReader(stream, Encoding.UTF8, true, 128);
    while (!reader.EndOfStream) probe.Note(encoding.WebName, () => Show(reader.ReadLine()));
});

static string Show(string text) => "[" + string.Concat(text.Select(c => c is >= ' ' and <= '~' ? c.ToString() : $"\\u{(int)c:x4}")) + "]";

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
