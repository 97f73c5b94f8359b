using System;
using System.Collections.Generic;
using System.Reflection;

namespace Whet;

/// <summary>Finds the members of a type and of its base classes.</summary>
internal static class Members
{
    public const BindingFlags AllPublic = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static;

    public static ReadOnlySpan<MemberRecord> DeclaredIn(RuntimeType type)
    {
        if (type.Members() is null) Throw.NotCompiledFor(type);
        return Records.In<MemberRecord>(type.Members());
    }

    public static MemberInfo Describe(RuntimeType type, int number) => number < 0 ? null : DeclaredIn(type)[number].Kind switch
    {
        MemberTypes.Constructor => new ConstructorInfo(type, number),
        MemberTypes.Method => new MethodInfo(type, number),
        MemberTypes.Field => new FieldInfo(type, number),
        MemberTypes.Property => new PropertyInfo(type, number),
        MemberTypes.Event => new EventInfo(type, number),
        _ => DeclaredIn(type)[number].Type,
    };

    /// <summary>The most derived first. A null name matches every member.</summary>
    public static T[] Find<T>(Type reflected, MemberTypes kinds, string name, BindingFlags flags) where T : MemberInfo
    {
        List<T> found = [];
        List<MemberRecord> seen = [];
        StringComparison comparison = flags.HasFlag(BindingFlags.IgnoreCase) ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
        for (Type type = reflected; type is not null; type = flags.HasFlag(BindingFlags.DeclaredOnly) ? null : type.BaseType)
        {
            // These classes declare only methods, so a search for data need not have been compiled for them.
            if (type != reflected && (type == typeof(Enum) || type == typeof(MulticastDelegate)) && (kinds & MemberTypes.Method) == 0) break;
            ReadOnlySpan<MemberRecord> members = DeclaredIn(type.Runtime);
            for (int number = 0; number < members.Length; number++)
            {
                MemberRecord member = members[number];
                if ((member.Kind & kinds) == 0 || name != null && !name.Equals(member.Name, comparison) || !IsWanted(member, flags)) continue;
                if (type != reflected && (!IsInherited(member, flags) || seen.Exists(later => Replaces(later, member)))) continue;
                seen.Add(member);
                found.Add((T)Describe(type.Runtime, number));
            }
            if ((kinds & ~(MemberTypes.Constructor | MemberTypes.NestedType)) == 0) break;
        }
        return found.ToArray();
    }

    /// <summary>The one member with this name and, if they are given, these parameter types.</summary>
    public static T Single<T>(Type reflected, MemberTypes kind, string name, BindingFlags flags, Type[] types = null) where T : MemberInfo
    {
        ArgumentNullException.ThrowIfNull(name);
        T[] found = Find<T>(reflected, kind, name, flags);
        if (types != null) return (T)Invocation.Choose(found, types);
        if (found.Length > 1 && (found[0].DeclaringType == found[1].DeclaringType || !SameParameters(found[0].Record, found[1].Record)))
            throw new AmbiguousMatchException("Ambiguous match found for '" + found[0].DeclaringType + " " + found[0] + "'.");
        return found.Length == 0 ? null : found[0];
    }

    static bool IsWanted(in MemberRecord member, BindingFlags flags) =>
        flags.HasFlag(member.Has(MemberTraits.Public) ? BindingFlags.Public : BindingFlags.NonPublic)
        && (member.Kind == MemberTypes.NestedType || flags.HasFlag(member.Has(MemberTraits.Static) ? BindingFlags.Static : BindingFlags.Instance));

    static bool IsInherited(in MemberRecord member, BindingFlags flags) =>
        member.Kind is not (MemberTypes.Constructor or MemberTypes.NestedType)
        && !member.Has(MemberTraits.Private)
        && (!member.Has(MemberTraits.Static) || flags.HasFlag(BindingFlags.FlattenHierarchy));

    /// <summary>An override replaces what it overrides, and a property or event replaces what it hides.</summary>
    public static bool Replaces(in MemberRecord later, in MemberRecord earlier) =>
        later.Kind == earlier.Kind && later.Name == earlier.Name && SameParameters(later, earlier)
        && (later.Has(MemberTraits.Override) || later.Kind is MemberTypes.Property or MemberTypes.Event && later.Type == earlier.Type);

    static bool SameParameters(in MemberRecord left, in MemberRecord right)
    {
        if (left.Parameters.Length != right.Parameters.Length) return false;
        for (int i = 0; i < left.Parameters.Length; i++)
        {
            Type first = left.Parameters[i].Type, second = right.Parameters[i].Type;
            if (first != second && !(first.ContainsGenericParameters && second.ContainsGenericParameters)) return false;
        }
        return true;
    }

    /// <summary>A type as the text of a signature spells it.</summary>
    public static string ShortName(Type type)
    {
        Type root = type;
        while (root.HasElementType) root = root.GetElementType();
        return root.IsPrimitive || root.IsNested || root == typeof(void) ? type.Name : type.ToString();
    }

    public static string ParameterList(in MemberRecord member)
    {
        string text = "";
        foreach (ParameterRecord parameter in member.Parameters)
            text += (text == "" ? "" : ", ") + ShortName(parameter.Type) + (parameter.IsByReference ? " ByRef" : "");
        return text;
    }
}
