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

    public static MemberInfo Describe(RuntimeType type, int number) =>
        number < 0 ? null : DeclaredIn(type)[number].Kind switch
    {
        MemberTypes.Constructor => new ConstructorInfo(type, number),
        MemberTypes.Method => new MethodInfo(type, number),
        MemberTypes.Field => new FieldInfo(type, number),
        MemberTypes.Property => new PropertyInfo(type, number),
        MemberTypes.Event => new EventInfo(type, number),
        _ => DeclaredIn(type)[number].Type,
    };

    public static MethodBase Lone(nint[] record) =>
        Records.In<LoneRecord>(record)[0].Member.Kind == MemberTypes.Method
            ? new MethodInfo(record) : new ConstructorInfo(record);

    /// <summary>
    /// The method that runs for a virtual one on this type, as far as the members of types are known.
    /// </summary>
    public static MethodInfo Override(MethodInfo method, Type exact)
    {
        for (Type type = exact; type is not null && type != method.DeclaringType; type = type.BaseType)
        {
            var members = Records.In<MemberRecord>(type.Runtime.Members());
            for (int number = 0; number < members.Length; number++)
            {
                bool implements = method.DeclaringType.IsInterface && members[number].Name == method.Name
                    && SameParameters(members[number], method.Record);
                if (implements || Replaces(members[number], method.Record)) return new(type.Runtime, number);
            }
        }
        return method;
    }

    /// <summary>The most derived first. A null name matches every member.</summary>
    public static T[] Find<T>(Type reflected, MemberTypes kinds, string name, BindingFlags flags) where T
        : MemberInfo =>
        Array.ConvertAll(Searches.Find(reflected, kinds, name, flags), member => (T)member);

    /// <summary>
    /// The latest results, each in the one slot that its question hashes to. Threads may race to fill a slot.
    /// </summary>
    sealed class Searches(Type type, MemberTypes kinds, string name, BindingFlags flags)
    {
        static readonly Searches[] latest = new Searches[256];

        readonly (Type Type, MemberTypes Kinds, string Name, BindingFlags Flags) question = (type, kinds, name, flags);
        readonly MemberInfo[] found = Search(type, kinds, name, flags);

        public static MemberInfo[] Find(Type type, MemberTypes kinds, string name, BindingFlags flags)
        {
            int ofName = name is null or "" ? 0 : (name.Length * 31 + name[0]) * 31 + name[^1];
            ref Searches slot = ref latest[(type.IdentityHash() + ofName + (int)flags * 7 + (int)kinds) & 255];
            return (slot is { } known && known.question == (type, kinds, name, flags)
                ? known : slot = new(type, kinds, name, flags)).found;
        }
    }

    static MemberInfo[] Search(Type reflected, MemberTypes kinds, string name, BindingFlags flags)
    {
        List<MemberInfo> found = [];
        List<MemberRecord> seen = [];
        // A StringComparison would bring collation into the program.
        bool IsNamed(string other) =>
            flags.HasFlag(BindingFlags.IgnoreCase) ? Ordinal.EqualIgnoringCase(name, other) : name == other;
        for (Type type = reflected; type is not null; type = flags.HasFlag(BindingFlags.DeclaredOnly)
            ? null : type.BaseType)
        {
            // These classes declare no data, so a search that has what it needs goes on without them in a build.
            bool isPlainBase = type != reflected && (type == typeof(Enum) || type == typeof(MulticastDelegate));
            if (isPlainBase && ((kinds & MemberTypes.Method) == 0 || name != null && found.Count > 0)) break;
            ReadOnlySpan<MemberRecord> members = DeclaredIn(type.Runtime);
            for (int number = 0; number < members.Length; number++)
            {
                MemberRecord member = members[number];
                if ((member.Kind & kinds) == 0 || name != null && !IsNamed(member.Name)
                    || !IsWanted(member, flags)) continue;
                if (type != reflected && (!IsInherited(member, flags) || seen.Exists(later => Replaces(later, member))))
                    continue;
                seen.Add(member);
                found.Add(Describe(type.Runtime, number));
            }
            if ((kinds & ~(MemberTypes.Constructor | MemberTypes.NestedType)) == 0) break;
        }
        return found.ToArray();
    }

    /// <summary>The one member with this name and, if they are given, these parameter types.</summary>
    public static T Single<T>(Type reflected, MemberTypes kind, string name, BindingFlags flags,
        Type[] types = null) where T : MemberInfo =>
        (T)Single(reflected, kind, name, flags, types);

    static MemberInfo Single(Type reflected, MemberTypes kind, string name, BindingFlags flags, Type[] types)
    {
        ArgumentNullException.ThrowIfNull(name);
        MemberInfo[] found = Searches.Find(reflected, kind, name, flags);
        if (types != null) return Invocation.Choose(found, types);
        if (found.Length > 1 && (found[0].DeclaringType == found[1].DeclaringType
            || !SameParameters(found[0].Record, found[1].Record)))
            throw new AmbiguousMatchException("Ambiguous match found for '" + found[0].DeclaringType + " " + found[0]
                + "'.");
        return found.Length == 0 ? null : found[0];
    }

    static bool IsWanted(in MemberRecord member, BindingFlags flags) =>
        flags.HasFlag(member.Has(MemberTraits.Public) ? BindingFlags.Public : BindingFlags.NonPublic)
        && (member.Kind == MemberTypes.NestedType
            || flags.HasFlag(member.Has(MemberTraits.Static) ? BindingFlags.Static : BindingFlags.Instance));

    static bool IsInherited(in MemberRecord member, BindingFlags flags) =>
        member.Kind is not (MemberTypes.Constructor or MemberTypes.NestedType)
        && !member.Has(MemberTraits.Private)
        && (!member.Has(MemberTraits.Static) || flags.HasFlag(BindingFlags.FlattenHierarchy));

    /// <summary>An override replaces what it overrides, and a property or event replaces what it hides.</summary>
    public static bool Replaces(in MemberRecord later, in MemberRecord earlier) =>
        later.Kind == earlier.Kind && later.Name == earlier.Name && SameParameters(later, earlier)
        && (later.Has(MemberTraits.Override) || later.Kind is MemberTypes.Property or MemberTypes.Event
        && later.Type == earlier.Type);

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
        return root.IsPrimitive || root.IsNested || root.IsGenericParameter || root == typeof(void)
            ? type.Name : type.ToString();
    }

    public static string ParameterList(in MemberRecord member)
    {
        string text = "";
        foreach (ParameterRecord parameter in member.Parameters)
            text += (text == "" ? "" : ", ")
                + (parameter.IsByReference ? ShortName(parameter.Type)[..^1] + " ByRef" : ShortName(parameter.Type));
        return text;
    }
}
