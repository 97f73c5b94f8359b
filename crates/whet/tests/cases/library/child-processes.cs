// Starts child processes, passes them arguments and input, and reads what they write.
using System.Diagnostics;

foreach (string arguments in new[] { "a  \"b c\" d\\\"e", "\"\" \"x\"\"y\" \\\\\"z w\" \\n\\" })
{
    using var printer = Process.Start(new ProcessStartInfo("printf", "[%s] " + arguments) { RedirectStandardOutput = true });
    Console.WriteLine(printer.StandardOutput.ReadToEnd());
}

var info = new ProcessStartInfo("sh", ["-c", "tr a-z A-Z; echo $COLOUR in $(basename $PWD) >&2; exit 3"])
{
    RedirectStandardInput = true,
    RedirectStandardOutput = true,
    RedirectStandardError = true,
    WorkingDirectory = Directory.CreateDirectory("inner").FullName,
    Environment = { ["COLOUR"] = "teal" },
};
using (var shell = Process.Start(info))
{
    List<string> lines = [];
    shell.OutputDataReceived += (_, line) => lines.Add(line.Data ?? "end");
    shell.BeginOutputReadLine();
    Task<string> errors = shell.StandardError.ReadToEndAsync();
    shell.StandardInput.WriteLine("one\ntwo");
    shell.StandardInput.Close();
    await shell.WaitForExitAsync();
    Console.WriteLine($"{string.Join("|", lines)} {shell.ExitCode} {(await errors).Trim()}");
}

using var sleeper = Process.Start("sleep", "30");
Console.WriteLine($"{sleeper.WaitForExit(10)} {Try(() => sleeper.ExitCode)} {Try(() => sleeper.StandardOutput)}");
sleeper.Kill();
sleeper.WaitForExit();
Console.WriteLine($"{sleeper.ExitCode} {Try(() => Process.Start("no-such-program"))} {Try(() => new Process().Id)}");

// A pair of surrogates may be split between writes, and a long line between system calls.
foreach (char unit in "\U0001F600!\n") Console.Write(unit);
Console.WriteLine(new string('\u20ac', 1362) + "\U0001F600" + new string('a', 40));

static string Try(Func<object> compute)
{
    try { return "" + compute(); }
    catch (Exception e) { return e.GetType().Name + ": " + e.Message.Replace(Directory.GetCurrentDirectory(), "~"); }
}
