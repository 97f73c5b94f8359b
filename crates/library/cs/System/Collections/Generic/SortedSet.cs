using Whet;

namespace System.Collections.Generic;

public class SortedSet<T> : ISet<T>, IReadOnlySet<T>, ICollection, IUntypedCollection<T>
{
    readonly SearchTree<T, NoValue> tree;

    // A view shares its set's tree, and has bounds.
    readonly Bounds bounds;

    sealed class Bounds(T lower, T upper)
    {
        public readonly T Lower = lower, Upper = upper;
        public int Count, CountedVersion = -1;
    }

    public SortedSet() : this((IComparer<T>)null) { }
    public SortedSet(IComparer<T> comparer) => tree = new(comparer);
    public SortedSet(IEnumerable<T> collection) : this(collection, null) { }

    public SortedSet(IEnumerable<T> collection, IComparer<T> comparer) : this(comparer)
    {
        if (collection is null) Throw.ArgumentNull(nameof(collection));
        // Which of several equal elements is kept depends on the unstable sort.
        Span<T> sorted = new List<T>(collection).Span;
        Sorting.Sort(sorted, comparer);
        foreach (T item in sorted) Add(item);
    }

    SortedSet(SearchTree<T, NoValue> tree, Bounds bounds)
    {
        this.tree = tree;
        this.bounds = bounds;
    }

    public IComparer<T> Comparer => tree.Comparer;
    public T Min => First(true) is { } node ? node.Key : default;
    public T Max => First(false) is { } node ? node.Key : default;
    bool ICollection<T>.IsReadOnly => false;

    public int Count
    {
        get
        {
            if (bounds is null) return tree.Count;
            if (bounds.CountedVersion != tree.Version)
            {
                (bounds.Count, bounds.CountedVersion) = (0, tree.Version);
                for (var walk = Walk(true); walk.MoveNext();) bounds.Count++;
            }
            return bounds.Count;
        }
    }

    bool Covers(T item) =>
        bounds is null || (tree.Compare(bounds.Lower, item) <= 0 && tree.Compare(bounds.Upper, item) >= 0);

    SearchTree<T, NoValue>.Node First(bool ascends)
    {
        if (bounds is null) return tree.First(ascends);
        return tree.FirstFrom(ascends ? bounds.Lower : bounds.Upper, ascends) is { } node && Covers(node.Key)
            ? node
            : null;
    }

    SearchTree<T, NoValue>.Walk Walk(bool ascends) =>
        new(tree, First(ascends), bounds is null ? null : First(!ascends), ascends);

    protected virtual void GetObjectData(Runtime.Serialization.SerializationInfo info,
        Runtime.Serialization.StreamingContext context)
    {
        ArgumentNullException.ThrowIfNull(info);
        info.AddValue(nameof(Count), Count);
        info.AddValue(nameof(Comparer), Comparer);
        info.AddValue("Items", (T[])[.. this]);
    }

    public bool Add(T item)
    {
        if (!Covers(item)) Throw.ArgumentOutOfRange(nameof(item));
        tree.FindOrAdd(item, out bool isNew);
        return isNew;
    }

    void ICollection<T>.Add(T item) => Add(item);
    public bool Remove(T item) => Covers(item) && tree.Remove(item);
    public virtual bool Contains(T item) => TryGetValue(item, out _);

    public bool TryGetValue(T equalValue, out T actualValue)
    {
        var node = Covers(equalValue) ? tree.Find(equalValue) : null;
        actualValue = node is null ? default : node.Key;
        return node is not null;
    }

    public virtual void Clear()
    {
        if (bounds is null) tree.Clear();
        else while (First(true) is { } node) tree.Remove(node.Key);
    }

    public int RemoveWhere(Predicate<T> match)
    {
        if (match is null) Throw.ArgumentNull(nameof(match));
        int removed = 0;
        foreach (T item in new List<T>(this).FindAll(match))
            if (Remove(item)) removed++;
        return removed;
    }

    public virtual SortedSet<T> GetViewBetween(T lowerValue, T upperValue)
    {
        if (bounds is not null && tree.Compare(bounds.Lower, lowerValue) > 0)
            Throw.ArgumentOutOfRange(nameof(lowerValue));
        if (bounds is not null && tree.Compare(bounds.Upper, upperValue) < 0)
            Throw.ArgumentOutOfRange(nameof(upperValue));
        if (tree.Compare(lowerValue, upperValue) > 0)
            Throw.Argument("Must be less than or equal to upperValue.", nameof(lowerValue));
        return new(tree, new(lowerValue, upperValue));
    }

    public void UnionWith(IEnumerable<T> other)
    {
        if (other is null) Throw.ArgumentNull(nameof(other));
        foreach (T item in other)
            if (!Contains(item)) Add(item);
    }

    public void ExceptWith(IEnumerable<T> other) => SetAlgebra.Remove(this, other);

    public virtual void IntersectWith(IEnumerable<T> other)
    {
        SortedSet<T> kept = Alike(other);
        RemoveWhere(item => !kept.Contains(item));
    }

    public void SymmetricExceptWith(IEnumerable<T> other)
    {
        foreach (T item in new List<T>(Alike(other)))
            if (!Remove(item)) Add(item);
    }

    public bool Overlaps(IEnumerable<T> other) => SetAlgebra.Overlaps(this, other);
    public bool IsSupersetOf(IEnumerable<T> other) => SetAlgebra.ContainsAll(this, other);
    public bool IsSubsetOf(IEnumerable<T> other) => CompareWith(other).IsSubset;
    public bool IsProperSubsetOf(IEnumerable<T> other) => CompareWith(other).IsProperSubset;
    public bool IsProperSupersetOf(IEnumerable<T> other) => CompareWith(other).IsProperSuperset;
    public bool SetEquals(IEnumerable<T> other) => CompareWith(other).IsEqual;

    SortedSet<T> Alike(IEnumerable<T> other) =>
        other is SortedSet<T> set && set.Comparer.Equals(Comparer) ? set : new(Argument.Required(other), Comparer);

    SetComparison CompareWith(IEnumerable<T> other)
    {
        SortedSet<T> set = Alike(other);
        var (smaller, larger) = set.Count <= Count ? (set, this) : (this, set);
        int shared = 0;
        foreach (T item in smaller)
            if (larger.Contains(item)) shared++;
        return new(Count - shared, shared < set.Count);
    }

    public void CopyTo(T[] array) => CopyTo(array, 0, Count);
    public void CopyTo(T[] array, int index) => CopyTo(array, index, Count);

    public void CopyTo(T[] array, int index, int count)
    {
        CollectionErrors.CheckNotNegative(count, nameof(count));
        CollectionErrors.CheckRoom(array, index, count);
        for (var walk = Walk(true); count-- > 0 && walk.MoveNext();) array[index++] = walk.Key;
    }

    public static IEqualityComparer<SortedSet<T>> CreateSetComparer() => CreateSetComparer(null);

    public static IEqualityComparer<SortedSet<T>> CreateSetComparer(IEqualityComparer<T> memberEqualityComparer) =>
        new SetComparer<SortedSet<T>, T>(memberEqualityComparer);

    public IEnumerable<T> Reverse()
    {
        for (var walk = Walk(false); walk.MoveNext();) yield return walk.Key;
    }

    public Enumerator GetEnumerator() => new(Walk(true));
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        SearchTree<T, NoValue>.Walk walk;

        internal Enumerator(SearchTree<T, NoValue>.Walk walk) => this.walk = walk;

        public readonly T Current => walk.Key;
        readonly object IEnumerator.Current => walk.Checked(Current);
        public bool MoveNext() => walk.MoveNext();
        void IEnumerator.Reset() => walk.Reset();
        public readonly void Dispose() { }
    }
}
