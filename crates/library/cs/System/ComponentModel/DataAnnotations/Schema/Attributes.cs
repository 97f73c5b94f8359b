using static System.AttributeTargets;

namespace System.ComponentModel.DataAnnotations.Schema;

[AttributeUsage(Class)]
public class TableAttribute(string name) : Attribute
{
    public string Name => name;
    public string Schema { get; set; }
}

[AttributeUsage(Property | Field)]
public class ColumnAttribute(string name = null) : Attribute
{
    public string Name => name;
    public string TypeName { get; set; }
    public int Order { get; set; } = -1;
}

[AttributeUsage(Property | Field)]
public class ForeignKeyAttribute(string name) : Attribute
{
    public string Name => name;
}

[AttributeUsage(Class | Property | Field)]
public class NotMappedAttribute : Attribute;
