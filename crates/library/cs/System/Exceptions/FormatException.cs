namespace System;

public class FormatException(string message, Exception innerException)
    : SystemException(message ?? "One of the identified items was in an invalid format.", innerException)
{
    public FormatException(string message) : this(message, null) { }
    public FormatException() : this(null, null) { }
}
