namespace System;

public class NotSupportedException(string message, Exception innerException)
    : SystemException(message ?? "Specified method is not supported.", innerException)
{
    public NotSupportedException(string message) : this(message, null) { }
    public NotSupportedException() : this(null, null) { }
}
