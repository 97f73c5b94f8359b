using System;

namespace Whet;

/// <summary>Code points in UTF-16.</summary>
internal static class Surrogates
{
    public static char UnitAt(string s, int index)
    {
        ArgumentNullException.ThrowIfNull(s);
        if ((uint)index >= (uint)s.Length) Throw.ArgumentOutOfRange(nameof(index));
        return s[index];
    }

    /// <summary>The pair that starts here, or else the one unit.</summary>
    public static int CodeAt(string s, int index)
    {
        char unit = UnitAt(s, index);
        return index + 1 < s.Length && char.IsSurrogatePair(unit, s[index + 1]) ? Combine(unit, s[index + 1]) : unit;
    }

    public static bool Has(string s, int index, int categories) => Categories.Has(CodeAt(s, index), categories);

    public static int ScalarAt(string s, int index)
    {
        if (s is not null && (uint)index >= (uint)s.Length) TextErrors.IndexAtEnd(nameof(index));
        int code = CodeAt(s, index);
        if (code is < 0xD800 or > 0xDFFF) return code;
        string problem = code < 0xDC00
            ? "high surrogate char without a following low"
            : "low surrogate char without a preceding high";
        throw new ArgumentException(
            $"Found a {problem} surrogate at index: {index}. "
                + "The input may not be in this encoding, or may not contain valid Unicode (UTF-16) characters.",
            nameof(s));
    }

    public static int Combine(char highSurrogate, char lowSurrogate)
    {
        if (!char.IsHighSurrogate(highSurrogate))
            Throw.ArgumentOutOfRange(
                nameof(highSurrogate), "A valid high surrogate character is between 0xd800 and 0xdbff, inclusive.");
        if (!char.IsLowSurrogate(lowSurrogate))
            Throw.ArgumentOutOfRange(
                nameof(lowSurrogate), "A valid low surrogate character is between 0xdc00 and 0xdfff, inclusive.");
        return 0x10000 + (highSurrogate - 0xD800 << 10) + (lowSurrogate - 0xDC00);
    }

    public static string Split(int utf32)
    {
        if ((uint)utf32 > 0x10FFFF || utf32 is >= 0xD800 and <= 0xDFFF)
        {
            Throw.ArgumentOutOfRange(nameof(utf32),
                "A valid UTF32 value is between 0x000000 and 0x10ffff, inclusive, and should not include surrogate "
                    + "codepoint values (0x00d800 ~ 0x00dfff).");
        }
        if (utf32 < 0x10000) return char.ToString((char)utf32);
        return char.ToString((char)(0xD800 + (utf32 - 0x10000 >> 10)))
            + char.ToString((char)(0xDC00 + (utf32 & 0x3FF)));
    }

    /// <summary>The index of the first surrogate that is not in a pair, or -1.</summary>
    public static int FirstLone(ReadOnlySpan<char> text)
    {
        for (int at = 0; text[at..].IndexOfAnyInRange('\uD800', '\uDFFF') is >= 0 and int skipped; at += 2)
        {
            at += skipped;
            if (at + 1 == text.Length || !char.IsSurrogatePair(text[at], text[at + 1])) return at;
        }
        return -1;
    }
}
