using System.Reflection;
using Whet;

namespace System;

[AttributeUsage(AttributeTargets.All)]
public abstract class Attribute
{
    protected Attribute() { }

    public virtual object TypeId => GetType();
    public virtual bool Match(object obj) => Equals(obj);
    public virtual bool IsDefaultAttribute() => false;

    public static bool IsDefined(MemberInfo element, Type attributeType, bool inherit = true) =>
        CustomAttributes.IsDefined(element, attributeType, inherit);
    public static Attribute GetCustomAttribute(MemberInfo element, Type attributeType, bool inherit = true) =>
        CustomAttributes.MakeOne(element, attributeType, inherit);
    public static Attribute GetCustomAttribute(Assembly element, Type attributeType, bool inherit = true) =>
        element.GetCustomAttribute(attributeType);
    public static Attribute[] GetCustomAttributes(Assembly element, Type attributeType, bool inherit = true) =>
        element.Attributes<Attribute>(attributeType);
    public static Attribute[] GetCustomAttributes(MemberInfo element, bool inherit = true) =>
        GetCustomAttributes(element, typeof(Attribute), inherit);
    public static Attribute[] GetCustomAttributes(MemberInfo element, Type attributeType, bool inherit = true) =>
        CustomAttributes.Make<Attribute>(element, attributeType, inherit);

    public static bool IsDefined(ParameterInfo element, Type attributeType, bool inherit = true) =>
        CustomAttributes.IsDefined(element, attributeType, inherit);
    public static Attribute GetCustomAttribute(ParameterInfo element, Type attributeType, bool inherit = true) =>
        CustomAttributes.MakeOne(element, attributeType, inherit);
    public static Attribute[] GetCustomAttributes(ParameterInfo element, bool inherit = true) =>
        GetCustomAttributes(element, typeof(Attribute), inherit);
    public static Attribute[] GetCustomAttributes(ParameterInfo element, Type attributeType, bool inherit = true) =>
        CustomAttributes.Make<Attribute>(element, attributeType, inherit);
}

[Flags]
public enum AttributeTargets
{
    Assembly = 1, Module = 2, Class = 4, Struct = 8, Enum = 16, Constructor = 32, Method = 64, Property = 128,
    Field = 256,
    Event = 512, Interface = 1024, Parameter = 2048, Delegate = 4096, ReturnValue = 8192, GenericParameter = 16384,
    All = 32767,
}

[AttributeUsage(AttributeTargets.Class)]
public sealed class AttributeUsageAttribute(AttributeTargets validOn) : Attribute
{
    public AttributeTargets ValidOn => validOn;
    public bool AllowMultiple { get; set; }
    public bool Inherited { get; set; } = true;
}

[AttributeUsage(AttributeTargets.Enum, Inherited = false)]
public class FlagsAttribute : Attribute;

[AttributeUsage(AttributeTargets.Parameter)]
public sealed class ParamArrayAttribute : Attribute;

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Enum | AttributeTargets.Delegate,
    Inherited = false)]
public sealed class SerializableAttribute : Attribute;

[AttributeUsage(AttributeTargets.Field, Inherited = false)]
public sealed class NonSerializedAttribute : Attribute;

[AttributeUsage(AttributeTargets.Field, Inherited = false)]
public class ThreadStaticAttribute : Attribute;

[AttributeUsage(AttributeTargets.Method)]
public sealed class STAThreadAttribute : Attribute;

[AttributeUsage(AttributeTargets.All)]
public sealed class CLSCompliantAttribute(bool isCompliant) : Attribute
{
    public bool IsCompliant => isCompliant;
}

[AttributeUsage(AttributeTargets.All
    & ~(AttributeTargets.Assembly | AttributeTargets.Module | AttributeTargets.Parameter
    | AttributeTargets.ReturnValue | AttributeTargets.GenericParameter), Inherited = false)]
public sealed class ObsoleteAttribute(string message, bool error) : Attribute
{
    public ObsoleteAttribute(string message) : this(message, false) { }
    public ObsoleteAttribute() : this(null, false) { }

    public string Message => message;
    public bool IsError => error;
    public string DiagnosticId { get; set; }
    public string UrlFormat { get; set; }
}
