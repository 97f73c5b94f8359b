using System;
using System.Collections.Generic;
using System.Reflection;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace Whet.Json;

/// <summary>A property or field as JSON knows it.</summary>
internal sealed unsafe class Property
{
    const BindingFlags Instance = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    readonly MemberInfo member;
    readonly JsonSerializerOptions options;
    readonly JsonIgnoreCondition ignored;
    readonly delegate*<object, object[], object> getter, setter;

    Property(MemberInfo member, JsonIgnoreCondition ignored, JsonSerializerOptions options)
    {
        (this.member, this.ignored, this.options) = (member, ignored, options);
        Name = member.GetCustomAttribute<JsonPropertyNameAttribute>(false)?.Name ?? options.PropertyNamingPolicy?.ConvertName(member.Name) ?? member.Name;
        IsRequired = member.Record.Has(MemberTraits.Required) || member.IsDefined(typeof(JsonRequiredAttribute), false);
        bool isIncluded = member.IsDefined(typeof(JsonIncludeAttribute), false);
        var (get, set) = member is PropertyInfo property
            ? (property.GetGetMethod(isIncluded), property.GetSetMethod(isIncluded))
            : (member, ((FieldInfo)member).IsInitOnly ? null : member);
        bool hidesReadOnly = set is null && (member is FieldInfo ? options.IgnoreReadOnlyFields : options.IgnoreReadOnlyProperties) && Converter is not (Sequence or Map);
        if (get is not null && !hidesReadOnly && ignored != JsonIgnoreCondition.WhenWriting) getter = Invocation.InvokerOf(get);
        if (set is not null && ignored != JsonIgnoreCondition.WhenReading) setter = Invocation.InvokerOf(set);
    }

    public string Name { get; }
    public bool IsRequired { get; }
    public bool CanSet => setter != null;
    public JsonConverter Converter => field ??= Conversions.Declared(member, Type, options) ?? options.GetConverter(Type);

    Type Type => member.Record.Type;
    int Order => member.GetCustomAttribute<JsonPropertyOrderAttribute>(false)?.Order ?? 0;

    public static Property[] AllOf(Type type, JsonSerializerOptions options)
    {
        List<Property> all = [];
        foreach (MemberInfo member in (MemberInfo[])[.. type.GetProperties(Instance), .. type.GetFields(Instance)])
        {
            bool isOffered = member.Record.Has(MemberTraits.Public) && (member is PropertyInfo || options.IncludeFields);
            JsonIgnoreCondition ignored = member.GetCustomAttribute<JsonIgnoreAttribute>(false)?.Condition ?? options.DefaultIgnoreCondition;
            if (ignored == JsonIgnoreCondition.Always || !member.Record.Parameters.IsEmpty || !isOffered && !member.IsDefined(typeof(JsonIncludeAttribute), false)) continue;
            if (all.Exists(other => other.member.Name == member.Name)) continue;
            var property = new Property(member, ignored, options);
            if (all.Exists(other => other.Name == property.Name))
                throw new InvalidOperationException("The JSON property name for '" + type + "." + property.Name + "' collides with another property.");
            all.Insert(all.FindLastIndex(other => other.Order <= property.Order) + 1, property);
        }
        return all.ToArray();
    }

    public bool Feeds(ParameterInfo parameter) => parameter.ParameterType == Type && member.Name.Equals(parameter.Name, StringComparison.OrdinalIgnoreCase);

    public void Set(object instance, object value) => setter(instance, [value]);

    public void Write(Utf8JsonWriter writer, object instance)
    {
        if (getter == null) return;
        object value = getter(instance, null);
        if (ignored == JsonIgnoreCondition.WhenWritingNull ? value is null : ignored == JsonIgnoreCondition.WhenWritingDefault && IsDefault(value)) return;
        writer.WritePropertyName(Name);
        Converter.WriteAny(writer, value, options);
    }

    bool IsDefault(object value) => value is null || value.GetType() == Type && Type.IsValueType && value.Equals(Intrinsics.Allocate(Type.Runtime, Type.Runtime.BaseSize));
}
