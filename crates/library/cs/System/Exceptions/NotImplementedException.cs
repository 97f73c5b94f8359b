namespace System;

public class NotImplementedException(string message, Exception inner)
    : SystemException(message ?? "The method or operation is not implemented.", inner)
{
    public NotImplementedException(string message) : this(message, null) { }
    public NotImplementedException() : this(null, null) { }
}
