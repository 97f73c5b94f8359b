using System.Threading;
using System.Threading.Tasks;

namespace System.Net.Sockets;

public class TcpListener(IPEndPoint localEP) : IDisposable
{
    readonly IPEndPoint wanted = localEP ?? throw new ArgumentNullException(nameof(localEP));
    Socket socket;

    public TcpListener(IPAddress localaddr, int port)
        : this(new IPEndPoint(localaddr ?? throw new ArgumentNullException(nameof(localaddr)), port)) { }

    [Obsolete("This constructor has been deprecated. Use TcpListener(IPAddress localaddr, int port) instead.")]
    public TcpListener(int port) : this(IPAddress.Any, port) { }

    public Socket Server => socket ??= new(wanted.AddressFamily, SocketType.Stream, ProtocolType.Tcp);
    public EndPoint LocalEndpoint => Active ? socket.LocalEndPoint : wanted;
    protected bool Active { get; private set; }

    public bool ExclusiveAddressUse
    {
        get => Server.ExclusiveAddressUse;
        set => Server.ExclusiveAddressUse = !Active ? value
            : throw new InvalidOperationException(
            "The TcpListener must not be listening before performing this operation.");
    }

    Socket Listening => Active ? socket
        : throw new InvalidOperationException(
        "Not listening. You must call the Start() method before calling this method.");

    public static TcpListener Create(int port)
    {
        if (!Socket.OSSupportsIPv6) return new(IPAddress.Any, port);
        return new(IPAddress.IPv6Any, port) { Server = { DualMode = true } };
    }

    public void Start() => Start(int.MaxValue);

    public void Start(int backlog)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(backlog);
        if (Active) return;
        Server.Bind(wanted);
        Server.Listen(backlog);
        Active = true;
    }

    public void Stop()
    {
        Active = false;
        Interlocked.Exchange(ref socket, null)?.Dispose();
    }

    public void Dispose() => Stop();

    public bool Pending() => Listening.Poll(0, SelectMode.SelectRead);
    public Socket AcceptSocket() => Listening.Accept();
    public TcpClient AcceptTcpClient() => new(AcceptSocket());
    public Task<Socket> AcceptSocketAsync() => Listening.AcceptAsync();
    public ValueTask<Socket> AcceptSocketAsync(CancellationToken cancellationToken) =>
        Listening.AcceptAsync(cancellationToken);
    public Task<TcpClient> AcceptTcpClientAsync() => AcceptTcpClientAsync(default).AsTask();
    public ValueTask<TcpClient> AcceptTcpClientAsync(CancellationToken cancellationToken) =>
        AsClient(AcceptSocketAsync(cancellationToken));

    public IAsyncResult BeginAcceptSocket(AsyncCallback callback, object state) =>
        Listening.BeginAccept(callback, state);
    public IAsyncResult BeginAcceptTcpClient(AsyncCallback callback, object state) =>
        Listening.BeginAccept(callback, state);
    public TcpClient EndAcceptTcpClient(IAsyncResult asyncResult) => new(EndAcceptSocket(asyncResult));

    public Socket EndAcceptSocket(IAsyncResult asyncResult)
    {
        try { return TaskToAsyncResult.End<Socket>(asyncResult); }
        catch (SocketException) when (!Active) { throw new ObjectDisposedException(typeof(Socket).FullName); }
    }

    static async ValueTask<TcpClient> AsClient(ValueTask<Socket> accepted) => new(await accepted.ConfigureAwait(false));
}
