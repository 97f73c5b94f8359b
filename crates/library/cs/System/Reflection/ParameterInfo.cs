using System.Collections.Generic;
using Whet;

namespace System.Reflection;

[Compact]
public sealed class ParameterInfo : ICustomAttributeProvider
{
    /// <summary>Position -1 is the result.</summary>
    internal ParameterInfo(MemberInfo member, int position) => (Member, Position) = (member, position);

    internal static ParameterInfo[] AllOf(MemberInfo member)
    {
        var all = new ParameterInfo[member.Record.Parameters.Length];
        for (int i = 0; i < all.Length; i++) all[i] = new(member, i);
        return all;
    }

    ParameterRecord Record => Position < 0 ? default : Member.Record.Parameters[Position];

    public MemberInfo Member { get; }
    public int Position { get; }
    public string Name => Record.Name;
    public Type ParameterType => Record.Type ?? Member.Record.Type;
    public bool IsIn => Record.IsIn;
    public bool IsOut => Record.IsOut;
    public bool IsOptional => Record.IsOptional;
    public bool HasDefaultValue => Record.IsOptional;
    public object DefaultValue => HasDefaultValue ? Record.Default : DBNull.Value;
    public object RawDefaultValue => Invocation.Raw(DefaultValue);
    public IEnumerable<CustomAttributeData> CustomAttributes => GetCustomAttributesData();

    internal bool IsParams => Record.IsParams;

    // These ignore `inherit`, unlike the methods of Attribute.
    public object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(Attribute), inherit);
    public object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        Whet.CustomAttributes.MakeTyped(this, attributeType, false);
    public bool IsDefined(Type attributeType, bool inherit) =>
        Whet.CustomAttributes.IsDefined(this, attributeType, false);
    public IList<CustomAttributeData> GetCustomAttributesData() => Whet.CustomAttributes.Describe(this);

    public override bool Equals(object obj) =>
        obj is ParameterInfo other && Member == other.Member && Position == other.Position;
    public override int GetHashCode() => Member.GetHashCode() * 31 + Position;
    public override string ToString() => Members.ShortName(ParameterType) + (Name is null ? "" : " " + Name);
}
