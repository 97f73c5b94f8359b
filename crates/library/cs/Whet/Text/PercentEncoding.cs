using System;
using System.Buffers;
using System.Text;

namespace Whet;

/// <summary>The escapes of RFC 3986, over UTF-8.</summary>
internal static class PercentEncoding
{
    public const string Unreserved = "-._~", Reserved = ":/?#[]@!$&'()*+,;=";

    /// <summary>Escapes all but ASCII letters, digits and the kept characters.</summary>
    public static string Escape(ReadOnlySpan<char> text, string kept)
    {
        var result = new TextBuffer(text.Length);
        foreach (Rune rune in text.EnumerateRunes()) Append(ref result, rune, IsKept(rune, kept));
        return result.Finish();
    }

    /// <summary>The same for bytes, and with a plus for a space, as forms are sent.</summary>
    public static string EscapeForm(ReadOnlySpan<byte> bytes, string kept, bool lowerCase = false)
    {
        var result = new TextBuffer(bytes.Length);
        foreach (byte next in bytes)
        {
            if (next == ' ' || IsKept(new(next), kept)) result.Append(next == ' ' ? '+' : (char)next);
            else AppendEscape(ref result, next, lowerCase ? "0123456789abcdef" : "0123456789ABCDEF");
        }
        return result.Finish();
    }

    /// <summary>
    /// Decodes the characters that are wanted. Other escapes, and those that are not UTF-8, stay as they are.
    /// </summary>
    public static string Unescape(string text, Func<Rune, bool> wanted)
    {
        if (!text.Contains('%')) return text;
        var result = new TextBuffer(text.Length);
        for (int at = 0; at < text.Length;)
        {
            bool decoded = TryDecode(text.AsSpan(at), out Rune rune) && wanted(rune);
            if (decoded) Append(ref result, rune, asItself: true);
            else result.Append(text[at]);
            at += decoded ? 3 * rune.Utf8SequenceLength : 1;
        }
        return result.Finish();
    }

    /// <summary>Decodes every escape to a byte, and a plus to a space.</summary>
    public static byte[] UnescapeForm(ReadOnlySpan<byte> bytes)
    {
        var result = new byte[bytes.Length];
        int count = 0;
        for (int at = 0; at < bytes.Length; at++)
        {
            int value = bytes[at..] is [(byte)'%', var high, var low, ..] ? EscapeAt(['%', (char)high, (char)low]) : -1;
            result[count++] = value >= 0 ? (byte)value : bytes[at] == '+' ? (byte)' ' : bytes[at];
            if (value >= 0) at += 2;
        }
        return result[..count];
    }

    /// <summary>Escapes what may not stand in a URI, and decodes what never needed escaping.</summary>
    public static string Normalize(ReadOnlySpan<char> text, string kept)
    {
        var result = new TextBuffer(text.Length);
        for (int used; !text.IsEmpty; text = text[used..])
        {
            if (TryDecode(text, out Rune rune) && (!rune.IsAscii || IsKept(rune, Unreserved)))
                used = 3 * rune.Utf8SequenceLength;
            else if (EscapeAt(text) < 0) Rune.DecodeFromUtf16(text, out rune, out used);
            else
            {
                result.Append(text[..(used = 3)]);
                continue;
            }
            Append(ref result, rune, IsKept(rune, kept));
        }
        return result.Finish();
    }

    /// <summary>The byte that an escape at the start stands for, or -1.</summary>
    public static int EscapeAt(ReadOnlySpan<char> text) =>
        text is ['%', var high, var low, ..] && (HexValue(high) | HexValue(low)) >= 0
            ? HexValue(high) << 4 | HexValue(low) : -1;

    public static int HexValue(char c) =>
        char.IsAsciiDigit(c) ? c - '0' : char.IsAsciiHexDigit(c) ? (c | 0x20) - 'a' + 10 : -1;

    static bool IsKept(Rune rune, string kept) =>
        rune.IsAscii && (char.IsAsciiLetterOrDigit((char)rune.Value) || kept.Contains((char)rune.Value));

    static bool TryDecode(ReadOnlySpan<char> text, out Rune rune)
    {
        rune = default;
        if (text[0] != '%') return false;
        Span<byte> bytes = stackalloc byte[4];
        int count = 0;
        for (int next; count < 4 && (next = EscapeAt(text[(3 * count)..])) >= 0;) bytes[count++] = (byte)next;
        return Rune.DecodeFromUtf8(bytes[..count], out rune, out _) == OperationStatus.Done;
    }

    static void Append(ref TextBuffer text, Rune rune, bool asItself)
    {
        if (asItself && rune.IsBmp) text.Append((char)rune.Value);
        else if (asItself) text.Append(rune.ToString());
        else foreach (byte next in Encoding.UTF8.GetBytes(rune.ToString()))
            AppendEscape(ref text, next, "0123456789ABCDEF");
    }

    static void AppendEscape(ref TextBuffer text, byte value, string digits) =>
        text.Append(['%', digits[value >> 4], digits[value & 15]]);
}
