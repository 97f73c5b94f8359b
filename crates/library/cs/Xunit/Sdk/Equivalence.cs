using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using Whet;

namespace Xunit.Sdk;

/// <summary>
/// What Assert.Equivalent means: equal public data, whatever the types, and collections in any order.
/// </summary>
internal sealed class Equivalence(bool isStrict, string[] excludedPaths)
{
    const int MostDepth = 50;

    readonly List<object> openExpected = [], openActual = [];

    public static List<MemberInfo> DataMembers(Type type)
    {
        const BindingFlags PublicInstance = BindingFlags.Public | BindingFlags.Instance;
        List<MemberInfo> members = [.. type.GetFields(PublicInstance)];
        foreach (PropertyInfo property in type.GetProperties(PublicInstance))
            if (property.GetMethod is { IsPublic: true } && property.GetIndexParameters().Length == 0
                && !property.PropertyType.IsByRefLike)
                members.Add(property);
        return members;
    }

    public static object Read(MemberInfo member, object target) =>
        member is FieldInfo field
            ? field.GetValue(target)
            : Runner.Calls.Invoke(((PropertyInfo)member).GetMethod, target, []);

    /// <summary>Null if there is none. `path` leads to these values from those that were asserted.</summary>
    public string Difference(object expected, object actual, string path)
    {
        if (expected == actual) return null;
        if (expected is null || actual is null) return Mismatch("Mismatched value", expected, actual, path);
        if (IsPlain(expected))
            return ArePlainlyEqual(expected, actual) ? null : Mismatch("Mismatched value", expected, actual, path);
        if (openExpected.Exists(open => open == expected) || openActual.Exists(open => open == actual))
            return Describe.Failure("Equivalent", "Circular reference found in '" + path + "'");
        if (openExpected.Count == MostDepth)
            return Describe.Failure("Equivalent", "Exceeded the maximum depth " + MostDepth + " with '" + path + "'");
        openExpected.Add(expected);
        openActual.Add(actual);
        string difference = expected is IEnumerable wanted && actual is IEnumerable found
            ? OfItems(wanted, found, path)
            : OfMembers(expected, actual, path);
        openExpected.RemoveAt(openExpected.Count - 1);
        openActual.RemoveAt(openActual.Count - 1);
        return difference;
    }

    static bool IsPlain(object value) =>
        value is string or Enum or Type or Uri or FileSystemInfo
            || value is IComparable and not IStructuralComparable && value.GetType().Runtime.Has(TypeTraits.Library);

    static bool ArePlainlyEqual(object expected, object actual)
    {
        if (expected is FileSystemInfo file)
            return expected.GetType() == actual.GetType() && file.FullName == ((FileSystemInfo)actual).FullName;
        return expected.Equals(actual) || ConvertsTo(actual, expected) || ConvertsTo(expected, actual);
    }

    static bool ConvertsTo(object value, object target)
    {
        if (value is not IConvertible || value.GetType() == target.GetType()) return false;
        try { return target.Equals(Convert.ChangeType(value, target.GetType(), CultureInfo.InvariantCulture)); }
        catch (Exception thrown) when (thrown is InvalidCastException or FormatException or OverflowException)
        {
            return false;
        }
    }

    string OfItems(IEnumerable expected, IEnumerable actual, string path)
    {
        List<object> all = Reading.Whole(actual), unmatched = [.. all];
        if (KeyOf(expected) is { } key && KeyOf(actual) is { } otherKey
            && Difference(Read(key, expected), Read(otherKey, actual), path) is { } ofKeys)
            return ofKeys;
        foreach (object item in expected)
        {
            int match = unmatched.FindIndex(other => Difference(item, other, "") is null);
            if (match < 0) return Mismatch("Collection value not found", item, all, path, "In");
            unmatched.RemoveAt(match);
        }
        return isStrict && unmatched.Count > 0
            ? Mismatch("Extra values found", expected, unmatched, path, "Left over")
            : null;
    }

    static PropertyInfo KeyOf(IEnumerable group) =>
        Array.Find(
            group.GetType().GetInterfaces(),
            face => face.IsGenericType && face.GetGenericTypeDefinition() == typeof(IGrouping<,>))?.GetProperty("Key");

    string OfMembers(object expected, object actual, string path)
    {
        List<MemberInfo> wanted = DataMembers(expected.GetType()), found = DataMembers(actual.GetType());
        string PathOf(MemberInfo member) => path == "" ? member.Name : path + "." + member.Name;
        wanted.RemoveAll(member => excludedPaths.Contains(PathOf(member)));
        found.RemoveAll(member => excludedPaths.Contains(PathOf(member)));
        if (isStrict && wanted.Count != found.Count
            || !wanted.TrueForAll(member => found.Exists(other => other.Name == member.Name)))
            return Mismatch(
                "Mismatched member list", wanted.ConvertAll(member => member.Name),
                found.ConvertAll(member => member.Name), path);
        foreach (MemberInfo member in wanted)
        {
            object other = Read(found.Find(other => other.Name == member.Name), actual);
            if (Difference(Read(member, expected), other, PathOf(member)) is { } difference) return difference;
        }
        return null;
    }

    static string Mismatch(string problem, object expected, object actual, string path, string label = "Actual") =>
        Describe.Failure(
            "Equivalent", problem + (path == "" ? "" : " on member '" + path + "'"), "Expected",
            Describe.Value(expected), label, Describe.Value(actual));
}
