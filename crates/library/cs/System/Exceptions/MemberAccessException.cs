namespace System;

public class MemberAccessException(string message, Exception innerException)
    : SystemException(message ?? "Cannot access member.", innerException)
{
    public MemberAccessException(string message) : this(message, null) { }
    public MemberAccessException() : this(null, null) { }
}
