using System.Collections.Generic;
using System.Linq;
using System.Net.Http.Headers;
using Whet.Net;

namespace System.Net.Http;

public enum HttpVersionPolicy { RequestVersionOrLower, RequestVersionOrHigher, RequestVersionExact }

public class HttpMethod : IEquatable<HttpMethod>
{
    public HttpMethod(string method)
    {
        ArgumentException.ThrowIfNullOrWhiteSpace(method);
        Method = HttpWire.IsToken(method)
            ? method : throw new FormatException("The format of the HTTP method is invalid.");
    }

    public static HttpMethod Get { get; } = new("GET");
    public static HttpMethod Put { get; } = new("PUT");
    public static HttpMethod Post { get; } = new("POST");
    public static HttpMethod Delete { get; } = new("DELETE");
    public static HttpMethod Head { get; } = new("HEAD");
    public static HttpMethod Options { get; } = new("OPTIONS");
    public static HttpMethod Trace { get; } = new("TRACE");
    public static HttpMethod Patch { get; } = new("PATCH");
    public static HttpMethod Query { get; } = new("QUERY");
    public static HttpMethod Connect { get; } = new("CONNECT");

    public string Method { get; }

    /// <summary>A standard method in its usual spelling.</summary>
    internal HttpMethod Standard =>
        Array.Find([Get, Post, Put, Delete, Head, Options, Trace, Patch, Query, Connect], Equals) ?? this;

    public static HttpMethod Parse(ReadOnlySpan<char> method) => new HttpMethod(method.ToString()).Standard;
    public static bool operator ==(HttpMethod left, HttpMethod right) => left?.Equals(right) ?? right is null;
    public static bool operator !=(HttpMethod left, HttpMethod right) => !(left == right);
    public bool Equals(HttpMethod other) => Method.Equals(other?.Method, StringComparison.OrdinalIgnoreCase);
    public override bool Equals(object obj) => Equals(obj as HttpMethod);
    public override int GetHashCode() => StringComparer.OrdinalIgnoreCase.GetHashCode(Method);
    public override string ToString() => Method;
}

public readonly struct HttpRequestOptionsKey<TValue>(string key)
{
    public string Key => key;
}

public sealed class HttpRequestOptions : Dictionary<string, object>
{
    public void Set<TValue>(HttpRequestOptionsKey<TValue> key, TValue value) => this[key.Key] = value;

    public bool TryGetValue<TValue>(HttpRequestOptionsKey<TValue> key, out TValue value)
    {
        bool isThere = TryGetValue(key.Key, out object found) && found is TValue;
        value = isThere ? (TValue)found : default;
        return isThere;
    }
}

public class HttpRequestMessage(HttpMethod method, Uri requestUri) : IDisposable
{
    internal bool WasSent;

    public HttpRequestMessage() : this(HttpMethod.Get, (Uri)null) { }
    public HttpRequestMessage(HttpMethod method, string requestUri) : this(method, UriOf(requestUri)) { }

    public HttpMethod Method { get; set => field = value ?? throw new ArgumentNullException(nameof(value)); } =
        method ?? throw new ArgumentNullException(nameof(method));
    public Uri? RequestUri { get; set; } = requestUri;

    public Version Version
    {
        get;
        set => field = value ?? throw new ArgumentNullException(nameof(value));
    } = HttpVersion.Version11;

    public HttpVersionPolicy VersionPolicy { get; set; }
    public HttpContent? Content { get; set; }
    public HttpRequestHeaders Headers { get; } = new();
    public HttpRequestOptions Options => field ??= [];

    [Obsolete("HttpRequestMessage.Properties has been deprecated. Use Options instead.")]
    public IDictionary<string, object> Properties => Options;

    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) => Content?.Dispose();

    public override string ToString() =>
        $"Method: {Method}, RequestUri: '{RequestUri?.ToString() ?? "<null>"}', Version: {Version}, "
        + $"{Describe(Content, Headers)}";

    internal static Uri UriOf(string text) => text is null or "" ? null : new(text, UriKind.RelativeOrAbsolute);

    internal static string Describe(HttpContent content, HttpHeaders headers) =>
        string.Join(Environment.NewLine, (string[])
    [
        $"Content: {content?.GetType().ToString() ?? "<null>"}, Headers:", "{",
        .. headers.Fields.Concat(content?.Headers.Fields ?? []).Select(field => $"  {field.Key}: {field.Value}"), "}",
    ]);
}

public class HttpResponseMessage : IDisposable
{
    HttpContent content;

    public HttpResponseMessage() : this(HttpStatusCode.OK) { }
    public HttpResponseMessage(HttpStatusCode statusCode) => StatusCode = statusCode;

    public HttpStatusCode StatusCode
    {
        get;
        set => field = (uint)value <= 999 ? value : throw new ArgumentOutOfRangeException(nameof(value));
    }

    public bool IsSuccessStatusCode => (int)StatusCode / 100 == 2;

    public Version Version
    {
        get;
        set => field = value ?? throw new ArgumentNullException(nameof(value));
    } = HttpVersion.Version11;

    public HttpContent Content { get => content ??= new EmptyContent(); set => content = value; }
    public HttpResponseHeaders Headers { get; } = new();
    public HttpResponseHeaders TrailingHeaders => field ??= new();
    public HttpRequestMessage? RequestMessage { get; set; }

    public string? ReasonPhrase
    {
        get => field ?? Reasons.For((int)StatusCode);
        set => field = !HeaderScanner.HasLineBreak(value)
            ? value : throw new FormatException("The reason phrase must not contain new-line or NUL characters.");
    }

    public HttpResponseMessage EnsureSuccessStatusCode() => IsSuccessStatusCode ? this : throw new HttpRequestException(
        $"Response status code does not indicate success: "
        + $"{(int)StatusCode}{(string.IsNullOrWhiteSpace(ReasonPhrase) ? "" : $" ({ReasonPhrase})")}.",
        null, StatusCode);

    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) => content?.Dispose();

    public override string ToString() =>
        $"StatusCode: {(int)StatusCode}, ReasonPhrase: '{ReasonPhrase ?? "<null>"}', Version: {Version}, "
        + $"{HttpRequestMessage.Describe(content, Headers)}";
}
