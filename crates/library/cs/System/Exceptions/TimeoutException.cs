namespace System;

public class TimeoutException(string message, Exception innerException)
    : SystemException(message ?? "The operation has timed out.", innerException)
{
    public TimeoutException(string message) : this(message, null) { }
    public TimeoutException() : this(null, null) { }
}
