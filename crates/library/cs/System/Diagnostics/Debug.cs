using System.Diagnostics.CodeAnalysis;

namespace System.Diagnostics;

/// <summary>What is written goes to a debugger on .NET, and nowhere without one.</summary>
public static class Debug
{
    [Conditional("DEBUG")] public static void Assert([DoesNotReturnIf(false)] bool condition, string message = null) => Trace.Check(condition, message, null);
    [Conditional("DEBUG")] public static void Assert([DoesNotReturnIf(false)] bool condition, string message, string detailMessage) => Trace.Check(condition, message, detailMessage);
    [Conditional("DEBUG"), DoesNotReturn] public static void Fail(string message) => Trace.Check(false, message, null);
    [Conditional("DEBUG"), DoesNotReturn] public static void Fail(string message, string detailMessage) => Trace.Check(false, message, detailMessage);
    [Conditional("DEBUG")] public static void Print(string message) { }
    [Conditional("DEBUG")] public static void Print(string format, params object[] args) => string.Format(format, args);
    [Conditional("DEBUG")] public static void Write(object value, string category = null) => value?.ToString();
    [Conditional("DEBUG")] public static void WriteIf(bool condition, string message) { }
    [Conditional("DEBUG")] public static void WriteLine(string message) { }
    [Conditional("DEBUG")] public static void WriteLine(string message, string category) { }
    [Conditional("DEBUG")] public static void WriteLine(object value, string category = null) => value?.ToString();
    [Conditional("DEBUG")] public static void WriteLine(string format, params object[] args) => string.Format(format, args);
    [Conditional("DEBUG")] public static void WriteLineIf(bool condition, string message) { }
    [Conditional("DEBUG")] public static void Indent() { }
    [Conditional("DEBUG")] public static void Unindent() { }
    [Conditional("DEBUG")] public static void Flush() { }
}

public static class Trace
{
    [Conditional("TRACE")] public static void Assert([DoesNotReturnIf(false)] bool condition, string message = null, string detailMessage = null) => Check(condition, message, detailMessage);
    [Conditional("TRACE"), DoesNotReturn] public static void Fail(string message, string detailMessage = null) => Check(false, message, detailMessage);
    [Conditional("TRACE")] public static void Write(object value, string category = null) => value?.ToString();
    [Conditional("TRACE")] public static void WriteLine(object value, string category = null) => value?.ToString();
    [Conditional("TRACE")] public static void TraceError(string message) { }
    [Conditional("TRACE")] public static void TraceError(string format, params object[] args) { }
    [Conditional("TRACE")] public static void TraceWarning(string message) { }
    [Conditional("TRACE")] public static void TraceWarning(string format, params object[] args) { }
    [Conditional("TRACE")] public static void TraceInformation(string message) { }
    [Conditional("TRACE")] public static void TraceInformation(string format, params object[] args) { }

    internal static void Check(bool condition, string message, string detail)
    {
        if (!condition) Environment.FailFast("Assertion failed." + (message is null ? "" : "\n" + message) + (detail is null ? "" : "\n" + detail));
    }
}

public static class Debugger
{
    public static bool IsAttached => false;
}
