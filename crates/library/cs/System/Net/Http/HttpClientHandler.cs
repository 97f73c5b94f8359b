using System.IO;
using System.Net.Security;
using System.Security.Authentication;
using System.Security.Cryptography.X509Certificates;
using System.Threading;
using System.Threading.Tasks;
using Whet.Net;

namespace System.Net.Http;

public enum ClientCertificateOption { Manual, Automatic }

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
