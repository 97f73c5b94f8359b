using System.Collections.Generic;
using Whet;

namespace System.Reflection;

public sealed unsafe class CustomAttributeData
{
    internal CustomAttributeData(AttributeArgumentsRecord record)
    {
        Constructor = new(record.Constructor);
        var (listed, types) = (record.List(), Invocation.TypesOf(Constructor));
        List<CustomAttributeTypedArgument> arguments = [];
        List<CustomAttributeNamedArgument> assignments = [];
        for (int i = 0; i < types.Length; i++) arguments.Add(Typed(listed[i], types[i]));
        for (int i = types.Length; i < listed.Length; i += 2)
            assignments.Add(new(AttributeType, (string)listed[i], Typed(listed[i + 1], typeof(object))));
        (ConstructorArguments, NamedArguments) = (arguments.AsReadOnly(), assignments.AsReadOnly());
    }

    public Type AttributeType => Constructor.DeclaringType;
    public ConstructorInfo Constructor { get; }
    public IList<CustomAttributeTypedArgument> ConstructorArguments { get; }
    public IList<CustomAttributeNamedArgument> NamedArguments { get; }

    public static IList<CustomAttributeData> GetCustomAttributes(MemberInfo target) => target.GetCustomAttributesData();
    public static IList<CustomAttributeData> GetCustomAttributes(ParameterInfo target) =>
        target.GetCustomAttributesData();

    public override string ToString() =>
        "[" + AttributeType.FullName + "(" + string.Join<object>(", ", [.. ConstructorArguments, .. NamedArguments])
            + ")]";

    static CustomAttributeTypedArgument Typed(object value, Type declared)
    {
        Type type = declared != typeof(object)
            ? declared : value is Type ? typeof(Type) : value?.GetType() ?? typeof(string);
        if (value is not Array array) return new(type, Invocation.Raw(value));
        List<CustomAttributeTypedArgument> items = [];
        foreach (object item in array) items.Add(Typed(item, type.GetElementType()));
        return new(type, items.AsReadOnly());
    }
}

public readonly struct CustomAttributeTypedArgument(Type argumentType, object value)
{
    public Type ArgumentType => argumentType;
    public object Value => value;

    public override string ToString() => ToString(typeIsKnown: false);

    internal string ToString(bool typeIsKnown) => value switch
    {
        null => typeIsKnown ? "null" : $"({argumentType.Name})null",
        string => $"\"{value}\"",
        char => $"'{value}'",
        Type type => $"typeof({type.FullName})",
        IList<CustomAttributeTypedArgument> items =>
            $"new {Spelled(argumentType.GetElementType())}[{items.Count}] {{ {Listed(items)} }}",
        _ => typeIsKnown ? $"{value}" : $"({Spelled(argumentType)}){value}",
    };

    static string Spelled(Type type) => type.IsEnum ? type.FullName : type.Name;

    string Listed(IList<CustomAttributeTypedArgument> items)
    {
        bool typeIsKnown = argumentType.GetElementType() != typeof(object);
        return string.Join(", ", new List<CustomAttributeTypedArgument>(items).ConvertAll(item =>
            item.ToString(typeIsKnown)));
    }
}

public readonly struct CustomAttributeNamedArgument
{
    readonly Type attributeType;

    internal CustomAttributeNamedArgument(Type attributeType, string name, CustomAttributeTypedArgument value) =>
        (this.attributeType, MemberName, TypedValue) = (attributeType, name, value);

    public string MemberName { get; }
    public CustomAttributeTypedArgument TypedValue { get; }
    public MemberInfo MemberInfo =>
        attributeType.GetProperty(MemberName) ?? (MemberInfo)attributeType.GetField(MemberName);
    public bool IsField => MemberInfo is FieldInfo;

    public override string ToString() => MemberName + " = " + TypedValue.ToString(typeIsKnown: true);
}
