using static System.AttributeTargets;

namespace System.Text.Json.Serialization;

public enum JsonIgnoreCondition { Never, Always, WhenWritingDefault, WhenWritingNull, WhenWriting, WhenReading }

[Flags]
public enum JsonNumberHandling { Strict = 0, AllowReadingFromString = 1, WriteAsString = 2,
    AllowNamedFloatingPointLiterals = 4 }

public enum JsonUnmappedMemberHandling { Skip, Disallow }

public enum JsonObjectCreationHandling { Replace, Populate }

public enum JsonUnknownTypeHandling { JsonElement, JsonNode }

public enum JsonUnknownDerivedTypeHandling { FailSerialization, FallBackToBaseType, FallBackToNearestAncestor }

public interface IJsonOnSerializing
{
    void OnSerializing();
}

public interface IJsonOnSerialized
{
    void OnSerialized();
}

public interface IJsonOnDeserializing
{
    void OnDeserializing();
}

public interface IJsonOnDeserialized
{
    void OnDeserialized();
}

public abstract class JsonAttribute : Attribute;

[AttributeUsage(Property | Field)]
public sealed class JsonExtensionDataAttribute : JsonAttribute;

[AttributeUsage(Class | Struct | Property | Field)]
public sealed class JsonNumberHandlingAttribute(JsonNumberHandling handling) : JsonAttribute
{
    public JsonNumberHandling Handling => handling;
}

[AttributeUsage(Class | Struct | Interface | Property | Field)]
public sealed class JsonObjectCreationHandlingAttribute(JsonObjectCreationHandling handling) : JsonAttribute
{
    public JsonObjectCreationHandling Handling => handling;
}

[AttributeUsage(Class | Struct | Interface, Inherited = false)]
public class JsonUnmappedMemberHandlingAttribute(JsonUnmappedMemberHandling unmappedMemberHandling) : JsonAttribute
{
    public JsonUnmappedMemberHandling UnmappedMemberHandling => unmappedMemberHandling;
}

[AttributeUsage(Property | Field)]
public sealed class JsonPropertyNameAttribute(string name) : JsonAttribute
{
    public string Name => name;
}

[AttributeUsage(Property | Field)]
public sealed class JsonPropertyOrderAttribute(int order) : JsonAttribute
{
    public int Order => order;
}

[AttributeUsage(Property | Field)]
public sealed class JsonIgnoreAttribute : JsonAttribute
{
    public JsonIgnoreCondition Condition { get; set; } = JsonIgnoreCondition.Always;
}

[AttributeUsage(Property | Field)]
public sealed class JsonIncludeAttribute : JsonAttribute;

[AttributeUsage(Property | Field)]
public sealed class JsonRequiredAttribute : JsonAttribute;

[AttributeUsage(Constructor)]
public sealed class JsonConstructorAttribute : JsonAttribute;

[AttributeUsage(Class | Struct | Interface | AttributeTargets.Enum | Property | Field)]
public class JsonConverterAttribute(Type converterType) : JsonAttribute
{
    protected JsonConverterAttribute() : this(null) { }

    public Type ConverterType => converterType;

    public virtual JsonConverter CreateConverter(Type typeToConvert) => null;
}

[AttributeUsage(Field)]
public class JsonStringEnumMemberNameAttribute(string name) : Attribute
{
    public string Name => name;
}

[AttributeUsage(Class | Interface, Inherited = false)]
public sealed class JsonPolymorphicAttribute : JsonAttribute
{
    public string TypeDiscriminatorPropertyName { get; set; }
    public bool IgnoreUnrecognizedTypeDiscriminators { get; set; }
    public JsonUnknownDerivedTypeHandling UnknownDerivedTypeHandling { get; set; }
}

[AttributeUsage(Class | Interface, AllowMultiple = true, Inherited = false)]
public class JsonDerivedTypeAttribute(Type derivedType) : JsonAttribute
{
    public JsonDerivedTypeAttribute(Type derivedType, string typeDiscriminator) : this(derivedType) =>
        TypeDiscriminator = typeDiscriminator;
    public JsonDerivedTypeAttribute(Type derivedType, int typeDiscriminator) : this(derivedType) =>
        TypeDiscriminator = typeDiscriminator;

    public Type DerivedType => derivedType;
    public object TypeDiscriminator { get; }
}
