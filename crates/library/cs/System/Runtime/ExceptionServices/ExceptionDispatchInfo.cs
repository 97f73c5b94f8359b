using System.Diagnostics.CodeAnalysis;
using Whet;

namespace System.Runtime.ExceptionServices;

public sealed class ExceptionDispatchInfo
{
    readonly int[] trace;

    ExceptionDispatchInfo(Exception source) => (SourceException, trace) = (source, Traces.Copy(source.Trace));

    public Exception SourceException { get; }

    public static ExceptionDispatchInfo Capture(Exception source) =>
        new(source ?? throw new ArgumentNullException(nameof(source)));

    [DoesNotReturn]
    public void Throw() => Exceptions.Resume(SourceException, trace);

    [DoesNotReturn]
    public static void Throw(Exception source) => Capture(source).Throw();

    public static Exception SetCurrentStackTrace(Exception source)
    {
        ArgumentNullException.ThrowIfNull(source);
        if (source.Sites != null) throw new InvalidOperationException();
        source.Sites = Traces.Append(Diagnostics.StackTrace.Standing(), Traces.Resumed);
        return source;
    }
}
