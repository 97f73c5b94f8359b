using System.Threading;

namespace System;

public class OperationCanceledException : SystemException
{
    const string Default = "The operation was canceled.";

    public OperationCanceledException() : base(Default) { }
    public OperationCanceledException(string message) : base(message ?? Default) { }
    public OperationCanceledException(string message, Exception innerException)
        : base(message ?? Default, innerException) { }
    public OperationCanceledException(CancellationToken token) : this() => CancellationToken = token;
    public OperationCanceledException(string message, CancellationToken token) : this(message) =>
        CancellationToken = token;
    public OperationCanceledException(string message, Exception innerException, CancellationToken token)
        : this(message, innerException) => CancellationToken = token;

    public CancellationToken CancellationToken { get; }
}
