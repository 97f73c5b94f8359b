using static System.AttributeTargets;

namespace System.Runtime.InteropServices;

public enum LayoutKind { Sequential = 0, Explicit = 2, Auto = 3 }

public enum CharSet { None = 1, Ansi, Unicode, Auto }

public enum CallingConvention { Winapi = 1, Cdecl, StdCall, ThisCall, FastCall }

[AttributeUsage(Class | Struct, Inherited = false)]
public sealed class StructLayoutAttribute(LayoutKind layoutKind) : Attribute
{
    public int Pack;
    public int Size;
    public CharSet CharSet;

    public StructLayoutAttribute(short layoutKind) : this((LayoutKind)layoutKind) { }

    public LayoutKind Value => layoutKind;
}

[AttributeUsage(Field, Inherited = false)]
public sealed class FieldOffsetAttribute(int offset) : Attribute
{
    public int Value => offset;
}

[AttributeUsage(Method, Inherited = false)]
public sealed class DllImportAttribute(string dllName) : Attribute
{
    public string EntryPoint;
    public CharSet CharSet;
    public CallingConvention CallingConvention;
    public bool SetLastError;
    public bool ExactSpelling;

    public string Value => dllName;
}

[AttributeUsage(Method, Inherited = false)]
public sealed class UnmanagedCallersOnlyAttribute : Attribute
{
    public Type[] CallConvs;
    public string EntryPoint;
}

[AttributeUsage(Parameter, Inherited = false)]
public sealed class InAttribute : Attribute;

[AttributeUsage(Parameter, Inherited = false)]
public sealed class OutAttribute : Attribute;

[AttributeUsage(Parameter, Inherited = false)]
public sealed class OptionalAttribute : Attribute;

[AttributeUsage(Parameter)]
public sealed class DefaultParameterValueAttribute(object value) : Attribute
{
    public object Value => value;
}
