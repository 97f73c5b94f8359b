using System.Buffers;
using System.Collections.Generic;
using System.Text;

namespace System;

/// <summary>The searches again for Span, which before C# 14 did not convert to reach them.</summary>
public static partial class MemoryExtensions
{
    static ReadOnlySpan<T> ReadOnly<T>(Span<T> span) => span;

    public static bool Contains<T>(this Span<T> span, T value) => ReadOnly(span).Contains(value);
    public static int IndexOf<T>(this Span<T> span, T value) => ReadOnly(span).IndexOf(value);
    public static int IndexOf<T>(this Span<T> span, ReadOnlySpan<T> value) => ReadOnly(span).IndexOf(value);
    public static int LastIndexOf<T>(this Span<T> span, T value) => ReadOnly(span).LastIndexOf(value);
    public static int LastIndexOf<T>(this Span<T> span, ReadOnlySpan<T> value) => ReadOnly(span).LastIndexOf(value);
    public static int Count<T>(this Span<T> span, T value) => ReadOnly(span).Count(value);
    public static int Count<T>(this Span<T> span, ReadOnlySpan<T> value) => ReadOnly(span).Count(value);

    public static bool ContainsAny<T>(this Span<T> span, T value0, T value1) =>
        ReadOnly(span).ContainsAny(value0, value1);
    public static bool ContainsAny<T>(this Span<T> span, T value0, T value1, T value2) =>
        ReadOnly(span).ContainsAny(value0, value1, value2);
    public static bool ContainsAny<T>(this Span<T> span, ReadOnlySpan<T> values) => ReadOnly(span).ContainsAny(values);
    public static bool ContainsAny<T>(this Span<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        ReadOnly(span).ContainsAny(values);
    public static bool ContainsAnyExcept<T>(this Span<T> span, T value) => ReadOnly(span).ContainsAnyExcept(value);
    public static bool ContainsAnyExcept<T>(this Span<T> span, T value0, T value1) =>
        ReadOnly(span).ContainsAnyExcept(value0, value1);
    public static bool ContainsAnyExcept<T>(this Span<T> span, T value0, T value1, T value2) =>
        ReadOnly(span).ContainsAnyExcept(value0, value1, value2);
    public static bool ContainsAnyExcept<T>(this Span<T> span, ReadOnlySpan<T> values) =>
        ReadOnly(span).ContainsAnyExcept(values);
    public static bool ContainsAnyExcept<T>(this Span<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        ReadOnly(span).ContainsAnyExcept(values);
    public static bool ContainsAnyInRange<T>(this Span<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => ReadOnly(span).ContainsAnyInRange(lowInclusive, highInclusive);
    public static bool ContainsAnyExceptInRange<T>(this Span<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => ReadOnly(span).ContainsAnyExceptInRange(lowInclusive, highInclusive);
    public static bool ContainsAny(this Span<char> span, SearchValues<string> values) =>
        ReadOnly(span).ContainsAny(values);

    public static int IndexOfAny<T>(this Span<T> span, T value0, T value1) => ReadOnly(span).IndexOfAny(value0, value1);
    public static int IndexOfAny<T>(this Span<T> span, T value0, T value1, T value2) =>
        ReadOnly(span).IndexOfAny(value0, value1, value2);
    public static int IndexOfAny<T>(this Span<T> span, ReadOnlySpan<T> values) => ReadOnly(span).IndexOfAny(values);
    public static int IndexOfAny<T>(this Span<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        ReadOnly(span).IndexOfAny(values);
    public static int IndexOfAnyExcept<T>(this Span<T> span, T value) => ReadOnly(span).IndexOfAnyExcept(value);
    public static int IndexOfAnyExcept<T>(this Span<T> span, T value0, T value1) =>
        ReadOnly(span).IndexOfAnyExcept(value0, value1);
    public static int IndexOfAnyExcept<T>(this Span<T> span, T value0, T value1, T value2) =>
        ReadOnly(span).IndexOfAnyExcept(value0, value1, value2);
    public static int IndexOfAnyExcept<T>(this Span<T> span, ReadOnlySpan<T> values) =>
        ReadOnly(span).IndexOfAnyExcept(values);
    public static int IndexOfAnyExcept<T>(this Span<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        ReadOnly(span).IndexOfAnyExcept(values);
    public static int IndexOfAnyInRange<T>(this Span<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => ReadOnly(span).IndexOfAnyInRange(lowInclusive, highInclusive);
    public static int IndexOfAnyExceptInRange<T>(this Span<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => ReadOnly(span).IndexOfAnyExceptInRange(lowInclusive, highInclusive);
    public static int IndexOfAny(this Span<char> span, SearchValues<string> values) =>
        ReadOnly(span).IndexOfAny(values);

    public static int LastIndexOfAny<T>(this Span<T> span, T value0, T value1) =>
        ReadOnly(span).LastIndexOfAny(value0, value1);
    public static int LastIndexOfAny<T>(this Span<T> span, T value0, T value1, T value2) =>
        ReadOnly(span).LastIndexOfAny(value0, value1, value2);
    public static int LastIndexOfAny<T>(this Span<T> span, ReadOnlySpan<T> values) =>
        ReadOnly(span).LastIndexOfAny(values);
    public static int LastIndexOfAny<T>(this Span<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        ReadOnly(span).LastIndexOfAny(values);
    public static int LastIndexOfAnyExcept<T>(this Span<T> span, T value) => ReadOnly(span).LastIndexOfAnyExcept(value);
    public static int LastIndexOfAnyExcept<T>(this Span<T> span, T value0, T value1) =>
        ReadOnly(span).LastIndexOfAnyExcept(value0, value1);
    public static int LastIndexOfAnyExcept<T>(this Span<T> span, T value0, T value1, T value2) =>
        ReadOnly(span).LastIndexOfAnyExcept(value0, value1, value2);
    public static int LastIndexOfAnyExcept<T>(this Span<T> span, ReadOnlySpan<T> values) =>
        ReadOnly(span).LastIndexOfAnyExcept(values);
    public static int LastIndexOfAnyExcept<T>(this Span<T> span, SearchValues<T> values) where T : IEquatable<T> =>
        ReadOnly(span).LastIndexOfAnyExcept(values);
    public static int LastIndexOfAnyInRange<T>(this Span<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => ReadOnly(span).LastIndexOfAnyInRange(lowInclusive, highInclusive);
    public static int LastIndexOfAnyExceptInRange<T>(this Span<T> span, T lowInclusive, T highInclusive)
        where T : IComparable<T> => ReadOnly(span).LastIndexOfAnyExceptInRange(lowInclusive, highInclusive);

    public static bool StartsWith<T>(this Span<T> span, ReadOnlySpan<T> value) => ReadOnly(span).StartsWith(value);
    public static bool EndsWith<T>(this Span<T> span, ReadOnlySpan<T> value) => ReadOnly(span).EndsWith(value);
    public static bool SequenceEqual<T>(this Span<T> span, ReadOnlySpan<T> other) =>
        ReadOnly(span).SequenceEqual(other);
    public static bool SequenceEqual<T>(this Span<T> span, ReadOnlySpan<T> other,
        IEqualityComparer<T> comparer = null) => ReadOnly(span).SequenceEqual(other, comparer);
    public static int SequenceCompareTo<T>(this Span<T> span, ReadOnlySpan<T> other) where T : IComparable<T> =>
        ReadOnly(span).SequenceCompareTo(other);
    public static int CommonPrefixLength<T>(this Span<T> span, ReadOnlySpan<T> other) =>
        ReadOnly(span).CommonPrefixLength(other);
    public static int CommonPrefixLength<T>(this Span<T> span, ReadOnlySpan<T> other, IEqualityComparer<T> comparer) =>
        ReadOnly(span).CommonPrefixLength(other, comparer);
    public static bool Overlaps<T>(this Span<T> span, ReadOnlySpan<T> other) => ReadOnly(span).Overlaps(other);
    public static bool Overlaps<T>(this Span<T> span, ReadOnlySpan<T> other, out int elementOffset) =>
        ReadOnly(span).Overlaps(other, out elementOffset);
    public static int BinarySearch<T>(this Span<T> span, IComparable<T> comparable) =>
        ReadOnly(span).BinarySearch(comparable);
    public static int BinarySearch<T, TComparable>(this Span<T> span, TComparable comparable)
        where TComparable : IComparable<T> => ReadOnly(span).BinarySearch(comparable);
    public static int BinarySearch<T, TComparer>(this Span<T> span, T value, TComparer comparer)
        where TComparer : IComparer<T> => ReadOnly(span).BinarySearch(value, comparer);
    public static SpanLineEnumerator EnumerateLines(this Span<char> span) => ReadOnly(span).EnumerateLines();
    public static SpanRuneEnumerator EnumerateRunes(this Span<char> span) => ReadOnly(span).EnumerateRunes();
}
