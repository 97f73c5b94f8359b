namespace System;

public class ApplicationException(string message, Exception innerException)
    : Exception(message ?? "Error in the application.", innerException)
{
    public ApplicationException(string message) : this(message, null) { }
    public ApplicationException() : this(null, null) { }
}
