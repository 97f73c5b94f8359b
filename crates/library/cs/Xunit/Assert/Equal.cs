using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Xunit.Sdk;
using static Xunit.Sdk.Describe;

namespace Xunit;

// Spans give way to the other overloads, so that a collection expression is never ambiguous.
public partial class Assert
{
    public static void Equal<T>(T expected, T actual)
    {
        if (expected is string wanted && actual is string found) Equal(wanted, found);
        else RequireNone(Equality.Difference((object)expected, actual));
    }

    public static void Equal<T>(T expected, T actual, IEqualityComparer<T> comparer) =>
        Equal<T>(expected, actual, comparer.Equals);

    public static void Equal<T>(T expected, T actual, Func<T, T, bool> comparer)
    {
        if (!comparer(expected, actual)) throw new EqualException(Equality.ValuesDiffer(expected, actual));
    }

    public static void Equal<T>(IEnumerable<T> expected, IEnumerable<T> actual) =>
        RequireNone(Equality.Difference(expected, actual, null));
    public static void Equal<T>(IEnumerable<T> expected, IEnumerable<T> actual, IEqualityComparer<T> comparer) =>
        Equal<T>(expected, actual, comparer.Equals);

    public static void Equal<T>(IEnumerable<T> expected, IEnumerable<T> actual, Func<T, T, bool> comparer) =>
        RequireNone(Equality.Difference(expected, actual, (left, right) => comparer((T)left, (T)right)));

    [OverloadResolutionPriority(-1)]
    public static void Equal<T>(ReadOnlySpan<T> expectedSpan, ReadOnlySpan<T> actualSpan) =>
        Equal(expectedSpan.ToArray(), actualSpan.ToArray());
    public static void Equal<T>(Memory<T> expectedMemory, Memory<T> actualMemory) =>
        Equal(expectedMemory.Span, actualMemory.Span);
    public static void Equal<T>(Memory<T> expectedMemory, ReadOnlyMemory<T> actualMemory) =>
        Equal(expectedMemory.Span, actualMemory.Span);
    public static void Equal<T>(ReadOnlyMemory<T> expectedMemory, Memory<T> actualMemory) =>
        Equal(expectedMemory.Span, actualMemory.Span);
    public static void Equal<T>(ReadOnlyMemory<T> expectedMemory, ReadOnlyMemory<T> actualMemory) =>
        Equal(expectedMemory.Span, actualMemory.Span);

    public static void Equal(double expected, double actual, int precision) =>
        Equal(expected, actual, precision, MidpointRounding.ToEven);
    public static void Equal(float expected, float actual, int precision) => Equal((double)expected, actual, precision);
    public static void Equal(float expected, float actual, int precision, MidpointRounding rounding) =>
        Equal((double)expected, actual, precision, rounding);

    public static void Equal(double expected, double actual, int precision, MidpointRounding rounding) =>
        RequireClose(
            Math.Round(expected, precision, rounding).Equals(Math.Round(actual, precision, rounding)), expected, actual,
            Places(precision));

    public static void Equal(decimal expected, decimal actual, int precision) =>
        RequireClose(
            Math.Round(expected, precision) == Math.Round(actual, precision), expected, actual, Places(precision));

    public static void Equal(double expected, double actual, double tolerance) =>
        RequireClose(IsWithin(expected, actual, tolerance), expected, actual, Value(tolerance));
    public static void Equal(float expected, float actual, float tolerance) =>
        RequireClose(IsWithin(expected, actual, tolerance), expected, actual, Value(tolerance));
    public static void Equal(DateTime expected, DateTime actual, TimeSpan precision) =>
        RequireClose((expected - actual).Duration() <= precision, expected, actual, Value(precision));
    public static void Equal(DateTimeOffset expected, DateTimeOffset actual, TimeSpan precision) =>
        RequireClose((expected - actual).Duration() <= precision, expected, actual, Value(precision));

    public static void NotEqual<T>(T expected, T actual) =>
        RequireApart(!Equality.Holds(expected, actual), expected, actual);
    public static void NotEqual<T>(T expected, T actual, IEqualityComparer<T> comparer) =>
        RequireApart(!comparer.Equals(expected, actual), expected, actual);
    public static void NotEqual<T>(T expected, T actual, Func<T, T, bool> comparer) =>
        RequireApart(!comparer(expected, actual), expected, actual);
    public static void NotEqual<T>(IEnumerable<T> expected, IEnumerable<T> actual) =>
        RequireApart(Equality.Difference(expected, actual, null) is not null, expected, actual);
    public static void NotEqual<T>(IEnumerable<T> expected, IEnumerable<T> actual, IEqualityComparer<T> comparer) =>
        NotEqual<T>(expected, actual, comparer.Equals);

    public static void NotEqual<T>(IEnumerable<T> expected, IEnumerable<T> actual, Func<T, T, bool> comparer) =>
        RequireApart(
            Equality.Difference(expected, actual, (left, right) => comparer((T)left, (T)right)) is not null, expected,
            actual);

    public static void NotEqual(double expected, double actual, int precision) =>
        NotEqual(expected, actual, precision, MidpointRounding.ToEven);
    public static void NotEqual(float expected, float actual, int precision) =>
        NotEqual((double)expected, actual, precision);
    public static void NotEqual(float expected, float actual, int precision, MidpointRounding rounding) =>
        NotEqual((double)expected, actual, precision, rounding);

    public static void NotEqual(double expected, double actual, int precision, MidpointRounding rounding) =>
        RequireApart(
            !Math.Round(expected, precision, rounding).Equals(Math.Round(actual, precision, rounding)), expected,
            actual);

    public static void NotEqual(decimal expected, decimal actual, int precision) =>
        RequireApart(Math.Round(expected, precision) != Math.Round(actual, precision), expected, actual);
    public static void NotEqual(double expected, double actual, double tolerance) =>
        RequireApart(!IsWithin(expected, actual, tolerance), expected, actual);
    public static void NotEqual(float expected, float actual, float tolerance) =>
        RequireApart(!IsWithin(expected, actual, tolerance), expected, actual);

    public static void StrictEqual<T>(T expected, T actual)
    {
        if (!EqualityComparer<T>.Default.Equals(expected, actual))
            throw new StrictEqualException(Equality.ValuesDiffer(expected, actual, "StrictEqual"));
    }

    public static void NotStrictEqual<T>(T expected, T actual)
    {
        if (EqualityComparer<T>.Default.Equals(expected, actual))
            throw new NotStrictEqualException(ValuesAreEqual("NotStrictEqual", expected, actual));
    }

    public static void Equivalent(object expected, object actual, bool strict = false) =>
        EquivalentWithExclusions(expected, actual, strict);

    public static void EquivalentWithExclusions(object expected, object actual, params string[] exclusionExpressions) =>
        EquivalentWithExclusions(expected, actual, false, exclusionExpressions);

    public static void EquivalentWithExclusions(
        object expected, object actual, bool strict, params string[] exclusionExpressions)
    {
        if (new Equivalence(strict, exclusionExpressions).Difference(expected, actual, "") is { } difference)
            throw new EquivalentException(difference);
    }

    static void RequireNone(Func<string> difference)
    {
        if (difference is not null) throw new EqualException(difference());
    }

    static void RequireClose(bool isClose, object expected, object actual, string margin)
    {
        if (!isClose)
            throw new EqualException(
                Failure(
                    "Equal", "Values are not within " + margin, "Expected", Value(expected), "Actual", Value(actual)));
    }

    static void RequireApart(bool isApart, object expected, object actual)
    {
        if (!isApart) throw new NotEqualException(ValuesAreEqual("NotEqual", expected, actual));
    }

    static string ValuesAreEqual(string assertion, object expected, object actual) =>
        Failure(assertion, "Values are equal", "Expected", "Not " + Value(expected), "Actual", "    " + Value(actual));

    static string Places(int precision) => precision + (precision == 1 ? " decimal place" : " decimal places");

    static bool IsWithin(double expected, double actual, double tolerance) => tolerance >= 0
        ? expected.Equals(actual) || Math.Abs(expected - actual) <= tolerance
        : throw new ArgumentException("Tolerance must be greater than or equal to zero", nameof(tolerance));

    static bool IsWithin(float expected, float actual, float tolerance) =>
        IsWithin(0.0, expected.Equals(actual) ? 0 : expected - actual, tolerance);
}
