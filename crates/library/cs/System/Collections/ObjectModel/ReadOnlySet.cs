using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Whet;

namespace System.Collections.ObjectModel;

[CollectionBuilder(typeof(ReadOnlyCollection), nameof(ReadOnlyCollection.CreateSet))]
public class ReadOnlySet<T>(ISet<T> set) : IReadOnlySet<T>, ISet<T>, ICollection, ICollectionView<T>
{
    public static ReadOnlySet<T> Empty => field ??= new(new HashSet<T>());

    protected ISet<T> Set { get; } = set ?? throw new ArgumentNullException(nameof(set));

    public int Count => Set.Count;
    public bool Contains(T item) => Set.Contains(item);
    public bool IsProperSubsetOf(IEnumerable<T> other) => Set.IsProperSubsetOf(other);
    public bool IsProperSupersetOf(IEnumerable<T> other) => Set.IsProperSupersetOf(other);
    public bool IsSubsetOf(IEnumerable<T> other) => Set.IsSubsetOf(other);
    public bool IsSupersetOf(IEnumerable<T> other) => Set.IsSupersetOf(other);
    public bool Overlaps(IEnumerable<T> other) => Set.Overlaps(other);
    public bool SetEquals(IEnumerable<T> other) => Set.SetEquals(other);
    public IEnumerator<T> GetEnumerator() => Set.GetEnumerator();

    void ICollection<T>.CopyTo(T[] array, int arrayIndex) => Set.CopyTo(array, arrayIndex);
    bool ISet<T>.Add(T item) => throw CollectionErrors.ReadOnly();
    void ISet<T>.ExceptWith(IEnumerable<T> other) => throw CollectionErrors.ReadOnly();
    void ISet<T>.IntersectWith(IEnumerable<T> other) => throw CollectionErrors.ReadOnly();
    void ISet<T>.SymmetricExceptWith(IEnumerable<T> other) => throw CollectionErrors.ReadOnly();
    void ISet<T>.UnionWith(IEnumerable<T> other) => throw CollectionErrors.ReadOnly();
}
