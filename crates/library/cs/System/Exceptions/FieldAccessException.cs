namespace System;

public class FieldAccessException(string message, Exception inner)
    : MemberAccessException(message ?? "Attempted to access a field that is not accessible by the caller.", inner)
{
    public FieldAccessException(string message) : this(message, null) { }
    public FieldAccessException() : this(null, null) { }
}
