using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>The position of an enumerator in a hash table.</summary>
internal struct HashWalk(int version)
{
    // One more than the index of the current entry: 0 before the first, and -1 after the last.
    int next;

    /// <summary>The index of the next entry, or -1.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public int Advance<TKey, TValue>(in HashIndex<TKey, TValue> table)
    {
        if (version != table.Version) CollectionErrors.Modified();
        int index = table.NextInUse(next);
        next = index < 0 ? -1 : index + 1;
        return index;
    }

    public readonly object Checked(object current)
    {
        if (next <= 0) CollectionErrors.NoCurrent();
        return current;
    }

    public void Reset(int currentVersion)
    {
        if (version != currentVersion) CollectionErrors.Modified();
        next = 0;
    }
}
