using static System.AttributeTargets;

namespace System.Runtime.InteropServices;

// Project templates write these into AssemblyInfo.cs. They mean something only to COM.

[AttributeUsage(Assembly | Class | Struct | AttributeTargets.Enum | Interface | AttributeTargets.Delegate,
    Inherited = false)]
public sealed class GuidAttribute(string guid) : Attribute
{
    public string Value => guid;
}

[AttributeUsage(All, Inherited = false)]
public sealed class ComVisibleAttribute(bool visibility) : Attribute
{
    public bool Value => visibility;
}
