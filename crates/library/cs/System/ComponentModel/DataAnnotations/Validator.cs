using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;

namespace System.ComponentModel.DataAnnotations;

public interface IValidatableObject
{
    IEnumerable<ValidationResult> Validate(ValidationContext validationContext);
}

public class ValidationResult(string errorMessage, IEnumerable<string> memberNames)
{
    public static readonly ValidationResult Success = null;

    public ValidationResult(string errorMessage) : this(errorMessage, null) { }

    public string ErrorMessage { get; set; } = errorMessage;
    public IEnumerable<string> MemberNames { get; } = memberNames ?? [];

    public override string ToString() => ErrorMessage ?? base.ToString();
}

public sealed class ValidationContext(object instance, IServiceProvider serviceProvider,
    IDictionary<object, object> items) : IServiceProvider
{
    public ValidationContext(object instance, IDictionary<object, object> items = null)
        : this(instance, null, items) { }

    public object ObjectInstance { get; } = instance ?? throw new ArgumentNullException(nameof(instance));
    public Type ObjectType => ObjectInstance.GetType();
    public IDictionary<object, object> Items { get; } = items is null ? [] : new Dictionary<object, object>(items);
    public string MemberName { get; set; }
    public string DisplayName { get => field
        ?? (MemberName is null ? ObjectType.Name : Validator.NameOf(ObjectType, MemberName)); set; }

    public object GetService(Type serviceType) => serviceProvider?.GetService(serviceType);
}

public class ValidationException : Exception
{
    public ValidationException() { }
    public ValidationException(string message) : base(message) { }
    public ValidationException(string message, Exception innerException) : base(message, innerException) { }
    public ValidationException(string errorMessage, ValidationAttribute validatingAttribute, object value)
        : base(errorMessage) =>
        (ValidationAttribute, Value) = (validatingAttribute, value);

    public ValidationException(ValidationResult validationResult, ValidationAttribute validatingAttribute, object value)
        : this(validationResult.ErrorMessage, validatingAttribute, value) => ValidationResult = validationResult;

    public ValidationAttribute ValidationAttribute { get; }
    public ValidationResult ValidationResult => field ?? new(Message);
    public object Value { get; }
}

public abstract class ValidationAttribute : Attribute
{
    readonly Func<string> usualMessage;

    protected ValidationAttribute() : this("The field {0} is invalid.") { }
    protected ValidationAttribute(string errorMessage) : this(() => errorMessage) { }
    protected ValidationAttribute(Func<string> errorMessageAccessor) => usualMessage = errorMessageAccessor;

    public string ErrorMessage { get; set; }
    public virtual bool RequiresValidationContext => false;
    protected string ErrorMessageString => ErrorMessage ?? usualMessage();

    public virtual string FormatErrorMessage(string name) =>
        string.Format(CultureInfo.CurrentCulture, ErrorMessageString, name);

    /// <summary>A rule with impossible settings is refused when it is used, not when it is made.</summary>
    private protected static void Require(bool isSound, string message)
    {
        if (!isSound) throw new InvalidOperationException(message);
    }

    private protected static void RequireOrder(IComparable minimum, IComparable maximum)
    {
        if (minimum.CompareTo(maximum) <= 0) return;
        throw new InvalidOperationException(
            $"The maximum value '{maximum}' must be greater than or equal to the minimum value '{minimum}'.");
    }

    // A derived class overrides one of these two, and the other then calls it.
    public virtual bool IsValid(object value) => IsValid(value, null) is null;

    protected virtual ValidationResult IsValid(object value, ValidationContext validationContext) =>
        validationContext is null
            ? throw new NotImplementedException(
                "IsValid(object value) has not been implemented by this class.  The preferred entry point is "
                + "GetValidationResult() and classes should override IsValid(object value, ValidationContext context).")
        : IsValid(value) ? null : Failure(validationContext);

    public ValidationResult GetValidationResult(object value, ValidationContext validationContext)
    {
        ArgumentNullException.ThrowIfNull(validationContext);
        ValidationResult result = IsValid(value, validationContext);
        return result is { ErrorMessage: null or "" }
            ? new(FormatErrorMessage(validationContext.DisplayName), result.MemberNames) : result;
    }

    public void Validate(object value, string name)
    {
        if (!IsValid(value)) throw new ValidationException(FormatErrorMessage(name), this, value);
    }

    public void Validate(object value, ValidationContext validationContext) =>
        Validator.ValidateValue(value, validationContext, [this]);

    private protected ValidationResult Failure(ValidationContext context) =>
        new(FormatErrorMessage(context.DisplayName), context.MemberName is { } member ? new[] { member } : null);
}

public static class Validator
{
    public static bool TryValidateObject(object instance, ValidationContext validationContext,
        ICollection<ValidationResult> validationResults, bool validateAllProperties = false) =>
        Report(OfObject(instance, validationContext, validateAllProperties), validationResults);

    public static bool TryValidateProperty(object value, ValidationContext validationContext,
        ICollection<ValidationResult> validationResults) =>
        Report(OfProperty(value, validationContext), validationResults);

    public static bool TryValidateValue(object value, ValidationContext validationContext,
        ICollection<ValidationResult> validationResults, IEnumerable<ValidationAttribute> validationAttributes) =>
        Report(OfValue(value, validationContext, validationAttributes), validationResults);

    public static void ValidateObject(object instance, ValidationContext validationContext,
        bool validateAllProperties = false) => ThrowFirst(OfObject(instance, validationContext, validateAllProperties));
    public static void ValidateProperty(object value, ValidationContext validationContext) =>
        ThrowFirst(OfProperty(value, validationContext));

    public static void ValidateValue(object value, ValidationContext validationContext,
        IEnumerable<ValidationAttribute> validationAttributes) =>
        ThrowFirst(OfValue(value, validationContext, validationAttributes));

    internal static string NameOf(Type type, string member) =>
        type.GetProperty(member)?.GetCustomAttribute<DisplayAttribute>()?.Name ?? member;

    /// <summary>
    /// Properties come first, then the type's attributes, then its own check: each only if all so far is well.
    /// </summary>
    static IEnumerable<ValidationException> OfObject(object instance, ValidationContext context, bool isThorough)
    {
        ArgumentNullException.ThrowIfNull(instance);
        if (instance != context.ObjectInstance)
            throw new ArgumentException(
                "The instance provided must match the ObjectInstance on the ValidationContext supplied.",
                nameof(instance));
        List<ValidationException> failures = [];
        foreach (PropertyInfo property in instance.GetType().GetProperties(BindingFlags.Public | BindingFlags.Instance))
        {
            ValidationAttribute[] rules = [.. property.GetCustomAttributes<ValidationAttribute>()
                .Where(rule => isThorough || rule is RequiredAttribute)];
            if (rules is not [])
                failures.AddRange(OfValue(property.GetValue(instance),
                    new(instance, context, context.Items) { MemberName = property.Name }, rules));
        }
        if (failures is [])
            failures.AddRange(
                OfValue(instance, context, instance.GetType().GetCustomAttributes<ValidationAttribute>()));
        if (failures is not [] || instance is not IValidatableObject own) return failures;
        return (own.Validate(context) ?? []).Where(result => result is not null)
            .Select(result => new ValidationException(result, null, instance));
    }

    static IEnumerable<ValidationException> OfProperty(object value, ValidationContext context) =>
        OfValue(value, context,
        context.ObjectType.GetProperty(context.MemberName)?.GetCustomAttributes<ValidationAttribute>()
        ?? throw new ArgumentException(
            $"The type '{context.ObjectType.Name}' does not contain a public property named '{context.MemberName}'.",
            "propertyName"));

    /// <summary>Of a value that is required and missing, nothing more is said.</summary>
    static IEnumerable<ValidationException> OfValue(object value, ValidationContext context,
        IEnumerable<ValidationAttribute> rules)
    {
        foreach (ValidationAttribute rule in rules.OrderBy(rule => rule is not RequiredAttribute))
        {
            if (rule.GetValidationResult(value, context) is not { } result) continue;
            yield return new(result, rule, value);
            if (rule is RequiredAttribute) yield break;
        }
    }

    static bool Report(IEnumerable<ValidationException> failures, ICollection<ValidationResult> results)
    {
        if (results is null) return !failures.Any();
        int before = results.Count;
        foreach (ValidationException failure in failures) results.Add(failure.ValidationResult);
        return results.Count == before;
    }

    static void ThrowFirst(IEnumerable<ValidationException> failures)
    {
        if (failures.FirstOrDefault() is { } first) throw first;
    }
}
