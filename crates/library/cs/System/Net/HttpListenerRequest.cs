using System.Collections.Specialized;
using System.IO;
using System.Linq;
using System.Net.Http;
using System.Net.Http.Headers;
using System.Net.Sockets;
using System.Text;
using System.Web;
using Whet.Net;

namespace System.Net;

public sealed class HttpListenerRequest
{
    readonly MessageHead head;

    /// <summary>Throws an HttpRequestException, perhaps with a status, if the request must be refused.</summary>
    internal HttpListenerRequest(MessageHead head, HttpWire wire, Socket socket)
    {
        (this.head, LocalEndPoint, RemoteEndPoint) =
            (head, (IPEndPoint)socket.LocalEndPoint, (IPEndPoint)socket.RemoteEndPoint);
        if (head.StartLine.Split(' ') is not [var method, [_, ..] target,
            ['H', 'T', 'T', 'P', '/', var major, '.', >= '0' and <= '9' and var minor]]
            || !HttpWire.IsToken(method) || target.AsSpan().ContainsAnyInRange('\0', ' '))
            throw Refusal(HttpStatusCode.BadRequest);
        if (major != '1') throw Refusal(HttpStatusCode.HttpVersionNotSupported);
        (HttpMethod, RawUrl, ProtocolVersion) = (method, target, minor == '0'
            ? HttpVersion.Version10 : HttpVersion.Version11);
        Url = ReadUrl() ?? throw Refusal(HttpStatusCode.BadRequest);
        ContentLength64 = ReadLength();
        Body = new(wire, ContentLength64);
    }

    public string HttpMethod { get; }
    public string? RawUrl { get; }
    public Uri? Url { get; }
    public Version ProtocolVersion { get; }
    public IPEndPoint LocalEndPoint { get; }
    public IPEndPoint RemoteEndPoint { get; }
    public long ContentLength64 { get; }
    public bool HasEntityBody => ContentLength64 != 0;
    public Stream InputStream => HasEntityBody ? Body : Stream.Null;
    public NameValueCollection Headers => field ??= new WebHeaderCollection(head.Fields);
    public NameValueCollection QueryString => field ??= new(HttpUtility.ParseQueryString(Url.Query));
    public string? ContentType => Headers["Content-Type"];
    public string UserAgent => Headers["User-Agent"];
    public string UserHostName => Headers["Host"];
    public string UserHostAddress => LocalEndPoint.ToString();
    public string[]? AcceptTypes => head.Items("Accept") is [_, ..] items ? items.ToArray() : null;
    public string[]? UserLanguages => head.Items("Accept-Language") is [_, ..] items ? items.ToArray() : null;
    public Uri? UrlReferrer => Uri.TryCreate(Headers["Referer"], UriKind.RelativeOrAbsolute, out Uri uri) ? uri : null;
    public bool KeepAlive => head.KeepsAlive(ProtocolVersion);
    public bool IsLocal => LocalEndPoint.Address.Equals(RemoteEndPoint.Address);
    public bool IsSecureConnection => false;
    public bool IsAuthenticated => false;
    public bool IsWebSocketRequest => head.Has("Connection", "upgrade") && head.Has("Upgrade", "websocket");
    public Guid RequestTraceIdentifier => field == default ? field = Guid.NewGuid() : field;

    public CookieCollection Cookies => field ??= new((Headers["Cookie"] ?? "").Split(';')
        .Select(pair => pair.Split('=', 2, StringSplitOptions.TrimEntries)).Where(pair => Cookie.IsName(pair[0]))
        .DistinctBy(pair => pair[0], StringComparer.OrdinalIgnoreCase).Select(pair =>
            new Cookie(pair[0], pair.ElementAtOrDefault(1))));

    public Encoding ContentEncoding
    {
        get
        {
            MediaTypeHeaderValue.TryParse(ContentType, out MediaTypeHeaderValue type);
            try { return type?.CharSet is { } name ? Encoding.GetEncoding(name.Trim('"')) : Encoding.Default; }
            catch (ArgumentException) { return Encoding.Default; }
        }
    }

    internal BodyReader Body { get; }
    internal bool ExpectsContinue => HasEntityBody && ProtocolVersion.Minor > 0 && head.Has("Expect", "100-continue");

    static HttpRequestException Refusal(HttpStatusCode status) => new(null, null, status);

    Uri ReadUrl()
    {
        string host = head.Items("Host") switch { [var only] => only, [] when ProtocolVersion.Minor == 0 =>
            UserHostAddress, _ => "" };
        if (host == "" || host.AsSpan().ContainsAny("/\\?#@")) return null;
        // The line was read as Latin-1, but what is not ASCII in a URL is UTF-8.
        string target = Encoding.UTF8.GetString(Encoding.Latin1.GetBytes(RawUrl));
        if (target[0] != '/') target = Uri.TryCreate(target, UriKind.Absolute, out Uri whole) && whole.Scheme == "http"
            ? whole.PathAndQuery : null;
        if (host.LastIndexOf(':') is var colon && colon > host.LastIndexOf(']')) host = host[..colon];
        return target is not null
            && Uri.TryCreate($"http://{host}:{LocalEndPoint.Port}{target}", UriKind.Absolute, out Uri url) ? url : null;
    }

    /// <summary>Where two servers in a row might disagree on the end of the request, it is refused.</summary>
    long ReadLength() => (head.Items("Transfer-Encoding").Count, head.BodyLength()) switch
    {
        (0, HttpWire.UntilClose) => HttpMethod is "POST" or "PUT" ? throw Refusal(HttpStatusCode.LengthRequired) : 0,
        (0, var length) => length,
        (1, HttpWire.Chunked) => head.Items("Content-Length").Count == 0 && ProtocolVersion.Minor > 0
        ? HttpWire.Chunked : throw Refusal(HttpStatusCode.BadRequest),
        _ => throw Refusal(HttpStatusCode.NotImplemented),
    };
}
