namespace System;

public class DllNotFoundException(string message, Exception inner)
    : TypeLoadException(message ?? "Dll was not found.", inner)
{
    public DllNotFoundException(string message) : this(message, null) { }
    public DllNotFoundException() : this(null, null) { }
}
