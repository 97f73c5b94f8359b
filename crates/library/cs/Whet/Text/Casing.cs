using System;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>The invariant culture's case mappings, which never change the length of a text.</summary>
internal static class Casing
{
    public static char Change(char c, bool upper) =>
        c >= 0x80 ? (char)Map(c, upper) : (uint)(c - (upper ? 'a' : 'A')) < 26 ? (char)(c ^ 0x20) : c;

    public static int Map(int code, bool upper) => upper ? ToUpper(code) : ToLower(code);

    /// <summary>One unit of the changed text. Letters outside the basic plane differ from their other case only in the low surrogate.</summary>
    public static char Change(ReadOnlySpan<char> text, int index, bool upper)
    {
        char c = text[index];
        if (!char.IsLowSurrogate(c) || index == 0 || !char.IsHighSurrogate(text[index - 1])) return Change(c, upper);
        return (char)(0xDC00 | Map(char.ConvertToUtf32(text[index - 1], c), upper) & 0x3FF);
    }

    /// <summary>As OrdinalIgnoreCase sees a unit: in upper case, except that the long s stays apart from S.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static char Fold(ReadOnlySpan<char> text, int index) =>
        text[index] is var c && c < 0x80 ? (char)(c - ((uint)(c - 'a') < 26 ? 0x20 : 0)) : c == '\u017F' ? c : Change(text, index, upper: true);

    public static string Change(string text, bool upper)
    {
        var source = text.Text;
        for (int i = 0; i < source.Length; i++)
        {
            if (Change(source, i, upper) == source[i]) continue;
            string changed = Intrinsics.AllocateString(source.Length);
            Change(source, changed.Unfinished, upper);
            return changed;
        }
        return text;
    }

    public static int Change(ReadOnlySpan<char> source, Span<char> target, bool upper)
    {
        if (target.Length < source.Length) return -1;
        for (int i = 0; i < source.Length; i++) target[i] = Change(source, i, upper);
        return source.Length;
    }

    [RuntimeImport("whet_to_upper")]
    static extern int ToUpper(int code);

    [RuntimeImport("whet_to_lower")]
    static extern int ToLower(int code);
}
