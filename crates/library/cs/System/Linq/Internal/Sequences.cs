using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;

namespace Whet.Linq;

/// <summary>Asks any sequence the questions that a Query answers, by the cheapest route that it offers.</summary>
internal static class Sequences
{
    [DoesNotReturn]
    public static void NoElements() => throw new InvalidOperationException("Sequence contains no elements");
    [DoesNotReturn]
    public static void NoMatch() => throw new InvalidOperationException("Sequence contains no matching element");

    public static int KnownCount<T>(IEnumerable<T> source) => source switch
    {
        Query<T> query => query.KnownCount,
        ICollection<T> collection => collection.Count,
        ICollection untyped => untyped.Count,
        _ => -1,
    };

    public static bool IsIndexed<T>(IEnumerable<T> source) =>
        source is Query<T> query ? query.IsIndexed : source is IList<T>;

    public static int Count<T>(IEnumerable<T> source) =>
        source is Query<T> query ? query.Count() : KnownCount(source) is >= 0 and int count ? count
            : CountByReading(source);

    public static T TryAt<T>(IEnumerable<T> source, int index, out bool found)
    {
        if (source is Query<T> query) return query.TryAt(index, out found);
        if (source is not IList<T> list) return TryAtByReading(source, index, out found);
        found = (uint)index < (uint)list.Count;
        return found ? list[index] : default;
    }

    public static T TryLast<T>(IEnumerable<T> source, out bool found) => source switch
    {
        Query<T> query => query.TryLast(out found),
        IList<T> list => TryAt(list, list.Count - 1, out found),
        _ => TryLastByReading(source, out found),
    };

    public static T TryLast<T>(IEnumerable<T> source, Func<T, bool> predicate, out bool found)
    {
        T last = default;
        found = false;
        if (source is IList<T> list)
        {
            for (int i = list.Count - 1; i >= 0 && !found; i--) found = predicate(last = list[i]);
            return found ? last : default;
        }
        foreach (T item in new Items<T>(source))
        {
            if (!predicate(item)) continue;
            last = item;
            found = true;
        }
        return last;
    }

    public static int CountByReading<T>(IEnumerable<T> source)
    {
        int count = 0;
        foreach (T _ in new Items<T>(source)) count = checked(count + 1);
        return count;
    }

    public static T TryAtByReading<T>(IEnumerable<T> source, int index, out bool found)
    {
        found = index >= 0;
        if (!found) return default;
        foreach (T item in new Items<T>(source))
            if (index-- == 0) return item;
        found = false;
        return default;
    }

    public static T TryLastByReading<T>(IEnumerable<T> source, out bool found)
    {
        T last = default;
        found = false;
        foreach (T item in new Items<T>(source))
        {
            last = item;
            found = true;
        }
        return last;
    }

    public static List<T> ToList<T>(IEnumerable<T> source)
    {
        var list = new List<T>(KnownCount(source) is > 0 and int count ? count : 0);
        if (source is ICollection<T> collection)
        {
            if (list.items is not null) collection.CopyTo(list.items, 0);
            list.size = list.Capacity;
            return list;
        }
        if (source is Query<T> query) query.Fill(list);
        else FillByReading(source, list);
        return list;
    }

    public static void FillByReading<T>(IEnumerable<T> source, List<T> list)
    {
        var filler = new Filler<T>(list);
        foreach (T item in new Items<T>(source)) filler.Add(item);
        filler.Finish(list);
    }
}
