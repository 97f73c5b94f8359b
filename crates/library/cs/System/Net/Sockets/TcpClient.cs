using System.Threading;
using System.Threading.Tasks;

namespace System.Net.Sockets;

public class TcpClient : IDisposable
{
    Socket socket;
    NetworkStream stream;
    bool disposed;

    public TcpClient() : this(AddressFamily.Unknown) { }
    public TcpClient(IPEndPoint localEP)
        : this((localEP ?? throw new ArgumentNullException(nameof(localEP))).AddressFamily) => socket.Bind(localEP);
    internal TcpClient(Socket accepted) => socket = accepted;

    public TcpClient(AddressFamily family) => socket = family switch
    {
        AddressFamily.Unknown => new(SocketType.Stream, ProtocolType.Tcp),
        AddressFamily.InterNetwork or AddressFamily.InterNetworkV6 => new(family, SocketType.Stream, ProtocolType.Tcp),
        _ => throw new ArgumentException("'TCP' Client can only accept InterNetwork or InterNetworkV6 addresses.",
        nameof(family)),
    };

    public TcpClient(string hostname, int port) : this()
    {
        try { Connect(hostname, port); }
        catch
        {
            socket.Dispose();
            throw;
        }
    }

    public Socket Client { get => disposed ? null : socket; set => socket = value; }
    public int Available => Client?.Available ?? 0;
    public bool Connected => Client?.Connected ?? false;
    public bool ExclusiveAddressUse { get => Client.ExclusiveAddressUse; set => Client.ExclusiveAddressUse = value; }
    public LingerOption LingerState { get => Client.LingerState; set => Client.LingerState = value; }
    public bool NoDelay { get => Client.NoDelay; set => Client.NoDelay = value; }
    public int ReceiveBufferSize { get => Client.ReceiveBufferSize; set => Client.ReceiveBufferSize = value; }
    public int SendBufferSize { get => Client.SendBufferSize; set => Client.SendBufferSize = value; }
    public int ReceiveTimeout { get => Client.ReceiveTimeout; set => Client.ReceiveTimeout = value; }
    public int SendTimeout { get => Client.SendTimeout; set => Client.SendTimeout = value; }

    Socket Live => Client ?? throw new ObjectDisposedException(GetType().FullName);

    public void Connect(string hostname, int port) =>
        Live.Connect(hostname ?? throw new ArgumentNullException(nameof(hostname)), port);
    public void Connect(IPAddress address, int port) => Live.Connect(address, port);
    public void Connect(IPAddress[] ipAddresses, int port) => Live.Connect(ipAddresses, port);
    public void Connect(IPEndPoint remoteEP) => Live.Connect(remoteEP);
    public Task ConnectAsync(string host, int port) => Live.ConnectAsync(host, port);
    public Task ConnectAsync(IPAddress address, int port) => Live.ConnectAsync(address, port);
    public Task ConnectAsync(IPAddress[] addresses, int port) => Live.ConnectAsync(addresses, port);
    public Task ConnectAsync(IPEndPoint remoteEP) => Live.ConnectAsync(remoteEP);
    public ValueTask ConnectAsync(string host, int port, CancellationToken cancellationToken) =>
        Live.ConnectAsync(host, port, cancellationToken);
    public ValueTask ConnectAsync(IPAddress address, int port, CancellationToken cancellationToken) =>
        Live.ConnectAsync(address, port, cancellationToken);
    public ValueTask ConnectAsync(IPAddress[] addresses, int port, CancellationToken cancellationToken) =>
        Live.ConnectAsync(addresses, port, cancellationToken);
    public ValueTask ConnectAsync(IPEndPoint remoteEP, CancellationToken cancellationToken) =>
        Live.ConnectAsync(remoteEP, cancellationToken);

    public IAsyncResult BeginConnect(string host, int port, AsyncCallback requestCallback, object state) =>
        Live.BeginConnect(host, port, requestCallback, state);
    public IAsyncResult BeginConnect(IPAddress address, int port, AsyncCallback requestCallback, object state) =>
        Live.BeginConnect(address, port, requestCallback, state);
    public void EndConnect(IAsyncResult asyncResult) => TaskToAsyncResult.End(asyncResult);

    public NetworkStream GetStream() => Live.Connected ? stream ??= new(socket, ownsSocket: true)
        : throw new InvalidOperationException("The operation is not allowed on non-connected sockets.");

    public void Close() => Dispose();
    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        disposed = true;
        stream?.Dispose();
        socket?.Finish();
    }
}
