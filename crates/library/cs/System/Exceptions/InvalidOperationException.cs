namespace System;

public class InvalidOperationException(string message, Exception innerException)
    : SystemException(message ?? "Operation is not valid due to the current state of the object.", innerException)
{
    public InvalidOperationException(string message) : this(message, null) { }
    public InvalidOperationException() : this(null, null) { }
}
