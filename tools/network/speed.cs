// Times round trips on the loopback interface, with both ends in this process. Arguments: echo, http or bulk, and a count.
using System.Net;
using System.Net.Sockets;

const int Clients = 16;
int count = int.Parse(args[1]);
var listener = new TcpListener(IPAddress.Loopback, 0);
listener.Start();
var home = (IPEndPoint)listener.LocalEndpoint;
var clock = System.Diagnostics.Stopwatch.StartNew();
await (args[0] switch { "http" => Http(), "echo" => Echo(64), _ => Echo(32 << 10) });
Console.WriteLine($"{count / clock.Elapsed.TotalSeconds:F0} round trips a second");

Task Echo(int size) => Task.WhenAll(Enumerable.Range(0, Clients).Select(async _ =>
{
    using var client = new TcpClient("127.0.0.1", home.Port) { NoDelay = true };
    TcpClient server = listener.AcceptTcpClient();
    server.NoDelay = true;
    Task serving = server.GetStream().CopyToAsync(server.GetStream());
    var message = new byte[size];
    for (int i = 0; i < count / Clients; i++)
    {
        await client.GetStream().WriteAsync(message);
        await client.GetStream().ReadExactlyAsync(message);
    }
}));

Task Http()
{
    listener.Stop();
    var server = new HttpListener { Prefixes = { $"http://{home}/" } };
    server.Start();
    Task.Run(async () => { while (true) (await server.GetContextAsync()).Response.Close("hello"u8.ToArray(), willBlock: true); });
    var client = new HttpClient(new HttpClientHandler { UseProxy = false });
    return Task.WhenAll(Enumerable.Range(0, Clients).Select(async _ =>
    {
        for (int i = 0; i < count / Clients; i++) await client.GetStringAsync($"http://{home}/page?n={i}");
    }));
}
