// Where HTTP on whet is stricter than on .NET, so this case's output is not .NET's. See docs/network.md.
using System.Net;
using System.Net.Sockets;
using System.Text;

var probe = new TcpListener(IPAddress.Loopback, 0);
probe.Start();
var home = (IPEndPoint)probe.LocalEndpoint;
probe.Stop();
using var listener = new HttpListener { Prefixes = { $"http://{home}/" } };
listener.Start();
_ = Task.Run(async () =>
{
    while (await listener.GetContextAsync() is var context)
    {
        if (context.Request.RawUrl == "/read") await context.Request.InputStream.CopyToAsync(Stream.Null).ContinueWith(_ => { });
        context.Response.Close("body"u8.ToArray(), willBlock: true);
    }
});

string host = $"Host: {home}\r\n", last = $"GET / HTTP/1.1\r\n{host}Connection: close\r\n\r\n";
await Send("no length", $"POST / HTTP/1.1\r\n{host}\r\n");
await Send("two lengths", $"POST / HTTP/1.1\r\n{host}Content-Length: 1\r\nContent-Length: 2\r\n\r\nab");
await Send("length and chunks", $"POST / HTTP/1.1\r\n{host}Content-Length: 5\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n");
await Send("space before colon", $"POST / HTTP/1.1\r\n{host}Content-Length : 1\r\n\r\na");
await Send("two hosts", $"GET / HTTP/1.1\r\n{host}{host}\r\n");
await Send("endless line", "GET /" + new string('a', 40_000));
await Send("endless fields", "GET / HTTP/1.1\r\n" + string.Concat(Enumerable.Repeat("A: b\r\n", 9000)));
await Send("unread body", $"POST / HTTP/1.1\r\n{host}Content-Length: {last.Length}\r\n\r\n{last}{last}");
await Send("unread chunks", $"POST / HTTP/1.1\r\n{host}Transfer-Encoding: chunked\r\n\r\n1\r\na\r\n0\r\n\r\n{last}");
await Send("huge chunk", $"POST / HTTP/1.1\r\n{host}Transfer-Encoding: chunked\r\n\r\nFFFFFFFFFFFFFFFF\r\n{last}");
await Send("bad chunk, ignored", $"POST /read HTTP/1.1\r\n{host}Transfer-Encoding: chunked\r\n\r\nzz\r\n{last}");
await Send("head", $"HEAD / HTTP/1.1\r\n{host}\r\n{last}");

var forged = new HttpRequestMessage(HttpMethod.Get, $"http://{home}/");
forged.Headers.TryAddWithoutValidation("A", "b\r\nC: d");
try { await new HttpClient(new HttpClientHandler { UseProxy = false }).SendAsync(forged); }
catch (HttpRequestException e) { Console.WriteLine(e.Message); }

async Task Send(string name, string request)
{
    using var socket = new TcpClient("127.0.0.1", home.Port);
    await socket.GetStream().WriteAsync(Encoding.ASCII.GetBytes(request));
    string[] responses = (await new StreamReader(socket.GetStream()).ReadToEndAsync()).Split("HTTP/1.1 ")[1..];
    Console.WriteLine($"{name}: {string.Join(", ", responses.Select(response => response[..3] + (response.EndsWith("body") ? " body" : "")))}");
}
