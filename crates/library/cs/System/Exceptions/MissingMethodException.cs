namespace System;

public class MissingMethodException(string message, Exception innerException)
    : MissingMemberException(message ?? "Attempted to access a missing method.", innerException)
{
    public MissingMethodException(string message) : this(message, null) { }
    public MissingMethodException() : this(null, null) { }
}
