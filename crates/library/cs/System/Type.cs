using System.Reflection;
using Whet;

namespace System;

public abstract partial class Type : MemberInfo
{
    private protected Type() { }

    internal RuntimeType Runtime => Intrinsics.Reinterpret<Type, RuntimeType>(this);

    public static Type[] EmptyTypes => [];

    public abstract string? Namespace { get; }
    public abstract string? FullName { get; }
    public abstract string AssemblyQualifiedName { get; }
    public abstract Type? BaseType { get; }
    public abstract bool IsGenericType { get; }
    public abstract Type GetElementType();
    public abstract Type GetGenericTypeDefinition();
    public abstract Type[] GetGenericArguments();
    public abstract Type[] GetInterfaces();
    public abstract bool IsAssignableFrom(Type c);

    public Type UnderlyingSystemType => this;
    public bool IsValueType => Runtime.Has(TypeTraits.ValueType);
    public bool IsInterface => Runtime.Has(TypeTraits.Interface);
    public bool IsClass => !Runtime.Has(TypeTraits.ValueType | TypeTraits.Interface);
    public bool IsEnum => Runtime.Underlying() is not null;
    public bool IsPrimitive => Runtime.Has(TypeTraits.Primitive);
    public bool IsAbstract => Runtime.Has(TypeTraits.Abstract);
    public bool IsSealed => Runtime.Has(TypeTraits.Sealed);
    public bool IsNested => DeclaringType is not null;
    public bool IsPublic => !IsNested && Runtime.Has(TypeTraits.Public);
    public bool IsNotPublic => !IsNested && !Runtime.Has(TypeTraits.Public);
    public bool IsNestedPublic => IsNested && Runtime.Has(TypeTraits.Public);
    public bool IsNestedPrivate => IsNested && Runtime.Has(TypeTraits.Private);
    public bool IsNestedFamily => IsNested && Runtime.Has(TypeTraits.Protected);
    public bool IsNestedAssembly => IsNested && Runtime.Has(TypeTraits.Internal);
    public bool IsByRef => Runtime.Has(TypeTraits.ByReference);
    public bool IsArray => Runtime.Rank() > 0;
    public bool IsSZArray => Runtime.Has(TypeTraits.Vector);
    public bool IsVariableBoundArray => IsArray && !IsSZArray;
    public bool IsPointer => Runtime.Has(TypeTraits.Pointer);
    public bool IsByRefLike => Runtime.Has(TypeTraits.RefLike);
    public bool HasElementType => Runtime.Element() is not null;
    public bool IsGenericTypeDefinition => Runtime.Has(TypeTraits.GenericDefinition);
    public bool IsConstructedGenericType => IsGenericType && !IsGenericTypeDefinition;
    public bool IsGenericParameter => Runtime.Has(TypeTraits.GenericParameter);
    public Type[] GenericTypeArguments => IsConstructedGenericType ? GetGenericArguments() : [];

    public bool ContainsGenericParameters =>
        IsGenericParameter
            || (GetElementType()?.ContainsGenericParameters
                ?? Array.Exists(GetGenericArguments(), type => type.ContainsGenericParameters));

    public int GetArrayRank() => IsArray ? Runtime.Rank() : throw new ArgumentException("Must be an array type.");
    public Type MakeArrayType() => Runtime.NewArray(0, 0).GetType();
    public Type MakeArrayType(int rank) =>
        rank > 0 ? Runtime.NewArray(rank, 0).GetType() : throw new IndexOutOfRangeException();
    public Type GetInterface(string name) =>
        Array.Find(GetInterfaces(), type => type.Name == name || type.Namespace + "." + type.Name == name);

    public bool IsAssignableTo(Type targetType) => targetType?.IsAssignableFrom(this) ?? false;
    public bool IsInstanceOfType(object o) => o != null && IsAssignableFrom(o.GetType());

    public bool IsSubclassOf(Type c)
    {
        ArgumentNullException.ThrowIfNull(c, "type");
        for (Type type = BaseType; type is not null; type = type.BaseType)
            if (type == c) return true;
        return c == typeof(object) && this != c;
    }

    public Type GetEnumUnderlyingType() => Enum.GetUnderlyingType(this);
    public string[] GetEnumNames() => Enum.GetNames(this);
    public string GetEnumName(object value) => Enum.GetName(this, value);
    public Array GetEnumValues() => Enum.GetValues(this);
    public bool IsEnumDefined(object value) => Enum.IsDefined(this, value);

    public static TypeCode GetTypeCode(Type type)
    {
        if (type is null) return TypeCode.Empty;
        ReadOnlySpan<Type> fromBoolean =
        [
            typeof(bool), typeof(char), typeof(sbyte), typeof(byte), typeof(short), typeof(ushort), typeof(int),
            typeof(uint),
            typeof(long), typeof(ulong), typeof(float), typeof(double), typeof(decimal), typeof(DateTime), null,
            typeof(string),
        ];
        for (int i = 0; i < fromBoolean.Length; i++)
            if (fromBoolean[i] == (type.Runtime.Underlying() ?? type)) return TypeCode.Boolean + i;
        return TypeCode.Object;
    }

    public bool Equals(Type o) => this == o;
    public override bool Equals(object o) => (object)this == o;
    public override int GetHashCode() => IdentityHash();

    public static bool operator ==(Type left, Type right) => (object)left == right;
    public static bool operator !=(Type left, Type right) => (object)left != right;
}
