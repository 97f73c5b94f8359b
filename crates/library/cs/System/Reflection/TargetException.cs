namespace System.Reflection;

public class TargetException(string message, Exception innerException)
    : ApplicationException(message, innerException)
{
    public TargetException(string message) : this(message, null) { }
    public TargetException() : this(null, null) { }
}
