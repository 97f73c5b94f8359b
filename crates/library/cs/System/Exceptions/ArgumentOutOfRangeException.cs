using System.Diagnostics.CodeAnalysis;
using System.Numerics;
using System.Runtime.CompilerServices;
using Whet;

namespace System;

public class ArgumentOutOfRangeException : ArgumentException
{
    const string Default = "Specified argument was out of the range of valid values.";
    readonly object actual;

    public ArgumentOutOfRangeException() : base(Default) { }
    public ArgumentOutOfRangeException(string paramName) : base(Default, paramName) { }
    public ArgumentOutOfRangeException(string paramName, string message) : base(message ?? Default, paramName) { }
    public ArgumentOutOfRangeException(string message, Exception innerException)
        : base(message ?? Default, innerException) { }
    public ArgumentOutOfRangeException(string paramName, object actualValue, string message)
        : this(paramName, message) =>
        actual = actualValue;

    public virtual object ActualValue => actual;
    public override string Message
    {
        [Compact]
        get => actual is null
            ? base.Message
            : base.Message + Environment.NewLine + "Actual value was " + actual.ToString() + ".";
    }

    public static void ThrowIfZero<T>(T value, [CallerArgumentExpression(nameof(value))] string paramName = null)
        where T : INumberBase<T>
    {
        if (T.IsZero(value)) Refuse(paramName, value, "must be a non-zero value");
    }

    public static void ThrowIfNegative<T>(T value, [CallerArgumentExpression(nameof(value))] string paramName = null)
        where T : INumberBase<T>
    {
        if (T.IsNegative(value)) Refuse(paramName, value, "must be a non-negative value");
    }

    public static void ThrowIfNegativeOrZero<T>(
        T value, [CallerArgumentExpression(nameof(value))] string paramName = null)
        where T : INumberBase<T>
    {
        if (T.IsNegative(value) || T.IsZero(value))
            Refuse(paramName, value, "must be a non-negative and non-zero value");
    }

    public static void ThrowIfEqual<T>(
        T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null)
    {
        if (Defaults.Equal(value, other)) Refuse(paramName, value, "must not be equal to", other);
    }

    public static void ThrowIfNotEqual<T>(
        T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null)
    {
        if (!Defaults.Equal(value, other)) Refuse(paramName, value, "must be equal to", other);
    }

    public static void ThrowIfGreaterThan<T>(
        T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null)
        where T : IComparable<T>
    {
        if (value.CompareTo(other) > 0) Refuse(paramName, value, "must be less than or equal to", other);
    }

    public static void ThrowIfGreaterThanOrEqual<T>(
        T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null)
        where T : IComparable<T>
    {
        if (value.CompareTo(other) >= 0) Refuse(paramName, value, "must be less than", other);
    }

    public static void ThrowIfLessThan<T>(
        T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null)
        where T : IComparable<T>
    {
        if (value.CompareTo(other) < 0) Refuse(paramName, value, "must be greater than or equal to", other);
    }

    public static void ThrowIfLessThanOrEqual<T>(
        T value, T other, [CallerArgumentExpression(nameof(value))] string paramName = null)
        where T : IComparable<T>
    {
        if (value.CompareTo(other) <= 0) Refuse(paramName, value, "must be greater than", other);
    }

    [DoesNotReturn]
    static void Refuse(string name, object value, string rule, object other) =>
        Refuse(name, value, rule + " '" + Text(other) + "'");

    [DoesNotReturn]
    static void Refuse(string name, object value, string rule) =>
        throw new ArgumentOutOfRangeException(name, value, name + " ('" + Text(value) + "') " + rule + ".");

    static string Text(object value) => value is null ? "null" : value.ToString();
}
