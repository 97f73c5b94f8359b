namespace System;

public class ArrayTypeMismatchException(string message, Exception innerException)
    : SystemException(
        message ?? "Attempted to access an element as a type incompatible with the array.", innerException)
{
    public ArrayTypeMismatchException(string message) : this(message, null) { }
    public ArrayTypeMismatchException() : this(null, null) { }
}
