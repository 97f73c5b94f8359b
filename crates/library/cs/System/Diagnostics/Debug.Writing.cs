// Generated from templates/Tracing.cs.in by tests/templates.rs.
using System.Diagnostics.CodeAnalysis;
using Whet;

namespace System.Diagnostics;

public static partial class Debug
{
    public static bool AutoFlush { get => TraceOutput.AutoFlush; set => TraceOutput.AutoFlush = value; }
    public static int IndentLevel { get => TraceOutput.IndentLevel; set =>
        TraceOutput.IndentLevel = Math.Max(value, 0); }
    public static int IndentSize { get => TraceOutput.IndentSize; set => TraceOutput.IndentSize = Math.Max(value, 0); }

    [Conditional("DEBUG")] public static void Indent() => IndentLevel++;
    [Conditional("DEBUG")] public static void Unindent() => IndentLevel--;
    [Conditional("DEBUG")] public static void Flush() => TraceOutput.Tell(listener => listener.Flush());
    [Conditional("DEBUG")] public static void Close() => TraceOutput.Tell(listener => listener.Close());

    [Conditional("DEBUG")] public static void Assert([DoesNotReturnIf(false)] bool condition, string message = null) =>
        TraceOutput.Check(condition, message, null);
    [Conditional("DEBUG")]
    public static void Assert([DoesNotReturnIf(false)] bool condition, string message, string detailMessage) =>
        TraceOutput.Check(condition, message, detailMessage);
    [Conditional("DEBUG"), DoesNotReturn] public static void Fail(string message) =>
        TraceOutput.Check(false, message, null);
    [Conditional("DEBUG"), DoesNotReturn] public static void Fail(string message, string detailMessage) =>
        TraceOutput.Check(false, message, detailMessage);

    [Conditional("DEBUG")] public static void Write(string message) =>
        TraceOutput.Tell(listener => listener.Write(message));
    [Conditional("DEBUG")] public static void Write(string message, string category) =>
        TraceOutput.Tell(listener => listener.Write(message, category));
    [Conditional("DEBUG")] public static void WriteIf(bool condition, string message) =>
        TraceOutput.Tell(listener => listener.Write(message), condition);
    [Conditional("DEBUG")] public static void WriteIf(bool condition, string message, string category) =>
        TraceOutput.Tell(listener => listener.Write(message, category), condition);

    [Conditional("DEBUG")] public static void Write(object value) =>
        TraceOutput.Tell(listener => listener.Write(value));
    [Conditional("DEBUG")] public static void Write(object value, string category) =>
        TraceOutput.Tell(listener => listener.Write(value, category));
    [Conditional("DEBUG")] public static void WriteIf(bool condition, object value) =>
        TraceOutput.Tell(listener => listener.Write(value), condition);
    [Conditional("DEBUG")] public static void WriteIf(bool condition, object value, string category) =>
        TraceOutput.Tell(listener => listener.Write(value, category), condition);

    [Conditional("DEBUG")] public static void WriteLine(string message) =>
        TraceOutput.Tell(listener => listener.WriteLine(message));
    [Conditional("DEBUG")] public static void WriteLine(string message, string category) =>
        TraceOutput.Tell(listener => listener.WriteLine(message, category));
    [Conditional("DEBUG")] public static void WriteLineIf(bool condition, string message) =>
        TraceOutput.Tell(listener => listener.WriteLine(message), condition);
    [Conditional("DEBUG")] public static void WriteLineIf(bool condition, string message, string category) =>
        TraceOutput.Tell(listener => listener.WriteLine(message, category), condition);

    [Conditional("DEBUG")] public static void WriteLine(object value) =>
        TraceOutput.Tell(listener => listener.WriteLine(value));
    [Conditional("DEBUG")] public static void WriteLine(object value, string category) =>
        TraceOutput.Tell(listener => listener.WriteLine(value, category));
    [Conditional("DEBUG")] public static void WriteLineIf(bool condition, object value) =>
        TraceOutput.Tell(listener => listener.WriteLine(value), condition);
    [Conditional("DEBUG")] public static void WriteLineIf(bool condition, object value, string category) =>
        TraceOutput.Tell(listener => listener.WriteLine(value, category), condition);
}
