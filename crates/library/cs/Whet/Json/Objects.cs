using System;
using System.Collections.Generic;
using System.Reflection;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace Whet.Json;

/// <summary>Converts a class, record or struct as an object with one property for each of its own.</summary>
internal sealed class Objects(Type type, JsonSerializerOptions settings) : JsonConverter(type)
{
    static readonly object Absent = new();

    readonly JsonDerivedTypeAttribute[] derived = CustomAttributes.Make<JsonDerivedTypeAttribute>(type, typeof(JsonDerivedTypeAttribute), false);
    readonly string discriminator = type.GetCustomAttribute<JsonPolymorphicAttribute>(false)?.TypeDiscriminatorPropertyName ?? "$type";

    // Found on first use, since a type may contain itself.
    Property[] Properties => field ??= Property.AllOf(Type, settings);
    Factory Creation => field ??= new(Type, Properties);

    internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options)
    {
        Conversions.CheckDepth(writer, options);
        writer.WriteStartObject();
        foreach (Property property in (derived.Length == 0 ? this : WriteDiscriminator(writer, value.GetType())).Properties) property.Write(writer, value);
        writer.WriteEndObject();
    }

    Objects WriteDiscriminator(Utf8JsonWriter writer, Type exact)
    {
        JsonDerivedTypeAttribute known = Array.Find(derived, each => each.DerivedType == exact);
        if (known is null && exact != Type) throw new NotSupportedException("Runtime type '" + exact + "' is not supported by polymorphic type '" + Type + "'.");
        if (known?.TypeDiscriminator is string name) writer.WriteString(discriminator, name);
        if (known?.TypeDiscriminator is int number) writer.WriteNumber(discriminator, number);
        return (Objects)settings.GetConverter(exact);
    }

    internal override object ReadValue(ref Utf8JsonReader reader, JsonSerializerOptions options)
    {
        if (reader.TokenType != JsonTokenType.StartObject) throw Conversions.Unconvertible(Type);
        reader.Read();
        if (derived.Length == 0 || reader.TokenType != JsonTokenType.PropertyName || !reader.ValueTextEquals(discriminator)) return ReadProperties(ref reader);
        reader.Read();
        object written = reader.TokenType == JsonTokenType.Number ? reader.GetInt32() : reader.GetString();
        reader.Read();
        JsonDerivedTypeAttribute known = Array.Find(derived, each => Equals(each.TypeDiscriminator, written))
            ?? throw new JsonException("") { Problem = "Read unrecognized type discriminator id '" + written + "'." };
        return ((Objects)settings.GetConverter(known.DerivedType)).ReadProperties(ref reader);
    }

    object ReadProperties(ref Utf8JsonReader reader)
    {
        Property[] properties = Properties;
        Factory creation = Creation;
        var values = new object[properties.Length];
        Array.Fill(values, Absent);
        for (int expected = 0; reader.TokenType != JsonTokenType.EndObject; reader.Read())
        {
            int found = Find(reader.ValueSpan, expected);
            if (found < 0 && settings.UnmappedMemberHandling == JsonUnmappedMemberHandling.Disallow)
                throw new JsonException("The JSON property '" + reader.GetString() + "' could not be mapped to any .NET member contained in type '" + Type + "'.");
            reader.Read();
            if (found >= 0 && (properties[found].CanSet || creation.Takes(found))) values[found] = properties[found].Converter.ReadAny(ref reader, settings);
            else reader.Skip();
            expected = found + 1;
        }
        RequirePresent(values);
        object instance = creation.Create(values, Absent);
        for (int i = 0; i < values.Length; i++)
            if (values[i] != Absent && !creation.Takes(i)) properties[i].Set(instance, values[i]);
        return instance;
    }

    /// <summary>Properties mostly come in the order that they were declared.</summary>
    int Find(ReadOnlySpan<byte> name, int expected)
    {
        Property[] properties = Properties;
        if (expected < properties.Length && JsonText.Matches(name, properties[expected].Name)) return expected;
        string text = JsonText.String(name);
        StringComparison comparison = settings.PropertyNameCaseInsensitive ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
        return Array.FindIndex(properties, property => text.Equals(property.Name, comparison));
    }

    void RequirePresent(object[] values)
    {
        string missing = null;
        for (int i = 0; i < values.Length; i++)
            if (Properties[i].IsRequired && values[i] == Absent) missing += (missing is null ? "'" : ", '") + Properties[i].Name + "'";
        if (missing != null) throw new JsonException("JSON deserialization for type '" + Type + "' was missing required properties including: " + missing + ".");
    }
}

/// <summary>The constructor that deserialisation uses, and the property behind each of its parameters.</summary>
internal sealed unsafe class Factory
{
    readonly Type type;
    readonly ConstructorInfo constructor;
    readonly ParameterInfo[] parameters = [];
    readonly int[] sources = [];

    public Factory(Type type, Property[] properties)
    {
        this.type = type;
        ConstructorInfo[] open = type.GetConstructors();
        constructor = Array.Find(type.GetConstructors(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic), each => each.IsDefined(typeof(JsonConstructorAttribute)))
            ?? Array.Find(open, each => each.GetParameters().Length == 0)
            ?? (open is [var only] && (!type.IsValueType || type.Runtime.Has(TypeTraits.Library) && properties.Length > 0) ? only : null);
        if (type.IsAbstract || constructor is null && !type.IsValueType)
            throw new NotSupportedException("Deserialization of " + (type.IsAbstract
                ? "interface or abstract types"
                : "types without a parameterless constructor, a singular parameterized constructor, or a parameterized constructor annotated with 'JsonConstructorAttribute'")
                + " is not supported. Type '" + type + "'.");
        parameters = constructor?.GetParameters() ?? [];
        sources = Array.ConvertAll(parameters, parameter => Array.FindIndex(properties, property => property.Feeds(parameter)));
        if (Array.IndexOf(sources, -1) >= 0)
            throw new InvalidOperationException("Each parameter in the deserialization constructor on type '" + type + "' must bind to an object property or field on deserialization.");
    }

    public bool Takes(int property) => Array.IndexOf(sources, property) >= 0;

    public object Create(object[] values, object absent)
    {
        if (constructor is null) return Activator.CreateInstance(type);
        var arguments = new object[sources.Length];
        for (int i = 0; i < arguments.Length; i++)
            arguments[i] = values[sources[i]] != absent ? values[sources[i]] : parameters[i].HasDefaultValue ? parameters[i].DefaultValue : null;
        return Invocation.InvokerOf(constructor)(null, arguments);
    }
}
