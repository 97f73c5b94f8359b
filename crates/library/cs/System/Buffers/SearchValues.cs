using Whet;

namespace System.Buffers;

public static class SearchValues
{
    public static SearchValues<char> Create(params ReadOnlySpan<char> values) => new(values);
    public static SearchValues<byte> Create(params ReadOnlySpan<byte> values) => new(values);

    public static SearchValues<string> Create(ReadOnlySpan<string> values, StringComparison comparisonType) =>
        comparisonType is StringComparison.Ordinal or StringComparison.OrdinalIgnoreCase
            ? new SearchedStrings(values.ToArray(), comparisonType)
        : throw new ArgumentException(
            "Only StringComparison.Ordinal and StringComparison.OrdinalIgnoreCase are supported.",
            nameof(comparisonType));
}

/// <summary>A set of characters or bytes, with one bit for each up to the greatest.</summary>
public class SearchValues<T> where T : IEquatable<T>
{
    readonly ulong[] bits = [];

    private protected SearchValues() { }

    internal SearchValues(ReadOnlySpan<T> values)
    {
        foreach (T value in values)
        {
            int code = (int)Intrinsics.ToBits(value);
            if (code >> 6 >= bits.Length) Array.Resize(ref bits, (code >> 6) + 1);
            bits[code >> 6] |= 1UL << code;
        }
    }

    public bool Contains(T value)
    {
        if (!Intrinsics.IsIntegral<T>()) return ((SearchedStrings)(object)this).Holds(value as string);
        int code = (int)Intrinsics.ToBits(value);
        return code >> 6 < bits.Length && (bits[code >> 6] >> code & 1) != 0;
    }

    internal int Find(ReadOnlySpan<T> span, bool member, int start, int step)
    {
        for (int i = start; (uint)i < (uint)span.Length; i += step)
        {
            if (Contains(span[i]) == member) return i;
        }
        return -1;
    }
}

internal sealed class SearchedStrings(string[] values, StringComparison comparison) : SearchValues<string>
{
    public bool Holds(string text) => Array.Exists(values, value => value.Equals(text, comparison));

    /// <summary>Each search stops where an earlier one has found something.</summary>
    public int FindIn(ReadOnlySpan<char> text)
    {
        int first = -1;
        foreach (string value in values)
        {
            int end = first < 0 ? text.Length : Math.Min(text.Length, first + value.Length);
            if (text[..end].IndexOf(value, comparison) is >= 0 and int found) first = found;
        }
        return first;
    }
}
