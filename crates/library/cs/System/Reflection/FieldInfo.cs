using Whet;

namespace System.Reflection;

public sealed class FieldInfo : MemberInfo
{
    internal FieldInfo(RuntimeType owner, int number) => Place = new(owner, number);

    internal override MemberPlace Place { get; }

    public Type FieldType => Record.Type;
    public bool IsPublic => Record.Has(MemberTraits.Public);
    public bool IsPrivate => Record.Has(MemberTraits.Private);
    public bool IsFamily => Record.Has(MemberTraits.Protected);
    public bool IsAssembly => Record.Has(MemberTraits.Internal);
    public bool IsFamilyOrAssembly => Record.Has(MemberTraits.ProtectedInternal);
    public bool IsStatic => Record.Has(MemberTraits.Static);
    public bool IsInitOnly => Record.Has(MemberTraits.ReadOnly);
    public bool IsLiteral => Record.Has(MemberTraits.Constant);

    public object GetValue(object obj) => Invocation.Access(this, obj, null);
    public object GetRawConstantValue() =>
        IsLiteral ? Invocation.Raw(GetValue(null)) : throw new InvalidOperationException();

    public void SetValue(object obj, object value)
    {
        if (IsLiteral) throw new FieldAccessException("Cannot set a constant field.");
        if (IsStatic && IsInitOnly)
            throw new FieldAccessException(
                "Cannot set initonly static field '" + Name + "' after type '" + DeclaringType + "' is initialized.");
        Invocation.Access(this, obj, [Invocation.Converted(value, FieldType)]);
    }

    public override string ToString() => Members.ShortName(FieldType) + " " + Name;
}
