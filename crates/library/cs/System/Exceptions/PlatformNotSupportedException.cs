namespace System;

public class PlatformNotSupportedException(string message, Exception inner)
    : NotSupportedException(message ?? "Operation is not supported on this platform.", inner)
{
    public PlatformNotSupportedException(string message) : this(message, null) { }
    public PlatformNotSupportedException() : this(null, null) { }
}
