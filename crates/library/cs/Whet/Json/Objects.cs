using System;
using System.Text.Json;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;

namespace Whet.Json;

/// <summary>Converts a class, record or struct as an object with one property for each of its own.</summary>
internal sealed class Objects(Type type, JsonSerializerOptions settings) : Container(type)
{
    /// <summary>Stands for a property that the text has, but whose value is kept nowhere.</summary>
    static readonly object Present = new();

    // Found on first use, since a type may contain itself.
    public JsonTypeInfo Contract => field ??= settings.Resolve(Type);
    JsonPropertyInfo[] Properties => field ??= Contract.Settle();
    Factory Creation => field ??= new(Contract, Type.IsAbstract && Contract.CreateObject is null ? [] : Properties);

    /// <summary>
    /// A value that is known only as an object is written as its nearest polymorphic ancestor would write it.
    /// </summary>
    internal override JsonConverter AsRuntimeType => field ??= Polymorphism.Ancestor(Type, settings) ?? this;

    protected override void Write(Utf8JsonWriter writer, object value, string id, JsonSerializerOptions options)
    {
        StartObject(writer, id);
        Objects exact = Contract.PolymorphismOptions is { } family
            ? Polymorphism.WriteDiscriminator(writer, family, this, value.GetType(), settings) : this;
        exact.WriteProperties(writer, value);
        writer.WriteEndObject();
    }

    void WriteProperties(Utf8JsonWriter writer, object value)
    {
        JsonPropertyInfo[] properties = Properties;
        Contract.OnSerializing?.Invoke(value);
        int index = 0;
        try
        {
            for (; index < properties.Length; index++) properties[index].Write(writer, value);
        }
        catch (Exception) when (Faults.NoteMember(writer, properties[index].MemberName)) { }
        Contract.OnSerialized?.Invoke(value);
    }

    protected override object Read(ref Utf8JsonReader reader, object existing, JsonSerializerOptions options)
    {
        if (reader.TokenType == JsonTokenType.StartObject && existing is null
            && Contract.PolymorphismOptions is null) _ = Creation;
        string id = StartObject(ref reader);
        if (Contract.PolymorphismOptions is not { } family) return ReadProperties(ref reader, existing, id, null);
        Objects exact = Polymorphism.ReadDiscriminator(ref reader, family, this, settings);
        return exact.ReadProperties(ref reader, existing, id, family.TypeDiscriminatorPropertyName);
    }

    object ReadProperties(ref Utf8JsonReader reader, object instance, string id, string discriminator)
    {
        JsonPropertyInfo[] properties = Properties;
        if (instance is null && !Creation.HasParameters) instance = Creation.Create(null, null);
        if (instance is not null) Begin(instance, id, reader.References);

        // Until a constructor has its arguments, the values wait here.
        bool waits = instance is null, counts = waits || Contract.HasRequiredProperties
            || !settings.AllowDuplicateProperties;
        object[] values = counts ? new object[properties.Length] : null;
        for (int expected = 0; reader.TokenType != JsonTokenType.EndObject; reader.Read())
        {
            int found = Find(reader.ValueSpan, expected);
            if (found < 0)
            {
                ReadUnmapped(ref reader, instance, values, discriminator);
                continue;
            }
            JsonPropertyInfo property = properties[found];
            reader.Read();
            if (counts && values[found] is not null && !settings.AllowDuplicateProperties)
                throw Faults.Duplicate(property.Name, Type);
            object value = Present;
            if (!waits) property.Read(ref reader, instance);
            else if (property.CanSet || Creation.Takes(found))
                value = property.Converter.ReadAny(ref reader, settings) ?? DBNull.Value;
            else reader.Skip();
            if (counts) values[found] = value;
            expected = found + 1;
        }
        if (Contract.HasRequiredProperties || waits && settings.RespectRequiredConstructorParameters)
            RequirePresent(values);
        if (waits) instance = Construct(values, id, reader.References);
        Contract.OnDeserialized?.Invoke(instance);
        return instance;
    }

    void Begin(object instance, string id, References references)
    {
        if (id is not null) references.Add(id, instance);
        Contract.OnDeserializing?.Invoke(instance);
    }

    /// <summary>Among the values, null is one that the text lacks, and DBNull is null.</summary>
    object Construct(object[] values, string id, References references)
    {
        object instance = Creation.Create(values, DBNull.Value);
        Begin(instance, id, references);
        for (int i = 0; i < values.Length; i++)
        {
            if (values[i] is { } value && value != Present && !Creation.Takes(i))
                Properties[i].Store(instance, value is DBNull ? null : value);
        }
        return instance;
    }

    /// <summary>Properties mostly come in the order that they were declared.</summary>
    int Find(ReadOnlySpan<byte> name, int expected)
    {
        JsonPropertyInfo[] properties = Properties;
        int count = properties.Length - (properties is [.., { IsExtensionData: true }] ? 1 : 0);
        for (int i = 0, at = expected; i < count; i++, at++)
        {
            if (at >= count) at = 0;
            if (name.SequenceEqual(properties[at].Utf8Name)) return at;
        }
        if (!settings.PropertyNameCaseInsensitive && !name.Contains((byte)'\\')) return -1;
        string text = JsonText.String(name);
        for (int at = 0; at < count; at++)
        {
            if (settings.PropertyNameCaseInsensitive
                ? Ordinal.EqualIgnoringCase(text, properties[at].Name) : text == properties[at].Name) return at;
        }
        return -1;
    }

    [Compact]
    void ReadUnmapped(ref Utf8JsonReader reader, object instance, object[] values, string discriminator)
    {
        bool expectsMetadata = discriminator is not null || reader.References?.Preserves == true;
        if (expectsMetadata && reader.ValueSpan is [(byte)'$', ..]
            || discriminator is not null && reader.ValueTextEquals(discriminator))
        {
            if (!settings.AllowOutOfOrderMetadataProperties)
                throw Faults.Located(
                    "The metadata property is either not supported by the type or is not the first property in the "
                        + "deserialized JSON object.");
        }
        else if (Properties is [.., { IsExtensionData: true } rest])
        {
            object map = (instance is null ? values[^1] : rest.Load(instance))
                ?? (rest.Converter as Map)?.Create() ?? new JsonObject();
            if (instance is null) values[^1] = map;
            else if (rest.CanSet) rest.Store(instance, map);
            if (rest.Converter is Map entries) entries.ReadEntry(ref reader, map, settings);
            else ((JsonObject)map)[reader.GetString()] = JsonNode.Parse(ref reader);
            return;
        }
        else if ((Contract.UnmappedMemberHandling
            ?? settings.UnmappedMemberHandling) == JsonUnmappedMemberHandling.Disallow)
        {
            throw new JsonException("The JSON property '" + reader.GetString()
                + "' could not be mapped to any .NET member contained in type '" + Type + "'.");
        }
        reader.Skip();
    }

    [Compact]
    void RequirePresent(object[] values)
    {
        string missing = null;
        for (int i = 0; i < values.Length; i++)
        {
            bool isRequired = Properties[i].IsRequired || settings.RespectRequiredConstructorParameters
                && Creation.Needs(i);
            if (isRequired && values[i] is null) missing += (missing is null ? "'" : ", '") + Properties[i].Name + "'";
        }
        if (missing != null) throw new JsonException("JSON deserialization for type '" + Type
            + "' was missing required properties including: " + missing + ".");
    }
}
