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

    /// <summary>The type that declares it, and its place among that type's members. A Type has neither.</summary>
    internal virtual (RuntimeType Owner, int Number) Place => default;

    internal int Number => Place.Number;
    internal ref readonly MemberRecord Record => ref Members.DeclaredIn(Place.Owner)[Number];

    public virtual string Name => Record.Name;
    public virtual Type DeclaringType => Place.Owner;
    public virtual MemberTypes MemberType => Record.Kind;

    // These ignore `inherit` for properties and events, unlike the methods of Attribute.
    bool Inherits(bool inherit) => inherit && this is not (PropertyInfo or EventInfo);

    public object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(Attribute), inherit);
    public bool IsDefined(Type attributeType, bool inherit) => CustomAttributes.IsDefined(this, attributeType, Inherits(inherit));

    public object[] GetCustomAttributes(Type attributeType, bool inherit)
    {
        object[] found = CustomAttributes.Make<object>(this, attributeType, Inherits(inherit));
        if (attributeType.Runtime.Has(TypeTraits.Library)) return found;
        // Callers cast the result to an array of the type that they asked for.
        var typed = (object[])attributeType.Runtime.NewArray(0, found.Length);
        Array.Copy(found, typed, found.Length);
        return typed;
    }

    public override bool Equals(object obj) =>
        (object)this == obj || obj is MemberInfo other && Place.Owner is not null && (object)Place.Owner == other.Place.Owner && Number == other.Number;

    public override int GetHashCode() => (Place.Owner ?? (object)this).IdentityHash() + Number;

    public static bool operator ==(MemberInfo left, MemberInfo right) => Equals(left, right);
    public static bool operator !=(MemberInfo left, MemberInfo right) => !Equals(left, right);
}
