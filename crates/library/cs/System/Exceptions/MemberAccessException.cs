namespace System;

public class MemberAccessException(string message, Exception inner)
    : SystemException(message ?? "Cannot access member.", inner)
{
    public MemberAccessException(string message) : this(message, null) { }
    public MemberAccessException() : this(null, null) { }
}
