// Matches generated patterns against generated text, and parses generated nonsense.
using System.Text.RegularExpressions;

var probe = new Probe(args.Length > 0);

probe.Group("matches", 1500, () =>
{
    string pattern = Pattern(2);
    var options = probe.Pick(RegexOptions.None, RegexOptions.None, RegexOptions.IgnoreCase, RegexOptions.Multiline, RegexOptions.RightToLeft, RegexOptions.Singleline);
    for (int i = 0; i < 3; i++)
    {
        string text = Text();
        probe.Note($"/{pattern}/ {options} [{text.Replace('\n', '/')}]", () => string.Join(" ", Regex.Matches(text, pattern, options).Select(Describe)));
    }
});
probe.Group("replace and split", 600, () =>
{
    var (pattern, text, count) = (Pattern(1), Text(), probe.Below(3));
    string replacement = probe.Text(3, "$1", "$2", "${n}", "$&", "$`", "$'", "$+", "$$", "$", "-", "${", "1");
    var options = probe.Pick(RegexOptions.None, RegexOptions.RightToLeft);
    probe.Note($"/{pattern}/ {options} [{text.Replace('\n', '/')}] {replacement} {count}", () =>
    {
        var regex = new Regex(pattern, options);
        return (regex.Replace(text, replacement, count - 1) + " " + string.Join("|", regex.Split(text, count * 2))).Replace('\n', '/');
    });
});
probe.Group("after much text", 900, () =>
{
    // An expression that has read this much matches by automata, if it can.
    var regex = new Regex(probe.Below(4) == 0 ? Pattern(1) : Regular(2), probe.Pick(RegexOptions.None, RegexOptions.IgnoreCase, RegexOptions.Multiline, RegexOptions.ECMAScript));
    for (int i = 0; i < 260; i++) regex.IsMatch("");
    for (int i = 0; i < 4; i++) Observe(regex, Text() + probe.Pick("", "-.-", "\n"));
});
probe.Group("without backtracking", 240, () =>
{
    var regex = new Regex(Regular(1), RegexOptions.NonBacktracking | probe.Pick(RegexOptions.None, RegexOptions.Multiline));
    for (int i = 0; i < 3; i++) Observe(regex, Text());
});
foreach (string pattern in new[] { "(a+)+b", "(a|aa)*c|(a*)", @"(a)\1", "(?<!a)", "(?>a+)b", "(ab){5000}" })
{
    try { Console.WriteLine(Describe(Regex.Match(new string('a', 200), pattern, RegexOptions.NonBacktracking))); }
    catch (NotSupportedException refusal) { Console.WriteLine(refusal.Message); }
}
probe.Group("syntax", 3000, () =>
{
    string pattern = probe.Text(6, "(", ")", "(?", "(?<", "(?<n>", ">", "[", "]", "[^", "-", "a", "z", "1", "{", "}", ",", "*", "?", "|", "\\", "\\k", "\\p{L}", "\\d", "i", ":", "=", "#", " ");
    var options = probe.Pick(RegexOptions.None, RegexOptions.IgnorePatternWhitespace, RegexOptions.ExplicitCapture);
    probe.Note($"/{pattern}/ {options}", () =>
    {
        // Of several mistakes in one pattern, .NET does not always name the first, so the message is left out.
        try { return string.Join(",", new Regex(pattern, options).GetGroupNames()) + " " + Regex.Replace("az-1 ]{i},:=[", pattern, "<$&>", options); }
        catch (RegexParseException) { return "rejected"; }
    });
});
foreach (string text in new[] { "(a(b)c)(d)", "((a)", "a)(" })
{
    Console.WriteLine(Describe(Regex.Match(text, @"^(?:[^()]|(?<open>\()|(?<inner-open>\)))*(?(open)(?!))$")));
}

void Observe(Regex regex, string text) => probe.Note($"/{regex}/ {regex.Options} [{text.Replace('\n', '/')}]", () =>
{
    string parts = "";
    foreach (var range in regex.EnumerateSplits(text)) parts += range + " ";
    return $"{regex.IsMatch(text)} {parts}{string.Join(" ", regex.Matches(text).Select(Describe))}";
});

string Regular(int depth)
{
    string pattern;
    do pattern = Pattern(depth);
    while (new[] { "(?>", "(?=", "(?!", "(?<=", "(?<!", "(?(", "\\1", "\\G" }.Any(pattern.Contains));
    return pattern;
}

string Text() => probe.Text(8, "a", "a", "b", "ab", "c", "A", "1", " ", "\n", "\u00e9");

string Pattern(int depth) => Sequence(depth) + (probe.Below(4) == 0 ? "|" + Sequence(depth) : "");

string Sequence(int depth) => string.Concat(Enumerable.Range(0, 1 + probe.Below(3)).Select(_ => Piece(depth)));

string Piece(int depth)
{
    if (probe.Below(8) == 0) return probe.Pick("^", "$", "\\b", "\\B", "\\z", "\\G");
    string atom = depth == 0 || probe.Below(3) > 0
        ? probe.Pick("a", "a", "b", "c", ".", "\\w", "\\W", "\\d", "\\s", "[ab]", "[^a]", "[a-z-[b]]", "\\p{Lu}")
        : probe.Pick("(", "(", "(?:", "(?<n>", "(?>", "(?=", "(?!", "(?<=", "(?<!", "(?i:") + Pattern(depth - 1) + ")";
    // .NET can misplace a match's start after `+?` on a group that matched nothing, so only single characters get that one.
    string quantifier = probe.Pick("", "", "", "", "*", "+", "?", "*?", atom[0] == '(' ? "" : "+?", "??", "{2}", "{1,2}");
    return atom + quantifier + (atom.StartsWith("(a") ? probe.Pick("", "\\1", "(?(1)b|c)") : "");
}

static string Describe(Match match) =>
    string.Join(";", match.Groups.Values.Select(group => group.Name + "=" + string.Join(",", group.Captures.Select(capture => $"{capture.Index}+{capture.Length}"))));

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
