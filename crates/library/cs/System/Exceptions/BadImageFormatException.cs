namespace System;

public class BadImageFormatException(string message, Exception inner)
    : SystemException(message ?? "Format of the executable (.exe) or library (.dll) is invalid.", inner)
{
    public BadImageFormatException(string message) : this(message, null) { }
    public BadImageFormatException() : this(null, null) { }
}
