namespace System.Collections.Generic;

public class KeyNotFoundException(string message, Exception innerException)
    : SystemException(message ?? "The given key was not present in the dictionary.", innerException)
{
    public KeyNotFoundException(string message) : this(message, null) { }
    public KeyNotFoundException() : this(null, null) { }
}
