// Generated from templates/ImmutableSet.cs.in by tests/templates.rs.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Whet;
using Whet.Immutable;

namespace System.Collections.Immutable;

public static class ImmutableHashSet
{
    public static ImmutableHashSet<T> Create<T>() => ImmutableHashSet<T>.Empty;
    public static ImmutableHashSet<T> Create<T>(T item) => Create<T>().Add(item);
    public static ImmutableHashSet<T> Create<T>(params T[] items) => CreateRange(items);
    public static ImmutableHashSet<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());
    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> equalityComparer) =>
        Create<T>().WithComparer(equalityComparer);
    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> equalityComparer, T item) =>
        Create(equalityComparer).Add(item);
    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> equalityComparer, params T[] items) =>
        CreateRange(equalityComparer, items);
    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> equalityComparer, params ReadOnlySpan<T> items) =>
        CreateRange(equalityComparer, items.ToArray());
    public static ImmutableHashSet<T> CreateRange<T>(IEnumerable<T> items) => Create<T>().Union(items);
    public static ImmutableHashSet<T> CreateRange<T>(IEqualityComparer<T> equalityComparer, IEnumerable<T> items) =>
        Create(equalityComparer).Union(items);
    public static ImmutableHashSet<T>.Builder CreateBuilder<T>() => Create<T>().ToBuilder();
    public static ImmutableHashSet<T>.Builder CreateBuilder<T>(IEqualityComparer<T> equalityComparer) =>
        Create(equalityComparer).ToBuilder();
    public static ImmutableHashSet<TSource> ToImmutableHashSet<TSource>(this IEnumerable<TSource> source) =>
        ToImmutableHashSet(source, null);
    public static ImmutableHashSet<TSource> ToImmutableHashSet<TSource>(
        this ImmutableHashSet<TSource>.Builder builder) =>
        builder.ToImmutable();
    public static ImmutableHashSet<TSource> ToImmutableHashSet<TSource>(
        this IEnumerable<TSource> source, IEqualityComparer<TSource> equalityComparer) =>
        (source as ImmutableHashSet<TSource>)?.WithComparer(equalityComparer) ?? CreateRange(equalityComparer, source);
}

[CollectionBuilder(typeof(ImmutableHashSet), nameof(ImmutableHashSet.Create))]
public sealed class ImmutableHashSet<T> : IImmutableSet<T>, ISet<T>, IReadOnlySet<T>, IImmutableView<T>,
    ICollection
{
    public static readonly ImmutableHashSet<T> Empty = new(Map<T, NoValue>.Empty((IEqualityComparer<T>)null));

    readonly Map<T, NoValue> map;

    ImmutableHashSet(Map<T, NoValue> map) => this.map = map;

    ImmutableHashSet<T> Of(Map<T, NoValue> changed) => changed.Root == map.Root ? this : new(changed);

    public int Count => map.Count;
    public bool IsEmpty => Count == 0;
    public IEqualityComparer<T> KeyComparer => map.Equality;
    public bool Contains(T item) => map.Find(item) >= 0;
    public bool TryGetValue(T equalValue, out T actualValue) => map.TryGetKey(equalValue, out actualValue);
    void ICollection<T>.CopyTo(T[] array, int arrayIndex) =>
        Tree<Entry<T, NoValue>>.ToList(map.Root).ConvertAll(entry => entry.Key).CopyTo(array, arrayIndex);

    public ImmutableHashSet<T> Clear() => Of(map.Cleared);
    public ImmutableHashSet<T> Add(T item) => Of(map.With(item));
    public ImmutableHashSet<T> Remove(T item) => Of(map.Without(item));
    public ImmutableHashSet<T> Union(IEnumerable<T> other) => Of(map.Union(other));
    public ImmutableHashSet<T> Intersect(IEnumerable<T> other) => Of(map.Intersect(other));
    public ImmutableHashSet<T> Except(IEnumerable<T> other) => Of(map.Except(other));
    public ImmutableHashSet<T> SymmetricExcept(IEnumerable<T> other) => Of(map.SymmetricExcept(other));
    public ImmutableHashSet<T> WithComparer(IEqualityComparer<T> equalityComparer) =>
        Map<T,
        NoValue>.Empty(equalityComparer) is var empty && empty.Equality == KeyComparer ? this : new(empty.Union(this));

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
        readonly ImmutableHashSet<T> walked;
        readonly Builder builder;

        internal Enumerator(ImmutableHashSet<T> walked, Builder builder = null) =>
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
        ImmutableHashSet<T> set;

        internal Builder(ImmutableHashSet<T> set) => this.set = set;

        public ImmutableHashSet<T> ToImmutable() => set;
        public int Count => set.Count;
        public IEqualityComparer<T> KeyComparer { get => set.KeyComparer; set => this.set = this.set.WithComparer(
            value); }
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
    }
}
