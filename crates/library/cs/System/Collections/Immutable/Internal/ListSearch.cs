using System;
using System.Collections.Generic;

namespace Whet.Immutable;

/// <summary>Searches with a comparer, which immutable lists and arrays offer and List does not.</summary>
internal static class ListSearch
{
    public static int IndexOf<T>(
        IReadOnlyList<T> list, T item, int index, int count, IEqualityComparer<T> comparer, string indexName = "index")
    {
        ImmutableErrors.CheckRange(index, count, list.Count, indexName);
        comparer ??= EqualityComparer<T>.Default;
        for (int i = index; i < index + count; i++)
            if (comparer.Equals(list[i], item)) return i;
        return -1;
    }

    public static int LastIndexOf<T>(
        IReadOnlyList<T> list, T item, int index, int count, IEqualityComparer<T> comparer, string indexName = "index")
    {
        if (list.Count == 0 && count == 0 && index is 0 or -1) return -1;
        if ((uint)index >= (uint)list.Count) Throw.ArgumentOutOfRange(indexName);
        if ((uint)count > (uint)index + 1) Throw.ArgumentOutOfRange(nameof(count));
        comparer ??= EqualityComparer<T>.Default;
        for (int i = index; i > index - count; i--)
            if (comparer.Equals(list[i], item)) return i;
        return -1;
    }

    /// <summary>Removes the first element that equals each of the items.</summary>
    public static void RemoveEach<T>(List<T> list, IEnumerable<T> items, IEqualityComparer<T> comparer)
    {
        ArgumentNullException.ThrowIfNull(items);
        foreach (T item in items)
            if (IndexOf(list, item, 0, list.Count, comparer) is >= 0 and int index) list.RemoveAt(index);
    }
}
