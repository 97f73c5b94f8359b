using System.Text.RegularExpressions;

// The first line is a pattern, and the rest is a text to search, which also serves as a replacement.
static class Patterns
{
    const RegexOptions Others =
        RegexOptions.IgnoreCase | RegexOptions.Multiline | RegexOptions.IgnorePatternWhitespace
        | RegexOptions.CultureInvariant;

    public static void Try(string input)
    {
        var (pattern, text) = Harness.Split(input, "aab Ab_12, $1 (é)\n${n}ba");
        if (Harness.HasLargeNumber(pattern))
            return;
        foreach (var options in new[] { RegexOptions.None, Others, RegexOptions.RightToLeft })
        {
            Harness.Report(
                $"{options}",
                () => Use(new Regex(pattern, options, TimeSpan.FromMilliseconds(200)), text),
                exception => exception is RegexParseException or RegexMatchTimeoutException);
        }
    }

    static string Use(Regex regex, string text)
    {
        var groups = regex.Matches(text).SelectMany(match => match.Groups.Values);
        var found = groups.Select(group => $"{group.Name}@{group.Index}+{group.Length}*{group.Captures.Count}");
        return $"{string.Join(' ', found)} {regex.Replace(text, text, 2)} {regex.Split(text).Length}";
    }
}
