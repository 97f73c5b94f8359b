using System.Collections.Generic;
using System.ComponentModel;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Whet;

namespace System.Diagnostics;

public delegate void DataReceivedEventHandler(object sender, DataReceivedEventArgs e);

public class DataReceivedEventArgs : EventArgs
{
    internal DataReceivedEventArgs(string data) => Data = data;

    public string? Data { get; }
}

/// <summary>
/// A child process. One thread waits for its end, and one reads each stream whose lines are raised as events.
/// </summary>
public partial class Process : IDisposable
{
    readonly object gate = new();
    readonly List<Task> readers = [];
    TaskCompletionSource<int> ending;
    StreamWriter input;
    StreamReader output, error;
    int id;
    bool released;

    public event DataReceivedEventHandler OutputDataReceived, ErrorDataReceived;
    public event EventHandler Exited;

    public ProcessStartInfo StartInfo
    {
        get => field ??= new();
        set => field = value ?? throw new ArgumentNullException(nameof(value));
    }
    public bool EnableRaisingEvents { get; set; }
    public int Id => id != 0 ? id : throw NoProcess();
    public bool HasExited => ending?.Task.IsCompleted ?? ProcessStatus.Read(Id, out _) is null;
    public int ExitCode =>
        HasExited ? (ending ?? throw NotChild()).Task.Result
            : throw new InvalidOperationException("Process must exit before requested information can be determined.");
    public StreamWriter StandardInput =>
        input ?? throw new InvalidOperationException("StandardIn has not been redirected.");
    public StreamReader StandardOutput =>
        output
            ?? throw new InvalidOperationException(
                "StandardOut has not been redirected or the process hasn't started yet.");
    public StreamReader StandardError =>
        error ?? throw new InvalidOperationException("StandardError has not been redirected.");

    Task Ending => ending?.Task ?? PollUntilExit(Id);

    static InvalidOperationException NoProcess() => new("No process is associated with this object.");

    public static Process Start(string fileName) => Start(new ProcessStartInfo(fileName));
    public static Process Start(string fileName, string arguments) => Start(new ProcessStartInfo(fileName, arguments));
    public static Process Start(string fileName, IEnumerable<string> arguments) =>
        Start(new ProcessStartInfo(fileName, arguments));

    public static Process Start(ProcessStartInfo startInfo)
    {
        var process = new Process { StartInfo = startInfo ?? throw new ArgumentNullException(nameof(startInfo)) };
        process.Start();
        return process;
    }

    public bool Start()
    {
        var info = StartInfo;
        if (info.FileName == "")
            Throw.InvalidOperation("Cannot start process because a file name has not been provided.");
        Span<int> streams = [info.RedirectStandardInput ? 0 : -1, info.RedirectStandardOutput ? 0 : -1,
            info.RedirectStandardError ? 0 : -1];
        id = Spawn(info, streams);
        input = streams[0] < 0
            ? null
            : new(
                new OpenFile(streams[0], FileAccess.Write),
                info.StandardInputEncoding ?? Encoding.Default) { AutoFlush = true };
        output = streams[1] < 0 ? null : new(new OpenFile(streams[1], FileAccess.Read), info.StandardOutputEncoding);
        error = streams[2] < 0 ? null : new(new OpenFile(streams[2], FileAccess.Read), info.StandardErrorEncoding);
        (ending, released) = (new(TaskCreationOptions.RunContinuationsAsynchronously), false);
        name = null;
        new Thread(AwaitEnd) { IsBackground = true }.Start();
        return true;
    }

    public void BeginOutputReadLine() => RaiseLines(StandardOutput, line => OutputDataReceived?.Invoke(this, line));
    public void BeginErrorReadLine() => RaiseLines(StandardError, line => ErrorDataReceived?.Invoke(this, line));
    public void WaitForExit() => WaitForExitAsync().Wait();
    public bool WaitForExit(int milliseconds) =>
        (milliseconds == Timeout.Infinite ? WaitForExitAsync() : Ending).Wait(milliseconds);
    public bool WaitForExit(TimeSpan timeout) => WaitForExit((int)timeout.TotalMilliseconds);
    public Task WaitForExitAsync(CancellationToken cancellationToken = default) =>
        Task.WhenAll([Ending, .. readers]).WaitAsync(cancellationToken);
    public void Close() => Dispose();

    public void Kill()
    {
        lock (gate)
        {
            if (!HasExited && !released) End(id);
        }
    }

    /// <summary>A stream that a thread is reading is closed by that thread, at its end.</summary>
    public void Dispose()
    {
        input?.Dispose();
        output?.Dispose();
        error?.Dispose();
    }

    static int Spawn(ProcessStartInfo info, Span<int> streams)
    {
        List<string> words = Platform.IsWindows ? [info.WindowsCommandLine()] : info.CommandLine(), variables = [];
        if (!Platform.IsWindows && File.Exists(words[0]) && words[0].Contains('/'))
            words[0] = Path.GetFullPath(words[0]);
        foreach (var (name, value) in info.Environment)
        {
            if (value is not null) variables.Add(name + "=" + value);
        }
        if (Platform.IsWindows) variables.Sort(StringComparer.OrdinalIgnoreCase);
        string directory = info.WorkingDirectory == "" ? Directory.GetCurrentDirectory() : info.WorkingDirectory;
        nint[] strings = Array.ConvertAll(
            [.. words, null, .. variables, null, directory], (string text) => Marshal.StringToCoTaskMemUTF8(text));
        int child = Spawn(ref strings[0], ref strings[words.Count + 1], strings[^1], ref streams[0]);
        Array.ForEach(strings, Marshal.FreeCoTaskMem);
        return child >= 0 ? child : throw new Win32Exception(-child,
            $"An error occurred trying to start process '{info.FileName}' "
                + $"with working directory '{directory}'. {NativeCalls.Describe(-child)}");
    }

    void AwaitEnd()
    {
        int status = Wait(id, releases: 0);
        lock (gate)
        {
            Wait(id, releases: 1);
            released = true;
        }
        exitedAt = Environment.TickCount64;
        ending.SetResult(status);
        if (EnableRaisingEvents) Exited?.Invoke(this, EventArgs.Empty);
    }

    void RaiseLines(StreamReader reader, Action<DataReceivedEventArgs> raise)
    {
        var done = new TaskCompletionSource<bool>(TaskCreationOptions.RunContinuationsAsynchronously);
        readers.Add(done.Task);
        (output, error) = (output == reader ? null : output, error == reader ? null : error);
        new Thread(() =>
        {
            while (reader.ReadLine() is string line) raise(new(line));
            raise(new(null));
            reader.Dispose();
            done.SetResult(true);
        }) { IsBackground = true }.Start();
    }

    [RuntimeImport("whet_child_spawn")]
    static extern int Spawn(ref nint arguments, ref nint environment, nint directory, ref int streams);

    [RuntimeImport("whet_child_wait")]
    static extern int Wait(int child, int releases);

    [RuntimeImport("whet_child_kill")]
    static extern void End(int process);
}
