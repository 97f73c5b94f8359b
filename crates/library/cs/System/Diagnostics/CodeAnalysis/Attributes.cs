using static System.AttributeTargets;

namespace System.Diagnostics.CodeAnalysis;

[AttributeUsage(Method, Inherited = false)]
public sealed class DoesNotReturnAttribute : Attribute;

[AttributeUsage(Parameter, Inherited = false)]
public sealed class DoesNotReturnIfAttribute(bool parameterValue) : Attribute
{
    public bool ParameterValue => parameterValue;
}

[AttributeUsage(Field | Parameter | Property, Inherited = false)]
public sealed class AllowNullAttribute : Attribute;

[AttributeUsage(Field | Parameter | Property, Inherited = false)]
public sealed class DisallowNullAttribute : Attribute;

[AttributeUsage(Field | Parameter | Property | ReturnValue, Inherited = false)]
public sealed class MaybeNullAttribute : Attribute;

[AttributeUsage(Field | Parameter | Property | ReturnValue, Inherited = false)]
public sealed class NotNullAttribute : Attribute;

[AttributeUsage(Parameter, Inherited = false)]
public sealed class MaybeNullWhenAttribute(bool returnValue) : Attribute
{
    public bool ReturnValue => returnValue;
}

[AttributeUsage(Parameter, Inherited = false)]
public sealed class NotNullWhenAttribute(bool returnValue) : Attribute
{
    public bool ReturnValue => returnValue;
}

[AttributeUsage(Parameter | Property | ReturnValue, AllowMultiple = true, Inherited = false)]
public sealed class NotNullIfNotNullAttribute(string parameterName) : Attribute
{
    public string ParameterName => parameterName;
}

[AttributeUsage(Method | Property, AllowMultiple = true, Inherited = false)]
public sealed class MemberNotNullAttribute(params string[] members) : Attribute
{
    public string[] Members => members;
}

[AttributeUsage(Method | Property, AllowMultiple = true, Inherited = false)]
public sealed class MemberNotNullWhenAttribute(bool returnValue, params string[] members) : Attribute
{
    public bool ReturnValue => returnValue;
    public string[] Members => members;
}

[AttributeUsage(Constructor, Inherited = false)]
public sealed class SetsRequiredMembersAttribute : Attribute;

[AttributeUsage(Method | Property | Parameter, Inherited = false)]
public sealed class UnscopedRefAttribute : Attribute;

[AttributeUsage(All, Inherited = false)]
public sealed class ExcludeFromCodeCoverageAttribute : Attribute
{
    public string Justification { get; set; }
}

[AttributeUsage(All, AllowMultiple = true, Inherited = false)]
public sealed class SuppressMessageAttribute(string category, string checkId) : Attribute
{
    public string Category => category;
    public string CheckId => checkId;
    public string Justification { get; set; }
    public string MessageId { get; set; }
    public string Scope { get; set; }
    public string Target { get; set; }
}

[AttributeUsage(Class | Constructor | Method, Inherited = false)]
public sealed class RequiresUnreferencedCodeAttribute(string message) : Attribute
{
    public string Message => message;
    public string Url { get; set; }
}

[AttributeUsage(Class | Constructor | Method, Inherited = false)]
public sealed class RequiresDynamicCodeAttribute(string message) : Attribute
{
    public string Message => message;
    public string Url { get; set; }
}
