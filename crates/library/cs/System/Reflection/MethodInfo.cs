using System.Globalization;
using Whet;

namespace System.Reflection;

public abstract class MethodBase : MemberInfo
{
    private protected MethodBase(RuntimeType owner, int number) => Place = new(owner, number);
    private protected MethodBase(nint[] lone) => Place = new(lone);

    internal override MemberPlace Place { get; }

    /// <summary>Null unless it is closed; found once, since every call asks.</summary>
    internal Type ClosedOwner => field ??= ContainsGenericParameters ? null : Record.Owner;

    public bool IsPublic => Record.Has(MemberTraits.Public);
    public bool IsPrivate => Record.Has(MemberTraits.Private);
    public bool IsFamily => Record.Has(MemberTraits.Protected);
    public bool IsAssembly => Record.Has(MemberTraits.Internal);
    public bool IsFamilyOrAssembly => Record.Has(MemberTraits.ProtectedInternal);
    public bool IsFamilyAndAssembly => !(IsPublic || IsPrivate || IsFamily || IsAssembly || IsFamilyOrAssembly);
    public bool IsStatic => Record.Has(MemberTraits.Static);
    public bool IsVirtual => Record.Has(MemberTraits.Virtual);
    public bool IsAbstract => Record.Has(MemberTraits.Abstract);
    public bool IsFinal => Record.Has(MemberTraits.Sealed);
    public bool IsSpecialName => Record.Has(MemberTraits.Special);
    public bool IsGenericMethod => Record.Has(MemberTraits.Generic);
    public bool IsGenericMethodDefinition => IsGenericMethod && Place.Owner == Record.Owner;
    public bool IsConstructedGenericMethod => IsGenericMethod && !IsGenericMethodDefinition;
    public bool IsConstructor => this is ConstructorInfo && !IsStatic;

    public bool ContainsGenericParameters =>
        IsGenericMethod && Array.Exists(Record.TypeArguments, type => type.ContainsGenericParameters)
            || DeclaringType.ContainsGenericParameters;

    [Intrinsic]
    public static extern MethodBase GetCurrentMethod();

    public ParameterInfo[] GetParameters() => ParameterInfo.AllOf(this);
    public Type[] GetGenericArguments() => [.. Record.TypeArguments ?? []];
    public object Invoke(object obj, object[] parameters) => Invoke(obj, default, null, parameters, null);

    public object Invoke(object obj, BindingFlags invokeAttr, Binder binder, object[] parameters,
        CultureInfo culture) => this is MethodInfo
        ? Invocation.Call(this, obj, parameters, invokeAttr)
        : throw new NotSupportedException("whet runs a constructor only to make a new object.");

    [Compact]
    public override string ToString() => Members.ShortName(Record.Type) + " " + Name
        + (IsGenericMethod ? "[" + string.Join(',', Array.ConvertAll(Record.TypeArguments, type => type.Name))
        + "]" : "")
        + "(" + Members.ParameterList(Record) + ")";
}

public sealed class MethodInfo : MethodBase
{
    internal MethodInfo(RuntimeType owner, int number) : base(owner, number) { }
    internal MethodInfo(nint[] lone) : base(lone) { }

    public Type ReturnType => Record.Type;
    public ParameterInfo ReturnParameter => new(this, -1);
    public ICustomAttributeProvider ReturnTypeCustomAttributes => ReturnParameter;

    public MethodInfo GetBaseDefinition() =>
        (Whet.CustomAttributes.InheritedFrom(this) as MethodInfo)?.GetBaseDefinition() ?? this;
    public MethodInfo GetGenericMethodDefinition() =>
        IsGenericMethod ? new(Record.Owner, Number) : throw new InvalidOperationException();
    public MethodInfo MakeGenericMethod(params Type[] typeArguments) =>
        GenericInstances.MakeMethod(this, typeArguments);
    public Delegate CreateDelegate(Type delegateType) => Delegate.CreateDelegate(delegateType, this);
    public Delegate CreateDelegate(Type delegateType, object target) =>
        Delegate.CreateDelegate(delegateType, target, this);
    public T CreateDelegate<T>() where T : Delegate => (T)CreateDelegate(typeof(T));
    public T CreateDelegate<T>(object target) where T : Delegate => (T)CreateDelegate(typeof(T), target);
}

public sealed class ConstructorInfo : MethodBase
{
    public static readonly string ConstructorName = ".ctor", TypeConstructorName = ".cctor";

    internal ConstructorInfo(RuntimeType owner, int number) : base(owner, number) { }
    internal ConstructorInfo(nint[] lone) : base(lone) { }

    public object Invoke(object[] parameters) => Invocation.Call(this, null, parameters);
    public object Invoke(BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture) =>
        Invocation.Call(this, null, parameters, invokeAttr);
}
