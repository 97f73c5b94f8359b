using System.Collections.Generic;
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
    public static TValue Deserialize<TValue>(string json, JsonSerializerOptions options = null) =>
        (TValue)Deserialize(json, typeof(TValue), options);
    public static TValue Deserialize<TValue>(string json, JsonTypeInfo<TValue> jsonTypeInfo) =>
        (TValue)Deserialize(json, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static object Deserialize(string json, JsonTypeInfo jsonTypeInfo) =>
        Deserialize(json, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static object Deserialize(string json, Type returnType, JsonSerializerContext context) =>
        Deserialize(json, returnType, context.Options);
    public static object Deserialize(string json, Type returnType, JsonSerializerOptions options = null) =>
        Deserialize((json ?? throw new ArgumentNullException(nameof(json))).AsSpan(), returnType, options);

    public static TValue Deserialize<TValue>(ReadOnlySpan<char> json, JsonSerializerOptions options = null) =>
        (TValue)Deserialize(json, typeof(TValue), options);
    public static TValue Deserialize<TValue>(ReadOnlySpan<char> json, JsonTypeInfo<TValue> jsonTypeInfo) =>
        (TValue)Deserialize(json, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static object Deserialize(ReadOnlySpan<char> json, JsonTypeInfo jsonTypeInfo) =>
        Deserialize(json, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static object Deserialize(ReadOnlySpan<char> json, Type returnType, JsonSerializerContext context) =>
        Deserialize(json, returnType, context.Options);
    public static object Deserialize(ReadOnlySpan<char> json, Type returnType, JsonSerializerOptions options = null) =>
        Deserialize(JsonText.Utf8Of(json), returnType, options);

    public static TValue Deserialize<TValue>(ReadOnlySpan<byte> utf8Json, JsonSerializerOptions options = null) =>
        (TValue)Deserialize(utf8Json, typeof(TValue), options);
    public static TValue Deserialize<TValue>(ReadOnlySpan<byte> utf8Json, JsonTypeInfo<TValue> jsonTypeInfo) =>
        (TValue)Deserialize(utf8Json, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static object Deserialize(ReadOnlySpan<byte> utf8Json, JsonTypeInfo jsonTypeInfo) =>
        Deserialize(utf8Json, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static object Deserialize(ReadOnlySpan<byte> utf8Json, Type returnType, JsonSerializerContext context) =>
        Deserialize(utf8Json, returnType, context.Options);
    public static object Deserialize(ReadOnlySpan<byte> utf8Json, Type returnType,
        JsonSerializerOptions options = null) =>
        ReadWhole(new(utf8Json, options?.ForReader ?? default), returnType, options);

    public static TValue Deserialize<TValue>(Stream utf8Json, JsonSerializerOptions options = null) =>
        (TValue)Deserialize(utf8Json, typeof(TValue), options);
    public static TValue Deserialize<TValue>(Stream utf8Json, JsonTypeInfo<TValue> jsonTypeInfo) =>
        (TValue)Deserialize(utf8Json, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static object Deserialize(Stream utf8Json, JsonTypeInfo jsonTypeInfo) =>
        Deserialize(utf8Json, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static object Deserialize(Stream utf8Json, Type returnType, JsonSerializerContext context) =>
        Deserialize(utf8Json, returnType, context.Options);
    public static object Deserialize(Stream utf8Json, Type returnType, JsonSerializerOptions options = null) =>
        Deserialize(JsonDocument.Contents(utf8Json).Span, returnType, options);

    public static TValue Deserialize<TValue>(ref Utf8JsonReader reader, JsonSerializerOptions options = null) =>
        (TValue)Deserialize(ref reader, typeof(TValue), options);
    public static TValue Deserialize<TValue>(ref Utf8JsonReader reader, JsonTypeInfo<TValue> jsonTypeInfo) =>
        (TValue)Deserialize(ref reader, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static object Deserialize(ref Utf8JsonReader reader, JsonTypeInfo jsonTypeInfo) =>
        Deserialize(ref reader, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static object Deserialize(ref Utf8JsonReader reader, Type returnType, JsonSerializerContext context) =>
        Deserialize(ref reader, returnType, context.Options);
    public static object Deserialize(ref Utf8JsonReader reader, Type returnType,
        JsonSerializerOptions options = null) =>
        Faults.ReadRoot(ref reader, returnType, options ?? JsonSerializerOptions.Default, isWholeText: false);

    public static TValue Deserialize<TValue>(this JsonElement element, JsonSerializerOptions options = null) =>
        (TValue)Deserialize(element, typeof(TValue), options);
    public static TValue Deserialize<TValue>(this JsonElement element, JsonTypeInfo<TValue> jsonTypeInfo) =>
        (TValue)Deserialize(element, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static object Deserialize(this JsonElement element, JsonTypeInfo jsonTypeInfo) =>
        Deserialize(element, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static object Deserialize(this JsonElement element, Type returnType, JsonSerializerContext context) =>
        Deserialize(element, returnType, context.Options);
    public static object Deserialize(this JsonElement element, Type returnType, JsonSerializerOptions options = null) =>
        ReadWhole(element.Reader, returnType, options);

    public static TValue Deserialize<TValue>(this JsonDocument document, JsonSerializerOptions options = null) =>
        (TValue)Deserialize(document, typeof(TValue), options);
    public static TValue Deserialize<TValue>(this JsonDocument document, JsonTypeInfo<TValue> jsonTypeInfo) =>
        (TValue)Deserialize(document, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static object Deserialize(this JsonDocument document, JsonTypeInfo jsonTypeInfo) =>
        Deserialize(document, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static object Deserialize(this JsonDocument document, Type returnType, JsonSerializerContext context) =>
        Deserialize(document, returnType, context.Options);
    public static object Deserialize(this JsonDocument document, Type returnType,
        JsonSerializerOptions options = null) =>
        document.RootElement.Deserialize(returnType, options);

    public static TValue Deserialize<TValue>(this JsonNode node, JsonSerializerOptions options = null) =>
        (TValue)Deserialize(node, typeof(TValue), options);
    public static TValue Deserialize<TValue>(this JsonNode node, JsonTypeInfo<TValue> jsonTypeInfo) =>
        (TValue)Deserialize(node, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static object Deserialize(this JsonNode node, JsonTypeInfo jsonTypeInfo) =>
        Deserialize(node, jsonTypeInfo.Type, jsonTypeInfo.Options);
    public static object Deserialize(this JsonNode node, Type returnType, JsonSerializerContext context) =>
        Deserialize(node, returnType, context.Options);
    public static object Deserialize(this JsonNode node, Type returnType, JsonSerializerOptions options = null) =>
        Deserialize(node?.ToJsonString(options) ?? "null", returnType, options);

    public static ValueTask<TValue> DeserializeAsync<TValue>(Stream utf8Json, JsonSerializerOptions options = null,
        CancellationToken cancellationToken = default) =>
        JsonStreams.ReadAsync<TValue>(utf8Json, typeof(TValue), options, cancellationToken);
    public static ValueTask<TValue> DeserializeAsync<TValue>(Stream utf8Json, JsonTypeInfo<TValue> jsonTypeInfo,
        CancellationToken cancellationToken = default) =>
        JsonStreams.ReadAsync<TValue>(utf8Json, jsonTypeInfo.Type, jsonTypeInfo.Options, cancellationToken);
    public static ValueTask<object> DeserializeAsync(Stream utf8Json, JsonTypeInfo jsonTypeInfo,
        CancellationToken cancellationToken = default) =>
        DeserializeAsync(utf8Json, jsonTypeInfo.Type, jsonTypeInfo.Options, cancellationToken);
    public static ValueTask<object> DeserializeAsync(Stream utf8Json, Type returnType, JsonSerializerContext context,
        CancellationToken cancellationToken = default) =>
        DeserializeAsync(utf8Json, returnType, context.Options, cancellationToken);
    public static ValueTask<object> DeserializeAsync(Stream utf8Json, Type returnType,
        JsonSerializerOptions options = null, CancellationToken cancellationToken = default) =>
        JsonStreams.ReadAsync<object>(utf8Json, returnType, options, cancellationToken);

    public static IAsyncEnumerable<TValue> DeserializeAsyncEnumerable<TValue>(Stream utf8Json,
        JsonSerializerOptions options = null, CancellationToken cancellationToken = default) =>
        JsonStreams.ReadEachAsync<TValue>(utf8Json, false, options, cancellationToken);
    public static IAsyncEnumerable<TValue> DeserializeAsyncEnumerable<TValue>(Stream utf8Json, bool topLevelValues,
        JsonSerializerOptions options = null, CancellationToken cancellationToken = default) =>
        JsonStreams.ReadEachAsync<TValue>(utf8Json, topLevelValues, options, cancellationToken);
    public static IAsyncEnumerable<TValue> DeserializeAsyncEnumerable<TValue>(Stream utf8Json,
        JsonTypeInfo<TValue> jsonTypeInfo, CancellationToken cancellationToken = default) =>
        JsonStreams.ReadEachAsync<TValue>(utf8Json, false, jsonTypeInfo.Options, cancellationToken);
    public static IAsyncEnumerable<TValue> DeserializeAsyncEnumerable<TValue>(Stream utf8Json,
        JsonTypeInfo<TValue> jsonTypeInfo, bool topLevelValues, CancellationToken cancellationToken = default) =>
        JsonStreams.ReadEachAsync<TValue>(utf8Json, topLevelValues, jsonTypeInfo.Options, cancellationToken);

    static object ReadWhole(Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
        Faults.ReadRoot(ref reader, type, options ?? JsonSerializerOptions.Default, isWholeText: true);
}
