// args: "añ 😀"
// What every target must do alike with the system.
using System.Diagnostics;

Console.WriteLine(args[0]);
string folder = Path.Combine("söme", "深い"), file = Path.Combine(folder, "a.txt"), moved = Path.Combine("söme", "b.txt");
Directory.CreateDirectory(folder);
File.WriteAllText(file, "0123456789");
using (var stream = File.Open(file, FileMode.Open))
{
    stream.Seek(-4, SeekOrigin.End);
    stream.Write("xy"u8);
    stream.SetLength(9);
    Console.WriteLine(Failure(() => File.OpenRead(file)));
}
File.SetLastWriteTimeUtc(file, new(2001, 2, 3, 4, 5, 6, DateTimeKind.Utc));
File.Copy(file, moved);
Console.WriteLine($"{File.ReadAllText(moved)} {new FileInfo(moved).Length} {File.GetLastWriteTimeUtc(moved):s}");
Console.WriteLine(string.Join(' ', Directory.GetFileSystemEntries(".", "*", SearchOption.AllDirectories).Select(Path.GetFileName).Order(StringComparer.Ordinal)));
Console.WriteLine(Failure(() => File.Move(file, moved)));
Console.WriteLine(Failure(() => File.OpenRead("absent")));
Console.WriteLine(Failure(() => File.OpenRead(Path.Combine("absent", "a"))));
Console.WriteLine(Failure(() => File.OpenRead(folder)));
Console.WriteLine(Failure(() => Directory.Delete(folder)));
Directory.Delete("söme", recursive: true);
Console.WriteLine(Directory.Exists("söme"));

var shell = OperatingSystem.IsWindows()
    ? new ProcessStartInfo("cmd", "/c set /p TYPED=& set TYPED& echo %WORD%& exit 3")
    : new ProcessStartInfo("sh", ["-c", "read line; echo TYPED=$line; echo $WORD; exit 3"]);
(shell.RedirectStandardInput, shell.RedirectStandardOutput, shell.Environment["WORD"]) = (true, true, "child");
using (var child = Process.Start(shell))
{
    child.StandardInput.WriteLine("hello");
    child.StandardInput.Close();
    Console.WriteLine(child.StandardOutput.ReadToEnd().Trim());
    child.WaitForExit();
    Console.WriteLine(child.ExitCode);
}

var watch = Stopwatch.StartNew();
Console.WriteLine(new ManualResetEventSlim().Wait(20) + " " + (watch.Elapsed > TimeSpan.Zero && DateTime.UtcNow.Year > 2024));
Console.WriteLine(Process.GetCurrentProcess().Id == Environment.ProcessId && File.Exists(Environment.ProcessPath));
Console.WriteLine(Guid.NewGuid() != Guid.NewGuid() && Environment.MachineName != "" && Environment.ProcessorCount > 0);

static string Failure(Action action)
{
    try { action(); }
    catch (Exception failure) { return failure.GetType().Name; }
    return "none";
}
