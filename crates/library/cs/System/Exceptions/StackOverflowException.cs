namespace System;

public sealed class StackOverflowException(string message, Exception innerException)
    : SystemException(message ?? "Operation caused a stack overflow.", innerException)
{
    public StackOverflowException(string message) : this(message, null) { }
    public StackOverflowException() : this(null, null) { }
}
