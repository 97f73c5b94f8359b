namespace System;

public class SystemException(string message, Exception innerException)
    : Exception(message ?? "System error.", innerException)
{
    public SystemException(string message) : this(message, null) { }
    public SystemException() : this(null, null) { }
}
