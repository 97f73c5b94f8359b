namespace System;

public class InvalidProgramException(string message, Exception inner)
    : SystemException(message ?? "Common Language Runtime detected an invalid program.", inner)
{
    public InvalidProgramException(string message) : this(message, null) { }
    public InvalidProgramException() : this(null, null) { }
}
