using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using Whet;

namespace System;

public static unsafe class Environment
{
    /// <summary>What the program has set. As on .NET, the process's own environment stays as it was.</summary>
    static Dictionary<string, string> changes;

    public static string NewLine => "\n";
    public static int ExitCode { get => Startup.ExitCode; set => Startup.ExitCode = value; }
    public static int TickCount => (int)TickCount64;
    public static long TickCount64 => Clock.Monotonic() / 1_000_000;
    public static int ProcessorCount => CountProcessors();
    public static int ProcessId => OwnId();
    public static bool Is64BitProcess => true;
    public static bool Is64BitOperatingSystem => true;
    public static string CommandLine => string.Join(' ', GetCommandLineArgs());

    /// <summary>Nothing can start a second thread, so this is always the main one.</summary>
    public static int CurrentManagedThreadId => Threading.Thread.CurrentThread.ManagedThreadId;

    public static string[] GetCommandLineArgs() => Startup.Arguments;
    [DoesNotReturn]
    public static void Exit(int exitCode) => End(exitCode);

    [DoesNotReturn]
    public static void FailFast(string message)
    {
        StandardStreams.WriteError("Process terminated.\n" + message + "\n");
        Abort();
    }

    public static string? GetEnvironmentVariable(string variable)
    {
        ArgumentNullException.ThrowIfNull(variable);
        if (changes is not null && changes.TryGetValue(variable, out string changed)) return changed;
        for (byte** entry = Variables(); *entry != null; entry++)
        {
            string text = new((sbyte*)*entry);
            if (text.IndexOf('=') == variable.Length && text.Text.StartsWith(variable.Text)) return text.Substring(variable.Length + 1);
        }
        return null;
    }

    public static void SetEnvironmentVariable(string variable, string value)
    {
        ArgumentException.ThrowIfNullOrEmpty(variable);
        if (variable.Contains('=')) Throw.Argument("Environment variable name cannot contain equal character.", nameof(variable));
        (changes ??= new())[variable] = value;
    }

    [RuntimeImport("exit")]
    static extern void End(int status);

    [RuntimeImport("abort")]
    static extern void Abort();

    [RuntimeImport("getpid")]
    static extern int OwnId();

    [RuntimeImport("whet_processor_count")]
    static extern int CountProcessors();

    [RuntimeImport("whet_environment")]
    static extern byte** Variables();
}
