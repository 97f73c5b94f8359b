using System.IO;
using System.Threading;
using System.Threading.Tasks;
using Whet.Json;

namespace System.Text.Json.Nodes;

public struct JsonNodeOptions
{
    public bool PropertyNameCaseInsensitive { get; set; }
}

public abstract partial class JsonNode
{
    private protected JsonNode(JsonNodeOptions? options) => Options = options;

    public JsonNodeOptions? Options => field ?? Parent?.Options;
    public JsonNode Parent { get; internal set; }
    public JsonNode Root => Parent?.Root ?? this;

    public JsonNode this[int index]
    {
        get => this is JsonObject members ? members.GetAt(index).Value : AsArray().Items[index];
        set
        {
            if (this is JsonObject members) members.SetAt(index, value);
            else AsArray().Replace(index, value);
        }
    }

    public JsonNode this[string propertyName]
    {
        get => AsObject().TryGetPropertyValue(propertyName, out JsonNode value) ? value : null;
        set => AsObject().Set(propertyName, value);
    }

    public JsonArray AsArray() => this as JsonArray ?? throw NotA(nameof(JsonArray));
    public JsonObject AsObject() => this as JsonObject ?? throw NotA(nameof(JsonObject));
    public JsonValue AsValue() => this as JsonValue ?? throw NotA(nameof(JsonValue));
    public virtual T GetValue<T>() => throw NotA(nameof(JsonValue));
    public abstract void WriteTo(Utf8JsonWriter writer, JsonSerializerOptions options = null);

    public JsonValueKind GetValueKind() =>
        this is JsonObject ? JsonValueKind.Object : this is JsonArray ? JsonValueKind.Array : ToElement().ValueKind;
    public int GetElementIndex() => (Parent as JsonArray ?? throw WrongParent(nameof(JsonArray))).IndexOf(this);
    public string GetPropertyName() => (Parent as JsonObject ?? throw WrongParent(nameof(JsonObject))).NameOf(this);
    public string GetPath() => Parent is null ? "$" : Parent.GetPath()
        + (Parent is JsonArray ? "[" + GetElementIndex() + "]" : Faults.PathStep(GetPropertyName()));

    public JsonNode DeepClone() => this is JsonValue value ? value.Copy() : From(ToElement(), Options);
    public static bool DeepEquals(JsonNode node1, JsonNode node2) =>
        node1 is null || node2 is null ? node1 == node2 : JsonElement.DeepEquals(node1.ToElement(), node2.ToElement());

    public void ReplaceWith<T>(T value)
    {
        if (Parent is JsonArray) Parent[GetElementIndex()] = JsonValue.NodeFor(value);
        else if (Parent != null) Parent[GetPropertyName()] = JsonValue.NodeFor(value);
    }

    public string ToJsonString(JsonSerializerOptions options = null) =>
        Written(options?.ForWriter ?? default, options).PendingText;
    public override string ToString() =>
        GetValueKind() == JsonValueKind.String
            ? ToElement().GetString() : Written(new() { Indented = true }, null).PendingText;

    public static JsonNode Parse(string json, JsonNodeOptions? nodeOptions = null,
        JsonDocumentOptions documentOptions = default) =>
        From(JsonElement.Parse(json, documentOptions), nodeOptions);

    public static JsonNode Parse(ReadOnlySpan<byte> utf8Json, JsonNodeOptions? nodeOptions = null,
        JsonDocumentOptions documentOptions = default) =>
        From(JsonDocument.Parse(utf8Json.ToArray(), documentOptions).RootElement, nodeOptions);

    public static JsonNode Parse(Stream utf8Json, JsonNodeOptions? nodeOptions = null,
        JsonDocumentOptions documentOptions = default) =>
        Parse(JsonDocument.Contents(utf8Json).Span, nodeOptions, documentOptions);

    public static async Task<JsonNode> ParseAsync(Stream utf8Json, JsonNodeOptions? nodeOptions = null,
        JsonDocumentOptions documentOptions = default,
        CancellationToken cancellationToken = default) =>
        From((await JsonDocument.ParseAsync(utf8Json, documentOptions,
            cancellationToken).ConfigureAwait(false)).RootElement, nodeOptions);

    public static JsonNode Parse(ref Utf8JsonReader reader, JsonNodeOptions? nodeOptions = null) =>
        From(JsonElement.ParseValue(ref reader), nodeOptions);

    internal static JsonNode From(JsonElement element, JsonNodeOptions? options) => element.ValueKind switch
    {
        JsonValueKind.Object => JsonObject.Create(element, options),
        JsonValueKind.Array => JsonArray.Create(element, options),
        _ => JsonValue.Create(element, options),
    };

    internal virtual JsonElement ToElement() =>
        JsonDocument.Parse(Written(default, null).Pending.ToArray(), new() { MaxDepth = int.MaxValue }).RootElement;

    internal static void Write(JsonNode node, Utf8JsonWriter writer, JsonSerializerOptions options)
    {
        if (node is null) writer.WriteNullValue();
        else node.WriteTo(writer, options);
    }

    private protected JsonNode Adopted(JsonNode child)
    {
        if (child?.Parent != null) throw new InvalidOperationException("The node already has a parent.");
        if (child == Root) throw new InvalidOperationException("A node cycle was detected.");
        child?.Parent = this;
        return child;
    }

    Utf8JsonWriter Written(JsonWriterOptions layout, JsonSerializerOptions options)
    {
        var writer = new Utf8JsonWriter(layout);
        WriteTo(writer, options);
        return writer;
    }

    static InvalidOperationException NotA(string type) => new("The node must be of type '" + type + "'.");
    static InvalidOperationException WrongParent(string type) =>
        new("The node must have a parent node of type '" + type + "'.");
}
