using System.Collections.Generic;

namespace System.Reflection;

public static class IntrospectionExtensions
{
    public static TypeInfo GetTypeInfo(this Type type) =>
        (TypeInfo)type ?? throw new ArgumentNullException(nameof(type));
}

public static class RuntimeReflectionExtensions
{
    const BindingFlags All = BindingFlags.NonPublic | Whet.Members.AllPublic;

    public static IEnumerable<EventInfo> GetRuntimeEvents(this Type type) => type.GetEvents(All);
    public static IEnumerable<FieldInfo> GetRuntimeFields(this Type type) => type.GetFields(All);
    public static IEnumerable<MethodInfo> GetRuntimeMethods(this Type type) => type.GetMethods(All);
    public static IEnumerable<PropertyInfo> GetRuntimeProperties(this Type type) => type.GetProperties(All);
    public static EventInfo GetRuntimeEvent(this Type type, string name) => type.GetEvent(name);
    public static FieldInfo GetRuntimeField(this Type type, string name) => type.GetField(name);
    public static MethodInfo GetRuntimeMethod(this Type type, string name, Type[] parameters) =>
        type.GetMethod(name, parameters);
    public static PropertyInfo GetRuntimeProperty(this Type type, string name) => type.GetProperty(name);
    public static MethodInfo GetRuntimeBaseDefinition(this MethodInfo method) => method.GetBaseDefinition();
    public static MethodInfo GetMethodInfo(this Delegate del) => del.Method;
}
