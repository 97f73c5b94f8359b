using System;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>Checks that give their argument back, so that they fit in an expression.</summary>
internal static class Argument
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Required<T>(T value, [CallerArgumentExpression(nameof(value))] string name = null)
    {
        if (value is null) Throw.ArgumentNull(name);
        return value;
    }

    /// <summary>As a span, which chooses the overload that does the work.</summary>
    public static ReadOnlySpan<char> Chars(
        string value, [CallerArgumentExpression(nameof(value))] string name = null) =>
        Required(value, name);

    public static ReadOnlySpan<T> Elements<T>(
        T[] value, [CallerArgumentExpression(nameof(value))] string name = null) => Required(value, name);

    public static int NonNegative(int value, [CallerArgumentExpression(nameof(value))] string name = null)
    {
        if (value < 0) Throw.ArgumentOutOfRange(name, CollectionErrors.NeedsNonNegative);
        return value;
    }

    /// <summary>A part that does not fit is blamed on its start.</summary>
    public static ReadOnlySpan<T> Part<T>(
        ReadOnlySpan<T> whole, int start, int length,
        [CallerArgumentExpression(nameof(start))] string startName = null,
        [CallerArgumentExpression(nameof(length))] string lengthName = null)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(length, lengthName);
        ArgumentOutOfRangeException.ThrowIfNegative(start, startName);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(start, whole.Length - length, startName);
        return whole.Slice(start, length);
    }
}
