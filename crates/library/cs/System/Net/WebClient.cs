using System.Collections.Generic;
using System.Collections.Specialized;
using System.IO;
using System.Linq;
using System.Net.Http;
using System.Text;
using System.Threading.Tasks;
using Whet.Net;

namespace System.Net;

public enum WebExceptionStatus
{
    Success, NameResolutionFailure, ConnectFailure, ReceiveFailure, SendFailure, PipelineFailure, RequestCanceled,
    ProtocolError, ConnectionClosed, TrustFailure, SecureChannelFailure, ServerProtocolViolation, KeepAliveFailure,
    Pending, Timeout, ProxyNameResolutionFailure, UnknownError,
}

public class WebException(string message, Exception innerException) : InvalidOperationException(message, innerException)
{
    public WebException() : this(null, null) { }
    public WebException(string message) : this(message, null) { }
    public WebException(string message, WebExceptionStatus status) : this(message, null) => Status = status;

    public WebExceptionStatus Status { get; internal init; } = WebExceptionStatus.UnknownError;
}

[Obsolete("WebRequest, HttpWebRequest, ServicePoint, and WebClient are obsolete. Use HttpClient instead.",
    DiagnosticId = "SYSLIB0014")]
public class WebClient : IDisposable
{
    public string BaseAddress { get; set => field = value ?? ""; } = "";
    public Encoding Encoding { get; set; } = Encoding.Default;
    public ICredentials? Credentials { get; set; }
    public IWebProxy? Proxy { get; set; } = HttpClient.DefaultProxy;
    public WebHeaderCollection Headers { get => field ??= []; set; }
    public WebHeaderCollection? ResponseHeaders { get; private set; }

    public string DownloadString(string address) => DownloadStringTaskAsync(address).Join();
    public string DownloadString(Uri address) => DownloadStringTaskAsync(address).Join();
    public Task<string> DownloadStringTaskAsync(string address) => DownloadStringTaskAsync(UriOf(address));
    public Task<string> DownloadStringTaskAsync(Uri address) => Send(address, "GET", null, Text);

    public byte[] DownloadData(string address) => DownloadDataTaskAsync(address).Join();
    public byte[] DownloadData(Uri address) => DownloadDataTaskAsync(address).Join();
    public Task<byte[]> DownloadDataTaskAsync(string address) => DownloadDataTaskAsync(UriOf(address));
    public Task<byte[]> DownloadDataTaskAsync(Uri address) => Send(address, "GET", null, Bytes);

    public Stream OpenRead(string address) => OpenReadTaskAsync(address).Join();
    public Stream OpenRead(Uri address) => OpenReadTaskAsync(address).Join();
    public Task<Stream> OpenReadTaskAsync(string address) => OpenReadTaskAsync(UriOf(address));
    public Task<Stream> OpenReadTaskAsync(Uri address) =>
        Send(address, "GET", null, content => content.ReadAsStreamAsync());

    public void DownloadFile(string address, string fileName) => DownloadFileTaskAsync(address, fileName).Join();
    public void DownloadFile(Uri address, string fileName) => DownloadFileTaskAsync(address, fileName).Join();
    public Task DownloadFileTaskAsync(string address, string fileName) =>
        DownloadFileTaskAsync(UriOf(address), fileName);
    public Task DownloadFileTaskAsync(Uri address, string fileName) =>
        Send(address, "GET", null, content => Save(content, fileName));

    public string UploadString(string address, string data) => UploadStringTaskAsync(address, data).Join();
    public string UploadString(Uri address, string data) => UploadStringTaskAsync(address, data).Join();
    public Task<string> UploadStringTaskAsync(string address, string data) =>
        UploadStringTaskAsync(UriOf(address), data);
    public Task<string> UploadStringTaskAsync(Uri address, string data) => UploadStringTaskAsync(address, null, data);
    public string UploadString(string address, string method, string data) =>
        UploadStringTaskAsync(address, method, data).Join();
    public string UploadString(Uri address, string method, string data) =>
        UploadStringTaskAsync(address, method, data).Join();
    public Task<string> UploadStringTaskAsync(string address, string method, string data) =>
        UploadStringTaskAsync(UriOf(address), method, data);
    public Task<string> UploadStringTaskAsync(Uri address, string method, string data) =>
        Send(address, method, new ByteArrayContent(Encoding.GetBytes(data)), Text);

    public byte[] UploadData(string address, byte[] data) => UploadDataTaskAsync(address, data).Join();
    public byte[] UploadData(Uri address, byte[] data) => UploadDataTaskAsync(address, data).Join();
    public Task<byte[]> UploadDataTaskAsync(string address, byte[] data) => UploadDataTaskAsync(UriOf(address), data);
    public Task<byte[]> UploadDataTaskAsync(Uri address, byte[] data) => UploadDataTaskAsync(address, null, data);
    public byte[] UploadData(string address, string method, byte[] data) =>
        UploadDataTaskAsync(address, method, data).Join();
    public byte[] UploadData(Uri address, string method, byte[] data) =>
        UploadDataTaskAsync(address, method, data).Join();
    public Task<byte[]> UploadDataTaskAsync(string address, string method, byte[] data) =>
        UploadDataTaskAsync(UriOf(address), method, data);
    public Task<byte[]> UploadDataTaskAsync(Uri address, string method, byte[] data) =>
        Send(address, method, new ByteArrayContent(data), Bytes);

    public byte[] UploadValues(string address, NameValueCollection data) => UploadValuesTaskAsync(address, data).Join();
    public byte[] UploadValues(Uri address, NameValueCollection data) => UploadValuesTaskAsync(address, data).Join();
    public Task<byte[]> UploadValuesTaskAsync(string address, NameValueCollection data) =>
        UploadValuesTaskAsync(UriOf(address), data);
    public Task<byte[]> UploadValuesTaskAsync(Uri address, NameValueCollection data) =>
        UploadValuesTaskAsync(address, null, data);
    public byte[] UploadValues(string address, string method, NameValueCollection data) =>
        UploadValuesTaskAsync(address, method, data).Join();
    public byte[] UploadValues(Uri address, string method, NameValueCollection data) =>
        UploadValuesTaskAsync(address, method, data).Join();
    public Task<byte[]> UploadValuesTaskAsync(string address, string method, NameValueCollection data) =>
        UploadValuesTaskAsync(UriOf(address), method, data);
    public Task<byte[]> UploadValuesTaskAsync(Uri address, string method, NameValueCollection data) =>
        Send(address, method, Form(data), Bytes);

    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    static Uri UriOf(string address) =>
        new(address ?? throw new ArgumentNullException(nameof(address)), UriKind.RelativeOrAbsolute);
    static Task<byte[]> Bytes(HttpContent content) => content.ReadAsByteArrayAsync();
    static FormUrlEncodedContent Form(NameValueCollection data) =>
        new(data.AllKeys.Select(name => KeyValuePair.Create(name, data[name])));

    static async Task<bool> Save(HttpContent content, string fileName)
    {
        using (FileStream file = File.Create(fileName)) await content.CopyToAsync(file);
        return true;
    }

    Task<string> Text(HttpContent content)
    {
        (content.Headers.ContentType ??= new("text/plain")).CharSet ??= Encoding.WebName;
        return content.ReadAsStringAsync();
    }

    async Task<T> Send<T>(Uri address, string method, HttpContent content, Func<HttpContent, Task<T>> read)
    {
        Waiting.LeaveContext();
        var request = new HttpRequestMessage(new(method ?? "POST"), BaseAddress == ""
            ? address : new(new(BaseAddress), address)) { Content = content };
        foreach (var (name, value) in Headers.Lines())
        {
            if (request.Headers.TryAddWithoutValidation(name, value)) continue;
            content?.Headers.Remove(name);
            content?.Headers.TryAddWithoutValidation(name, value);
        }
        using var client = new HttpClient(new HttpClientHandler { Credentials = Credentials, Proxy = Proxy,
            UseProxy = Proxy is not null, UseCookies = false });
        try
        {
            HttpResponseMessage response = await client.SendAsync(request, HttpCompletionOption.ResponseHeadersRead);
            ResponseHeaders = new([.. response.Headers.Fields.Concat(response.Content.Headers.Fields).Select(pair =>
                (pair.Key, pair.Value.ToString()))]);
            if (response.IsSuccessStatusCode) return await read(response.Content);
            response.Dispose();
            throw new WebException(
                $"The remote server returned an error: ({(int)response.StatusCode}) {response.ReasonPhrase}.",
                WebExceptionStatus.ProtocolError);
        }
        catch (HttpRequestException e)
        {
            bool isName = e.HttpRequestError == HttpRequestError.NameResolutionError;
            throw new WebException(e.Message, e) { Status = isName
                ? WebExceptionStatus.NameResolutionFailure : WebExceptionStatus.UnknownError };
        }
        catch (OperationCanceledException)
        {
            throw new WebException("The operation has timed out.", WebExceptionStatus.Timeout);
        }
    }
}
