using Whet.Json;

namespace System.Text.Json.Nodes;

/// <summary>Holds a parsed element, or any value that the serialiser can write.</summary>
public sealed class JsonValue : JsonNode
{
    readonly object value;

    JsonValue(object value, JsonNodeOptions? options) : base(options) => this.value = value;

    public static JsonValue Create<T>(T value, JsonNodeOptions? options = null) => (object)value switch
    {
        null or JsonElement { ValueKind: JsonValueKind.Null } => null,
        JsonNode => throw new ArgumentException("A JsonNode cannot be used as a value.", nameof(value)),
        JsonElement { ValueKind: JsonValueKind.Object or JsonValueKind.Array } =>
            throw new InvalidOperationException("The element cannot be an object or array."),
        var boxed => new(boxed, options),
    };

    internal static JsonNode NodeFor<T>(T value) => (object)value switch
    {
        JsonNode node => node,
        JsonElement element => From(element, null),
        var other => Create(other),
    };

    public override T GetValue<T>() => TryGetValue(out T found)
        ? found
        : throw new InvalidOperationException((value is JsonElement element
            ? "An element of type '" + element.ValueKind : "A value of type '" + value.GetType())
            + "' cannot be converted to a '" + typeof(T) + "'.");

    public bool TryGetValue<T>(out T value)
    {
        object found = this.value;
        if (found is JsonElement element and not T)
        {
            var reader = new Utf8JsonReader(element.Raw);
            reader.Read();
            found = (JsonSerializerOptions.Default.ConverterFor(Nullable.GetUnderlyingType(typeof(T))
                ?? typeof(T)) as Scalar)?.TryRead(ref reader, JsonSerializerOptions.Default);
        }
        value = found is T typed ? typed : default;
        return found is T;
    }

    public override void WriteTo(Utf8JsonWriter writer, JsonSerializerOptions options = null)
    {
        if (value is JsonElement element) element.WriteTo(writer);
        else JsonSerializer.Serialize(writer, value, options);
    }

    internal override JsonElement ToElement() => value is JsonElement element ? element : base.ToElement();
    internal JsonValue Copy() => new(value, Options);
}
