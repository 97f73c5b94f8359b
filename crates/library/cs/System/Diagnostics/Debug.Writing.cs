// Generated from templates/Tracing.cs.in by tests/templates.rs.
using System.Diagnostics.CodeAnalysis;
using Whet;

namespace System.Diagnostics;

public static partial class Debug
{
    public static bool AutoFlush { get => Tracing.AutoFlush; set => Tracing.AutoFlush = value; }
    public static int IndentLevel { get => Tracing.IndentLevel; set => Tracing.IndentLevel = Math.Max(value, 0); }
    public static int IndentSize { get => Tracing.IndentSize; set => Tracing.IndentSize = Math.Max(value, 0); }

    [Conditional("DEBUG")] public static void Indent() => IndentLevel++;
    [Conditional("DEBUG")] public static void Unindent() => IndentLevel--;
    [Conditional("DEBUG")] public static void Flush() => Tracing.Tell(listener => listener.Flush());
    [Conditional("DEBUG")] public static void Close() => Tracing.Tell(listener => listener.Close());

    [Conditional("DEBUG")] public static void Assert([DoesNotReturnIf(false)] bool condition, string message = null) =>
        Tracing.Check(condition, message, null);
    [Conditional("DEBUG")]
    public static void Assert([DoesNotReturnIf(false)] bool condition, string message, string detailMessage) =>
        Tracing.Check(condition, message, detailMessage);
    [Conditional("DEBUG"), DoesNotReturn] public static void Fail(string message) =>
        Tracing.Check(false, message, null);
    [Conditional("DEBUG"), DoesNotReturn] public static void Fail(string message, string detailMessage) =>
        Tracing.Check(false, message, detailMessage);

    [Conditional("DEBUG")] public static void Write(string message) =>
        Tracing.Tell(listener => listener.Write(message));
    [Conditional("DEBUG")] public static void Write(string message, string category) =>
        Tracing.Tell(listener => listener.Write(message, category));
    [Conditional("DEBUG")] public static void WriteIf(bool condition, string message) =>
        Tracing.Tell(listener => listener.Write(message), condition);
    [Conditional("DEBUG")] public static void WriteIf(bool condition, string message, string category) =>
        Tracing.Tell(listener => listener.Write(message, category), condition);

    [Conditional("DEBUG")] public static void Write(object value) =>
        Tracing.Tell(listener => listener.Write(value));
    [Conditional("DEBUG")] public static void Write(object value, string category) =>
        Tracing.Tell(listener => listener.Write(value, category));
    [Conditional("DEBUG")] public static void WriteIf(bool condition, object value) =>
        Tracing.Tell(listener => listener.Write(value), condition);
    [Conditional("DEBUG")] public static void WriteIf(bool condition, object value, string category) =>
        Tracing.Tell(listener => listener.Write(value, category), condition);

    [Conditional("DEBUG")] public static void WriteLine(string message) =>
        Tracing.Tell(listener => listener.WriteLine(message));
    [Conditional("DEBUG")] public static void WriteLine(string message, string category) =>
        Tracing.Tell(listener => listener.WriteLine(message, category));
    [Conditional("DEBUG")] public static void WriteLineIf(bool condition, string message) =>
        Tracing.Tell(listener => listener.WriteLine(message), condition);
    [Conditional("DEBUG")] public static void WriteLineIf(bool condition, string message, string category) =>
        Tracing.Tell(listener => listener.WriteLine(message, category), condition);

    [Conditional("DEBUG")] public static void WriteLine(object value) =>
        Tracing.Tell(listener => listener.WriteLine(value));
    [Conditional("DEBUG")] public static void WriteLine(object value, string category) =>
        Tracing.Tell(listener => listener.WriteLine(value, category));
    [Conditional("DEBUG")] public static void WriteLineIf(bool condition, object value) =>
        Tracing.Tell(listener => listener.WriteLine(value), condition);
    [Conditional("DEBUG")] public static void WriteLineIf(bool condition, object value, string category) =>
        Tracing.Tell(listener => listener.WriteLine(value, category), condition);
}
