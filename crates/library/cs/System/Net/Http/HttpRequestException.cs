using System.IO;

namespace System.Net.Http;

public enum HttpRequestError
{
    Unknown, NameResolutionError, ConnectionError, SecureConnectionError, HttpProtocolError,
        ExtendedConnectNotSupported,
    VersionNegotiationError, UserAuthenticationError, ProxyTunnelError, InvalidResponse, ResponseEnded,
    ConfigurationLimitExceeded,
}

public class HttpRequestException : Exception
{
    public HttpRequestException() { }
    public HttpRequestException(string message) : base(message) { }
    public HttpRequestException(string message, Exception inner) : base(message, inner) { }
    public HttpRequestException(string message, Exception inner, HttpStatusCode? statusCode) : base(message, inner) =>
        StatusCode = statusCode;

    public HttpRequestException(HttpRequestError httpRequestError, string message = null, Exception inner = null,
        HttpStatusCode? statusCode = null)
        : this(message, inner, statusCode) => HttpRequestError = httpRequestError;

    public HttpRequestError HttpRequestError { get; }
    public HttpStatusCode? StatusCode { get; }

    internal static HttpRequestException Around(Exception cause, string message) =>
        new((cause as HttpIOException)?.HttpRequestError ?? default, message, cause);
}

public class HttpIOException(HttpRequestError httpRequestError, string message = null, Exception innerException = null)
    : IOException(message, innerException)
{
    public HttpRequestError HttpRequestError => httpRequestError;
    public override string Message => $"{base.Message} ({HttpRequestError})";
}
