namespace System;

public class InsufficientMemoryException(string message, Exception innerException)
    : OutOfMemoryException(message ?? "Insufficient memory to continue the execution of the program.", innerException)
{
    public InsufficientMemoryException(string message) : this(message, null) { }
    public InsufficientMemoryException() : this(null, null) { }
}
