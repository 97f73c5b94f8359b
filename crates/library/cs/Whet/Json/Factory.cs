using System;
using System.Reflection;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;

namespace Whet.Json;

/// <summary>The constructor that deserialisation uses, and the property behind each of its parameters.</summary>
[Compact]
internal sealed unsafe class Factory
{
    readonly JsonTypeInfo contract;
    readonly delegate*<object, object[], object> construct;
    readonly ParameterInfo[] parameters = [];
    readonly int[] sources = [];

    /// <summary>For each property, the parameter that it feeds, or null.</summary>
    readonly ParameterInfo[] fed;

    public Factory(JsonTypeInfo contract, JsonPropertyInfo[] properties)
    {
        (this.contract, fed) = (contract, new ParameterInfo[properties.Length]);
        if (contract.CreateObject is not null || Choose(contract.Type) is not { } constructor) return;
        construct = Invocation.InvokerOf(constructor);
        parameters = constructor.GetParameters();
        sources = Array.ConvertAll(parameters, parameter =>
            Array.FindIndex(properties, property => property.Feeds(parameter)));
        if (Array.IndexOf(sources, -1) >= 0)
        {
            throw new InvalidOperationException("Each parameter in the deserialization constructor on type '"
                + contract.Type
                + "' must bind to an object property or field on deserialization. Each parameter name must match with "
                + "a property or field on the object. "
                + "Fields are only considered when 'JsonSerializerOptions.IncludeFields' is enabled. The match can be "
                + "case-insensitive.");
        }
        for (int i = 0; i < sources.Length; i++) fed[sources[i]] = parameters[i];
    }

    public bool HasParameters => sources.Length > 0;

    public bool Takes(int property) => fed[property] is not null;
    public bool Needs(int property) => fed[property] is { HasDefaultValue: false };

    /// <summary>The values are by property, with null for one that is missing.</summary>
    public object Create(object[] values, object forNull)
    {
        if (construct == null) return contract.CreateObject?.Invoke() ?? Activator.CreateInstance(contract.Type);
        object[] arguments = HasParameters ? new object[sources.Length] : null;
        for (int i = 0; i < sources.Length; i++)
        {
            object value = values[sources[i]];
            arguments[i] = value == forNull
                ? null : value ?? (parameters[i].HasDefaultValue ? parameters[i].DefaultValue : null);
        }
        return construct(null, arguments);
    }

    /// <summary>Null for a struct that starts as its default value.</summary>
    static ConstructorInfo Choose(Type type)
    {
        if (type.IsAbstract) throw Unsupported(type, "interface or abstract types");
        ConstructorInfo[] open = type.GetConstructors(),
            all = type.GetConstructors(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);
        bool isPair = type.IsGenericType
            && type.GetGenericTypeDefinition() == typeof(System.Collections.Generic.KeyValuePair<,>);
        ConstructorInfo chosen = Array.Find(all, each => each.IsDefined(typeof(JsonConstructorAttribute)))
            ?? Array.Find(open, each => each.GetParameters().Length == 0)
            ?? (open is [var only] && (!type.IsValueType || isPair) ? only : null);
        return chosen is not null || type.IsValueType ? chosen : throw Unsupported(type,
            "types without a parameterless constructor, a singular parameterized constructor, "
            + "or a parameterized constructor annotated with 'JsonConstructorAttribute'");
    }

    static NotSupportedException Unsupported(Type type, string kind) =>
        new("Deserialization of " + kind + " is not supported. Type '" + type + "'.");
}
