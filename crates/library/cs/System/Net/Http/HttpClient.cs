using System.IO;
using System.Net.Http.Headers;
using System.Threading;
using System.Threading.Tasks;
using Whet.Net;

namespace System.Net.Http;

public enum HttpCompletionOption { ResponseContentRead, ResponseHeadersRead }

public class HttpClient(HttpMessageHandler handler, bool disposeHandler) : HttpMessageInvoker(handler, disposeHandler)
{
    CancellationTokenSource pending = new();

    public HttpClient() : this(new HttpClientHandler()) { }
    public HttpClient(HttpMessageHandler handler) : this(handler, true) { }

    public static IWebProxy DefaultProxy
    {
        get => field ??= new EnvironmentProxy();
        set => field = value ?? throw new ArgumentNullException(nameof(value));
    }

    public HttpRequestHeaders DefaultRequestHeaders { get; } = new();
    public Version DefaultRequestVersion { get; set => field = life.Setting(this, value); } = HttpVersion.Version11;
    public HttpVersionPolicy DefaultVersionPolicy { get; set => field = life.Setting(this, value); }

    public Uri? BaseAddress
    {
        get;
        set => field = value is { IsAbsoluteUri: false }
            ? throw new ArgumentException("The base address must be an absolute URI.", nameof(value))
            : life.Setting(this, value);
    }

    public TimeSpan Timeout
    {
        get;
        set
        {
            if (value != Threading.Timeout.InfiniteTimeSpan)
                ArgumentOutOfRangeException.ThrowIfLessThanOrEqual(value, TimeSpan.Zero);
            ArgumentOutOfRangeException.ThrowIfGreaterThan(value, TimeSpan.FromMilliseconds(int.MaxValue));
            field = life.Setting(this, value);
        }
    } = TimeSpan.FromSeconds(100);

    public long MaxResponseContentBufferSize
    {
        get;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegativeOrZero(value);
            ArgumentOutOfRangeException.ThrowIfGreaterThan(value, int.MaxValue);
            field = life.Setting(this, value);
        }
    } = int.MaxValue;

    public Task<string> GetStringAsync(string requestUri) => GetStringAsync(requestUri, CancellationToken.None);
    public Task<string> GetStringAsync(Uri requestUri) => GetStringAsync(requestUri, CancellationToken.None);
    public Task<string> GetStringAsync(string requestUri, CancellationToken cancellationToken) =>
        GetStringAsync(HttpRequestMessage.UriOf(requestUri), cancellationToken);
    public Task<string> GetStringAsync(Uri requestUri, CancellationToken cancellationToken) =>
        Fetch(requestUri, default, content => content.ReadAsStringAsync(), cancellationToken);

    public Task<byte[]> GetByteArrayAsync(string requestUri) => GetByteArrayAsync(requestUri, CancellationToken.None);
    public Task<byte[]> GetByteArrayAsync(Uri requestUri) => GetByteArrayAsync(requestUri, CancellationToken.None);
    public Task<byte[]> GetByteArrayAsync(string requestUri, CancellationToken cancellationToken) =>
        GetByteArrayAsync(HttpRequestMessage.UriOf(requestUri), cancellationToken);
    public Task<byte[]> GetByteArrayAsync(Uri requestUri, CancellationToken cancellationToken) =>
        Fetch(requestUri, default, content => content.ReadAsByteArrayAsync(), cancellationToken);

    public Task<Stream> GetStreamAsync(string requestUri) => GetStreamAsync(requestUri, CancellationToken.None);
    public Task<Stream> GetStreamAsync(Uri requestUri) => GetStreamAsync(requestUri, CancellationToken.None);
    public Task<Stream> GetStreamAsync(string requestUri, CancellationToken cancellationToken) =>
        GetStreamAsync(HttpRequestMessage.UriOf(requestUri), cancellationToken);
    public Task<Stream> GetStreamAsync(Uri requestUri, CancellationToken cancellationToken) =>
        Fetch(requestUri, HttpCompletionOption.ResponseHeadersRead, content =>
            content.ReadAsStreamAsync(), cancellationToken);

    public Task<HttpResponseMessage> GetAsync(string requestUri) => GetAsync(requestUri, CancellationToken.None);
    public Task<HttpResponseMessage> GetAsync(Uri requestUri) => GetAsync(requestUri, CancellationToken.None);
    public Task<HttpResponseMessage> GetAsync(string requestUri, CancellationToken cancellationToken) =>
        GetAsync(HttpRequestMessage.UriOf(requestUri), cancellationToken);
    public Task<HttpResponseMessage> GetAsync(Uri requestUri, CancellationToken cancellationToken) =>
        SendAsync(Request(HttpMethod.Get, requestUri), cancellationToken);

    public Task<HttpResponseMessage> GetAsync(string requestUri, HttpCompletionOption completionOption) =>
        GetAsync(requestUri, completionOption, CancellationToken.None);
    public Task<HttpResponseMessage> GetAsync(Uri requestUri, HttpCompletionOption completionOption) =>
        GetAsync(requestUri, completionOption, CancellationToken.None);
    public Task<HttpResponseMessage> GetAsync(
        string requestUri, HttpCompletionOption completionOption, CancellationToken cancellationToken) =>
        GetAsync(HttpRequestMessage.UriOf(requestUri), completionOption, cancellationToken);
    public Task<HttpResponseMessage> GetAsync(
        Uri requestUri, HttpCompletionOption completionOption, CancellationToken cancellationToken) =>
        SendAsync(Request(HttpMethod.Get, requestUri), completionOption, cancellationToken);

    public Task<HttpResponseMessage> DeleteAsync(string requestUri) => DeleteAsync(requestUri, CancellationToken.None);
    public Task<HttpResponseMessage> DeleteAsync(Uri requestUri) => DeleteAsync(requestUri, CancellationToken.None);
    public Task<HttpResponseMessage> DeleteAsync(string requestUri, CancellationToken cancellationToken) =>
        DeleteAsync(HttpRequestMessage.UriOf(requestUri), cancellationToken);
    public Task<HttpResponseMessage> DeleteAsync(Uri requestUri, CancellationToken cancellationToken) =>
        SendAsync(Request(HttpMethod.Delete, requestUri), cancellationToken);

    public Task<HttpResponseMessage> PostAsync(string requestUri, HttpContent content) =>
        PostAsync(requestUri, content, CancellationToken.None);
    public Task<HttpResponseMessage> PostAsync(Uri requestUri, HttpContent content) =>
        PostAsync(requestUri, content, CancellationToken.None);
    public Task<HttpResponseMessage> PostAsync(
        string requestUri, HttpContent content, CancellationToken cancellationToken) =>
        PostAsync(HttpRequestMessage.UriOf(requestUri), content, cancellationToken);
    public Task<HttpResponseMessage> PostAsync(
        Uri requestUri, HttpContent content, CancellationToken cancellationToken) =>
        SendAsync(Request(HttpMethod.Post, requestUri, content), cancellationToken);

    public Task<HttpResponseMessage> PutAsync(string requestUri, HttpContent content) =>
        PutAsync(requestUri, content, CancellationToken.None);
    public Task<HttpResponseMessage> PutAsync(Uri requestUri, HttpContent content) =>
        PutAsync(requestUri, content, CancellationToken.None);
    public Task<HttpResponseMessage> PutAsync(
        string requestUri, HttpContent content, CancellationToken cancellationToken) =>
        PutAsync(HttpRequestMessage.UriOf(requestUri), content, cancellationToken);
    public Task<HttpResponseMessage> PutAsync(
        Uri requestUri, HttpContent content, CancellationToken cancellationToken) =>
        SendAsync(Request(HttpMethod.Put, requestUri, content), cancellationToken);

    public Task<HttpResponseMessage> PatchAsync(string requestUri, HttpContent content) =>
        PatchAsync(requestUri, content, CancellationToken.None);
    public Task<HttpResponseMessage> PatchAsync(Uri requestUri, HttpContent content) =>
        PatchAsync(requestUri, content, CancellationToken.None);
    public Task<HttpResponseMessage> PatchAsync(
        string requestUri, HttpContent content, CancellationToken cancellationToken) =>
        PatchAsync(HttpRequestMessage.UriOf(requestUri), content, cancellationToken);
    public Task<HttpResponseMessage> PatchAsync(
        Uri requestUri, HttpContent content, CancellationToken cancellationToken) =>
        SendAsync(Request(HttpMethod.Patch, requestUri, content), cancellationToken);

    public HttpResponseMessage Send(HttpRequestMessage request) => Send(request, CancellationToken.None);
    public HttpResponseMessage Send(HttpRequestMessage request, HttpCompletionOption completionOption) =>
        Send(request, completionOption, default);
    public override HttpResponseMessage Send(HttpRequestMessage request, CancellationToken cancellationToken) =>
        Send(request, default, cancellationToken);
    public HttpResponseMessage Send(
        HttpRequestMessage request, HttpCompletionOption completionOption, CancellationToken cancellationToken) =>
        Exchange(Prepare(request), request, completionOption, new(false, cancellationToken)).Join();

    public Task<HttpResponseMessage> SendAsync(HttpRequestMessage request) =>
        SendAsync(request, CancellationToken.None);
    public Task<HttpResponseMessage> SendAsync(HttpRequestMessage request, HttpCompletionOption completionOption) =>
        SendAsync(request, completionOption, default);
    public override Task<HttpResponseMessage> SendAsync(
        HttpRequestMessage request, CancellationToken cancellationToken) =>
        SendAsync(request, default, cancellationToken);
    public Task<HttpResponseMessage> SendAsync(
        HttpRequestMessage request, HttpCompletionOption completionOption, CancellationToken cancellationToken) =>
        Exchange(Prepare(request), request, completionOption, cancellationToken);

    public void CancelPendingRequests()
    {
        ObjectDisposedException.ThrowIf(life.IsDisposed, this);
        Interlocked.Exchange(ref pending, new()).Cancel();
    }

    protected override void Dispose(bool disposing)
    {
        pending.Cancel();
        base.Dispose(disposing);
    }

    internal HttpRequestMessage Request(HttpMethod method, Uri uri, HttpContent content = null) =>
        new(method, uri) { Content = content, Version = DefaultRequestVersion, VersionPolicy = DefaultVersionPolicy };

    /// <summary>Reads the content of a successful response.</summary>
    internal static async Task<T> Successful<T>(Task<HttpResponseMessage> pending, Func<HttpContent, Task<T>> read)
    {
        HttpResponseMessage response = await pending.ConfigureAwait(false);
        if (!response.IsSuccessStatusCode) response.Dispose();
        return await read(response.EnsureSuccessStatusCode().Content).ConfigureAwait(false);
    }

    Task<T> Fetch<T>(Uri uri, HttpCompletionOption option, Func<HttpContent, Task<T>> read, CancellationToken token) =>
        Successful(GetAsync(uri, option, token), read);

    HttpMessageHandler Prepare(HttpRequestMessage request)
    {
        HttpMessageHandler handler = Started(request);
        if (Interlocked.Exchange(ref request.WasSent, true))
            throw new InvalidOperationException(
                "The request message was already sent. Cannot send the same request message multiple times.");
        if (request.RequestUri is not { IsAbsoluteUri: true })
        {
            if (BaseAddress is null) throw new InvalidOperationException(HttpExchange.NotAbsolute);
            request.RequestUri = request.RequestUri is null ? BaseAddress : new(BaseAddress, request.RequestUri);
        }
        request.Headers.AddMissing(DefaultRequestHeaders);
        return handler;
    }

    async Task<HttpResponseMessage> Exchange(
        HttpMessageHandler handler, HttpRequestMessage request, HttpCompletionOption option, Waiting waiting)
    {
        CancellationToken caller = waiting.Token, others = pending.Token;
        using var limit = CancellationTokenSource.CreateLinkedTokenSource(caller, others);
        limit.CancelAfter(Timeout);
        HttpResponseMessage response = null;
        try
        {
            response = (waiting.IsAsync ? await handler.SendAsync(request, limit.Token).ConfigureAwait(false)
                : handler.Send(request, limit.Token))
                ?? throw new InvalidOperationException("Handler did not return a response message.");
            if (option == HttpCompletionOption.ResponseContentRead && request.Method != HttpMethod.Head)
                await response.Content.Load(MaxResponseContentBufferSize, waiting with { Token = limit.Token })
                    .ConfigureAwait(false);
            return response;
        }
        catch (Exception e)
        {
            response?.Dispose();
            if (!limit.IsCancellationRequested || e is not (OperationCanceledException or HttpRequestException)) throw;
            var canceled = e as TaskCanceledException ?? new TaskCanceledException("The operation was canceled.", e);
            if (caller.IsCancellationRequested || others.IsCancellationRequested)
                throw new TaskCanceledException(canceled.Message, canceled, caller.IsCancellationRequested
                    ? caller : limit.Token);
            throw new TaskCanceledException(
                $"The request was canceled due to the configured HttpClient.Timeout of {Timeout.TotalSeconds} "
                + "seconds elapsing.",
                new TimeoutException(canceled.Message, canceled), limit.Token);
        }
    }
}
