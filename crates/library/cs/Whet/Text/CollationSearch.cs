using System;
using System.Globalization;

namespace Whet;

/// <summary>
/// Search under any CompareOptions. Where all the text involved is plain ASCII, the ordinal search gives the answer.
/// </summary>
internal static class CollationSearch
{
    public static bool StartsWith(ReadOnlySpan<char> text, ReadOnlySpan<char> part, CompareOptions options)
    {
        if (!IsByUnits(text.Slice(0, Math.Min(part.Length + 1, text.Length)), part, options))
            return MatchEnd(text, 0, part, options) >= 0;
        return part.Length <= text.Length && UnitsEqual(text.Slice(0, part.Length), part, options);
    }

    public static bool EndsWith(ReadOnlySpan<char> text, ReadOnlySpan<char> part, CompareOptions options)
    {
        var tail = text.Slice(Math.Max(text.Length - part.Length, 0));
        if (IsByUnits(tail, part, options)) return UnitsEqual(tail, part, options);
        int start = LastIndexOf(text, part, options);
        return start >= 0 && Collation.Equal(text.Slice(start), part, options);
    }

    public static int IndexOf(ReadOnlySpan<char> text, ReadOnlySpan<char> part, CompareOptions options, out int length)
    {
        length = part.Length;
        int index = IgnoresCase(options) ? FindUnits(text, part, options, 0, 1) : Ordinal.IndexOf(text, part);
        if (IsByUnits(index < 0 ? text : text.Slice(0, Math.Min(index + length + 1, text.Length)), part, options))
            return index;
        return Find(text, part, options, 0, 1, out length);
    }

    public static int LastIndexOf(ReadOnlySpan<char> text, ReadOnlySpan<char> part, CompareOptions options)
    {
        int index = FindUnits(text, part, options, text.Length - part.Length, -1);
        return IsByUnits(text.Slice(Math.Max(index, 0)), part, options)
            ? index
            : Find(text, part, options, text.Length, -1, out _);
    }

    static bool IgnoresCase(CompareOptions options) =>
        (options & (CompareOptions.IgnoreCase | CompareOptions.OrdinalIgnoreCase)) != 0;

    static bool IsByUnits(ReadOnlySpan<char> text, ReadOnlySpan<char> part, CompareOptions options) =>
        Collation.IsOrdinal(options)
        || Collation.ForPlainText(options) <= CompareOptions.IgnoreCase && Collation.IsPlain(part)
            && Collation.IsPlain(text);

    static bool UnitsEqual(ReadOnlySpan<char> left, ReadOnlySpan<char> right, CompareOptions options) =>
        IgnoresCase(options) ? Ordinal.EqualIgnoringCase(left, right) : Ordinal.Equal(left, right);

    static int FindUnits(ReadOnlySpan<char> text, ReadOnlySpan<char> part, CompareOptions options, int start, int step)
    {
        if (step > 0 && Collation.IsPlain(part)) return Ordinal.IndexOfIgnoringCase(text, part);
        for (; start >= 0 && start <= text.Length - part.Length; start += step)
        {
            if (UnitsEqual(text.Slice(start, part.Length), part, options)) return start;
        }
        return -1;
    }

    static int Find(
        ReadOnlySpan<char> text, ReadOnlySpan<char> part, CompareOptions options, int start, int step, out int length)
    {
        length = 0;
        if (Collation.Equal(part, default, options)) return start;
        bool startsPlain = Collation.ForPlainText(options) <= CompareOptions.IgnoreCase && Collation.IsPlain(part[0]);
        for (; start >= 0 && start <= text.Length; start += step)
        {
            if (start == text.Length
                || startsPlain && Collation.IsPlain(text[start]) && (text[start] | 0x20) != (part[0] | 0x20))
                continue;
            length = MatchEnd(text, start, part, options) - start;
            bool startsIgnored = length > 1 && Collation.Equal(text.Slice(start, 1), default, options);
            if (length > 0 && !startsIgnored) return start;
        }
        return -1;
    }

    static int MatchEnd(ReadOnlySpan<char> text, int start, ReadOnlySpan<char> part, CompareOptions options) =>
        MatchEnd(ref text.first, text.length, start, ref part.first, part.length, options);

    [RuntimeImport("whet_collation_match")]
    static extern int MatchEnd(
        ref char text, int length, int start, ref char part, int partLength, CompareOptions options);
}
