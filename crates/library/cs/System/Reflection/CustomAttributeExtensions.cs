using System.Collections.Generic;
using Whet;

namespace System.Reflection;

public static class CustomAttributeExtensions
{
    public static T GetCustomAttribute<T>(this MemberInfo element) where T : Attribute =>
        element.GetCustomAttribute<T>(inherit: true);
    public static T GetCustomAttribute<T>(this MemberInfo element, bool inherit) where T : Attribute =>
        (T)element.GetCustomAttribute(typeof(T), inherit);
    public static Attribute GetCustomAttribute(this MemberInfo element, Type attributeType, bool inherit = true) =>
        CustomAttributes.MakeOne(element, attributeType, inherit);
    public static IEnumerable<T> GetCustomAttributes<T>(this MemberInfo element, bool inherit = true) where T
        : Attribute =>
        CustomAttributes.Make<T>(element, typeof(T), inherit);
    public static IEnumerable<Attribute> GetCustomAttributes(this MemberInfo element) =>
        element.GetCustomAttributes<Attribute>();
    public static IEnumerable<Attribute> GetCustomAttributes(this MemberInfo element, Type attributeType) =>
        Attribute.GetCustomAttributes(element, attributeType);
    public static bool IsDefined(this MemberInfo element, Type attributeType) =>
        Attribute.IsDefined(element, attributeType);

    public static T GetCustomAttribute<T>(this ParameterInfo element) where T : Attribute =>
        element.GetCustomAttribute<T>(inherit: true);
    public static T GetCustomAttribute<T>(this ParameterInfo element, bool inherit) where T : Attribute =>
        (T)element.GetCustomAttribute(typeof(T), inherit);
    public static Attribute GetCustomAttribute(this ParameterInfo element, Type attributeType, bool inherit = true) =>
        CustomAttributes.MakeOne(element, attributeType, inherit);
    public static IEnumerable<T> GetCustomAttributes<T>(this ParameterInfo element, bool inherit = true) where T
        : Attribute =>
        CustomAttributes.Make<T>(element, typeof(T), inherit);
    public static IEnumerable<Attribute> GetCustomAttributes(this ParameterInfo element) =>
        element.GetCustomAttributes<Attribute>();
    public static IEnumerable<Attribute> GetCustomAttributes(this ParameterInfo element, Type attributeType) =>
        Attribute.GetCustomAttributes(element, attributeType);
    public static bool IsDefined(this ParameterInfo element, Type attributeType) =>
        Attribute.IsDefined(element, attributeType);

    public static T GetCustomAttribute<T>(this Assembly element) where T : Attribute =>
        element.OnlyAttribute<T>(typeof(T));
    public static Attribute GetCustomAttribute(this Assembly element, Type attributeType) =>
        element.OnlyAttribute<Attribute>(attributeType);
    public static IEnumerable<T> GetCustomAttributes<T>(this Assembly element) where T : Attribute =>
        element.Attributes<T>(typeof(T));
    public static IEnumerable<Attribute> GetCustomAttributes(this Assembly element) =>
        element.GetCustomAttributes<Attribute>();
    public static IEnumerable<Attribute> GetCustomAttributes(this Assembly element, Type attributeType) =>
        element.Attributes<Attribute>(attributeType);
    public static bool IsDefined(this Assembly element, Type attributeType) =>
        element.IsDefined(attributeType, inherit: false);
}
