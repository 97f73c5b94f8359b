namespace System;

public class FieldAccessException(string message, Exception innerException)
    : MemberAccessException(message ?? "Attempted to access a field that is not accessible by the caller.", innerException)
{
    public FieldAccessException(string message) : this(message, null) { }
    public FieldAccessException() : this(null, null) { }
}
