using System.IO;
using System.Text.Json.Nodes;
using System.Threading;
using System.Threading.Tasks;
using Whet.Json;

namespace System.Text.Json;

public static class JsonSerializer
{
    public static string Serialize<TValue>(TValue value, JsonSerializerOptions options = null) => Serialize(value, typeof(TValue), options);
    public static string Serialize(object value, Type inputType, JsonSerializerOptions options = null) => Written(value, inputType, options).PendingText;
    public static byte[] SerializeToUtf8Bytes<TValue>(TValue value, JsonSerializerOptions options = null) => SerializeToUtf8Bytes(value, typeof(TValue), options);
    public static byte[] SerializeToUtf8Bytes(object value, Type inputType, JsonSerializerOptions options = null) => Written(value, inputType, options).Pending.ToArray();
    public static JsonDocument SerializeToDocument<TValue>(TValue value, JsonSerializerOptions options = null) => JsonDocument.Parse(SerializeToUtf8Bytes(value, options));
    public static JsonElement SerializeToElement<TValue>(TValue value, JsonSerializerOptions options = null) => SerializeToDocument(value, options).RootElement;
    public static JsonNode SerializeToNode<TValue>(TValue value, JsonSerializerOptions options = null) => JsonNode.From(SerializeToElement(value, options), null);
    public static void Serialize<TValue>(Utf8JsonWriter writer, TValue value, JsonSerializerOptions options = null) => Serialize(writer, value, typeof(TValue), options);

    public static void Serialize<TValue>(Stream utf8Json, TValue value, JsonSerializerOptions options = null)
    {
        ArgumentNullException.ThrowIfNull(utf8Json);
        utf8Json.Write(Written(value, typeof(TValue), options).Pending);
        utf8Json.Flush();
    }

    public static async Task SerializeAsync<TValue>(Stream utf8Json, TValue value, JsonSerializerOptions options = null, CancellationToken cancellationToken = default)
    {
        ArgumentNullException.ThrowIfNull(utf8Json);
        await utf8Json.WriteAsync(SerializeToUtf8Bytes(value, options), cancellationToken).ConfigureAwait(false);
        await utf8Json.FlushAsync(cancellationToken).ConfigureAwait(false);
    }

    public static void Serialize(Utf8JsonWriter writer, object value, Type inputType, JsonSerializerOptions options = null)
    {
        ArgumentNullException.ThrowIfNull(writer);
        options ??= JsonSerializerOptions.Default;
        options.GetConverter(inputType).WriteAny(writer, value, options);
        writer.FlushIfOutermost();
    }

    static Utf8JsonWriter Written(object value, Type type, JsonSerializerOptions options)
    {
        var writer = new Utf8JsonWriter(options?.ForWriter ?? default);
        Serialize(writer, value, type, options);
        return writer;
    }

    public static TValue Deserialize<TValue>(string json, JsonSerializerOptions options = null) => (TValue)Deserialize(json, typeof(TValue), options);
    public static TValue Deserialize<TValue>(ReadOnlySpan<char> json, JsonSerializerOptions options = null) => Deserialize<TValue>(json.ToString(), options);
    public static TValue Deserialize<TValue>(ReadOnlySpan<byte> utf8Json, JsonSerializerOptions options = null) => (TValue)Deserialize(utf8Json, typeof(TValue), options);
    public static TValue Deserialize<TValue>(Stream utf8Json, JsonSerializerOptions options = null) => Deserialize<TValue>(JsonDocument.Contents(utf8Json), options);
    public static TValue Deserialize<TValue>(ref Utf8JsonReader reader, JsonSerializerOptions options = null) => (TValue)Deserialize(ref reader, typeof(TValue), options);
    public static TValue Deserialize<TValue>(this JsonElement element, JsonSerializerOptions options = null) => Deserialize<TValue>(element.GetRawText(), options);
    public static TValue Deserialize<TValue>(this JsonDocument document, JsonSerializerOptions options = null) => document.RootElement.Deserialize<TValue>(options);
    public static TValue Deserialize<TValue>(this JsonNode node, JsonSerializerOptions options = null) => Deserialize<TValue>(node?.ToJsonString(options) ?? "null", options);
    public static object Deserialize(this JsonElement element, Type returnType, JsonSerializerOptions options = null) => Deserialize(element.GetRawText(), returnType, options);

    public static async ValueTask<TValue> DeserializeAsync<TValue>(Stream utf8Json, JsonSerializerOptions options = null, CancellationToken cancellationToken = default) =>
        Deserialize<TValue>(await JsonDocument.ContentsAsync(utf8Json, cancellationToken).ConfigureAwait(false), options);

    public static object Deserialize(string json, Type returnType, JsonSerializerOptions options = null) =>
        Deserialize(Encoding.UTF8.GetBytes(json ?? throw new ArgumentNullException(nameof(json))), returnType, options);

    public static object Deserialize(ReadOnlySpan<byte> utf8Json, Type returnType, JsonSerializerOptions options = null)
    {
        var reader = new Utf8JsonReader(utf8Json, options?.ForReader ?? default);
        return Conversions.ReadRoot(ref reader, returnType, options ?? JsonSerializerOptions.Default, isWholeText: true);
    }

    public static object Deserialize(ref Utf8JsonReader reader, Type returnType, JsonSerializerOptions options = null) =>
        Conversions.ReadRoot(ref reader, returnType, options ?? JsonSerializerOptions.Default, isWholeText: false);
}
