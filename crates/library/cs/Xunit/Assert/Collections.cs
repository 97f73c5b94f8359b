using System;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;
using Xunit.Sdk;
using static Xunit.Sdk.Describe;

namespace Xunit;

public partial class Assert
{
    public static void All<T>(IEnumerable<T> collection, Action<T> action) =>
        All(collection, (T item, int _) => action(item));

    public static void All<T>(IEnumerable<T> collection, Action<T, int> action)
    {
        List<object> items = Reading.Whole(collection);
        var outcomes = new Exception[items.Count];
        for (int i = 0; i < items.Count; i++) outcomes[i] = Record.Exception(() => action((T)items[i], i));
        RequireAllPassed(items, outcomes);
    }

    public static Task AllAsync<T>(IEnumerable<T> collection, Func<T, Task> action) =>
        AllAsync(collection, (T item, int _) => action(item));

    public static async Task AllAsync<T>(IEnumerable<T> collection, Func<T, int, Task> action)
    {
        List<object> items = Reading.Whole(collection);
        var outcomes = new Exception[items.Count];
        for (int i = 0; i < items.Count; i++) outcomes[i] = await Record.ExceptionAsync(() => action((T)items[i], i));
        RequireAllPassed(items, outcomes);
    }

    public static void Collection<T>(IEnumerable<T> collection, params Action<T>[] elementInspectors)
    {
        List<object> items = WithCount(collection, elementInspectors.Length);
        for (int i = 0; i < items.Count; i++)
            RequirePassed(items, i, Record.Exception(() => elementInspectors[i]((T)items[i])));
    }

    public static async Task CollectionAsync<T>(IEnumerable<T> collection, params Func<T, Task>[] elementInspectors)
    {
        List<object> items = WithCount(collection, elementInspectors.Length);
        for (int i = 0; i < items.Count; i++)
            RequirePassed(items, i, await Record.ExceptionAsync(() => elementInspectors[i]((T)items[i])));
    }

    // A set knows best what it holds.
    public static void Contains<T>(T expected, IEnumerable<T> collection) =>
        RequireFound(
            collection,
            Membership(expected, collection) is bool isMember ? _ => isMember : item => Equality.Holds(expected, item),
            () => Value(expected));

    public static void Contains<T>(T expected, IEnumerable<T> collection, IEqualityComparer<T> comparer) =>
        RequireFound(collection, item => comparer.Equals((T)item, expected), () => Value(expected));

    public static void Contains<T>(IEnumerable<T> collection, Predicate<T> filter) =>
        RequireFound(collection, item => filter((T)item), null);

    public static void DoesNotContain<T>(T expected, IEnumerable<T> collection)
    {
        if (Membership(expected, collection) is not bool isMember)
            RequireAbsent(collection, item => Equality.Holds(expected, item), "Item found in collection");
        else if (isMember)
            throw new DoesNotContainException(
                Failure("DoesNotContain", "Item found in set", "Set", Value(collection), "Found", Value(expected)));
    }

    public static void DoesNotContain<T>(T expected, IEnumerable<T> collection, IEqualityComparer<T> comparer) =>
        RequireAbsent(collection, item => comparer.Equals((T)item, expected), "Item found in collection");

    public static void DoesNotContain<T>(IEnumerable<T> collection, Predicate<T> filter) =>
        RequireAbsent(collection, item => filter((T)item), "Filter matched in collection");

    // Most dictionaries have both interfaces, so one must give way.
    [OverloadResolutionPriority(-1)]
    public static TValue Contains<TKey, TValue>(TKey expected, IDictionary<TKey, TValue> collection) =>
        collection.TryGetValue(expected, out TValue value) ? value : throw KeyNotFound(expected, collection.Keys);

    [OverloadResolutionPriority(-2)]
    public static TValue Contains<TKey, TValue>(TKey expected, IReadOnlyDictionary<TKey, TValue> collection) =>
        collection.TryGetValue(expected, out TValue value) ? value : throw KeyNotFound(expected, collection.Keys);

    [OverloadResolutionPriority(-1)]
    public static void DoesNotContain<TKey, TValue>(TKey expected, IDictionary<TKey, TValue> collection) =>
        RequireNoKey(collection.ContainsKey(expected), expected, collection.Keys);

    [OverloadResolutionPriority(-2)]
    public static void DoesNotContain<TKey, TValue>(TKey expected, IReadOnlyDictionary<TKey, TValue> collection) =>
        RequireNoKey(collection.ContainsKey(expected), expected, collection.Keys);

    [OverloadResolutionPriority(-3)]
    public static void Contains<T>(ReadOnlySpan<T> expectedSubSpan, ReadOnlySpan<T> actualSpan) where T : IEquatable<T>
    {
        if (actualSpan.IndexOf(expectedSubSpan) < 0)
            throw new ContainsException(
                Failure(
                    "Contains", "Sub-span not found", "Span", Value(actualSpan.ToArray()), "Not found",
                    Value(expectedSubSpan.ToArray())));
    }

    [OverloadResolutionPriority(-3)]
    public static void DoesNotContain<T>(ReadOnlySpan<T> expectedSubSpan, ReadOnlySpan<T> actualSpan)
        where T : IEquatable<T>
    {
        if (actualSpan.IndexOf(expectedSubSpan) >= 0)
            throw new DoesNotContainException(
                Failure(
                    "DoesNotContain", "Sub-span found", "Span", Value(actualSpan.ToArray()), "Found",
                    Value(expectedSubSpan.ToArray())));
    }

    [OverloadResolutionPriority(-4)]
    public static void Contains<T>(ReadOnlyMemory<T> expectedSubMemory, ReadOnlyMemory<T> actualMemory)
        where T : IEquatable<T> =>
        Contains<T>(expectedSubMemory.Span, actualMemory.Span);

    [OverloadResolutionPriority(-4)]
    public static void Contains<T>(Memory<T> expectedSubMemory, Memory<T> actualMemory) where T : IEquatable<T> =>
        Contains<T>(expectedSubMemory.Span, actualMemory.Span);

    [OverloadResolutionPriority(-4)]
    public static void DoesNotContain<T>(ReadOnlyMemory<T> expectedSubMemory, ReadOnlyMemory<T> actualMemory)
        where T : IEquatable<T> =>
        DoesNotContain<T>(expectedSubMemory.Span, actualMemory.Span);

    [OverloadResolutionPriority(-4)]
    public static void DoesNotContain<T>(Memory<T> expectedSubMemory, Memory<T> actualMemory) where T : IEquatable<T> =>
        DoesNotContain<T>(expectedSubMemory.Span, actualMemory.Span);

    public static void Distinct<T>(IEnumerable<T> collection) => Distinct(collection, EqualityComparer<T>.Default);

    public static void Distinct<T>(IEnumerable<T> collection, IEqualityComparer<T> comparer)
    {
        HashSet<T> seen = new(comparer);
        using Reading reading = new(collection);
        while (reading.Next())
            if (reading.Last is var item && !seen.Add((T)item))
                throw new DistinctException(
                    Failure(
                        "Distinct", "Duplicate item found", "Collection", Items(reading.WithMore()), "Item",
                        Value(item)));
    }

    public static void Empty(IEnumerable collection)
    {
        using Reading reading = new(collection);
        if (reading.Next())
            throw new EmptyException(
                Failure("Empty", "Collection was not empty", "Collection", Items(reading.WithMore())));
    }

    public static void NotEmpty(IEnumerable collection)
    {
        using Reading reading = new(collection);
        if (!reading.Next()) throw new NotEmptyException(Failure("NotEmpty", "Collection was empty"));
    }

    public static object Single(IEnumerable collection) => Only(collection, null);
    public static void Single(IEnumerable collection, object expected) =>
        Only(collection, item => Equals(item, expected));
    public static T Single<T>(IEnumerable<T> collection) => (T)Only(collection, null);
    public static T Single<T>(IEnumerable<T> collection, Predicate<T> predicate) =>
        (T)Only(collection, item => predicate((T)item));

    public static void Subset<T>(ISet<T> expectedSuperset, ISet<T> actual)
    {
        if (actual?.IsSubsetOf(expectedSuperset) != true)
            throw new SubsetException(SetFailure("Subset", "a subset", expectedSuperset, actual));
    }

    public static void ProperSubset<T>(ISet<T> expectedSuperset, ISet<T> actual)
    {
        if (actual?.IsProperSubsetOf(expectedSuperset) != true)
            throw new ProperSubsetException(SetFailure("ProperSubset", "a proper subset", expectedSuperset, actual));
    }

    public static void Superset<T>(ISet<T> expectedSubset, ISet<T> actual)
    {
        if (actual?.IsSupersetOf(expectedSubset) != true)
            throw new SupersetException(SetFailure("Superset", "a superset", expectedSubset, actual));
    }

    public static void ProperSuperset<T>(ISet<T> expectedSubset, ISet<T> actual)
    {
        if (actual?.IsProperSupersetOf(expectedSubset) != true)
            throw new ProperSupersetException(
                SetFailure("ProperSuperset", "a proper superset", expectedSubset, actual));
    }

    static bool? Membership<T>(T item, IEnumerable<T> collection) =>
        (collection as ISet<T>)?.Contains(item) ?? (collection as IReadOnlySet<T>)?.Contains(item);

    static void RequireAllPassed(List<object> items, Exception[] outcomes)
    {
        List<string> details = [];
        for (int i = 0; i < items.Count; i++)
            if (outcomes[i] is { } failure) details.AddRange("[" + i + "]", Value(items[i]), "", failure.Message);
        if (details.Count > 0)
            throw new AllException(
                Failure(
                    "All", details.Count / 4 + " out of " + items.Count + " items in the collection did not pass",
                    details.ToArray()));
    }

    static List<object> WithCount(IEnumerable collection, int count)
    {
        List<object> items = Reading.Whole(collection);
        if (items.Count == count) return items;
        throw new CollectionException(
            Failure(
                "Collection", "Mismatched item count", "Collection", Items(items), "Expected count", Value(count),
                "Actual count", Value(items.Count)));
    }

    static void RequirePassed(List<object> items, int index, Exception failure)
    {
        if (failure is null) return;
        var (text, column) = Around(items, index);
        throw new CollectionException(
            Failure(
                "Collection", "Item comparison failure", "Collection", text, "", Pointer(column, index), "Error",
                failure.Message));
    }

    static void RequireFound(IEnumerable collection, Func<object, bool> isIt, Func<string> wanted)
    {
        using Reading reading = new(collection);
        while (reading.Next())
            if (isIt(reading.Last)) return;
        throw new ContainsException(wanted is null
            ? Failure("Contains", "Filter not matched in collection", "Collection", Items(reading.WithMore()))
            : Failure(
                "Contains", "Item not found in collection", "Collection", Items(reading.WithMore()), "Not found",
                wanted()));
    }

    static void RequireAbsent(IEnumerable collection, Func<object, bool> isIt, string problem)
    {
        using Reading reading = new(collection);
        while (reading.Next())
        {
            if (!isIt(reading.Last)) continue;
            int index = reading.Index;
            var (text, column) = Around(reading.WithMore(), index);
            throw new DoesNotContainException(
                Failure("DoesNotContain", problem, "Collection", text, "", Pointer(column, index)));
        }
    }

    static ContainsException KeyNotFound(object key, IEnumerable keys) =>
        new(Failure("Contains", "Key not found in dictionary", "Keys", Value(keys), "Not found", Value(key)));

    static void RequireNoKey(bool isPresent, object key, IEnumerable keys)
    {
        if (isPresent)
            throw new DoesNotContainException(
                Failure("DoesNotContain", "Key found in dictionary", "Keys", Value(keys), "Found", Value(key)));
    }

    static object Only(IEnumerable collection, Predicate<object> isIt)
    {
        List<object> items = Reading.Whole(collection), matches = isIt is null ? items : items.FindAll(isIt);
        if (matches.Count == 1) return matches[0];
        string problem = items.Count == 0
            ? "The collection was empty"
            : "The collection contained " + matches.Count + (isIt is null ? " items" : " matching items");
        throw new SingleException(Failure("Single", problem, "Collection", Items(items)));
    }

    static string SetFailure(string assertion, string relation, object expected, object actual) =>
        Failure(assertion, "Value is not " + relation, "Expected", Value(expected), "Actual", Value(actual));
}
