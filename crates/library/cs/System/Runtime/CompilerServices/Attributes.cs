using static System.AttributeTargets;

namespace System.Runtime.CompilerServices;

[Flags]
public enum MethodImplOptions
{
    Unmanaged = 4, NoInlining = 8, ForwardRef = 16, Synchronized = 32, NoOptimization = 64, PreserveSig = 128,
    AggressiveInlining = 256, AggressiveOptimization = 512, InternalCall = 4096,
}

[AttributeUsage(Method | Constructor, Inherited = false)]
public sealed class MethodImplAttribute(MethodImplOptions methodImplOptions) : Attribute
{
    public MethodImplAttribute(short value) : this((MethodImplOptions)value) { }
    public MethodImplAttribute() : this(default(MethodImplOptions)) { }

    public MethodImplOptions Value => methodImplOptions;
}

[AttributeUsage(Parameter, Inherited = false)]
public sealed class CallerMemberNameAttribute : Attribute;

[AttributeUsage(Parameter, Inherited = false)]
public sealed class CallerFilePathAttribute : Attribute;

[AttributeUsage(Parameter, Inherited = false)]
public sealed class CallerLineNumberAttribute : Attribute;

[AttributeUsage(Parameter, Inherited = false)]
public sealed class CallerArgumentExpressionAttribute(string parameterName) : Attribute
{
    public string ParameterName => parameterName;
}

[AttributeUsage(Class | Struct, Inherited = false)]
public sealed class InterpolatedStringHandlerAttribute : Attribute;

[AttributeUsage(Parameter, Inherited = false)]
public sealed class InterpolatedStringHandlerArgumentAttribute(params string[] arguments) : Attribute
{
    public InterpolatedStringHandlerArgumentAttribute(string argument) : this([argument]) { }

    public string[] Arguments => arguments;
}

[AttributeUsage(Class | Struct | Interface, Inherited = false)]
public sealed class CollectionBuilderAttribute(Type builderType, string methodName) : Attribute
{
    public Type BuilderType => builderType;
    public string MethodName => methodName;
}

[AttributeUsage(Struct)]
public sealed class InlineArrayAttribute(int length) : Attribute
{
    public int Length => length;
}

[AttributeUsage(Method | Constructor | Property, Inherited = false)]
public sealed class OverloadResolutionPriorityAttribute(int priority) : Attribute
{
    public int Priority => priority;
}

[AttributeUsage(Property)]
public sealed class IndexerNameAttribute(string indexerName) : Attribute
{
    internal string Name => indexerName;
}

[AttributeUsage(Class | Struct | Interface | AttributeTargets.Delegate | AttributeTargets.Enum | Method,
    Inherited = false)]
public sealed class AsyncMethodBuilderAttribute(Type builderType) : Attribute
{
    public Type BuilderType => builderType;
}

[AttributeUsage(Assembly, AllowMultiple = true, Inherited = false)]
public sealed class InternalsVisibleToAttribute(string assemblyName) : Attribute
{
    public string AssemblyName => assemblyName;
}

[AttributeUsage(Parameter, Inherited = false)]
public sealed class EnumeratorCancellationAttribute : Attribute;

[AttributeUsage(Method, Inherited = false)]
public sealed class ModuleInitializerAttribute : Attribute;

[AttributeUsage(All, Inherited = false)]
public sealed class SkipLocalsInitAttribute : Attribute;

[AttributeUsage(All)]
public sealed class CompilerGeneratedAttribute : Attribute;

[AttributeUsage(Assembly | Class | Method)]
public sealed class ExtensionAttribute : Attribute;

public static class IsExternalInit;

public static class IsVolatile;
