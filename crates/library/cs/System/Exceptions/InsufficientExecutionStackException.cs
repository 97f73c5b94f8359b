namespace System;

public sealed class InsufficientExecutionStackException(string message, Exception innerException)
    : SystemException(
        message
            ?? "Insufficient stack to continue executing the program safely. This can happen from having too many "
                + "functions on the call stack or function on the stack using too much stack space.",
        innerException)
{
    public InsufficientExecutionStackException(string message) : this(message, null) { }
    public InsufficientExecutionStackException() : this(null, null) { }
}
