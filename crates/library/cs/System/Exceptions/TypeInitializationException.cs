namespace System;

public sealed class TypeInitializationException(string fullTypeName, Exception innerException)
    : SystemException("The type initializer for '" + fullTypeName + "' threw an exception.", innerException)
{
    public string TypeName { get; } = fullTypeName ?? "";
}
