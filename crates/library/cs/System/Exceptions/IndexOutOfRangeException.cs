namespace System;

public sealed class IndexOutOfRangeException(string message, Exception innerException)
    : SystemException(message ?? "Index was outside the bounds of the array.", innerException)
{
    public IndexOutOfRangeException(string message) : this(message, null) { }
    public IndexOutOfRangeException() : this(null, null) { }
}
