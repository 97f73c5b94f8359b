// Fills fuzz/corpus from whet's own tests. Run it from the root of the repository.

using System.Text.RegularExpressions;

var (cases, grammars) = ("crates/whet/tests/cases", Files("crates/whet/tests", "*.y").Concat(Files("examples", "*.y")));
var programs = File.ReadLines("crates/front/tests/rules.txt").Select(line => line[(line.IndexOf(' ') + 1)..])
    .Concat(Literals("crates/binder/tests", "*.rs")).Concat(Literals("crates/lower", "*.rs"))
    .Concat(new[] { "errors", "modern", "language" }.SelectMany(suite => Texts($"{cases}/{suite}", "*.cs")))
    .ToList();

Save("syntax", programs.Concat(Literals("crates/syntax/src/tests", "*.rs")));
Save("compiler", programs);
Save("editor", programs);
Save("grammar", grammars.Select(WithLexer).Concat(Literals("crates/grammar/src", "tests.rs")));
Save("project", Texts(cases, "*.csproj").Concat(Literals("crates/project/tests", "*.rs")).Concat(
    from condition in Literals("crates/project/src", "condition.rs")
    select $"<Project><PropertyGroup Condition=\"{condition}\"/></Project>"));
Save("ir", Literals("crates/opt/src/tests", "*.rs").Concat(Literals("crates/ir/src/text", "mod.rs")));
Save("formats", new[] { "*format*.cs", "*date*.cs", "*pars*.cs", "*decimal*.cs" }
    .SelectMany(it => Literals(cases, it)));
Save("patterns", Literals(cases, "*regex*.cs"));
Save("json", Literals(cases, "*json*.cs").Concat(Files(cases, "*json*.out").SelectMany(File.ReadLines)));

static IEnumerable<string> Files(string folder, string pattern) =>
    Directory.EnumerateFiles(folder, pattern, SearchOption.AllDirectories).Order();

static IEnumerable<string> Texts(string folder, string pattern) => Files(folder, pattern).Select(File.ReadAllText);

static string WithLexer(string grammar) =>
    string.Join(
        '\f', new[] { grammar, Path.ChangeExtension(grammar, "l") }.Where(File.Exists).Select(File.ReadAllText));

// The strings of C# or Rust, near enough.
static IEnumerable<string> Literals(string folder, string pattern) =>
    from text in Texts(folder, pattern)
    from match in Regex.Matches(
        text,
        "\"\"\"(?<raw>.*?)\"\"\"|r#\"(?<raw>.*?)\"#|@\"(?<raw>[^\"]*)\"|\"(?<plain>(\\\\.|[^\"\\\\])*)\"",
        RegexOptions.Singleline)
    select match.Groups["raw"].Value
        + Regex.Replace(match.Groups["plain"].Value, @"\\(.)", it => it.Value == @"\n" ? "\n" : it.Groups[1].Value);

static void Save(string target, IEnumerable<string> seeds)
{
    var folder = Directory.CreateDirectory($"fuzz/corpus/{target}").FullName;
    foreach (var (index, seed) in seeds.Distinct().Index())
        File.WriteAllText($"{folder}/seed-{index}", seed);
}
