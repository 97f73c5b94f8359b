using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Whet;

namespace System;

public class ArgumentException(string message, string paramName, Exception innerException)
    : SystemException(message ?? "Value does not fall within the expected range.", innerException)
{
    readonly string parameter = paramName;

    public ArgumentException(string message, string paramName) : this(message, paramName, null) { }
    public ArgumentException(string message, Exception innerException) : this(message, null, innerException) { }
    public ArgumentException(string message) : this(message, null, null) { }
    public ArgumentException() : this(null, null, null) { }

    public virtual string ParamName => parameter;
    public override string Message
    {
        [Compact]
        get => string.IsNullOrEmpty(parameter) ? base.Message : base.Message + " (Parameter '" + parameter + "')";
    }

    public static void ThrowIfNullOrEmpty(
        [NotNull] string? argument, [CallerArgumentExpression(nameof(argument))] string paramName = null)
    {
        ArgumentNullException.ThrowIfNull(argument, paramName);
        if (argument.Length == 0) throw new ArgumentException("The value cannot be an empty string.", paramName);
    }

    public static void ThrowIfNullOrWhiteSpace(
        [NotNull] string? argument, [CallerArgumentExpression(nameof(argument))] string paramName = null)
    {
        ArgumentNullException.ThrowIfNull(argument, paramName);
        if (string.IsNullOrWhiteSpace(argument))
            throw new ArgumentException(
                "The value cannot be an empty string or composed entirely of whitespace.", paramName);
    }
}
