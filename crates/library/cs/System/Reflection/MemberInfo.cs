using System.Collections.Generic;
using Whet;

namespace System.Reflection;

public interface ICustomAttributeProvider
{
    object[] GetCustomAttributes(bool inherit);
    object[] GetCustomAttributes(Type attributeType, bool inherit);
    bool IsDefined(Type attributeType, bool inherit);
}

/// <summary>It has no fields, because a Type has none.</summary>
public abstract class MemberInfo : ICustomAttributeProvider
{
    private protected MemberInfo() { }

    /// <summary>A Type has none.</summary>
    internal virtual MemberPlace Place => default;

    internal int Number => Place.Number;
    internal ref readonly MemberRecord Record => ref Place.Record;

    public virtual string Name => Record.Name;
    public virtual Type DeclaringType => Record.Owner;
    public IEnumerable<CustomAttributeData> CustomAttributes => GetCustomAttributesData();
    public virtual MemberTypes MemberType => Record.Kind;

    // These ignore `inherit` for properties and events, unlike the methods of Attribute.
    bool Inherits(bool inherit) => inherit && this is not (PropertyInfo or EventInfo);

    public object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(Attribute), inherit);
    public bool IsDefined(Type attributeType, bool inherit) =>
        Whet.CustomAttributes.IsDefined(this, attributeType, Inherits(inherit));
    public object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        Whet.CustomAttributes.MakeTyped(this, attributeType, Inherits(inherit));
    public IList<CustomAttributeData> GetCustomAttributesData() => Whet.CustomAttributes.Describe(this);

    public override bool Equals(object obj) => (object)this == obj
        || obj is MemberInfo other and not Type && this is not Type && Record.Owner == other.Record.Owner
            && Number == other.Number
            && (object)Record.Name == other.Record.Name && Record.TypeArguments == other.Record.TypeArguments;

    public override int GetHashCode() => Record.Owner.IdentityHash() + Number;

    public static bool operator ==(MemberInfo left, MemberInfo right) => Equals(left, right);
    public static bool operator !=(MemberInfo left, MemberInfo right) => !Equals(left, right);
}
