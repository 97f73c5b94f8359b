using static System.AttributeTargets;

namespace System.Diagnostics.CodeAnalysis;

// These speak to trimmers, analysers and editors. whet needs none of them.

[Flags]
public enum DynamicallyAccessedMemberTypes
{
    All = -1, None = 0, PublicParameterlessConstructor = 1, PublicConstructors = 3, NonPublicConstructors = 4,
    PublicMethods = 8, NonPublicMethods = 16, PublicFields = 32, NonPublicFields = 64, PublicNestedTypes = 128,
    NonPublicNestedTypes = 256, PublicProperties = 512, NonPublicProperties = 1024, PublicEvents = 2048,
    NonPublicEvents = 4096, Interfaces = 8192,
}

[AttributeUsage(All, Inherited = false)]
public sealed class DynamicallyAccessedMembersAttribute(DynamicallyAccessedMemberTypes memberTypes) : Attribute
{
    public DynamicallyAccessedMemberTypes MemberTypes => memberTypes;
}

[AttributeUsage(All, AllowMultiple = true, Inherited = false)]
public sealed class UnconditionalSuppressMessageAttribute(string category, string checkId) : Attribute
{
    public string Category => category;
    public string CheckId => checkId;
    public string Justification { get; set; }
    public string Scope { get; set; }
    public string Target { get; set; }
}

[AttributeUsage(Parameter | Field | Property, Inherited = false)]
public sealed class StringSyntaxAttribute(string syntax, params object[] arguments) : Attribute
{
    public const string CompositeFormat = "CompositeFormat", DateTimeFormat = "DateTimeFormat", Json = "Json";
    public const string NumericFormat = "NumericFormat", Regex = "Regex", Uri = "Uri", Xml = "Xml";

    public string Syntax => syntax;
    public object[] Arguments => arguments;
}

[AttributeUsage(Parameter, Inherited = false)]
public sealed class ConstantExpectedAttribute : Attribute
{
    public object Min { get; set; }
    public object Max { get; set; }
}
