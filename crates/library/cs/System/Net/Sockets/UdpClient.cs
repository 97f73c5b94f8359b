using System.Threading;
using System.Threading.Tasks;

namespace System.Net.Sockets;

public readonly record struct UdpReceiveResult(byte[] Buffer, IPEndPoint RemoteEndPoint);

public class UdpClient : IDisposable
{
    byte[] datagram;
    bool disposed;

    public UdpClient() : this(AddressFamily.InterNetwork) { }
    public UdpClient(int port) : this(port, AddressFamily.InterNetwork) { }
    public UdpClient(int port, AddressFamily family) : this(family) => Client.Bind(Anywhere(port));
    public UdpClient(IPEndPoint localEP)
        : this((localEP ?? throw new ArgumentNullException(nameof(localEP))).AddressFamily) => Client.Bind(localEP);

    public UdpClient(string hostname, int port)
        : this(Dns.GetHostAddresses(hostname ?? throw new ArgumentNullException(nameof(hostname))), port) { }

    public UdpClient(AddressFamily family) =>
        Client = family is AddressFamily.InterNetwork or AddressFamily.InterNetworkV6
        ? new(family, SocketType.Dgram, ProtocolType.Udp)
        : throw new ArgumentException("'UDP' Client can only accept InterNetwork or InterNetworkV6 addresses.",
        nameof(family));

    UdpClient(IPAddress[] addresses, int port) : this(addresses[0].AddressFamily) => Connect(addresses[0], port);

    public Socket Client { get; set; }
    public int Available => Client.Available;
    public short Ttl { get => Client.Ttl; set => Client.Ttl = value; }
    public bool DontFragment { get => Client.DontFragment; set => Client.DontFragment = value; }
    public bool MulticastLoopback { get => Client.MulticastLoopback; set => Client.MulticastLoopback = value; }
    public bool EnableBroadcast { get => Client.EnableBroadcast; set => Client.EnableBroadcast = value; }
    public bool ExclusiveAddressUse { get => Client.ExclusiveAddressUse; set => Client.ExclusiveAddressUse = value; }
    protected bool Active { get; set; }

    Socket Live => disposed ? throw new ObjectDisposedException(GetType().FullName) : Client;
    bool IsV6 => Live.AddressFamily == AddressFamily.InterNetworkV6;
    byte[] Room => datagram ??= new byte[1 << 16];

    public void Connect(string hostname, int port) =>
        Connect(Named(hostname ?? throw new ArgumentNullException(nameof(hostname)), port));
    public void Connect(IPAddress addr, int port) =>
        Connect(new IPEndPoint(addr ?? throw new ArgumentNullException(nameof(addr)), port));

    public void Connect(IPEndPoint endPoint)
    {
        Live.Connect(Permitted(endPoint ?? throw new ArgumentNullException(nameof(endPoint))));
        Active = true;
    }

    public int Send(byte[] dgram, int bytes) => Send(dgram, bytes, null);
    public int Send(byte[] dgram, int bytes, IPEndPoint endPoint) => Send(Part(dgram, bytes).Span, endPoint);
    public int Send(byte[] dgram, int bytes, string hostname, int port) => Send(dgram, bytes, Named(hostname, port));
    public int Send(ReadOnlySpan<byte> datagram) => Send(datagram, null);
    public int Send(ReadOnlySpan<byte> datagram, string hostname, int port) => Send(datagram, Named(hostname, port));
    public int Send(ReadOnlySpan<byte> datagram, IPEndPoint endPoint) =>
        Destination(endPoint) is null ? Live.Send(datagram) : Live.SendTo(datagram, endPoint);

    public Task<int> SendAsync(byte[] datagram, int bytes) => SendAsync(datagram, bytes, null);
    public Task<int> SendAsync(byte[] datagram, int bytes, IPEndPoint endPoint) =>
        SendAsync(Part(datagram, bytes), endPoint).AsTask();
    public Task<int> SendAsync(byte[] datagram, int bytes, string hostname, int port) =>
        SendAsync(datagram, bytes, Named(hostname, port));
    public ValueTask<int> SendAsync(ReadOnlyMemory<byte> datagram, CancellationToken cancellationToken = default) =>
        SendAsync(datagram, null, cancellationToken);
    public ValueTask<int> SendAsync(
        ReadOnlyMemory<byte> datagram, string hostname, int port, CancellationToken cancellationToken = default) =>
        SendAsync(datagram, Named(hostname, port), cancellationToken);
    public ValueTask<int> SendAsync(
        ReadOnlyMemory<byte> datagram, IPEndPoint endPoint, CancellationToken cancellationToken = default) =>
        Destination(endPoint) is null
            ? Live.SendAsync(datagram, cancellationToken) : Live.SendToAsync(datagram, endPoint, cancellationToken);

    public byte[] Receive(ref IPEndPoint remoteEP)
    {
        EndPoint sender = Anywhere(0);
        int count = Live.ReceiveFrom(Room, ref sender);
        remoteEP = (IPEndPoint)sender;
        return Room[..count];
    }

    public Task<UdpReceiveResult> ReceiveAsync() => ReceiveAsync(default).AsTask();

    public ValueTask<UdpReceiveResult> ReceiveAsync(CancellationToken cancellationToken)
    {
        // Receives may overlap, so each borrows the room for as long as it lasts.
        byte[] room = Interlocked.Exchange(ref datagram, null) ?? new byte[1 << 16];
        return Received(Live.ReceiveFromAsync(room.AsMemory(), Anywhere(0), cancellationToken));

        async ValueTask<UdpReceiveResult> Received(ValueTask<SocketReceiveFromResult> pending)
        {
            SocketReceiveFromResult received = await pending.ConfigureAwait(false);
            var result = new UdpReceiveResult(room[..received.ReceivedBytes], (IPEndPoint)received.RemoteEndPoint);
            datagram = room;
            return result;
        }
    }

    public IAsyncResult BeginSend(
        byte[] datagram, int bytes, IPEndPoint endPoint, AsyncCallback requestCallback, object state) =>
        TaskToAsyncResult.Begin(SendAsync(datagram, bytes, endPoint), requestCallback, state);
    public IAsyncResult BeginSend(byte[] datagram, int bytes, AsyncCallback requestCallback, object state) =>
        BeginSend(datagram, bytes, null, requestCallback, state);
    public int EndSend(IAsyncResult asyncResult) => TaskToAsyncResult.End<int>(asyncResult);
    public IAsyncResult BeginReceive(AsyncCallback requestCallback, object state) =>
        TaskToAsyncResult.Begin(ReceiveAsync(), requestCallback, state);

    public byte[] EndReceive(IAsyncResult asyncResult, ref IPEndPoint remoteEP)
    {
        ObjectDisposedException.ThrowIf(disposed, this);
        (byte[] received, remoteEP) = TaskToAsyncResult.End<UdpReceiveResult>(asyncResult);
        return received;
    }

    public void JoinMulticastGroup(IPAddress multicastAddr) => JoinMulticastGroup(0, multicastAddr);
    public void JoinMulticastGroup(int ifindex, IPAddress multicastAddr) =>
        SetMembership(SocketOptionName.AddMembership, multicastAddr, ifindex);
    public void JoinMulticastGroup(IPAddress multicastAddr, IPAddress localAddress) =>
        Live.SetSocketOption(SocketOptionLevel.IP, SocketOptionName.AddMembership,
            new MulticastOption(multicastAddr, localAddress));

    public void JoinMulticastGroup(IPAddress multicastAddr, int timeToLive)
    {
        JoinMulticastGroup(multicastAddr);
        Live.SetSocketOption(IsV6
            ? SocketOptionLevel.IPv6 : SocketOptionLevel.IP, SocketOptionName.MulticastTimeToLive, timeToLive);
    }

    public void DropMulticastGroup(IPAddress multicastAddr) => DropMulticastGroup(multicastAddr, 0);
    public void DropMulticastGroup(IPAddress multicastAddr, int ifindex) =>
        SetMembership(SocketOptionName.DropMembership, multicastAddr, ifindex);

    public void Close() => Dispose();
    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        Client?.Dispose();
        (Client, disposed) = (null, true);
    }

    static Memory<byte> Part(byte[] dgram, int bytes) =>
        (dgram ?? throw new ArgumentNullException(nameof(dgram))).AsMemory(0, bytes);

    IPEndPoint Anywhere(int port) => new(IsV6 ? IPAddress.IPv6Any : IPAddress.Any, port);

    IPEndPoint Named(string hostname, int port) => hostname is null ? null : new(
        Array.Find(Dns.GetHostAddresses(hostname), address => address.IsV6 == IsV6 || Live.DualMode)
            ?? throw new ArgumentException(
            "None of the discovered or specified addresses match the socket address family.", nameof(hostname)),
        port);

    IPEndPoint Destination(IPEndPoint endPoint) => (Live.Connected || Active, endPoint) switch
    {
        (true, not null) when Active =>
            throw new InvalidOperationException("Cannot send packets to an arbitrary host while connected."),
        (false, null) => throw new InvalidOperationException("The operation is not allowed on non-connected sockets."),
        _ => Permitted(endPoint),
    };

    IPEndPoint Permitted(IPEndPoint endPoint)
    {
        if (IPAddress.Broadcast.Equals(endPoint?.Address)) EnableBroadcast = true;
        return endPoint;
    }

    void SetMembership(SocketOptionName change, IPAddress group, int index)
    {
        if (IsV6) Live.SetSocketOption(SocketOptionLevel.IPv6, change, new IPv6MulticastOption(group, index));
        else Live.SetSocketOption(SocketOptionLevel.IP, change, new MulticastOption(group, index));
    }
}
