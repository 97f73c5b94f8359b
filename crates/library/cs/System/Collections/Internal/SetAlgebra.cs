using System;
using System.Collections.Generic;

namespace Whet;

/// <summary>The questions about a set and a sequence that need nothing but the set's Contains.</summary>
internal static class SetAlgebra
{
    public static bool ContainsAll<T>(ICollection<T> set, IEnumerable<T> other) => !HasAny(set, other, false);

    public static bool Overlaps<T>(ICollection<T> set, IEnumerable<T> other) =>
        (other is null || set.Count > 0) && HasAny(set, other, true);

    static bool HasAny<T>(ICollection<T> set, IEnumerable<T> other, bool isInside)
    {
        ArgumentNullException.ThrowIfNull(other);
        foreach (T item in other)
            if (set.Contains(item) == isInside) return true;
        return false;
    }

    public static void Remove<T>(ICollection<T> set, IEnumerable<T> other)
    {
        ArgumentNullException.ThrowIfNull(other);
        if (other == set) set.Clear();
        if (set.Count == 0) return;
        foreach (T item in other) set.Remove(item);
    }
}

/// <summary>
/// How a sequence lies against a set: how many of the set's elements it lacks, and whether it has others.
/// </summary>
internal readonly struct SetComparison(int lacking, bool hasOthers)
{
    public bool IsSubset => lacking == 0;
    public bool IsProperSubset => lacking == 0 && hasOthers;
    public bool IsProperSuperset => lacking > 0 && !hasOthers;
    public bool IsEqual => lacking == 0 && !hasOthers;
}
