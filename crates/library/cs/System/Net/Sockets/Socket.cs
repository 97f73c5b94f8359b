using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Threading;
using System.Threading.Tasks;
using Whet.Net;
using Whet.Threading;

namespace System.Net.Sockets;

public partial class Socket : IDisposable
{
    readonly OpenSocket open;
    EndPoint local, remote;
    bool isListening, isConnected, isConnecting, hasShutDownSending;

    /// <summary>The file that binding a Unix domain socket made.</summary>
    string boundFile;

    public Socket(SocketType socketType, ProtocolType protocolType)
        : this(OSSupportsIPv6 ? AddressFamily.InterNetworkV6 : AddressFamily.InterNetwork, socketType, protocolType)
    {
        if (OSSupportsIPv6) DualMode = true;
    }

    public Socket(AddressFamily addressFamily, SocketType socketType, ProtocolType protocolType)
    {
        (AddressFamily, SocketType, ProtocolType) = (addressFamily, socketType, protocolType);
        open = new(SocketCalls.Check(SocketCalls.Open(addressFamily, socketType, protocolType)));
        if (addressFamily == AddressFamily.InterNetworkV6 && socketType != SocketType.Raw) DualMode = false;
    }

    Socket(Socket listener, int number, RawAddress peer)
    {
        (AddressFamily, SocketType, ProtocolType) =
            (listener.AddressFamily, listener.SocketType, listener.ProtocolType);
        (receiveTimeout, sendTimeout, blocking) = (listener.receiveTimeout, listener.sendTimeout, listener.blocking);
        (open, remote, IsBound, isConnected) = (new(number), peer.ToEndPoint(Prototype), true, true);
    }

    ~Socket() => Dispose(false);

    public static bool OSSupportsIPv4 => Supports(AddressFamily.InterNetwork);
    public static bool OSSupportsIPv6 => Families.HasIPv6;
    public static bool OSSupportsUnixDomainSockets => Supports(AddressFamily.Unix);

    public AddressFamily AddressFamily { get; }
    public SocketType SocketType { get; }
    public ProtocolType ProtocolType { get; }
    public nint Handle => open.Number;
    public bool IsBound { get; private set; }
    public int Available => Call(SocketCalls.Available);

    /// <summary>As of the last operation.</summary>
    public bool Connected
    {
        get
        {
            if (isConnecting && !open.IsClosed && Poll(0, SelectMode.SelectWrite))
                (isConnecting, isConnected) = (false, open.Use(number =>
                    SocketCalls.Connect(number, new(remote))) == 0);
            return isConnected;
        }
    }

    public EndPoint? RemoteEndPoint
    {
        get
        {
            ThrowIfDisposed();
            return remote;
        }
    }

    public EndPoint? LocalEndPoint
    {
        get
        {
            ThrowIfDisposed();
            if (!IsBound || local is not null) return local;
            RawAddress address = default;
            Call(number => SocketCalls.LocalAddress(number, ref address));
            return local = address.ToEndPoint(Prototype);
        }
    }

    internal bool IsDisposed => open.IsClosed;

    OpenSocket Live => open.IsClosed ? throw new ObjectDisposedException(GetType().FullName) : open;
    EndPoint Prototype => AddressFamily == AddressFamily.Unix ? UnixDomainSocketEndPoint.Unnamed : new IPEndPoint(0, 0);

    public void Bind(EndPoint localEP)
    {
        RawAddress address = AddressOf(localEP, nameof(localEP));
        // So that a server can restart while its old connections fade away.
        if (ProtocolType == ProtocolType.Tcp) Set(SocketOptionLevel.Socket, SocketOptionName.ReuseAddress, 1);
        Call(number => SocketCalls.Bind(number, address));
        IsBound = true;
        if (localEP is UnixDomainSocketEndPoint { File: { } file }) boundFile = Path.GetFullPath(file);
    }

    public void Listen() => Listen(int.MaxValue);

    public void Listen(int backlog)
    {
        Call(number => SocketCalls.Listen(number, backlog));
        isListening = true;
    }

    public Socket Accept() => Accept(Waiting.Blocking).Result;
    public Task<Socket> AcceptAsync() => AcceptAsync(CancellationToken.None).AsTask();
    public ValueTask<Socket> AcceptAsync(CancellationToken cancellationToken) => Accept(cancellationToken);

    public void Connect(EndPoint remoteEP) => Connect(remoteEP, Waiting.Blocking).Join();
    public void Connect(IPAddress address, int port) => Connect(new IPEndPoint(address, port));
    public void Connect(string host, int port) => Connect(Named(host, port));
    public void Connect(IPAddress[] addresses, int port) =>
        ConnectToAny(Listed(addresses), port, Waiting.Blocking).Join();

    public Task ConnectAsync(EndPoint remoteEP) => ConnectAsync(remoteEP, default).AsTask();
    public Task ConnectAsync(IPAddress address, int port) => ConnectAsync(address, port, default).AsTask();
    public Task ConnectAsync(string host, int port) => ConnectAsync(host, port, default).AsTask();
    public Task ConnectAsync(IPAddress[] addresses, int port) => ConnectAsync(addresses, port, default).AsTask();
    public ValueTask ConnectAsync(EndPoint remoteEP, CancellationToken cancellationToken) =>
        Connect(remoteEP, cancellationToken);
    public ValueTask ConnectAsync(IPAddress address, int port, CancellationToken cancellationToken) =>
        Connect(new IPEndPoint(address, port), cancellationToken);
    public ValueTask ConnectAsync(string host, int port, CancellationToken cancellationToken) =>
        Connect(Named(host, port), cancellationToken);
    public ValueTask ConnectAsync(IPAddress[] addresses, int port, CancellationToken cancellationToken) =>
        ConnectToAny(Listed(addresses), port, cancellationToken);

    public void Shutdown(SocketShutdown how)
    {
        int result = Live.Use(number => SocketCalls.Shutdown(number, how));
        // The system no longer calls a socket connected once both sides have finished.
        if (result != -(int)SocketError.NotConnected || remote is null) Check(result);
        hasShutDownSending |= how != SocketShutdown.Receive;
        isConnected = false;
    }

    public void Disconnect(bool reuseSocket) => Shutdown(SocketShutdown.Both);
    public ValueTask DisconnectAsync(bool reuseSocket, CancellationToken cancellationToken = default) =>
        new(Whet.Immediate.Do(() => Disconnect(reuseSocket), cancellationToken));

    public bool Poll(TimeSpan timeout, SelectMode mode) => Poll(Microseconds(timeout), mode);

    public bool Poll(int microSeconds, SelectMode mode)
    {
        Readiness[] entry = [new() { Events = (Ready)(1 << (int)mode) }];
        OpenSocket.Poll([Live], entry, Milliseconds(microSeconds));
        return entry[0].Events != 0;
    }

    public static void Select(IList checkRead, IList checkWrite, IList checkError, TimeSpan timeout) =>
        Select(checkRead, checkWrite, checkError, Microseconds(timeout));

    public static void Select(IList checkRead, IList checkWrite, IList checkError, int microSeconds)
    {
        IList[] lists = [checkRead ?? Array.Empty<Socket>(), checkWrite ?? Array.Empty<Socket>(), checkError
            ?? Array.Empty<Socket>()];
        List<OpenSocket> sockets = [];
        List<Readiness> wanted = [];
        for (int mode = 0; mode < lists.Length; mode++)
        {
            foreach (object item in lists[mode])
            {
                sockets.Add((item as Socket)?.Live ?? throw new ArgumentException(
                    $"Object '{item?.GetType().FullName ?? "null"}' has a type that Select does not take.",
                        "socketList"));
                wanted.Add(new() { Events = (Ready)(1 << mode) });
            }
        }
        if (sockets.Count == 0) throw new ArgumentNullException(null, "All lists are either null or empty.");
        Readiness[] entries = wanted.ToArray();
        OpenSocket.Poll(sockets.ToArray(), entries, Milliseconds(microSeconds));
        for (int mode = lists.Length - 1, entry = entries.Length; mode >= 0; mode--)
        {
            for (int index = lists[mode].Count - 1; index >= 0; index--)
                if (entries[--entry].Events == 0) lists[mode].RemoveAt(index);
        }
    }

    public void Close() => Dispose();

    public void Close(int timeout)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(timeout, -1);
        if (timeout == 0) ResetOnClose();
        Dispose();
    }

    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing)
    {
        if (open is null || open.IsClosed) return;
        // The peer must not take an interrupted transfer for a finished one.
        if (open.IsAwaited && !hasShutDownSending) ResetOnClose();
        (isConnected, isConnecting) = (false, false);
        open.Close();
        if (boundFile is null) return;
        try { File.Delete(boundFile); }
        catch (Exception e) when (e is IOException or UnauthorizedAccessException) { }
    }

    /// <summary>Tells the peer that the data is complete, if it can still be told, and closes.</summary>
    internal void Finish()
    {
        open.Use(number => SocketCalls.Shutdown(number, SocketShutdown.Both));
        hasShutDownSending = true;
        Dispose();
    }

    static bool Supports(AddressFamily family)
    {
        int number = SocketCalls.Open(family, SocketType.Dgram, default);
        if (number >= 0) SocketCalls.Close(number);
        return number != -(int)SocketError.AddressFamilyNotSupported;
    }

    static int Milliseconds(int microseconds) => microseconds < 0 ? -1 : microseconds / 1000;

    static int Microseconds(TimeSpan timeout) =>
        timeout == Timeout.InfiniteTimeSpan ? -1
        : timeout.TotalMicroseconds is >= 0 and <= int.MaxValue and var count ? (int)count
        : throw new ArgumentOutOfRangeException(nameof(timeout));

    static EndPoint Named(string host, int port) =>
        IPAddress.TryParse(host ?? throw new ArgumentNullException(nameof(host)), out IPAddress address)
            ? new IPEndPoint(address, port)
            : new DnsEndPoint(host == "" ? Dns.GetHostName() : host, IPEndPoint.Checked(port));

    static IPAddress[] Listed(IPAddress[] addresses) =>
        (addresses ?? throw new ArgumentNullException(nameof(addresses))).Length > 0
        ? addresses : throw new ArgumentException("The number of specified IP addresses has to be greater than 0.",
        nameof(addresses));

    void ThrowIfDisposed() => _ = Live;

    /// <summary>Makes a call that needs no waiting.</summary>
    int Call(Attempt attempt) => SocketCalls.Check(Live.Use(attempt));

    int Check(int result) => SocketCalls.Check(Noted(result));

    int Noted(int result)
    {
        if (result < 0
            && (SocketError)(-result) is not (SocketError.WouldBlock or SocketError.TimedOut
                or SocketError.NoBufferSpaceAvailable))
            isConnected = false;
        return result;
    }

    ValueTask<int> Run(Ready need, Attempt attempt, Waiting waiting, int timeout = 0) =>
        waiting.IsAsync ? Live.RunAsync(need, attempt, waiting.Token)
        : new(blocking ? Live.Run(need, attempt, timeout > 0 ? Deadline.After(timeout) : default) : Live.Use(attempt));

    RawAddress AddressOf(EndPoint endPoint, string name) => new(endPoint switch
    {
        null => throw new ArgumentNullException(name),
        DnsEndPoint => throw new ArgumentException("A DnsEndPoint is not valid here; use an IPEndPoint.", name),
        IPEndPoint { Address.IsV6: false } ip when IsDual => new IPEndPoint(ip.Address.MapToIPv6(), ip.Port),
        _ => endPoint,
    });

    ValueTask<Socket> Accept(Waiting waiting)
    {
        ThrowIfDisposed();
        if (!IsBound)
            throw new InvalidOperationException("You must call the Bind method before performing this operation.");
        if (!isListening)
            throw new InvalidOperationException("You must call the Listen method before performing this operation.");
        return Accepted();

        async ValueTask<Socket> Accepted()
        {
            RawAddress peer = default;
            int result = await Run(Ready.Read, number =>
                SocketCalls.Accept(number, ref peer), waiting).ConfigureAwait(false);
            if (result == SocketCalls.Aborted && !waiting.IsAsync) result = -(int)SocketError.Interrupted;
            return new(this, Check(result), peer);
        }
    }

    internal ValueTask Connect(EndPoint remoteEP, Waiting waiting)
    {
        ArgumentNullException.ThrowIfNull(remoteEP);
        ThrowIfDisposed();
        if (isListening)
            throw new InvalidOperationException("You may not perform this operation after calling the Listen method.");
        if (Connected && SocketType == SocketType.Stream) throw new SocketException((int)SocketError.IsConnected);
        return remoteEP is DnsEndPoint named ? ConnectByName(named, waiting) : ConnectTo(remoteEP, waiting);
    }

    async ValueTask ConnectByName(DnsEndPoint name, Waiting waiting)
    {
        Waiting.LeaveContext();
        AddressFamily family = IsDual ? name.AddressFamily : AddressFamily;
        IPAddress[] addresses = waiting.IsAsync
            ? await Dns.GetHostAddressesAsync(name.Host, family, waiting.Token)
            : Dns.GetHostAddresses(name.Host, family);
        await ConnectToAny(addresses, name.Port, waiting);
    }

    async ValueTask ConnectToAny(IPAddress[] addresses, int port, Waiting waiting)
    {
        Exception failure = new ArgumentException(
            "None of the discovered or specified addresses match the socket address family.", nameof(addresses));
        foreach (IPAddress address in Array.FindAll(addresses, address =>
            IsDual || address.AddressFamily == AddressFamily))
        {
            try
            {
                await Connect(new IPEndPoint(address, port), waiting).ConfigureAwait(false);
                return;
            }
            catch (SocketException e) when (!open.IsClosed) { failure = e; }
        }
        throw failure;
    }

    async ValueTask ConnectTo(EndPoint endPoint, Waiting waiting)
    {
        RawAddress address = AddressOf(endPoint, "remoteEP");
        int result;
        try
        {
            result = await Run(Ready.Write, number => (SocketError)(-SocketCalls.Connect(number, address)) switch
            {
                SocketError.InProgress or SocketError.AlreadyInProgress => SocketCalls.WouldBlock,
                // A Unix domain listener is full, and will not say when it has room.
                SocketError.WouldBlock => -(int)SocketError.TryAgain,
                var outcome => -(int)outcome,
            }, waiting, sendTimeout).ConfigureAwait(false);
        }
        catch (OperationCanceledException)
        {
            // Nothing else stops the system from going on connecting.
            Dispose();
            throw;
        }
        (isConnected, isConnecting) = (result == 0, result == SocketCalls.WouldBlock);
        if (isConnected || isConnecting) (IsBound, local, remote) = (true, null, address.ToEndPoint(Prototype));
        if (result == 0) return;
        throw new SocketException(-result, waiting.IsAsync
            ? null : $"{SocketException.Describe(-result)} {address.ToEndPoint(Prototype)}");
    }

    static class Families
    {
        public static readonly bool HasIPv6 = Supports(AddressFamily.InterNetworkV6);
    }
}
