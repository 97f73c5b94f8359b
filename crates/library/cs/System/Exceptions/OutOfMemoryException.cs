namespace System;

public class OutOfMemoryException(string message, Exception innerException)
    : SystemException(message ?? "Insufficient memory to continue the execution of the program.", innerException)
{
    public OutOfMemoryException(string message) : this(message, null) { }
    public OutOfMemoryException() : this(null, null) { }
}
