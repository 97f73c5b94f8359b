using System.Collections.Generic;
using System.IO;
using System.Net.Security;
using System.Security.Authentication;
using System.Security.Cryptography.X509Certificates;
using System.Threading;
using System.Threading.Tasks;
using Whet.Net;

namespace System.Net.Http;

public enum ClientCertificateOption { Manual, Automatic }

/// <summary>What the two handlers that reach the network share.</summary>
public abstract class NetworkHandler : HttpMessageHandler
{
    internal readonly ConnectionSettings Settings = new();
    internal readonly ConnectionPools Pools;
    Lifetime life;

    private protected NetworkHandler() => Pools = new(Settings);

    public bool AllowAutoRedirect { get; set => field = Setting(value); } = true;
    public int MaxAutomaticRedirections { get; set => field = Positive(value); } = 50;
    public DecompressionMethods AutomaticDecompression { get; set => field = Setting(value); }
    public bool UseCookies { get; set => field = Setting(value); } = true;

    public CookieContainer CookieContainer
    {
        get;
        set => field = Setting(value ?? throw new ArgumentNullException(nameof(value)));
    } = new();

    public ICredentials? Credentials { get; set => field = Setting(value); }
    public bool PreAuthenticate { get; set => field = Setting(value); }
    public bool UseProxy { get; set => field = Setting(value); } = true;
    public IWebProxy? Proxy { get; set => field = Setting(value); }
    public ICredentials? DefaultProxyCredentials { get; set => field = Setting(value); }

    public int MaxConnectionsPerServer
    {
        get => Settings.MaxConnections;
        set => Settings.MaxConnections = Positive(value);
    }

    public int MaxResponseHeadersLength
    {
        get => Settings.MaxHeadKilobytes;
        set => Settings.MaxHeadKilobytes = Positive(value);
    }

    public IDictionary<string, object> Properties => field ??= new Dictionary<string, object>();

    protected internal override Task<HttpResponseMessage> SendAsync(
        HttpRequestMessage request, CancellationToken cancellationToken) =>
        Start(request, cancellationToken);
    protected internal override HttpResponseMessage Send(
        HttpRequestMessage request, CancellationToken cancellationToken) =>
        Start(request, new(false, cancellationToken)).Join();

    protected override void Dispose(bool disposing)
    {
        life.IsDisposed = true;
        Pools.Dispose();
    }

    private protected T Setting<T>(T value) => life.Setting(this, value);

    int Positive(int value)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(value);
        return Setting(value);
    }

    Task<HttpResponseMessage> Start(HttpRequestMessage request, Waiting waiting)
    {
        ArgumentNullException.ThrowIfNull(request);
        life.Start(this);
        return new HttpExchange(this, request, waiting).Run();
    }
}

public class HttpClientHandler : NetworkHandler
{
    public static Func<HttpRequestMessage, X509Certificate2, X509Chain, SslPolicyErrors,
        bool> DangerousAcceptAnyServerCertificateValidator { get; } =
        (_, _, _, _) => true;

    public virtual bool SupportsAutomaticDecompression => true;
    public virtual bool SupportsProxy => true;
    public virtual bool SupportsRedirectConfiguration => true;
    public ClientCertificateOption ClientCertificateOptions { get; set => field = Setting(value); }
    public X509CertificateCollection ClientCertificates => Settings.Tls.ClientCertificates ??= [];

    public SslProtocols SslProtocols
    {
        get => Settings.Tls.EnabledSslProtocols;
        set => Settings.Tls.EnabledSslProtocols = Setting(value);
    }

    public bool CheckCertificateRevocationList
    {
        get => Settings.Tls.CertificateRevocationCheckMode == X509RevocationMode.Online;
        set => Settings.Tls.CertificateRevocationCheckMode = Setting(value)
            ? X509RevocationMode.Online : X509RevocationMode.NoCheck;
    }

    public Func<HttpRequestMessage, X509Certificate2, X509Chain, SslPolicyErrors,
        bool> ServerCertificateCustomValidationCallback
    {
        get => Settings.Validate;
        set => Settings.Validate = Setting(value);
    }
}

public sealed class SocketsHttpConnectionContext
{
    internal SocketsHttpConnectionContext(DnsEndPoint endPoint, HttpRequestMessage request) =>
        (DnsEndPoint, InitialRequestMessage) = (endPoint, request);

    public DnsEndPoint DnsEndPoint { get; }
    public HttpRequestMessage InitialRequestMessage { get; }
}

public sealed class SocketsHttpHandler : NetworkHandler
{
    public static bool IsSupported => true;

    public SslClientAuthenticationOptions SslOptions
    {
        get => Settings.Tls;
        set => Settings.Tls = Setting(value) ?? new();
    }

    public TimeSpan ConnectTimeout { get => Settings.ConnectTimeout; set => Settings.ConnectTimeout = Period(value); }
    public TimeSpan PooledConnectionLifetime { get => Settings.Lifetime; set => Settings.Lifetime = Period(value); }

    public TimeSpan PooledConnectionIdleTimeout
    {
        get => Settings.IdleTimeout;
        set => Settings.IdleTimeout = Period(value);
    }

    public Func<SocketsHttpConnectionContext, CancellationToken, ValueTask<Stream>> ConnectCallback
    {
        get => Settings.Connect;
        set => Settings.Connect = Setting(value);
    }

    TimeSpan Period(TimeSpan value) =>
        value >= TimeSpan.Zero || value == Timeout.InfiniteTimeSpan
            ? Setting(value) : throw new ArgumentOutOfRangeException(nameof(value));
}
