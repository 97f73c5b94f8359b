using static System.AttributeTargets;

namespace System.ComponentModel.DataAnnotations;

public enum DataType
{
    Custom, DateTime, Date, Time, Duration, PhoneNumber, Currency, Text, Html, MultilineText, EmailAddress, Password,
    Url, ImageUrl, CreditCard, PostalCode, Upload,
}

[AttributeUsage(Property | Field | Method | Parameter)]
public class DataTypeAttribute(DataType dataType) : ValidationAttribute
{
    public DataType DataType => dataType;

    public override bool IsValid(object value) => true;
}

[AttributeUsage(Property | Field)]
public sealed class KeyAttribute : Attribute;

[AttributeUsage(Class | Property | Field | Method | Parameter)]
public sealed class DisplayAttribute : Attribute
{
    int? order;

    public string Name { get; set; }
    public string ShortName { get; set; }
    public string Description { get; set; }
    public string GroupName { get; set; }
    public string Prompt { get; set; }
    public int Order { get => order
        ?? throw new InvalidOperationException("The Order property has not been set."); set => order = value; }

    public string GetName() => Name;
    public string GetShortName() => ShortName ?? Name;
    public string GetDescription() => Description;
    public string GetGroupName() => GroupName;
    public string GetPrompt() => Prompt;
    public int? GetOrder() => order;
}

[AttributeUsage(Property | Field)]
public class DisplayFormatAttribute : Attribute
{
    public string DataFormatString { get; set; }
    public string NullDisplayText { get; set; }
    public bool ApplyFormatInEditMode { get; set; }
}
