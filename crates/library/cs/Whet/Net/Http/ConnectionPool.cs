using System;
using System.Collections.Generic;
using System.IO;
using System.Net;
using System.Net.Http;
using System.Net.Security;
using System.Net.Sockets;
using System.Security.Cryptography.X509Certificates;
using System.Threading;
using System.Threading.Tasks;
using Whet.Threading;

namespace Whet.Net;

internal sealed class ConnectionSettings
{
    public int MaxConnections = int.MaxValue, MaxHeadKilobytes = 64;
    public TimeSpan ConnectTimeout = Timeout.InfiniteTimeSpan, Lifetime = Timeout.InfiniteTimeSpan,
        IdleTimeout = TimeSpan.FromMinutes(1);
    public SslClientAuthenticationOptions Tls = new();
    public Func<HttpRequestMessage, X509Certificate2, X509Chain, SslPolicyErrors, bool> Validate;
    public Func<SocketsHttpConnectionContext, CancellationToken, ValueTask<Stream>> Connect;

    public int MaxHeadBytes => (int)Math.Min(1024L * MaxHeadKilobytes, int.MaxValue);
}

/// <summary>
/// Where a connection leads. TlsHost is the name that the server must prove, and is null for plain HTTP.
/// </summary>
internal sealed record Route(string Host, int Port, string TlsHost, Uri Proxy);

/// <summary>A handler's pools, one for each route that is in use.</summary>
internal sealed class ConnectionPools(ConnectionSettings settings) : IDisposable
{
    readonly Dictionary<Route, ConnectionPool> pools = [];
    int sweepAt = 64;

    public ConnectionPool For(Uri uri, string hostField, Uri proxy, ICredentials proxyCredentials)
    {
        string tlsHost = uri.Scheme != "https"
            ? null : hostField is null ? uri.IdnHost : new Uri($"https://{hostField}").IdnHost;
        var route = new Route(uri.IdnHost, uri.Port, tlsHost, proxy);
        lock (pools)
        {
            if (pools.TryGetValue(route, out ConnectionPool pool)) return pool;
            if (pools.Count >= sweepAt) Sweep();
            return pools[route] = new(route, settings, proxyCredentials);
        }
    }

    public void Dispose()
    {
        lock (pools)
        {
            foreach (ConnectionPool pool in pools.Values) pool.Dispose();
        }
    }

    void Sweep()
    {
        foreach (var (route, pool) in pools)
            if (pool.IsUnused) pools.Remove(route);
        sweepAt = 2 * pools.Count + 64;
    }
}

/// <summary>The connections along one route. A request holds a permit until its response's body is over.</summary>
internal sealed class ConnectionPool(Route route, ConnectionSettings settings, ICredentials proxyCredentials)
    : IDisposable
{
    readonly SemaphoreSlim permits = new(settings.MaxConnections);
    readonly List<ClientConnection> idle = [];
    bool isWatched, disposed;

    /// <summary>Whether a proxy reads the requests and passes them on, rather than lending a tunnel.</summary>
    public bool IsForwarded => route is { Proxy: not null, TlsHost: null };
    public bool IsUnused => idle.Count == 0 && permits.CurrentCount == settings.MaxConnections;

    public async Task<HttpResponseMessage> Send(Outgoing outgoing, Waiting waiting)
    {
        while (true)
        {
            await waiting.Enter(permits);
            ClientConnection connection = TakeIdle();
            bool isReused = connection is not null;
            try
            {
                connection ??= await Open(outgoing.Request, waiting);
                return await connection.Send(outgoing, IsForwarded, isClean => Return(connection, isClean), waiting);
            }
            catch (Exception e)
            {
                Return(connection, isClean: false);
                if (waiting.Token.IsCancellationRequested)
                    throw new TaskCanceledException("The operation was canceled.", e, waiting.Token);
                // A server may close an idle connection just as it is used again.
                if (isReused && connection.CanRetry && e is IOException) continue;
                if (e is IOException)
                    throw HttpRequestException.Around(e, "An error occurred while sending the request.");
                throw;
            }
        }
    }

    public void Dispose()
    {
        disposed = true;
        CloseIdle();
    }

    ClientConnection TakeIdle()
    {
        while (true)
        {
            ClientConnection connection;
            lock (idle)
            {
                if (idle.Count == 0) return null;
                connection = idle[^1];
                idle.RemoveAt(idle.Count - 1);
            }
            if (IsFresh(connection) && connection.IsQuiet) return connection;
            connection.Dispose();
        }
    }

    bool IsFresh(ClientConnection connection) =>
        !disposed && connection.Retirement.Remaining != 0 && connection.IdleUntil.Remaining != 0;

    void Return(ClientConnection connection, bool isClean)
    {
        if (isClean)
        {
            connection.IdleUntil = Deadline.After(settings.IdleTimeout);
            lock (idle)
            {
                if (isClean = IsFresh(connection)) idle.Add(connection);
                Watch();
            }
        }
        if (!isClean) connection?.Dispose();
        permits.Release();
    }

    void Watch()
    {
        if (isWatched || idle.Count == 0) return;
        isWatched = true;
        Alarm.Set(idle[0].IdleUntil, CloseIdle);
    }

    void CloseIdle()
    {
        List<ClientConnection> stale;
        lock (idle)
        {
            stale = idle.FindAll(connection => !IsFresh(connection));
            idle.RemoveAll(new HashSet<ClientConnection>(stale).Contains);
            isWatched = false;
            Watch();
        }
        stale.ForEach(connection => connection.Dispose());
    }

    async Task<ClientConnection> Open(HttpRequestMessage request, Waiting waiting)
    {
        using var limit = CancellationTokenSource.CreateLinkedTokenSource(waiting.Token);
        limit.CancelAfter(settings.ConnectTimeout);
        try
        {
            var dialer = new Dialer(route, settings, request, waiting with { Token = limit.Token });
            return new(await dialer.Open(proxyCredentials), dialer.Socket,
                settings) { Retirement = Deadline.After(settings.Lifetime) };
        }
        catch (Exception) when (limit.IsCancellationRequested && !waiting.Token.IsCancellationRequested)
        {
            throw new TaskCanceledException("The operation was canceled.",
                new TimeoutException("A connection could not be established within the configured ConnectTimeout."),
                    limit.Token);
        }
    }
}
