using System.Buffers;

namespace System;

/// <summary>The operations on spans that take SearchValues.</summary>
public static partial class MemoryExtensions
{
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        span.IndexOfAny(values) >= 0;
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values)
        where T : IEquatable<T> => span.IndexOfAnyExcept(values) >= 0;
    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        values.Find(span, true, 0, 1);
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        values.Find(span, false, 0, 1);
    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        values.Find(span, true, span.Length - 1, -1);
    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values)
        where T : IEquatable<T> => values.Find(span, false, span.Length - 1, -1);
    public static bool ContainsAny(this ReadOnlySpan<char> span, SearchValues<string> values) =>
        span.IndexOfAny(values) >= 0;
    public static int IndexOfAny(this ReadOnlySpan<char> span, SearchValues<string> values) =>
        ((SearchedStrings)values).FindIn(span);

    public static void ReplaceAny<T>(this Span<T> span, SearchValues<T> values, T newValue) where T : IEquatable<T> =>
        ReplaceWhere(span, values, newValue, among: true);
    public static void ReplaceAny<T>(this ReadOnlySpan<T> source, Span<T> destination, SearchValues<T> values,
        T newValue) where T : IEquatable<T> => Copied(source, destination).ReplaceAny(values, newValue);
    public static void ReplaceAnyExcept<T>(this Span<T> span, SearchValues<T> values, T newValue)
        where T : IEquatable<T> => ReplaceWhere(span, values, newValue, among: false);
    public static void ReplaceAnyExcept<T>(this ReadOnlySpan<T> source, Span<T> destination, SearchValues<T> values,
        T newValue) where T : IEquatable<T> => Copied(source, destination).ReplaceAnyExcept(values, newValue);

    public static int CountAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T>
    {
        int count = 0;
        foreach (T item in span) count += values.Contains(item) ? 1 : 0;
        return count;
    }

    static void ReplaceWhere<T>(Span<T> span, SearchValues<T> values, T newValue, bool among) where T : IEquatable<T>
    {
        foreach (ref T item in span)
            if (values.Contains(item) == among) item = newValue;
    }
}
