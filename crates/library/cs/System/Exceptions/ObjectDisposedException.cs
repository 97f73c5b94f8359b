using System.Diagnostics.CodeAnalysis;
using Whet;

namespace System;

public class ObjectDisposedException : InvalidOperationException
{
    readonly string name;

    public ObjectDisposedException(string objectName) : this(objectName, (string)null) { }
    public ObjectDisposedException(string objectName, string message)
        : base(message ?? "Cannot access a disposed object.") =>
        name = objectName;
    public ObjectDisposedException(string message, Exception innerException)
        : base(message ?? "Cannot access a disposed object.", innerException) { }

    public string ObjectName => name ?? "";
    public override string Message
    {
        [Compact]
        get => string.IsNullOrEmpty(name) ? base.Message
            : base.Message + Environment.NewLine + "Object name: '" + name + "'.";
    }

    public static void ThrowIf([DoesNotReturnIf(true)] bool condition, object instance) =>
        ThrowIf(condition, instance?.GetType());

    public static void ThrowIf([DoesNotReturnIf(true)] bool condition, Type type)
    {
        if (condition) throw new ObjectDisposedException(type?.FullName);
    }
}
