using System.Collections.Generic;

namespace Whet;

/// <summary>Compares sets by their elements.</summary>
internal sealed class SetComparer<TSet, T>(IEqualityComparer<T> members) : IEqualityComparer<TSet>
    where TSet : class, ISet<T>
{
    public bool Equals(TSet x, TSet y) =>
        x == y || (x is not null && y is not null && x.Count == y.Count && x.SetEquals(y));

    public int GetHashCode(TSet obj)
    {
        int hash = 0;
        if (obj is null) return hash;
        foreach (T item in obj) hash ^= members is null ? Defaults.Hash(item) : members.GetHashCode(item);
        return hash;
    }
}
