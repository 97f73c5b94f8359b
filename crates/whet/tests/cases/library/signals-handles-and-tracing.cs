// Signals, facts about processes, safe handles, weak tables, trace listeners and a redirected console.
using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Win32.SafeHandles;

static void Try(string label, Func<object> compute)
{
    try { Console.WriteLine($"{label}: {compute()}"); }
    catch (Exception e) { Console.WriteLine($"{label}: {e.GetType().Name}: {e.Message}"); }
}

var handled = new SemaphoreSlim(0);
using (PosixSignalRegistration.Create(PosixSignal.SIGTERM, context =>
    { Console.WriteLine($"older {context.Signal} {context.Cancel}"); handled.Release(); }))
using (PosixSignalRegistration.Create((PosixSignal)15, context =>
    { Console.WriteLine($"newer {context.Signal}"); context.Cancel = true; }))
{
    Native.kill(Environment.ProcessId, 15);
    handled.Wait();
}
Try("uncatchable", () => PosixSignalRegistration.Create((PosixSignal)9, _ => { }));

var self = Process.GetCurrentProcess();
Console.WriteLine(
    $"{self.Id == Environment.ProcessId} {self.HasExited} {self.WorkingSet64 > 1 << 16} "
        + $"{self.PeakWorkingSet64 >= self.WorkingSet64}");
Console.WriteLine(
    $"{self.TotalProcessorTime < TimeSpan.FromHours(1)} {DateTime.Now - self.StartTime < TimeSpan.FromHours(1)} "
        + $"{self.MachineName}");
using (var child = Process.Start("sleep", "100"))
{
    var found = Process.GetProcessById(child.Id);
    Console.WriteLine(
        $"{found} {Process.GetProcessesByName("sleep").Any(process => process.Id == child.Id)} {found.WaitForExit(1)}");
    found.Kill();
    child.WaitForExit();
    Console.WriteLine($"{child.ExitCode} {found.HasExited}");
    Try("gone", () => Process.GetProcessById(int.MaxValue));
}
Console.WriteLine(
    $"{Environment.OSVersion.Platform} {Environment.OSVersion.Version.Major > 2} "
        + $"{new OperatingSystem(PlatformID.Win32NT, new(6, 2))}");
const Environment.SpecialFolder Settings = Environment.SpecialFolder.ApplicationData;
Environment.SetEnvironmentVariable("XDG_CONFIG_HOME", "/absent");
Console.WriteLine(
    $"[{Environment.GetFolderPath(Settings)}] "
        + $"{Environment.GetFolderPath(Settings, Environment.SpecialFolderOption.DoNotVerify)}");

using (Block block = Native.strdup("hello"))
{
    Console.WriteLine(
        $"{Native.strlen(block)} {Native.posix_memalign(out Block aligned, 64, 64)} "
            + $"{aligned.DangerousGetHandle() % 64}");
    aligned.Dispose();
    Try("closed", () => Native.strlen(aligned));
    Try("null", () => Native.strlen(null));
}
Console.WriteLine($"{Marshal.OffsetOf<Plain>("B")} {Marshal.OffsetOf(typeof(Converted), "Count")}");
Try("no field", () => Marshal.OffsetOf<Plain>("C"));

var table = new ConditionalWeakTable<object, object[]>();
object kept = new();
table.Add(kept, ["kept"]);
Try("again", () => { table.Add(kept, []); return 0; });
Fill(table);
GC.Collect();
Console.WriteLine(
    $"{table.GetValue(kept, _ => null)[0]} {table.Count() < 100} {table.Remove(kept)} "
        + $"{table.TryGetValue(kept, out _)}");

[MethodImpl(MethodImplOptions.NoInlining)]
static void Fill(ConditionalWeakTable<object, object[]> table)
{
    for (int i = 0; i < 1000; i++) table.GetValue(new object(), key => [key]);
}

var log = new StringWriter();
Trace.Listeners.Clear();
Trace.Listeners.Add(new TextWriterTraceListener(log, "log"));
Trace.WriteLine("first");
Trace.Indent();
Trace.Write(1, "number");
Trace.WriteLineIf(true, " and more");
Trace.Assert(false, "message", "detail");
Trace.Unindent();
Trace.TraceWarning("{0} left", 3);
Console.Write(log.ToString().Replace(AppDomain.CurrentDomain.FriendlyName + " Warning", "Warning"));

TextWriter original = Console.Out;
var recorder = new Recorder();
Console.SetOut(recorder);
Console.WriteLine(1);
Console.Write("{0}", 2.5);
bool isWrapped = Console.Out != recorder;
Console.SetOut(original);
Console.WriteLine($"{recorder.Calls} {isWrapped} {Console.Out == original}");

struct Plain { public byte A; public long B; }

struct Converted { public bool Flag; public char Letter; public int Count; }

class Block : SafeHandleZeroOrMinusOneIsInvalid
{
    Block() : base(true) { }

    protected override bool ReleaseHandle()
    {
        Console.WriteLine($"released {IsClosed}");
        Marshal.FreeHGlobal(handle);
        return true;
    }
}

class Recorder : TextWriter
{
    public string Calls;

    public override Encoding Encoding => Encoding.UTF8;

    public override void WriteLine(int value) => Calls += "int;";
    public override void Write(string format, object arg0) => Calls += "format;";
}

static class Native
{
    [DllImport("libc")] public static extern int kill(int process, int signal);
    [DllImport("libc")] public static extern Block strdup(string text);
    [DllImport("libc")] public static extern nint strlen(Block text);
    [DllImport("libc")] public static extern int posix_memalign(out Block block, nint alignment, nint size);
}
