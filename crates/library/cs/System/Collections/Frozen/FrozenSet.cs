using System.Collections.Generic;
using System.Collections.Immutable;
using System.Runtime.CompilerServices;
using Whet;
using Whet.Immutable;

namespace System.Collections.Frozen;

public static class FrozenSet
{
    public static FrozenSet<T> Create<T>(params ReadOnlySpan<T> source) => Create(null, source);
    public static FrozenSet<T> Create<T>(IEqualityComparer<T> equalityComparer, params ReadOnlySpan<T> source) =>
        ToFrozenSet(source.ToArray(), equalityComparer);
    public static FrozenSet<T> ToFrozenSet<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer = null) =>
        new(new(source ?? throw new ArgumentNullException(nameof(source)), comparer));
}

[CollectionBuilder(typeof(FrozenSet), nameof(FrozenSet.Create))]
public sealed class FrozenSet<T> : ISet<T>, IReadOnlySet<T>, ICollection, IImmutableView<T>
{
    readonly HashSet<T> set;

    internal FrozenSet(HashSet<T> set) => this.set = set;

    public static FrozenSet<T> Empty => field ??= new(new());

    public int Count => set.Count;
    public IEqualityComparer<T> Comparer => set.Comparer;
    public ImmutableArray<T> Items => field.IsDefault ? field = set.ToImmutableArray() : field;
    public bool Contains(T item) => set.Contains(item);
    public bool TryGetValue(T equalValue, out T actualValue) => set.TryGetValue(equalValue, out actualValue);
    public void CopyTo(T[] destination, int destinationIndex) => set.CopyTo(destination, destinationIndex);
    public void CopyTo(Span<T> destination) => Items.CopyTo(destination);
    public bool IsProperSubsetOf(IEnumerable<T> other) => set.IsProperSubsetOf(other);
    public bool IsProperSupersetOf(IEnumerable<T> other) => set.IsProperSupersetOf(other);
    public bool IsSubsetOf(IEnumerable<T> other) => set.IsSubsetOf(other);
    public bool IsSupersetOf(IEnumerable<T> other) => set.IsSupersetOf(other);
    public bool Overlaps(IEnumerable<T> other) => set.Overlaps(other);
    public bool SetEquals(IEnumerable<T> other) => set.SetEquals(other);
    public IEnumerator<T> GetEnumerator() => set.GetEnumerator();

    bool ISet<T>.Add(T item) => throw new NotSupportedException();
    void ISet<T>.ExceptWith(IEnumerable<T> other) => throw new NotSupportedException();
    void ISet<T>.IntersectWith(IEnumerable<T> other) => throw new NotSupportedException();
    void ISet<T>.SymmetricExceptWith(IEnumerable<T> other) => throw new NotSupportedException();
    void ISet<T>.UnionWith(IEnumerable<T> other) => throw new NotSupportedException();

    public AlternateLookup<TAlternate> GetAlternateLookup<TAlternate>() where TAlternate : allows ref struct =>
        new(this, set.GetAlternateLookup<TAlternate>());

    public bool TryGetAlternateLookup<TAlternate>(out AlternateLookup<TAlternate> lookup)
        where TAlternate : allows ref struct
    {
        bool isPossible = set.TryGetAlternateLookup<TAlternate>(out var inner);
        lookup = isPossible ? new(this, inner) : default;
        return isPossible;
    }

    public readonly struct AlternateLookup<TAlternate> where TAlternate : allows ref struct
    {
        readonly HashSet<T>.AlternateLookup<TAlternate> inner;

        internal AlternateLookup(FrozenSet<T> owner, HashSet<T>.AlternateLookup<TAlternate> inner) =>
            (Set, this.inner) = (owner, inner);

        public FrozenSet<T> Set { get; }

        public bool Contains(TAlternate item) => inner.Contains(item);
        public bool TryGetValue(TAlternate equalValue, out T actualValue) =>
            inner.TryGetValue(equalValue, out actualValue);
    }
}
