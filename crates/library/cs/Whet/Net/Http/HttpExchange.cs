using System;
using System.IO;
using System.IO.Compression;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Net.Http.Headers;
using System.Text;
using System.Threading.Tasks;

namespace Whet.Net;

/// <summary>
/// Takes a request to its final response: through redirects and challenges, with cookies and compression.
/// </summary>
internal sealed class HttpExchange(NetworkHandler handler, HttpRequestMessage request, Waiting waiting)
{
    public const string NotAbsolute =
        "An invalid request URI was provided. Either the request URI must be an absolute URI or BaseAddress "
        + "must be set.";

    public async Task<HttpResponseMessage> Run()
    {
        Waiting.LeaveContext();
        Check();
        Offer(DecompressionMethods.GZip, "gzip");
        Offer(DecompressionMethods.Deflate, "deflate");
        for (int redirects = 0; ; redirects++)
        {
            HttpResponseMessage response = await Send();
            // Credentials that are not tied to an address must not follow a redirect.
            if (response.StatusCode == HttpStatusCode.Unauthorized
                && (redirects == 0 || handler.Credentials is CredentialCache)
                && Answer(response.Headers.WwwAuthenticate, handler.Credentials, request.RequestUri) is { } answer)
            {
                response.Dispose();
                request.Headers.Authorization = answer;
                response = await Send();
            }
            if (!handler.AllowAutoRedirect || redirects == handler.MaxAutomaticRedirections
                || Destination(response) is not { } next) return Expanded(response);
            response.Dispose();
            Redirect(next, (int)response.StatusCode);
        }
    }

    /// <summary>The answer to a Basic challenge, if there is one and the credentials have it.</summary>
    public static AuthenticationHeaderValue Answer(
        HttpHeaderValueCollection<AuthenticationHeaderValue> challenges, ICredentials credentials, Uri uri)
    {
        if (!challenges.Any(challenge => challenge.Scheme.Equals("Basic", StringComparison.OrdinalIgnoreCase)))
            return null;
        if (credentials?.GetCredential(uri, "Basic") is not { } found) return null;
        string user = found.Domain == "" ? found.UserName : $"{found.Domain}\\{found.UserName}";
        return new("Basic", Convert.ToBase64String(Encoding.UTF8.GetBytes($"{user}:{found.Password}")));
    }

    static bool IsHttp(Uri uri) => uri.Scheme is "http" or "https";

    void Check()
    {
        if (request.RequestUri is not { IsAbsoluteUri: true } uri) throw new InvalidOperationException(NotAbsolute);
        if (!IsHttp(uri)) throw new NotSupportedException($"The '{uri.Scheme}' scheme is not supported.");
        if (request.Version.Major > 1 && request.VersionPolicy != HttpVersionPolicy.RequestVersionOrLower)
        {
            throw new HttpRequestException(HttpRequestError.VersionNegotiationError,
                $"Requesting HTTP version {request.Version} with version policy "
                + $"{request.VersionPolicy} while unable to establish HTTP/{request.Version.Major} connection.");
        }
    }

    async Task<HttpResponseMessage> Send()
    {
        Uri uri = request.RequestUri;
        IWebProxy chooser = handler.UseProxy ? handler.Proxy ?? HttpClient.DefaultProxy : null;
        Uri proxy = chooser is null || chooser.IsBypassed(uri) || chooser.GetProxy(uri) is not { } chosen
            || chosen == uri ? null : chosen;
        if (proxy is not null && !IsHttp(proxy))
            throw new NotSupportedException("Only the 'http' and 'https' schemes are allowed for proxies.");
        ICredentials proxyCredentials = chooser?.Credentials ?? handler.DefaultProxyCredentials;
        ConnectionPool pool = handler.Pools.For(uri, request.Headers.Host, proxy, proxyCredentials);

        string cookies = handler.UseCookies ? handler.CookieContainer.GetCookieHeader(uri) : "";
        HttpResponseMessage response = await pool.Send(new(request, cookies, null), waiting);
        if (response.StatusCode == HttpStatusCode.ProxyAuthenticationRequired && pool.IsForwarded
            && Answer(response.Headers.ProxyAuthenticate, proxyCredentials, proxy) is { } answer)
        {
            response.Dispose();
            response = await pool.Send(new(request, cookies, answer), waiting);
        }
        if (handler.UseCookies && response.Headers.TryGetValues("Set-Cookie", out var offered))
        {
            foreach (string header in offered) handler.CookieContainer.TrySet(uri, header);
        }
        return response;
    }

    /// <summary>Null if the response is no redirect, or one that must not be followed.</summary>
    Uri Destination(HttpResponseMessage response)
    {
        Uri from = request.RequestUri;
        if ((int)response.StatusCode is not (>= 300 and <= 303 or 307 or 308)
            || !Uri.TryCreate(from, response.Headers.Location, out Uri next)) return null;
        if (!IsHttp(next) || from.Scheme == "https" && next.Scheme == "http") return null;
        return next.Fragment == "" && from.Fragment != "" ? new(next, from.Fragment) : next;
    }

    void Redirect(Uri next, int status)
    {
        (request.RequestUri, request.Headers.Authorization) = (next, null);
        if (status == 303 ? request.Method == HttpMethod.Head : status > 303 || request.Method != HttpMethod.Post)
            return;
        (request.Method, request.Content, request.Headers.TransferEncodingChunked) = (HttpMethod.Get, null, false);
    }

    bool Expands(DecompressionMethods method) => (handler.AutomaticDecompression & method) != 0;

    void Offer(DecompressionMethods method, string coding)
    {
        if (Expands(method) && !request.Headers.AcceptEncoding.Any(accepted => accepted.Value == coding))
            request.Headers.AcceptEncoding.Add(new(coding));
    }

    HttpResponseMessage Expanded(HttpResponseMessage response)
    {
        HttpContent packed = response.Content;
        if (handler.AutomaticDecompression == DecompressionMethods.None
            || packed.Headers.ContentEncoding.LastOrDefault() is not { } coding) return response;
        bool isGzip = HttpHeaders.AreSame("gzip", coding);
        if (!(isGzip ? Expands(DecompressionMethods.GZip)
            : HttpHeaders.AreSame("deflate", coding) && Expands(DecompressionMethods.Deflate))) return response;
        Stream body = packed.ReadAsStream();
        response.Content = new StreamContent(isGzip
            ? new GZipStream(body, CompressionMode.Decompress) : new Inflater(body), 1 << 14);
        response.Content.Headers.AddMissing(packed.Headers);
        response.Content.Headers.Remove("Content-Length");
        response.Content.Headers.ContentEncoding.Remove(coding);
        return response;
    }

    /// <summary>Servers disagree on whether "deflate" has zlib's wrapping, so the first byte decides.</summary>
    sealed class Inflater(Stream body) : UnseekableStream
    {
        Stream expanded;

        public override bool CanRead => true;

        internal override async ValueTask<int> Read(Memory<byte> buffer, Waiting waiting)
        {
            if (expanded is null)
            {
                var packed = new InboxStream(new(body, 1));
                await packed.Inbox.Fill(waiting).ConfigureAwait(false);
                expanded = packed.Inbox.Unread is [var first] && (first & 0xF) == 8
                    ? new ZLibStream(packed, CompressionMode.Decompress)
                    : new DeflateStream(packed, CompressionMode.Decompress);
            }
            return await waiting.Read(expanded, buffer).ConfigureAwait(false);
        }

        protected override void Dispose(bool disposing)
        {
            expanded?.Dispose();
            body.Dispose();
        }
    }

    sealed class InboxStream(Inbox inbox) : UnseekableStream
    {
        public Inbox Inbox => inbox;
        public override bool CanRead => true;

        internal override ValueTask<int> Read(Memory<byte> buffer, Waiting waiting) => inbox.Read(buffer, waiting);
    }
}
