using System.IO;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Whet.Net;

namespace System.Net;

public sealed class HttpListenerResponse : IDisposable
{
    readonly HttpListenerRequest request;
    readonly HttpWire wire;
    readonly TaskCompletionSource<bool> finished = new(TaskCreationOptions.RunContinuationsAsynchronously);

    /// <summary>Set once the head has been written.</summary>
    BodyWriter body;
    long? length;
    bool keepsAlive, closed;

    internal HttpListenerResponse(HttpListenerRequest request, HttpWire wire) =>
        (this.request, this.wire) = (request, wire);

    public WebHeaderCollection Headers
    {
        get;
        set => field = value ?? throw new ArgumentNullException(nameof(value));
    } = [];

    public CookieCollection Cookies { get => field ??= []; set; }
    public Encoding? ContentEncoding { get; set; }
    public string? ContentType { get => Headers["Content-Type"]; set => SetOrRemove("Content-Type", value); }
    public string? RedirectLocation { get => Headers["Location"]; set => SetOrRemove("Location", value); }
    public bool KeepAlive { get; set => field = Unsent(value); } = true;

    public Version ProtocolVersion
    {
        get;
        set => field = Unsent(value ?? throw new ArgumentNullException(nameof(value)));
    } = HttpVersion.Version11;

    public Stream OutputStream => Open(field ??= new ResponseStream(this));

    public int StatusCode
    {
        get;
        set => field = Open(value) is >= 100 and <= 999
            ? value : throw new ProtocolViolationException("The status code must be exactly three digits.");
    } = 200;

    public string StatusDescription
    {
        get => field ?? Reasons.For(StatusCode) ?? "";
        set => field = WebHeaderCollection.CheckValue(Open(value) ?? throw new ArgumentNullException(nameof(value)));
    }

    public bool SendChunked
    {
        get;
        set => (field, length) = (Unsent(value), value ? null : length);
    }

    public long ContentLength64
    {
        get => length ?? (SendChunked ? -1 : 0);
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value);
            (SendChunked, length) = (false, value);
        }
    }

    /// <summary>Says whether the connection can take another request.</summary>
    internal Task<bool> Finished => finished.Task;
    internal bool IgnoresFailures { get; set; }

    /// <summary>What the program writes is then dropped, as the client would take it for the next response.</summary>
    bool HasNoBody => request.HttpMethod == "HEAD" || StatusCode is < 200 or 204 or 304;

    public void AddHeader(string name, string value) => Headers.Set(name, value);
    public void AppendHeader(string name, string value) => Headers.Add(name, value);
    public void AppendCookie(Cookie cookie) => Cookies.Add(cookie);
    public void SetCookie(Cookie cookie) => Cookies.Add(cookie);
    public void Redirect(string url) => (RedirectLocation, StatusCode) = (url, 302);

    public void Close() => Close(Waiting.Blocking).Join();
    void IDisposable.Dispose() => Close();

    public void Close(byte[] responseEntity, bool willBlock)
    {
        ArgumentNullException.ThrowIfNull(responseEntity);
        if (body is null && !SendChunked) ContentLength64 = responseEntity.Length;
        Task sent = Send(OutputStream);
        if (willBlock) sent.Join();

        async Task Send(Stream output)
        {
            await using (output.ConfigureAwait(false)) await output.WriteAsync(responseEntity).ConfigureAwait(false);
        }
    }

    public void Abort()
    {
        if (Interlocked.Exchange(ref closed, true)) return;
        wire.Stream.Dispose();
        finished.SetResult(false);
    }

    static string SetCookieText(Cookie cookie) => cookie
        + (cookie.Expires == default
        ? "" : $"; Max-Age={(int)Math.Max((cookie.Expires.ToUniversalTime() - DateTime.UtcNow).TotalSeconds, 0)}")
        + (cookie.Domain == "" ? "" : $"; Domain={cookie.Domain}") + (cookie.Path == "" ? "" : $"; Path={cookie.Path}")
        + (cookie.Secure ? "; Secure" : "") + (cookie.HttpOnly ? "; HttpOnly" : "");

    T Open<T>(T value) => closed ? throw new ObjectDisposedException(GetType().FullName) : value;

    T Unsent<T>(T value) => Open(body) is null ? value
        : throw new InvalidOperationException(
        "This operation cannot be performed after the response has been submitted.");

    void SetOrRemove(string name, string value)
    {
        if (Open(value) is null or "") Headers.Remove(name);
        else Headers.Set(name, value);
    }

    BodyWriter WriteHead()
    {
        bool canChunk = request.ProtocolVersion.Minor > 0 && ProtocolVersion.Minor > 0;
        long? promised = length
            ?? (long.TryParse(Headers["Content-Length"], out long stated) && stated >= 0 ? stated : null);
        long framing = promised ?? (canChunk ? HttpWire.Chunked : HttpWire.UntilClose);
        keepsAlive = KeepAlive && request.KeepAlive && framing != HttpWire.UntilClose
            && StatusCode is not (400 or 408 or 411 or 413 or 414 or 500 or 503);

        var fields = new WebHeaderCollection { Headers };
        fields.Remove("Content-Length");
        fields.Remove("Transfer-Encoding");
        foreach (Cookie cookie in Cookies) fields.Add("Set-Cookie", SetCookieText(cookie));
        fields["Server"] ??= "Microsoft-NetCore/2.0";
        fields["Date"] ??= DateTime.UtcNow.ToString("r");
        if (framing >= 0 && StatusCode is >= 200 and not 204) fields["Content-Length"] = framing.ToString();
        if (!keepsAlive || request.ProtocolVersion.Minor == 0)
            fields["Connection"] = keepsAlive ? "keep-alive" : "close";
        if (framing == HttpWire.Chunked && StatusCode is >= 200 and not 204) fields["Transfer-Encoding"] = "chunked";

        wire.WriteLine($"HTTP/{ProtocolVersion} {StatusCode} {StatusDescription}");
        foreach (var (name, value) in fields.Lines()) wire.WriteField(name, value);
        wire.WriteLine("");
        return new(wire, HasNoBody ? 0 : framing);
    }

    async ValueTask Write(ReadOnlyMemory<byte> bytes, Waiting waiting)
    {
        if (bytes.IsEmpty) return;
        body = Open(body) ?? WriteHead();
        if (HasNoBody) return;
        if (!body.Fits(bytes.Length))
            throw new ProtocolViolationException(
                "Bytes to be written to the stream exceed the Content-Length bytes size specified.");
        try
        {
            await body.Write(bytes, waiting).ConfigureAwait(false);
            await wire.Flush(waiting).ConfigureAwait(false);
        }
        catch (Exception e) when (e is IOException or OperationCanceledException)
        {
            // Part of the bytes may have gone, so nothing else can follow them.
            keepsAlive = false;
            if (e is OperationCanceledException) throw;
            if (!IgnoresFailures) throw new HttpListenerException(e.HResult, e.Message);
        }
    }

    async ValueTask Close(Waiting waiting)
    {
        if (Interlocked.Exchange(ref closed, true)) return;
        bool isWhole = false;
        try
        {
            await (body ??= WriteHead()).Finish(waiting).ConfigureAwait(false);
            isWhole = !body.IsShort;
        }
        catch (IOException) { }
        finally { finished.SetResult(isWhole && keepsAlive); }
    }

    sealed class ResponseStream(HttpListenerResponse response) : UnseekableStream
    {
        public override bool CanWrite => true;

        public override ValueTask DisposeAsync() => response.Close(CancellationToken.None);
        protected override void Dispose(bool disposing) => response.Close();
        internal override ValueTask Write(ReadOnlyMemory<byte> bytes, Waiting waiting) =>
            response.Write(bytes, waiting);
    }
}
