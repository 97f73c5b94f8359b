namespace Whet;

/// <summary>The position of an enumerator in a collection whose elements are numbered.</summary>
internal struct IndexWalk(int version)
{
    public readonly int Version = version;

    // How many elements have been seen, or -1 at the end.
    int seen;

    /// <summary>The next index, or -1.</summary>
    public int Advance(int count) => (uint)seen < (uint)count ? seen++ : seen = -1;

    public readonly T Checked<T>(T current)
    {
        if (seen <= 0)
            Throw.InvalidOperation(
                seen == 0 ? "Enumeration has not started. Call MoveNext." : "Enumeration already finished.");
        return current;
    }

    public void Reset(int currentVersion)
    {
        if (Version != currentVersion) CollectionErrors.Modified();
        seen = 0;
    }
}
