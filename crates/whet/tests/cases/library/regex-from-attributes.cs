using System.Text.RegularExpressions;

Console.WriteLine(Patterns.Number().Replace("a1b22", "<$0>"));
Console.WriteLine($"{Patterns.Word.Count("Tea and TEAL")} {Patterns.Word.Options} {Patterns.Word.MatchTimeout}");
Console.WriteLine($"{ReferenceEquals(Patterns.Number(), Patterns.Number())} {Patterns.Number()} {Patterns.Number().MatchTimeout}");
Console.WriteLine(new Line<int>(" key = value ").Value);

static partial class Patterns
{
    const string Digits = @"\d";

    [GeneratedRegex(Digits + "+")]
    public static partial Regex Number();

    [GeneratedRegex(@"\btea", RegexOptions.IgnoreCase | RegexOptions.Compiled, cultureName: "en-US", matchTimeoutMilliseconds: 1500)]
    public static partial Regex Word { get; }
}

readonly partial record struct Line<T>(string Text)
{
    public string Value => Setting().Match(Text).Groups["value"].Value;

    [GeneratedRegex(@"(?<name>\w+) = (?<value>\w+)", RegexOptions.ExplicitCapture)]
    private partial System.Text.RegularExpressions.Regex Setting();
}
