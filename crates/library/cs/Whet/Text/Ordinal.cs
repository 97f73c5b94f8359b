using System;

namespace Whet;

/// <summary>Search, order and hashing of text by its UTF-16 units.</summary>
internal static class Ordinal
{
    public static int IndexOf(ReadOnlySpan<char> text, char value) => FindChar(ref text.first, text.length, value);
    public static int IndexOf(ReadOnlySpan<char> text, ReadOnlySpan<char> part) =>
        FindText(ref text.first, text.length, ref part.first, part.length);
    public static int Count(ReadOnlySpan<char> text, char value) => CountChar(ref text.first, text.length, value);
    public static int LastIndexOf(ReadOnlySpan<char> text, char value) => Scan.LastIndexOf(text, value);

    /// <summary>For a part that is all ASCII, which no other character equals in any case.</summary>
    public static int IndexOfIgnoringCase(ReadOnlySpan<char> text, ReadOnlySpan<char> part) =>
        FindFolded(ref text.first, text.length, ref part.first, part.length);

    public static bool Equal(ReadOnlySpan<char> left, ReadOnlySpan<char> right) =>
        left.length == right.length && Characters.Equal(ref left.first, ref right.first, left.length);

    /// <summary>The NUL after a string takes part, as .NET's quick look at the first two characters lets it.</summary>
    public static int Compare(string left, string right)
    {
        if (left is null || right is null) return CompareNulls(left, right);
        int difference = left.FirstChar - right.FirstChar;
        if (difference == 0 && left.Length > 0 && right.Length > 0)
            difference = Intrinsics.Add(ref left.FirstChar, 1) - Intrinsics.Add(ref right.FirstChar, 1);
        return difference != 0 ? difference : Compare(left.Text, right.Text);
    }

    public static int CompareNulls(string left, string right) => (left is null ? 0 : 1) - (right is null ? 0 : 1);

    public static int Compare(ReadOnlySpan<char> left, ReadOnlySpan<char> right)
    {
        int shared = left.length < right.length ? left.length : right.length;
        int same = CommonPrefix(ref left.first, ref right.first, shared);
        return same < shared ? left[same] - right[same] : left.length - right.length;
    }

    public static bool EqualIgnoringCase(ReadOnlySpan<char> left, ReadOnlySpan<char> right) =>
        left.Length == right.Length && (Equal(left, right) || CompareIgnoringCase(left, right) == 0);

    public static int CompareIgnoringCase(ReadOnlySpan<char> left, ReadOnlySpan<char> right)
    {
        int same = CommonPrefixFolded(ref left.first, ref right.first, Math.Min(left.Length, right.Length));
        for (int i = same; i < left.Length && i < right.Length; i++)
        {
            if (left[i] == right[i]) continue;
            int difference = Casing.Fold(left, i) - Casing.Fold(right, i);
            if (difference != 0) return difference;
        }
        return left.Length - right.Length;
    }

    public static int HashIgnoringCase(ReadOnlySpan<char> text) =>
        HashFolded(ref text.first, text.length) is >= 0 and long hash ? (int)hash : HashBeyondAscii(text);

    static int HashBeyondAscii(ReadOnlySpan<char> text)
    {
        Span<char> folded = stackalloc char[32];
        int hash = 0;
        for (int start = 0; start < text.Length; start += folded.Length)
        {
            int count = Math.Min(folded.Length, text.Length - start);
            for (int i = 0; i < count; i++) folded[i] = Casing.Fold(text, start + i);
            hash = hash * 31 + Hash(ref folded.first, count);
        }
        return hash;
    }

    [RuntimeImport("whet_hash_text")]
    public static extern int Hash(ref char text, int length);

    [RuntimeImport("whet_hash_folded")]
    static extern long HashFolded(ref char text, int length);

    [RuntimeImport("whet_find_folded")]
    static extern int FindFolded(ref char text, int length, ref char part, int partLength);

    [RuntimeImport("whet_common_prefix_folded")]
    static extern int CommonPrefixFolded(ref char left, ref char right, int length);

    [RuntimeImport("whet_find_char")]
    static extern int FindChar(ref char text, int length, int value);

    [RuntimeImport("whet_find_text")]
    static extern int FindText(ref char text, int length, ref char part, int partLength);

    [RuntimeImport("whet_count_char")]
    static extern int CountChar(ref char text, int length, int value);

    [RuntimeImport("whet_common_prefix")]
    static extern int CommonPrefix(ref char left, ref char right, int length);
}
