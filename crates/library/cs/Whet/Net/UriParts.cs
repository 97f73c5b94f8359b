using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Whet.Net;

/// <summary>
/// An absolute URI in canonical form. Each part but the host is escaped, and holds its leading delimiter.
/// </summary>
internal sealed class UriParts
{
    const string InPath = PercentEncoding.Unreserved + ":/[]@!$&'()*+,;=", InQuery = InPath + "?";
    const string BadHost = "Invalid URI: The hostname could not be parsed.";
    const string BadAuthority = "Invalid URI: The Authority/Host could not be parsed.";
    const string BadPort = "Invalid URI: Invalid port specified.";
    const string BadDrive = @"Invalid URI: A Dos path must be rooted, for example, 'c:\\'.";
    const string NoScheme = "Invalid URI: The format of the URI could not be determined.";

    public string Scheme, UserInfo = "", Host = "", Zone = "", Path = "", Query = "", Fragment = "";
    public UriHostNameType HostType = UriHostNameType.Basic;
    public int Port;

    /// <summary>Whether two slashes follow the scheme.</summary>
    public bool HasAuthority;

    /// <summary>Whether it was written as the path of a file, with no scheme.</summary>
    public bool IsBarePath;

    /// <summary>A backslash is shown as it was written.</summary>
    bool hasBackslash;

    public bool IsFile => Scheme == "file";
    public bool HasDrive => IsFile && StartsWithDrive(Path.AsSpan(1));

    public int DefaultPort => Scheme switch
    {
        "http" or "ws" => 80, "https" or "wss" => 443, "ftp" => 21, "mailto" => 25, "telnet" => 23, "gopher" =>
            70, "nntp" => 119,
        "ldap" => 389, "net.tcp" => 808, _ => -1,
    };

    /// <summary>For these schemes a backslash is a slash, and a host is required.</summary>
    bool IsWeb => Scheme is "http" or "https" or "ws" or "wss" or "ftp" or "net.tcp" or "net.pipe";
    public bool NeedsAuthority => IsWeb || Scheme is "file" or "telnet" or "gopher" or "nntp" or "ldap";
    bool IsKnown => NeedsAuthority || Scheme == "mailto";

    public static ReadOnlySpan<char> Trim(ReadOnlySpan<char> text) => text.Trim(" \t\r\n");

    public static bool IsScheme(ReadOnlySpan<char> text)
    {
        foreach (char c in text)
            if (!char.IsAsciiLetterOrDigit(c) && c is not ('+' or '-' or '.')) return false;
        return !text.IsEmpty && char.IsAsciiLetter(text[0]);
    }

    public static bool HasScheme(ReadOnlySpan<char> text) =>
        text.IndexOf(':') is > 0 and int colon && IsScheme(text[..colon]);

    /// <summary>Returns what is wrong with the text, or null.</summary>
    public string Read(ReadOnlySpan<char> text)
    {
        if (text.IsEmpty) return "Invalid URI: The URI is empty.";
        hasBackslash = text.Contains('\\');
        if (text is ['/', ..] or ['\\', '\\' or '/', ..] || StartsWithDrive(text)) return ReadBarePath(text);
        int colon = text.IndexOf(':');
        if (colon <= 0 || text.Length < 3) return NoScheme;
        if (!IsScheme(text[..colon])) return "Invalid URI: The URI scheme is not valid.";
        if (colon == 1) return BadDrive;
        Scheme = text[..colon].ToString().ToLowerInvariant();
        (Port, HasAuthority) = (DefaultPort, text[(colon + 1)..] is ['/' or '\\', '/' or '\\', ..]
            && Scheme is not ("mailto" or "news" or "uuid"));
        text = text[(colon + (HasAuthority ? 3 : 1))..];
        if (NeedsAuthority && !HasAuthority) return text.Length < 2 ? NoScheme : BadAuthority;

        if (Cut(ref text, '#') is [_, .. var fragment])
            Fragment = "#" + PercentEncoding.Normalize(fragment, InQuery + "#");
        if (Scheme is not ("ftp" or "gopher" or "nntp" or "news" or "telnet" or "uuid"))
            Query = PercentEncoding.Normalize(Cut(ref text, '?'), InQuery);
        if (IsFile && StartsWithDrive(text.TrimStart("/\\"))) text = "/" + text.TrimStart("/\\").ToString();
        else if (IsFile && text is [var letter, ':', ..] && char.IsAsciiLetter(letter)) return BadDrive;
        int slash = HasAuthority || Scheme == "mailto" ? text.IndexOfAny(IsFile ? "/\\?" : "/?") : 0;
        if (slash < 0) slash = text.Length;
        string path = (HasAuthority && text[slash..] is ['?', ..] ? "/" : "") + text[slash..].ToString();
        SetPath(PercentEncoding.Normalize(HasAuthority && Scheme is not ("gopher" or "nntp" or "telnet" or "ldap")
            ? path.Replace('\\', '/') : path, InPath));
        if (HasAuthority || Scheme == "mailto") return ReadAuthority(text[..slash]);
        HostType = UriHostNameType.Unknown;
        return null;
    }

    /// <summary>What kind of host the text is, and its canonical form.</summary>
    public static UriHostNameType ReadHost(ReadOnlySpan<char> text, bool anyNumbers, out string host, out string zone)
    {
        (host, zone) = (null, "");
        if (text is ['[', .. var address, ']'])
        {
            zone = Cut(ref address, '%').ToString();
            if (!AddressText.TryReadV6(address, out UInt128 bits)) return UriHostNameType.Unknown;
            host = $"[{AddressText.WriteV6(bits)}]";
            return UriHostNameType.IPv6;
        }
        if (AddressText.TryReadV4(text, out uint number) && (host = AddressText.WriteV4(number)) is var canonical
            && (anyNumbers || text.SequenceEqual(canonical)))
            return UriHostNameType.IPv4;
        host = text.ToString().ToLowerInvariant();
        if (host.AsSpan().ContainsAnyExceptInRange('\0', '\x7F') && !host.Contains('\uFFFE')
            && !host.AsSpan().ContainsAnyInRange('\uD800', '\uDFFF')) host = host.Normalize();
        string[] labels = (host is [_, .., '.'] ? host[..^1] : host).Split('.', '\u3002', '\uFF0E', '\uFF61');
        if (!Array.TrueForAll(labels, label => label != "" && Array.TrueForAll(label.ToCharArray(), IsNameCharacter)))
            return UriHostNameType.Unknown;
        return Array.TrueForAll(labels, label => label.Length < 64 && label[0] is not ('-' or '_'))
            ? UriHostNameType.Dns : UriHostNameType.Basic;

        static bool IsNameCharacter(char c) => char.IsAsciiLetterOrDigit(c) || c is '-' or '_' or >= '\xA0';
    }

    static bool StartsWithDrive(ReadOnlySpan<char> text) =>
        text is [var letter, ':' or '|', '/' or '\\', ..] && char.IsAsciiLetter(letter);

    /// <summary>Takes the text from the first of this character onwards.</summary>
    static ReadOnlySpan<char> Cut(scoped ref ReadOnlySpan<char> text, char mark)
    {
        int index = text.IndexOf(mark);
        if (index < 0) return default;
        ReadOnlySpan<char> rest = text[index..];
        text = text[..index];
        return rest;
    }

    string ReadBarePath(ReadOnlySpan<char> text)
    {
        (Scheme, Port, HasAuthority, IsBarePath) = ("file", -1, true, true);
        bool isShare = text is ['/' or '\\', '/' or '\\', ..], isUnix = !isShare && text[0] == '/';
        string path = isUnix ? text.ToString() : "/" + text.ToString().Replace('\\', '/').TrimStart('/');
        int slash = !isShare ? 0 : path.IndexOf('/', 1) is > 0 and int found ? found : path.Length;
        SetPath(PercentEncoding.Escape(path.AsSpan(slash), InPath));
        return !isShare ? null : slash == 1 ? BadHost : ReadAuthority(path.AsSpan(1..slash));
    }

    void SetPath(string path)
    {
        if (IsFile && path is ['/', var letter, '%', '7', 'C', '/', ..] && char.IsAsciiLetter(letter))
            path = $"/{letter}:{path[5..]}";
        Path = path == "" && HasAuthority ? "/" : path;
        if (!HasAuthority || !path.Contains("/.") || Scheme is "gopher" or "nntp" or "telnet" or "ldap") return;
        List<string> kept = [];
        string[] parts = path.Split('/');
        foreach (string part in parts)
        {
            if (part == ".." && kept.Count > (HasDrive ? 2 : 1)) kept.RemoveAt(kept.Count - 1);
            else if (part is not ("." or "..")) kept.Add(part);
        }
        Path = string.Join('/', kept) + (parts[^1] is "." or ".." ? "/" : "");
    }

    string ReadAuthority(ReadOnlySpan<char> text)
    {
        if (text.IsEmpty) return NeedsAuthority && !IsFile && Scheme != "ldap" ? BadHost : null;
        if (!IsFile && text.IndexOf('@') is >= 0 and int at)
        {
            UserInfo = PercentEncoding.Normalize(text[..at], InPath) + "@";
            text = text[(at + 1)..];
        }
        int end = text is ['[', ..]
            ? text.IndexOf(']') + 1 : text.IndexOf(':') is >= 0 and int colon ? colon : text.Length;
        HostType = ReadHost(text[..end], anyNumbers: IsKnown, out Host, out Zone);
        if (HostType == UriHostNameType.Unknown || text[end..] is [not ':', ..] || IsFile && end < text.Length)
            return BadHost;
        if (text[end..] is not [_, _, ..]) return null;
        return !text[(end + 1)..].ContainsAnyExceptInRange('0', '9')
            && int.TryParse(text[(end + 1)..], NumberStyles.None, null, out Port) && Port <= ushort.MaxValue
                ? null : BadPort;
    }

    /// <summary>The parts that are asked for, with the delimiters between them.</summary>
    public string Write(UriComponents wanted, UriFormat format)
    {
        bool isAlone = int.IsPow2((int)wanted), hasPort = (wanted & UriComponents.StrongPort) != 0
            ? Port >= 0 : Port != DefaultPort;
        string Part(UriComponents part, string text, int before = 0, int after = 0) =>
            (wanted & part) == 0 || text == "" ? "" : isAlone ? text[before..^after] : text;
        string Shown(string text) => format switch
        {
            UriFormat.UriEscaped => text,
            UriFormat.Unescaped => PercentEncoding.Unescape(text, _ => true),
            _ => PercentEncoding.Unescape(text, rune =>
            IsHarmless(rune) || rune.Value == '\\' && hasBackslash || rune.Value == '%' && IsBarePath),
        };
        return Part(UriComponents.Scheme, Scheme + (HasAuthority ? "://" : ":"), after: HasAuthority ? 3 : 1)
            + Shown(Part(UriComponents.UserInfo, UserInfo, after: 1))
            + Part(UriComponents.Host | UriComponents.NormalizedHost, Host)
            + Part(UriComponents.Port | UriComponents.StrongPort, hasPort ? ":" + Port : "", before: 1)
            + Shown(Part(UriComponents.Path, HasDrive && (wanted & UriComponents.Scheme) == 0 && Host == ""
            ? Path[1..] : Path, before: HasAuthority && !HasDrive ? 1 : 0))
            + Shown(Part(UriComponents.Query, Query, before: 1))
            + Shown(Part(UriComponents.Fragment, Fragment, before: 1));
    }

    /// <summary>Whether a character cannot be taken for part of the syntax.</summary>
    public static bool IsHarmless(Rune rune) =>
        !Rune.IsControl(rune) && !(rune.IsAscii && (PercentEncoding.Reserved + "%\\").Contains((char)rune.Value));

    /// <summary>The text of the URI that a reference from this one leads to (RFC 3986, section 5.2).</summary>
    public string Resolve(string reference)
    {
        reference = Trim(reference).ToString();
        if (HasScheme(reference) && !StartsWithDrive(reference))
        {
            bool repeatsScheme = reference.StartsWith(Scheme + ":", StringComparison.OrdinalIgnoreCase)
                && NeedsAuthority;
            if (!repeatsScheme || reference.AsSpan(Scheme.Length + 1) is ['/' or '\\', '/' or '\\', ..])
                return reference;
            reference = reference[(Scheme.Length + 1)..];
        }
        string root = Write(UriComponents.SchemeAndServer | UriComponents.UserInfo, UriFormat.UriEscaped);
        return reference switch
        {
            _ when StartsWithDrive(reference) => reference,
            "" => root + Path + Query + Fragment,
            ['/', '/', ..] or ['\\', '\\' or '/', ..] => Scheme + ":" + reference,
            ['/' or '\\', ..] => root + (HasDrive ? Path[..3] : "") + "/" + reference[1..],
            ['?', ..] => root + Path + reference,
            ['#', ..] => root + Path + Query + reference,
            _ => root + Path[..(Path.LastIndexOf('/') + 1)] + reference,
        };
    }
}
