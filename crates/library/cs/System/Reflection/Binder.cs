namespace System.Reflection;

/// <summary>Only the default binder exists, for which null stands.</summary>
public sealed class Binder
{
    Binder() { }
}

public readonly struct ParameterModifier;

public sealed class Missing
{
    public static readonly Missing Value = new();

    Missing() { }
}
