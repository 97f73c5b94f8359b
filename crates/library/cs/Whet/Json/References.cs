using System;
using System.Collections.Generic;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace Whet.Json;

/// <summary>The objects that one call of the serialiser has met, under a ReferenceHandler.</summary>
internal sealed class References(ReferenceResolver resolver)
{
    /// <summary>The objects that are being written, when cycles are cut.</summary>
    readonly HashSet<object> open = new(ReferenceEqualityComparer.Instance);

    public bool Preserves => resolver is not null;

    public static References For(JsonSerializerOptions options) => options.ReferenceHandler?.Start();

    public bool WouldCycle(object value) => value is not null && open.Contains(value);

    /// <summary>
    /// False if a reference or null was written in its place. Otherwise the id is the one to write, if any.
    /// </summary>
    public bool Enter(Utf8JsonWriter writer, object value, bool canBeReferenced, out string id)
    {
        id = null;
        if (value.GetType().IsValueType || Preserves && !canBeReferenced) return true;
        if (!Preserves)
        {
            if (open.Add(value)) return true;
            writer.WriteNullValue();
            return false;
        }
        id = resolver.GetReference(value, out bool exists);
        if (!exists) return true;
        writer.WriteStartObject();
        writer.WriteString("$ref", id);
        writer.WriteEndObject();
        return false;
    }

    public void Leave(object value) => open.Remove(value);
    public void Add(string id, object value) => resolver.AddReference(id, value);

    /// <summary>Reads { "$ref": id }, if that is where the reader is.</summary>
    public bool TryReadReference(ref Utf8JsonReader reader, out object value)
    {
        var ahead = reader;
        value = null;
        if (reader.TokenType != JsonTokenType.StartObject || !ahead.Read() || Metadata(ref ahead, "$ref") is not { } id)
            return false;
        reader = ahead;
        if (reader.TokenType != JsonTokenType.EndObject)
            throw Faults.Located(
                "A JSON object that contains a '$ref' metadata property must not contain any other properties.");
        value = resolver.ResolveReference(id);
        return true;
    }

    /// <summary>Moves past the property of this name, if the reader is at it, and gives its value.</summary>
    public string Metadata(ref Utf8JsonReader reader, string name)
    {
        if (!Preserves || reader.TokenType != JsonTokenType.PropertyName || !reader.ValueTextEquals(name)) return null;
        reader.Read();
        if (reader.TokenType != JsonTokenType.String)
            throw Faults.Located(
                "The '$id', '$ref' or '$type' metadata properties must be JSON strings. Current token type is '"
                    + reader.TokenType + "'.");
        string value = reader.GetString();
        reader.Read();
        return value;
    }
}

internal sealed class NumberingResolver : ReferenceResolver
{
    readonly Dictionary<object, string> ids = new(ReferenceEqualityComparer.Instance);
    readonly Dictionary<string, object> objects = [];

    public override string GetReference(object value, out bool alreadyExists) =>
        (alreadyExists = ids.TryGetValue(value, out string id)) ? id : ids[value] = (ids.Count + 1).ToString();

    public override object ResolveReference(string referenceId) =>
        objects.GetValueOrDefault(referenceId)
            ?? throw Faults.Located("Reference '" + referenceId + "' was not found.");

    public override void AddReference(string referenceId, object value)
    {
        if (!objects.TryAdd(referenceId, value))
            throw Faults.Located("The value of the '$id' metadata property '" + referenceId
                + "' conflicts with an existing identifier.");
    }
}

/// <summary>
/// A converter of objects or collections, which can be referred to, nest, and be filled after they are made.
/// </summary>
internal abstract class Container(Type type) : JsonConverter(type)
{
    protected virtual bool CanBeReferenced => true;

    protected abstract void Write(Utf8JsonWriter writer, object value, string id, JsonSerializerOptions options);

    /// <summary>Fills the existing value, if there is one.</summary>
    protected abstract object Read(ref Utf8JsonReader reader, object existing, JsonSerializerOptions options);

    internal sealed override object ReadValue(ref Utf8JsonReader reader, JsonSerializerOptions options) =>
        ReadInto(ref reader, null, options);

    public object ReadInto(ref Utf8JsonReader reader, object existing, JsonSerializerOptions options) =>
        reader.References?.TryReadReference(ref reader, out object known) == true
            ? known : Read(ref reader, existing, options);

    internal sealed override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options)
    {
        Faults.CheckDepth(writer, options);
        string id = null;
        if (writer.References?.Enter(writer, value, CanBeReferenced, out id) == false) return;
        Write(writer, value, id, options);
        writer.References?.Leave(value);
    }

    protected static void StartObject(Utf8JsonWriter writer, string id)
    {
        writer.WriteStartObject();
        if (id is not null) writer.WriteString("$id", id);
    }

    /// <summary>Moves to the first property after any id, which it returns.</summary>
    protected string StartObject(ref Utf8JsonReader reader)
    {
        if (reader.TokenType != JsonTokenType.StartObject) throw Faults.Unconvertible(Type);
        reader.Read();
        return reader.References?.Metadata(ref reader, "$id");
    }

    protected NotSupportedException CannotFill() =>
        new("The collection type '" + Type
            + "' is abstract, an interface, or is read only, and could not be instantiated and populated.");
}
