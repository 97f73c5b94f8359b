namespace System.CodeDom.Compiler;

[AttributeUsage(AttributeTargets.All, Inherited = false)]
public sealed class GeneratedCodeAttribute(string tool, string version) : Attribute
{
    public string Tool => tool;
    public string Version => version;
}
