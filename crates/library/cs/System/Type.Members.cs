using System.Reflection;
using Whet;

namespace System;

public abstract partial class Type
{
    const BindingFlags PublicInstance = BindingFlags.Public | BindingFlags.Instance;

    public Assembly Assembly => Assemblies.Numbered(Runtime.Home());
    public override MemberTypes MemberType => IsNested ? MemberTypes.NestedType : MemberTypes.TypeInfo;

    public static object Missing => Reflection.Missing.Value;
    public int GenericParameterPosition => Parameter.Position();
    public bool IsGenericTypeParameter => IsGenericParameter && IsNested;
    public bool IsGenericMethodParameter => IsGenericParameter && !IsNested;

    public bool IsVisible => GetElementType()?.IsVisible
        ?? (IsGenericParameter
            || (IsPublic || IsNestedPublic && DeclaringType.IsVisible)
                && Array.TrueForAll(GenericTypeArguments, type => type.IsVisible));

    RuntimeType Parameter => IsGenericParameter
        ? Runtime
        : throw new InvalidOperationException(
            "Method may only be called on a Type for which Type.IsGenericParameter is true.");

    public Type[] GetGenericParameterConstraints() => [.. Parameter.Constraints() ?? []];
    public Type MakeGenericType(params Type[] typeArguments) => GenericInstances.MakeType(this, typeArguments);
    public Type MakeByRefType() =>
        Runtime.ByReference() ?? throw new TypeLoadException("Could not create a ByRef of a ByRef.");
    public Type MakePointerType() =>
        Runtime.Pointer() ?? throw new NotSupportedException("whet has no pointer to '" + this + "' here.");
    public static Type[] GetTypeArray(object[] args) => Array.ConvertAll(args, argument => argument.GetType());

    public object InvokeMember(
        string name, BindingFlags invokeAttr, Binder binder, object target, object[] args,
        Globalization.CultureInfo culture = null) =>
        Invocation.ByName(this, name, invokeAttr, target, args);

    public static Type GetType(string typeName, bool throwOnError = false, bool ignoreCase = false)
    {
        if (Argument.Required(typeName) == "")
            return throwOnError
                ? throw new TypeLoadException("A null or zero length string does not represent a valid Type.")
                : null;
        string[] parts = typeName.Split(',', 2, StringSplitOptions.TrimEntries);
        if (parts is [var name, not "" and var qualifier] && Assembly.Named(qualifier) is { } named)
            return named.GetType(name, throwOnError, ignoreCase);
        // Which project is asking is not known here, so each is tried.
        foreach (Assembly assembly in Assembly.All)
            if (assembly.GetType(parts[0], false, ignoreCase) is { } type) return type;
        return Assembly.Program.GetType(parts[0], throwOnError, ignoreCase);
    }

    public FieldInfo[] GetFields(BindingFlags bindingAttr = Members.AllPublic) =>
        Members.Find<FieldInfo>(this, MemberTypes.Field, null, bindingAttr);
    public PropertyInfo[] GetProperties(BindingFlags bindingAttr = Members.AllPublic) =>
        Members.Find<PropertyInfo>(this, MemberTypes.Property, null, bindingAttr);
    public MethodInfo[] GetMethods(BindingFlags bindingAttr = Members.AllPublic) =>
        Members.Find<MethodInfo>(this, MemberTypes.Method, null, bindingAttr);
    public EventInfo[] GetEvents(BindingFlags bindingAttr = Members.AllPublic) =>
        Members.Find<EventInfo>(this, MemberTypes.Event, null, bindingAttr);
    public Type[] GetNestedTypes(BindingFlags bindingAttr = BindingFlags.Public) =>
        Members.Find<Type>(this, MemberTypes.NestedType, null, bindingAttr);
    public ConstructorInfo[] GetConstructors(BindingFlags bindingAttr = PublicInstance) =>
        Members.Find<ConstructorInfo>(this, MemberTypes.Constructor, null, bindingAttr);
    public MemberInfo[] GetMembers(BindingFlags bindingAttr = Members.AllPublic) => ByKind(null, bindingAttr);

    public MemberInfo[] GetMember(string name, BindingFlags bindingAttr = Members.AllPublic) =>
        ByKind(name ?? throw new ArgumentNullException(nameof(name)), bindingAttr);

    MemberInfo[] ByKind(string name, BindingFlags flags)
    {
        MemberInfo[] Find(MemberTypes kind) => Members.Find<MemberInfo>(this, kind, name, flags);
        MemberInfo[] methods = IsEnum && name != null && Find(MemberTypes.Field).Length > 0
            ? []
            : Find(MemberTypes.Method);
        return [.. methods, .. Find(MemberTypes.Constructor), .. Find(MemberTypes.Property), .. Find(MemberTypes.Event),
            .. Find(MemberTypes.Field), .. Find(MemberTypes.NestedType)];
    }

    public FieldInfo GetField(string name, BindingFlags bindingAttr = Members.AllPublic) =>
        Members.Single<FieldInfo>(this, MemberTypes.Field, name, bindingAttr);
    public PropertyInfo GetProperty(string name, BindingFlags bindingAttr = Members.AllPublic) =>
        Members.Single<PropertyInfo>(this, MemberTypes.Property, name, bindingAttr);
    public EventInfo GetEvent(string name, BindingFlags bindingAttr = Members.AllPublic) =>
        Members.Single<EventInfo>(this, MemberTypes.Event, name, bindingAttr);
    public Type GetNestedType(string name, BindingFlags bindingAttr = BindingFlags.Public) =>
        Array.Find(GetNestedTypes(bindingAttr), type => type.Name == name);
    public PropertyInfo GetProperty(string name, Type returnType) =>
        GetProperty(name) is { } found && (returnType ?? found.PropertyType) == found.PropertyType ? found : null;
    public PropertyInfo GetProperty(string name, Type[] types) =>
        Members.Single<PropertyInfo>(this, MemberTypes.Property, name, Members.AllPublic, types);

    public MethodInfo GetMethod(string name, BindingFlags bindingAttr = Members.AllPublic) =>
        Members.Single<MethodInfo>(this, MemberTypes.Method, name, bindingAttr);

    public MethodInfo GetMethod(string name, int genericParameterCount, Type[] types) => (MethodInfo)Invocation.Choose(
        Array.FindAll(
            GetMethods(),
            method => method.Name == name && method.GetGenericArguments().Length == genericParameterCount),
        types);

    public MethodInfo GetMethod(
        string name, BindingFlags bindingAttr, Binder binder, Type[] types, ParameterModifier[] modifiers) =>
        GetMethod(name, bindingAttr, types);
    public ConstructorInfo GetConstructor(
        BindingFlags bindingAttr, Binder binder, Type[] types, ParameterModifier[] modifiers) =>
        GetConstructor(bindingAttr, types);
    public MethodInfo GetMethod(string name, Type[] types) => GetMethod(name, Members.AllPublic, types);
    public MethodInfo GetMethod(string name, BindingFlags bindingAttr, Type[] types) =>
        Members.Single<MethodInfo>(this, MemberTypes.Method, name, bindingAttr, Argument.Required(types));
    public ConstructorInfo GetConstructor(Type[] types) => GetConstructor(PublicInstance, types);
    public ConstructorInfo GetConstructor(BindingFlags bindingAttr, Type[] types) =>
        (ConstructorInfo)Invocation.Choose(GetConstructors(bindingAttr), Argument.Required(types));
}
