using Whet;
using Whet.Json;

namespace System.Text.Json.Serialization;

public abstract class JsonConverter
{
    internal JsonConverter(Type type) => Type = type;

    public Type Type { get; }

    public virtual bool CanConvert(Type typeToConvert) => typeToConvert == Type;

    internal virtual bool SeesNull => false;

    /// <summary>What writes a value of this type when it is known only as an object.</summary>
    internal virtual JsonConverter AsRuntimeType => this;

    /// <summary>A converter like this one, with its own handling of numbers.</summary>
    internal virtual JsonConverter With(JsonNumberHandling handling) => this;
    internal JsonConverter With(JsonNumberHandling? handling) => handling is { } own ? With(own) : this;

    /// <summary>Null if the name is no value of the type.</summary>
    internal virtual object ReadKey(ref Utf8JsonReader reader, JsonSerializerOptions options) => throw NoKey();
    internal virtual void WriteKey(Utf8JsonWriter writer, object key, JsonSerializerOptions options) => throw NoKey();

    private protected NotSupportedException NoKey() =>
        new("The type '" + Type + "' is not a supported dictionary key using converter of type '" + GetType()
        + "'. Custom converters can add support for dictionary key serialization by overriding the "
        + "'ReadAsPropertyName' and 'WriteAsPropertyName' methods.");

    /// <summary>The reader is at the value's first token, and is left at its last.</summary>
    internal abstract object ReadValue(ref Utf8JsonReader reader, JsonSerializerOptions options);
    internal abstract void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options);

    internal object ReadAny(ref Utf8JsonReader reader, JsonSerializerOptions options) =>
        reader.TokenType == JsonTokenType.Null && !SeesNull && !Type.IsValueType
            ? null : ReadValue(ref reader, options);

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

    public virtual T ReadAsPropertyName(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
        (T)BuiltIn.ReadKey(ref reader, options);
    public virtual void WriteAsPropertyName(Utf8JsonWriter writer, T value, JsonSerializerOptions options) =>
        BuiltIn.WriteKey(writer, value, options);

    Scalar BuiltIn => field ??= (Intrinsics.IsEnum<T>() ? new EnumNumbers(typeof(T)) : Scalars.Of<T>())
        ?? throw NoKey();

    internal override bool SeesNull => HandleNull;
    internal override object ReadKey(ref Utf8JsonReader reader, JsonSerializerOptions options) =>
        ReadAsPropertyName(ref reader, Type, options);
    internal override void WriteKey(Utf8JsonWriter writer, object key, JsonSerializerOptions options) =>
        WriteAsPropertyName(writer, (T)key, options);
    internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options) =>
        Write(writer, (T)value, options);

    internal override object ReadValue(ref Utf8JsonReader reader, JsonSerializerOptions options)
    {
        var (first, depth, start) = (reader.TokenType, reader.CurrentDepth, reader.BytesConsumed);
        object value;
        try { value = Read(ref reader, Type, options); }
        catch (Exception cause) when (cause.Source == Faults.Marker) { throw Faults.Unconvertible(Type, cause); }
        catch (JsonException fault) when (!fault.HasMessage) { throw Faults.Unconvertible(Type, fault.InnerException); }
        bool isAtEnd = first is JsonTokenType.StartObject or JsonTokenType.StartArray
            ? reader.TokenType == first + 1 && reader.CurrentDepth == depth
            : reader.BytesConsumed == start;
        return isAtEnd ? value : throw Faults.Located("The converter '" + GetType() + "' read too much or not enough.");
    }
}

public abstract class JsonConverterFactory() : JsonConverter(null)
{
    public abstract override bool CanConvert(Type typeToConvert);
    public abstract JsonConverter CreateConverter(Type typeToConvert, JsonSerializerOptions options);

    internal override object ReadValue(ref Utf8JsonReader reader, JsonSerializerOptions options) =>
        throw new InvalidOperationException();
    internal override void WriteValue(Utf8JsonWriter writer, object value, JsonSerializerOptions options) =>
        throw new InvalidOperationException();
}

[Compact]
public class JsonStringEnumConverter(JsonNamingPolicy namingPolicy = null, bool allowIntegerValues = true)
    : JsonConverterFactory
{
    public JsonStringEnumConverter() : this(null, true) { }

    internal Type Only { get; init; }

    public override bool CanConvert(Type typeToConvert) =>
        typeToConvert.IsEnum && (Only ?? typeToConvert) == typeToConvert;

    public sealed override JsonConverter CreateConverter(Type typeToConvert, JsonSerializerOptions options) =>
        new EnumNames(typeToConvert, namingPolicy, allowIntegerValues);
}

[Compact]
public class JsonStringEnumConverter<TEnum>(JsonNamingPolicy namingPolicy = null, bool allowIntegerValues = true)
    : JsonStringEnumConverter(namingPolicy, allowIntegerValues) where TEnum : struct, Enum
{
    public JsonStringEnumConverter() : this(null, true) { }

    public sealed override bool CanConvert(Type typeToConvert) => typeToConvert == typeof(TEnum);
}

public sealed class JsonNumberEnumConverter<TEnum> : JsonConverterFactory where TEnum : struct, Enum
{
    public override bool CanConvert(Type typeToConvert) => typeToConvert == typeof(TEnum);
    public override JsonConverter CreateConverter(Type typeToConvert, JsonSerializerOptions options) =>
        new EnumNumbers(typeToConvert);
}
