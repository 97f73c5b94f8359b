namespace System;

public class NotFiniteNumberException(string message, Exception innerException)
    : ArithmeticException(message ?? "Number encountered was not a finite quantity.", innerException)
{
    public NotFiniteNumberException(string message) : this(message, null) { }
    public NotFiniteNumberException() : this(null, null) { }
}
