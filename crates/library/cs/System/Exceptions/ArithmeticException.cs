namespace System;

public class ArithmeticException(string message, Exception innerException)
    : SystemException(message ?? "Overflow or underflow in the arithmetic operation.", innerException)
{
    public ArithmeticException(string message) : this(message, null) { }
    public ArithmeticException() : this(null, null) { }
}
