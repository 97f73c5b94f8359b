// HttpClient against a server that shows what it was sent, and answers with fixed bytes.
using System.IO.Compression;
using System.Net;
using System.Net.Http.Headers;
using System.Net.Http.Json;
using System.Net.Sockets;
using System.Text;
using System.Text.RegularExpressions;

var listener = new TcpListener(IPAddress.Loopback, 0);
listener.Start();
int port = ((IPEndPoint)listener.LocalEndpoint).Port;
string home = $"http://127.0.0.1:{port}";
var replies = new System.Collections.Concurrent.ConcurrentQueue<string>();
int connections = 0;
bool echoes = true;
_ = Task.Run(async () => { while (true) _ = Serve(await listener.AcceptTcpClientAsync()); });

const string Ok = "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok", Hangup = "<hang up>", Silence = "<silence>";
string Moved(int status, string to) => $"HTTP/1.1 {status} Moved\r\nLocation: {to}\r\nContent-Length: 0\r\n\r\n";

// The default proxy is read from the environment once. This one is the test's own server.
Environment.SetEnvironmentVariable("http_proxy", $"me:p%40ss@{listener.LocalEndpoint}");
Environment.SetEnvironmentVariable("https_proxy", home);
Environment.SetEnvironmentVariable("no_proxy", "127.0.0.1, .direct.test");

using var client = new HttpClient(new Noting { InnerHandler = new HttpClientHandler() }) { BaseAddress = new(home + "/api/") };
client.DefaultRequestHeaders.UserAgent.ParseAdd("test/1.0 (one; two)");
await Try("get", () => client.GetStringAsync("a b/é?x=1#f"), Ok);
client.DefaultRequestHeaders.Clear();
await Try("text", () => client.PostAsync("", new StringContent("é")), "HTTP/1.1 100 Continue\r\n\r\n" + Ok);
await Try("form", () => client.PutAsync("/", new FormUrlEncodedContent([new("a b", "c&d"), new("e", null)])), Ok);
await Try("parts", () => client.PatchAsync("/", new MultipartFormDataContent("edge")
{
    { new StringContent("v"), "a name" }, { new StreamContent(new MemoryStream("xyz"u8.ToArray())), "f", "é.txt" },
}), Ok);
await Try("json", async () => await (await client.PostAsJsonAsync("/", new Pet("Rex", 3))).Content.ReadFromJsonAsync<Pet>(),
    "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n6;x=y\r\n{\"name\r\nE\r\n\":\"B\",\"age\":1}\r\n0\r\nX-Sum: 1\r\n\r\n");
await Try("blocking", async () => client.Send(new(new HttpMethod("post"), "/")), "HTTP/1.1 204 No Content\r\n\r\n");
await Try("head", () => client.SendAsync(new(HttpMethod.Head, "/")), "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n");
await Try("typed", () => client.SendAsync(new(HttpMethod.Delete, "/")
{
    Headers =
    {
        Accept = { new("text/html"), new("*/*", 0.5) }, Authorization = new("Bearer", "t"), Range = new(1, null), Host = "other.test",
        IfModifiedSince = DateTimeOffset.UnixEpoch, CacheControl = new() { MaxAge = TimeSpan.FromMinutes(1), NoCache = true }, IfNoneMatch = { new("\"v\"", true) },
    },
}), "HTTP/1.1 418 \r\netag: W/\"1\"\r\nX-A: 1\r\nx-a: 2,\r\n 3\r\nServer: a/1 (b)\r\nRetry-After: 5\r\nVary: a,b\r\nDate: soon\r\n"
    + "WWW-Authenticate: Basic realm=\"a,b\", x=y, Bearer\r\ncontent-type: text/plain;charset=iso-8859-1\r\nContent-Length: 1\r\n\r\né");
Console.WriteLine($"{connections} connection so far");

await Try("cookies", () => client.GetStringAsync("/a/b"),
    "HTTP/1.1 302 Found\r\nLocation: c\r\nSet-Cookie: a=1; HttpOnly\r\nSet-Cookie: s=2; Secure\r\nSet-Cookie: far=3; Domain=other.test\r\n"
    + "Set-Cookie: b=4; Path=/; Expires=Fri, 01 Jan 2100 00:00:00 GMT\r\nContent-Length: 0\r\n\r\n",
    "HTTP/1.1 301 Moved\r\nLocation: /ab\r\nSet-Cookie: b=; Path=/; Max-Age=0\r\nContent-Length: 0\r\n\r\n", Ok);
foreach (int status in (int[])[302, 303, 307])
{
    var request = new HttpRequestMessage(HttpMethod.Post, "/#f") { Content = new ByteArrayContent([65]), Headers = { Authorization = new("Bearer", "t") } };
    await Try($"redirect {status}", async () => (await client.SendAsync(request)).RequestMessage.RequestUri, Moved(status, "/next"), Ok);
}
await Try("credentials", () => new HttpClient(new HttpClientHandler { Credentials = new NetworkCredential("u", "p") }).GetStringAsync(home),
    "HTTP/1.1 401 No\r\nWWW-Authenticate: Basic\r\nContent-Length: 0\r\n\r\n", Moved(307, "/elsewhere"),
    "HTTP/1.1 401 No\r\nWWW-Authenticate: Basic\r\nContent-Length: 0\r\n\r\n");
await Try("proxy", () => client.GetStringAsync($"http://localhost:{port}/x"), "HTTP/1.1 407 No\r\nProxy-Authenticate: Basic\r\nContent-Length: 0\r\n\r\n", Ok);
await Try("tunnel", () => client.GetStringAsync($"https://localhost:{port}/x"), "HTTP/1.1 403 No\r\nContent-Length: 0\r\n\r\n");
Console.WriteLine(string.Join(' ', "direct.test a.direct.test indirect.test".Split(' ').Select(host => HttpClient.DefaultProxy.IsBypassed(new($"http://{host}")))));

var expanding = new HttpClient(new SocketsHttpHandler { AutomaticDecompression = DecompressionMethods.GZip | DecompressionMethods.Deflate });
await Try("gzip", () => expanding.GetAsync(home), Packed("gzip", stream => new GZipStream(stream, CompressionMode.Compress)));
echoes = false;
await Try("zlib", () => expanding.GetStringAsync(home), Packed("deflate", stream => new ZLibStream(stream, CompressionMode.Compress)));
await Try("deflate", () => expanding.GetStringAsync(home), Packed("deflate", stream => new DeflateStream(stream, CompressionMode.Compress)));
await Try("endless redirects", () => new HttpClient(new HttpClientHandler { MaxAutomaticRedirections = 1 }).GetStringAsync(home), Moved(301, "/"), Moved(308, "/"));
await Try("until closed", () => client.GetStringAsync(""), "HTTP/1.0 200 OK\n\nall of it" + Hangup);
await Try("closed while idle", async () => await client.GetStringAsync("") + await client.GetStringAsync(""), Ok, Hangup, Ok);
await Try("short body", () => client.GetAsync(""), "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nabc" + Hangup);
await Try("short head", () => client.GetAsync(""), "HTTP/1.1 200 OK\r\nA: b" + Hangup);
await Try("bad status", () => client.GetAsync(""), "SSH-2.0-x\r\n\r\n");
await Try("bad field", () => client.GetAsync(""), "HTTP/1.1 200 OK\nno colon\n\n");
await Try("bad chunk", () => client.GetAsync(""), "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n");
await Try("long head", () => client.GetAsync(""), "HTTP/1.1 200 OK\r\nA: " + new string('a', 70_000) + "\r\n\r\n");
await Try("long body", () => new HttpClient { MaxResponseContentBufferSize = 1 }.GetAsync(home), Ok);
await Try("timeout", () => new HttpClient { Timeout = TimeSpan.FromSeconds(0.5) }.GetAsync(home), Silence);
await Try("canceled", () => client.GetAsync("", new CancellationTokenSource(500).Token), "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n");
await Try("streamed", async () => await new StreamReader(await client.GetStreamAsync("")).ReadLineAsync(), "HTTP/1.1 200 OK\r\n\r\nfirst\nsec");
connections = 0;
var narrow = new HttpClient(new HttpClientHandler { MaxConnectionsPerServer = 1 });
await Try("queued", async () => string.Concat(await Task.WhenAll(Enumerable.Range(0, 4).Select(_ => narrow.GetStringAsync(home)))) + connections, Ok, Ok, Ok, Ok);
await Try("not ASCII", () => client.SendAsync(new(HttpMethod.Get, "") { Headers = { { "A", "é" } } }));
await Try("line break", async () => { client.DefaultRequestHeaders.Add("A", "b\r\nC: d"); return 0; });
await Try("misplaced", async () => { client.DefaultRequestHeaders.Add("Content-Type", "a/b"); return 0; });
await Try("malformed", async () => new StringContent("", Encoding.UTF8, "a/b; c=d"));
await Try("too late", async () => client.Timeout = TimeSpan.FromSeconds(1));
await Try("relative", () => new HttpClient().GetAsync("a"));
await Try("scheme", () => client.GetAsync($"ftp://127.0.0.1:{port}/"));
listener.Stop();
await Try("refused", () => new HttpClient().GetAsync(home));
Console.WriteLine(string.Join('|', Enumerable.Range(100, 420).Select(status => new HttpResponseMessage((HttpStatusCode)status).ReasonPhrase).OfType<string>()));

async Task Try<T>(string name, Func<Task<T>> action, params string[] answers)
{
    Console.WriteLine($"== {name}");
    replies = new(answers);
    try
    {
        object result = await action();
        if (result is HttpResponseMessage response)
        {
            var fields = response.Headers.Concat(response.Content.Headers).Select(field => $"{field.Key}={string.Join('|', field.Value)}");
            result = $"{response.StatusCode} [{string.Join("] [", fields)}] {await response.Content.ReadAsStringAsync()}";
        }
        Console.WriteLine(Hide($"{result}"));
    }
    catch (Exception e)
    {
        Console.WriteLine(Hide($"{e.GetType().Name} {(e as HttpRequestException)?.HttpRequestError} {e.Message} <- {(name == "canceled" ? "" : e.InnerException?.Message)}"));
    }
}

async Task Serve(TcpClient peer)
{
    Interlocked.Increment(ref connections);
    using var reader = new StreamReader(peer.GetStream(), Encoding.Latin1);
    while (true)
    {
        string request = "";
        async Task<bool> ReadUntil(Func<bool> isWhole)
        {
            for (var one = new char[1]; !isWhole(); request += one[0])
                if (await reader.ReadAsync(one) == 0) return false;
            return true;
        }
        if (!await ReadUntil(() => request.EndsWith("\r\n\r\n"))) return;
        int end = request.Length + int.Parse("0" + Regex.Match(request, @"Content-Length: (\d+)").Groups[1]);
        await ReadUntil(() => request.Contains("chunked") ? request.EndsWith("\n0\r\n\r\n") : request.Length == end);
        if (echoes) Console.WriteLine(Hide(request.Replace("\r\n", "|")));
        if (!replies.TryDequeue(out string reply) || reply == Silence) continue;
        await peer.GetStream().WriteAsync(Encoding.Latin1.GetBytes(reply.Replace(Hangup, "")));
        if (reply.EndsWith(Hangup)) return;
    }
}

string Hide(string text) => text.Replace($":{port}", ":PORT");

static string Packed(string coding, Func<Stream, Stream> compress)
{
    var bytes = new MemoryStream();
    using (Stream stream = compress(bytes)) stream.Write("packed packed packed"u8);
    return $"HTTP/1.1 200 OK\r\nContent-Encoding: {coding}\r\nContent-Length: {bytes.ToArray().Length}\r\n\r\n{Encoding.Latin1.GetString(bytes.ToArray())}";
}

record Pet(string Name, int Age);

class Noting : DelegatingHandler
{
    protected override Task<HttpResponseMessage> SendAsync(HttpRequestMessage request, CancellationToken cancellationToken)
    {
        if (request.Method == HttpMethod.Put) request.Headers.Add("X-Note", ["a", "b"]);
        return base.SendAsync(request, cancellationToken);
    }
}
