namespace System.ComponentModel;

[AttributeUsage(AttributeTargets.All)]
public class DescriptionAttribute(string description = "") : Attribute
{
    public virtual string Description => description;
}

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Method | AttributeTargets.Property | AttributeTargets.Event)]
public class DisplayNameAttribute(string displayName = "") : Attribute
{
    public virtual string DisplayName => displayName;
}

[AttributeUsage(AttributeTargets.All)]
public class DefaultValueAttribute(object value) : Attribute
{
    public virtual object Value => value;
}

public enum EditorBrowsableState { Always, Never, Advanced }

[AttributeUsage(AttributeTargets.All)]
public sealed class EditorBrowsableAttribute(EditorBrowsableState state = EditorBrowsableState.Always) : Attribute
{
    public EditorBrowsableState State => state;
}

[AttributeUsage(AttributeTargets.All)]
public class CategoryAttribute(string category = "Misc") : Attribute
{
    public string Category => category;
}

[AttributeUsage(AttributeTargets.All)]
public sealed class BrowsableAttribute(bool browsable) : Attribute
{
    public bool Browsable => browsable;
}

[AttributeUsage(AttributeTargets.All)]
public sealed class ReadOnlyAttribute(bool isReadOnly) : Attribute
{
    public bool IsReadOnly => isReadOnly;
}
