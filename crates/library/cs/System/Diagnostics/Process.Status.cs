using System.Threading.Tasks;
using Whet;

namespace System.Diagnostics;

/// <summary>What can be known of any process. As on .NET, the figures are read once and kept until Refresh.</summary>
public partial class Process
{
    const int PollMilliseconds = 20;

    string name;
    ProcessStatus status;
    long exitedAt;

    public string ProcessName => Snapshot().Name;
    public string MachineName => Id != 0 ? "." : null;
    public long WorkingSet64 => Snapshot().Status.Resident;
    public long PeakWorkingSet64 => Snapshot().Status.PeakResident;
    public long VirtualMemorySize64 => Snapshot().Status.Mapped;
    public long PeakVirtualMemorySize64 => Snapshot().Status.PeakMapped;
    public long PrivateMemorySize64 => Snapshot().Status.Private;
    public TimeSpan UserProcessorTime => Span(Current().Status.UserTime);
    public TimeSpan PrivilegedProcessorTime => Span(Current().Status.SystemTime);
    public TimeSpan TotalProcessorTime => UserProcessorTime + PrivilegedProcessorTime;
    public DateTime StartTime => field == default ? field = DateTime.Now - Span(Current().Status.Age) : field;

    public DateTime ExitTime
    {
        get
        {
            _ = ExitCode;
            return field == default ? field = DateTime.Now.AddMilliseconds(exitedAt - Environment.TickCount64) : field;
        }
    }

    public static Process GetCurrentProcess() => new() { id = Environment.ProcessId };
    public static Process GetProcessById(int processId) =>
        Find(processId) ?? throw new ArgumentException($"Process with an Id of {processId} is not running.");
    public static Process[] GetProcesses() =>
        Array.FindAll(Array.ConvertAll(ProcessStatus.Running(), Find), process => process is not null);
    public static Process[] GetProcessesByName(string processName) =>
        Array.FindAll(GetProcesses(), process => process.name.Equals(processName, StringComparison.OrdinalIgnoreCase));

    public void Refresh() => name = null;
    public override string ToString() => id == 0 || HasExited ? base.ToString() : $"{base.ToString()} ({ProcessName})";

    public void Kill(bool entireProcessTree)
    {
        Process[] children = entireProcessTree && !HasExited
            ? Array.FindAll(GetProcesses(), other => other.status.Parent == id) : [];
        Kill();
        foreach (Process child in children) child.Kill(true);
    }

    static Process Find(int id) =>
        ProcessStatus.Read(id, out ProcessStatus status) is { } name ? new() { id = id, name = name, status = status }
            : null;

    static TimeSpan Span(long nanoseconds) => new(nanoseconds / TimeSpan.NanosecondsPerTick);
    static InvalidOperationException NotChild() =>
        new("Process was not started by this object, so requested information cannot be determined.");

    (string Name, ProcessStatus Status) Snapshot() => name is null ? (name, status) = Current() : (name, status);

    (string Name, ProcessStatus Status) Current() =>
        !released && ProcessStatus.Read(Id, out ProcessStatus now) is { } found ? (found, now)
        : throw new InvalidOperationException($"Cannot process request because the process ({id}) has exited.");

    /// <summary>Only a parent is told of a process's end.</summary>
    static async Task PollUntilExit(int id)
    {
        while (ProcessStatus.Read(id, out _) is not null) await Task.Delay(PollMilliseconds).ConfigureAwait(false);
    }
}
