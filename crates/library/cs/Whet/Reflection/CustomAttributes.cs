using System;
using System.Collections.Generic;
using System.Reflection;

namespace Whet;

/// <summary>A type or member (part 0), a method's result (1), or one of its parameters (2 and up).</summary>
internal readonly struct Carrier(MemberInfo member, int part)
{
    public MemberInfo Member => member;
    public int Part => part;

    public static Carrier Of(ICustomAttributeProvider element) => element switch
    {
        ParameterInfo parameter => new(parameter.Member, parameter.Position + 2),
        _ => new((MemberInfo)element ?? throw new ArgumentNullException(nameof(element)), 0),
    };

    /// <summary>The type whose table has its attributes.</summary>
    public RuntimeType Owner => Member is Type type ? type.Runtime : Member.Record.Owner;

    public bool Carries(in AttributeRecord record) =>
        (Member is Type || Member.Number >= 0)
            && record.Carrier == ((long)Part << 32 | (uint)(Member is Type ? -1 : Member.Number));
}

/// <summary>Finds the attributes of a type, member or parameter. Only those that are asked for are made.</summary>
[Compact]
internal static unsafe class CustomAttributes
{
    public static bool IsDefined(ICustomAttributeProvider element, Type wanted, bool inherit) =>
        Find(element, wanted, inherit).Count > 0 || ImpliesParamArray(element, wanted);

    public static T[] Make<T>(ICustomAttributeProvider element, Type wanted, bool inherit)
    {
        List<T> made = Find(element, wanted, inherit).ConvertAll(record => (T)(object)record.Make());
        if (ImpliesParamArray(element, wanted)) made.Add((T)(object)new ParamArrayAttribute());
        return made.ToArray();
    }

    /// <summary>Callers cast the result to an array of the type that they asked for.</summary>
    public static object[] MakeTyped(ICustomAttributeProvider element, Type wanted, bool inherit)
    {
        object[] found = Make<object>(element, wanted, inherit);
        if (wanted.Runtime.Has(TypeTraits.Library)) return found;
        var typed = (object[])wanted.Runtime.NewArray(0, found.Length);
        Array.Copy(found, typed, found.Length);
        return typed;
    }

    public static Attribute MakeOne(ICustomAttributeProvider element, Type wanted, bool inherit) =>
        Make<Attribute>(element, wanted, inherit) switch
    {
        [] => null,
        [var only] => only,
        [var first, ..] => throw new AmbiguousMatchException("Multiple custom attributes of the same type '"
            + first.GetType() + "' found."),
    };

    public static IList<CustomAttributeData> Describe(ICustomAttributeProvider element)
    {
        var carrier = Carrier.Of(element);
        var records = Records.In<AttributeRecord>(carrier.Owner.Attributes());
        List<CustomAttributeData> found = [];
        for (int i = 0; i < records.Length; i++)
        {
            if (carrier.Carries(records[i]))
                found.Add(new(Records.In<AttributeArgumentsRecord>(carrier.Owner.AttributeArguments())[i]));
        }
        return found.AsReadOnly();
    }

    static bool ImpliesParamArray(ICustomAttributeProvider element, Type wanted) =>
        element is ParameterInfo { IsParams: true, ParameterType.IsArray: true }
            && wanted.IsAssignableFrom(typeof(ParamArrayAttribute));

    static List<AttributeRecord> Find(ICustomAttributeProvider element, Type attributeType, bool inherit)
    {
        var first = Carrier.Of(element);
        ArgumentNullException.ThrowIfNull(attributeType);
        List<AttributeRecord> found = [];
        for (MemberInfo member = first.Member; member is not null; member = inherit ? InheritedFrom(member) : null)
        {
            var (carrier, nearer) = (new Carrier(member, first.Part), found.Count);
            foreach (AttributeRecord record in Records.In<AttributeRecord>(carrier.Owner.Attributes()))
            {
                if (!carrier.Carries(record) || !attributeType.IsAssignableFrom(record.Type)) continue;
                bool isReplaced = found.FindIndex(0, nearer, other => other.Type == record.Type) >= 0;
                if (member == first.Member || UsageOf(record.Type) is { Inherited: true } usage
                    && (usage.AllowMultiple || !isReplaced)) found.Add(record);
            }
        }
        return found;
    }

    static AttributeUsageAttribute UsageOf(Type attribute)
    {
        for (; attribute is not null; attribute = attribute.BaseType)
            if (MakeOne(attribute, typeof(AttributeUsageAttribute), false) is AttributeUsageAttribute usage)
                return usage;
        return new(AttributeTargets.All);
    }

    /// <summary>
    /// The base class, or the member that this one overrides. The library's own members carry nothing.
    /// </summary>
    public static MemberInfo InheritedFrom(MemberInfo member)
    {
        if (member is Type derived) return derived.BaseType;
        if (!member.Record.Has(MemberTraits.Override)) return null;
        for (Type type = member.DeclaringType.BaseType; type is not null
            && type.Runtime.Members() is not null; type = type.BaseType)
            for (int number = 0; number < Members.DeclaredIn(type.Runtime).Length; number++)
                if (Members.Replaces(member.Record, Members.DeclaredIn(type.Runtime)[number]))
                    return Members.Describe(type.Runtime, number);
        return null;
    }
}
