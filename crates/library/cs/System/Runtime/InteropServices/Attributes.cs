using static System.AttributeTargets;

namespace System.Runtime.InteropServices;

public enum LayoutKind { Sequential = 0, Explicit = 2, Auto = 3 }

public enum CharSet { None = 1, Ansi, Unicode, Auto }

public enum StringMarshalling { Custom, Utf8, Utf16 }

public enum UnmanagedType
{
    Bool = 2, I1, U1, I2, U2, I4, U4, I8, U8, R4, R8, LPStr = 20, LPWStr, ByValTStr = 23, ByValArray = 30, SysInt,
    SysUInt,
    FunctionPtr = 38, LPArray = 42, LPUTF8Str = 48,
}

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
public sealed class LibraryImportAttribute(string libraryName) : Attribute
{
    public string LibraryName => libraryName;
    public string EntryPoint { get; set; }
    public StringMarshalling StringMarshalling { get; set; }
    public bool SetLastError { get; set; }
}

[AttributeUsage(Field | Parameter | ReturnValue, Inherited = false)]
public sealed class MarshalAsAttribute(UnmanagedType unmanagedType) : Attribute
{
    public int SizeConst;

    public UnmanagedType Value => unmanagedType;
}

[AttributeUsage(AttributeTargets.Delegate, Inherited = false)]
public sealed class UnmanagedFunctionPointerAttribute(CallingConvention callingConvention) : Attribute
{
    public CallingConvention CallingConvention => callingConvention;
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
