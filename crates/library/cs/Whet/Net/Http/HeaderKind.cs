using System;
using System.Collections.Generic;
using System.Globalization;
using System.Net.Http.Headers;

namespace Whet.Net;

[Flags]
internal enum HeaderPlace { Request = 1, Response = 2, General = 3, Content = 4, Any = 7 }

/// <summary>
/// A field's name as it is usually spelled, where it belongs, and how its values are read. With no reader, they are
/// plain text.
/// </summary>
internal sealed record HeaderKind(
    string Name, HeaderPlace Place = HeaderPlace.Any, Func<HeaderScanner, object> Read = null, bool IsList = true)
{
    static readonly Dictionary<string, HeaderKind> Known = Table();

    public string Separator => Name switch { "User-Agent" or "Server" => " ", "Cookie" => "; ", _ => ", " };

    /// <summary>Null if the name is no token.</summary>
    public static HeaderKind Named(string name) =>
        HttpWire.IsToken(name) ? Known.GetValueOrDefault(name) ?? new(name) : null;

    public static string Write(object value) => value switch
    {
        DateTimeOffset date => date.ToString("r"),
        TimeSpan span => ((long)span.TotalSeconds).ToString(CultureInfo.InvariantCulture),
        byte[] bytes => Convert.ToBase64String(bytes),
        Uri uri => uri.GetComponents(UriComponents.SerializationInfoString, UriFormat.UriEscaped),
        _ => Convert.ToString(value, CultureInfo.InvariantCulture),
    };

    /// <summary>Null if the text is malformed.</summary>
    public List<object> Parse(string text)
    {
        if (HeaderScanner.HasLineBreak(text)) return null;
        if (Read is null) return [text];
        if (IsList) return new HeaderScanner(text).List(Read, byCommas: Separator != " ");
        return HeaderScanner.TryParse(text, Read, out object value) ? [value] : null;
    }

    static Dictionary<string, HeaderKind> Table()
    {
        Dictionary<string, HeaderKind> table = new(StringComparer.OrdinalIgnoreCase);
        void Add(HeaderPlace place, bool isList, Func<HeaderScanner, object> read, string names)
        {
            foreach (string name in names.Split(' ')) table.Add(name, new(name, place, read, isList));
        }
        const bool One = false, Many = true;
        Func<HeaderScanner, object> token = s => s.Token(), date = s => s.Date(), number = s => s.Number(), text = s =>
            s.Rest();
        Func<HeaderScanner, object> uri = s =>
            Uri.TryCreate(s.Rest(), UriKind.RelativeOrAbsolute, out Uri found) ? found : null;

        Add(HeaderPlace.General, Many, token, "Connection Trailer");
        Add(HeaderPlace.General, Many, NameValueHeaderValue.Read, "Pragma");
        Add(HeaderPlace.General, Many, TransferCodingHeaderValue.Read, "Transfer-Encoding");
        Add(HeaderPlace.General, Many, ProductHeaderValue.Read, "Upgrade");
        Add(HeaderPlace.General, One, CacheControlHeaderValue.Read, "Cache-Control");
        Add(HeaderPlace.General, One, date, "Date");
        Add(HeaderPlace.Request, Many, MediaTypeWithQualityHeaderValue.Read, "Accept");
        Add(HeaderPlace.Request, Many, StringWithQualityHeaderValue.Read,
            "Accept-Charset Accept-Encoding Accept-Language");
        Add(HeaderPlace.Request, Many, NameValueWithParametersHeaderValue.Read, "Expect");
        Add(HeaderPlace.Request, Many, EntityTagHeaderValue.Read, "If-Match If-None-Match");
        Add(HeaderPlace.Request, Many, ProductInfoHeaderValue.Read, "User-Agent");
        Add(HeaderPlace.Request, One, AuthenticationHeaderValue.Read, "Authorization Proxy-Authorization");
        Add(HeaderPlace.Request, One, RangeHeaderValue.Read, "Range");
        Add(HeaderPlace.Request, One, RangeConditionHeaderValue.Read, "If-Range");
        Add(HeaderPlace.Request, One, date, "If-Modified-Since If-Unmodified-Since");
        Add(HeaderPlace.Request, One, number, "Max-Forwards");
        Add(HeaderPlace.Request, One, text, "From");
        Add(HeaderPlace.Request, One, s => s.Rest() is { } host && !host.Contains('/')
            && Uri.TryCreate($"http://u@{host}/", UriKind.Absolute, out _) ? host : null, "Host");
        Add(HeaderPlace.Request, One, uri, "Referer");
        Add(HeaderPlace.Response, Many, token, "Accept-Ranges Vary");
        Add(HeaderPlace.Response, Many, AuthenticationHeaderValue.ReadChallenge, "WWW-Authenticate Proxy-Authenticate");
        Add(HeaderPlace.Response, Many, ProductInfoHeaderValue.Read, "Server");
        Add(HeaderPlace.Response, One, s => s.Seconds(), "Age");
        Add(HeaderPlace.Response, One, EntityTagHeaderValue.Read, "ETag");
        Add(HeaderPlace.Response, One, RetryConditionHeaderValue.Read, "Retry-After");
        Add(HeaderPlace.Response, One, uri, "Location");
        Add(HeaderPlace.Content, Many, token, "Allow Content-Encoding Content-Language");
        Add(HeaderPlace.Content, One, ContentDispositionHeaderValue.Read, "Content-Disposition");
        Add(HeaderPlace.Content, One, ContentRangeHeaderValue.Read, "Content-Range");
        Add(HeaderPlace.Content, One, MediaTypeHeaderValue.Read, "Content-Type");
        Add(HeaderPlace.Content, One, s => s.Rest() is { } md5 && new byte[16] is var hash
            && Convert.TryFromBase64String(md5, hash, out _) ? hash : null, "Content-MD5");
        Add(HeaderPlace.Content, One, number, "Content-Length");
        Add(HeaderPlace.Content, One, uri, "Content-Location");
        Add(HeaderPlace.Content, One, date, "Expires Last-Modified");
        Add(HeaderPlace.Any, Many, null,
            "Access-Control-Allow-Credentials Access-Control-Allow-Headers Access-Control-Allow-Methods "
            + "Access-Control-Allow-Origin Access-Control-Expose-Headers Access-Control-Max-Age Alt-Svc "
            + "Content-Security-Policy Cookie "
            + "Keep-Alive Link Origin Referrer-Policy Set-Cookie Strict-Transport-Security TE Via Warning X-Cache "
            + "X-Content-Type-Options "
            + "X-Frame-Options X-Powered-By X-Request-ID X-XSS-Protection");
        return table;
    }
}
