using System.Collections.Generic;
using System.Text;
using Whet;
using Whet.Net;

namespace System;

public enum UriKind { RelativeOrAbsolute, Absolute, Relative }

public enum UriHostNameType { Unknown, Basic, Dns, IPv4, IPv6 }

public enum UriPartial { Scheme, Authority, Path, Query }

public enum UriFormat { UriEscaped = 1, Unescaped, SafeUnescaped }

[Flags]
public enum UriComponents
{
    Scheme = 1, UserInfo = 2, Host = 4, Port = 8, SchemeAndServer = 13, Path = 16, Query = 32, PathAndQuery = 48,
    HttpRequestUrl = 61, Fragment = 64, AbsoluteUri = 127, StrongPort = 128, HostAndPort = 132, StrongAuthority = 134,
    NormalizedHost = 256, KeepDelimiter = 1 << 30, SerializationInfoString = int.MinValue,
}

public class UriFormatException : FormatException
{
    public UriFormatException() { }
    public UriFormatException(string textString) : base(textString) { }
    public UriFormatException(string textString, Exception e) : base(textString, e) { }
}

/// <summary>A URI reference, as in RFC 3986.</summary>
public class Uri : IEquatable<Uri>, ISpanFormattable
{
    public static readonly string SchemeDelimiter = "://", UriSchemeFile = "file", UriSchemeFtp = "ftp",
        UriSchemeFtps = "ftps",
        UriSchemeGopher = "gopher", UriSchemeHttp = "http", UriSchemeHttps = "https", UriSchemeMailto = "mailto",
        UriSchemeNetPipe = "net.pipe", UriSchemeNetTcp = "net.tcp", UriSchemeNews = "news", UriSchemeNntp = "nntp",
        UriSchemeSftp = "sftp", UriSchemeSsh = "ssh", UriSchemeTelnet = "telnet", UriSchemeWs = "ws",
            UriSchemeWss = "wss";

    /// <summary>Null for a relative reference.</summary>
    UriParts parts;

    Uri() { }

    public Uri(string uriString) : this(uriString, UriKind.Absolute) { }
    public Uri(Uri baseUri, Uri relativeUri) : this(baseUri, Reference(relativeUri)) { }
    public Uri(Uri baseUri, string relativeUri) : this(Base(baseUri).Resolve(relativeUri ?? "")) { }

    public Uri(string uriString, UriKind uriKind)
    {
        ArgumentNullException.ThrowIfNull(uriString);
        if (Read(uriString, uriKind) is string problem) throw new UriFormatException(problem);
    }

    public string OriginalString { get; private set; }
    public bool IsAbsoluteUri => parts is not null;
    public bool UserEscaped => false;
    public string Scheme => Parts.Scheme;
    public string UserInfo => Escaped(UriComponents.UserInfo);
    public string Host => Parts.Host;
    public UriHostNameType HostNameType => Parts.HostType;
    public string DnsSafeHost => HostNameType == UriHostNameType.IPv6 ? Host[1..^1] + parts.Zone : Host;
    public int Port => Parts.Port;
    public bool IsDefaultPort => Port == parts.DefaultPort;
    public bool IsFile => Parts.IsFile;
    public bool IsUnc => IsFile && Host != "";
    public string Authority => IsDefaultPort ? Host : $"{Host}:{Port}";
    public string AbsolutePath => Escaped(UriComponents.Path | UriComponents.KeepDelimiter);
    public string Query => Parts.Query;
    public string Fragment => Parts.Fragment;
    public string PathAndQuery => Parts.HasDrive ? AbsolutePath + Query : parts.Path + parts.Query;
    public string AbsoluteUri => field ??= Escaped(UriComponents.AbsoluteUri);

    public bool IsLoopback => HostNameType == UriHostNameType.IPv4 ? Host.StartsWith("127.", StringComparison.Ordinal)
        : Host is "localhost" or "[::1]" or "[::127.0.0.1]" or "[::ffff:127.0.0.1]"
        || Host == "" && HostNameType == UriHostNameType.Basic;

    public string LocalPath => UnescapeDataString(AbsolutePath) is var path && (IsUnc || parts.HasDrive)
        ? (IsUnc ? @"\\" + Host + path : path).Replace('/', '\\') : path;

    public string IdnHost
    {
        get
        {
            if (!Host.AsSpan().ContainsAnyExceptInRange('\0', '\x7F')) return DnsSafeHost;
            byte[] utf8 = Encoding.UTF8.GetBytes(Host), ascii = SocketCalls.NameBuffer();
            return SocketCalls.HostToAscii(ref utf8[0], utf8.Length, ref ascii[0]) >= 0 ? SocketCalls.NameIn(ascii)
                : throw new UriFormatException(
                "An invalid Unicode character by IDN standards was specified in the host.");
        }
    }

    public string[] Segments
    {
        get
        {
            List<string> segments = [];
            string path = Parts.Path;
            for (int start = 0, end; start < path.Length; start = end)
                segments.Add(
                    path[start..(end = path.IndexOf('/', start) is >= 0 and int slash ? slash + 1 : path.Length)]);
            return segments.ToArray();
        }
    }

    UriParts Parts =>
        parts ?? throw new InvalidOperationException("This operation is not supported for a relative URI.");

    bool IsInternational => UnescapeDataString(OriginalString).AsSpan().ContainsAnyExceptInRange('\0', '\x7F');

    /// <summary>What two equal URIs have in common.</summary>
    string Identity => !IsAbsoluteUri ? OriginalString
        : IsUnc || parts.HasDrive ? Escaped(UriComponents.HttpRequestUrl).ToUpperInvariant()
        : Escaped(UriComponents.HttpRequestUrl | (Scheme == "mailto" ? UriComponents.UserInfo : 0));

    public static bool TryCreate(string uriString, UriKind uriKind, out Uri result)
    {
        result = new Uri();
        if (uriString is null || result.Read(uriString, uriKind) is not null) result = null;
        return result is not null;
    }

    public static bool TryCreate(Uri baseUri, Uri relativeUri, out Uri result) =>
        TryCreate(baseUri, relativeUri is null ? null : Reference(relativeUri), out result);
    public static bool TryCreate(Uri baseUri, string relativeUri, out Uri result) =>
        TryCreate(relativeUri is null ? null : baseUri?.parts?.Resolve(relativeUri), UriKind.Absolute, out result);

    public static bool IsWellFormedUriString(string uriString, UriKind uriKind) =>
        TryCreate(uriString, uriKind, out Uri uri) && uri.IsWellFormedOriginalString();

    public bool IsWellFormedOriginalString()
    {
        ReadOnlySpan<char> text = UriParts.Trim(OriginalString);
        for (int at = 0; at < text.Length; at++)
        {
            if (text[at] == '%' ? PercentEncoding.EscapeAt(text[at..]) < 0
                : text[at] <= ' ' || char.IsControl(text[at]) || "\"<>\\^`{|}".Contains(text[at]))
                return false;
        }
        if (IsAbsoluteUri) return !parts.IsBarePath && !parts.Path.AsSpan().ContainsAny("[]");
        return !text.ContainsAny("#[]") && !text.ContainsAnyExceptInRange('\0', '\x7F')
            && !(text.IndexOfAny(":/?") is >= 0 and int first && text[first] == ':');
    }

    public static bool CheckSchemeName(string schemeName) => UriParts.IsScheme(schemeName);

    public static UriHostNameType CheckHostName(string name) =>
        UriParts.ReadHost(name is [not '[', ..] && name.Contains(':')
            ? $"[{name}]" : name, anyNumbers: true, out _, out _)
            is not UriHostNameType.Basic and var type ? type : UriHostNameType.Unknown;

    public static string EscapeDataString(string stringToEscape) =>
        EscapeDataString((stringToEscape ?? throw new ArgumentNullException(nameof(stringToEscape))).AsSpan());
    public static string EscapeDataString(ReadOnlySpan<char> charsToEscape) =>
        PercentEncoding.Escape(charsToEscape, PercentEncoding.Unreserved);
    public static string UnescapeDataString(ReadOnlySpan<char> charsToUnescape) =>
        UnescapeDataString(charsToUnescape.ToString());
    public static string UnescapeDataString(string stringToUnescape) =>
        PercentEncoding.Unescape(stringToUnescape ?? throw new ArgumentNullException(nameof(stringToUnescape)), _ =>
            true);
    public static bool TryEscapeDataString(
        ReadOnlySpan<char> charsToEscape, Span<char> destination, out int charsWritten) =>
        TryCopy(EscapeDataString(charsToEscape), destination, out charsWritten);
    public static bool TryUnescapeDataString(
        ReadOnlySpan<char> charsToUnescape, Span<char> destination, out int charsWritten) =>
        TryCopy(UnescapeDataString(charsToUnescape), destination, out charsWritten);

    [Obsolete("Uri.EscapeUriString can corrupt the Uri string in some cases. Consider using Uri.EscapeDataString "
        + "for query string components instead.")]
    public static string EscapeUriString(string stringToEscape) => PercentEncoding.Escape(
        stringToEscape ?? throw new ArgumentNullException(nameof(stringToEscape)), PercentEncoding.Unreserved
            + PercentEncoding.Reserved);

    public static bool IsHexDigit(char character) => char.IsAsciiHexDigit(character);
    public static int FromHex(char digit) =>
        IsHexDigit(digit) ? PercentEncoding.HexValue(digit) : throw new ArgumentException(null, nameof(digit));
    public static bool IsHexEncoding(string pattern, int index) =>
        (uint)index < (uint)pattern.Length && PercentEncoding.EscapeAt(pattern.AsSpan(index)) >= 0;
    public static string HexEscape(char character) =>
        character <= 0xFF ? $"%{(int)character:X2}" : throw new ArgumentOutOfRangeException(nameof(character));

    public static char HexUnescape(string pattern, ref int index)
    {
        if ((uint)index >= pattern.Length) throw new ArgumentOutOfRangeException(nameof(index));
        return IsHexEncoding(pattern, index)
            ? (char)PercentEncoding.EscapeAt(pattern.AsSpan((index += 3) - 3)) : pattern[index++];
    }

    public string GetComponents(UriComponents components, UriFormat format) =>
        components != UriComponents.SerializationInfoString ? Parts.Write(components, format)
        : parts?.Write(UriComponents.AbsoluteUri, format) ?? format switch
        {
            UriFormat.UriEscaped =>
                PercentEncoding.Normalize(OriginalString, PercentEncoding.Unreserved + PercentEncoding.Reserved),
            UriFormat.Unescaped => UnescapeDataString(OriginalString),
            _ => OriginalString,
        };

    public string GetLeftPart(UriPartial part) => part switch
    {
        UriPartial.Scheme => Escaped(UriComponents.Scheme | UriComponents.KeepDelimiter),
        UriPartial.Authority =>
        Parts.HasAuthority && !parts.HasDrive ? Escaped(UriComponents.SchemeAndServer | UriComponents.UserInfo) : "",
        UriPartial.Path => Escaped(UriComponents.SchemeAndServer | UriComponents.UserInfo | UriComponents.Path),
        UriPartial.Query => Escaped(UriComponents.HttpRequestUrl | UriComponents.UserInfo),
        _ => throw new ArgumentException($"The subcomponent, {part}, of this uri is not valid.", nameof(part)),
    };

    public bool IsBaseOf(Uri uri)
    {
        ArgumentNullException.ThrowIfNull(uri);
        return IsAbsoluteUri && TryCreate(this, uri, out uri) && IsOnSameServer(uri)
            && uri.parts.Path.StartsWith(parts.Path[..(parts.Path.LastIndexOf('/') + 1)], StringComparison.Ordinal);
    }

    public Uri MakeRelativeUri(Uri uri)
    {
        ArgumentNullException.ThrowIfNull(uri);
        if (!IsOnSameServer(uri)) return uri;
        string from = parts.Path, to = uri.parts.Path;
        int shared = from.AsSpan(0, from.AsSpan().CommonPrefixLength(to)).LastIndexOf('/') + 1;
        string path = from == to
            ? "" : string.Concat(Linq.Enumerable.Repeat("../", from.AsSpan(shared).Count('/'))) + to[shared..];
        if (from != to && path == "" || path.Split('/')[0].Contains(':')) path = "./" + path;
        return new(path + uri.Query + uri.Fragment, UriKind.Relative);
    }

    public static int Compare(
        Uri uri1, Uri uri2, UriComponents partsToCompare, UriFormat compareFormat, StringComparison comparisonType) =>
        uri1 is { IsAbsoluteUri: true } && uri2 is { IsAbsoluteUri: true }
            ? string.Compare(uri1.GetComponents(partsToCompare, compareFormat),
            uri2.GetComponents(partsToCompare, compareFormat), comparisonType)
        : uri1 is { IsAbsoluteUri: true } ? 1 : uri2 is { IsAbsoluteUri: true } ? -1
        : string.Compare(uri1?.OriginalString, uri2?.OriginalString, comparisonType);

    public static bool operator ==(Uri uri1, Uri uri2) =>
        uri1?.IsAbsoluteUri == uri2?.IsAbsoluteUri && uri1?.Identity == uri2?.Identity;
    public static bool operator !=(Uri uri1, Uri uri2) => !(uri1 == uri2);
    public bool Equals(Uri other) => this == other;
    public override bool Equals(object comparand) =>
        this == (comparand is string text && TryCreate(text, UriKind.RelativeOrAbsolute, out Uri parsed)
            ? parsed : comparand as Uri);
    public override int GetHashCode() => Identity.GetHashCode();

    public override string ToString() => parts?.Write(UriComponents.AbsoluteUri, UriFormat.SafeUnescaped)
        ?? (IsInternational ? PercentEncoding.Unescape(OriginalString, UriParts.IsHarmless) : OriginalString);
    public bool TryFormat(Span<char> destination, out int charsWritten) =>
        TryCopy(ToString(), destination, out charsWritten);
    string IFormattable.ToString(string format, IFormatProvider formatProvider) => ToString();
    bool ISpanFormattable.TryFormat(Span<char> destination, out int charsWritten, ReadOnlySpan<char> format,
        IFormatProvider provider) =>
        TryFormat(destination, out charsWritten);

    static UriParts Base(Uri baseUri) =>
        (baseUri ?? throw new ArgumentNullException(nameof(baseUri))).parts
            ?? throw new ArgumentOutOfRangeException(nameof(baseUri));

    static string Reference(Uri uri) => uri.parts is { IsBarePath: true } ? uri.AbsoluteUri : uri.OriginalString;

    static bool TryCopy(string text, Span<char> destination, out int count) =>
        (count = text.TryCopyTo(destination) ? text.Length : 0) == text.Length;

    bool IsOnSameServer(Uri other) => (Scheme, Host, Port) == (other.Scheme, other.Host, other.Port);
    string Escaped(UriComponents components) => Parts.Write(components, UriFormat.UriEscaped);

    /// <summary>Returns what is wrong with the text, or null.</summary>
    string Read(string text, UriKind kind)
    {
        if (!Enum.IsDefined(kind))
            throw new ArgumentException($"The value '{kind}' passed for the UriKind parameter is invalid.");
        ReadOnlySpan<char> trimmed = UriParts.Trim(OriginalString = text);
        if (kind != UriKind.Absolute && trimmed is ['/', ..]) return null;
        var found = new UriParts();
        string problem = found.Read(trimmed);
        bool isRelative = found.IsBarePath
            ? kind == UriKind.Relative : found.Scheme is null || found.NeedsAuthority && !found.HasAuthority;
        if (isRelative && kind != UriKind.Absolute) return null;
        parts = found;
        return problem ?? (kind != UriKind.Relative ? null
            : "A relative URI cannot be created because the 'uriString' parameter represents an absolute URI.");
    }
}
