namespace System.Reflection;

public sealed class AmbiguousMatchException(string message, Exception innerException)
    : SystemException(message ?? "Ambiguous match found.", innerException)
{
    public AmbiguousMatchException(string message) : this(message, null) { }
    public AmbiguousMatchException() : this(null, null) { }
}
