using System.Collections;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;
using static System.AttributeTargets;

namespace System.ComponentModel.DataAnnotations;

[AttributeUsage(Property | Field | Parameter)]
public class RequiredAttribute() : ValidationAttribute("The {0} field is required.")
{
    public bool AllowEmptyStrings { get; set; }

    public override bool IsValid(object value) =>
        value is string text ? AllowEmptyStrings || !string.IsNullOrWhiteSpace(text) : value is not null;
}

[AttributeUsage(Property | Field | Parameter)]
public class StringLengthAttribute(int maximumLength)
    : ValidationAttribute("The field {0} must be a string with a maximum length of {1}.")
{
    const string BothLimits =
        "The field {0} must be a string with a minimum length of {2} and a maximum length of {1}.";

    public int MaximumLength => maximumLength;
    public int MinimumLength { get; set; }

    public override bool IsValid(object value)
    {
        Require(MaximumLength >= 0, "The maximum length must be a nonnegative integer.");
        RequireOrder(MinimumLength, MaximumLength);
        return (string)value is not { Length: var length } || length >= MinimumLength && length <= MaximumLength;
    }

    public override string FormatErrorMessage(string name) =>
        string.Format(MinimumLength != 0 && ErrorMessage is null ? BothLimits
            : ErrorMessageString, name, MaximumLength, MinimumLength);
}

[AttributeUsage(Property | Field | Parameter)]
public class MinLengthAttribute(int length)
    : ValidationAttribute("The field {0} must be a string or array type with a minimum length of '{1}'.")
{
    public int Length => length;

    public override bool IsValid(object value)
    {
        Require(length >= 0, "MinLengthAttribute must have a Length value that is zero or greater.");
        return !(LengthAttribute.Of(value) < length);
    }

    public override string FormatErrorMessage(string name) => string.Format(ErrorMessageString, name, length);
}

[AttributeUsage(Property | Field | Parameter)]
public class MaxLengthAttribute(int length = -1)
    : ValidationAttribute("The field {0} must be a string or array type with a maximum length of '{1}'.")
{
    public int Length => length;

    public override bool IsValid(object value)
    {
        Require(length is -1 or > 0, "MaxLengthAttribute must have a Length value that is greater than zero. Use "
            + "MaxLength() without parameters to indicate that the string or array can have the maximum allowable "
            + "length.");
        return length < 0 || !(LengthAttribute.Of(value) > length);
    }

    public override string FormatErrorMessage(string name) => string.Format(ErrorMessageString, name, length);
}

[AttributeUsage(Property | Field | Parameter)]
public class LengthAttribute(int minimumLength, int maximumLength)
    : ValidationAttribute(
        "The field {0} must be a string or collection type with a minimum length of '{1}' and maximum length of '{2}'.")
{
    public int MinimumLength => minimumLength;
    public int MaximumLength => maximumLength;

    public override bool IsValid(object value)
    {
        Require(minimumLength >= 0, "LengthAttribute must have a MinimumLength value that is zero or greater.");
        Require(maximumLength >= minimumLength,
            "LengthAttribute must have a MaximumLength value that is greater than or equal to MinimumLength.");
        return Of(value) is not int length || length >= minimumLength && length <= maximumLength;
    }

    public override string FormatErrorMessage(string name) =>
        string.Format(ErrorMessageString, name, minimumLength, maximumLength);

    internal static int? Of(object value) => value switch
    {
        null => null,
        string text => text.Length,
        IEnumerable items => items.Cast<object>().Count(),
        _ =>
            throw new InvalidCastException(
                $"The field of type {value.GetType()} must be a string, array or ICollection type."),
    };
}

[AttributeUsage(Property | Field | Parameter)]
public class RangeAttribute : ValidationAttribute
{
    RangeAttribute(Type type, object minimum, object maximum) =>
        (OperandType, Minimum, Maximum) = (type, minimum, maximum);

    public RangeAttribute(int minimum, int maximum) : this(typeof(int), minimum, maximum) { }
    public RangeAttribute(double minimum, double maximum) : this(typeof(double), minimum, maximum) { }
    public RangeAttribute(Type type, string minimum, string maximum) : this(type, (object)minimum, maximum) { }

    public Type OperandType { get; }
    public object Minimum { get; }
    public object Maximum { get; }
    public bool MinimumIsExclusive { get; set; }
    public bool MaximumIsExclusive { get; set; }

    public override bool IsValid(object value)
    {
        RequireOrder(Operand(Minimum), Operand(Maximum));
        if (value is null or "") return true;
        IComparable operand;
        try { operand = Operand(value); }
        catch (Exception exception) when (exception is FormatException or InvalidCastException) { return false; }
        return operand.CompareTo(Operand(Minimum)) >= (MinimumIsExclusive ? 1 : 0)
            && operand.CompareTo(Operand(Maximum)) <= (MaximumIsExclusive ? -1 : 0);
    }

    public override string FormatErrorMessage(string name) => string.Format(
        ErrorMessage ?? $"The field {{0}} must be between {{1}}{Mark(MinimumIsExclusive)} and "
            + $"{{2}}{Mark(MaximumIsExclusive)}.",
        name, Operand(Minimum), Operand(Maximum));

    static string Mark(bool isExclusive) => isExclusive ? " exclusive" : "";
    IComparable Operand(object value) =>
        (IComparable)Convert.ChangeType(value, OperandType, CultureInfo.CurrentCulture);
}

[AttributeUsage(Property | Field | Parameter)]
public class RegularExpressionAttribute(string pattern)
    : ValidationAttribute("The field {0} must match the regular expression '{1}'.")
{
    public string Pattern => pattern;

    public override bool IsValid(object value)
    {
        Require(!string.IsNullOrEmpty(pattern), "The pattern must be set to a valid regular expression.");
        return Convert.ToString(value) is not [_, ..] text
            || Regex.Match(text, pattern) is { Success: true } match && match.Length == text.Length;
    }

    public override string FormatErrorMessage(string name) => string.Format(ErrorMessageString, name, pattern);
}

[AttributeUsage(Property)]
public class CompareAttribute(string otherProperty) : ValidationAttribute("'{0}' and '{1}' do not match.")
{
    public string OtherProperty => otherProperty;
    public string OtherPropertyDisplayName { get; private set; }
    public override bool RequiresValidationContext => true;

    public override string FormatErrorMessage(string name) =>
        string.Format(ErrorMessageString, name, OtherPropertyDisplayName ?? otherProperty);

    protected override ValidationResult IsValid(object value, ValidationContext validationContext)
    {
        if (validationContext.ObjectType.GetProperty(otherProperty) is not { } other)
            return new($"Could not find a property named {otherProperty}.");
        OtherPropertyDisplayName = Validator.NameOf(validationContext.ObjectType, otherProperty);
        return Equals(value, other.GetValue(validationContext.ObjectInstance)) ? null : Failure(validationContext);
    }
}

[AttributeUsage(Property | Field | Parameter)]
public class AllowedValuesAttribute(params object[] values)
    : ValidationAttribute("The {0} field does not equal any of the values specified in AllowedValuesAttribute.")
{
    public object[] Values => values;

    public override bool IsValid(object value) => values.Contains(value);
}

[AttributeUsage(Property | Field | Parameter)]
public class DeniedValuesAttribute(params object[] values)
    : ValidationAttribute("The {0} field equals one of the values specified in DeniedValuesAttribute.")
{
    public object[] Values => values;

    public override bool IsValid(object value) => !values.Contains(value);
}

[AttributeUsage(Property | Field | Parameter)]
public sealed class EmailAddressAttribute() : ValidationAttribute("The {0} field is not a valid e-mail address.")
{
    public override bool IsValid(object value) =>
        value is null
            || value is string text && text.Split('@') is [not "", not ""] && !text.AsSpan().ContainsAny('\r', '\n');
}

[AttributeUsage(Property | Field | Parameter)]
public sealed class UrlAttribute()
    : ValidationAttribute("The {0} field is not a valid fully-qualified http, https, or ftp URL.")
{
    public override bool IsValid(object value) =>
        value is null || value is string or Uri
            && value.ToString().ToLowerInvariant().Split("://") is ["http" or "https" or "ftp", _, ..];
}

[AttributeUsage(Property | Field | Parameter)]
public sealed class PhoneAttribute() : ValidationAttribute("The {0} field is not a valid phone number.")
{
    public override bool IsValid(object value) => value is null
        || value is string text && Regex.IsMatch(text.Replace("+", ""),
            @"^[-.()\s]*\d[-.()\s\d]*((ext\.?|x)\s*\d+\s*)?$", RegexOptions.IgnoreCase);
}

[AttributeUsage(Property | Field | Parameter)]
public sealed class CreditCardAttribute() : ValidationAttribute("The {0} field is not a valid credit card number.")
{
    /// <summary>Luhn's check: from the right, every second digit is doubled.</summary>
    public override bool IsValid(object value) => value is null
        || value is string text && text.Where(c => c is not ('-' or ' ')).Reverse().ToArray() is var digits
            && digits.All(char.IsAsciiDigit)
        && digits.Select((digit, place) => digit - '0' << place % 2).Sum(part => part / 10 + part % 10) % 10 == 0;
}
