using System;

namespace Whet;

/// <summary>What a text is split at.</summary>
internal interface ISeparator
{
    /// <summary>The index of the first separator in the text, or -1.</summary>
    int Find(ReadOnlySpan<char> text, out int length);
}

internal readonly struct OneCharacter(char separator) : ISeparator
{
    public int Find(ReadOnlySpan<char> text, out int length)
    {
        length = 1;
        return Ordinal.IndexOf(text, separator);
    }
}

/// <summary>With no characters given, any white space.</summary>
internal readonly ref struct AnyCharacter(ReadOnlySpan<char> separators) : ISeparator
{
    readonly ReadOnlySpan<char> separators = separators;

    public int Find(ReadOnlySpan<char> text, out int length)
    {
        length = 1;
        if (separators.Length is > 0 and <= Scan.MostValues) return Scan.IndexOfAny(text, separators);
        for (int i = 0; i < text.Length; i++)
        {
            if (separators.IsEmpty && char.IsWhiteSpace(text[i])) return i;
            foreach (char separator in separators)
            {
                if (text[i] == separator) return i;
            }
        }
        return -1;
    }
}

internal readonly ref struct OneString(ReadOnlySpan<char> separator) : ISeparator
{
    readonly ReadOnlySpan<char> separator = separator;

    public int Find(ReadOnlySpan<char> text, out int length)
    {
        length = separator.Length;
        return length == 0 ? -1 : Ordinal.IndexOf(text, separator);
    }
}

/// <summary>With no strings given, any white space. Of two that match at one place, the earlier one wins.</summary>
internal readonly ref struct AnyString(ReadOnlySpan<string> separators) : ISeparator
{
    readonly ReadOnlySpan<string> separators = separators;

    public int Find(ReadOnlySpan<char> text, out int length)
    {
        if (separators.IsEmpty) return default(AnyCharacter).Find(text, out length);
        for (int i = 0; i < text.Length; i++)
        {
            foreach (string separator in separators)
            {
                length = separator?.Length ?? 0;
                if (length > 0 && text[i] == separator[0] && text.Slice(i).StartsWith(separator.Text)) return i;
            }
        }
        length = 0;
        return -1;
    }
}

/// <summary>
/// Walks over the parts of a text. The last of at most <paramref name="count"/> takes all that is left.
/// </summary>
internal ref struct Splitter<TSeparator>(
    ReadOnlySpan<char> text, TSeparator separator, int count, StringSplitOptions options)
    where TSeparator : ISeparator, allows ref struct
{
    readonly ReadOnlySpan<char> text = text;
    TSeparator separator = separator;
    int next;

    /// <summary>With room for only one part, nothing is skipped.</summary>
    readonly bool whole = count == 1;

    public bool MoveNext(out int start, out int length)
    {
        bool dropsEmpty = (options & StringSplitOptions.RemoveEmptyEntries) != 0;
        while (count > 0)
        {
            start = next;
            var rest = text.Slice(start);
            int end = whole ? -1 : separator.Find(rest, out next);
            if (end >= 0 && dropsEmpty && Trimmed(rest.Slice(0, end)).IsEmpty)
            {
                next += start + end;
                continue;
            }
            bool last = end < 0 || count == 1;
            count = last ? 0 : count - 1;
            next += start + end;
            var part = last ? rest : rest.Slice(0, end);
            length = Trimmed(part).Length;
            if (length < part.Length) start += part.Length - part.TrimStart().Length;
            return length > 0 || !dropsEmpty;
        }
        start = length = 0;
        return false;
    }

    readonly ReadOnlySpan<char> Trimmed(ReadOnlySpan<char> part) =>
        (options & StringSplitOptions.TrimEntries) != 0 ? part.Trim() : part;
}

internal static class Splitting
{
    /// <summary>The usual call, where counting the separators first gives the array its length.</summary>
    public static string[] Split(string text, char separator)
    {
        var rest = text.Text;
        var parts = new string[Ordinal.Count(rest, separator) + 1];
        for (int i = 0; i < parts.Length - 1; i++)
        {
            int end = Ordinal.IndexOf(rest, separator);
            parts[i] = string.Copy(ref rest.first, end);
            rest = rest.Slice(end + 1);
        }
        parts[parts.Length - 1] = text.Keep(rest);
        return parts;
    }

    public static string[] Split<TSeparator>(string text, TSeparator separator, int count, StringSplitOptions options)
        where TSeparator : ISeparator, allows ref struct
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        Check(options);
        var splitter = new Splitter<TSeparator>(text.Text, separator, count, options);
        var parts = new string[8];
        int found = 0;
        while (splitter.MoveNext(out int start, out int length))
        {
            if (found == parts.Length) Array.Resize(ref parts, found * 2);
            parts[found++] = text.Substring(start, length);
        }
        Array.Resize(ref parts, found);
        return parts;
    }

    public static int Split<TSeparator>(
        ReadOnlySpan<char> text, Span<Range> ranges, TSeparator separator, StringSplitOptions options)
        where TSeparator : ISeparator, allows ref struct
    {
        Check(options);
        var splitter = new Splitter<TSeparator>(text, separator, ranges.Length, options);
        int found = 0;
        while (splitter.MoveNext(out int start, out int length)) ranges[found++] = new Range(start, start + length);
        return found;
    }

    static void Check(StringSplitOptions options)
    {
        if ((uint)options > 3) Throw.Argument("Value of flags is invalid.", nameof(options));
    }
}
