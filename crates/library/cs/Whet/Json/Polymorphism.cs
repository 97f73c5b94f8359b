using System;
using System.Collections.Generic;
using System.Text.Json;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;

namespace Whet.Json;

/// <summary>Writes and reads the property that says which of a base type's derived types an object has.</summary>
[Compact]
internal static class Polymorphism
{
    /// <summary>The converter of the nearest base type or interface that lists this one.</summary>
    public static Objects Ancestor(Type type, JsonSerializerOptions options)
    {
        List<Type> ancestors = [];
        for (Type ancestor = type; ancestor is not null; ancestor = ancestor.BaseType) ancestors.Add(ancestor);
        foreach (Type ancestor in (Type[])[.. ancestors, .. type.GetInterfaces()])
        {
            if (!ancestor.Runtime.Has(TypeTraits.Library)
                && options.ConverterFor(ancestor) is Objects { Contract.PolymorphismOptions: not null } found)
                return found;
        }
        return null;
    }

    /// <summary>Returns the converter whose properties are to be written.</summary>
    public static Objects WriteDiscriminator(Utf8JsonWriter writer, JsonPolymorphismOptions family, Objects root,
        Type exact, JsonSerializerOptions options)
    {
        var handling = family.UnknownDerivedTypeHandling;
        for (Type type = exact; type is not null;
            type = handling == JsonUnknownDerivedTypeHandling.FallBackToNearestAncestor ? type.BaseType : null)
        {
            foreach (JsonDerivedType known in family.DerivedTypes)
            {
                if (known.DerivedType != type) continue;
                if (known.TypeDiscriminator is string name)
                    writer.WriteString(family.TypeDiscriminatorPropertyName, name);
                if (known.TypeDiscriminator is int number)
                    writer.WriteNumber(family.TypeDiscriminatorPropertyName, number);
                return Derived(type, options);
            }
        }
        return exact == root.Type || handling != JsonUnknownDerivedTypeHandling.FailSerialization
            ? root
            : throw new NotSupportedException("Runtime type '" + exact + "' is not supported by polymorphic type '"
                + root.Type + "'.");
    }

    /// <summary>The reader is at the object's first property. It moves past that if it is the discriminator.</summary>
    public static Objects ReadDiscriminator(ref Utf8JsonReader reader, JsonPolymorphismOptions family, Objects root,
        JsonSerializerOptions options)
    {
        var ahead = reader;
        bool IsAtIt(in Utf8JsonReader at) =>
            at.TokenType == JsonTokenType.PropertyName && at.ValueTextEquals(family.TypeDiscriminatorPropertyName);
        for (; options.AllowOutOfOrderMetadataProperties && ahead.TokenType == JsonTokenType.PropertyName
            && !IsAtIt(ahead); ahead.Read()) ahead.Skip();
        if (!IsAtIt(ahead))
        {
            return !root.Type.IsAbstract ? root
                : throw new NotSupportedException("The JSON payload for polymorphic interface or abstract type '"
                    + root.Type + "' must specify a type discriminator.");
        }
        bool isFirst = IsAtIt(reader);
        ahead.Read();
        if (isFirst) reader = ahead;
        object written = ahead.TokenType == JsonTokenType.Number
            ? ahead.GetInt32() : ahead.TokenType == JsonTokenType.String ? ahead.GetString()
            : throw Faults.Located(
                "The '$id', '$ref' or '$type' metadata properties must be JSON strings. Current token type is '"
                    + ahead.TokenType + "'.");
        if (isFirst) reader.Read();
        foreach (JsonDerivedType known in family.DerivedTypes)
        {
            if (written.Equals(known.TypeDiscriminator)) return Derived(known.DerivedType, options);
        }
        return family.IgnoreUnrecognizedTypeDiscriminators
            ? root : throw Faults.Located("Read unrecognized type discriminator id '" + written + "'.");
    }

    static Objects Derived(Type type, JsonSerializerOptions options) => options.ConverterFor(type) as Objects
        ?? throw new NotSupportedException("The converter for derived type '" + type
            + "' does not support metadata writes or reads.");
}
