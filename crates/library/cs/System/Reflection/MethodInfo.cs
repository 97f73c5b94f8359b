using Whet;

namespace System.Reflection;

public abstract class MethodBase : MemberInfo
{
    private protected MethodBase(RuntimeType owner, int number) => Place = (owner, number);

    internal override (RuntimeType Owner, int Number) Place { get; }

    public bool IsPublic => Record.Has(MemberTraits.Public);
    public bool IsPrivate => Record.Has(MemberTraits.Private);
    public bool IsFamily => Record.Has(MemberTraits.Protected);
    public bool IsAssembly => Record.Has(MemberTraits.Internal);
    public bool IsStatic => Record.Has(MemberTraits.Static);
    public bool IsVirtual => Record.Has(MemberTraits.Virtual);
    public bool IsAbstract => Record.Has(MemberTraits.Abstract);
    public bool IsSpecialName => Record.Has(MemberTraits.Special);
    public bool IsGenericMethod => Record.Has(MemberTraits.Generic);
    public bool IsGenericMethodDefinition => IsGenericMethod;
    public bool ContainsGenericParameters => IsGenericMethod || DeclaringType.ContainsGenericParameters;
    public bool IsConstructor => this is ConstructorInfo && !IsStatic;

    public ParameterInfo[] GetParameters() => ParameterInfo.AllOf(this);
    public override string ToString() => Members.ShortName(Record.Type) + " " + Name + "(" + Members.ParameterList(Record) + ")";
}

public sealed class MethodInfo : MethodBase
{
    internal MethodInfo(RuntimeType owner, int number) : base(owner, number) { }

    public Type ReturnType => Record.Type;

    public object Invoke(object obj, object[] parameters) => Invocation.Call(this, obj, parameters);
}

public sealed class ConstructorInfo : MethodBase
{
    internal ConstructorInfo(RuntimeType owner, int number) : base(owner, number) { }

    public object Invoke(object[] parameters) => Invocation.Call(this, null, parameters);
}

public sealed class ParameterInfo
{
    ParameterInfo(MemberInfo member, int position) => (Member, Position) = (member, position);

    internal static ParameterInfo[] AllOf(MemberInfo member)
    {
        var all = new ParameterInfo[member.Record.Parameters.Length];
        for (int i = 0; i < all.Length; i++) all[i] = new(member, i);
        return all;
    }

    ParameterRecord Record => Member.Record.Parameters[Position];

    public MemberInfo Member { get; }
    public int Position { get; }
    public string Name => Record.Name;
    public bool IsOut => Record.IsOut;
    public bool IsOptional => Record.IsOptional;
    public bool HasDefaultValue => Record.IsOptional;
    public object DefaultValue => HasDefaultValue ? Record.Default : DBNull.Value;

    public Type ParameterType => Record.IsByReference
        ? throw new NotSupportedException("whet has no Type for a parameter that is passed by reference.")
        : Record.Type;

    public override string ToString() => Members.ShortName(Record.Type) + (Record.IsByReference ? "& " : " ") + Name;
}
