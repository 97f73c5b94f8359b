using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Diagnostics.CodeAnalysis;
using Whet;

namespace System;

public static unsafe partial class Environment
{
    /// <summary>What the program has set. As on .NET, the process's own environment stays as it was.</summary>
    static Dictionary<string, string> changes;
    static int processors;

    public static string NewLine => Platform.IsWindows ? "\r\n" : "\n";
    public static int ExitCode { get => Startup.ExitCode; set => Startup.ExitCode = value; }
    public static int TickCount => (int)TickCount64;
    public static long TickCount64 => Clock.Monotonic() / 1_000_000;
    public static int ProcessorCount => processors != 0 ? processors : processors = CountProcessors();
    public static int ProcessId => OwnId();
    public static bool Is64BitProcess => true;
    public static bool Is64BitOperatingSystem => true;
    public static Version Version => new(10, 0, 0);
    public static string CurrentDirectory
    {
        get => Directory.GetCurrentDirectory();
        set => Directory.SetCurrentDirectory(value);
    }
    public static string ProcessPath => NativeCalls.Take(OwnPath());
    public static string MachineName => NativeCalls.Take(HostName()).Split('.')[0];
    public static string UserName => NativeCalls.Take(AccountName()) ?? "";
    public static bool UserInteractive => true;
    public static bool HasShutdownStarted => false;
    public static bool IsPrivilegedProcess => IsPrivileged() != 0;
    public static string CommandLine => string.Join(' ', GetCommandLineArgs());

    public static int CurrentManagedThreadId => Threading.Thread.CurrentThread.ManagedThreadId;

    public static string[] GetCommandLineArgs() => Startup.Arguments;
    [DoesNotReturn]
    public static void Exit(int exitCode)
    {
        ExitCode = exitCode;
        End(Startup.End());
    }

    [DoesNotReturn]
    public static void FailFast(string message, Exception exception) =>
        FailFast(exception is null ? message : message + NewLine + exception);

    [DoesNotReturn]
    public static void FailFast(string message)
    {
        StandardStreams.WriteError("Process terminated." + NewLine + message + NewLine);
        Exceptions.Abort();
    }

    public static string? GetEnvironmentVariable(string variable)
    {
        ArgumentNullException.ThrowIfNull(variable);
        if (changes is not null && changes.TryGetValue(variable, out string changed)) return changed;
        for (byte** entry = Variables(); *entry != null; entry++)
        {
            string text = new((sbyte*)*entry);
            if (text.IndexOf('=') == variable.Length && IsNamed(text.AsSpan(0, variable.Length), variable))
                return text.Substring(variable.Length + 1);
        }
        return null;
    }

    public static IDictionary GetEnvironmentVariables()
    {
        var all = Platform.IsWindows ? new Hashtable(StringComparer.OrdinalIgnoreCase) : new Hashtable();
        for (byte** entry = Variables(); *entry != null; entry++)
        {
            if (new string((sbyte*)*entry).Split('=', 2) is [var name, var value]) all[name] = value;
        }
        foreach (var (name, value) in changes ?? [])
        {
            if (value is null) all.Remove(name);
            else all[name] = value;
        }
        return all;
    }

    /// <summary>Where %NAME% is not set, its second percent sign may open the next name.</summary>
    public static string ExpandEnvironmentVariables(string name)
    {
        ArgumentNullException.ThrowIfNull(name);
        var text = new TextBuffer(name.Length);
        int start = 0;
        for (int end; start < name.Length && (end = name.IndexOf('%', start + 1)) >= 0;)
        {
            string value = name[start] == '%' ? GetEnvironmentVariable(name[(start + 1)..end]) : null;
            text.Append(value ?? name[start..end]);
            start = value is null ? end : end + 1;
        }
        return string.Concat(text.Written, name.AsSpan(start));
    }

    public static void SetEnvironmentVariable(string variable, string value)
    {
        ArgumentException.ThrowIfNullOrEmpty(variable);
        if (variable.Contains('='))
            Throw.Argument("Environment variable name cannot contain equal character.", nameof(variable));
        (changes ??= Platform.IsWindows ? new(StringComparer.OrdinalIgnoreCase) : new())[variable] = value;
    }

    static bool IsNamed(ReadOnlySpan<char> name, string variable) =>
        Platform.IsWindows ? name.Equals(variable, StringComparison.OrdinalIgnoreCase) : name.SequenceEqual(variable);

    [RuntimeImport("whet_process_path")]
    static extern nint OwnPath();

    [RuntimeImport("whet_machine_name")]
    static extern nint HostName();

    [RuntimeImport("whet_user_name")]
    static extern nint AccountName();

    [RuntimeImport("whet_is_privileged")]
    static extern int IsPrivileged();

    [RuntimeImport("exit")]
    static extern void End(int status);

    [RuntimeImport("whet_process_id")]
    static extern int OwnId();

    [RuntimeImport("whet_processor_count")]
    static extern int CountProcessors();

    [RuntimeImport("whet_environment")]
    static extern byte** Variables();
}
