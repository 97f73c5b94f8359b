namespace System;

public class UnauthorizedAccessException(string message, Exception inner)
    : SystemException(message ?? "Attempted to perform an unauthorized operation.", inner)
{
    public UnauthorizedAccessException(string message) : this(message, null) { }
    public UnauthorizedAccessException() : this(null, null) { }
}
