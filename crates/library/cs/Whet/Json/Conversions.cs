using System;
using System.Reflection;
using System.Text.Json;
using System.Text.Json.Nodes;
using System.Text.Json.Serialization;

namespace Whet.Json;

/// <summary>Chooses the converter of each type, and says where in the text a conversion failed.</summary>
internal static class Conversions
{
    public const string Marker = "System.Text.Json.Rethrowable";

    public static JsonConverter Choose(Type type, JsonSerializerOptions options)
    {
        foreach (JsonConverter offered in options.Converters)
            if (offered.CanConvert(type)) return Expanded(offered, type, options);
        if (Declared(type, type, options) is { } declared) return declared;
        if (Nullable.GetUnderlyingType(type) is { } underlying) return new Optional(type, options.GetConverter(underlying));
        if (type.IsEnum) return new EnumNumbers(type);
        if (Scalars.For(type) is { } scalar) return scalar;
        if (type == typeof(object) || type == typeof(JsonElement) || type == typeof(JsonDocument) || type == typeof(JsonNode) || type.BaseType == typeof(JsonNode))
            return new Untyped(type);
        if (type == typeof(Type) || type.IsSubclassOf(typeof(Delegate)) || type.IsPointer || type.IsVariableBoundArray || type == typeof(nint) || type == typeof(nuint))
            throw new NotSupportedException("Serialization and deserialization of '" + type + "' instances is not supported.");
        return (type.Runtime.IsFamiliar() ? (JsonConverter)type.Runtime.JsonCollection() : typeof(System.Collections.IEnumerable).IsAssignableFrom(type) ? new Sequence<System.Collections.IEnumerable>() : null) ?? new Objects(type, options);
    }

    /// <summary>The converter that a type or member names in an attribute.</summary>
    public static JsonConverter Declared(MemberInfo member, Type type, JsonSerializerOptions options)
    {
        if (member.GetCustomAttribute<JsonConverterAttribute>(false) is not { ConverterType: var named }) return null;
        var converter = named == typeof(JsonStringEnumConverter) ? new JsonStringEnumConverter() : (JsonConverter)Activator.CreateInstance(named);
        if (converter.CanConvert(type)) return Expanded(converter, type, options);
        return Nullable.GetUnderlyingType(type) is { } underlying && converter.CanConvert(underlying)
            ? new Optional(type, Expanded(converter, underlying, options))
            : throw new InvalidOperationException("The converter specified on '" + member.Name + "' is not compatible with the type '" + type + "'.");
    }

    static JsonConverter Expanded(JsonConverter converter, Type type, JsonSerializerOptions options) =>
        converter is JsonConverterFactory factory ? factory.CreateConverter(type, options) : converter;

    public static object ReadRoot(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options, bool isWholeText)
    {
        JsonConverter converter = options.GetConverter(type);
        Utf8JsonReader start = reader;
        try
        {
            if (reader.TokenType is JsonTokenType.None or JsonTokenType.PropertyName) reader.Read();
            object value = converter.ReadAny(ref reader, options);
            if (isWholeText) reader.Read();
            return value;
        }
        catch (JsonException fault) when (fault.Path is null && (isWholeText || start.CurrentDepth == 0))
        {
            JsonException located = fault is JsonReaderException ? new(null, null, fault.LineNumber, fault.BytePositionInLine, fault) : fault;
            var (line, position) = reader.PlaceOf((int)reader.BytesConsumed);
            located.LineNumber ??= line;
            located.BytePositionInLine ??= position;
            located.Path = PathTo(start, reader.BytesConsumed, fault is JsonReaderException);
            if (fault.Problem != null)
                located.Rewritten = fault.Problem + " Path: " + located.Path + " | LineNumber: " + located.LineNumber + " | BytePositionInLine: " + located.BytePositionInLine + ".";
            throw located;
        }
    }

    /// <summary>Reads the text again, so that nothing is spent on paths while all goes well.</summary>
    static string PathTo(Utf8JsonReader reader, long end, bool failedOnNextToken)
    {
        // For each open container, the current property's name or element's number.
        System.Collections.Generic.List<object> steps = [];
        while (reader.BytesConsumed < end)
        {
            try { if (!reader.Read()) break; }
            catch (JsonException) { break; }
            if (reader.TokenType is JsonTokenType.EndObject or JsonTokenType.EndArray) steps.RemoveAt(steps.Count - 1);
            else if (reader.TokenType == JsonTokenType.PropertyName) steps[^1] = reader.GetString();
            else if (steps is [.., int number]) steps[^1] = number + 1;
            if (reader.TokenType is JsonTokenType.StartObject or JsonTokenType.StartArray) steps.Add(reader.TokenType == JsonTokenType.StartArray ? -1 : null);
        }
        if (failedOnNextToken && steps.Count > 0 && reader.TokenType != JsonTokenType.PropertyName) steps[^1] = (steps[^1] as int?) + 1;
        return "$" + string.Concat(steps.ConvertAll(step => step is string name ? PathStep(name) : step is >= 0 ? "[" + step + "]" : ""));
    }

    public static string PathStep(string name) => name.AsSpan().ContainsAny(". '/\"[]()\t\n\r\f\b\\") ? "['" + name + "']" : "." + name;

    public static JsonException Unconvertible(Type type, Exception cause = null) =>
        new("", cause) { Problem = "The JSON value could not be converted to " + type + "." };

    public static void CheckDepth(Utf8JsonWriter writer, JsonSerializerOptions options)
    {
        int most = options.MaxDepth == 0 ? 64 : options.MaxDepth;
        if (writer.CurrentDepth >= most)
            throw new JsonException("A possible object cycle was detected. This can either be due to a cycle or if the object depth is larger than the maximum allowed depth of " + most + ".");
    }
}

internal sealed class Optional(Type type, JsonConverter underlying) : JsonConverter(type)
{
    internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options) => underlying.WriteValue(writer, value, options);

    internal override object ReadValue(ref Utf8JsonReader reader, JsonSerializerOptions options)
    {
        try { return reader.TokenType == JsonTokenType.Null ? null : underlying.ReadValue(ref reader, options); }
        catch (JsonException fault) when (fault.Problem == Conversions.Unconvertible(underlying.Type).Problem) { throw Conversions.Unconvertible(Type, fault.InnerException); }
    }
}

/// <summary>The types that hold any JSON.</summary>
internal sealed class Untyped(Type type) : JsonConverter(type)
{
    internal override object ReadValue(ref Utf8JsonReader reader, JsonSerializerOptions options)
    {
        var document = JsonDocument.ParseValue(ref reader);
        if (Type == typeof(JsonDocument)) return document;
        if (Type == typeof(object) || Type == typeof(JsonElement)) return document.RootElement;
        JsonNode node = JsonNode.From(document.RootElement, new() { PropertyNameCaseInsensitive = options.PropertyNameCaseInsensitive });
        return Type == typeof(JsonNode) || node.GetType() == Type ? node : throw Conversions.Unconvertible(Type);
    }

    internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options)
    {
        if (value is JsonElement element) element.WriteTo(writer);
        else if (value is JsonDocument document) document.WriteTo(writer);
        else if (value is JsonNode node) node.WriteTo(writer, options);
        else if (value.GetType() == typeof(object)) writer.WriteToken("{}"u8);
        else options.GetConverter(value.GetType()).WriteValue(writer, value, options);
    }
}
