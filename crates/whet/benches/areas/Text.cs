using System.Text;
using System.Text.RegularExpressions;
using static Inputs;

static class Text
{
    public static void AddTo(Suite suite)
    {
        suite.Add("string: IndexOf a char", n => With(Prose(n) + "!", text => text.IndexOf('!')));
        suite.Add("string: LastIndexOf a char", n => With("!" + Prose(n), text => text.LastIndexOf('!')));
        suite.Add("string: IndexOfAny", n => With(Prose(n) + "?", text => text.IndexOfAny(['!', '?', '.'])));
        suite.Add("string: Contains", n => With(Prose(n), text => text.Contains("antelope") ? 1 : 0));
        suite.Add("string: Contains, ignoring case", n => With(Prose(n), text => text.Contains("antelope", StringComparison.OrdinalIgnoreCase) ? 1 : 0));
        suite.Add("string: IndexOf by culture", n => With(Prose(n) + " antelope", text => text.IndexOf("antelope")));
        suite.Add("string: StartsWith by culture", n => Each(Words(n), word => word.StartsWith("an") ? 1 : 0));
        suite.Add("string: Equals", n => With((Prose(n), Prose(n)), pair => pair.Item1 == pair.Item2 ? 1 : 0));
        suite.Add("string: Equals, ignoring case", n => With((Prose(n), Prose(n).ToUpper()), pair => pair.Item1.Equals(pair.Item2, StringComparison.OrdinalIgnoreCase) ? 1 : 0));
        suite.Add("string: Split", n => With(Prose(n), text => text.Split(' ').Length));
        suite.Add("string: Split on several", n => With(Prose(n), text => text.Split([' ', ',', 'q'], StringSplitOptions.RemoveEmptyEntries).Length));
        suite.Add("string: Join", n => With(Words(n), words => string.Join(", ", words).Length));
        suite.Add("string: Replace", n => With(Prose(n), text => text.Replace("ter", "tre!").Replace('a', 'b').Length));
        suite.Add("string: ToUpper and ToLower", n => With(Prose(n), text => text.ToUpperInvariant().ToLower()[1]));
        suite.Add("string: Trim, Pad and Substring", n => Each(Words(n), word => word.PadLeft(12).Trim().Substring(1).Length));
        suite.Add("string: concatenation", n => Each(Words(n), word => (word + "-" + word + word.Length).Length));
        suite.Add("string: interpolation", n => Each(Integers(n), value => $"item {value,8} of {value / 7:D6} at {value * 0.5:F1}".Length));
        suite.Add("string: Format", n => Each(Integers(n), value => string.Format("{0} and {1,5} {2}", value, "x", value + 1).Length));
        suite.Add("string: sort by culture", n => With(Words(n), words => words.Order().ToArray()[^1].Length));
        suite.Add("string: sort by ordinal", n => With(Words(n), words => words.Order(StringComparer.Ordinal).ToArray()[^1].Length));
        suite.Add("char: classes", n => With(Prose(n), text => text.Count(c => char.IsLetterOrDigit(c) && !char.IsUpper(c) || char.IsPunctuation(c))));

        suite.Add("StringBuilder: Append", n => With(Words(n), words => Build(words, (text, word) => text.Append(word).Append(' ').Append(word.Length)).Length));
        suite.Add("StringBuilder: AppendFormat", n => With(Words(n), words => Build(words, (text, word) => text.AppendFormat("{0}={1};", word, word.Length)).Length));
        suite.Add("StringBuilder: Replace and Insert", n => With(Prose(n), text => new StringBuilder(text).Replace("ter", "T").Insert(3, "abc").Remove(0, 2).ToString().Length));

        suite.Add("encodings: UTF-8 of ASCII text", n => Recode(Prose(n), Encoding.UTF8));
        suite.Add("encodings: UTF-8 of mixed text", n => Recode(Prose(n).Replace('o', 'ö').Replace('k', '語'), Encoding.UTF8));
        suite.Add("encodings: UTF-16", n => Recode(Prose(n), Encoding.Unicode));
        suite.Add("encodings: ASCII", n => Recode(Prose(n), Encoding.ASCII));
        suite.Add("Base64: encode", n => With(Bytes(n), bytes => Convert.ToBase64String(bytes).Length));
        suite.Add("Base64: decode", n => With(Convert.ToBase64String(Bytes(n)), text => Convert.FromBase64String(text).Length));
        suite.Add("hexadecimal: both ways", n => With(Bytes(n), bytes => Convert.FromHexString(Convert.ToHexString(bytes)).Length));

        foreach (var options in new[] { RegexOptions.None, RegexOptions.Compiled })
        {
            void Add(string name, string pattern, Func<Regex, string, long> use) =>
                suite.Add($"Regex, {options}: {name}", n => With((new Regex(pattern, options), Prose(n)), input => use(input.Item1, input.Item2)));
            Add("words", @"\b\w+\b", (regex, text) => regex.Count(text));
            Add("alternatives", "ante|Roble|zonus|liqu|ghtka", (regex, text) => regex.Count(text));
            Add("ignoring case", "(?i)mi[a-z]*zon", (regex, text) => regex.Count(text));
            Add("groups", @"(\w+)ter (\w+)", (regex, text) => regex.Matches(text).Sum(match => match.Groups[2].Length));
            Add("Replace", @"\s+([A-Z])", (regex, text) => regex.Replace(text, "_$1").Length);
            Add("absent", @"[\w.]+@\w+\.com", (regex, text) => regex.IsMatch(text) ? 1 : 0);
        }
    }

    static string Build(string[] words, Action<StringBuilder, string> append)
    {
        var text = new StringBuilder();
        foreach (string word in words) append(text, word);
        return text.ToString();
    }

    static Func<long> Recode(string text, Encoding encoding) => () => encoding.GetString(encoding.GetBytes(text)).Length;
}
