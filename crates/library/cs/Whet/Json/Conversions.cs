using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;
using System.Text.Json;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;

namespace Whet.Json;

/// <summary>Chooses the converter of each type.</summary>
[Compact]
internal static class Conversions
{
    public static JsonConverter Choose(Type type, JsonSerializerOptions options)
    {
        foreach (JsonConverter offered in options.Converters)
            if (offered.CanConvert(type)) return Expanded(offered, type, options);
        if (Declared(type, type, options) is { } declared) return declared;
        if (Nullable.GetUnderlyingType(type) is { } underlying)
            return new Optional(type, options.ConverterFor(underlying));
        if (type.IsEnum) return options.NamesEnums
            ? new EnumNames(type, null, allowsNumbers: true) : new EnumNumbers(type);
        if (type == typeof(object) || type == typeof(JsonElement) || type == typeof(JsonDocument)
            || typeof(JsonNode).IsAssignableFrom(type))
            return new Untyped(type);
        if (typeof(MemberInfo).IsAssignableFrom(type) || typeof(Delegate).IsAssignableFrom(type) || type.IsPointer
            || type.IsVariableBoundArray
            || type == typeof(nint) || type == typeof(nuint) || IsAsyncSequence(type))
            return new Unsupported(type);
        if (!typeof(IEnumerable).IsAssignableFrom(type) && Array.Exists(type.GetInterfaces(), IsAsyncSequence))
            return new Unsupported(type);
        if (type.Runtime.IsCollectable())
            return (JsonConverter)type.Runtime.JsonConverter() ?? new Objects(type, options);

        // A build has no code for a type that the program never names, such as the class behind a query.
        return typeof(IDictionary).IsAssignableFrom(type) ? new UntypedMap<IDictionary>()
            : typeof(IEnumerable).IsAssignableFrom(type) ? new Sequence<IEnumerable>()
            : new Objects(type, options);
    }

    static bool IsAsyncSequence(Type type) => type.Runtime.Definition() == typeof(IAsyncEnumerable<>);

    public static object BuiltIn<T>() => Scalars.Of<T>()
        ?? Intrinsics.Specialise<T>(typeof(IDictionary<,>), typeof(Map<,,>))
        ?? Intrinsics.Specialise<T>(typeof(IReadOnlyDictionary<,>), typeof(Map<,,>))
        ?? Intrinsics.Specialise<T>(typeof(IDictionary), typeof(UntypedMap<>))
        ?? Intrinsics.Specialise<T>(typeof(IEnumerable<>), typeof(Sequence<,>))
        ?? Intrinsics.Specialise<T>(typeof(IEnumerable), typeof(Sequence<>))
        ?? Intrinsics.Specialise<T>(typeof(Memory<>), typeof(MemorySequence<,>))
        ?? Intrinsics.Specialise<T>(typeof(ReadOnlyMemory<>), typeof(MemorySequence<,>));

    /// <summary>The converter that a type or member names in an attribute.</summary>
    public static JsonConverter Declared(MemberInfo member, Type type, JsonSerializerOptions options)
    {
        if (member.GetCustomAttribute<JsonConverterAttribute>(false) is not { } attribute) return null;
        JsonConverter converter = attribute.ConverterType is { } named
            ? Instance(named) : attribute.CreateConverter(type);
        if (converter.CanConvert(type)) return Expanded(converter, type, options);
        return Nullable.GetUnderlyingType(type) is { } underlying && converter.CanConvert(underlying)
            ? new Optional(type, Expanded(converter, underlying, options))
            : throw new InvalidOperationException("The converter specified on '"
                + (member is Type ? "" + member : member.DeclaringType + "." + member.Name)
                + "' is not compatible with the type '" + type + "'.");
    }

    /// <summary>A build makes the library's converters only by name.</summary>
    public static JsonConverter Instance(Type type) =>
        type == typeof(JsonStringEnumConverter) ? new JsonStringEnumConverter()
        : type.Runtime.Definition() == typeof(JsonStringEnumConverter<>)
            ? new JsonStringEnumConverter { Only = type.GenericTypeArguments[0] }
        : type.Runtime.Definition() == typeof(JsonNumberEnumConverter<>) ? new EnumNumbers(type.GenericTypeArguments[0])
        : (JsonConverter)Activator.CreateInstance(type);

    public static JsonConverter Expanded(JsonConverter converter, Type type, JsonSerializerOptions options) =>
        converter is JsonConverterFactory factory ? factory.CreateConverter(type, options) : converter;
}

/// <summary>The public classes that have a type as their argument, for a type that is known only at run time.</summary>
internal abstract class Generics
{
    public static Generics Of(Type type) =>
        type.Runtime.IsCollectable() ? (Generics)type.Runtime.JsonGenerics() : new Generics<object>();

    public abstract JsonTypeInfo TypeInfo(Type type, JsonSerializerOptions options);
    public abstract JsonConverter Converter(JsonConverter converter);
}

internal sealed class Generics<T> : Generics
{
    public override JsonTypeInfo TypeInfo(Type type, JsonSerializerOptions options) =>
        new JsonTypeInfo<T>(type, options);
    public override JsonConverter Converter(JsonConverter converter) =>
        converter as JsonConverter<T> ?? new Typed(converter);

    sealed class Typed(JsonConverter inner) : JsonConverter<T>
    {
        public override T Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
            (T)inner.ReadAny(ref reader, options);
        public override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options) =>
            inner.WriteAny(writer, value, options);
    }
}

internal sealed class Unsupported(Type type) : JsonConverter(type)
{
    Exception Refusal => new NotSupportedException("Serialization and deserialization of '" + Type
        + "' instances is not supported.");

    internal override object ReadValue(ref Utf8JsonReader reader, JsonSerializerOptions options) => throw Refusal;
    internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options) =>
        throw Refusal;
}

internal sealed class Optional(Type type, JsonConverter underlying) : JsonConverter(type)
{
    internal override JsonConverter With(JsonNumberHandling handling) => new Optional(Type, underlying.With(handling));
    internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options) =>
        underlying.WriteValue(writer, value, options);

    internal override object ReadValue(ref Utf8JsonReader reader, JsonSerializerOptions options)
    {
        try { return reader.TokenType == JsonTokenType.Null ? null : underlying.ReadValue(ref reader, options); }
        catch (JsonException fault) when (fault.Problem == Faults.Unconvertible(underlying.Type).Problem)
        {
            throw Faults.Unconvertible(Type, fault.InnerException);
        }
    }
}

/// <summary>The types that hold any JSON.</summary>
[Compact]
internal sealed class Untyped(Type type) : JsonConverter(type)
{
    internal override bool SeesNull => Type == typeof(JsonDocument);

    internal override object ReadValue(ref Utf8JsonReader reader, JsonSerializerOptions options)
    {
        if (Type == typeof(object) && reader.References?.TryReadReference(ref reader, out object known) == true)
            return known;
        var document = JsonDocument.ParseValue(ref reader, options.AllowDuplicateProperties);
        if (Type == typeof(JsonDocument)) return document;
        if (Type == typeof(JsonElement) || Type == typeof(object)
            && options.UnknownTypeHandling == JsonUnknownTypeHandling.JsonElement) return document.RootElement;
        JsonNode node = JsonNode.From(document.RootElement,
            new() { PropertyNameCaseInsensitive = options.PropertyNameCaseInsensitive });
        return Type.IsInstanceOfType(node) ? node : throw Faults.Unconvertible(Type);
    }

    internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options)
    {
        if (value is null) writer.WriteNullValue();
        else if (value is JsonElement element) element.WriteTo(writer);
        else if (value is JsonDocument document) document.WriteTo(writer);
        else if (value is JsonNode node) node.WriteTo(writer, options);
        else if (value.GetType() == typeof(object)) writer.WriteToken("{}"u8);
        else options.ConverterFor(value.GetType()).AsRuntimeType.WriteValue(writer, value, options);
    }
}
