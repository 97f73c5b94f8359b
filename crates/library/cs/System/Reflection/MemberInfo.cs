namespace System.Reflection;

public abstract class MemberInfo
{
    private protected MemberInfo() { }

    public abstract string Name { get; }
    public abstract Type DeclaringType { get; }
}
