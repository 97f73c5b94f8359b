using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace System.Net.Sockets;

public enum SocketAsyncOperation { None, Accept, Connect, Disconnect, Receive, ReceiveFrom, ReceiveMessageFrom, Send,
    SendPackets, SendTo }

public class SocketAsyncEventArgs : EventArgs, IDisposable
{
    bool isBusy;

    public SocketAsyncEventArgs() { }
    public SocketAsyncEventArgs(bool unsafeSuppressExecutionContextFlow) { }

    public event EventHandler<SocketAsyncEventArgs> Completed;

    public Socket? AcceptSocket { get; set; }
    public Socket? ConnectSocket { get; private set; }
    public byte[]? Buffer { get; private set; }
    public Memory<byte> MemoryBuffer { get; private set; }
    public IList<ArraySegment<byte>>? BufferList { get; set; }
    public int Offset { get; private set; }
    public int Count { get; private set; }
    public int BytesTransferred { get; private set; }
    public bool DisconnectReuseSocket { get; set; }
    public SocketAsyncOperation LastOperation { get; private set; }
    public EndPoint? RemoteEndPoint { get; set; }
    public SocketError SocketError { get; set; }
    public SocketFlags SocketFlags { get; set; }
    public object? UserToken { get; set; }

    public void SetBuffer(Memory<byte> buffer) =>
        (Buffer, MemoryBuffer, Offset, Count) = (null, buffer, 0, buffer.Length);
    public void SetBuffer(int offset, int count) =>
        (Offset, Count) = (offset, MemoryBuffer.Slice(offset, count).Length);

    public void SetBuffer(byte[] buffer, int offset, int count)
    {
        (Buffer, MemoryBuffer) = (buffer, buffer);
        SetBuffer(buffer is null ? 0 : offset, buffer is null ? 0 : count);
    }

    public void Dispose() { }
    protected virtual void OnCompleted(SocketAsyncEventArgs e) => Completed?.Invoke(this, e);

    /// <summary>True if the operation is still under way, and so will raise Completed.</summary>
    internal bool Start(Socket socket, SocketAsyncOperation operation)
    {
        if (Interlocked.Exchange(ref isBusy, true))
            throw new InvalidOperationException(
                "An asynchronous socket operation is already in progress using this SocketAsyncEventArgs instance.");
        (LastOperation, BytesTransferred, SocketError) = (operation, 0, SocketError.Success);
        Task running = Run(socket);
        bool isPending = !running.IsCompleted;
        if (isPending) running.ConfigureAwait(false).GetAwaiter().OnCompleted(() => OnCompleted(this));
        else running.Join();
        return isPending;
    }

    async Task Run(Socket socket)
    {
        Whet.Net.Waiting.LeaveContext();
        Memory<byte> buffer = MemoryBuffer.Slice(Offset, Count);
        try
        {
            switch (LastOperation)
            {
                case SocketAsyncOperation.Accept:
                    AcceptSocket = await socket.AcceptAsync();
                    break;
                case SocketAsyncOperation.Connect:
                    await socket.ConnectAsync(RemoteEndPoint);
                    ConnectSocket = socket;
                    if (!buffer.IsEmpty) BytesTransferred = await socket.SendAsync(buffer);
                    break;
                case SocketAsyncOperation.Disconnect:
                    socket.Disconnect(DisconnectReuseSocket);
                    break;
                case SocketAsyncOperation.Send:
                    BytesTransferred = BufferList is null
                        ? await socket.SendAsync(buffer, SocketFlags) : await socket.SendAsync(BufferList, SocketFlags);
                    break;
                case SocketAsyncOperation.Receive:
                    BytesTransferred = BufferList is null ? await socket.ReceiveAsync(buffer, SocketFlags)
                        : await socket.ReceiveAsync(BufferList, SocketFlags);
                    break;
                case SocketAsyncOperation.SendTo or SocketAsyncOperation.ReceiveFrom when BufferList is not null:
                    throw new NotSupportedException("A datagram with an end point needs a single buffer.");
                case SocketAsyncOperation.SendTo:
                    BytesTransferred = await socket.SendToAsync(buffer, SocketFlags, RemoteEndPoint);
                    break;
                case SocketAsyncOperation.ReceiveFrom:
                    SocketReceiveFromResult result = await socket.ReceiveFromAsync(buffer, SocketFlags, RemoteEndPoint);
                    (BytesTransferred, RemoteEndPoint) = (result.ReceivedBytes, result.RemoteEndPoint);
                    break;
            }
        }
        catch (SocketException e) { SocketError = e.SocketErrorCode; }
        finally { isBusy = false; }
    }
}
