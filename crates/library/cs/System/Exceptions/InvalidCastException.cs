namespace System;

public class InvalidCastException(string message, Exception innerException)
    : SystemException(message ?? "Specified cast is not valid.", innerException)
{
    public InvalidCastException(string message) : this(message, null) { }
    public InvalidCastException() : this(null, null) { }
}
