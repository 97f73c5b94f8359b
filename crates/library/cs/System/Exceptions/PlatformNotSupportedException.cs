namespace System;

public class PlatformNotSupportedException(string message, Exception innerException)
    : NotSupportedException(message ?? "Operation is not supported on this platform.", innerException)
{
    public PlatformNotSupportedException(string message) : this(message, null) { }
    public PlatformNotSupportedException() : this(null, null) { }
}
