using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Whet;
using Whet.Immutable;

namespace System.Collections.Immutable;

public static class ImmutableList
{
    public static ImmutableList<T> Create<T>() => ImmutableList<T>.Empty;
    public static ImmutableList<T> Create<T>(T item) => Create(new ReadOnlySpan<T>(in item));
    public static ImmutableList<T> Create<T>(params T[] items) =>
        Create(new ReadOnlySpan<T>(items ?? throw new ArgumentNullException(nameof(items))));
    public static ImmutableList<T> CreateRange<T>(IEnumerable<T> items) =>
        Create<T>(new List<T>(items ?? throw new ArgumentNullException(nameof(items))).Span);
    public static ImmutableList<T> Create<T>(params ReadOnlySpan<T> items) => ImmutableList<T>.Of(Tree<T>.Of(items));
    public static ImmutableList<T>.Builder CreateBuilder<T>() => ImmutableList<T>.Empty.ToBuilder();
    public static ImmutableList<TSource> ToImmutableList<TSource>(this IEnumerable<TSource> source) =>
        source as ImmutableList<TSource> ?? CreateRange(source);
    public static ImmutableList<TSource> ToImmutableList<TSource>(this ImmutableList<TSource>.Builder builder) =>
        Argument.Required(builder).ToImmutable();

    public static IImmutableList<T> Replace<T>(this IImmutableList<T> list, T oldValue, T newValue) =>
        list.Replace(oldValue, newValue, null);
    public static IImmutableList<T> Remove<T>(this IImmutableList<T> list, T value) => list.Remove(value, null);
    public static IImmutableList<T> RemoveRange<T>(this IImmutableList<T> list, IEnumerable<T> items) =>
        list.RemoveRange(items, null);
    public static int IndexOf<T>(this IImmutableList<T> list, T item) => list.IndexOf(item, 0, list.Count, null);
    public static int IndexOf<T>(this IImmutableList<T> list, T item, IEqualityComparer<T> equalityComparer) =>
        list.IndexOf(item, 0, list.Count, equalityComparer);
    public static int IndexOf<T>(this IImmutableList<T> list, T item, int startIndex) =>
        list.IndexOf(item, startIndex, list.Count - startIndex, null);
    public static int IndexOf<T>(this IImmutableList<T> list, T item, int startIndex, int count) =>
        list.IndexOf(item, startIndex, count, null);
    public static int LastIndexOf<T>(this IImmutableList<T> list, T item) =>
        list.LastIndexOf(item, list.Count - 1, list.Count, null);
    public static int LastIndexOf<T>(this IImmutableList<T> list, T item, IEqualityComparer<T> equalityComparer) =>
        list.LastIndexOf(item, list.Count - 1, list.Count, equalityComparer);
    public static int LastIndexOf<T>(this IImmutableList<T> list, T item, int startIndex) =>
        list.LastIndexOf(item, startIndex, list.Count == 0 ? 0 : startIndex + 1, null);
    public static int LastIndexOf<T>(this IImmutableList<T> list, T item, int startIndex, int count) =>
        list.LastIndexOf(item, startIndex, count, null);
}

/// <summary>A change to one element takes logarithmic time. Work on the whole list goes by way of a copy.</summary>
[CollectionBuilder(typeof(ImmutableList), nameof(ImmutableList.Create))]
public sealed class ImmutableList<T> : IImmutableList<T>, IList<T>, IList, IListView<T>, IImmutableView<T>
{
    public static readonly ImmutableList<T> Empty = new(null);

    readonly Tree<T> root;

    ImmutableList(Tree<T> root) => this.root = root;

    internal static ImmutableList<T> Of(Tree<T> root) => root is null ? Empty : new(root);
    static ImmutableList<T> Of(List<T> items) => Of(Tree<T>.Of(items.Span));
    List<T> Copy() => Tree<T>.ToList(root);

    ImmutableList<T> Edited(Action<List<T>> edit)
    {
        List<T> items = Copy();
        int version = items.version;
        edit(items);
        return items.version == version ? this : Of(items);
    }

    public int Count => Tree<T>.Count(root);
    public bool IsEmpty => root is null;
    public T this[int index] => ItemRef(index);
    public ref readonly T ItemRef(int index) => ref Tree<T>.At(root, index);

    int Below(int limit, int index) =>
        (uint)index < (uint)limit ? index : throw new ArgumentOutOfRangeException(nameof(index));

    public ImmutableList<T> Clear() => Empty;
    public ImmutableList<T> Add(T value) => Insert(Count, value);
    public ImmutableList<T> AddRange(IEnumerable<T> items) => InsertRange(Count, items);
    public ImmutableList<T> Insert(int index, T item) => new(Tree<T>.Insert(root, Below(Count + 1, index), item));
    public ImmutableList<T> SetItem(int index, T value) => new(Tree<T>.Set(root, Below(Count, index), value));
    public ImmutableList<T> RemoveAt(int index) => Of(Tree<T>.Remove(root, Below(Count, index)));
    public ImmutableList<T> Remove(T value) => Remove(value, null);
    public ImmutableList<T> Remove(T value, IEqualityComparer<T> equalityComparer) =>
        IndexOf(value, 0, Count, equalityComparer) is >= 0 and int index ? RemoveAt(index) : this;
    public ImmutableList<T> Replace(T oldValue, T newValue) => Replace(oldValue, newValue, null);
    public ImmutableList<T> Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer) =>
        IndexOf(oldValue, 0, Count, equalityComparer) is >= 0 and int index
            ? SetItem(index, newValue)
            : throw ImmutableErrors.NoOldValue();

    public ImmutableList<T> InsertRange(int index, IEnumerable<T> items)
    {
        ArgumentNullException.ThrowIfNull(items);
        Below(Count + 1, index);
        if (IsEmpty) return items.ToImmutableList();
        ImmutableList<T> list = this;
        foreach (T item in items) list = list.Insert(index++, item);
        return list;
    }

    public ImmutableList<T> RemoveRange(int index, int count)
    {
        ImmutableErrors.CheckRange(index, count, Count);
        ImmutableList<T> list = this;
        while (count-- > 0) list = list.RemoveAt(index);
        return list;
    }

    public ImmutableList<T> GetRange(int index, int count)
    {
        ImmutableErrors.CheckRange(index, count, Count);
        var items = new List<T>(count);
        for (int i = 0; i < count; i++) items.Add(this[index + i]);
        return Of(items);
    }

    public ImmutableList<T> RemoveRange(IEnumerable<T> items) => RemoveRange(items, null);
    public ImmutableList<T> RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer) =>
        Edited(list => ListSearch.RemoveEach(list, items, equalityComparer));
    public ImmutableList<T> RemoveAll(Predicate<T> match) => Edited(list => list.RemoveAll(match));
    public ImmutableList<T> Reverse() => Reverse(0, Count);
    public ImmutableList<T> Reverse(int index, int count) =>
        Edited(list => list.Reverse(index, ImmutableErrors.CheckRange(index, count, Count)));
    public ImmutableList<T> Sort() => Edited(list => list.Sort());
    public ImmutableList<T> Sort(Comparison<T> comparison) => Edited(list => list.Sort(comparison));
    public ImmutableList<T> Sort(IComparer<T> comparer) => Edited(list => list.Sort(comparer));
    public ImmutableList<T> Sort(int index, int count, IComparer<T> comparer) =>
        Edited(list => list.Sort(index, ImmutableErrors.CheckRange(index, count, Count), comparer));
    public ImmutableList<T> FindAll(Predicate<T> match) => Of(Copy().FindAll(match));
    public ImmutableList<TOutput> ConvertAll<TOutput>(Func<T, TOutput> converter) =>
        ImmutableList<TOutput>.Of(Copy().ConvertAll(Argument.Required(converter).Invoke));

    public bool Contains(T value) => IndexOf(value) >= 0;
    public int IndexOf(T value) => IndexOf(value, 0, Count, null);
    public int IndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer) =>
        ListSearch.IndexOf(this, item, index, count, equalityComparer);
    public int LastIndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer) =>
        ListSearch.LastIndexOf(this, item, index, count, equalityComparer);
    public bool Exists(Predicate<T> match) => Copy().Exists(match);
    public T Find(Predicate<T> match) => Copy().Find(match);
    public T FindLast(Predicate<T> match) => Copy().FindLast(match);
    public int FindIndex(Predicate<T> match) => Copy().FindIndex(match);
    public int FindIndex(int startIndex, Predicate<T> match) => Copy().FindIndex(startIndex, match);
    public int FindIndex(int startIndex, int count, Predicate<T> match) => Copy().FindIndex(startIndex, count, match);
    public int FindLastIndex(Predicate<T> match) => Copy().FindLastIndex(match);
    public int FindLastIndex(int startIndex, Predicate<T> match) => Copy().FindLastIndex(startIndex, match);
    public int FindLastIndex(int startIndex, int count, Predicate<T> match) =>
        Copy().FindLastIndex(startIndex, count, match);
    public bool TrueForAll(Predicate<T> match) => Copy().TrueForAll(match);
    public void ForEach(Action<T> action) => Copy().ForEach(action);
    public void CopyTo(T[] array) => CopyTo(array, 0);
    public void CopyTo(T[] array, int arrayIndex) => CopyTo(0, array, arrayIndex, Count);

    public void CopyTo(int index, T[] array, int arrayIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(array);
        ImmutableErrors.CheckRange(index, count, Count);
        if (arrayIndex < 0 || arrayIndex > array.Length - count) Throw.ArgumentOutOfRange(nameof(arrayIndex));
        Copy().CopyTo(index, array, arrayIndex, count);
    }

    public int BinarySearch(T item) => BinarySearch(item, null);
    public int BinarySearch(T item, IComparer<T> comparer) => BinarySearch(0, Count, item, comparer);

    public int BinarySearch(int index, int count, T item, IComparer<T> comparer)
    {
        ImmutableErrors.CheckRange(index, count, Count);
        comparer ??= Comparer<T>.Default;
        for (int end = index + count; index < end;)
        {
            int middle = (index + end) >>> 1, order = comparer.Compare(item, this[middle]);
            if (order == 0) return middle;
            if (order < 0) end = middle;
            else index = middle + 1;
        }
        return ~index;
    }

    public Builder ToBuilder() => new(this);
    public Enumerator GetEnumerator() => new(root);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IImmutableList<T> IImmutableList<T>.Add(T value) => Add(value);
    IImmutableList<T> IImmutableList<T>.AddRange(IEnumerable<T> items) => AddRange(items);
    IImmutableList<T> IImmutableList<T>.Clear() => Clear();
    IImmutableList<T> IImmutableList<T>.Insert(int index, T element) => Insert(index, element);
    IImmutableList<T> IImmutableList<T>.InsertRange(int index, IEnumerable<T> items) => InsertRange(index, items);
    IImmutableList<T> IImmutableList<T>.Remove(T value, IEqualityComparer<T> equalityComparer) =>
        Remove(value, equalityComparer);
    IImmutableList<T> IImmutableList<T>.RemoveAll(Predicate<T> match) => RemoveAll(match);
    IImmutableList<T> IImmutableList<T>.RemoveAt(int index) => RemoveAt(index);
    IImmutableList<T> IImmutableList<T>.RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer) =>
        RemoveRange(items, equalityComparer);
    IImmutableList<T> IImmutableList<T>.RemoveRange(int index, int count) => RemoveRange(index, count);
    IImmutableList<T> IImmutableList<T>.Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer) =>
        Replace(oldValue, newValue, equalityComparer);
    IImmutableList<T> IImmutableList<T>.SetItem(int index, T value) => SetItem(index, value);

    public struct Enumerator : IEnumerator<T>
    {
        Tree<T>.Walk walk;

        internal Enumerator(Tree<T> root) => walk = new(root);

        public readonly T Current => walk.Current;
        readonly object IEnumerator.Current => Current;
        public bool MoveNext() => walk.MoveNext();
        public void Reset() => walk.Reset();
        public readonly void Dispose() { }
    }

    public sealed class Builder : IList<T>, IReadOnlyList<T>, IList, IUntypedList<T>
    {
        ImmutableList<T> list;

        internal Builder(ImmutableList<T> list) => this.list = list;

        public ImmutableList<T> ToImmutable() => list;
        public int Count => list.Count;
        bool ICollection<T>.IsReadOnly => false;
        public T this[int index] { get => list[index]; set => list = list.SetItem(index, value); }
        public ref readonly T ItemRef(int index) => ref list.ItemRef(index);
        public IEnumerator<T> GetEnumerator() => ImmutableErrors.WhileUnchanged<T>(ToImmutable);

        public void Add(T item) => list = list.Add(item);
        public void AddRange(IEnumerable<T> items) => list = list.AddRange(items);
        public void Clear() => list = list.Clear();
        public void Insert(int index, T item) => list = list.Insert(index, item);
        public void InsertRange(int index, IEnumerable<T> items) => list = list.InsertRange(index, items);
        public void RemoveAt(int index) => list = list.RemoveAt(index);
        public void RemoveRange(int index, int count) => list = list.RemoveRange(index, count);
        public void RemoveRange(IEnumerable<T> items) => list = list.RemoveRange(items);
        public void RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer) =>
            list = list.RemoveRange(items, equalityComparer);
        public void Replace(T oldValue, T newValue) => list = list.Replace(oldValue, newValue);
        public void Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer) =>
            list = list.Replace(oldValue, newValue, equalityComparer);
        public void Reverse() => list = list.Reverse();
        public void Reverse(int index, int count) => list = list.Reverse(index, count);
        public void Sort() => list = list.Sort();
        public void Sort(Comparison<T> comparison) => list = list.Sort(comparison);
        public void Sort(IComparer<T> comparer) => list = list.Sort(comparer);
        public void Sort(int index, int count, IComparer<T> comparer) => list = list.Sort(index, count, comparer);
        public bool Remove(T item) => Remove(item, null);
        public bool Remove(T item, IEqualityComparer<T> equalityComparer) =>
            list != (list = list.Remove(item, equalityComparer));
        public int RemoveAll(Predicate<T> match) => Count - (list = list.RemoveAll(match)).Count;

        public bool Contains(T item) => list.Contains(item);
        public int IndexOf(T item) => list.IndexOf(item);
        public int IndexOf(T item, int index) => list.IndexOf(item, index);
        public int IndexOf(T item, int index, int count) => list.IndexOf(item, index, count);
        public int IndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer) =>
            list.IndexOf(item, index, count, equalityComparer);
        public int LastIndexOf(T item) => list.LastIndexOf(item);
        public int LastIndexOf(T item, int index) => list.LastIndexOf(item, index);
        public int LastIndexOf(T item, int index, int count) => list.LastIndexOf(item, index, count);
        public int LastIndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer) =>
            list.LastIndexOf(item, index, count, equalityComparer);
        public int BinarySearch(T item) => list.BinarySearch(item);
        public int BinarySearch(T item, IComparer<T> comparer) => list.BinarySearch(item, comparer);
        public int BinarySearch(int index, int count, T item, IComparer<T> comparer) =>
            list.BinarySearch(index, count, item, comparer);
        public bool Exists(Predicate<T> match) => list.Exists(match);
        public T Find(Predicate<T> match) => list.Find(match);
        public T FindLast(Predicate<T> match) => list.FindLast(match);
        public int FindIndex(Predicate<T> match) => list.FindIndex(match);
        public int FindIndex(int startIndex, Predicate<T> match) => list.FindIndex(startIndex, match);
        public int FindIndex(int startIndex, int count, Predicate<T> match) => list.FindIndex(startIndex, count, match);
        public int FindLastIndex(Predicate<T> match) => list.FindLastIndex(match);
        public int FindLastIndex(int startIndex, Predicate<T> match) => list.FindLastIndex(startIndex, match);
        public int FindLastIndex(int startIndex, int count, Predicate<T> match) =>
            list.FindLastIndex(startIndex, count, match);
        public bool TrueForAll(Predicate<T> match) => list.TrueForAll(match);
        public void ForEach(Action<T> action) => list.ForEach(action);
        public void CopyTo(T[] array) => list.CopyTo(array);
        public void CopyTo(T[] array, int arrayIndex) => list.CopyTo(array, arrayIndex);
        public void CopyTo(int index, T[] array, int arrayIndex, int count) =>
            list.CopyTo(index, array, arrayIndex, count);
        public ImmutableList<T> FindAll(Predicate<T> match) => list.FindAll(match);
        public ImmutableList<T> GetRange(int index, int count) => list.GetRange(index, count);
        public ImmutableList<TOutput> ConvertAll<TOutput>(Func<T, TOutput> converter) => list.ConvertAll(converter);
    }
}
