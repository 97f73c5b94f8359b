namespace System;

public class TypeLoadException(string message, Exception innerException)
    : SystemException(message ?? "Failure has occurred while loading a type.", innerException)
{
    public TypeLoadException(string message) : this(message, null) { }
    public TypeLoadException() : this(null, null) { }
}
