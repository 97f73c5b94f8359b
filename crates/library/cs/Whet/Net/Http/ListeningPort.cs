using System;
using System.Collections.Generic;
using System.IO;
using System.Net;
using System.Net.Http;
using System.Net.Sockets;
using System.Threading;
using System.Threading.Tasks;
using Whet.Threading;

namespace Whet.Net;

/// <summary>The start of the URLs that a listener serves. A host of + or * stands for any.</summary>
internal sealed record ListenerPrefix(bool IsSecure, string Host, int Port, string Path)
{
    public bool IsWildcard => Host is "+" or "*";

    public static ListenerPrefix Parse(string uriPrefix)
    {
        ArgumentNullException.ThrowIfNull(uriPrefix);
        if (uriPrefix.Split("://", 2) is not [var scheme, var rest]
            || scheme.ToLowerInvariant() is not ("http" or "https"))
            throw new ArgumentException("Only Uri prefixes starting with 'http://' or 'https://' are supported.",
                nameof(uriPrefix));
        if (rest is "" or [':' or '/', ..])
            throw new ArgumentException("Only Uri prefixes with a valid hostname are supported.", nameof(uriPrefix));
        if (rest[^1] != '/')
            throw new ArgumentException("Only Uri prefixes ending in '/' are allowed.", nameof(uriPrefix));
        bool isWildcard = rest is ['+' or '*', ':' or '/', ..];
        return Uri.TryCreate($"{scheme}://{(isWildcard ? "any" + rest[1..] : rest)}", UriKind.Absolute, out Uri uri)
            ? new(uri.Scheme == "https", isWildcard ? rest[..1] : uri.Host, uri.Port, uri.LocalPath) : null;
    }

    public bool Covers(Uri url) =>
        (IsWildcard || Host == url.Host) && (url.LocalPath + "/").StartsWith(Path, StringComparison.Ordinal);
}

/// <summary>
/// A socket that accepts HTTP connections, and hands each request to the listener with the best prefix for it.
/// </summary>
internal sealed class ListeningPort
{
    const int MaxHeadBytes = 32 << 10, MaxSkippedBytes = 1 << 20;
    const int FirstRequestMilliseconds = 90_000, LaterRequestMilliseconds = 15_000, FarewellMilliseconds = 2000;

    static readonly Dictionary<IPEndPoint, ListeningPort> ports = [];

    readonly TcpListener socket;
    readonly Dictionary<ListenerPrefix, HttpListener> listeners = [];

    /// <summary>The connections that await a request.</summary>
    readonly HashSet<Stream> idle = [];

    ListeningPort(IPEndPoint endPoint)
    {
        socket = new(endPoint);
        socket.Start();
        using (ExecutionContext.SuppressFlow()) Task.Run(Accept);
    }

    bool IsClosed => listeners.Count == 0;

    public static void Register(string text, HttpListener listener)
    {
        ListenerPrefix prefix = ListenerPrefix.Parse(text)
            ?? throw new HttpListenerException(400, "The request is not supported");
        if (prefix.IsSecure) throw new HttpListenerException(50, "HttpListener cannot serve https on this platform.");
        try
        {
            var endPoint = new IPEndPoint(prefix.IsWildcard
                ? IPAddress.Any : Dns.GetHostAddresses(prefix.Host)[0], prefix.Port);
            lock (ports)
            {
                if (!ports.TryGetValue(endPoint, out ListeningPort port)) ports[endPoint] = port = new(endPoint);
                if (!port.listeners.TryAdd(prefix, listener) && port.listeners[prefix] != listener)
                    throw new HttpListenerException(98,
                        $"Failed to listen on prefix '{text}' because it conflicts with an existing registration on "
                        + "the machine.");
            }
        }
        catch (SocketException e) { throw new HttpListenerException(e.ErrorCode, e.Message); }
        catch (ArgumentException) { throw new HttpListenerException(50, "The request is not supported"); }
    }

    /// <summary>Withdraws one of a listener's prefixes, or with none named, all of them.</summary>
    public static void Withdraw(HttpListener listener, ListenerPrefix only = null)
    {
        lock (ports)
        {
            foreach (var (endPoint, port) in ports)
            {
                foreach (var (prefix, owner) in port.listeners)
                    if (owner == listener && (only is null || only == prefix)) port.listeners.Remove(prefix);
                if (!port.IsClosed) continue;
                ports.Remove(endPoint);
                port.socket.Stop();
                foreach (Stream connection in port.idle) connection.Dispose();
            }
        }
    }

    async Task Accept()
    {
        while (true)
        {
            try
            {
                Socket accepted = await socket.AcceptSocketAsync();
                Pool.Post(() => _ = Serve(accepted));
            }
            catch (Exception e) when (e is SocketException or InvalidOperationException)
            {
                lock (ports)
                {
                    if (IsClosed) return;
                }
                // The process may be out of sockets for the moment.
                await Task.Delay(50);
            }
        }
    }

    async Task Serve(Socket accepted)
    {
        using var stream = new NetworkStream(accepted, ownsSocket: true);
        var wire = new HttpWire(stream);
        try
        {
            accepted.NoDelay = true;
            for (int patience = FirstRequestMilliseconds; await ServeOne(wire, accepted, patience);)
                patience = LaterRequestMilliseconds;
            // To close with input unread would reset the connection, and the client might lose the response.
            accepted.Shutdown(SocketShutdown.Send);
            await Skip(stream, stream);
        }
        catch (Exception e) when (e is IOException or SocketException or ObjectDisposedException
            or HttpRequestException) { }
    }

    /// <summary>Says whether another request may follow.</summary>
    async ValueTask<bool> ServeOne(HttpWire wire, Socket accepted, int patience)
    {
        HttpListenerContext context;
        try
        {
            if (await NextHead(wire, patience) is not { } head) return false;
            context = new(new(head, wire, accepted), wire);
        }
        catch (HttpRequestException e) { return await Refuse(wire, (int?)e.StatusCode ?? 400); }

        if (ListenerFor(context.Request.Url) is not { } listener) return await Refuse(wire, 404);
        if (context.Request.ExpectsContinue)
        {
            wire.WriteLine("HTTP/1.1 100 Continue\r\n");
            await wire.Flush(CancellationToken.None);
        }
        if (!listener.Offer(context)) return await Refuse(wire, 503);
        bool keepsAlive = await context.Response.Finished;
        listener.Forget(context);
        return keepsAlive && (context.Request.Body.TrySkip() || await Skip(context.Request.Body, wire.Stream));
    }

    async ValueTask<MessageHead> NextHead(HttpWire wire, int patience)
    {
        lock (ports)
        {
            if (IsClosed) return null;
            idle.Add(wire.Stream);
        }
        Alarm alarm = Alarm.Set(Deadline.After(patience), wire.Stream.Dispose);
        try { return await wire.ReadHead(MaxHeadBytes, hasStartLine: true, CancellationToken.None); }
        finally
        {
            alarm.Cancel();
            lock (ports) idle.Remove(wire.Stream);
        }
    }

    /// <summary>A named host is better than any host, and then a longer path than a shorter.</summary>
    HttpListener ListenerFor(Uri url)
    {
        static int Rank(ListenerPrefix prefix) => prefix.Path.Length + (prefix.IsWildcard ? 0 : MaxHeadBytes);
        ListenerPrefix best = null;
        lock (ports)
        {
            foreach (ListenerPrefix prefix in listeners.Keys)
                if (prefix.Covers(url) && (best is null || Rank(prefix) > Rank(best))) best = prefix;
            return best is null ? null : listeners[best];
        }
    }

    static async ValueTask<bool> Refuse(HttpWire wire, int status)
    {
        string page = $"<h1>{Reasons.For(status)}</h1>";
        wire.WriteLine($"HTTP/1.1 {status} {Reasons.For(status)}");
        wire.WriteLine($"Content-Type: text/html\r\nContent-Length: {page.Length + 2}\r\nConnection: close\r\n");
        wire.WriteLine(page);
        await wire.Flush(CancellationToken.None);
        return false;
    }

    /// <summary>Reads to the end, unless that is far off or slow to come.</summary>
    static async ValueTask<bool> Skip(Stream unwanted, Stream connection)
    {
        Alarm alarm = Alarm.Set(Deadline.After(FarewellMilliseconds), connection.Dispose);
        var buffer = new byte[2048];
        int count = -1;
        for (int total = 0; total < MaxSkippedBytes && count != 0; total += count)
            count = await unwanted.ReadAsync(buffer);
        alarm.Cancel();
        return count == 0;
    }
}
