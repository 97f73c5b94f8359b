namespace System;

public class AccessViolationException(string message, Exception innerException)
    : SystemException(
        message
            ?? "Attempted to read or write protected memory. This is often an indication that other memory is corrupt.",
        innerException)
{
    public AccessViolationException(string message) : this(message, null) { }
    public AccessViolationException() : this(null, null) { }
}
