using System;
using System.Text;

namespace Whet;

/// <summary>The escapes of RFC 3986, over UTF-8.</summary>
internal static class PercentEncoding
{
    public const string Unreserved = "-._~", Reserved = ":/?#[]@!$&'()*+,;=";

    /// <summary>Escapes all but ASCII letters, digits and the kept characters.</summary>
    public static string Escape(string text, string kept)
    {
        var result = new TextBuffer(text.Length);
        foreach (byte next in Encoding.UTF8.GetBytes(text))
        {
            if (char.IsAsciiLetterOrDigit((char)next) || kept.Contains((char)next)) result.Append((char)next);
            else result.Append($"%{next:X2}");
        }
        return result.Finish();
    }

    /// <summary>Decodes the characters that are wanted. Other escapes, and those that are not UTF-8, stay as they are.</summary>
    public static string Unescape(string text, Func<Rune, bool> wanted)
    {
        var result = new TextBuffer(text.Length);
        Span<byte> bytes = stackalloc byte[4];
        for (int at = 0; at < text.Length;)
        {
            int count = 0;
            for (; count < 4 && IsEscape(text, at + 3 * count); count++) bytes[count] = Convert.ToByte(text.Substring(at + 3 * count + 1, 2), 16);
            bool decoded = Rune.DecodeFromUtf8(bytes[..count], out var rune, out int used) == System.Buffers.OperationStatus.Done && wanted(rune);
            result.Append(decoded ? rune.ToString() : text.AsSpan(at, 1));
            at += decoded ? 3 * used : 1;
        }
        return result.Finish();
    }

    /// <summary>Escapes what may not stand in a URI, and decodes what never needed escaping.</summary>
    public static string Normalize(string text)
    {
        for (int at = text.Length - 1; at >= 0; at--)
        {
            if (text[at] == '%' && !IsEscape(text, at)) text = text.Insert(at + 1, "25");
        }
        return Escape(Unescape(text, rune => rune.IsAscii && (Rune.IsLetterOrDigit(rune) || Unreserved.Contains((char)rune.Value))), Unreserved + Reserved + "%");
    }

    static bool IsEscape(string text, int at) => at + 2 < text.Length && text[at] == '%' && char.IsAsciiHexDigit(text[at + 1]) && char.IsAsciiHexDigit(text[at + 2]);
}
