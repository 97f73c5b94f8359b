using Whet;

namespace System.Diagnostics;

public static partial class Debug
{
    [Conditional("DEBUG")] public static void Print(string message) =>
        TraceOutput.Tell(listener => listener.WriteLine(message));
    [Conditional("DEBUG")] public static void Print(string format, params object[] args) =>
        TraceOutput.Tell(listener => listener.WriteLine(string.Format(format, args)));
    [Conditional("DEBUG")] public static void WriteLine(string format, params object[] args) =>
        TraceOutput.Tell(listener => listener.WriteLine(string.Format(format, args)));
}

public static partial class Trace
{
    public static TraceListenerCollection Listeners => TraceOutput.Listeners;

    [Conditional("TRACE")] public static void TraceError(string message) => Raise(TraceEventType.Error, message, null);
    [Conditional("TRACE")] public static void TraceError(string format, params object[] args) =>
        Raise(TraceEventType.Error, format, args);
    [Conditional("TRACE")] public static void TraceWarning(string message) =>
        Raise(TraceEventType.Warning, message, null);
    [Conditional("TRACE")] public static void TraceWarning(string format, params object[] args) =>
        Raise(TraceEventType.Warning, format, args);
    [Conditional("TRACE")] public static void TraceInformation(string message) =>
        Raise(TraceEventType.Information, message, null);
    [Conditional("TRACE")] public static void TraceInformation(string format, params object[] args) =>
        Raise(TraceEventType.Information, format, args);

    static void Raise(TraceEventType type, string format, object[] args) => TraceOutput.Tell(listener =>
        listener.TraceEvent(new(), AppDomain.CurrentDomain.FriendlyName, type, 0, format, args));
}

public static class Debugger
{
    public static bool IsAttached => false;

    /// <summary>Without a managed debugger, .NET carries on too.</summary>
    public static void Break() { }
}
