using System.Collections.Generic;
using System.Globalization;
using System.Text;
using Whet;

namespace System;

public enum UriKind { RelativeOrAbsolute, Absolute, Relative }

public class UriFormatException(string textString) : FormatException(textString);

/// <summary>A URI reference, as in RFC 3986. An absolute one is kept as its parts, each escaped.</summary>
public class Uri : IEquatable<Uri>
{
    string scheme, userInfo = "", host = "", path, query, fragment;
    int port = -1;

    /// <summary>Whether two slashes follow the scheme.</summary>
    bool hierarchical;

    Uri() { }

    public Uri(string uriString) : this(uriString, UriKind.Absolute) { }
    public Uri(Uri baseUri, Uri relativeUri) : this(baseUri, relativeUri.OriginalString) { }
    public Uri(Uri baseUri, string relativeUri) : this((baseUri ?? throw new ArgumentNullException(nameof(baseUri))).Resolve(relativeUri ?? "")) { }

    public Uri(string uriString, UriKind uriKind)
    {
        ArgumentNullException.ThrowIfNull(uriString);
        if (Read(uriString, uriKind) is string problem) throw new UriFormatException(problem);
    }

    public static string UriSchemeHttp => "http";
    public static string UriSchemeHttps => "https";
    public static string UriSchemeFile => "file";
    public static string SchemeDelimiter => "://";

    public string OriginalString { get; private set; }
    public bool IsAbsoluteUri => scheme is not null;
    public string Scheme => Absolute.scheme;
    public string UserInfo => Absolute.userInfo;
    public string Host => Absolute.host;
    public string DnsSafeHost => Host.Trim('[', ']');
    public int Port => port < 0 ? DefaultPort : port;
    public bool IsDefaultPort => Port == DefaultPort;
    public bool IsFile => Scheme == "file";
    public bool IsLoopback => Host is "localhost" or "[::1]" || IsFile && host == "" || host.Split('.') is ["127", _, _, var last] && byte.TryParse(last, out _);
    public string Authority => IsDefaultPort ? host : $"{host}:{port}";
    public string AbsolutePath => Absolute.path;
    public string LocalPath => UnescapeDataString(AbsolutePath);
    public string Query => Absolute.query;
    public string Fragment => Absolute.fragment;
    public string PathAndQuery => AbsolutePath + query;
    public string AbsoluteUri => Root + PathAndQuery + fragment;

    public string[] Segments
    {
        get
        {
            List<string> segments = [];
            for (int start = 0, end; start < AbsolutePath.Length; start = end) segments.Add(path[start..(end = path.IndexOf('/', start) is >= 0 and int slash ? slash + 1 : path.Length)]);
            return segments.ToArray();
        }
    }

    Uri Absolute => IsAbsoluteUri ? this : throw new InvalidOperationException("This operation is not supported for a relative URI.");
    int DefaultPort => Scheme switch { "http" or "ws" => 80, "https" or "wss" => 443, "ftp" => 21, "mailto" => 25, _ => -1 };
    string Root => Scheme + (hierarchical ? "://" : ":") + (userInfo == "" ? "" : userInfo + "@") + Authority;
    string Identity => IsAbsoluteUri ? scheme + ":" + Authority + PathAndQuery : OriginalString;

    public static bool TryCreate(string uriString, UriKind uriKind, out Uri result)
    {
        result = new Uri();
        if (uriString is null || result.Read(uriString, uriKind) is not null) result = null;
        return result is not null;
    }

    public static bool TryCreate(Uri baseUri, string relativeUri, out Uri result) =>
        TryCreate(baseUri is { IsAbsoluteUri: true } && relativeUri is not null ? baseUri.Resolve(relativeUri) : null, UriKind.Absolute, out result);

    public static string EscapeDataString(string stringToEscape) =>
        PercentEncoding.Escape(stringToEscape ?? throw new ArgumentNullException(nameof(stringToEscape)), PercentEncoding.Unreserved);
    public static string UnescapeDataString(string stringToUnescape) =>
        PercentEncoding.Unescape(stringToUnescape ?? throw new ArgumentNullException(nameof(stringToUnescape)), _ => true);

    public static bool operator ==(Uri uri1, Uri uri2) => uri1?.Identity == uri2?.Identity;
    public static bool operator !=(Uri uri1, Uri uri2) => !(uri1 == uri2);
    public bool Equals(Uri other) => this == other;
    public override bool Equals(object comparand) => comparand is string text && TryCreate(text, UriKind.RelativeOrAbsolute, out var parsed) ? this == parsed : this == comparand as Uri;
    public override int GetHashCode() => Identity.GetHashCode();

    /// <summary>Shows as themselves the characters that cannot be taken for part of the syntax.</summary>
    public override string ToString() =>
        IsAbsoluteUri ? PercentEncoding.Unescape(AbsoluteUri, rune => !rune.IsAscii || !Rune.IsControl(rune) && !(PercentEncoding.Reserved + "%\\").Contains((char)rune.Value)) : OriginalString;

    /// <summary>The length of the scheme, or -1 if there is none.</summary>
    static int SchemeLength(string text)
    {
        int end = 0;
        while (end < text.Length && (char.IsAsciiLetter(text[end]) || end > 0 && text[end] is (>= '0' and <= '9') or '+' or '-' or '.')) end++;
        return end > 0 && end < text.Length && text[end] == ':' ? end : -1;
    }

    /// <summary>Takes the text from the first of this character onwards.</summary>
    static string Cut(ref string text, char mark)
    {
        int index = text.IndexOf(mark);
        if (index < 0) return "";
        string rest = text[index..];
        text = text[..index];
        return rest;
    }

    static string WithoutDots(string path)
    {
        List<string> kept = [];
        string[] parts = path.Split('/');
        foreach (string part in parts)
        {
            if (part == ".." && kept.Count > 1) kept.RemoveAt(kept.Count - 1);
            else if (part is not ("." or "..")) kept.Add(part);
        }
        return string.Join('/', kept) + (parts[^1] is "." or ".." || path == "" ? "/" : "");
    }

    string Resolve(string reference)
    {
        if (!IsAbsoluteUri) Throw.ArgumentOutOfRange("baseUri");
        return (reference = reference.Trim()) switch
        {
            _ when SchemeLength(reference) >= 0 => reference,
            "" => AbsoluteUri,
            ['/', '/', ..] => scheme + ":" + reference,
            ['/', ..] => Root + reference,
            ['?', ..] => Root + path + reference,
            ['#', ..] => Root + PathAndQuery + reference,
            _ => Root + path[..(path.LastIndexOf('/') + 1)] + reference,
        };
    }

    /// <summary>Returns what is wrong with the text, or null.</summary>
    string Read(string text, UriKind kind)
    {
        text = (OriginalString = text).Trim();
        if (kind == UriKind.Absolute && text.StartsWith('/')) text = "file://" + PercentEncoding.Escape(text, PercentEncoding.Unreserved + "/:@!$&'()*+,;=");
        int length = SchemeLength(text);
        if (length < 0) return kind != UriKind.Absolute ? null : text == "" ? "Invalid URI: The URI is empty." : "Invalid URI: The format of the URI could not be determined.";
        if (kind == UriKind.Relative) return "A relative URI cannot be created because the 'uriString' parameter represents an absolute URI.";

        (scheme, text) = (text[..length].ToLowerInvariant(), text[(length + 1)..]);
        fragment = Cut(ref text, '#');
        query = PercentEncoding.Normalize(Cut(ref text, '?'));
        fragment = PercentEncoding.Normalize(fragment);
        if (DefaultPort > 0 || IsFile) text = text.Replace('\\', '/');
        hierarchical = text is ['/', '/', ..];
        if (!hierarchical)
        {
            path = scheme == "mailto" ? "" : PercentEncoding.Normalize(text);
            return scheme == "mailto" ? ReadAuthority(text) : DefaultPort > 0 || IsFile ? "Invalid URI: The Authority/Host could not be parsed." : null;
        }
        text = text[2..];
        path = WithoutDots(PercentEncoding.Normalize(Cut(ref text, '/')));
        return ReadAuthority(text);
    }

    string ReadAuthority(string text)
    {
        if (text.IndexOf('@') is >= 0 and int at) (userInfo, text) = (PercentEncoding.Normalize(text[..at]), text[(at + 1)..]);
        int colon = text.IndexOf(':', text.IndexOf(']') + 1);
        host = (colon < 0 ? text : text[..colon]).ToLowerInvariant();
        bool valid = host is ['[', .. var address, ']'] ? address.Contains(':') && !address.AsSpan().ContainsAnyExcept("0123456789abcdef:.")
            : host == "" ? DefaultPort < 0
            : host[0] != '.' && !host.Contains("..") && Array.TrueForAll(host.ToCharArray(), c => char.IsLetterOrDigit(c) || c is '-' or '_' or '.');
        if (!valid) return "Invalid URI: The hostname could not be parsed.";
        if (colon < 0 || colon == text.Length - 1) return null;
        return int.TryParse(text.AsSpan(colon + 1), NumberStyles.None, null, out port) && port <= ushort.MaxValue ? null : "Invalid URI: Invalid port specified.";
    }
}
