namespace System;

public class MissingMethodException(string message, Exception inner)
    : MissingMemberException(message ?? "Attempted to access a missing method.", inner)
{
    public MissingMethodException(string message) : this(message, null) { }
    public MissingMethodException() : this(null, null) { }
}
