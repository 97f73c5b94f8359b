using System;
using System.IO;
using System.Net;
using System.Net.Http;
using System.Net.Http.Headers;
using System.Net.Sockets;
using System.Threading;
using System.Threading.Tasks;
using Whet.Threading;

namespace Whet.Net;

/// <summary>A request, and the fields that are added on the wire without changing it.</summary>
internal readonly record struct Outgoing(
    HttpRequestMessage Request, string Cookies, AuthenticationHeaderValue ProxyAnswer);

/// <summary>Sends requests on a stream, one at a time.</summary>
internal sealed class ClientConnection(Stream stream, Socket socket, ConnectionSettings settings) : IDisposable
{
    readonly HttpWire wire = new(stream);

    public Stream Stream => stream;
    public Deadline Retirement { get; init; }
    public Deadline IdleUntil { get; set; }

    /// <summary>Whether the last request had no content, and got not a byte in reply.</summary>
    public bool CanRetry { get; private set; }

    /// <summary>A server that has spoken unasked has closed the connection, or is out of step.</summary>
    public bool IsQuiet =>
        wire.Inbox.Count == 0 && (socket is null || !socket.IsDisposed && !socket.Poll(0, SelectMode.SelectRead));

    public void Dispose() => stream.Dispose();

    /// <summary>
    /// Once this has returned, over is told when the body has ended, and whether the connection can be used again.
    /// </summary>
    public async Task<HttpResponseMessage> Send(Outgoing outgoing, bool isForwarded, Action<bool> over, Waiting waiting)
    {
        HttpRequestMessage request = outgoing.Request;
        using CancellationTokenRegistration interruption = waiting.Interrupt(this);
        CanRetry = request.Content is null;
        var body = new BodyWriter(wire, WriteHead(outgoing, isForwarded));
        if (request.Content is not null) await request.Content.CopyTo(body, waiting);
        if (body.IsShort)
            throw new HttpRequestException(
                $"Sent {body.Written} request content bytes, but Content-Length promised "
                + $"{request.Content.Headers.ContentLength}.");
        await body.Finish(waiting);
        await waiting.Flush(stream);

        if (!await wire.Inbox.Fill(waiting)) throw HttpWire.Ended();
        CanRetry = false;
        while (true)
        {
            MessageHead head = await wire.ReadHead(settings.MaxHeadBytes, hasStartLine: true, waiting)
                ?? throw HttpWire.Ended();
            HttpResponseMessage response = ReadStatus(head.StartLine);
            if ((int)response.StatusCode is < 100 or 101 or >= 200) return Complete(response, head, request, over);
        }
    }

    /// <summary>Returns the length of the body.</summary>
    long WriteHead(Outgoing outgoing, bool isForwarded)
    {
        var (request, cookies, proxyAnswer) = outgoing;
        (Uri uri, HttpMethod method, HttpRequestHeaders headers) =
            (request.RequestUri, request.Method.Standard, request.Headers);
        long length = request.Content is null ? 0 : headers.TransferEncodingChunked == true
            ? HttpWire.Chunked : request.Content.Headers.ContentLength ?? HttpWire.Chunked;
        if (length == HttpWire.Chunked)
            (headers.TransferEncodingChunked, request.Content.Headers.ContentLength) = (true, null);
        else if (headers.TransferEncodingChunked == true)
            throw new HttpRequestException("An error occurred while sending the request.",
                new InvalidOperationException(
                    "'Transfer-Encoding: chunked' header can not be used when content object is not specified."));

        string authority = (uri.HostNameType == UriHostNameType.IPv6 ? uri.Host : uri.IdnHost)
            + (uri.IsDefaultPort ? "" : $":{uri.Port}");
        string target = method == HttpMethod.Connect
            ? headers.Host : isForwarded ? $"http://{authority}{uri.PathAndQuery}" : uri.PathAndQuery;
        bool isOld = request.Version == HttpVersion.Version10
            && request.VersionPolicy != HttpVersionPolicy.RequestVersionOrHigher;
        wire.WriteLine($"{method} {target} HTTP/1.{(isOld ? 0 : 1)}");
        if (!headers.Fields.ContainsKey("Host")) WriteField("Host", authority);
        foreach (var (name, field) in headers.Fields)
            WriteField(name, name == "Cookie" && cookies != "" ? $"{field}; {cookies}" : field.ToString());
        if (cookies != "" && !headers.Fields.ContainsKey("Cookie")) WriteField("Cookie", cookies);
        if (proxyAnswer is not null) WriteField("Proxy-Authorization", proxyAnswer.ToString());
        if (request.Content is not null)
        {
            foreach (var (name, field) in request.Content.Headers.Fields) WriteField(name, field.ToString());
        }
        else if (method.Method is not ("GET" or "HEAD" or "DELETE" or "OPTIONS" or "CONNECT"))
            WriteField("Content-Length", "0");
        wire.WriteLine("");
        return length;
    }

    void WriteField(string name, string value) =>
        wire.WriteField(name, !value.AsSpan().ContainsAnyExceptInRange('\0', '\x7F') ? value
        : throw new HttpRequestException("Request headers must contain only ASCII characters."));

    static HttpResponseMessage ReadStatus(string line)
    {
        if (line.Length < 12 || !line.StartsWith("HTTP/1.", StringComparison.Ordinal) || !char.IsAsciiDigit(line[7])
            || line[8] != ' ' || line.AsSpan(12) is [not ' ', ..])
            throw HttpWire.Malformed($"Received an invalid status line: '{line}'.");
        if (line.AsSpan(9, 3).ContainsAnyExceptInRange('0', '9'))
            throw HttpWire.Malformed($"Received an invalid status code: '{line[9..12]}'.");
        string reason = line[Math.Min(13, line.Length)..];
        if (HeaderScanner.HasLineBreak(reason)) throw HttpWire.Malformed(
            $"Received status phrase could not be decoded with iso-8859-1 encoding: '{reason}'.");
        return new((HttpStatusCode)int.Parse(line.AsSpan(9, 3))) { Version = line[7] == '1'
            ? HttpVersion.Version11 : new(1, line[7] - '0'), ReasonPhrase = reason };
    }

    HttpResponseMessage Complete(HttpResponseMessage response, MessageHead head, HttpRequestMessage request,
        Action<bool> over)
    {
        bool isEmpty = request.Method == HttpMethod.Head || (int)response.StatusCode is 204 or 304
            || request.Method == HttpMethod.Connect;
        long length = isEmpty ? 0 : head.BodyLength();
        bool keepsAlive = head.KeepsAlive(response.Version) && request.Headers.ConnectionClose != true
            && request.Method != HttpMethod.Connect;
        var body = new BodyReader(wire, length)
        {
            Over = isClean => over(isClean && keepsAlive),
            Trailers = trailers =>
            trailers.Fields.ForEach(field => response.TrailingHeaders.TryAddWithoutValidation(field.Name, field.Value)),
        };
        (response.RequestMessage, response.Content) = (request, new HttpConnectionResponseContent(body, length));
        foreach (var (name, value) in head.Fields)
        {
            HeaderKind kind = HeaderKind.Named(name);
            (kind.Place == HeaderPlace.Content
                ? response.Content.Headers : (HttpHeaders)response.Headers).AddUnread(kind, value);
        }
        if (length == 0) body.TrySkip();
        return response;
    }
}
