using Whet;

namespace System;

public class UriBuilder
{
    const string InUserInfo = PercentEncoding.Unreserved + "%:[]!$&'()*+,;=";

    public UriBuilder() { }
    public UriBuilder(string uri) : this(new Uri(uri, UriKind.RelativeOrAbsolute) is { IsAbsoluteUri: true } whole
        ? whole : new("http://" + uri)) { }
    public UriBuilder(string schemeName, string hostName) => (Scheme, Host) = (schemeName, hostName);
    public UriBuilder(string scheme, string host, int portNumber) : this(scheme, host) => Port = portNumber;
    public UriBuilder(string scheme, string host, int port, string pathValue) : this(scheme, host, port) =>
        Path = pathValue;

    public UriBuilder(string scheme, string host, int port, string path, string extraValue)
        : this(scheme, host, port, path)
    {
        if (extraValue is [not ('?' or '#'), ..])
            throw new ArgumentException("Extra portion of URI not valid.", nameof(extraValue));
        string[] parts = (extraValue ?? "").Split('#', 2);
        (Query, Fragment) = (parts[0] == "?" ? "" : parts[0], parts is [_, var fragment] ? fragment : "");
    }

    public UriBuilder(Uri uri)
    {
        ArgumentNullException.ThrowIfNull(uri);
        (Scheme, Host, Port, Path, Query, Fragment) =
            (uri.Scheme, uri.Host, uri.Port, uri.AbsolutePath, uri.Query, uri.Fragment);
        string[] user = uri.UserInfo.Split(':', 2);
        (UserName, Password) = (user[0], user is [_, var password] ? password : "");
    }

    public string UserName { get; set => field = value ?? ""; } = "";
    public string Password { get; set => field = value ?? ""; } = "";

    public string Host
    {
        get;
        set => field = value is [not '[', ..] && value.Contains(':') ? $"[{value}]" : value ?? "";
    } = "localhost";

    public string Query { get; set => field = Marked('?', value); } = "";
    public string Fragment { get; set => field = Marked('#', value); } = "";
    public Uri Uri => new(ToString());

    public string Scheme
    {
        get;
        set => field = (value ?? "").Split(':')[0] is var name && (value is null or "" || Uri.CheckSchemeName(name))
            ? name.ToLowerInvariant()
            : throw new ArgumentException("Invalid URI: The URI scheme is not valid.", nameof(value));
    } = "http";

    public int Port
    {
        get;
        set
        {
            ArgumentOutOfRangeException.ThrowIfLessThan(value, -1);
            ArgumentOutOfRangeException.ThrowIfGreaterThan(value, 0xFFFF);
            field = value;
        }
    } = -1;

    public string Path
    {
        get;
        set => field = value is null or "" ? "/" : EscapeKeepingEscapes(value.Replace('\\', '/'));
    } = "/";

    public override bool Equals(object rparam) => rparam is not null && Uri.Equals(rparam.ToString());
    public override int GetHashCode() => Uri.GetHashCode();

    public override string ToString()
    {
        if (UserName == "" && Password != "")
            throw new UriFormatException("Invalid URI: The username:password construct is badly formed.");
        bool hasAuthority = Scheme is "file" or "http" or "https" or "ws" or "wss" or "ftp"
            || Host != "" && Scheme is not ("mailto" or "news");
        string user = UserName == ""
            ? "" : PercentEncoding.Escape(UserName + (Password == "" ? "" : ":" + Password), InUserInfo) + "@";
        string server = Host == "" || Port < 0 ? Host : $"{Host}:{Port}";
        return (Scheme == "" ? "" : Scheme + (hasAuthority ? "://" : ":")) + user + server
            + (Host != "" && Path[0] != '/' ? "/" : "") + Path + Query + Fragment;
    }

    static string Marked(char mark, string text) => text is null or "" ? "" : text[0] == mark ? text : mark + text;

    static string EscapeKeepingEscapes(string path)
    {
        string[] parts = PercentEncoding.Escape(path, InUserInfo + "/@").Split('%');
        for (int i = 1; i < parts.Length; i++)
            if (PercentEncoding.EscapeAt("%" + parts[i]) < 0) parts[i] = "25" + parts[i];
        return string.Join('%', parts);
    }
}
