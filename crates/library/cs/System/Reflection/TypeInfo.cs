using System.Collections.Generic;

namespace System.Reflection;

public abstract class TypeInfo : Type
{
    const BindingFlags Declared = BindingFlags.DeclaredOnly | BindingFlags.NonPublic | Whet.Members.AllPublic;

    private protected TypeInfo() { }

    public Type[] GenericTypeParameters => IsGenericTypeDefinition ? GetGenericArguments() : [];
    public IEnumerable<Type> ImplementedInterfaces => GetInterfaces();
    public IEnumerable<ConstructorInfo> DeclaredConstructors => GetConstructors(Declared);
    public IEnumerable<EventInfo> DeclaredEvents => GetEvents(Declared);
    public IEnumerable<FieldInfo> DeclaredFields => GetFields(Declared);
    public IEnumerable<MemberInfo> DeclaredMembers => GetMembers(Declared);
    public IEnumerable<MethodInfo> DeclaredMethods => GetMethods(Declared);
    public IEnumerable<PropertyInfo> DeclaredProperties => GetProperties(Declared);
    public IEnumerable<TypeInfo> DeclaredNestedTypes =>
        Array.ConvertAll(GetNestedTypes(Declared), type => (TypeInfo)type);

    public Type AsType() => this;
    public EventInfo GetDeclaredEvent(string name) => GetEvent(name, Declared);
    public FieldInfo GetDeclaredField(string name) => GetField(name, Declared);
    public MethodInfo GetDeclaredMethod(string name) => GetMethod(name, Declared);
    public PropertyInfo GetDeclaredProperty(string name) => GetProperty(name, Declared);
    public TypeInfo GetDeclaredNestedType(string name) => (TypeInfo)GetNestedType(name, Declared);
}
