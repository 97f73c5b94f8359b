namespace System;

public class MissingFieldException(string message, Exception innerException)
    : MissingMemberException(message ?? "Attempted to access a non-existing field.", innerException)
{
    public MissingFieldException(string message) : this(message, null) { }
    public MissingFieldException() : this(null, null) { }
}
