namespace System;

public class DivideByZeroException(string message, Exception innerException)
    : ArithmeticException(message ?? "Attempted to divide by zero.", innerException)
{
    public DivideByZeroException(string message) : this(message, null) { }
    public DivideByZeroException() : this(null, null) { }
}
