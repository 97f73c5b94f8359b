using System.Globalization;
using System.Text;
using Whet;

namespace System;

/// <summary>The operations on spans of char.</summary>
public static partial class MemoryExtensions
{
    public static ReadOnlySpan<char> AsSpan(this string text) => text is null ? default : text.Text;
    public static ReadOnlySpan<char> AsSpan(this string text, int start) =>
        text.AsSpan(start, (text?.Length ?? 0) - start);
    public static ReadOnlySpan<char> AsSpan(this string text, Index startIndex) => text.AsSpan()[startIndex..];
    public static ReadOnlySpan<char> AsSpan(this string text, Range range) => text.AsSpan()[range];

    public static ReadOnlySpan<char> AsSpan(this string text, int start, int length)
    {
        var whole = text.AsSpan();
        if ((ulong)(uint)start + (uint)length > (uint)whole.length) Throw.ArgumentOutOfRange(nameof(start));
        return new(ref Intrinsics.Add(ref whole.first, start), length);
    }

    public static bool Equals(this ReadOnlySpan<char> span, ReadOnlySpan<char> other,
        StringComparison comparisonType) =>
        Collation.Equal(span, other, Collation.Options(comparisonType));
    public static int CompareTo(this ReadOnlySpan<char> span, ReadOnlySpan<char> other,
        StringComparison comparisonType) =>
        Collation.Compare(span, other, Collation.Options(comparisonType));
    public static bool Contains(this ReadOnlySpan<char> span, ReadOnlySpan<char> value,
        StringComparison comparisonType) => span.IndexOf(value, comparisonType) >= 0;
    public static int IndexOf(this ReadOnlySpan<char> span, ReadOnlySpan<char> value,
        StringComparison comparisonType) =>
        comparisonType == StringComparison.Ordinal ? Ordinal.IndexOf(span, value)
            : CollationSearch.IndexOf(span, value, Collation.Options(comparisonType), out _);
    public static int LastIndexOf(this ReadOnlySpan<char> span, ReadOnlySpan<char> value,
        StringComparison comparisonType) =>
        CollationSearch.LastIndexOf(span, value, Collation.Options(comparisonType));
    public static bool StartsWith(this ReadOnlySpan<char> span, ReadOnlySpan<char> value,
        StringComparison comparisonType) =>
        comparisonType == StringComparison.Ordinal ? span.StartsWith(value)
            : CollationSearch.StartsWith(span, value, Collation.Options(comparisonType));
    public static bool EndsWith(this ReadOnlySpan<char> span, ReadOnlySpan<char> value,
        StringComparison comparisonType) =>
        comparisonType == StringComparison.Ordinal ? span.EndsWith(value)
            : CollationSearch.EndsWith(span, value, Collation.Options(comparisonType));

    public static int ToLower(this ReadOnlySpan<char> source, Span<char> destination, CultureInfo culture) =>
        Casing.Change(source, destination, upper: false, culture?.Data.Traits ?? Cultures.Current);
    public static int ToUpper(this ReadOnlySpan<char> source, Span<char> destination, CultureInfo culture) =>
        Casing.Change(source, destination, upper: true, culture?.Data.Traits ?? Cultures.Current);
    public static int ToLowerInvariant(this ReadOnlySpan<char> source, Span<char> destination) =>
        Casing.Change(source, destination, upper: false);
    public static int ToUpperInvariant(this ReadOnlySpan<char> source, Span<char> destination) =>
        Casing.Change(source, destination, upper: true);

    public static bool IsWhiteSpace(this ReadOnlySpan<char> span) => span.TrimStart().IsEmpty;
    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span) => span.TrimStart().TrimEnd();
    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span, char trimChar) =>
        span.TrimStart(trimChar).TrimEnd(trimChar);
    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span, scoped ReadOnlySpan<char> trimChars) =>
        span.TrimStart(trimChars).TrimEnd(trimChars);
    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span, char trimChar) =>
        span.TrimStart(new ReadOnlySpan<char>(in trimChar));
    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span, char trimChar) =>
        span.TrimEnd(new ReadOnlySpan<char>(in trimChar));
    public static Span<char> Trim(this Span<char> span) => span.TrimStart().TrimEnd();
    public static Span<char> TrimStart(this Span<char> span) =>
        span.Slice(span.Length - TrimStart((ReadOnlySpan<char>)span).Length);
    public static Span<char> TrimEnd(this Span<char> span) => span.Slice(0, TrimEnd((ReadOnlySpan<char>)span).Length);
    public static ReadOnlyMemory<char> Trim(this ReadOnlyMemory<char> memory) => memory.TrimStart().TrimEnd();
    public static ReadOnlyMemory<char> TrimStart(this ReadOnlyMemory<char> memory) =>
        memory.Slice(memory.Length - memory.Span.TrimStart().Length);
    public static ReadOnlyMemory<char> TrimEnd(this ReadOnlyMemory<char> memory) =>
        memory.Slice(0, memory.Span.TrimEnd().Length);
    public static Memory<char> Trim(this Memory<char> memory) => memory.TrimStart().TrimEnd();
    public static Memory<char> TrimStart(this Memory<char> memory) => new(TrimStart((ReadOnlyMemory<char>)memory));
    public static Memory<char> TrimEnd(this Memory<char> memory) => new(TrimEnd((ReadOnlyMemory<char>)memory));

    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span)
    {
        int start = 0;
        while (start < span.Length && char.IsWhiteSpace(span[start])) start++;
        return span.Slice(start);
    }

    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span)
    {
        int end = span.Length;
        while (end > 0 && char.IsWhiteSpace(span[end - 1])) end--;
        return span.Slice(0, end);
    }

    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span, scoped ReadOnlySpan<char> trimChars)
    {
        if (trimChars.IsEmpty) return span.TrimStart();
        int start = 0;
        while (start < span.Length && Ordinal.LastIndexOf(trimChars, span[start]) >= 0) start++;
        return span.Slice(start);
    }

    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span, scoped ReadOnlySpan<char> trimChars)
    {
        if (trimChars.IsEmpty) return span.TrimEnd();
        int end = span.Length;
        while (end > 0 && Ordinal.LastIndexOf(trimChars, span[end - 1]) >= 0) end--;
        return span.Slice(0, end);
    }

    public static SpanLineEnumerator EnumerateLines(this ReadOnlySpan<char> span) => new(span);
    public static SpanRuneEnumerator EnumerateRunes(this ReadOnlySpan<char> span) => new(span);

    public static int Split(this ReadOnlySpan<char> source, Span<Range> destination, char separator,
        StringSplitOptions options = StringSplitOptions.None) =>
        Splitting.Split(source, destination, new OneCharacter(separator), options);
    public static int Split(this ReadOnlySpan<char> source, Span<Range> destination, ReadOnlySpan<char> separator,
        StringSplitOptions options = StringSplitOptions.None) =>
        Splitting.Split(source, destination, new OneString(separator), options);
    public static int SplitAny(this ReadOnlySpan<char> source, Span<Range> destination, ReadOnlySpan<char> separators,
        StringSplitOptions options = StringSplitOptions.None) =>
        Splitting.Split(source, destination, new AnyCharacter(separators), options);
    public static int SplitAny(this ReadOnlySpan<char> source, Span<Range> destination, ReadOnlySpan<string> separators,
        StringSplitOptions options = StringSplitOptions.None) =>
        Splitting.Split(source, destination, new AnyString(separators), options);
}
