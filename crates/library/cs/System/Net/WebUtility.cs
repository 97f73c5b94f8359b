using System.Globalization;
using System.IO;
using System.Text;
using Whet;
using Whet.Net;

namespace System.Net;

public static class WebUtility
{
    internal const string KeptInUrls = "-_.!*()";

    public static string UrlEncode(string value) =>
        value is null ? null : PercentEncoding.EscapeForm(Encoding.UTF8.GetBytes(value), KeptInUrls);
    public static string UrlDecode(string encodedValue) => UrlDecode(encodedValue, Encoding.UTF8);
    public static byte[] UrlEncodeToBytes(byte[] value, int offset, int count) =>
        value is null
            ? null : Encoding.ASCII.GetBytes(PercentEncoding.EscapeForm(value.AsSpan(offset, count), KeptInUrls));
    public static byte[] UrlDecodeToBytes(byte[] encodedValue, int offset, int count) =>
        encodedValue is null ? null : PercentEncoding.UnescapeForm(encodedValue.AsSpan(offset, count));

    public static void HtmlEncode(string value, TextWriter output) => output.Write(HtmlEncode(value));
    public static void HtmlDecode(string value, TextWriter output) => output.Write(HtmlDecode(value));

    public static string HtmlEncode(string value)
    {
        if (value is null) return null;
        var text = new TextBuffer(value.Length);
        foreach (Rune rune in value.EnumerateRunes())
        {
            string entity = rune.Value switch
            {
                '<' => "&lt;", '>' => "&gt;", '"' => "&quot;", '&' => "&amp;",
                '\'' or >= 0xA0 and <= 0xFF or > 0xFFFF => $"&#{rune.Value};",
                _ => null,
            };
            if (entity is null) text.Append((char)rune.Value);
            else text.Append(entity);
        }
        return text.Finish();
    }

    public static string HtmlDecode(string value)
    {
        if (value is null) return null;
        var text = new TextBuffer(value.Length);
        for (int at = 0; at < value.Length; at++)
        {
            int length = value[at] == '&' ? value.AsSpan(at + 1).IndexOfAny(';', '&') : -1;
            if (length > 0 && value[at + 1 + length] == ';' && Entity(value.Substring(at + 1, length)) is { } rune)
            {
                text.Append(rune.ToString());
                at += length + 1;
            }
            else text.Append(value[at]);
        }
        return text.Finish();
    }

    internal static string UrlDecode(string text, Encoding encoding)
    {
        if (text is null) return null;
        var decoded = new TextBuffer(text.Length);
        // What is not ASCII stands for itself, whatever the encoding.
        for (ReadOnlySpan<char> rest = text; !rest.IsEmpty;)
        {
            int run = rest.IndexOfAnyExceptInRange('\0', '\x7F') is >= 0 and int end ? end : rest.Length;
            if (run == 0) decoded.Append(rest[run++]);
            else decoded.Append(
                encoding.GetString(PercentEncoding.UnescapeForm(Encoding.ASCII.GetBytes(rest[..run].ToString()))));
            rest = rest[run..];
        }
        return decoded.Finish();
    }

    static Rune? Entity(string name)
    {
        if (name[0] != '#') return HtmlEntities.ByName.TryGetValue(name, out char named) ? new(named) : null;
        bool isHex = name is [_, 'x' or 'X', ..];
        return uint.TryParse(name.AsSpan(isHex ? 2 : 1), isHex
            ? NumberStyles.AllowHexSpecifier : NumberStyles.Integer, CultureInfo.InvariantCulture, out uint code)
            && Rune.IsValid((int)code) ? new((int)code) : null;
    }
}
