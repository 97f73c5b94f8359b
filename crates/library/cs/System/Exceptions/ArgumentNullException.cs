using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using Whet;

namespace System;

public class ArgumentNullException : ArgumentException
{
    const string Default = "Value cannot be null.";

    public ArgumentNullException() : base(Default) { }
    public ArgumentNullException(string paramName) : base(Default, paramName) { }
    public ArgumentNullException(string paramName, string message) : base(message ?? Default, paramName) { }
    public ArgumentNullException(string message, Exception innerException)
        : base(message ?? Default, innerException) { }

    public static void ThrowIfNull(
        [NotNull] object? argument, [CallerArgumentExpression(nameof(argument))] string paramName = null)
    {
        if (argument is null) Throw.ArgumentNull(paramName);
    }

    public static unsafe void ThrowIfNull(
        void* argument, [CallerArgumentExpression(nameof(argument))] string paramName = null)
    {
        if (argument == null) Throw.ArgumentNull(paramName);
    }
}
