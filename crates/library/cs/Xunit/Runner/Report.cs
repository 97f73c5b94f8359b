using System;
using System.Collections.Generic;
using System.IO;
using System.Text;
using Xunit.Sdk;

namespace Xunit.Runner;

/// <summary>Prints each failure and skip as it happens, and the totals last.</summary>
internal sealed class Report
{
    readonly SharedOutput output = new(Console.Out);
    int passed, failed, skipped;
    bool isConcluded;

    public Report()
    {
        Console.SetOut(output);
        AppDomain.CurrentDomain.ProcessExit += (_, _) =>
        {
            if (isConcluded) return;
            Failed(
                Execution.Current?.Test.DisplayName ?? "the run",
                [new XunitException("It ended the process, so the remaining tests did not run")], "");
            Environment.ExitCode = Conclude();
        };
    }

    public void Passed() => passed++;

    public void Skipped(TestCase test, string reason)
    {
        skipped++;
        Print("SKIP " + test.DisplayName + ": " + reason);
    }

    public void Failed(string name, List<Exception> failures, string written)
    {
        failed++;
        List<string> parts = ["FAIL " + name];
        foreach (Exception failure in failures)
            for (Exception cause = failure; cause is not null; cause = cause.InnerException)
            {
                parts.Add(
                    (cause == failure ? "" : "Caused by ") + (cause is XunitException ? "" : cause.GetType() + ": ")
                        + cause.Message);
                parts.AddRange(
                    Array.FindAll(
                        cause.StackTrace?.Split(Environment.NewLine) ?? [],
                        line => line.StartsWith("   at ", StringComparison.Ordinal)));
            }
        if (written != "") parts.Add(Describe.Indented("Output:\n" + written.TrimEnd(), 3));
        Print(Describe.Indented(string.Join('\n', parts), 2) + Environment.NewLine);
    }

    /// <summary>Gives the exit status.</summary>
    public int Conclude()
    {
        isConcluded = true;
        Print(passed + " passed, " + failed + " failed, " + skipped + " skipped");
        return failed > 0 ? 1 : 0;
    }

    void Print(string text) => output.Write((output.IsInLine ? Environment.NewLine : "") + text + Environment.NewLine);

    /// <summary>Tests write here too, and may leave a line unfinished.</summary>
    sealed class SharedOutput(TextWriter console) : TextWriter
    {
        public bool IsInLine { get; private set; }
        public override Encoding Encoding => console.Encoding;

        public override void Write(char value) => Write(new ReadOnlySpan<char>(in value));
        public override void Write(string value) => Write(value.AsSpan());
        public override void Write(char[] buffer, int index, int count) => Write(buffer.AsSpan(index, count));

        public override void Write(ReadOnlySpan<char> buffer)
        {
            if (buffer is [.., var last]) IsInLine = last != '\n';
            console.Write(buffer);
        }
    }
}

/// <summary>What a test writes to its ITestOutputHelper, which each version declares.</summary>
internal sealed partial class TestOutput
{
    readonly List<string> parts = [];

    public string Output
    {
        get { lock (parts) return string.Concat(parts); }
    }

    public void Write(string message)
    {
        ArgumentNullException.ThrowIfNull(message);
        lock (parts) parts.Add(message);
    }

    public void Write(string format, params object[] args) => Write(string.Format(format, args));
    public void WriteLine(string message) =>
        Write((message ?? throw new ArgumentNullException(nameof(message))) + Environment.NewLine);
    public void WriteLine(string format, params object[] args) => WriteLine(string.Format(format, args));
}
