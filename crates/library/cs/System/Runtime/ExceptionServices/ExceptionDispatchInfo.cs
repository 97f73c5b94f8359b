using System.Diagnostics.CodeAnalysis;

namespace System.Runtime.ExceptionServices;

public sealed class ExceptionDispatchInfo
{
    ExceptionDispatchInfo(Exception source) => SourceException = source;

    public Exception SourceException { get; }

    public static ExceptionDispatchInfo Capture(Exception source) => new(source ?? throw new ArgumentNullException(nameof(source)));

    [DoesNotReturn]
    public void Throw() => throw SourceException;

    [DoesNotReturn]
    public static void Throw(Exception source) => Capture(source).Throw();
}
