using System.Buffers;

namespace System;

/// <summary>The extension methods that .NET's MemoryExtensions has for SearchValues.</summary>
public static class SearchValuesExtensions
{
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> => span.IndexOfAny(values) >= 0;
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> => span.IndexOfAnyExcept(values) >= 0;
    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> => values.Find(span, true, 0, 1);
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> => values.Find(span, false, 0, 1);
    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> => values.Find(span, true, span.Length - 1, -1);
    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> => values.Find(span, false, span.Length - 1, -1);
}
