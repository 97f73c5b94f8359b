namespace System;

public class MissingMemberException(string message, Exception inner)
    : MemberAccessException(message ?? "Attempted to access a missing member.", inner)
{
    public MissingMemberException(string message) : this(message, null) { }
    public MissingMemberException() : this(null, null) { }
}
