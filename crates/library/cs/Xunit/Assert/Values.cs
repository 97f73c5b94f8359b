using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Threading.Tasks;
using Xunit.Sdk;
using static Xunit.Sdk.Describe;

namespace Xunit;

// Truth, null, identity, ranges and types.
public partial class Assert
{
    protected Assert() { }

    [DoesNotReturn] public static void Fail(string message = null) => throw FailException.ForFailure(message);
    [DoesNotReturn]
    public static void Skip(string reason) =>
        throw SkipException.ForSkip(reason ?? throw new ArgumentNullException(nameof(reason)));

    public static void SkipUnless([DoesNotReturnIf(false)] bool condition, string reason) =>
        SkipWhen(!condition, reason);

    public static void SkipWhen([DoesNotReturnIf(true)] bool condition, string reason)
    {
        if (condition) Skip(reason);
    }

    public static void True([DoesNotReturnIf(false)] bool condition) => True((bool?)condition, null);
    public static void True([DoesNotReturnIf(false)] bool? condition) => True(condition, null);
    public static void True([DoesNotReturnIf(false)] bool condition, string userMessage) =>
        True((bool?)condition, userMessage);

    public static void True([DoesNotReturnIf(false)] bool? condition, string userMessage)
    {
        if (condition != true)
            throw new TrueException(
                userMessage ?? Failure("True", "Value is not true", "Expected", "True", "Actual", Value(condition)));
    }

    public static void False([DoesNotReturnIf(true)] bool condition) => False((bool?)condition, null);
    public static void False([DoesNotReturnIf(true)] bool? condition) => False(condition, null);
    public static void False([DoesNotReturnIf(true)] bool condition, string userMessage) =>
        False((bool?)condition, userMessage);

    public static void False([DoesNotReturnIf(true)] bool? condition, string userMessage)
    {
        if (condition != false)
            throw new FalseException(
                userMessage ?? Failure("False", "Value is not false", "Expected", "False", "Actual", Value(condition)));
    }

    public static void Null([MaybeNull] object @object)
    {
        if (@object is not null)
            throw new NullException(Failure("Null", "Value is not null", "Expected", "null", "Actual", Value(@object)));
    }

    public static void Null<T>(T? value) where T : struct => Null((object)value);

    public static void NotNull([NotNull] object @object)
    {
        if (@object is null) throw new NotNullException(Failure("NotNull", "Value is null"));
    }

    public static T NotNull<T>([NotNull] T? value) where T : struct =>
        value ?? throw new NotNullException(Failure("NotNull", "Value is null"));

    public static void Same(object expected, object actual)
    {
        if (expected != actual)
            throw new SameException(
                Failure(
                    "Same", "Values are not the same instance", "Expected", Value(expected), "Actual", Value(actual)));
    }

    public static void NotSame(object expected, object actual)
    {
        if (expected == actual) throw new NotSameException(Failure("NotSame", "Values are the same instance"));
    }

    public static void InRange<T>(T actual, T low, T high) where T : IComparable =>
        InRange(actual, low, high, Comparer<T>.Default);
    public static void NotInRange<T>(T actual, T low, T high) where T : IComparable =>
        NotInRange(actual, low, high, Comparer<T>.Default);

    public static void InRange<T>(T actual, T low, T high, IComparer<T> comparer)
    {
        if (!IsBetween(actual, low, high, comparer))
            throw new InRangeException(RangeFailure("InRange", "Value not in range", actual, low, high));
    }

    public static void NotInRange<T>(T actual, T low, T high, IComparer<T> comparer)
    {
        if (IsBetween(actual, low, high, comparer))
            throw new NotInRangeException(RangeFailure("NotInRange", "Value in range", actual, low, high));
    }

    public static T IsType<T>([NotNull] object @object, bool exactMatch = true)
    {
        IsType(typeof(T), @object, exactMatch);
        return (T)@object;
    }

    public static void IsType(Type expectedType, [NotNull] object @object, bool exactMatch = true)
    {
        if (!HasType(expectedType, @object, exactMatch))
            throw new IsTypeException(
                TypeFailure(
                    "IsType", exactMatch ? "Value is not the exact type" : "Value is an incompatible type",
                    expectedType, @object));
    }

    public static void IsNotType<T>(object @object, bool exactMatch = true) =>
        IsNotType(typeof(T), @object, exactMatch);

    public static void IsNotType(Type expectedType, object @object, bool exactMatch = true)
    {
        if (HasType(expectedType, @object, exactMatch))
            throw new IsNotTypeException(
                TypeFailure(
                    "IsNotType", exactMatch ? "Value is the exact type" : "Value is a compatible type", expectedType,
                    @object));
    }

    public static T IsAssignableFrom<T>([NotNull] object @object)
    {
        IsAssignableFrom(typeof(T), @object);
        return (T)@object;
    }

    public static void IsAssignableFrom(Type expectedType, [NotNull] object @object)
    {
        if (!HasType(expectedType, @object, isExact: false))
            throw new IsAssignableFromException(
                TypeFailure("IsAssignableFrom", "Value is an incompatible type", expectedType, @object));
    }

    public static void IsNotAssignableFrom<T>(object @object) => IsNotAssignableFrom(typeof(T), @object);

    public static void IsNotAssignableFrom(Type expectedType, object @object)
    {
        if (HasType(expectedType, @object, isExact: false))
            throw new IsNotAssignableFromException(
                TypeFailure("IsNotAssignableFrom", "Value is a compatible type", expectedType, @object));
    }

    public static void Multiple(params Action[] checks) =>
        ThrowTogether(Array.ConvertAll(checks ?? [], check => Record.Exception(check)));

    public static async Task MultipleAsync(params Func<Task>[] checks)
    {
        List<Exception> outcomes = [];
        foreach (Func<Task> check in checks ?? []) outcomes.Add(await Record.ExceptionAsync(check));
        ThrowTogether(outcomes.ToArray());
    }

    static void ThrowTogether(Exception[] outcomes)
    {
        Exception[] failures = Array.FindAll(outcomes, outcome => outcome is not null);
        if (failures is [var only]) System.Runtime.ExceptionServices.ExceptionDispatchInfo.Throw(only);
        List<string> details = [];
        foreach (Exception failure in failures) details.AddRange("Error", failure.Message);
        if (failures.Length > 0)
            throw new MultipleException(Failure("Multiple", "Multiple failures were encountered", details.ToArray()));
    }

    static bool IsBetween<T>(T actual, T low, T high, IComparer<T> comparer)
    {
        ArgumentNullException.ThrowIfNull(comparer);
        return comparer.Compare(low, actual) <= 0 && comparer.Compare(actual, high) <= 0;
    }

    static string RangeFailure(string assertion, string problem, object actual, object low, object high) =>
        Failure(assertion, problem, "Range", "(" + Value(low) + " - " + Value(high) + ")", "Actual", Value(actual));

    static bool HasType(Type expectedType, object value, bool isExact)
    {
        ArgumentNullException.ThrowIfNull(expectedType);
        return isExact ? value?.GetType() == expectedType : expectedType.IsInstanceOfType(value);
    }

    static string TypeFailure(string assertion, string problem, Type expected, object actual) =>
        Failure(
            assertion, actual is null ? "Value is null" : problem, "Expected", Value(expected), "Actual",
            Value(actual?.GetType()));
}
