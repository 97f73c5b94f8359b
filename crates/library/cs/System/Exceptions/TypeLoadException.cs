namespace System;

public class TypeLoadException(string message, Exception inner)
    : SystemException(message ?? "Failure has occurred while loading a type.", inner)
{
    public TypeLoadException(string message) : this(message, null) { }
    public TypeLoadException() : this(null, null) { }
}
