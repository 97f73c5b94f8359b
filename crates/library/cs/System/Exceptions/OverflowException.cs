namespace System;

public class OverflowException(string message, Exception innerException)
    : ArithmeticException(message ?? "Arithmetic operation resulted in an overflow.", innerException)
{
    public OverflowException(string message) : this(message, null) { }
    public OverflowException() : this(null, null) { }
}
