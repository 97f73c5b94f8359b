using System.Collections.Generic;

namespace System;

/// <summary>The operations on spans that take a comparer.</summary>
public static partial class MemoryExtensions
{
    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1,
        IEqualityComparer<T> comparer = null) => span.IndexOfAny([value0, value1], comparer);
    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2,
        IEqualityComparer<T> comparer = null) => span.IndexOfAny([value0, value1, value2], comparer);

    public static int IndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values,
        IEqualityComparer<T> comparer = null) =>
        comparer is null ? span.IndexOfAny(values) : FirstWhere(span, values, comparer, among: true);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        span.IndexOfAnyExcept([value], comparer);
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1,
        IEqualityComparer<T> comparer = null) => span.IndexOfAnyExcept([value0, value1], comparer);
    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2,
        IEqualityComparer<T> comparer = null) => span.IndexOfAnyExcept([value0, value1, value2], comparer);

    public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values,
        IEqualityComparer<T> comparer = null) =>
        comparer is null ? span.IndexOfAnyExcept(values) : FirstWhere(span, values, comparer, among: false);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1,
        IEqualityComparer<T> comparer = null) => span.LastIndexOfAny([value0, value1], comparer);
    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2,
        IEqualityComparer<T> comparer = null) => span.LastIndexOfAny([value0, value1, value2], comparer);

    public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values,
        IEqualityComparer<T> comparer = null) =>
        comparer is null ? span.LastIndexOfAny(values) : LastWhere(span, values, comparer, among: true);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value,
        IEqualityComparer<T> comparer = null) => span.LastIndexOfAnyExcept([value], comparer);
    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1,
        IEqualityComparer<T> comparer = null) => span.LastIndexOfAnyExcept([value0, value1], comparer);
    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2,
        IEqualityComparer<T> comparer = null) => span.LastIndexOfAnyExcept([value0, value1, value2], comparer);

    public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values,
        IEqualityComparer<T> comparer = null) =>
        comparer is null ? span.LastIndexOfAnyExcept(values) : LastWhere(span, values, comparer, among: false);

    public static bool Contains<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        span.IndexOf(value, comparer) >= 0;
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1,
        IEqualityComparer<T> comparer = null) => span.IndexOfAny([value0, value1], comparer) >= 0;
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2,
        IEqualityComparer<T> comparer = null) => span.IndexOfAny([value0, value1, value2], comparer) >= 0;
    public static bool ContainsAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values,
        IEqualityComparer<T> comparer = null) => span.IndexOfAny(values, comparer) >= 0;
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        span.IndexOfAnyExcept([value], comparer) >= 0;
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1,
        IEqualityComparer<T> comparer = null) => span.IndexOfAnyExcept([value0, value1], comparer) >= 0;
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, T value0, T value1, T value2,
        IEqualityComparer<T> comparer = null) => span.IndexOfAnyExcept([value0, value1, value2], comparer) >= 0;
    public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values,
        IEqualityComparer<T> comparer = null) => span.IndexOfAnyExcept(values, comparer) >= 0;

    public static int Count<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        span.CountAny([value], comparer);
    public static bool StartsWith<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        span.StartsWith([value], comparer);
    public static bool EndsWith<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        span.EndsWith([value], comparer);
    public static bool StartsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value,
        IEqualityComparer<T> comparer = null) => span.CommonPrefixLength(value, comparer) == value.Length;

    public static bool EndsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value,
        IEqualityComparer<T> comparer = null) =>
        value.Length <= span.Length && span[^value.Length..].StartsWith(value, comparer);

    public static bool SequenceEqual<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other,
        IEqualityComparer<T> comparer = null) =>
        comparer is null ? span.SequenceEqual(other) : span.Length == other.Length && span.StartsWith(other, comparer);

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null) =>
        span.LastIndexOfAny([value], comparer);
    public static void Replace<T>(this ReadOnlySpan<T> source, Span<T> destination, T oldValue, T newValue,
        IEqualityComparer<T> comparer = null) => Copied(source, destination).Replace(oldValue, newValue, comparer);

    public static int IndexOf<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer = null)
    {
        if (comparer is null) return span.IndexOf(value);
        for (int i = 0; i < span.Length; i++)
            if (comparer.Equals(span[i], value)) return i;
        return -1;
    }

    public static int IndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer = null)
    {
        for (int i = 0; i <= span.Length - value.Length; i++)
            if (span[i..].StartsWith(value, comparer)) return i;
        return -1;
    }

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value,
        IEqualityComparer<T> comparer = null)
    {
        int i = span.Length - value.Length;
        while (i >= 0 && !span[i..].StartsWith(value, comparer)) i--;
        return Math.Max(i, -1);
    }

    public static int Count<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer = null)
    {
        int count = 0;
        for (; !value.IsEmpty && span.IndexOf(value, comparer) is >= 0 and var found; count++)
            span = span[(found + value.Length)..];
        return count;
    }

    public static int CountAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values,
        IEqualityComparer<T> comparer = null)
    {
        int count = 0;
        foreach (T item in span) count += values.Contains(item, comparer) ? 1 : 0;
        return count;
    }

    public static int CommonPrefixLength<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other,
        IEqualityComparer<T> comparer)
    {
        if (comparer is null) return span.CommonPrefixLength(other);
        int i = 0;
        while (i < span.Length && i < other.Length && comparer.Equals(span[i], other[i])) i++;
        return i;
    }

    public static int SequenceCompareTo<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other,
        IComparer<T> comparer = null)
    {
        for (int i = 0; i < span.Length && i < other.Length; i++)
            if ((comparer ?? Comparer<T>.Default).Compare(span[i], other[i]) is not 0 and var order) return order;
        return span.Length.CompareTo(other.Length);
    }

    public static void Replace<T>(this Span<T> span, T oldValue, T newValue, IEqualityComparer<T> comparer = null)
    {
        foreach (ref T item in span)
            if ((comparer ?? EqualityComparer<T>.Default).Equals(item, oldValue)) item = newValue;
    }

    static int FirstWhere<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer, bool among)
    {
        for (int i = 0; i < span.Length; i++)
            if (values.Contains(span[i], comparer) == among) return i;
        return -1;
    }

    static int LastWhere<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer, bool among)
    {
        int i = span.Length - 1;
        while (i >= 0 && values.Contains(span[i], comparer) != among) i--;
        return i;
    }
}
