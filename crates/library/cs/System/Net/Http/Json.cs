using System.IO;
using System.Net.Http.Headers;
using System.Text;
using System.Text.Json;
using System.Threading;
using System.Threading.Tasks;
using Whet.Net;

namespace System.Net.Http.Json;

public sealed class JsonContent : LibraryContent
{
    readonly JsonSerializerOptions options;

    JsonContent(object value, Type type, JsonSerializerOptions options) =>
        (Value, ObjectType, this.options) = (value, type, options);

    public object Value { get; }
    public Type ObjectType { get; }

    public static JsonContent Create<T>(
        T inputValue, MediaTypeHeaderValue mediaType = null, JsonSerializerOptions options = null) =>
        Create(inputValue, typeof(T), mediaType, options);

    public static JsonContent Create(object inputValue, Type inputType, MediaTypeHeaderValue mediaType = null,
        JsonSerializerOptions options = null) =>
        new(inputValue, inputType ?? throw new ArgumentNullException(nameof(inputType)), options
            ?? JsonSerializerOptions.Web)
        {
            Headers = { ContentType = mediaType ?? new("application/json", "utf-8") },
        };

    protected internal override bool TryComputeLength(out long length) => (length = -1) >= 0;

    private protected override Task WriteTo(Stream stream, Waiting waiting)
    {
        byte[] json = JsonSerializer.SerializeToUtf8Bytes(Value, ObjectType, options);
        if (Headers.ContentType?.CharSet is { } name and not "utf-8")
            json = Encoding.Convert(Encoding.UTF8, Encoding.GetEncoding(name.Trim('"')), json);
        return waiting.Write(stream, json).AsTask();
    }
}

public static class HttpContentJsonExtensions
{
    public static Task<T> ReadFromJsonAsync<T>(
        this HttpContent content, CancellationToken cancellationToken = default) =>
        content.ReadFromJsonAsync<T>(null, cancellationToken);
    public static async Task<T> ReadFromJsonAsync<T>(
        this HttpContent content, JsonSerializerOptions options, CancellationToken cancellationToken = default) =>
        JsonSerializer.Deserialize<T>(await content.ReadAsStringAsync(cancellationToken).ConfigureAwait(false), options
            ?? JsonSerializerOptions.Web);

    public static Task<object> ReadFromJsonAsync(
        this HttpContent content, Type type, CancellationToken cancellationToken = default) =>
        content.ReadFromJsonAsync(type, null, cancellationToken);
    public static async Task<object> ReadFromJsonAsync(
        this HttpContent content, Type type, JsonSerializerOptions options,
            CancellationToken cancellationToken = default) =>
        JsonSerializer.Deserialize(await content.ReadAsStringAsync(cancellationToken).ConfigureAwait(false), type,
            options ?? JsonSerializerOptions.Web);
}

public static class HttpClientJsonExtensions
{
    public static Task<TValue> GetFromJsonAsync<TValue>(
        this HttpClient client, string requestUri, CancellationToken cancellationToken = default) =>
        client.GetFromJsonAsync<TValue>(requestUri, null, cancellationToken);
    public static Task<TValue> GetFromJsonAsync<TValue>(
        this HttpClient client, Uri requestUri, CancellationToken cancellationToken = default) =>
        client.GetFromJsonAsync<TValue>(requestUri, null, cancellationToken);
    public static Task<TValue> GetFromJsonAsync<TValue>(
        this HttpClient client, string requestUri, JsonSerializerOptions options,
            CancellationToken cancellationToken = default) =>
        client.GetFromJsonAsync<TValue>(HttpRequestMessage.UriOf(requestUri), options, cancellationToken);
    public static Task<TValue> GetFromJsonAsync<TValue>(
        this HttpClient client, Uri requestUri, JsonSerializerOptions options,
            CancellationToken cancellationToken = default) =>
        HttpClient.Successful(client.GetAsync(requestUri, cancellationToken), content =>
            content.ReadFromJsonAsync<TValue>(options));

    public static Task<TValue> DeleteFromJsonAsync<TValue>(
        this HttpClient client, string requestUri, CancellationToken cancellationToken = default) =>
        client.DeleteFromJsonAsync<TValue>(requestUri, null, cancellationToken);
    public static Task<TValue> DeleteFromJsonAsync<TValue>(
        this HttpClient client, Uri requestUri, CancellationToken cancellationToken = default) =>
        client.DeleteFromJsonAsync<TValue>(requestUri, null, cancellationToken);
    public static Task<TValue> DeleteFromJsonAsync<TValue>(
        this HttpClient client, string requestUri, JsonSerializerOptions options,
            CancellationToken cancellationToken = default) =>
        client.DeleteFromJsonAsync<TValue>(HttpRequestMessage.UriOf(requestUri), options, cancellationToken);
    public static Task<TValue> DeleteFromJsonAsync<TValue>(
        this HttpClient client, Uri requestUri, JsonSerializerOptions options,
            CancellationToken cancellationToken = default) =>
        HttpClient.Successful(client.DeleteAsync(requestUri, cancellationToken), content =>
            content.ReadFromJsonAsync<TValue>(options));

    public static Task<object> GetFromJsonAsync(
        this HttpClient client, string requestUri, Type type, CancellationToken cancellationToken = default) =>
        client.GetFromJsonAsync(requestUri, type, null, cancellationToken);
    public static Task<object> GetFromJsonAsync(
        this HttpClient client, Uri requestUri, Type type, CancellationToken cancellationToken = default) =>
        client.GetFromJsonAsync(requestUri, type, null, cancellationToken);
    public static Task<object> GetFromJsonAsync(
        this HttpClient client, string requestUri, Type type, JsonSerializerOptions options,
            CancellationToken cancellationToken = default) =>
        client.GetFromJsonAsync(HttpRequestMessage.UriOf(requestUri), type, options, cancellationToken);
    public static Task<object> GetFromJsonAsync(
        this HttpClient client, Uri requestUri, Type type, JsonSerializerOptions options,
            CancellationToken cancellationToken = default) =>
        HttpClient.Successful(client.GetAsync(requestUri, cancellationToken), content =>
            content.ReadFromJsonAsync(type, options));

    public static Task<HttpResponseMessage> PostAsJsonAsync<TValue>(
        this HttpClient client, string requestUri, TValue value, CancellationToken cancellationToken = default) =>
        client.PostAsJsonAsync<TValue>(requestUri, value, null, cancellationToken);
    public static Task<HttpResponseMessage> PostAsJsonAsync<TValue>(
        this HttpClient client, Uri requestUri, TValue value, CancellationToken cancellationToken = default) =>
        client.PostAsJsonAsync<TValue>(requestUri, value, null, cancellationToken);
    public static Task<HttpResponseMessage> PostAsJsonAsync<TValue>(
        this HttpClient client, string requestUri, TValue value, JsonSerializerOptions options,
            CancellationToken cancellationToken = default) =>
        client.PostAsJsonAsync<TValue>(HttpRequestMessage.UriOf(requestUri), value, options, cancellationToken);
    public static Task<HttpResponseMessage> PostAsJsonAsync<TValue>(
        this HttpClient client, Uri requestUri, TValue value, JsonSerializerOptions options,
            CancellationToken cancellationToken = default) =>
        client.PostAsync(requestUri, JsonContent.Create(value, null, options), cancellationToken);

    public static Task<HttpResponseMessage> PutAsJsonAsync<TValue>(
        this HttpClient client, string requestUri, TValue value, CancellationToken cancellationToken = default) =>
        client.PutAsJsonAsync<TValue>(requestUri, value, null, cancellationToken);
    public static Task<HttpResponseMessage> PutAsJsonAsync<TValue>(
        this HttpClient client, Uri requestUri, TValue value, CancellationToken cancellationToken = default) =>
        client.PutAsJsonAsync<TValue>(requestUri, value, null, cancellationToken);
    public static Task<HttpResponseMessage> PutAsJsonAsync<TValue>(
        this HttpClient client, string requestUri, TValue value, JsonSerializerOptions options,
            CancellationToken cancellationToken = default) =>
        client.PutAsJsonAsync<TValue>(HttpRequestMessage.UriOf(requestUri), value, options, cancellationToken);
    public static Task<HttpResponseMessage> PutAsJsonAsync<TValue>(
        this HttpClient client, Uri requestUri, TValue value, JsonSerializerOptions options,
            CancellationToken cancellationToken = default) =>
        client.PutAsync(requestUri, JsonContent.Create(value, null, options), cancellationToken);

    public static Task<HttpResponseMessage> PatchAsJsonAsync<TValue>(
        this HttpClient client, string requestUri, TValue value, CancellationToken cancellationToken = default) =>
        client.PatchAsJsonAsync<TValue>(requestUri, value, null, cancellationToken);
    public static Task<HttpResponseMessage> PatchAsJsonAsync<TValue>(
        this HttpClient client, Uri requestUri, TValue value, CancellationToken cancellationToken = default) =>
        client.PatchAsJsonAsync<TValue>(requestUri, value, null, cancellationToken);
    public static Task<HttpResponseMessage> PatchAsJsonAsync<TValue>(
        this HttpClient client, string requestUri, TValue value, JsonSerializerOptions options,
            CancellationToken cancellationToken = default) =>
        client.PatchAsJsonAsync<TValue>(HttpRequestMessage.UriOf(requestUri), value, options, cancellationToken);
    public static Task<HttpResponseMessage> PatchAsJsonAsync<TValue>(
        this HttpClient client, Uri requestUri, TValue value, JsonSerializerOptions options,
            CancellationToken cancellationToken = default) =>
        client.PatchAsync(requestUri, JsonContent.Create(value, null, options), cancellationToken);
}
