using System.Collections.Specialized;
using System.IO;
using System.Linq;
using System.Net;
using System.Text;
using Whet;

namespace System.Web;

public sealed class HttpUtility
{
    public static string HtmlEncode(string s) => WebUtility.HtmlEncode(s);
    public static string HtmlEncode(object value) => value is null ? null : HtmlEncode(Convert.ToString(value));
    public static void HtmlEncode(string s, TextWriter output) => WebUtility.HtmlEncode(s, output);
    public static string HtmlDecode(string s) => WebUtility.HtmlDecode(s);
    public static void HtmlDecode(string s, TextWriter output) => WebUtility.HtmlDecode(s, output);
    public static string HtmlAttributeEncode(string s) =>
        s?.Replace("&", "&amp;").Replace("<", "&lt;").Replace("\"", "&quot;").Replace("'", "&#39;");

    public static string UrlEncode(string str) => UrlEncode(str, Encoding.UTF8);
    public static string UrlEncode(string str, Encoding e) => str is null ? null : UrlEncode(e.GetBytes(str));
    public static string UrlEncode(byte[] bytes) => bytes is null ? null : UrlEncode(bytes, 0, bytes.Length);
    public static string UrlEncode(byte[] bytes, int offset, int count) =>
        PercentEncoding.EscapeForm(bytes.AsSpan(offset, count), WebUtility.KeptInUrls, lowerCase: true);
    public static byte[] UrlEncodeToBytes(string str) => str is null ? null : Encoding.ASCII.GetBytes(UrlEncode(str));

    public static string UrlDecode(string str) => UrlDecode(str, Encoding.UTF8);
    public static string UrlDecode(byte[] bytes, Encoding e) =>
        bytes is null ? null : e.GetString(PercentEncoding.UnescapeForm(bytes));
    public static byte[] UrlDecodeToBytes(string str) =>
        str is null ? null : PercentEncoding.UnescapeForm(Encoding.UTF8.GetBytes(str));

    /// <summary>Unlike WebUtility's, this also reads %uXXXX.</summary>
    public static string UrlDecode(string str, Encoding e) =>
        str is null ? null : string.Concat(str.Split("%u").Select((part, index) =>
        index == 0 ? WebUtility.UrlDecode(part, e)
        : part.Length >= 4 && part[..4].All(char.IsAsciiHexDigit)
        ? (char)Convert.ToInt32(part[..4], 16) + WebUtility.UrlDecode(part[4..], e)
        : "%u" + WebUtility.UrlDecode(part, e)));

    public static string UrlPathEncode(string str) => str?.Split('?', 2) is [var path, .. var query]
        ? string.Join('?', [string.Concat(Encoding.UTF8.GetBytes(path).Select(next =>
        next is > 0x20 and < 0x7F ? $"{(char)next}" : $"%{next:x2}")), .. query])
        : null;

    public static string JavaScriptStringEncode(string value) => JavaScriptStringEncode(value, false);

    public static string JavaScriptStringEncode(string value, bool addDoubleQuotes)
    {
        string text = string.Concat((value ?? "").Select(c => c switch
        {
            '"' or '\\' => $"\\{c}", '\b' => "\\b", '\t' => "\\t", '\n' => "\\n", '\f' => "\\f", '\r' => "\\r",
            < ' ' or '\'' or '<' or '>' or '&' or '\x85' or '\u2028' or '\u2029' => $"\\u{(int)c:x4}",
            _ => $"{c}",
        }));
        return addDoubleQuotes ? $"\"{text}\"" : text;
    }

    public static NameValueCollection ParseQueryString(string query) => ParseQueryString(query, Encoding.UTF8);

    public static NameValueCollection ParseQueryString(string query, Encoding encoding)
    {
        ArgumentNullException.ThrowIfNull(query);
        ArgumentNullException.ThrowIfNull(encoding);
        var values = new QueryValues();
        if (query is "" or "?") return values;
        foreach (string[] pair in (query is ['?', .. var rest] ? rest : query).Split('&').Select(part =>
            part.Split('=', 2)))
            values.Add(pair.Length == 2 ? UrlDecode(pair[0], encoding) : null, UrlDecode(pair[^1], encoding));
        return values;
    }

    sealed class QueryValues : NameValueCollection
    {
        public override string ToString() => string.Join('&', AllKeys.SelectMany(
            (_, index) => GetValues(index) ?? [], (name, value) =>
                (name is null or "" ? "" : UrlEncode(name) + "=") + UrlEncode(value)));
    }
}
