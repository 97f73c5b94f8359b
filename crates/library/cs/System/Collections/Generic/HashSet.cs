using System.Runtime.CompilerServices;
using Whet;

namespace System.Collections.Generic;

public class HashSet<T> : ISet<T>, IReadOnlySet<T>
{
    HashIndex<T, NoValue> table;

    public HashSet() { }
    public HashSet(int capacity) : this(capacity, null) { }
    public HashSet(IEqualityComparer<T> comparer) : this(0, comparer) { }
    public HashSet(int capacity, IEqualityComparer<T> comparer) => table.Initialize(capacity, comparer);
    public HashSet(IEnumerable<T> collection) : this(collection, null) { }

    public HashSet(IEnumerable<T> collection, IEqualityComparer<T> comparer) : this(comparer)
    {
        if (collection is null) Throw.ArgumentNull(nameof(collection));
        if (collection is HashSet<T> { Count: > 0 } set && set.table.Comparer == table.Comparer
            && set.Capacity <= HashSizes.After(set.Count + 1))
        {
            table.CopyFrom(in set.table);
            return;
        }
        if (collection is ICollection<T> known) table.EnsureCapacity(known.Count);
        UnionWith(collection);
        if (Count > 0 && Capacity / Count > 3) TrimExcess();
    }

    public int Count => table.Count;
    public int Capacity => table.Capacity;
    public IEqualityComparer<T> Comparer => table.Comparer ?? EqualityComparer<T>.Default;
    bool ICollection<T>.IsReadOnly => false;

    public bool Add(T item) => table.FindOrAdd(item) < 0;
    void ICollection<T>.Add(T item) => Add(item);
    public bool Contains(T item) => table.Find(item) >= 0;
    public bool TryGetValue(T equalValue, out T actualValue) => TryGetAt(table.Find(equalValue), out actualValue);
    public bool Remove(T item) => TryRemoveAt(table.Find(item));
    public void Clear() => table.Clear();
    public int EnsureCapacity(int capacity) => table.EnsureCapacity(capacity);
    public void TrimExcess() => table.Trim(Count);
    public void TrimExcess(int capacity) => table.Trim(capacity);

    bool TryGetAt(int index, out T item)
    {
        item = index < 0 ? default : table.At(index).Key;
        return index >= 0;
    }

    bool TryRemoveAt(int index)
    {
        if (index >= 0) table.RemoveAt(index);
        return index >= 0;
    }

    public int RemoveWhere(Predicate<T> match)
    {
        if (match is null) Throw.ArgumentNull(nameof(match));
        int removed = 0;
        for (int i = table.NextInUse(0); i >= 0; i = table.NextInUse(i + 1))
        {
            T item = table.At(i).Key;
            if (match(item) && Remove(item)) removed++;
        }
        return removed;
    }

    public void UnionWith(IEnumerable<T> other)
    {
        if (other is null) Throw.ArgumentNull(nameof(other));
        foreach (T item in other) Add(item);
    }

    public void ExceptWith(IEnumerable<T> other) => SetAlgebra.Remove(this, other);

    public void IntersectWith(IEnumerable<T> other)
    {
        if (other is ICollection<T> { Count: 0 } && Count > 0) Clear();
        if (IsLikeThis(other, out HashSet<T> set))
        {
            for (int i = table.NextInUse(0); i >= 0; i = table.NextInUse(i + 1))
                if (!set.Contains(table.At(i).Key)) table.RemoveAt(i);
        }
        else if (other is null || Count > 0)
        {
            RemoveMarked(Mark(other, out _), false);
        }
    }

    public void SymmetricExceptWith(IEnumerable<T> other)
    {
        if (other is null) Throw.ArgumentNull(nameof(other));
        if (other == this)
        {
            Clear();
        }
        else if (IsLikeThis(other, out HashSet<T> set))
        {
            foreach (T item in set)
                if (!Remove(item)) Add(item);
        }
        else
        {
            // The sequence may repeat itself, so what it shares with the original set is removed only at the end.
            var items = new List<T>(other);
            bool[] isShared = Mark(items, out _);
            UnionWith(items);
            RemoveMarked(isShared, true);
        }
    }

    public bool Overlaps(IEnumerable<T> other) => SetAlgebra.Overlaps(this, other);
    public bool IsSupersetOf(IEnumerable<T> other) => SetAlgebra.ContainsAll(this, other);
    public bool IsSubsetOf(IEnumerable<T> other) =>
        IsLikeThis(other, out HashSet<T> set) ? IsWithin(set, 0) : CompareWith(other).IsSubset;
    public bool IsProperSubsetOf(IEnumerable<T> other) =>
        IsLikeThis(other, out HashSet<T> set) ? IsWithin(set, 1) : CompareWith(other).IsProperSubset;
    public bool IsProperSupersetOf(IEnumerable<T> other) =>
        IsLikeThis(other, out HashSet<T> set) ? set.IsWithin(this, 1) : CompareWith(other).IsProperSuperset;
    public bool SetEquals(IEnumerable<T> other) =>
        IsLikeThis(other, out HashSet<T> set) ? Count == set.Count && IsWithin(set, 0) : CompareWith(other).IsEqual;

    bool IsLikeThis(IEnumerable<T> other, out HashSet<T> set) =>
        (set = other as HashSet<T>) is not null && set.table.Comparer == table.Comparer;
    bool IsWithin(HashSet<T> set, int spare) => Count + spare <= set.Count && set.IsSupersetOf(this);

    SetComparison CompareWith(IEnumerable<T> other)
    {
        Mark(other, out SetComparison comparison);
        return comparison;
    }

    /// <summary>Says, for each entry, whether the sequence has its element.</summary>
    bool[] Mark(IEnumerable<T> other, out SetComparison comparison)
    {
        if (other is null) Throw.ArgumentNull(nameof(other));
        var marks = new bool[table.Used];
        int lacking = Count;
        bool hasOthers = false;
        foreach (T item in other)
        {
            int index = table.Find(item);
            hasOthers |= index < 0;
            if (index < 0 || marks[index]) continue;
            marks[index] = true;
            lacking--;
        }
        comparison = new(lacking, hasOthers);
        return marks;
    }

    void RemoveMarked(bool[] marks, bool mark)
    {
        for (int i = table.NextInUse(0); i >= 0 && i < marks.Length; i = table.NextInUse(i + 1))
            if (marks[i] == mark) table.RemoveAt(i);
    }

    public void CopyTo(T[] array) => CopyTo(array, 0, Count);
    public void CopyTo(T[] array, int arrayIndex) => CopyTo(array, arrayIndex, Count);

    public void CopyTo(T[] array, int arrayIndex, int count)
    {
        CollectionErrors.CheckNotNegative(count, nameof(count));
        CollectionErrors.CheckRoom(array, arrayIndex, count);
        for (int i = table.NextInUse(0); i >= 0 && count-- > 0; i = table.NextInUse(i + 1))
            array[arrayIndex++] = table.At(i).Key;
    }

    public static IEqualityComparer<HashSet<T>> CreateSetComparer() => new SetComparer<HashSet<T>, T>(null);

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public AlternateLookup<TAlternate> GetAlternateLookup<TAlternate>() where TAlternate : allows ref struct =>
        TryGetAlternateLookup(out AlternateLookup<TAlternate> lookup)
            ? lookup
            : throw AlternateComparers.Incompatible();

    public bool TryGetAlternateLookup<TAlternate>(out AlternateLookup<TAlternate> lookup)
        where TAlternate : allows ref struct
    {
        var comparer = AlternateComparers.Of<TAlternate, T>(table.Comparer);
        lookup = comparer is null ? default : new(this, comparer);
        return comparer is not null;
    }

    public struct Enumerator : IEnumerator<T>
    {
        readonly HashSet<T> set;
        HashWalk walk;
        T current;

        internal Enumerator(HashSet<T> set)
        {
            this.set = set;
            walk = new(set.table.Version);
        }

        public readonly T Current => current;
        readonly object IEnumerator.Current => walk.Checked(current);
        void IEnumerator.Reset() => walk.Reset(set.table.Version);
        public readonly void Dispose() { }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool MoveNext()
        {
            int index = walk.Advance(in set.table);
            current = index < 0 ? default : set.table.At(index).Key;
            return index >= 0;
        }
    }

    public readonly struct AlternateLookup<TAlternate> where TAlternate : allows ref struct
    {
        readonly IAlternateEqualityComparer<TAlternate, T> comparer;

        internal AlternateLookup(HashSet<T> set, IAlternateEqualityComparer<TAlternate, T> comparer)
        {
            Set = set;
            this.comparer = comparer;
        }

        public HashSet<T> Set { get; }

        public bool Add(TAlternate item) => !Contains(item) && Set.Add(comparer.Create(item));
        public bool Contains(TAlternate item) => Set.table.Find(item, comparer) >= 0;
        public bool Remove(TAlternate item) => Set.TryRemoveAt(Set.table.Find(item, comparer));
        public bool TryGetValue(TAlternate equalValue, out T actualValue) =>
            Set.TryGetAt(Set.table.Find(equalValue, comparer), out actualValue);
    }
}
