using System;
using System.Globalization;

namespace Whet;

/// <summary>
/// Order, equality and hashing of text under any CompareOptions. Plain ASCII never needs the Unicode tables.
/// </summary>
internal static class Collation
{
    /// <summary>
    /// For each ASCII character, its rank in the root collation, counted from '!'. The cases of a letter share a rank.
    /// A space marks the controls that collation ignores.
    /// </summary>
    static ReadOnlySpan<byte> Ranks =>
        "         !\"#$%                  &,0<F=;/128@)(.9GHIJKLMNOP+*ABC-7QRSTUVWXYZ[\\]^_`abcdefghij3:4?'>QRSTUVWXYZ[\\]^_`abcdefghij5D6E "u8;

    /// <summary>The options that stand for a comparison in the current culture. They carry its alphabet.</summary>
    public static CompareOptions Options(bool ignoreCase) => Options(ignoreCase, Cultures.Current);

    public static CompareOptions Options(bool ignoreCase, CultureInfo culture) =>
        Options(ignoreCase, TraitsOf(culture));

    public static CompareOptions Options(bool ignoreCase, CultureTraits traits) =>
        !ignoreCase ? (CompareOptions)(traits & CultureTraits.Order)
        : (traits & CultureTraits.Ordinal) != 0 ? CompareOptions.OrdinalIgnoreCase
        : (CompareOptions)(traits & CultureTraits.Order) | CompareOptions.IgnoreCase;

    public static CompareOptions Options(StringComparison comparisonType)
    {
        if (comparisonType == StringComparison.Ordinal) return CompareOptions.Ordinal;
        if (comparisonType == StringComparison.OrdinalIgnoreCase) return CompareOptions.OrdinalIgnoreCase;
        if ((uint)comparisonType > 5)
            Throw.Argument("The string comparison type passed in is currently not supported.", nameof(comparisonType));
        return Options(
            ((int)comparisonType & 1) != 0,
            comparisonType < StringComparison.InvariantCulture ? Cultures.Current : InvariantTraits);
    }

    public static CultureTraits InvariantTraits => Cultures.OfEnvironment & CultureTraits.Ordinal;

    /// <summary>A null culture is the current one.</summary>
    public static CultureTraits TraitsOf(CultureInfo culture) =>
        culture is null ? Cultures.Current : culture.Data.Traits;

    public static CompareOptions Checked(CompareOptions options, CultureTraits traits)
    {
        const CompareOptions Effective =
            CompareOptions.IgnoreNonSpace | CompareOptions.IgnoreSymbols | CompareOptions.NumericOrdering;
        const CompareOptions Others = CompareOptions.IgnoreCase | CompareOptions.IgnoreKanaType
            | CompareOptions.IgnoreWidth | CompareOptions.StringSort;
        if (IsOrdinal(options)) return options;
        if ((options & ~(Effective | Others)) != 0) Throw.Argument("Value of flags is invalid.", nameof(options));
        var byCase = Options((options & CompareOptions.IgnoreCase) != 0, traits);
        return IsOrdinal(byCase) ? byCase : byCase | options & Effective;
    }

    /// <summary>The options without an alphabet that makes no difference to plain text.</summary>
    public static CompareOptions ForPlainText(CompareOptions options) =>
        ((CultureTraits)options & CultureTraits.KeepsAsciiOrder) != 0
            ? options & ~(CompareOptions)CultureTraits.Order
            : options;

    public static bool IsPlain(ReadOnlySpan<char> text)
    {
        bool plain = true;
        foreach (char c in text) plain &= IsPlain(c);
        return plain;
    }

    public static bool IsOrdinal(CompareOptions options) =>
        options == CompareOptions.Ordinal || options == CompareOptions.OrdinalIgnoreCase;

    /// <summary>Whether a character is ASCII, and counts in comparisons.</summary>
    public static bool IsPlain(char c) => (uint)(c - ' ') < 95 || (uint)(c - '\t') < 5;

    public static bool Equal(string left, string right, CompareOptions options) =>
        left is null || right is null ? (object)left == right : Equal(left.Text, right.Text, options);

    public static bool Equal(ReadOnlySpan<char> left, ReadOnlySpan<char> right, CompareOptions options) =>
        options == CompareOptions.Ordinal ? Ordinal.Equal(left, right)
        : options == CompareOptions.OrdinalIgnoreCase ? Ordinal.EqualIgnoringCase(left, right)
        : CompareWords(left, right, options) == 0;

    public static int Compare(string left, string right, CompareOptions options) =>
        options == CompareOptions.Ordinal ? Ordinal.Compare(left, right)
        : left is null || right is null ? Ordinal.CompareNulls(left, right)
        : Compare(left.Text, right.Text, options);

    public static int Compare(ReadOnlySpan<char> left, ReadOnlySpan<char> right, CompareOptions options) =>
        options == CompareOptions.Ordinal ? Ordinal.Compare(left, right)
        : options == CompareOptions.OrdinalIgnoreCase ? Ordinal.CompareIgnoringCase(left, right)
        : CompareWords(left, right, options);

    public static int Hash(ReadOnlySpan<char> text, CompareOptions options) =>
        options == CompareOptions.Ordinal ? Ordinal.Hash(ref text.first, text.length)
        : options == CompareOptions.OrdinalIgnoreCase ? Ordinal.HashIgnoringCase(text)
        : HashSortKey(ref text.first, text.length, options);

    /// <summary>
    /// The first difference of rank decides, and failing that the first of case. Nothing that follows a plain
    /// character changes its rank, so only the characters up to the deciding one need to be plain.
    /// </summary>
    static int CompareWords(ReadOnlySpan<char> left, ReadOnlySpan<char> right, CompareOptions options)
    {
        if (options > CompareOptions.IgnoreCase) return CompareSpecially(left, right, options);
        int byCase = 0, i = 0;
        for (; i < left.Length && i < right.Length; i++)
        {
            char a = left[i], b = right[i];
            if (a == b) continue;
            if (!IsPlain(a) || !IsPlain(b)) return Collate(left, right, options);
            int byRank = Ranks[a] - Ranks[b];
            if (byRank != 0) return byRank < 0 ? -1 : 1;
            if (byCase == 0 && options == CompareOptions.None) byCase = a > b ? -1 : 1;
        }
        if (left.Length == right.Length) return byCase;
        if (!IsPlain(i < left.Length ? left[i] : right[i])) return Collate(left, right, options);
        return i < left.Length ? 1 : -1;
    }

    static int CompareSpecially(ReadOnlySpan<char> left, ReadOnlySpan<char> right, CompareOptions options) =>
        ForPlainText(options) <= CompareOptions.IgnoreCase && IsPlain(left) && IsPlain(right)
            ? CompareWords(left, right, ForPlainText(options))
            : Collate(left, right, options);

    static int Collate(ReadOnlySpan<char> left, ReadOnlySpan<char> right, CompareOptions options) =>
        Collate(ref left.first, left.length, ref right.first, right.length, options);

    [RuntimeImport("whet_collate")]
    static extern int Collate(ref char left, int leftLength, ref char right, int rightLength, CompareOptions options);

    [RuntimeImport("whet_collation_hash")]
    static extern int HashSortKey(ref char text, int length, CompareOptions options);
}
