using System;
using System.Collections.Generic;
using System.Net;
using System.Net.Http;
using System.Threading;
using System.Threading.Tasks;

namespace Whet.Net;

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
