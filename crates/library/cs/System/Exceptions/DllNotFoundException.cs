namespace System;

public class DllNotFoundException(string message, Exception innerException)
    : TypeLoadException(message ?? "Dll was not found.", innerException)
{
    public DllNotFoundException(string message) : this(message, null) { }
    public DllNotFoundException() : this(null, null) { }
}
