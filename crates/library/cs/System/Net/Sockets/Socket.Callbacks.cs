using static System.Threading.Tasks.TaskToAsyncResult;

namespace System.Net.Sockets;

// The two older styles of asynchrony, both on top of tasks.
public partial class Socket
{
    public IAsyncResult BeginAccept(AsyncCallback callback, object state) => Begin(AcceptAsync(), callback, state);
    public IAsyncResult BeginConnect(EndPoint remoteEP, AsyncCallback callback, object state) =>
        Begin(ConnectAsync(remoteEP), callback, state);
    public IAsyncResult BeginConnect(IPAddress address, int port, AsyncCallback requestCallback, object state) =>
        Begin(ConnectAsync(address, port), requestCallback, state);
    public IAsyncResult BeginConnect(IPAddress[] addresses, int port, AsyncCallback requestCallback, object state) =>
        Begin(ConnectAsync(addresses, port), requestCallback, state);
    public IAsyncResult BeginConnect(string host, int port, AsyncCallback requestCallback, object state) =>
        Begin(ConnectAsync(host, port), requestCallback, state);
    public IAsyncResult BeginDisconnect(bool reuseSocket, AsyncCallback callback, object state) =>
        Begin(DisconnectAsync(reuseSocket).AsTask(), callback, state);
    public IAsyncResult BeginSend(
        byte[] buffer, int offset, int size, SocketFlags socketFlags, AsyncCallback callback, object state) =>
        Begin(SendAsync(new ArraySegment<byte>(buffer, offset, size), socketFlags), callback, state);
    public IAsyncResult BeginReceive(
        byte[] buffer, int offset, int size, SocketFlags socketFlags, AsyncCallback callback, object state) =>
        Begin(ReceiveAsync(new ArraySegment<byte>(buffer, offset, size), socketFlags), callback, state);
    public IAsyncResult BeginSendTo(
        byte[] buffer, int offset, int size, SocketFlags socketFlags, EndPoint remoteEP, AsyncCallback callback,
            object state) =>
        Begin(SendToAsync(new ArraySegment<byte>(buffer, offset, size), socketFlags, remoteEP), callback, state);
    public IAsyncResult BeginReceiveFrom(
        byte[] buffer, int offset, int size, SocketFlags socketFlags, ref EndPoint remoteEP, AsyncCallback callback,
            object state) =>
        Begin(ReceiveFromAsync(new ArraySegment<byte>(buffer, offset, size), socketFlags, remoteEP), callback, state);

    public Socket EndAccept(IAsyncResult asyncResult) => End<Socket>(asyncResult);
    public void EndConnect(IAsyncResult asyncResult) => End(asyncResult);
    public void EndDisconnect(IAsyncResult asyncResult) => End(asyncResult);
    public int EndSend(IAsyncResult asyncResult) => End<int>(asyncResult);
    public int EndSendTo(IAsyncResult asyncResult) => End<int>(asyncResult);
    public int EndReceive(IAsyncResult asyncResult) => End<int>(asyncResult);
    public int EndSend(IAsyncResult asyncResult, out SocketError errorCode) => EndReceive(asyncResult, out errorCode);

    public int EndReceive(IAsyncResult asyncResult, out SocketError errorCode)
    {
        try { return Split(End<int>(asyncResult), out errorCode); }
        catch (SocketException e) { return Split(-(int)e.SocketErrorCode, out errorCode); }
    }

    public int EndReceiveFrom(IAsyncResult asyncResult, ref EndPoint endPoint)
    {
        SocketReceiveFromResult result = End<SocketReceiveFromResult>(asyncResult);
        endPoint = result.RemoteEndPoint;
        return result.ReceivedBytes;
    }

    public bool AcceptAsync(SocketAsyncEventArgs e) => e.Start(this, SocketAsyncOperation.Accept);
    public bool ConnectAsync(SocketAsyncEventArgs e) => e.Start(this, SocketAsyncOperation.Connect);
    public bool DisconnectAsync(SocketAsyncEventArgs e) => e.Start(this, SocketAsyncOperation.Disconnect);
    public bool SendAsync(SocketAsyncEventArgs e) => e.Start(this, SocketAsyncOperation.Send);
    public bool SendToAsync(SocketAsyncEventArgs e) => e.Start(this, SocketAsyncOperation.SendTo);
    public bool ReceiveAsync(SocketAsyncEventArgs e) => e.Start(this, SocketAsyncOperation.Receive);
    public bool ReceiveFromAsync(SocketAsyncEventArgs e) => e.Start(this, SocketAsyncOperation.ReceiveFrom);
}
