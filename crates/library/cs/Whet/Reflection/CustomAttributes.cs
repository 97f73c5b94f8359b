using System;
using System.Collections.Generic;
using System.Reflection;

namespace Whet;

/// <summary>Finds the attributes of a type or member. Only those that are asked for are made.</summary>
internal static unsafe class CustomAttributes
{
    public static bool IsDefined(MemberInfo member, Type wanted, bool inherit) => Find(member, wanted, inherit).Count > 0;

    public static T[] Make<T>(MemberInfo member, Type wanted, bool inherit) =>
        Find(member, wanted, inherit).ConvertAll(record => (T)(object)record.Make()).ToArray();

    public static Attribute MakeOne(MemberInfo member, Type wanted, bool inherit) => Make<Attribute>(member, wanted, inherit) switch
    {
        [] => null,
        [var only] => only,
        [var first, ..] => throw new AmbiguousMatchException("Multiple custom attributes of the same type '" + first.GetType() + "' found."),
    };

    static List<AttributeRecord> Find(MemberInfo element, Type attributeType, bool inherit)
    {
        ArgumentNullException.ThrowIfNull(element);
        ArgumentNullException.ThrowIfNull(attributeType);
        List<AttributeRecord> found = [];
        for (MemberInfo member = element; member is not null; member = inherit ? InheritedFrom(member) : null)
        {
            int nearer = found.Count;
            var (owner, number) = member is Type type ? (type.Runtime, -1) : (member.Record.Owner, member.Number);
            foreach (AttributeRecord record in Records.In<AttributeRecord>(owner.Attributes()))
            {
                if (record.Member != number || !attributeType.IsAssignableFrom(record.Type)) continue;
                bool isReplaced = found.FindIndex(0, nearer, other => other.Type == record.Type) >= 0;
                if (member == element || UsageOf(record.Type) is { Inherited: true } usage && (usage.AllowMultiple || !isReplaced)) found.Add(record);
            }
        }
        return found;
    }

    static AttributeUsageAttribute UsageOf(Type attribute)
    {
        for (; attribute is not null; attribute = attribute.BaseType)
            if (MakeOne(attribute, typeof(AttributeUsageAttribute), false) is AttributeUsageAttribute usage) return usage;
        return new(AttributeTargets.All);
    }

    /// <summary>The base class, or the member that this one overrides. The library's own members carry nothing.</summary>
    static MemberInfo InheritedFrom(MemberInfo member)
    {
        if (member is Type derived) return derived.BaseType;
        if (!member.Record.Has(MemberTraits.Override)) return null;
        for (Type type = member.DeclaringType.BaseType; type is not null && type.Runtime.Members() is not null; type = type.BaseType)
            for (int number = 0; number < Members.DeclaredIn(type.Runtime).Length; number++)
                if (Members.Replaces(member.Record, Members.DeclaredIn(type.Runtime)[number])) return Members.Describe(type.Runtime, number);
        return null;
    }
}
