using System;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Whet;
using Xunit.Runner;

namespace Xunit.Sdk;

/// <summary>What Assert.Equal means. It works on objects, so that it is compiled once for all types.</summary>
internal static class Equality
{
    public static bool Holds(object left, object right)
    {
        if (left is null || right is null || left == right) return left == right;
        bool isOfLibrary = left.GetType().Runtime.Has(TypeTraits.Library);
        if (!isOfLibrary && Ask(left, typeof(IEquatable<>), "Equals", right) is bool isEqual) return isEqual;
        if (left is IEnumerable lefts and not string && right is IEnumerable rights and not string)
            return Difference(lefts, rights, null) is null;
        return isOfLibrary ? left.Equals(right) || PartsAreEqual(left, right) : AreEqualInOtherWays(left, right);
    }

    /// <summary>Why two values are not equal, to be written only if it is needed. Null if they are.</summary>
    public static Func<string> Difference(object expected, object actual)
    {
        bool areCollections = expected is IEnumerable and not string && actual is IEnumerable and not string;
        if (areCollections && (expected.GetType().Runtime.Has(TypeTraits.Library)
            || Interface(expected, typeof(IEquatable<>), actual) is null))
            return Difference((IEnumerable)expected, (IEnumerable)actual, null);
        return Holds(expected, actual) ? null : () => ValuesDiffer(expected, actual);
    }

    /// <summary>A sequence is read once, and only a little past its first difference.</summary>
    public static Func<string> Difference(IEnumerable expected, IEnumerable actual, Func<object, object, bool> areEqual)
    {
        string Failure(string problem) =>
            Describe.Failure("Equal", problem, "Expected", Describe.Value(expected), "Actual", Describe.Value(actual));
        if (expected is null || actual is null) return expected == actual ? null : () => Failure("Collections differ");
        if (expected is not IList || actual is not IList)
        {
            if (expected is IDictionary left && actual is IDictionary right)
                return DictionariesAreEqual(left, right, areEqual) ? null : () => Failure("Dictionaries differ");
            if (Interface(expected, typeof(ISet<>), null) is { } set
                && Interface(actual, typeof(ISet<>), null) is not null)
                return SetsAreEqual(set, expected, actual, areEqual) ? null : () => Failure("Sets differ");
        }
        if (expected is Array first && actual is Array second && (first.Rank > 1 || second.Rank > 1)
            && Shape(first) != Shape(second))
            return () => Failure("Arrays differ in shape, [" + Shape(first) + "] and [" + Shape(second) + "]");
        return DifferenceInOrder(expected, actual, areEqual ?? Holds);
    }

    public static string ValuesDiffer(object expected, object actual, string assertion = "Equal")
    {
        var (wanted, found) = (Describe.Value(expected), Describe.Value(actual));
        if (wanted == found && expected?.GetType() != actual?.GetType())
            (wanted, found) = (wanted + " (" + expected?.GetType() + ")", found + " (" + actual?.GetType() + ")");
        return Describe.Failure(assertion, "Values differ", "Expected", wanted, "Actual", found);
    }

    public static (object Key, object Value)? AsPair(object value)
    {
        Type type = value.GetType();
        if (value is DictionaryEntry entry) return (entry.Key, entry.Value);
        if (!type.IsGenericType || type.GetGenericTypeDefinition() != typeof(KeyValuePair<,>)) return null;
        return (type.GetProperty("Key").GetValue(value), type.GetProperty("Value").GetValue(value));
    }

    static Func<string> DifferenceInOrder(IEnumerable expected, IEnumerable actual, Func<object, object, bool> areEqual)
    {
        using Reading wanted = new(expected), found = new(actual);
        for (int index = 0; ; index++)
        {
            bool isWanted = wanted.Next(), isFound = found.Next();
            if (!isWanted && !isFound) return null;
            if (isWanted && isFound && areEqual(wanted.Last, found.Last)) continue;
            var (above, below, place) = (wanted.WithMore(), found.WithMore(), index);
            return () =>
            {
                var (text, column) = Describe.Around(below, place);
                return Describe.Failure(
                    "Equal", "Collections differ", "Expected", Describe.Around(above, place).Text, "Actual", text, "",
                    Describe.Pointer(column, place));
            };
        }
    }

    static bool DictionariesAreEqual(IDictionary left, IDictionary right, Func<object, object, bool> areEqual)
    {
        if (left.Count != right.Count) return false;
        if (areEqual is not null) return PairOff(left, right, areEqual);
        foreach (object key in left.Keys)
            if (!right.Contains(key) || !Holds(left[key], right[key])) return false;
        return true;
    }

    static bool SetsAreEqual(Type set, IEnumerable left, IEnumerable right, Func<object, object, bool> areEqual) =>
        areEqual is null && set.IsInstanceOfType(right)
            ? (bool)Calls.Invoke(set.GetMethod("SetEquals"), left, [right])
            : PairOff(left, right, areEqual ?? Holds);

    static bool PairOff(IEnumerable left, IEnumerable right, Func<object, object, bool> areEqual)
    {
        List<object> unmatched = Reading.Whole(right);
        foreach (object item in left)
        {
            int match = unmatched.FindIndex(other => areEqual(item, other));
            if (match < 0) return false;
            unmatched.RemoveAt(match);
        }
        return unmatched.Count == 0;
    }

    static string Shape(Array array)
    {
        string shape = "";
        for (int i = 0; i < array.Rank; i++) shape += (i > 0 ? ", " : "") + array.GetLength(i);
        return shape;
    }

    /// <summary>A value tuple has an equality of its own, which stands.</summary>
    static bool PartsAreEqual(object left, object right)
    {
        if (left is ITuple)
            return left is not ValueType && left is IStructuralEquatable whole && whole.Equals(right, new Deep());
        return left.GetType() == right.GetType() && AsPair(left) is var (key, value)
            && AsPair(right) is var (otherKey, otherValue)
            && Holds(key, otherKey) && Holds(value, otherValue);
    }

    static bool AreEqualInOtherWays(object left, object right)
    {
        if (left is IStructuralEquatable whole && whole.Equals(right, new Deep())) return true;
        // A type may refuse to be compared with another, and still equal it.
        try
        {
            if (Ask(left, typeof(IComparable<>), "CompareTo", right) is int order) return order == 0;
            if (left is IComparable comparable) return comparable.CompareTo(right) == 0;
        }
        catch (Exception) { }
        return left.Equals(right);
    }

    /// <summary>Calls the method of an interface such as IEquatable, if `self` has one that takes `other`.</summary>
    static object Ask(object self, Type definition, string method, object other) =>
        Interface(self, definition, other) is { } face ? Calls.Invoke(face.GetMethod(method), self, [other]) : null;

    static Type Interface(object self, Type definition, object argument)
    {
        Type best = null;
        foreach (Type face in self.GetType().GetInterfaces())
        {
            if (!face.IsGenericType || face.GetGenericTypeDefinition() != definition) continue;
            Type taken = face.GetGenericArguments()[0];
            if (argument is null || taken.IsInstanceOfType(argument)
                && (best is null || best.GetGenericArguments()[0].IsAssignableFrom(taken)))
                best = face;
        }
        return best;
    }

    sealed class Deep : IEqualityComparer
    {
        bool IEqualityComparer.Equals(object x, object y) => Holds(x, y);
        int IEqualityComparer.GetHashCode(object obj) => 0;
    }
}

/// <summary>Reads a sequence once, and keeps its items for a message.</summary>
internal sealed class Reading(IEnumerable collection) : IDisposable
{
    readonly IEnumerator enumerator =
        (collection ?? throw new ArgumentNullException(nameof(collection))).GetEnumerator();
    readonly List<object> items = [];
    bool hasEnded;

    public object Last => items[^1];
    public int Index => items.Count - 1;

    public static List<object> Whole(IEnumerable collection)
    {
        using Reading reading = new(collection);
        while (reading.Next()) { }
        return reading.items;
    }

    public bool Next()
    {
        hasEnded = hasEnded || !enumerator.MoveNext();
        if (!hasEnded) items.Add(enumerator.Current);
        return !hasEnded;
    }

    /// <summary>The items so far, and as many more as a message could show.</summary>
    public List<object> WithMore()
    {
        for (int i = 0; i <= Describe.MostItems && Next(); i++) { }
        return items;
    }

    public void Dispose() => (enumerator as IDisposable)?.Dispose();
}
