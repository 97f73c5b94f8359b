namespace System;

public class UnauthorizedAccessException(string message, Exception innerException)
    : SystemException(message ?? "Attempted to perform an unauthorized operation.", innerException)
{
    public UnauthorizedAccessException(string message) : this(message, null) { }
    public UnauthorizedAccessException() : this(null, null) { }
}
