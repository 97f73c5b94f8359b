using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;
using Xunit.Sdk;
using static Xunit.Sdk.Describe;

namespace Xunit;

public partial class Assert
{
    const StringComparison ByCulture = StringComparison.CurrentCulture;

    public static void Equal(string expected, string actual)
    {
        if (expected != actual) Equal(expected, actual, false);
    }

    public static void Equal(
        string expected, string actual, bool ignoreCase = false, bool ignoreLineEndingDifferences = false,
        bool ignoreWhiteSpaceDifferences = false, bool ignoreAllWhiteSpace = false)
    {
        if (expected is null || actual is null)
        {
            if (expected != actual)
                throw new EqualException(
                    Failure("Equal", "Strings differ", "Expected", Value(expected), "Actual", Value(actual)));
            return;
        }
        // Reads one character, or a run that counts as one. -1 is the end.
        int Next(string text, ref int at, out int start)
        {
            while (ignoreAllWhiteSpace && at < text.Length && IsBlank(text[at])) at++;
            start = at;
            if (at == text.Length) return -1;
            char letter = text[at++];
            if (ignoreLineEndingDifferences && letter == '\r')
            {
                if (at < text.Length && text[at] == '\n') at++;
                return '\n';
            }
            if (!ignoreWhiteSpaceDifferences || !IsBlank(letter))
                return ignoreCase ? char.ToUpperInvariant(letter) : letter;
            while (at < text.Length && IsBlank(text[at])) at++;
            return ' ';
        }
        for (int left = 0, right = 0; ;)
        {
            int wanted = Next(expected, ref left, out int wantedAt), found = Next(actual, ref right, out int foundAt);
            if (wanted == -1 && found == -1) return;
            if (wanted == found) continue;
            var (text, column) = Around(actual, foundAt);
            throw new EqualException(
                Failure(
                    "Equal", "Strings differ", "Expected", Around(expected, wantedAt).Text, "Actual", text, "",
                    Pointer(column, foundAt)));
        }
    }

    [OverloadResolutionPriority(-1)]
    public static void Equal(ReadOnlySpan<char> expected, ReadOnlySpan<char> actual) =>
        Equal(expected.ToString(), actual.ToString());

    [OverloadResolutionPriority(-1)]
    public static void Equal(
        ReadOnlySpan<char> expected, ReadOnlySpan<char> actual, bool ignoreCase = false,
        bool ignoreLineEndingDifferences = false,
        bool ignoreWhiteSpaceDifferences = false, bool ignoreAllWhiteSpace = false) =>
        Equal(
            expected.ToString(), actual.ToString(), ignoreCase, ignoreLineEndingDifferences,
            ignoreWhiteSpaceDifferences, ignoreAllWhiteSpace);

    [OverloadResolutionPriority(-1)]
    public static void Equal(
        ReadOnlyMemory<char> expected, ReadOnlyMemory<char> actual, bool ignoreCase = false,
        bool ignoreLineEndingDifferences = false,
        bool ignoreWhiteSpaceDifferences = false, bool ignoreAllWhiteSpace = false) =>
        Equal(
            expected.ToString(), actual.ToString(), ignoreCase, ignoreLineEndingDifferences,
            ignoreWhiteSpaceDifferences, ignoreAllWhiteSpace);

    public static void Contains(string expectedSubstring, [NotNull] string actualString) =>
        Contains(expectedSubstring, actualString, ByCulture);

    public static void Contains(
        string expectedSubstring, [NotNull] string actualString, StringComparison comparisonType)
    {
        ArgumentNullException.ThrowIfNull(expectedSubstring);
        if (actualString?.Contains(expectedSubstring, comparisonType) != true)
            throw new ContainsException(
                Failure(
                    "Contains", "Sub-string not found", "String", Value(actualString), "Not found",
                    Value(expectedSubstring)));
    }

    public static void DoesNotContain(string expectedSubstring, string actualString) =>
        DoesNotContain(expectedSubstring, actualString, ByCulture);

    public static void DoesNotContain(string expectedSubstring, string actualString, StringComparison comparisonType)
    {
        ArgumentNullException.ThrowIfNull(expectedSubstring);
        if (actualString?.IndexOf(expectedSubstring, comparisonType) is not (>= 0 and int index)) return;
        var (text, column) = Around(actualString, index);
        throw new DoesNotContainException(
            Failure(
                "DoesNotContain", "Sub-string found", "String", text, "", Pointer(column, index), "Found",
                Value(expectedSubstring)));
    }

    public static void StartsWith(
        string expectedStartString, [NotNull] string actualString, StringComparison comparisonType = ByCulture)
    {
        if (expectedStartString is null || actualString?.StartsWith(expectedStartString, comparisonType) != true)
            throw new StartsWithException(
                Failure(
                    "StartsWith", "String start does not match", "String", Value(actualString), "Expected start",
                    Value(expectedStartString)));
    }

    public static void EndsWith(
        string expectedEndString, [NotNull] string actualString, StringComparison comparisonType = ByCulture)
    {
        if (expectedEndString is null || actualString?.EndsWith(expectedEndString, comparisonType) != true)
            throw new EndsWithException(
                Failure(
                    "EndsWith", "String end does not match", "String", Around(actualString, int.MaxValue).Text,
                    "Expected end", Value(expectedEndString)));
    }

    [OverloadResolutionPriority(-1)]
    public static void Contains(
        ReadOnlySpan<char> expectedSubstring, ReadOnlySpan<char> actualString,
        StringComparison comparisonType = ByCulture) =>
        Contains(expectedSubstring.ToString(), actualString.ToString(), comparisonType);

    [OverloadResolutionPriority(-1)]
    public static void DoesNotContain(
        ReadOnlySpan<char> expectedSubstring, ReadOnlySpan<char> actualString,
        StringComparison comparisonType = ByCulture) =>
        DoesNotContain(expectedSubstring.ToString(), actualString.ToString(), comparisonType);

    [OverloadResolutionPriority(-1)]
    public static void StartsWith(
        ReadOnlySpan<char> expectedStartString, ReadOnlySpan<char> actualString,
        StringComparison comparisonType = ByCulture) =>
        StartsWith(expectedStartString.ToString(), actualString.ToString(), comparisonType);

    [OverloadResolutionPriority(-1)]
    public static void EndsWith(
        ReadOnlySpan<char> expectedEndString, ReadOnlySpan<char> actualString,
        StringComparison comparisonType = ByCulture) =>
        EndsWith(expectedEndString.ToString(), actualString.ToString(), comparisonType);

    [OverloadResolutionPriority(-2)]
    public static void Contains(
        ReadOnlyMemory<char> expectedSubstring, ReadOnlyMemory<char> actualString,
        StringComparison comparisonType = ByCulture) =>
        Contains(expectedSubstring.Span, actualString.Span, comparisonType);

    [OverloadResolutionPriority(-2)]
    public static void DoesNotContain(
        ReadOnlyMemory<char> expectedSubstring, ReadOnlyMemory<char> actualString,
        StringComparison comparisonType = ByCulture) =>
        DoesNotContain(expectedSubstring.Span, actualString.Span, comparisonType);

    [OverloadResolutionPriority(-2)]
    public static void StartsWith(
        ReadOnlyMemory<char> expectedStartString, ReadOnlyMemory<char> actualString,
        StringComparison comparisonType = ByCulture) =>
        StartsWith(expectedStartString.Span, actualString.Span, comparisonType);

    [OverloadResolutionPriority(-2)]
    public static void EndsWith(
        ReadOnlyMemory<char> expectedEndString, ReadOnlyMemory<char> actualString,
        StringComparison comparisonType = ByCulture) =>
        EndsWith(expectedEndString.Span, actualString.Span, comparisonType);

    public static void Matches(string expectedRegexPattern, [NotNull] string actualString) =>
        Matches(new Regex(expectedRegexPattern), actualString);

    public static void Matches(Regex expectedRegex, [NotNull] string actualString)
    {
        ArgumentNullException.ThrowIfNull(expectedRegex);
        if (actualString is null || !expectedRegex.IsMatch(actualString))
            throw new MatchesException(
                Failure(
                    "Matches", "Pattern not found in value", "Regex", Value(expectedRegex.ToString()), "Value",
                    Value(actualString)));
    }

    public static void DoesNotMatch(string expectedRegexPattern, string actualString) =>
        DoesNotMatch(new Regex(expectedRegexPattern), actualString);

    public static void DoesNotMatch(Regex expectedRegex, string actualString)
    {
        ArgumentNullException.ThrowIfNull(expectedRegex);
        if (actualString is null || expectedRegex.Match(actualString) is not { Success: true } match) return;
        var (text, column) = Around(actualString, match.Index);
        throw new DoesNotMatchException(
            Failure(
                "DoesNotMatch", "Match found", "String", text, "", Pointer(column, match.Index), "Regex",
                Value(expectedRegex.ToString())));
    }

    public static void Empty(string value)
    {
        ArgumentNullException.ThrowIfNull(value);
        if (value != "") throw new EmptyException(Failure("Empty", "String was not empty", "String", Value(value)));
    }

    static bool IsBlank(char letter) =>
        letter is '\t' or '\u180E' or '\u200B' or '\uFEFF'
            || char.GetUnicodeCategory(letter) == System.Globalization.UnicodeCategory.SpaceSeparator;
}
