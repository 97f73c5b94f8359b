using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Whet.Net;

namespace System.Net;

/// <summary>Keeps cookies by the rules of RFC 6265. When it is full, the oldest go first.</summary>
public class CookieContainer(int capacity, int perDomainCapacity, int maxCookieSize)
{
    public const int DefaultCookieLimit = 300, DefaultPerDomainCookieLimit = 20, DefaultCookieLengthLimit = 4096;

    readonly List<Cookie> cookies = [];

    public CookieContainer() : this(DefaultCookieLimit) { }
    public CookieContainer(int capacity) : this(capacity, DefaultPerDomainCookieLimit, DefaultCookieLengthLimit) { }

    public int Capacity { get; set; } = capacity;
    public int PerDomainCapacity { get; set; } = perDomainCapacity;
    public int MaxCookieSize { get; set; } = maxCookieSize;
    public int Count => cookies.Count;

    public void Add(Cookie cookie)
    {
        ArgumentNullException.ThrowIfNull(cookie);
        ArgumentException.ThrowIfNullOrEmpty(cookie.Domain);
        Add(new Uri("http://" + cookie.Domain.TrimStart('.')), cookie);
    }

    public void Add(Uri uri, Cookie cookie)
    {
        ArgumentNullException.ThrowIfNull(uri);
        ArgumentNullException.ThrowIfNull(cookie);
        if (Store(uri, cookie.Clone()) is { } problem) throw problem;
    }

    public void Add(CookieCollection cookies) => Array.ForEach(cookies.ToArray(), Add);
    public void Add(Uri uri, CookieCollection cookies) => Array.ForEach(cookies.ToArray(), cookie => Add(uri, cookie));

    public void SetCookies(Uri uri, string cookieHeader)
    {
        ArgumentNullException.ThrowIfNull(uri);
        ArgumentNullException.ThrowIfNull(cookieHeader);
        if (!TrySet(uri, cookieHeader))
            throw new CookieException($"An error occurred when parsing the Cookie header for Uri '{uri}'.");
    }

    public CookieCollection GetAllCookies() => new(Current());
    public CookieCollection GetCookies(Uri uri) => new(For(uri));
    public string GetCookieHeader(Uri uri) => Count == 0 ? "" : string.Join("; ", For(uri));

    /// <summary>False if any cookie of the header is refused.</summary>
    internal bool TrySet(Uri uri, string header) =>
        Split(header).Count(text => Read(text) is not { } cookie || Store(uri, cookie) is not null) == 0;

    /// <summary>At each comma that is outside quotes, and is followed by a name and an equals sign.</summary>
    static IEnumerable<string> Split(string header)
    {
        int start = 0;
        bool isQuoted = false;
        for (int at = 0; at < header.Length; at++)
        {
            isQuoted ^= header[at] == '"';
            if (header[at] != ',' || isQuoted || header.AsSpan(at + 1).IndexOfAny("=;,") is not (> 0 and int end)
                || header[at + 1 + end] != '=') continue;
            yield return header[start..at];
            start = at + 1;
        }
        yield return header[start..];
    }

    static Cookie Read(string text)
    {
        string[][] parts = [.. text.Split(';').Select(part => part.Split('=', 2, StringSplitOptions.TrimEntries))];
        if (!Cookie.IsName(parts[0][0])) return null;
        string Attribute(string name) =>
            parts.Skip(1).LastOrDefault(part => part[0].Equals(name, StringComparison.OrdinalIgnoreCase)) is { } found
            ? found.ElementAtOrDefault(1) ?? "" : null;
        return new(parts[0][0], parts[0].ElementAtOrDefault(1), Attribute("Path"), Attribute("Domain"))
        {
            Secure = Attribute("Secure") is not null,
            HttpOnly = Attribute("HttpOnly") is not null,
            Expires = int.TryParse(Attribute("Max-Age"), CultureInfo.InvariantCulture, out int seconds)
                ? DateTime.Now.AddSeconds(seconds)
                : HeaderScanner.ReadDate(Attribute("Expires") ?? "")?.LocalDateTime ?? default,
        };
    }

    static bool Covers(Cookie cookie, Uri uri)
    {
        string domain = cookie.Domain.TrimStart('.');
        return uri.Host.Equals(domain, StringComparison.OrdinalIgnoreCase)
            || !cookie.IsHostOnly && domain.Trim('.').Contains('.')
            && uri.HostNameType == UriHostNameType.Dns
                && uri.Host.EndsWith("." + domain, StringComparison.OrdinalIgnoreCase);
    }

    static bool IsUnder(string path, string folder) =>
        path.StartsWith(folder, StringComparison.Ordinal)
            && (path.Length == folder.Length || folder[^1] == '/' || path[folder.Length] == '/');

    Cookie[] Current()
    {
        lock (cookies)
        {
            cookies.RemoveAll(cookie => cookie.Expired);
            return cookies.ToArray();
        }
    }

    IEnumerable<Cookie> For(Uri uri)
    {
        ArgumentNullException.ThrowIfNull(uri);
        return Current().Where(cookie => Covers(cookie, uri) && IsUnder(uri.AbsolutePath, cookie.Path)
            && (!cookie.Secure || uri.Scheme is "https" or "wss"))
            .OrderByDescending(cookie => cookie.Path.Length);
    }

    /// <summary>Returns why the cookie is refused, or null.</summary>
    CookieException Store(Uri uri, Cookie cookie)
    {
        if (cookie.Domain == "") (cookie.Domain, cookie.IsHostOnly) = (uri.Host, true);
        if (cookie.Path is not ['/', ..])
            cookie.Path = uri.AbsolutePath[..Math.Max(uri.AbsolutePath.LastIndexOf('/'), 1)];
        if (!Covers(cookie, uri)) return Cookie.Invalid("Domain", cookie.Domain);
        if (cookie.Value is not ['"', .., '"'] && cookie.Value.AsSpan().ContainsAny(";,"))
            return Cookie.Invalid("Value", cookie.Value);
        if (cookie.Value.Length > MaxCookieSize)
            return new($"The value size of the cookie is '{cookie.Value.Length}'. This exceeds the configured "
                + $"maximum size, which is '{MaxCookieSize}'.");
        lock (cookies)
        {
            if (cookies.FindIndex(cookie.Replaces) is >= 0 and int index) cookies[index] = cookie;
            else cookies.Add(cookie);
            cookies.RemoveAll(other => other.Expired);
            if (cookies.FindAll(other => other.Domain == cookie.Domain) is var alike && alike.Count > PerDomainCapacity)
                cookies.Remove(alike[0]);
            if (cookies.Count > Capacity) cookies.RemoveAt(0);
        }
        return null;
    }
}
