using System.Threading;
using System.Threading.Tasks;
using Whet.Net;

namespace System.Net.Http;

public abstract class HttpMessageHandler : IDisposable
{
    protected internal abstract Task<HttpResponseMessage> SendAsync(
        HttpRequestMessage request, CancellationToken cancellationToken);

    protected internal virtual HttpResponseMessage Send(
        HttpRequestMessage request, CancellationToken cancellationToken) =>
        throw NotSynchronous(this, nameof(HttpMessageHandler), nameof(Send));

    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }

    internal static NotSupportedException NotSynchronous(object instance, string kind, string method) =>
        new($"The synchronous method is not supported by '{instance.GetType()}'. If you're using a custom '{kind}' "
            + "and wish to use "
            + $"synchronous HTTP methods, you must override its '{method}' virtual method.");
}

public abstract class DelegatingHandler : HttpMessageHandler
{
    Lifetime life;

    protected DelegatingHandler() { }
    protected DelegatingHandler(HttpMessageHandler innerHandler) => InnerHandler = innerHandler;

    public HttpMessageHandler? InnerHandler
    {
        get;
        set => field = life.Setting(this, value ?? throw new ArgumentNullException(nameof(value)));
    }

    protected internal override Task<HttpResponseMessage> SendAsync(
        HttpRequestMessage request, CancellationToken cancellationToken) =>
        Started(request).SendAsync(request, cancellationToken);
    protected internal override HttpResponseMessage Send(
        HttpRequestMessage request, CancellationToken cancellationToken) =>
        Started(request).Send(request, cancellationToken);

    protected override void Dispose(bool disposing)
    {
        life.IsDisposed = true;
        InnerHandler?.Dispose();
    }

    HttpMessageHandler Started(HttpRequestMessage request)
    {
        ArgumentNullException.ThrowIfNull(request);
        if (InnerHandler is null) throw new InvalidOperationException("The inner handler has not been assigned.");
        life.Start(this);
        return InnerHandler;
    }
}

public abstract class MessageProcessingHandler : DelegatingHandler
{
    protected MessageProcessingHandler() { }
    protected MessageProcessingHandler(HttpMessageHandler innerHandler) : base(innerHandler) { }

    protected abstract HttpRequestMessage ProcessRequest(
        HttpRequestMessage request, CancellationToken cancellationToken);
    protected abstract HttpResponseMessage ProcessResponse(
        HttpResponseMessage response, CancellationToken cancellationToken);

    protected internal sealed override HttpResponseMessage Send(
        HttpRequestMessage request, CancellationToken cancellationToken) =>
        ProcessResponse(base.Send(ProcessRequest(request, cancellationToken), cancellationToken), cancellationToken);
    protected internal sealed override async Task<HttpResponseMessage> SendAsync(
        HttpRequestMessage request, CancellationToken cancellationToken) =>
        ProcessResponse(await base.SendAsync(ProcessRequest(request, cancellationToken), cancellationToken)
            .ConfigureAwait(false), cancellationToken);
}

public class HttpMessageInvoker(HttpMessageHandler handler, bool disposeHandler) : IDisposable
{
    readonly HttpMessageHandler handler = handler ?? throw new ArgumentNullException(nameof(handler));
    private protected Lifetime life;

    public HttpMessageInvoker(HttpMessageHandler handler) : this(handler, true) { }

    public virtual HttpResponseMessage Send(HttpRequestMessage request, CancellationToken cancellationToken) =>
        Started(request).Send(request, cancellationToken);
    public virtual Task<HttpResponseMessage> SendAsync(
        HttpRequestMessage request, CancellationToken cancellationToken) =>
        Started(request).SendAsync(request, cancellationToken);

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        if (!Interlocked.Exchange(ref life.IsDisposed, true) && disposeHandler) handler.Dispose();
    }

    private protected HttpMessageHandler Started(HttpRequestMessage request)
    {
        ArgumentNullException.ThrowIfNull(request);
        life.Start(this);
        return handler;
    }
}
