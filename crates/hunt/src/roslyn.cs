// Compiles each file whose path it reads, and answers with one line: the errors, apart by tabs.
// The arguments are a file that every compilation includes, and the assemblies that it references.

using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

var common = Parse(args[0]);
var references = args[1..].Select(path => MetadataReference.CreateFromFile(path)).ToArray();
var options = new CSharpCompilationOptions(
    OutputKind.ConsoleApplication, optimizationLevel: OptimizationLevel.Release, allowUnsafe: true, concurrentBuild: false);

while (Console.ReadLine() is { } path)
{
    var tree = Parse(path);
    var errors = Errors(tree.GetDiagnostics());
    // Some rules, such as what may live across an `await`, are checked only while code is generated.
    if (errors == "")
        errors = Errors(CSharpCompilation.Create("app", [common, tree], references, options).Emit(Stream.Null).Diagnostics);
    Console.WriteLine(errors);
}

static SyntaxTree Parse(string path) =>
    CSharpSyntaxTree.ParseText(File.ReadAllText(path), new CSharpParseOptions(LanguageVersion.CSharp14), path);

// `whet show` needs no entry point, so CS5001 does not count.
static string Errors(IEnumerable<Diagnostic> diagnostics) =>
    string.Join('\t', diagnostics.Where(it => it is { Severity: DiagnosticSeverity.Error, Id: not "CS5001" }))
        .ReplaceLineEndings(" ");
