using System;
using System.Diagnostics;

namespace Whet;

/// <summary>What Debug and Trace share. Until a program asks for the listeners, what it writes goes nowhere.</summary>
internal static class TraceOutput
{
    /// <summary>As a delegate, it costs a program that only asserts nothing.</summary>
    static Action<Action<TraceListener>> broadcast;

    [ThreadStatic]
    public static int IndentLevel;
    public static int IndentSize = 4;
    public static bool AutoFlush;

    public static TraceListenerCollection Listeners
    {
        get
        {
            broadcast = Broadcast;
            return field ??= [new DefaultTraceListener()];
        }
    }

    public static void Tell(Action<TraceListener> say, bool condition = true)
    {
        if (condition) broadcast?.Invoke(say);
    }

    public static void Check(bool condition, string message, string detail)
    {
        if (condition) return;
        if (broadcast is null) Abort(message, detail);
        else TellFailure(message, detail);
    }

    public static void Abort(string message, string detail) =>
        Environment.FailFast("Assertion failed." + (message is null ? "" : Environment.NewLine + message)
            + (detail is null ? "" : Environment.NewLine + detail));

    static void TellFailure(string message, string detail) => Tell(listener => listener.Fail(message, detail));

    static void Broadcast(Action<TraceListener> say)
    {
        lock (Listeners)
        {
            foreach (TraceListener listener in Listeners)
            {
                (listener.IndentLevel, listener.IndentSize) = (IndentLevel, IndentSize);
                say(listener);
                if (AutoFlush) listener.Flush();
            }
        }
    }
}
