// Takes a server's log apart with compiled patterns: fields, addresses, tokens and replacements.
// args: 12
using System.Text.RegularExpressions;

int rounds = int.Parse(args[0]);
var random = new Random(7);
string[] verbs = ["GET", "POST", "DELETE"], words = ["orders", "Users", "search", "timeout", "cart", "Retry", "v2", "index"];
string Word() => words[random.Next(words.Length)];
var lines = Enumerable.Range(0, 10_000).Select(i =>
    $"10.{random.Next(256)}.{random.Next(256)}.{random.Next(256)} [2024-{1 + i % 12:D2}-{1 + i % 28:D2}] \"{verbs[i % 3]} /{Word()}/{Word()}\" "
    + $"{200 + 100 * random.Next(4)} took {random.Next(900)}.{random.Next(10)} ms{(i % 40 == 0 ? $" for {Word()}.{Word()}@example.org" : "")}").ToArray();
string log = string.Join('\n', lines);

const RegexOptions Options = RegexOptions.Compiled;
var entry = new Regex("""^(?<ip>[\d.]+) \[(?<date>[^\]]+)\] "(?<verb>[A-Z]+) (?<path>.*?)" (?<status>\d{3})""", Options);
var address = new Regex(@"[\w.+-]+@[\w-]+\.[a-z]{2,}", Options);
var network = new Regex(@"(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){3}(?:25[0-5]|2[0-4]\d|1?\d?\d)", Options);
var trouble = new Regex(@"\b(?:timeout|retry|refused|fatal)\b", Options | RegexOptions.IgnoreCase);
var token = new Regex(@"(?<number>\d+(?:\.\d+)?)|(?<name>[A-Za-z_]\w*)|(?<space>\s+)|(?<sign>.)", Options);
var date = new Regex(@"(\d{4})-(\d\d)-(\d\d)", Options);
var doubled = new Regex(@"/(\w+)/\1\b", Options);

long failures = 0, found = 0, names = 0, length = 0;
for (int round = 0; round < rounds; round++)
{
    foreach (string line in lines)
    {
        var groups = entry.Match(line).Groups;
        if (groups["status"].Value[0] == '5') failures += groups["path"].Length;
        if (doubled.IsMatch(line)) found++;
    }
    found += address.Matches(log).Sum(match => match.Length) + network.Count(log) + trouble.Count(log);
    foreach (string line in lines.Take(2000)) names += token.Matches(line).Count(match => match.Groups["name"].Success);
    length += date.Replace(log, "$3/$2/$1").Length;
}
Console.WriteLine($"failures {failures}, found {found}, names {names}, length {length}");
