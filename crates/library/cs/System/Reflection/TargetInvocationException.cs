namespace System.Reflection;

public sealed class TargetInvocationException(string message, Exception inner)
    : ApplicationException(message ?? "Exception has been thrown by the target of an invocation.", inner)
{
    public TargetInvocationException(Exception inner) : this(null, inner) { }
}
