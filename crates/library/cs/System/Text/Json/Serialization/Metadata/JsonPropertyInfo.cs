using System.Reflection;
using System.Text.Json.Nodes;
using Whet;
using Whet.Json;

namespace System.Text.Json.Serialization.Metadata;

/// <summary>A property or field as JSON knows it.</summary>
[Compact]
public sealed unsafe class JsonPropertyInfo
{
    readonly MemberInfo member;
    readonly JsonIgnoreCondition ignored;

    /// <summary>The member's own accessors, until Get or Set replaces them.</summary>
    delegate*<object, object[], object> getter, setter;
    Func<object, object> get;
    Action<object, object> set;
    byte[] escapedName;
    bool populates;

    internal JsonPropertyInfo(Type type, string name, JsonTypeInfo owner) =>
        (PropertyType, Name, DeclaringType, Options, ignored) = (type, name, owner.Type, owner.Options,
            owner.Options.DefaultIgnoreCondition);

    internal JsonPropertyInfo(MemberInfo member, JsonTypeInfo owner) : this(member.Record.Type, null, owner)
    {
        T Marked<T>() where T : Attribute => (T)member.GetCustomAttribute(typeof(T), inherit: false);
        (this.member, AttributeProvider, DeclaringType) = (member, member, member.DeclaringType);
        ignored = Marked<JsonIgnoreAttribute>()?.Condition
            ?? (Options.IgnoreNullValues ? JsonIgnoreCondition.WhenWritingNull : ignored);
        Name = Marked<JsonPropertyNameAttribute>()?.Name
            ?? Options.PropertyNamingPolicy?.ConvertName(member.Name) ?? member.Name;
        if (ignored == JsonIgnoreCondition.Always) return;
        IsRequired = member.Record.Has(MemberTraits.Required) || Marked<JsonRequiredAttribute>() is not null;
        IsExtensionData = Marked<JsonExtensionDataAttribute>() is not null;
        Order = Marked<JsonPropertyOrderAttribute>()?.Order ?? 0;
        NumberHandling = Marked<JsonNumberHandlingAttribute>()?.Handling;
        ObjectCreationHandling = Marked<JsonObjectCreationHandlingAttribute>()?.Handling;
        CustomConverter = Conversions.Declared(member, PropertyType, Options);

        bool isIncluded = Marked<JsonIncludeAttribute>() is not null;
        var (reading, writing) = member is PropertyInfo property
            ? (property.GetGetMethod(isIncluded), property.GetSetMethod(isIncluded))
            : (member, ((FieldInfo)member).IsInitOnly ? null : member);
        bool hidesReadOnly = writing is null
            && (member is FieldInfo ? Options.IgnoreReadOnlyFields : Options.IgnoreReadOnlyProperties)
            && Marked<JsonIgnoreAttribute>() is null && Options.ConverterFor(PropertyType) is not (Sequence or Map);
        if (reading is not null && !hidesReadOnly && ignored != JsonIgnoreCondition.WhenWriting)
            getter = Invocation.InvokerOf(reading);
        if (writing is not null && ignored != JsonIgnoreCondition.WhenReading) setter = Invocation.InvokerOf(writing);
    }

    public string Name { get; set; }
    public Type PropertyType { get; }
    public Type DeclaringType { get; }
    public JsonSerializerOptions Options { get; }
    public ICustomAttributeProvider AttributeProvider { get; set; }
    public JsonConverter CustomConverter { get; set; }
    public bool IsRequired { get; set; }
    public bool IsExtensionData { get; set; }
    public int Order { get; set; }
    public JsonNumberHandling? NumberHandling { get; set; }
    public JsonObjectCreationHandling? ObjectCreationHandling { get; set; }
    public Func<object, object, bool> ShouldSerialize { get; set; }

    public Func<object, object> Get
    {
        get => get ?? (getter == null ? null : Reading((nint)getter));
        set
        {
            get = value;
            getter = null;
        }
    }

    public Action<object, object> Set
    {
        get => set ?? (setter == null ? null : Writing((nint)setter));
        set
        {
            set = value;
            setter = null;
        }
    }

    internal string MemberName => member?.Name ?? Name;
    internal bool IsIgnored => ignored == JsonIgnoreCondition.Always && get is null && set is null;
    internal bool CanSet => setter != null || set is not null;
    internal byte[] Utf8Name { get; private set; }

    internal JsonConverter Converter => field ??=
        (CustomConverter is null ? Options.ConverterFor(PropertyType) : Conversions.Expanded(CustomConverter,
            PropertyType, Options)).With(NumberHandling);

    /// <summary>Called once no modifier can change the contract.</summary>
    internal void Settle(JsonTypeInfo owner)
    {
        (Utf8Name, escapedName) = (Encoding.UTF8.GetBytes(Name),
            JsonEncodedText.Encode(Name, Options.Encoder).EncodedUtf8Bytes.ToArray());
        NumberHandling ??= owner.NumberHandling;
        populates = (ObjectCreationHandling
            ?? owner.PreferredPropertyObjectCreationHandling ?? Options.PreferredObjectCreationHandling)
            == JsonObjectCreationHandling.Populate && (getter != null || get is not null) && Converter is Container;
    }

    internal bool Feeds(ParameterInfo parameter) =>
        parameter.ParameterType == PropertyType
            && MemberName.Equals(parameter.Name, StringComparison.OrdinalIgnoreCase);

    internal object Load(object instance) => getter != null ? getter(instance, null) : get?.Invoke(instance);

    internal void Store(object instance, object value)
    {
        if (setter != null) setter(instance, [value]);
        else set(instance, value);
    }

    internal void Read(ref Utf8JsonReader reader, object instance)
    {
        object existing = populates && reader.TokenType != JsonTokenType.Null ? Load(instance) : null;
        if (existing is null && !CanSet)
        {
            reader.Skip();
            return;
        }
        object value = existing is null
            ? Converter.ReadAny(ref reader, Options) : ((Container)Converter).ReadInto(ref reader, existing, Options);
        if (CanSet && (value != existing || value is null || PropertyType.IsValueType)) Store(instance, value);
    }

    internal void Write(Utf8JsonWriter writer, object instance)
    {
        if (getter == null && get is null) return;
        object value = Load(instance);
        if (writer.References?.WouldCycle(value) == true) value = null;
        if (ShouldSerialize is not null ? !ShouldSerialize(instance, value)
            : ignored == JsonIgnoreCondition.WhenWritingNull ? value is null
            : ignored == JsonIgnoreCondition.WhenWritingDefault && IsDefault(value)) return;
        if (IsExtensionData) WriteEntries(writer, value);
        else
        {
            writer.WriteEscapedName(escapedName);
            Converter.WriteAny(writer, value, Options);
        }
    }

    void WriteEntries(Utf8JsonWriter writer, object map)
    {
        if (map is JsonObject members) members.WriteMembers(writer, Options);
        else if (map is not null) ((Map)Converter).WriteInline(writer, map, Options);
    }

    bool IsDefault(object value) => value is null
        || value.GetType() == PropertyType && PropertyType.IsValueType
            && value.Equals(Intrinsics.Allocate(PropertyType.Runtime, PropertyType.Runtime.BaseSize));

    static Func<object, object> Reading(nint code) =>
        instance => ((delegate*<object, object[], object>)code)(instance, null);
    static Action<object, object> Writing(nint code) =>
        (instance, value) => ((delegate*<object, object[], object>)code)(instance, [value]);
}
