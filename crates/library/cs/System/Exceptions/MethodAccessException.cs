namespace System;

public class MethodAccessException(string message, Exception inner)
    : MemberAccessException(message ?? "Attempt to access the method failed.", inner)
{
    public MethodAccessException(string message) : this(message, null) { }
    public MethodAccessException() : this(null, null) { }
}
