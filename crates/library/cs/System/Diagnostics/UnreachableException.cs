namespace System.Diagnostics;

public sealed class UnreachableException(string message, Exception innerException)
    : Exception(message ?? "The program executed an instruction that was thought to be unreachable.", innerException)
{
    public UnreachableException(string message) : this(message, null) { }
    public UnreachableException() : this(null, null) { }
}
