// HttpListener, as HttpClient and a bare socket see it, and the encodings of the web.
using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Text.RegularExpressions;
using System.Web;

var probe = new TcpListener(IPAddress.Loopback, 0);
probe.Start();
var home = (IPEndPoint)probe.LocalEndpoint;
probe.Stop();

var listener = new HttpListener { Prefixes = { $"http://{home}/app/" } };
Try(() => listener.GetContext());
Try(() => listener.Prefixes.Add("http://localhost:80/a"));
Try(() => listener.Prefixes.Add("ftp://localhost/"));
listener.Start();
Try(() => new HttpListener { Prefixes = { $"http://{home}/app/" } }.Start());
Task serving = Task.Run(async () => { while (true) await Answer(await listener.GetContextAsync()); });

using var client = new HttpClient(new HttpClientHandler { UseProxy = false }) { BaseAddress = new($"http://{home}/app/") };
client.DefaultRequestHeaders.Add("Accept", "text/plain, a/b");
Console.WriteLine(await client.GetStringAsync("cookie"));
Console.WriteLine(await client.GetStringAsync("show/é?a=1&a=2&b=c+d%26&flag"));
Console.WriteLine(await (await client.PostAsync("show", new StringContent("naïve", Encoding.Latin1))).Content.ReadAsStringAsync());
Console.WriteLine((await (await client.PostAsync("echo", new ByteArrayContent(new byte[3_000_000]))).Content.ReadAsByteArrayAsync()).Length);
Console.WriteLine(await client.GetStringAsync("moved"));
Console.WriteLine((await client.GetAsync("/other")).StatusCode);
Console.WriteLine((await Task.WhenAll(Enumerable.Range(0, 30).Select(_ => client.GetStringAsync("fixed")))).Distinct().Single());
#pragma warning disable SYSLIB0014
var older = new WebClient { BaseAddress = $"http://{home}/app/", Proxy = null };
Console.WriteLine($"{older.DownloadString("moved")} {older.ResponseHeaders[HttpResponseHeader.ContentType]} {older.UploadString("echo", "é")}");
Try(() => older.DownloadData("/other"));

string host = $"Host: {home}\r\n", last = $"GET /app/fixed HTTP/1.1\r\n{host}Connection: close\r\n\r\n";
await Raw(last);
await Raw($"POST /app/echo HTTP/1.1\r\n{host}Transfer-Encoding: chunked\r\nConnection: close\r\n\r\n3\r\nabc\r\n0\r\n\r\n");
await Raw($"GET /app/moved HTTP/1.1\r\n{host}Connection: close\r\n\r\n");
await Raw("GET /app/fixed HTTP/1.0\r\n\r\n", statusOnly: true);
string[] refused =
[
    "nonsense\r\n\r\n", "GET /app/ HTTP/1.1\r\n\r\n", $"GET /app/ HTTP/2.0\r\n{host}\r\n",
    $"POST /app/ HTTP/1.1\r\n{host}Content-Length: -1\r\n\r\n", $"POST /app/ HTTP/1.1\r\n{host}Transfer-Encoding: gzip\r\n\r\n",
    $"GET /app/ HTTP/1.1\r\n{host}no colon\r\n\r\n", "GET /app/ HTTP/1.1\r\nHost: other.test\r\n\r\n",
];
foreach (string request in refused) await Raw(request, statusOnly: true);

listener.Stop();
Try(serving.GetAwaiter().GetResult);
listener.Start();
Task blocked = Task.Run(listener.GetContext);
await Task.Delay(300);
listener.Close();
Console.WriteLine(await blocked.ContinueWith(task => task.Exception.InnerException is HttpListenerException or ObjectDisposedException));
Try(listener.Start);

const string Awkward = "a b+c/é😀<&\"'>~*!(%41%u00e9%zz&eacute;&#x1F600;&#65;&no;&euro\n?x y";
foreach (var code in (Func<string, string>[])[WebUtility.UrlEncode, WebUtility.UrlDecode, WebUtility.HtmlEncode, WebUtility.HtmlDecode, HttpUtility.UrlEncode,
    HttpUtility.UrlDecode, HttpUtility.UrlPathEncode, HttpUtility.HtmlAttributeEncode, HttpUtility.JavaScriptStringEncode])
    Console.WriteLine(code(Awkward));
var query = HttpUtility.ParseQueryString("?a=1&A=2&b&=c&d=%C3%A9+=");
query["e"] = "f&g";
Console.WriteLine($"{query} {query.Count} {query["a"]} {query[null]} {string.Join('|', query.AllKeys)}");

async Task Answer(HttpListenerContext context)
{
    var (request, response) = (context.Request, context.Response);
    switch (request.Url.Segments[2].TrimEnd('/'))
    {
        case "cookie":
            response.SetCookie(new("id", "7") { Path = "/" });
            response.AppendHeader("Set-Cookie", "theme=dark");
            Try(() => response.AddHeader("A", "b\r\nC: d"));
            Try(() => response.StatusCode = 42);
            break;
        case "show":
            string body = await new StreamReader(request.InputStream, request.ContentEncoding).ReadToEndAsync();
            await using (var writer = new StreamWriter(response.OutputStream))
            {
                await writer.WriteLineAsync($"{request.HttpMethod} {request.RawUrl} {request.Url.LocalPath} {request.ProtocolVersion} {request.KeepAlive} {request.IsLocal}");
                await writer.WriteLineAsync(string.Join(' ', request.QueryString.AllKeys.Select(key => $"{key}:{request.QueryString[key]}")));
                await writer.WriteAsync($"{request.Cookies["id"]?.Value} {string.Join('|', request.AcceptTypes)} {request.ContentLength64} {request.ContentType} {body}");
            }
            break;
        case "echo":
            await request.InputStream.CopyToAsync(response.OutputStream);
            break;
        case "moved":
            response.Redirect("/app/fixed");
            break;
        default:
            (response.ContentType, response.ContentLength64) = ("text/plain", 5);
            response.OutputStream.Write("fixed"u8);
            break;
    }
    response.Close();
}

async Task Raw(string request, bool statusOnly = false)
{
    using var socket = new TcpClient();
    await socket.ConnectAsync(home);
    await socket.GetStream().WriteAsync(Encoding.ASCII.GetBytes(request));
    var reader = new StreamReader(socket.GetStream());
    Console.WriteLine(statusOnly ? await reader.ReadLineAsync() : Regex.Replace(await reader.ReadToEndAsync(), "Date: .*\n", "").Replace("\r\n", "|"));
}

void Try(Action action)
{
    try { action(); }
    catch (Exception e) { Console.WriteLine($"{e.GetType().Name} {e.Message.Replace($"{home}", "HOME")}"); }
}
