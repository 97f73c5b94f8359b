using System.Runtime.InteropServices;
using System.Text;
using System.Text.Json;

// libFuzzer calls the export. `Main` prints what a corpus gives, so that whet can be compared with .NET.
static unsafe class Harness
{
    static readonly Action<string> Target = Environment.GetEnvironmentVariable("TARGET") switch
    {
        "formats" => Formats.Try,
        "patterns" => Patterns.Try,
        "json" => Json.Try,
        _ => throw new ArgumentException("set TARGET to formats, patterns or json"),
    };

    static TextWriter results = TextWriter.Null;

    [UnmanagedCallersOnly(EntryPoint = "LLVMFuzzerTestOneInput")]
    static int TestOneInput(byte* bytes, nuint length)
    {
        Target(Encoding.UTF8.GetString(bytes, (int)length));
        return 0;
    }

    static void Main(string[] args)
    {
        results = Console.Out;
        foreach (var path in Directory.GetFiles(args[0]).Order(StringComparer.Ordinal))
        {
            results.WriteLine($"== {Path.GetFileName(path)}");
            Target(Encoding.UTF8.GetString(File.ReadAllBytes(path)));
        }
    }

    // An exception that `isRefusal` does not expect ends the process, which is a finding.
    public static void Report(string what, Func<object> work, Func<Exception, bool> isRefusal)
    {
        try
        {
            results.WriteLine($"{what}: {work()}");
        }
        catch (Exception exception) when (isRefusal(exception))
        {
            // .NET's reader throws a private subclass.
            results.WriteLine($"{what}: {(exception is JsonException ? "JsonException" : exception.GetType().Name)}");
        }
    }

    // The first line, and the rest or else a sample.
    public static (string, string) Split(string input, string sample) =>
        input.Split('\n', 2) is [var first, var rest] ? (first, rest) : (input, sample);

    // A width, a precision or a count of five digits asks for more time than a fuzzer has.
    public static bool HasLargeNumber(string text) =>
        Enumerable.Range(0, Math.Max(0, text.Length - 4))
            .Any(at => !text.AsSpan(at, 5).ContainsAnyExceptInRange('0', '9'));
}
