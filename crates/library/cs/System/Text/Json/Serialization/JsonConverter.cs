using Whet.Json;

namespace System.Text.Json.Serialization;

public abstract class JsonConverter
{
    internal JsonConverter(Type type) => Type = type;

    public Type Type { get; }

    public virtual bool CanConvert(Type typeToConvert) => typeToConvert == Type;

    internal virtual bool SeesNull => false;

    /// <summary>The reader is at the value's first token, and is left at its last.</summary>
    internal abstract object ReadValue(ref Utf8JsonReader reader, JsonSerializerOptions options);
    internal abstract void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options);

    internal object ReadAny(ref Utf8JsonReader reader, JsonSerializerOptions options) =>
        reader.TokenType == JsonTokenType.Null && !SeesNull && !Type.IsValueType ? null : ReadValue(ref reader, options);

    internal void WriteAny(Utf8JsonWriter writer, object value, JsonSerializerOptions options)
    {
        if (value is null && !SeesNull) writer.WriteNullValue();
        else WriteValue(writer, value, options);
    }
}

public abstract class JsonConverter<T>() : JsonConverter(typeof(T))
{
    public virtual bool HandleNull => false;

    public abstract T Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options);
    public abstract void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options);

    internal override bool SeesNull => HandleNull;
    internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options) => Write(writer, (T)value, options);

    internal override object ReadValue(ref Utf8JsonReader reader, JsonSerializerOptions options)
    {
        try { return Read(ref reader, Type, options); }
        catch (Exception cause) when (cause.Source == Conversions.Marker) { throw Conversions.Unconvertible(Type, cause); }
        catch (JsonException fault) when (!fault.HasMessage) { throw Conversions.Unconvertible(Type, fault.InnerException); }
    }
}

public abstract class JsonConverterFactory() : JsonConverter(null)
{
    public abstract override bool CanConvert(Type typeToConvert);
    public abstract JsonConverter CreateConverter(Type typeToConvert, JsonSerializerOptions options);

    internal override object ReadValue(ref Utf8JsonReader reader, JsonSerializerOptions options) => throw new InvalidOperationException();
    internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options) => throw new InvalidOperationException();
}

public class JsonStringEnumConverter(JsonNamingPolicy namingPolicy = null, bool allowIntegerValues = true) : JsonConverterFactory
{
    public JsonStringEnumConverter() : this(null, true) { }

    public override bool CanConvert(Type typeToConvert) => typeToConvert.IsEnum;

    public sealed override JsonConverter CreateConverter(Type typeToConvert, JsonSerializerOptions options) =>
        new EnumNames(typeToConvert, namingPolicy, allowIntegerValues);
}

public class JsonStringEnumConverter<TEnum>(JsonNamingPolicy namingPolicy = null, bool allowIntegerValues = true)
    : JsonStringEnumConverter(namingPolicy, allowIntegerValues) where TEnum : struct, Enum
{
    public JsonStringEnumConverter() : this(null, true) { }

    public sealed override bool CanConvert(Type typeToConvert) => typeToConvert == typeof(TEnum);
}
