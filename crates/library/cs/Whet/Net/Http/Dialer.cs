using System;
using System.IO;
using System.Net;
using System.Net.Http;
using System.Net.Http.Headers;
using System.Net.Security;
using System.Net.Sockets;
using System.Security.Cryptography.X509Certificates;
using System.Threading.Tasks;

namespace Whet.Net;

/// <summary>Opens one stream along a route: a socket, then a proxy's tunnel, then TLS.</summary>
internal sealed class Dialer(Route route, ConnectionSettings settings, HttpRequestMessage request, Waiting waiting)
{
    /// <summary>Null if the program's callback made a stream of another kind.</summary>
    public Socket Socket { get; private set; }

    public async Task<Stream> Open(ICredentials proxyCredentials)
    {
        Stream stream = route.Proxy is null ? await Connect(route.Host, route.Port)
            : route.TlsHost is null ? await ConnectToProxy() : await Tunnel(proxyCredentials, null);
        return route.TlsHost is null ? stream : await Secure(stream, route.TlsHost);
    }

    async Task<Stream> ConnectToProxy()
    {
        Stream stream = await Connect(route.Proxy.IdnHost, route.Proxy.Port);
        return route.Proxy.Scheme == "https" ? await Secure(stream, route.Proxy.IdnHost) : stream;
    }

    async Task<Stream> Connect(string host, int port)
    {
        var endPoint = new DnsEndPoint(host, port);
        try
        {
            if (settings.Connect is not null)
            {
                Stream made = await settings.Connect(new(endPoint, request), waiting.Token)
                    ?? throw new HttpRequestException("The user's ConnectCallback returned null.");
                Socket = (made as NetworkStream)?.Socket;
                return made;
            }
            Socket = new(SocketType.Stream, ProtocolType.Tcp) { NoDelay = true };
            using (waiting.Interrupt(Socket)) await Socket.Connect(endPoint, waiting);
            return new NetworkStream(Socket, ownsSocket: true);
        }
        catch (Exception e) when (e is not (OperationCanceledException or HttpRequestException))
        {
            Socket?.Dispose();
            bool isName = e is SocketException { SocketErrorCode: SocketError.HostNotFound or SocketError.TryAgain };
            string message = e is SocketException { SocketErrorCode: var code } && settings.Connect is null
                ? SocketException.Describe((int)code) : e.Message;
            throw new HttpRequestException(isName ? HttpRequestError.NameResolutionError
                : HttpRequestError.ConnectionError, $"{message} ({host}:{port})", e);
        }
    }

    async Task<Stream> Tunnel(ICredentials credentials, AuthenticationHeaderValue answer)
    {
        var connection = new ClientConnection(await ConnectToProxy(), null, settings);
        string authority = $"{(route.Host.Contains(':') ? $"[{route.Host}]" : route.Host)}:{route.Port}";
        var connect = new HttpRequestMessage(HttpMethod.Connect, route.Proxy) { Headers = { Host = authority } };
        HttpResponseMessage response = null;
        try { response = await connection.Send(new(connect, "", answer), isForwarded: false, _ => { }, waiting); }
        finally
        {
            if (response is not { IsSuccessStatusCode: true }) connection.Dispose();
        }
        if (response.IsSuccessStatusCode) return connection.Stream;
        if (answer is null && HttpExchange.Answer(response.Headers.ProxyAuthenticate, credentials,
            route.Proxy) is { } next) return await Tunnel(credentials, next);
        throw new HttpRequestException(HttpRequestError.ProxyTunnelError,
            $"The proxy tunnel request to proxy "
            + $"'{route.Proxy.GetComponents(UriComponents.HttpRequestUrl, UriFormat.SafeUnescaped)}' "
            + $"failed with status code '{(int)response.StatusCode}'.\"", null, response.StatusCode);
    }

    async Task<Stream> Secure(Stream stream, string host)
    {
        SslClientAuthenticationOptions options = settings.Tls.Clone();
        (options.TargetHost, options.ApplicationProtocols) = (host, null);
        if (settings.Validate is { } validate)
            options.RemoteCertificateValidationCallback = (_, certificate, chain, errors) =>
                validate(request, (X509Certificate2)certificate, chain, errors);
        var secure = new SslStream(stream);
        try
        {
            using (waiting.Interrupt(stream)) await secure.Authenticate(options, waiting);
            return secure;
        }
        catch (Exception e)
        {
            secure.Dispose();
            if (e is OperationCanceledException) throw;
            throw new HttpRequestException(HttpRequestError.SecureConnectionError,
                "The SSL connection could not be established, see inner exception.", e);
        }
    }
}
