namespace System;

public class NullReferenceException(string message, Exception innerException)
    : SystemException(message ?? "Object reference not set to an instance of an object.", innerException)
{
    public NullReferenceException(string message) : this(message, null) { }
    public NullReferenceException() : this(null, null) { }
}
