// Generated from templates/ImmutableSet.cs.in by tests/templates.rs.
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Whet;
using Whet.Immutable;

namespace System.Collections.Immutable;

public static class ImmutableSortedSet
{
    public static ImmutableSortedSet<T> Create<T>() => ImmutableSortedSet<T>.Empty;
    public static ImmutableSortedSet<T> Create<T>(T item) => Create<T>().Add(item);
    public static ImmutableSortedSet<T> Create<T>(params T[] items) => CreateRange(items);
    public static ImmutableSortedSet<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());
    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer) => Create<T>().WithComparer(comparer);
    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer, T item) => Create(comparer).Add(item);
    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer, params T[] items) =>
        CreateRange(comparer, items);
    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer, params ReadOnlySpan<T> items) =>
        CreateRange(comparer, items.ToArray());
    public static ImmutableSortedSet<T> CreateRange<T>(IEnumerable<T> items) => Create<T>().Union(items);
    public static ImmutableSortedSet<T> CreateRange<T>(IComparer<T> comparer, IEnumerable<T> items) =>
        Create(comparer).Union(items);
    public static ImmutableSortedSet<T>.Builder CreateBuilder<T>() => Create<T>().ToBuilder();
    public static ImmutableSortedSet<T>.Builder CreateBuilder<T>(IComparer<T> comparer) => Create(comparer).ToBuilder();
    public static ImmutableSortedSet<TSource> ToImmutableSortedSet<TSource>(this IEnumerable<TSource> source) =>
        ToImmutableSortedSet(source, null);
    public static ImmutableSortedSet<TSource> ToImmutableSortedSet<TSource>(
        this ImmutableSortedSet<TSource>.Builder builder) =>
        builder.ToImmutable();
    public static ImmutableSortedSet<TSource> ToImmutableSortedSet<TSource>(
        this IEnumerable<TSource> source, IComparer<TSource> comparer) =>
        (source as ImmutableSortedSet<TSource>)?.WithComparer(comparer) ?? CreateRange(comparer, source);
}

[CollectionBuilder(typeof(ImmutableSortedSet), nameof(ImmutableSortedSet.Create))]
public sealed class ImmutableSortedSet<T> : IImmutableSet<T>, ISet<T>, IReadOnlySet<T>, IImmutableView<T>,
    IList<T>, IReadOnlyList<T>, IList, IListView<T>
{
    public static readonly ImmutableSortedSet<T> Empty = new(Map<T, NoValue>.Empty((IComparer<T>)null));

    readonly Map<T, NoValue> map;

    ImmutableSortedSet(Map<T, NoValue> map) => this.map = map;

    ImmutableSortedSet<T> Of(Map<T, NoValue> changed) => changed.Root == map.Root ? this : new(changed);

    public int Count => map.Count;
    public bool IsEmpty => Count == 0;
    public IComparer<T> KeyComparer => map.Order;
    public bool Contains(T value) => map.Find(value) >= 0;
    public bool TryGetValue(T equalValue, out T actualValue) => map.TryGetKey(equalValue, out actualValue);
    void ICollection<T>.CopyTo(T[] array, int arrayIndex) =>
        Tree<Entry<T, NoValue>>.ToList(map.Root).ConvertAll(entry => entry.Key).CopyTo(array, arrayIndex);

    public T Min => IsEmpty ? default : this[0];
    public T Max => IsEmpty ? default : this[Count - 1];
    public T this[int index] => map.At(index).Key;
    public int IndexOf(T item) => map.Find(item);
    public IEnumerable<T> Reverse() => Enumerable.Range(1, Count).Select(back => this[Count - back]);

    public ImmutableSortedSet<T> Clear() => Of(map.Cleared);
    public ImmutableSortedSet<T> Add(T value) => Of(map.With(value));
    public ImmutableSortedSet<T> Remove(T value) => Of(map.Without(value));
    public ImmutableSortedSet<T> Union(IEnumerable<T> other) => Of(map.Union(other));
    public ImmutableSortedSet<T> Intersect(IEnumerable<T> other) => Of(map.Intersect(other));
    public ImmutableSortedSet<T> Except(IEnumerable<T> other) => Of(map.Except(other));
    public ImmutableSortedSet<T> SymmetricExcept(IEnumerable<T> other) => Of(map.SymmetricExcept(other));
    public ImmutableSortedSet<T> WithComparer(IComparer<T> comparer) =>
        Map<T, NoValue>.Empty(comparer) is var empty && empty.Order == KeyComparer ? this : new(empty.Union(this));

    public bool Overlaps(IEnumerable<T> other) => SetAlgebra.Overlaps(this, other);
    public bool IsSupersetOf(IEnumerable<T> other) => SetAlgebra.ContainsAll(this, other);
    public bool IsSubsetOf(IEnumerable<T> other) => map.CompareWith(other).IsSubset;
    public bool IsProperSubsetOf(IEnumerable<T> other) => map.CompareWith(other).IsProperSubset;
    public bool IsProperSupersetOf(IEnumerable<T> other) => map.CompareWith(other).IsProperSuperset;
    public bool SetEquals(IEnumerable<T> other) => map.CompareWith(other).IsEqual;

    public Builder ToBuilder() => new(this);
    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IImmutableSet<T> IImmutableSet<T>.Add(T value) => Add(value);
    IImmutableSet<T> IImmutableSet<T>.Clear() => Clear();
    IImmutableSet<T> IImmutableSet<T>.Remove(T value) => Remove(value);
    IImmutableSet<T> IImmutableSet<T>.Except(IEnumerable<T> other) => Except(other);
    IImmutableSet<T> IImmutableSet<T>.Intersect(IEnumerable<T> other) => Intersect(other);
    IImmutableSet<T> IImmutableSet<T>.SymmetricExcept(IEnumerable<T> other) => SymmetricExcept(other);
    IImmutableSet<T> IImmutableSet<T>.Union(IEnumerable<T> other) => Union(other);
    bool ISet<T>.Add(T item) => throw new NotSupportedException();
    void ISet<T>.ExceptWith(IEnumerable<T> other) => throw new NotSupportedException();
    void ISet<T>.IntersectWith(IEnumerable<T> other) => throw new NotSupportedException();
    void ISet<T>.SymmetricExceptWith(IEnumerable<T> other) => throw new NotSupportedException();
    void ISet<T>.UnionWith(IEnumerable<T> other) => throw new NotSupportedException();

    public struct Enumerator : IEnumerator<T>
    {
        Tree<Entry<T, NoValue>>.Walk walk;
        readonly ImmutableSortedSet<T> walked;
        readonly Builder builder;

        internal Enumerator(ImmutableSortedSet<T> walked, Builder builder = null) =>
            (this.walked, this.builder, walk) = (walked, builder, new(walked.map.Root));

        public readonly T Current => walk.Current.Key;
        readonly object IEnumerator.Current => Current;
        public void Reset() => walk.Reset();
        public readonly void Dispose() { }

        public bool MoveNext()
        {
            if (builder is not null && builder.ToImmutable() != walked) CollectionErrors.Modified();
            return walk.MoveNext();
        }
    }

    public sealed class Builder : ISet<T>, IReadOnlyCollection<T>
    {
        ImmutableSortedSet<T> set;

        internal Builder(ImmutableSortedSet<T> set) => this.set = set;

        public ImmutableSortedSet<T> ToImmutable() => set;
        public int Count => set.Count;
        public IComparer<T> KeyComparer { get => set.KeyComparer; set => this.set = this.set.WithComparer(value); }
        bool ICollection<T>.IsReadOnly => false;
        public Enumerator GetEnumerator() => new(set, this);
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        void ICollection<T>.CopyTo(T[] array, int arrayIndex) => ((ICollection<T>)set).CopyTo(array, arrayIndex);

        public bool Add(T item) => set != (set = set.Add(item));
        void ICollection<T>.Add(T item) => Add(item);
        public bool Remove(T item) => set != (set = set.Remove(item));
        public void Clear() => set = set.Clear();
        public void UnionWith(IEnumerable<T> other) => set = set.Union(other);
        public void IntersectWith(IEnumerable<T> other) => set = set.Intersect(other);
        public void ExceptWith(IEnumerable<T> other) => set = set.Except(other);
        public void SymmetricExceptWith(IEnumerable<T> other) => set = set.SymmetricExcept(other);

        public bool Contains(T item) => set.Contains(item);
        public bool TryGetValue(T equalValue, out T actualValue) => set.TryGetValue(equalValue, out actualValue);
        public bool IsProperSubsetOf(IEnumerable<T> other) => set.IsProperSubsetOf(other);
        public bool IsProperSupersetOf(IEnumerable<T> other) => set.IsProperSupersetOf(other);
        public bool IsSubsetOf(IEnumerable<T> other) => set.IsSubsetOf(other);
        public bool IsSupersetOf(IEnumerable<T> other) => set.IsSupersetOf(other);
        public bool Overlaps(IEnumerable<T> other) => set.Overlaps(other);
        public bool SetEquals(IEnumerable<T> other) => set.SetEquals(other);
        public T Min => set.Min;
        public T Max => set.Max;
        public T this[int index] => set[index];
        public int IndexOf(T item) => set.IndexOf(item);
        public IEnumerable<T> Reverse() => set.Reverse();
    }
}
