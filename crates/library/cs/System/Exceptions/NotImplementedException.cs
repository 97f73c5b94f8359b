namespace System;

public class NotImplementedException(string message, Exception innerException)
    : SystemException(message ?? "The method or operation is not implemented.", innerException)
{
    public NotImplementedException(string message) : this(message, null) { }
    public NotImplementedException() : this(null, null) { }
}
