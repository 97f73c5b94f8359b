namespace System;

public class EntryPointNotFoundException(string message, Exception innerException)
    : TypeLoadException(message ?? "Entry point was not found.", innerException)
{
    public EntryPointNotFoundException(string message) : this(message, null) { }
    public EntryPointNotFoundException() : this(null, null) { }
}
