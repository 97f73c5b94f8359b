using System.Collections;
using System.Collections.Generic;
using System.ComponentModel;
using System.Threading.Tasks;
using Whet.Net;

namespace System.Net;

public class HttpListenerException(int errorCode, string message) : Win32Exception(errorCode, message)
{
    public HttpListenerException() : this(0) { }
    public HttpListenerException(int errorCode) : this(errorCode, new Win32Exception(errorCode).Message) { }

    public int ErrorCode => NativeErrorCode;
}

public sealed class HttpListenerContext
{
    internal HttpListenerContext(HttpListenerRequest request, HttpWire wire) =>
        (Request, Response) = (request, new(request, wire));

    public HttpListenerRequest Request { get; }
    public HttpListenerResponse Response { get; }
}

public sealed class HttpListener : IDisposable
{
    /// <summary>Guards all three. At most one of the two queues is not empty.</summary>
    readonly HashSet<HttpListenerContext> unanswered = [];
    readonly Queue<HttpListenerContext> unclaimed = [];
    readonly Queue<TaskCompletionSource<HttpListenerContext>> claims = [];
    readonly HttpListenerPrefixCollection prefixes;
    bool disposed;

    public HttpListener() => prefixes = new(this);

    public static bool IsSupported => true;

    public bool IsListening { get; private set; }
    public bool IgnoreWriteExceptions { get; set; }
    public HttpListenerPrefixCollection Prefixes => Live.prefixes;

    HttpListener Live => disposed ? throw new ObjectDisposedException(GetType().FullName) : this;

    public void Start()
    {
        if (Live.IsListening) return;
        IsListening = true;
        try
        {
            foreach (string prefix in prefixes) ListeningPort.Register(prefix, this);
        }
        catch
        {
            Close();
            throw;
        }
    }

    public HttpListenerContext GetContext()
    {
        Task<HttpListenerContext> claim = GetContextAsync();
        try { return claim.Join(); }
        catch (ObjectDisposedException) { throw new HttpListenerException(500, "Listener closed."); }
    }

    public Task<HttpListenerContext> GetContextAsync()
    {
        lock (unanswered)
        {
            if (!Live.IsListening)
                throw new InvalidOperationException("Please call the Start() method before calling this method.");
            if (unclaimed.TryDequeue(out HttpListenerContext context)) return Task.FromResult(context);
            var claim = new TaskCompletionSource<HttpListenerContext>(
                TaskCreationOptions.RunContinuationsAsynchronously);
            claims.Enqueue(claim);
            return claim.Task;
        }
    }

    public IAsyncResult BeginGetContext(AsyncCallback callback, object state) =>
        TaskToAsyncResult.Begin(GetContextAsync(), callback, state);
    public HttpListenerContext EndGetContext(IAsyncResult asyncResult) =>
        TaskToAsyncResult.End<HttpListenerContext>(asyncResult);

    public void Stop()
    {
        ListeningPort.Withdraw(Live);
        HttpListenerContext[] abandoned;
        lock (unanswered)
        {
            IsListening = false;
            while (claims.TryDequeue(out var claim)) claim.SetException(new ObjectDisposedException("listener"));
            abandoned = [.. unanswered];
            unclaimed.Clear();
        }
        foreach (HttpListenerContext context in abandoned) context.Response.Abort();
    }

    public void Close()
    {
        if (!disposed) Stop();
        disposed = true;
    }

    public void Abort() => Close();
    void IDisposable.Dispose() => Close();

    /// <summary>False if the listener has stopped.</summary>
    internal bool Offer(HttpListenerContext context)
    {
        context.Response.IgnoresFailures = IgnoreWriteExceptions;
        lock (unanswered)
        {
            if (!IsListening) return false;
            unanswered.Add(context);
            if (claims.TryDequeue(out var claim)) claim.SetResult(context);
            else unclaimed.Enqueue(context);
            return true;
        }
    }

    internal void Forget(HttpListenerContext context)
    {
        lock (unanswered) unanswered.Remove(context);
    }
}

public class HttpListenerPrefixCollection : ICollection<string>
{
    readonly HttpListener listener;
    readonly List<string> prefixes = [];

    internal HttpListenerPrefixCollection(HttpListener listener) => this.listener = listener;

    public int Count => prefixes.Count;
    public bool IsReadOnly => false;

    public void Add(string uriPrefix)
    {
        ListenerPrefix.Parse(uriPrefix);
        if (listener.IsListening) ListeningPort.Register(uriPrefix, listener);
        if (!Contains(uriPrefix)) prefixes.Add(uriPrefix);
    }

    public bool Remove(string uriPrefix)
    {
        if (!prefixes.Remove(uriPrefix)) return false;
        if (ListenerPrefix.Parse(uriPrefix) is { } prefix) ListeningPort.Withdraw(listener, prefix);
        return true;
    }

    public void Clear()
    {
        prefixes.Clear();
        ListeningPort.Withdraw(listener);
    }

    public bool Contains(string uriPrefix) => prefixes.Contains(uriPrefix);
    public void CopyTo(string[] array, int offset) => prefixes.CopyTo(array, offset);
    public IEnumerator<string> GetEnumerator() => prefixes.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
