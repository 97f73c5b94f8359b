using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace System.Net.Sockets;

public class NetworkStream : Stream
{
    readonly bool ownsSocket;
    bool disposed;

    public NetworkStream(Socket socket) : this(socket, FileAccess.ReadWrite, false) { }
    public NetworkStream(Socket socket, bool ownsSocket) : this(socket, FileAccess.ReadWrite, ownsSocket) { }
    public NetworkStream(Socket socket, FileAccess access) : this(socket, access, false) { }

    public NetworkStream(Socket socket, FileAccess access, bool ownsSocket)
    {
        ArgumentNullException.ThrowIfNull(socket);
        if (!socket.Blocking) throw new IOException("The operation is not allowed on a non-blocking Socket.");
        if (!socket.Connected) throw new IOException("The operation is not allowed on non-connected sockets.");
        if (socket.SocketType != SocketType.Stream)
            throw new IOException("The operation is not allowed on non-stream oriented sockets.");
        (Socket, this.ownsSocket, Readable, Writeable) =
            (socket, ownsSocket, access != FileAccess.Write, access != FileAccess.Read);
    }

    public Socket Socket { get; }
    public virtual bool DataAvailable => Live.Available > 0;
    public override bool CanRead => Readable;
    public override bool CanWrite => Writeable;
    public override bool CanSeek => false;
    public override bool CanTimeout => true;
    public override long Length => throw NoSeeking();
    public override long Position { get => throw NoSeeking(); set => throw NoSeeking(); }

    public override int ReadTimeout
    {
        get => OrInfinite(Socket.ReceiveTimeout);
        set => Socket.ReceiveTimeout = Patience(value);
    }

    public override int WriteTimeout
    {
        get => OrInfinite(Socket.SendTimeout);
        set => Socket.SendTimeout = Patience(value);
    }

    protected bool Readable { get; set; }
    protected bool Writeable { get; set; }

    Socket Live => disposed ? throw new ObjectDisposedException(GetType().FullName) : Socket;
    Socket Source => Usable(CanRead, "reading", Reading);
    Socket Sink => Usable(CanWrite, "writing", Writing);

    static string Reading => "read data from";
    static string Writing => "write data to";

    public override int Read(byte[] buffer, int offset, int count) => Receive(Segment(buffer, offset, count));
    public override int Read(Span<byte> buffer) => IsDerived ? base.Read(buffer) : Receive(buffer);
    public override Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        Receive(Part(buffer, offset, count), cancellationToken).AsTask();
    public override ValueTask<int> ReadAsync(Memory<byte> buffer, CancellationToken cancellationToken = default) =>
        Receive(buffer, cancellationToken);

    public override void Write(byte[] buffer, int offset, int count) => Send(Segment(buffer, offset, count));
    public override Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        Send(Part(buffer, offset, count), cancellationToken).AsTask();
    public override ValueTask WriteAsync(ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default) =>
        Send(buffer, cancellationToken);

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        if (IsDerived) base.Write(buffer);
        else Send(buffer);
    }

    public override void Flush() { }
    public override Task FlushAsync(CancellationToken cancellationToken) => Task.CompletedTask;
    public override long Seek(long offset, SeekOrigin origin) => throw NoSeeking();
    public override void SetLength(long value) => throw NoSeeking();

    public void Close(TimeSpan timeout) => Close((int)timeout.TotalMilliseconds);

    public void Close(int timeout)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(timeout, -1);
        Dispose();
    }

    protected override void Dispose(bool disposing)
    {
        if (Interlocked.Exchange(ref disposed, true)) return;
        (Readable, Writeable) = (false, false);
        if (ownsSocket) Socket.Finish();
    }

    /// <summary>A derived class may have overridden only the forms that take arrays.</summary>
    bool IsDerived => GetType() != typeof(NetworkStream);

    static NotSupportedException NoSeeking() => new("This stream does not support seek operations.");
    static int OrInfinite(int timeout) => timeout == 0 ? Timeout.Infinite : timeout;

    static int Patience(int value) => value is > 0 or Timeout.Infinite ? value : throw new ArgumentOutOfRangeException(
        nameof(value), "Timeout can be only be set to 'System.Threading.Timeout.Infinite' or a value > 0.");

    static int Check(int result, string action) =>
        result >= 0 ? result : throw Failure(action, new SocketException(-result));
    static IOException Failure(string action, Exception cause) =>
        new($"Unable to {action} the transport connection: {cause.Message}.", cause);

    Socket Usable(bool isAllowed, string use, string action) =>
        Live.IsDisposed ? throw Failure(action, new ObjectDisposedException(typeof(Socket).FullName))
        : isAllowed ? Socket : throw new InvalidOperationException($"The stream does not support {use}.");

    int Receive(Span<byte> buffer) => Check(Source.TryReceive(buffer, default, null), Reading);
    void Send(ReadOnlySpan<byte> buffer) => Check(Sink.TrySend(buffer, default, null), Writing);

    ValueTask<int> Receive(Memory<byte> buffer, CancellationToken token)
    {
        return Received(Source.TryReceiveAsync(buffer, default, null, token));

        static async ValueTask<int> Received(ValueTask<int> outcome) =>
            Check(await outcome.ConfigureAwait(false), Reading);
    }

    ValueTask Send(ReadOnlyMemory<byte> buffer, CancellationToken token)
    {
        return Sent(Sink.TrySendAsync(buffer, default, null, token));

        static async ValueTask Sent(ValueTask<int> outcome) => Check(await outcome.ConfigureAwait(false), Writing);
    }
}
