using System.IO;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;
using System.Threading;
using System.Threading.Tasks;
using Whet.Json;

namespace System.Text.Json;

public static partial class JsonSerializer
{
    public static bool IsReflectionEnabledByDefault => true;

    public static string Serialize<TValue>(TValue value, JsonSerializerOptions options = null) =>
        Serialize(value, typeof(TValue), options);
    public static string Serialize<TValue>(TValue value, JsonTypeInfo<TValue> jsonTypeInfo) =>
        Serialize(value, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static string Serialize(object value, JsonTypeInfo jsonTypeInfo) =>
        Serialize(value, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static string Serialize(object value, Type inputType, JsonSerializerContext context) =>
        Serialize(value, inputType, context.Options);
    public static string Serialize(object value, Type inputType, JsonSerializerOptions options = null) =>
        Written(value, inputType, options).PendingText;

    public static byte[] SerializeToUtf8Bytes<TValue>(TValue value, JsonSerializerOptions options = null) =>
        SerializeToUtf8Bytes(value, typeof(TValue), options);
    public static byte[] SerializeToUtf8Bytes<TValue>(TValue value, JsonTypeInfo<TValue> jsonTypeInfo) =>
        SerializeToUtf8Bytes(value, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static byte[] SerializeToUtf8Bytes(object value, JsonTypeInfo jsonTypeInfo) =>
        SerializeToUtf8Bytes(value, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static byte[] SerializeToUtf8Bytes(object value, Type inputType, JsonSerializerContext context) =>
        SerializeToUtf8Bytes(value, inputType, context.Options);
    public static byte[] SerializeToUtf8Bytes(object value, Type inputType, JsonSerializerOptions options = null) =>
        Written(value, inputType, options).Pending.ToArray();

    public static JsonDocument SerializeToDocument<TValue>(TValue value, JsonSerializerOptions options = null) =>
        SerializeToDocument(value, typeof(TValue), options);
    public static JsonDocument SerializeToDocument<TValue>(TValue value, JsonTypeInfo<TValue> jsonTypeInfo) =>
        SerializeToDocument(value, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static JsonDocument SerializeToDocument(object value, JsonTypeInfo jsonTypeInfo) =>
        SerializeToDocument(value, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static JsonDocument SerializeToDocument(object value, Type inputType, JsonSerializerContext context) =>
        SerializeToDocument(value, inputType, context.Options);
    public static JsonDocument SerializeToDocument(object value, Type inputType,
        JsonSerializerOptions options = null) =>
        JsonDocument.Parse(Written(value, inputType, options).PendingMemory, new() { MaxDepth = int.MaxValue });

    public static JsonElement SerializeToElement<TValue>(TValue value, JsonSerializerOptions options = null) =>
        SerializeToElement(value, typeof(TValue), options);
    public static JsonElement SerializeToElement<TValue>(TValue value, JsonTypeInfo<TValue> jsonTypeInfo) =>
        SerializeToElement(value, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static JsonElement SerializeToElement(object value, JsonTypeInfo jsonTypeInfo) =>
        SerializeToElement(value, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static JsonElement SerializeToElement(object value, Type inputType, JsonSerializerContext context) =>
        SerializeToElement(value, inputType, context.Options);
    public static JsonElement SerializeToElement(object value, Type inputType, JsonSerializerOptions options = null) =>
        SerializeToDocument(value, inputType, options).RootElement;

    public static JsonNode SerializeToNode<TValue>(TValue value, JsonSerializerOptions options = null) =>
        SerializeToNode(value, typeof(TValue), options);
    public static JsonNode SerializeToNode<TValue>(TValue value, JsonTypeInfo<TValue> jsonTypeInfo) =>
        SerializeToNode(value, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static JsonNode SerializeToNode(object value, JsonTypeInfo jsonTypeInfo) =>
        SerializeToNode(value, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static JsonNode SerializeToNode(object value, Type inputType, JsonSerializerContext context) =>
        SerializeToNode(value, inputType, context.Options);
    public static JsonNode SerializeToNode(object value, Type inputType, JsonSerializerOptions options = null) =>
        JsonNode.From(SerializeToElement(value, inputType, options),
            new() { PropertyNameCaseInsensitive = options?.PropertyNameCaseInsensitive == true });

    public static void Serialize<TValue>(Utf8JsonWriter writer, TValue value, JsonSerializerOptions options = null) =>
        Serialize(writer, value, typeof(TValue), options);
    public static void Serialize<TValue>(Utf8JsonWriter writer, TValue value, JsonTypeInfo<TValue> jsonTypeInfo) =>
        Serialize(writer, value, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static void Serialize(Utf8JsonWriter writer, object value, JsonTypeInfo jsonTypeInfo) =>
        Serialize(writer, value, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static void Serialize(Utf8JsonWriter writer, object value, Type inputType, JsonSerializerContext context) =>
        Serialize(writer, value, inputType, context.Options);
    public static void Serialize(Utf8JsonWriter writer, object value, Type inputType,
        JsonSerializerOptions options = null) =>
        Write(writer ?? throw new ArgumentNullException(nameof(writer)), value, inputType, options).FlushIfOutermost();

    public static void Serialize<TValue>(Stream utf8Json, TValue value, JsonSerializerOptions options = null) =>
        Serialize(utf8Json, value, typeof(TValue), options);
    public static void Serialize<TValue>(Stream utf8Json, TValue value, JsonTypeInfo<TValue> jsonTypeInfo) =>
        Serialize(utf8Json, value, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static void Serialize(Stream utf8Json, object value, JsonTypeInfo jsonTypeInfo) =>
        Serialize(utf8Json, value, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static void Serialize(Stream utf8Json, object value, Type inputType, JsonSerializerContext context) =>
        Serialize(utf8Json, value, inputType, context.Options);
    public static void Serialize(Stream utf8Json, object value, Type inputType, JsonSerializerOptions options = null) =>
        Serialize(new Utf8JsonWriter(utf8Json, options?.ForWriter ?? default), value, inputType, options);

    public static Task SerializeAsync<TValue>(Stream utf8Json, TValue value, JsonSerializerOptions options = null,
        CancellationToken cancellationToken = default) =>
        SerializeAsync(utf8Json, value, typeof(TValue), options, cancellationToken);
    public static Task SerializeAsync<TValue>(Stream utf8Json, TValue value, JsonTypeInfo<TValue> jsonTypeInfo,
        CancellationToken cancellationToken = default) =>
        SerializeAsync(utf8Json, value, jsonTypeInfo.Type, jsonTypeInfo.Options, cancellationToken);
    public static Task SerializeAsync(Stream utf8Json, object value, JsonTypeInfo jsonTypeInfo,
        CancellationToken cancellationToken = default) =>
        SerializeAsync(utf8Json, value, jsonTypeInfo.Type, jsonTypeInfo.Options, cancellationToken);
    public static Task SerializeAsync(Stream utf8Json, object value, Type inputType, JsonSerializerContext context,
        CancellationToken cancellationToken = default) =>
        SerializeAsync(utf8Json, value, inputType, context.Options, cancellationToken);
    public static Task SerializeAsync(Stream utf8Json, object value, Type inputType,
        JsonSerializerOptions options = null, CancellationToken cancellationToken = default) =>
        JsonStreams.WriteAsync(utf8Json
            ?? throw new ArgumentNullException(nameof(utf8Json)), value, inputType, options, cancellationToken);

    internal static Utf8JsonWriter Written(object value, Type type, JsonSerializerOptions options) =>
        Write(new(options?.ForWriter ?? default), value, type, options);

    static Utf8JsonWriter Write(Utf8JsonWriter writer, object value, Type type, JsonSerializerOptions options)
    {
        Faults.WriteRoot(writer, value, type, options ?? JsonSerializerOptions.Default);
        return writer;
    }
}
