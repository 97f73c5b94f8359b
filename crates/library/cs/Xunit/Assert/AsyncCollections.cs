using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;
using Xunit.Runner;

namespace Xunit;

// An asynchronous sequence is read to its end, and is then asserted as any other.
public partial class Assert
{
    [OverloadResolutionPriority(-5)]
    public static void All<T>(IAsyncEnumerable<T> collection, Action<T> action) => All(Calls.Drain(collection), action);
    [OverloadResolutionPriority(-5)]
    public static void All<T>(IAsyncEnumerable<T> collection, Action<T, int> action) =>
        All(Calls.Drain(collection), action);
    [OverloadResolutionPriority(-5)]
    public static Task AllAsync<T>(IAsyncEnumerable<T> collection, Func<T, Task> action) =>
        AllAsync(Calls.Drain(collection), action);
    [OverloadResolutionPriority(-5)]
    public static Task AllAsync<T>(IAsyncEnumerable<T> collection, Func<T, int, Task> action) =>
        AllAsync(Calls.Drain(collection), action);
    [OverloadResolutionPriority(-5)]
    public static void Collection<T>(IAsyncEnumerable<T> collection, params Action<T>[] elementInspectors) =>
        Collection(Calls.Drain(collection), elementInspectors);
    [OverloadResolutionPriority(-5)]
    public static Task CollectionAsync<T>(IAsyncEnumerable<T> collection, params Func<T, Task>[] elementInspectors) =>
        CollectionAsync(Calls.Drain(collection), elementInspectors);
    [OverloadResolutionPriority(-5)]
    public static void Contains<T>(T expected, IAsyncEnumerable<T> collection) =>
        Contains(expected, Calls.Drain(collection));
    [OverloadResolutionPriority(-5)]
    public static void Contains<T>(T expected, IAsyncEnumerable<T> collection, IEqualityComparer<T> comparer) =>
        Contains(expected, Calls.Drain(collection), comparer);
    [OverloadResolutionPriority(-5)]
    public static void Contains<T>(IAsyncEnumerable<T> collection, Predicate<T> filter) =>
        Contains(Calls.Drain(collection), filter);
    [OverloadResolutionPriority(-5)]
    public static void DoesNotContain<T>(T expected, IAsyncEnumerable<T> collection) =>
        DoesNotContain(expected, Calls.Drain(collection));
    [OverloadResolutionPriority(-5)]
    public static void DoesNotContain<T>(T expected, IAsyncEnumerable<T> collection, IEqualityComparer<T> comparer) =>
        DoesNotContain(expected, Calls.Drain(collection), comparer);
    [OverloadResolutionPriority(-5)]
    public static void DoesNotContain<T>(IAsyncEnumerable<T> collection, Predicate<T> filter) =>
        DoesNotContain(Calls.Drain(collection), filter);
    [OverloadResolutionPriority(-5)]
    public static void Distinct<T>(IAsyncEnumerable<T> collection) => Distinct(Calls.Drain(collection));
    [OverloadResolutionPriority(-5)]
    public static void Distinct<T>(IAsyncEnumerable<T> collection, IEqualityComparer<T> comparer) =>
        Distinct(Calls.Drain(collection), comparer);
    [OverloadResolutionPriority(-5)]
    public static void Empty<T>(IAsyncEnumerable<T> collection) => Empty(Calls.Drain(collection));
    [OverloadResolutionPriority(-5)]
    public static void NotEmpty<T>(IAsyncEnumerable<T> collection) => NotEmpty(Calls.Drain(collection));
    [OverloadResolutionPriority(-5)]
    public static T Single<T>(IAsyncEnumerable<T> collection) => Single(Calls.Drain(collection));
    [OverloadResolutionPriority(-5)]
    public static T Single<T>(IAsyncEnumerable<T> collection, Predicate<T> predicate) =>
        Single(Calls.Drain(collection), predicate);

    public static void Equal<T>(IAsyncEnumerable<T> expected, IAsyncEnumerable<T> actual) =>
        Equal(Calls.Drain(expected), Calls.Drain(actual));
    [OverloadResolutionPriority(-5)]
    public static void Equal<T>(IEnumerable<T> expected, IAsyncEnumerable<T> actual) =>
        Equal(expected, Calls.Drain(actual));
    [OverloadResolutionPriority(-5)]
    public static void Equal<T>(IEnumerable<T> expected, IAsyncEnumerable<T> actual, IEqualityComparer<T> comparer) =>
        Equal(expected, Calls.Drain(actual), comparer);
    [OverloadResolutionPriority(-5)]
    public static void Equal<T>(
        IAsyncEnumerable<T> expected, IAsyncEnumerable<T> actual, IEqualityComparer<T> comparer) =>
        Equal(Calls.Drain(expected), actual, comparer);
    [OverloadResolutionPriority(-5)]
    public static void Equal<T>(IEnumerable<T> expected, IAsyncEnumerable<T> actual, Func<T, T, bool> comparer) =>
        Equal(expected, Calls.Drain(actual), comparer);
    [OverloadResolutionPriority(-5)]
    public static void Equal<T>(IAsyncEnumerable<T> expected, IAsyncEnumerable<T> actual, Func<T, T, bool> comparer) =>
        Equal(Calls.Drain(expected), actual, comparer);

    public static void NotEqual<T>(IAsyncEnumerable<T> expected, IAsyncEnumerable<T> actual) =>
        NotEqual(Calls.Drain(expected), Calls.Drain(actual));
    [OverloadResolutionPriority(-5)]
    public static void NotEqual<T>(IEnumerable<T> expected, IAsyncEnumerable<T> actual) =>
        NotEqual(expected, Calls.Drain(actual));
    [OverloadResolutionPriority(-5)]
    public static void NotEqual<T>(
        IEnumerable<T> expected, IAsyncEnumerable<T> actual, IEqualityComparer<T> comparer) =>
        NotEqual(expected, Calls.Drain(actual), comparer);
    [OverloadResolutionPriority(-5)]
    public static void NotEqual<T>(
        IAsyncEnumerable<T> expected, IAsyncEnumerable<T> actual, IEqualityComparer<T> comparer) =>
        NotEqual(Calls.Drain(expected), actual, comparer);
    [OverloadResolutionPriority(-5)]
    public static void NotEqual<T>(IEnumerable<T> expected, IAsyncEnumerable<T> actual, Func<T, T, bool> comparer) =>
        NotEqual(expected, Calls.Drain(actual), comparer);
    [OverloadResolutionPriority(-5)]
    public static void NotEqual<T>(
        IAsyncEnumerable<T> expected, IAsyncEnumerable<T> actual, Func<T, T, bool> comparer) =>
        NotEqual(Calls.Drain(expected), actual, comparer);
}
