using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Whet;

namespace System.Collections.ObjectModel;

public static class ReadOnlyCollection
{
    public static ReadOnlyCollection<T> CreateCollection<T>(params ReadOnlySpan<T> values) => new(values.ToArray());
    public static ReadOnlySet<T> CreateSet<T>(params ReadOnlySpan<T> values) => new(new HashSet<T>(values.ToArray()));
}

[CollectionBuilder(typeof(ReadOnlyCollection), nameof(ReadOnlyCollection.CreateCollection))]
public class ReadOnlyCollection<T>(IList<T> list) : IList<T>, IReadOnlyList<T>, IList, IListView<T>
{
    public static ReadOnlyCollection<T> Empty => field ??= new(Array.Empty<T>());

    protected IList<T> Items { get; } = list ?? throw new ArgumentNullException(nameof(list));

    public int Count => Items.Count;
    public T this[int index] => Items[index];
    public bool Contains(T value) => Items.Contains(value);
    public int IndexOf(T value) => Items.IndexOf(value);
    public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);
    public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();
}
