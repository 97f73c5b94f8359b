using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>
/// Case mappings, which never change the length of a text. With no traits, they are the invariant culture's.
/// </summary>
internal static class Casing
{
    public static char Change(char c, bool upper) =>
        c >= 0x80 ? (char)Map(c, upper) : (uint)(c - (upper ? 'a' : 'A')) < 26 ? (char)(c ^ 0x20) : c;

    /// <summary>
    /// Only the forms of the letter i depend on the culture, so the current one is asked for only with those.
    /// </summary>
    public static char ChangeInCurrentCulture(char c, bool upper) =>
        IsFormOfI(c, upper) ? ChangeI(c, upper, Cultures.Current) : Change(c, upper);

    public static char Change(char c, bool upper, CultureTraits traits) =>
        IsFormOfI(c, upper) ? ChangeI(c, upper, traits) : Change(c, upper);

    public static CultureTraits TraitsOf(CultureInfo culture) =>
        (culture ?? throw new ArgumentNullException(nameof(culture))).Data.Traits;

    static bool IsFormOfI(char c, bool upper) => upper ? c is 'i' or '\u0131' : c is 'I' or '\u0130';

    static char ChangeI(char c, bool upper, CultureTraits traits) =>
        c < 0x80 && (traits & CultureTraits.DottedI) != 0 ? upper ? '\u0130' : '\u0131'
        : c < 0x80 || (traits & CultureTraits.Named) != 0 ? upper ? 'I' : 'i'
        : c;

    public static int Map(int code, bool upper) => upper ? ToUpper(code) : ToLower(code);

    /// <summary>
    /// One unit of the changed text. Letters outside the basic plane differ from their other case only in the low
    /// surrogate.
    /// </summary>
    public static char Change(ReadOnlySpan<char> text, int index, bool upper, CultureTraits traits = 0)
    {
        char c = text[index];
        if (c < 0x80 && (traits & CultureTraits.DottedI) == 0) return Change(c, upper);
        if (!char.IsLowSurrogate(c) || index == 0 || !char.IsHighSurrogate(text[index - 1]))
            return Change(c, upper, traits);
        return (char)(0xDC00 | Map(char.ConvertToUtf32(text[index - 1], c), upper) & 0x3FF);
    }

    /// <summary>As OrdinalIgnoreCase sees a unit: in upper case, except that the long s stays apart from S.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static char Fold(ReadOnlySpan<char> text, int index) =>
        text[index] is var c && c < 0x80 ? (char)(c - ((uint)(c - 'a') < 26 ? 0x20 : 0)) : c == '\u017F' ? c
            : Change(text, index, upper: true);

    public static string Change(string text, bool upper, CultureTraits traits = 0)
    {
        var source = text.Text;
        if ((traits & CultureTraits.DottedI) == 0 && IsAscii(source, upper, out bool changes))
        {
            string result = changes ? Intrinsics.AllocateString(source.Length) : text;
            if (changes) ChangeAscii(source, result.Unfinished, upper);
            return result;
        }
        for (int i = 0; i < source.Length; i++)
        {
            if (Change(source, i, upper, traits) == source[i]) continue;
            string changed = Intrinsics.AllocateString(source.Length);
            Change(source, changed.Unfinished, upper, traits);
            return changed;
        }
        return text;
    }

    public static int Change(ReadOnlySpan<char> source, Span<char> target, bool upper, CultureTraits traits = 0)
    {
        if (target.Length < source.Length) return -1;
        if ((traits & CultureTraits.DottedI) == 0 && IsAscii(source, upper, out _)) ChangeAscii(source, target, upper);
        else for (int i = 0; i < source.Length; i++) target[i] = Change(source, i, upper, traits);
        return source.Length;
    }

    // These two loops have no branches, so they vectorise.
    static bool IsAscii(ReadOnlySpan<char> text, bool upper, out bool changes)
    {
        char all = '\0', flips = '\0';
        foreach (char c in text) (all, flips) = ((char)(all | c), (char)(flips | Flip(c, upper ? 'a' : 'A')));
        changes = flips != 0;
        return all < 0x80;
    }

    static void ChangeAscii(ReadOnlySpan<char> source, Span<char> target, bool upper)
    {
        for (int i = 0; i < source.Length; i++)
            Intrinsics.Add(ref target.first, i) = (char)(source[i] ^ Flip(source[i], upper ? 'a' : 'A'));
    }

    static int Flip(char c, char firstLetter) => Intrinsics.Reinterpret<bool, byte>((char)(c - firstLetter) < 26) << 5;

    [RuntimeImport("whet_to_upper")]
    static extern int ToUpper(int code);

    [RuntimeImport("whet_to_lower")]
    static extern int ToLower(int code);
}
