namespace System.Reflection;

public sealed class TargetParameterCountException(string message, Exception innerException)
    : ApplicationException(message ?? "Parameter count mismatch.", innerException)
{
    public TargetParameterCountException(string message) : this(message, null) { }
    public TargetParameterCountException() : this(null, null) { }
}
