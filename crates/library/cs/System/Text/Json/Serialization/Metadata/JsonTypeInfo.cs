using System.Collections.Generic;
using System.Reflection;
using Whet;
using Whet.Json;

namespace System.Text.Json.Serialization.Metadata;

public enum JsonTypeInfoKind { None, Object, Enumerable, Dictionary }

/// <summary>
/// The contract of a type. It starts from the type's members and attributes, and a resolver may change it.
/// </summary>
[Compact]
public class JsonTypeInfo
{
    const BindingFlags OwnInstance =
        BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

    internal JsonTypeInfo(Type type, JsonSerializerOptions options)
    {
        (Type, Options) = (type, options);
        if (type.Runtime.Has(TypeTraits.Library)) return;
        NumberHandling = type.GetCustomAttribute<JsonNumberHandlingAttribute>(false)?.Handling;
        UnmappedMemberHandling =
            type.GetCustomAttribute<JsonUnmappedMemberHandlingAttribute>(false)?.UnmappedMemberHandling;
        PreferredPropertyObjectCreationHandling =
            type.GetCustomAttribute<JsonObjectCreationHandlingAttribute>(false)?.Handling;
        PolymorphismOptions = JsonPolymorphismOptions.DeclaredBy(type);
        if (typeof(IJsonOnSerializing).IsAssignableFrom(type))
            OnSerializing = value => ((IJsonOnSerializing)value).OnSerializing();
        if (typeof(IJsonOnSerialized).IsAssignableFrom(type))
            OnSerialized = value => ((IJsonOnSerialized)value).OnSerialized();
        if (typeof(IJsonOnDeserializing).IsAssignableFrom(type))
            OnDeserializing = value => ((IJsonOnDeserializing)value).OnDeserializing();
        if (typeof(IJsonOnDeserialized).IsAssignableFrom(type))
            OnDeserialized = value => ((IJsonOnDeserialized)value).OnDeserialized();
    }

    public Type Type { get; }
    public JsonSerializerOptions Options { get; }
    public JsonConverter Converter => Options.GetConverter(Type);
    public IList<JsonPropertyInfo> Properties => field ??= Kind == JsonTypeInfoKind.Object ? Reflected() : [];
    public Func<object> CreateObject { get; set; }
    public JsonNumberHandling? NumberHandling { get; set; }
    public JsonUnmappedMemberHandling? UnmappedMemberHandling { get; set; }
    public JsonObjectCreationHandling? PreferredPropertyObjectCreationHandling { get; set; }
    public JsonPolymorphismOptions PolymorphismOptions { get; set; }
    public Action<object> OnSerializing { get; set; }
    public Action<object> OnSerialized { get; set; }
    public Action<object> OnDeserializing { get; set; }
    public Action<object> OnDeserialized { get; set; }

    public JsonTypeInfoKind Kind => Options.ConverterFor(Type) switch
    {
        Objects => JsonTypeInfoKind.Object,
        Sequence => JsonTypeInfoKind.Enumerable,
        Map => JsonTypeInfoKind.Dictionary,
        _ => JsonTypeInfoKind.None,
    };

    internal bool HasRequiredProperties { get; private set; }

    public JsonPropertyInfo CreateJsonPropertyInfo(Type propertyType, string name) => new(propertyType, name, this);

    /// <summary>The properties in the order of writing, with any extension data last.</summary>
    internal JsonPropertyInfo[] Settle()
    {
        static long Rank(JsonPropertyInfo property) => property.IsExtensionData ? long.MaxValue : property.Order;
        var comparison = Options.PropertyNameCaseInsensitive
            ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
        List<JsonPropertyInfo> all = [];
        foreach (JsonPropertyInfo property in Properties)
        {
            if (all.Find(other => other.Name.Equals(property.Name, comparison)) is { } earlier)
            {
                if (property.IsIgnored) continue;
                if (!earlier.IsIgnored)
                    Throw.InvalidOperation("The JSON property name for '" + Type + "." + property.Name
                        + "' collides with another property.");
                all.Remove(earlier);
            }
            property.Settle(this);
            HasRequiredProperties |= property.IsRequired;
            all.Insert(all.FindLastIndex(other => Rank(other) <= Rank(property)) + 1, property);
        }
        return all.ToArray();
    }

    /// <summary>Each type's properties and then its fields, the most derived type first.</summary>
    List<JsonPropertyInfo> Reflected()
    {
        List<JsonPropertyInfo> all = [];
        List<Type> types = Type.IsInterface ? [Type, .. Type.GetInterfaces()] : [];
        for (Type type = Type; !Type.IsInterface && type != typeof(object)
            && type != typeof(ValueType); type = type.BaseType) types.Add(type);
        foreach (Type type in types)
        {
            foreach (MemberInfo member in (MemberInfo[])[.. type.GetProperties(OwnInstance),
                .. type.GetFields(OwnInstance)])
            {
                bool isOffered = member.Record.Has(MemberTraits.Public)
                    && (member is PropertyInfo || Options.IncludeFields)
                    || member.IsDefined(typeof(JsonIncludeAttribute), false);
                if (isOffered && member.Record.Parameters.IsEmpty
                    && !all.Exists(other => other.MemberName == member.Name)) all.Add(new(member, this));
            }
        }
        return all;
    }
}

[Compact]
public sealed class JsonTypeInfo<T> : JsonTypeInfo
{
    internal JsonTypeInfo(Type type, JsonSerializerOptions options) : base(type, options) { }
}

public readonly struct JsonDerivedType(Type derivedType)
{
    public JsonDerivedType(Type derivedType, string typeDiscriminator) : this(derivedType) =>
        TypeDiscriminator = typeDiscriminator;
    public JsonDerivedType(Type derivedType, int typeDiscriminator) : this(derivedType) =>
        TypeDiscriminator = typeDiscriminator;

    public Type DerivedType => derivedType;
    public object TypeDiscriminator { get; internal init; }
}

[Compact]
public class JsonPolymorphismOptions
{
    public IList<JsonDerivedType> DerivedTypes { get; } = [];
    public string TypeDiscriminatorPropertyName { get => field ?? "$type"; set; }
    public bool IgnoreUnrecognizedTypeDiscriminators { get; set; }
    public JsonUnknownDerivedTypeHandling UnknownDerivedTypeHandling { get; set; }

    internal static JsonPolymorphismOptions DeclaredBy(Type type)
    {
        var settings = type.GetCustomAttribute<JsonPolymorphicAttribute>(false) ?? new();
        JsonPolymorphismOptions options = new()
        {
            TypeDiscriminatorPropertyName = settings.TypeDiscriminatorPropertyName,
            IgnoreUnrecognizedTypeDiscriminators = settings.IgnoreUnrecognizedTypeDiscriminators,
            UnknownDerivedTypeHandling = settings.UnknownDerivedTypeHandling,
        };
        foreach (var derived in type.GetCustomAttributes<JsonDerivedTypeAttribute>(false))
        {
            options.DerivedTypes.Add(new(derived.DerivedType) { TypeDiscriminator = derived.TypeDiscriminator });
        }
        return options.DerivedTypes.Count > 0 ? options : null;
    }
}
