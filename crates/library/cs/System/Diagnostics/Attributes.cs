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

[AttributeUsage(Class | Struct | Method | Constructor | Property, Inherited = false)]
public sealed class DebuggerNonUserCodeAttribute : Attribute;

public enum DebuggerBrowsableState { Never = 0, Collapsed = 2, RootHidden = 3 }

[AttributeUsage(Property | Field)]
public sealed class DebuggerBrowsableAttribute(DebuggerBrowsableState state) : Attribute
{
    public DebuggerBrowsableState State => state;
}

[AttributeUsage(Assembly | Class | Struct, AllowMultiple = true)]
public sealed class DebuggerTypeProxyAttribute(string typeName) : Attribute
{
    public DebuggerTypeProxyAttribute(Type type) : this(type.AssemblyQualifiedName) { }

    public string ProxyTypeName => typeName;
    public Type Target { get; set; }
    public string TargetTypeName { get; set; }
}
