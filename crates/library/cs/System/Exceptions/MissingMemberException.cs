namespace System;

public class MissingMemberException(string message, Exception innerException)
    : MemberAccessException(message ?? "Attempted to access a missing member.", innerException)
{
    public MissingMemberException(string message) : this(message, null) { }
    public MissingMemberException() : this(null, null) { }
}
