namespace System;

public class EntryPointNotFoundException(string message, Exception inner)
    : TypeLoadException(message ?? "Entry point was not found.", inner)
{
    public EntryPointNotFoundException(string message) : this(message, null) { }
    public EntryPointNotFoundException() : this(null, null) { }
}
