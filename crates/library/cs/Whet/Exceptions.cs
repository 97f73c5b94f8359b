using System;
using System.Diagnostics.CodeAnalysis;

namespace Whet;

/// <summary>
/// A running try statement that has catch clauses. The compiler keeps these in frames, linked from the thread.
/// </summary>
internal unsafe struct Handler
{
    public Handler* Outer;
    public delegate*<object, Exception, int> Select;
    public object Closure;
}

internal static unsafe class Exceptions
{
    /// <summary>The throw statement, which starts a new trace.</summary>
    [DoesNotReturn]
    public static void Throw(Exception exception)
    {
        exception ??= new NullReferenceException();
        exception.Sites = Traces.New();
        Rethrow(exception);
    }

    /// <summary>Throws an exception that was kept, with a copy of the trace that it had then.</summary>
    [DoesNotReturn]
    public static void Resume(Exception exception, int[] trace)
    {
        exception.Sites = Traces.Append(Traces.Copy(trace, 12), Traces.Resumed);
        Rethrow(exception);
    }

    /// <summary>
    /// Throws a caught exception again. It picks the handler first, so filters run before any finally block.
    /// </summary>
    [DoesNotReturn]
    public static void Rethrow(Exception exception)
    {
        for (Handler* handler = exception.FirstHandler = Intrinsics.InnermostHandler(); handler != null;
            handler = handler->Outer)
        {
            exception.AskedHandler = handler;
            int clause = handler->Select(handler->Closure, exception);
            if (clause == 0) continue;
            exception.AskedHandler = null;
            Intrinsics.Unwind(exception, handler, clause);
        }
        // Only a callback from native code has no handler of last resort.
        exception.AskedHandler = Traces.Bottom;
        ReportUnhandled(exception);
        Abort();
    }

    /// <summary>
    /// The filter at the bottom of each thread. As on .NET, finally blocks run after the report, then the process
    /// aborts.
    /// </summary>
    [Compact]
    public static bool ReportUnhandled(Exception exception)
    {
        try { if (Startup.OnUnhandled != null) Startup.OnUnhandled(exception); }
        catch { }
        if (exception.GetType() == typeof(OutOfMemoryException))
        {
            StandardStreams.WriteError("Out of memory.\n");
            return true;
        }
        string text;
        try { text = exception.ToString(); }
        catch { text = exception.GetType().ToString(); }
        StandardStreams.WriteError("Unhandled exception. " + text + Environment.NewLine);
        return true;
    }

    [RuntimeImport("whet_abort")]
    public static extern void Abort();
}
