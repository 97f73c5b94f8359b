using System.Collections.Generic;
using System.Collections.Specialized;
using System.Linq;
using System.Text;
using Whet.Net;

namespace System.Net;

public enum HttpRequestHeader
{
    CacheControl, Connection, Date, KeepAlive, Pragma, Trailer, TransferEncoding, Upgrade, Via, Warning, Allow,
        ContentLength,
    ContentType, ContentEncoding, ContentLanguage, ContentLocation, ContentMd5, ContentRange, Expires, LastModified,
    Accept,
    AcceptCharset, AcceptEncoding, AcceptLanguage, Authorization, Cookie, Expect, From, Host, IfMatch, IfModifiedSince,
    IfNoneMatch, IfRange, IfUnmodifiedSince, MaxForwards, ProxyAuthorization, Referer, Range, Te, Translate, UserAgent,
}

public enum HttpResponseHeader
{
    CacheControl, Connection, Date, KeepAlive, Pragma, Trailer, TransferEncoding, Upgrade, Via, Warning, Allow,
        ContentLength,
    ContentType, ContentEncoding, ContentLanguage, ContentLocation, ContentMd5, ContentRange, Expires, LastModified,
    AcceptRanges, Age, ETag, Location, ProxyAuthenticate, RetryAfter, Server, SetCookie, Vary, WwwAuthenticate,
}

public class WebHeaderCollection : NameValueCollection
{
    public WebHeaderCollection() { }

    internal WebHeaderCollection(List<(string Name, string Value)> fields)
    {
        foreach (var (name, value) in fields) base.Add(name, value);
    }

    public string? this[HttpRequestHeader header] { get => this[NameOf(header)]; set => this[NameOf(header)] = value; }
    public string? this[HttpResponseHeader header] { get => this[NameOf(header)]; set => this[NameOf(header)] = value; }

    public override void Add(string name, string value) => base.Add(CheckName(name), CheckValue(value));
    public override void Set(string name, string value) => base.Set(CheckName(name), CheckValue(value));
    public void Add(HttpRequestHeader header, string value) => Add(NameOf(header), value);
    public void Add(HttpResponseHeader header, string value) => Add(NameOf(header), value);
    public void Set(HttpRequestHeader header, string value) => Set(NameOf(header), value);
    public void Set(HttpResponseHeader header, string value) => Set(NameOf(header), value);
    public void Remove(HttpRequestHeader header) => Remove(NameOf(header));
    public void Remove(HttpResponseHeader header) => Remove(NameOf(header));

    public void Add(string header)
    {
        ArgumentException.ThrowIfNullOrEmpty(header);
        if (header.Split(':', 2) is not [var name, var value])
            throw new ArgumentException("Specified value does not have a ':' separator.", nameof(header));
        Add(name, value);
    }

    public byte[] ToByteArray() => Encoding.ASCII.GetBytes(ToString());
    public override string ToString() => string.Concat(AllKeys.Select(name => $"{name}: {Get(name)}\r\n")) + "\r\n";

    /// <summary>Values share a line, except for cookies, whose commas would be ambiguous.</summary>
    internal IEnumerable<(string Name, string Value)> Lines()
    {
        for (int i = 0; i < Count; i++)
        {
            if (GetKey(i) is var name && !name.Equals("Set-Cookie", StringComparison.OrdinalIgnoreCase))
                yield return (name, string.Join(", ", GetValues(i)));
            else foreach (string value in GetValues(i)) yield return (name, value);
        }
    }

    internal static string CheckValue(string value)
    {
        value = value?.Trim(' ', '\t', '\r', '\n') ?? "";
        return !value.Any(c => c is < ' ' and not '\t' or '\x7F') ? value
            : throw new ArgumentException("Specified value has invalid Control characters.", nameof(value));
    }

    static string CheckName(string name)
    {
        ArgumentException.ThrowIfNullOrEmpty(name);
        return HttpWire.IsToken(name) ? name : throw new ArgumentException(
            $"Specified value '{name}' has invalid HTTP Header characters.", nameof(name));
    }

    static string NameOf<T>(T header) where T : Enum =>
        header.ToString() is var name && name == "ETag"
            ? name : HeaderKind.Named(string.Concat(name.Select(c => char.IsUpper(c) ? $"-{c}" : $"{c}"))[1..]).Name;
}
