// TCP, UDP and Unix domain sockets on the loopback interface, blocking and asynchronous.
using System.IO.Compression;
using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Text.RegularExpressions;

using var listener = new TcpListener(IPAddress.Loopback, 0);
Try("accept before start", () => listener.AcceptSocket());
listener.Start();
var home = (IPEndPoint)listener.LocalEndpoint;

{
    var (client, server) = Pair();
    Console.WriteLine($"{client.RemoteEndPoint.Equals(server.LocalEndPoint)} {client.Connected} {server.IsBound} {listener.Pending()}");
    Console.WriteLine($"{server.Poll(0, SelectMode.SelectRead)} {server.Poll(0, SelectMode.SelectWrite)} {client.Send("hello"u8)}");
    List<Socket> readable = [client, server], writable = [];
    Socket.Select(readable, writable, null, -1);
    var buffer = new byte[8];
    Console.WriteLine($"{readable is [var only] && only == server} {server.Available} {server.Receive(buffer, 2, SocketFlags.Peek)}");
    Console.WriteLine($"{server.Receive(new ArraySegment<byte>[] { new(buffer, 4, 2), new(buffer, 0, 4) })} {Convert.ToHexString(buffer)}");
    server.ReceiveTimeout = 20;
    Try("timeout", () => server.Receive(buffer));
    Try("stream timeout", () => new NetworkStream(server).ReadByte());
    server.Blocking = false;
    Console.WriteLine($"{server.Receive(buffer, 0, 1, SocketFlags.None, out SocketError error)} {error} {server.Connected}");
    server.Blocking = true;
    await TryAsync("canceled", async () => await server.ReceiveAsync(buffer.AsMemory(), new CancellationTokenSource(20).Token));
    Try("connect twice", () => client.Connect(home));
    Try("bad size", () => client.Send(buffer, 4, 5, SocketFlags.None));
    (client.NoDelay, client.LingerState, client.Ttl) = (true, new(true, 3), 9);
    client.SetSocketOption(SocketOptionLevel.Socket, SocketOptionName.KeepAlive, true);
    Console.WriteLine($"{client.NoDelay} {client.LingerState.LingerTime} {client.Ttl} {client.GetSocketOption(SocketOptionLevel.Socket, SocketOptionName.KeepAlive)}");
    client.Shutdown(SocketShutdown.Send);
    Console.WriteLine($"{await server.ReceiveAsync(buffer)} {client.Connected}");
    Try("send after shutdown", () => client.Send(buffer));
    Task<int> pending = client.ReceiveAsync(buffer);
    client.Dispose();
    await TryAsync("closed while awaited", () => pending);
    Try("disposed", () => client.Send(buffer));
    Try("peer gone", () => { while (true) new NetworkStream(server).Write(new byte[1 << 16]); });
}
{
    var (client, server) = Pair();
    client.Close(0);
    Try("reset", () => server.Receive(new byte[1]));
    (client, server) = Pair();
    Task blocked = Task.Run(() => server.Receive(new byte[1]));
    await Task.Delay(100);
    server.Close();
    Console.WriteLine(await blocked.ContinueWith(task => task.Exception.InnerException is SocketException or ObjectDisposedException));
}
{
    // More than the system buffers, in sends that overlap: they must arrive whole and in order, while the collector runs.
    var (client, server) = Pair();
    Task[] sends = [.. Enumerable.Range(1, 3).Select(n => client.SendAsync(Enumerable.Repeat((byte)n, 3_000_000).ToArray()))];
    GC.Collect();
    var all = new byte[9_000_000];
    await new NetworkStream(server).ReadExactlyAsync(all);
    await Task.WhenAll(sends);
    Console.WriteLine($"{all.AsSpan().IndexOf((byte)2)} {all.AsSpan().LastIndexOf((byte)2)} {all.AsSpan().IndexOf((byte)3)}");
}
{
    // Readers that wait hold no thread: were they to block, this loop would never end.
    var pairs = Enumerable.Range(0, 200).Select(_ => Pair()).ToList();
    var lines = pairs.Select(pair => new StreamReader(new BufferedStream(new NetworkStream(pair.Server))).ReadLineAsync()).ToList();
    Console.WriteLine($"{lines.Count(line => line.IsCompleted)} {ThreadPool.ThreadCount < 50}");
    foreach (var (index, (client, _)) in pairs.Index())
    {
        await using var writer = new StreamWriter(new NetworkStream(client, ownsSocket: true));
        await writer.WriteAsync($"{new string('é', index * 9)}\r\n");
    }
    Console.WriteLine((await Task.WhenAll(lines)).Sum(line => line.Length));
    pairs.ForEach(pair => pair.Server.Dispose());
}
{
    using var client = new TcpClient();
    Try("no stream yet", () => client.GetStream());
    Task<TcpClient> accepted = listener.AcceptTcpClientAsync();
    await client.ConnectAsync("localhost", home.Port);
    using TcpClient server = await accepted;
    Task<string> text = new StreamReader(new GZipStream(server.GetStream(), CompressionMode.Decompress)).ReadToEndAsync();
    Console.WriteLine($"{Hide(client.Client.RemoteEndPoint)} {client.GetStream().ReadTimeout} {text.IsCompleted}");
    await using (var zipped = new GZipStream(client.GetStream(), CompressionLevel.Fastest)) await zipped.WriteAsync("squeezed"u8.ToArray());
    Console.WriteLine(await text);
}

{
    // The older styles: Begin and End, and events.
    var (client, server) = Pair();
    var arguments = new SocketAsyncEventArgs();
    var completed = new TaskCompletionSource();
    arguments.SetBuffer(new byte[9], 2, 5);
    arguments.Completed += (_, _) => completed.SetResult();
    Console.WriteLine($"{server.ReceiveAsync(arguments)} {client.EndSend(client.BeginSend([1, 2, 3], 1, 2, default, null, null))}");
    await completed.Task;
    Console.WriteLine($"{arguments.LastOperation} {arguments.SocketError} {arguments.BytesTransferred} {Convert.ToHexString(arguments.Buffer)}");
}

Try("in use", () => new TcpListener(home).Start());
Task<Socket> never = listener.AcceptSocketAsync();
listener.Stop();
await TryAsync("stopped", () => never);
Try("refused", () => new TcpClient("127.0.0.1", home.Port));
Try("refused again", () => new Socket(SocketType.Stream, ProtocolType.Tcp).Connect(home));
await TryAsync("refused later", () => new TcpClient().ConnectAsync(home));
Try("not connected", () => new Socket(SocketType.Stream, ProtocolType.Tcp).Receive(new byte[1]));
Try("bad protocol", () => new Socket(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Udp));

{
    using UdpClient first = new(new IPEndPoint(IPAddress.Loopback, 0)), second = new();
    Task<UdpReceiveResult> arrival = first.ReceiveAsync();
    Try("no destination", () => second.Send([1]));
    await second.SendAsync("ping"u8.ToArray(), (IPEndPoint)first.Client.LocalEndPoint);
    UdpReceiveResult ping = await arrival;
    first.Send([], ping.RemoteEndPoint);
    IPEndPoint sender = null;
    Console.WriteLine($"{Encoding.ASCII.GetString(ping.Buffer)} {second.Receive(ref sender).Length} {sender.Equals(first.Client.LocalEndPoint)}");
    Try("too long", () => second.Send(new byte[70000], sender));
}
{
    var place = new UnixDomainSocketEndPoint("test.sock");
    using Socket server = new(AddressFamily.Unix, SocketType.Stream, default), client = new(AddressFamily.Unix, SocketType.Stream, default);
    Try("no such file", () => new Socket(AddressFamily.Unix, SocketType.Stream, default).Connect(place));
    server.Bind(place);
    server.Listen();
    await client.ConnectAsync(place);
    using Socket peer = server.Accept();
    peer.Send([42]);
    Console.WriteLine($"{new NetworkStream(client).ReadByte()} {client.RemoteEndPoint} [{peer.RemoteEndPoint}] {File.Exists("test.sock")}");
    server.Close();
    Console.WriteLine(File.Exists("test.sock"));
    Try("long path", () => new UnixDomainSocketEndPoint(new string('x', 108)));
}

Console.WriteLine($"{Dns.GetHostAddresses("localhost", AddressFamily.InterNetwork)[0]} {(await Dns.GetHostAddressesAsync("10.1"))[0]}");
Console.WriteLine((await Dns.GetHostEntryAsync("localhost")).AddressList.All(IPAddress.IsLoopback));
Try("unspecified", () => Dns.GetHostAddresses("0.0.0.0"));
Try("long name", () => Dns.GetHostAddresses(new string('a', 300)));
foreach (SocketError error in Enum.GetValues<SocketError>())
    if (new SocketException((int)error) is var e) Console.WriteLine($"{error} {e.ErrorCode} {e.Message}");

(Socket Client, Socket Server) Pair()
{
    var client = new Socket(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp);
    client.Connect(home);
    return (client, listener.AcceptSocket());
}

static string Hide(object text) => Regex.Replace($"{text}", @":\d{4,5}\b", ":PORT");
static void Try(string name, Action action) => TryAsync(name, async () => action()).Wait();

static async Task TryAsync(string name, Func<Task> action)
{
    try
    {
        await action();
        Console.WriteLine($"{name}: fine");
    }
    catch (Exception e) when (name == "peer gone")
    {
        Console.WriteLine($"{name}: {e.GetType().Name}");
    }
    catch (Exception e)
    {
        Console.WriteLine($"{name}: {e.GetType().Name} {((e.InnerException ?? e) as SocketException)?.SocketErrorCode} {Hide(e.Message)}");
    }
}
