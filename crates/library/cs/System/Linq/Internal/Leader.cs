using System;
using System.Collections.Generic;

namespace Whet.Linq;

/// <summary>
/// One key of the element that a sort would put first, or last, among those seen so far. As on .NET, a later key is
/// selected only for a tie or a new leader.
/// </summary>
internal abstract class Leader<T>
{
    public abstract T Find(IEnumerable<T> source, bool isLast, out bool found);
    public abstract void Adopt(T item);

    /// <summary>Adopts the item if it takes the lead, and says so.</summary>
    public abstract bool YieldsTo(T item, bool isLast);
}

internal sealed class Leader<T, TKey>(Func<T, TKey> selector, IComparer<TKey> comparer, bool descends, Leader<T> later)
    : Leader<T>
{
    TKey key;

    public override T Find(IEnumerable<T> source, bool isLast, out bool found)
    {
        (T best, bool hasBest) = (default, false);
        foreach (T item in new Items<T>(source))
        {
            if (!hasBest) Adopt(item);
            else if (!YieldsTo(item, isLast)) continue;
            (best, hasBest) = (item, true);
        }
        found = hasBest;
        return best;
    }

    public override void Adopt(T item)
    {
        key = selector(item);
        later?.Adopt(item);
    }

    public override bool YieldsTo(T item, bool isLast)
    {
        TKey rival = selector(item), left = descends ? key : rival, right = descends ? rival : key;
        int order = comparer is null ? Defaults.Compare(left, right) : comparer.Compare(left, right);
        if (order == 0) return later?.YieldsTo(item, isLast) ?? isLast;
        if (order < 0 == isLast) return false;
        key = rival;
        later?.Adopt(item);
        return true;
    }
}
