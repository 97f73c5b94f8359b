using static System.AttributeTargets;

namespace System.Diagnostics;

[AttributeUsage(Class | Method, AllowMultiple = true)]
public sealed class ConditionalAttribute(string conditionString) : Attribute
{
    public string ConditionString => conditionString;
}

[AttributeUsage(All, AllowMultiple = true)]
public sealed class DebuggerDisplayAttribute(string value) : Attribute
{
    public string Value => value ?? "";
    public string Name { get; set; } = "";
    public string Type { get; set; } = "";
}

[AttributeUsage(Class | Struct | Method | Constructor, Inherited = false)]
public sealed class DebuggerStepThroughAttribute : Attribute;

[AttributeUsage(Method | Property | Constructor, Inherited = false)]
public sealed class DebuggerHiddenAttribute : Attribute;

[AttributeUsage(Class | Struct | Method | Constructor, Inherited = false)]
public sealed class StackTraceHiddenAttribute : Attribute;
