using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Whet;
using Whet.Immutable;

namespace System.Collections.Immutable;

public static class ImmutableArray
{
    public static ImmutableArray<T> Create<T>() => ImmutableArray<T>.Empty;
    public static ImmutableArray<T> Create<T>(T item) => new([item]);
    public static ImmutableArray<T> Create<T>(T item1, T item2) => new([item1, item2]);
    public static ImmutableArray<T> Create<T>(T item1, T item2, T item3) => new([item1, item2, item3]);
    public static ImmutableArray<T> Create<T>(T item1, T item2, T item3, T item4) => new([item1, item2, item3, item4]);
    public static ImmutableArray<T> Create<T>(params ReadOnlySpan<T> items) =>
        items.IsEmpty ? ImmutableArray<T>.Empty : new(items.ToArray());
    public static ImmutableArray<T> Create<T>(Span<T> items) => Create((ReadOnlySpan<T>)items);
    public static ImmutableArray<T> Create<T>(params T[] items) => Create(new ReadOnlySpan<T>(items));
    public static ImmutableArray<T> Create<T>(T[] items, int start, int length) =>
        Create(ImmutableErrors.Part(Argument.Elements(items), start, length));
    public static ImmutableArray<T> Create<T>(ImmutableArray<T> items, int start, int length) =>
        items.Slice(start, length);
    public static ImmutableArray<T> CreateRange<T>(IEnumerable<T> items) =>
        items is ImmutableArray<T> array
            ? array
            : Create(new List<T>(Argument.Required(items)).Span);
    public static ImmutableArray<TResult> CreateRange<TSource, TResult>(
        ImmutableArray<TSource> items, Func<TSource, TResult> selector) =>
        CreateRange(items.items.Select(selector));
    public static ImmutableArray<TResult> CreateRange<TSource, TResult>(
        ImmutableArray<TSource> items, int start, int length, Func<TSource, TResult> selector) =>
        CreateRange(items.Slice(start, length), selector);
    public static ImmutableArray<TResult> CreateRange<TSource, TArg, TResult>(
        ImmutableArray<TSource> items, Func<TSource, TArg, TResult> selector, TArg arg) =>
        CreateRange(items, selector is null ? null : (Func<TSource, TResult>)(item => selector(item, arg)));
    public static ImmutableArray<T>.Builder CreateBuilder<T>() => new(8);
    public static ImmutableArray<T>.Builder CreateBuilder<T>(int initialCapacity) => new(initialCapacity);

    public static ImmutableArray<T> ToImmutableArray<T>(this ReadOnlySpan<T> items) => Create(items);
    public static ImmutableArray<T> ToImmutableArray<T>(this Span<T> items) => Create(items);
    public static ImmutableArray<TSource> ToImmutableArray<TSource>(this IEnumerable<TSource> items) =>
        CreateRange(items);
    public static ImmutableArray<TSource> ToImmutableArray<TSource>(this ImmutableArray<TSource>.Builder builder) =>
        Argument.Required(builder).ToImmutable();

    public static int BinarySearch<T>(this ImmutableArray<T> array, T value) => Array.BinarySearch(array.items, value);
    public static int BinarySearch<T>(this ImmutableArray<T> array, T value, IComparer<T> comparer) =>
        Array.BinarySearch(array.items, value, comparer);
    public static int BinarySearch<T>(this ImmutableArray<T> array, int index, int length, T value) =>
        Array.BinarySearch(array.items, index, length, value);
    public static int BinarySearch<T>(
        this ImmutableArray<T> array, int index, int length, T value, IComparer<T> comparer) =>
        Array.BinarySearch(array.items, index, length, value, comparer);
}

[CollectionBuilder(typeof(ImmutableArray), nameof(ImmutableArray.Create))]
public readonly struct ImmutableArray<T> : IImmutableList<T>, IList<T>, IList, IEquatable<ImmutableArray<T>>,
    IListView<T>, IImmutableView<T>
{
    public static readonly ImmutableArray<T> Empty = new(new T[0]);

    internal readonly T[] items;

    internal ImmutableArray(T[] items) => this.items = items;

    T[] Initialized => items ?? throw new InvalidOperationException(
        "This operation cannot be performed on a default instance of ImmutableArray<T>.  Consider initializing the "
            + "array, or checking the ImmutableArray<T>.IsDefault property.");

    public int Length => items.Length;
    public bool IsEmpty => Length == 0;
    public bool IsDefault => items is null;
    public bool IsDefaultOrEmpty => IsDefault || IsEmpty;
    public T this[int index] => items[index];
    public ref readonly T ItemRef(int index) => ref items[index];
    int ICollection.Count => Initialized.Length;
    int ICollection<T>.Count => Initialized.Length;
    int IReadOnlyCollection<T>.Count => Initialized.Length;

    public ReadOnlySpan<T> AsSpan() => items;
    public ReadOnlySpan<T> AsSpan(int start, int length) => new(items, start, length);
    public ReadOnlySpan<T> AsSpan(Range range) => AsSpan()[range];
    public ReadOnlyMemory<T> AsMemory() => items;
    public ImmutableArray<T> Slice(int start, int length) =>
        ImmutableArray.Create(ImmutableErrors.Part(AsSpan(), start, length));
    public void CopyTo(Span<T> destination) => AsSpan().CopyTo(destination);
    public void CopyTo(T[] destination) => CopyTo(destination, 0);
    public void CopyTo(T[] destination, int destinationIndex) => CopyTo(0, destination, destinationIndex, Length);
    public void CopyTo(int sourceIndex, T[] destination, int destinationIndex, int length) =>
        Array.Copy(items, sourceIndex, destination, destinationIndex, length);

    public bool Contains(T item) => IndexOf(item) >= 0;
    public bool Contains(T item, IEqualityComparer<T> equalityComparer) => IndexOf(item, 0, equalityComparer) >= 0;
    public int IndexOf(T item) => IndexOf(item, 0);
    public int IndexOf(T item, int startIndex) => IndexOf(item, startIndex, null);
    public int IndexOf(T item, int startIndex, IEqualityComparer<T> equalityComparer) =>
        IndexOf(item, startIndex, Length - startIndex, equalityComparer);
    public int IndexOf(T item, int startIndex, int count) => IndexOf(item, startIndex, count, null);
    public int IndexOf(T item, int startIndex, int count, IEqualityComparer<T> equalityComparer) =>
        ListSearch.IndexOf(items, item, startIndex, count, equalityComparer, nameof(startIndex));
    public int LastIndexOf(T item) => LastIndexOf(item, Length - 1, Length);
    public int LastIndexOf(T item, int startIndex) => LastIndexOf(item, startIndex, Length == 0 ? 0 : startIndex + 1);
    public int LastIndexOf(T item, int startIndex, int count) => LastIndexOf(item, startIndex, count, null);
    public int LastIndexOf(T item, int startIndex, int count, IEqualityComparer<T> equalityComparer) =>
        ListSearch.LastIndexOf(items, item, startIndex, count, equalityComparer, nameof(startIndex));

    /// <summary>A copy in which other elements replace a run.</summary>
    ImmutableArray<T> Spliced(int index, int length, ReadOnlySpan<T> inserted)
    {
        ImmutableErrors.CheckRange(index, length, Length);
        if (length == 0 && inserted.IsEmpty) return this;
        var spliced = new T[Length - length + inserted.Length];
        AsSpan(0, index).CopyTo(spliced);
        inserted.CopyTo(spliced.AsSpan(index));
        AsSpan().Slice(index + length).CopyTo(spliced.AsSpan(index + inserted.Length));
        return spliced.Length == 0 ? Empty : new(spliced);
    }

    ImmutableArray<T> Edited(Action<List<T>> edit)
    {
        var list = new List<T>(Length) { size = Length };
        CopyTo(list.Span);
        edit(list);
        return list.version == 0 ? this : ImmutableArray.Create(list.Span);
    }

    int Existing(int index) =>
        (uint)index < (uint)Length ? index : throw new ArgumentOutOfRangeException(nameof(index));

    public ImmutableArray<T> Clear() => Empty;
    public ImmutableArray<T> Add(T item) => Insert(Length, item);
    public ImmutableArray<T> Insert(int index, T item) => Spliced(index, 0, new(in item));
    public ImmutableArray<T> SetItem(int index, T item) => Spliced(Existing(index), 1, new(in item));
    public ImmutableArray<T> RemoveAt(int index) => Spliced(Existing(index), 1, default);
    public ImmutableArray<T> RemoveRange(int index, int length) => Spliced(index, length, default);
    public ImmutableArray<T> AddRange(IEnumerable<T> items) => InsertRange(Length, items);
    public ImmutableArray<T> AddRange(ImmutableArray<T> items) => InsertRange(Length, items);
    public ImmutableArray<T> AddRange(params T[] items) => InsertRange(Length, items);
    public ImmutableArray<T> AddRange(params ReadOnlySpan<T> items) => InsertRange(Length, items);
    public ImmutableArray<T> AddRange(T[] items, int length) =>
        AddRange(ImmutableErrors.Part(Argument.Elements(items), 0, length));
    public ImmutableArray<T> AddRange(ImmutableArray<T> items, int length) =>
        AddRange(ImmutableErrors.Part(items.AsSpan(), 0, length));
    public ImmutableArray<T> InsertRange(int index, IEnumerable<T> items) =>
        Spliced(index, 0, new List<T>(Argument.Required(items)).Span);
    public ImmutableArray<T> InsertRange(int index, ImmutableArray<T> items) => Spliced(index, 0, items.AsSpan());
    public ImmutableArray<T> InsertRange(int index, T[] items) => Spliced(index, 0, Argument.Elements(items));
    public ImmutableArray<T> InsertRange(int index, params ReadOnlySpan<T> items) => Spliced(index, 0, items);
    public ImmutableArray<T> Remove(T item) => Remove(item, null);
    public ImmutableArray<T> Remove(T item, IEqualityComparer<T> equalityComparer) =>
        IndexOf(item, 0, equalityComparer) is >= 0 and int index ? RemoveAt(index) : this;
    public ImmutableArray<T> Replace(T oldValue, T newValue) => Replace(oldValue, newValue, null);
    public ImmutableArray<T> Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer) =>
        IndexOf(oldValue, 0, equalityComparer) is >= 0 and int index
            ? SetItem(index, newValue)
            : throw ImmutableErrors.NoOldValue();
    public ImmutableArray<T> RemoveRange(IEnumerable<T> items) => RemoveRange(items, null);
    public ImmutableArray<T> RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer) =>
        Edited(list => ListSearch.RemoveEach(list, items, equalityComparer));
    public ImmutableArray<T> RemoveAll(Predicate<T> match) => Edited(list => list.RemoveAll(match));
    public ImmutableArray<T> Sort() => Edited(list => list.Sort());
    public ImmutableArray<T> Sort(Comparison<T> comparison) => Edited(list => list.Sort(comparison));
    public ImmutableArray<T> Sort(IComparer<T> comparer) => Edited(list => list.Sort(comparer));
    public ImmutableArray<T> Sort(int index, int count, IComparer<T> comparer) =>
        Edited(list => list.Sort(index, ImmutableErrors.CheckRange(index, count, list.Count), comparer));

    public IEnumerable<TResult> OfType<TResult>() => (items ?? []).OfType<TResult>();
    public ImmutableArray<TOther> As<TOther>() where TOther : class => new(items as TOther[]);
    public ImmutableArray<TOther> CastArray<TOther>() where TOther : class => new((TOther[])(object)items);
    public static ImmutableArray<T> CastUp<TDerived>(ImmutableArray<TDerived> items) where TDerived : class, T =>
        new((T[])(object)items.items);

    public bool Equals(ImmutableArray<T> other) => items == other.items;
    public override bool Equals(object obj) => obj is ImmutableArray<T> other && Equals(other);
    public override int GetHashCode() => items?.GetHashCode() ?? 0;
    public static bool operator ==(ImmutableArray<T> left, ImmutableArray<T> right) => left.Equals(right);
    public static bool operator !=(ImmutableArray<T> left, ImmutableArray<T> right) => !left.Equals(right);
    public static bool operator ==(ImmutableArray<T>? left, ImmutableArray<T>? right) =>
        left.GetValueOrDefault() == right.GetValueOrDefault();
    public static bool operator !=(ImmutableArray<T>? left, ImmutableArray<T>? right) => !(left == right);

    public Builder ToBuilder()
    {
        var builder = new Builder(IsEmpty ? 8 : Length);
        builder.AddRange(this);
        return builder;
    }

    public Enumerator GetEnumerator() => new(items, Length);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => ((IEnumerable<T>)Initialized).GetEnumerator();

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

    public struct Enumerator
    {
        readonly T[] items;
        readonly int length;
        int seen;

        internal Enumerator(T[] items, int length)
        {
            this.items = items;
            this.length = length;
        }

        public readonly T Current => items[seen - 1];
        public bool MoveNext() => ++seen <= length;
    }

    public sealed class Builder : IList<T>, IReadOnlyList<T>
    {
        List<T> items;

        internal Builder(int capacity) => items = new(capacity);

        public int Capacity { get => items.Capacity; set => items.Capacity = value; }
        public int Count
        {
            get => items.Count;
            set => Runtime.InteropServices.CollectionsMarshal.SetCount(items, value);
        }
        bool ICollection<T>.IsReadOnly => false;
        public T this[int index] { get => items.Span[index]; set => items.Span[index] = value; }
        public ref readonly T ItemRef(int index) => ref items.Span[index];

        public ImmutableArray<T> ToImmutable() => ImmutableArray.Create(items.Span);
        public ImmutableArray<T> MoveToImmutable() =>
            Count == Capacity
                ? DrainToImmutable()
                : throw new InvalidOperationException(
                    "MoveToImmutable can only be performed when Count equals Capacity.");

        public ImmutableArray<T> DrainToImmutable()
        {
            ImmutableArray<T> drained = Count > 0 && Count == Capacity ? new(items.items) : ToImmutable();
            items = new();
            return drained;
        }

        public void Add(T item) => items.Add(item);
        public void Clear() => items.Clear();
        public bool Contains(T item) => items.Contains(item);
        public void Insert(int index, T item) => items.Insert(index, item);
        public bool Remove(T element) => items.Remove(element);
        public void RemoveAll(Predicate<T> match) => items.RemoveAll(match);
        public void RemoveAt(int index) => items.RemoveAt(index);
        public void RemoveRange(int index, int length) =>
            items.RemoveRange(index, ImmutableErrors.CheckRange(index, length, Count));
        public void Reverse() => items.Reverse();
        public void Sort() => items.Sort();
        public void Sort(Comparison<T> comparison) => items.Sort(comparison);
        public void Sort(IComparer<T> comparer) => items.Sort(comparer);
        public void Sort(int index, int count, IComparer<T> comparer) =>
            items.Sort(index, ImmutableErrors.CheckRange(index, count, Count), comparer);
        public T[] ToArray() => items.ToArray();
        public void CopyTo(T[] array, int index) => items.CopyTo(array, index);
        public void CopyTo(T[] destination) => items.CopyTo(destination);
        public void CopyTo(Span<T> destination) => items.CopyTo(destination);
        public void CopyTo(int sourceIndex, T[] destination, int destinationIndex, int length) =>
            items.CopyTo(sourceIndex, destination, destinationIndex, length);
        public void AddRange(IEnumerable<T> items) => this.items.AddRange(Argument.Required(items));
        public void AddRange(ImmutableArray<T> items) => AddRange(items.AsSpan());
        public void AddRange(params T[] items) => AddRange(Argument.Elements(items));
        public void AddRange(params ReadOnlySpan<T> items) => this.items.AddRange(items);
        public void AddRange(T[] items, int length) =>
            AddRange(ImmutableErrors.Part(Argument.Elements(items), 0, length));
        public void AddRange(ImmutableArray<T> items, int length) =>
            AddRange(ImmutableErrors.Part(items.AsSpan(), 0, length));
        public void InsertRange(int index, IEnumerable<T> items) =>
            this.items.InsertRange(index, Argument.Required(items));
        public void RemoveRange(IEnumerable<T> items) => RemoveRange(items, null);
        public void RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer) =>
            ListSearch.RemoveEach(this.items, items, equalityComparer);
        public void Replace(T oldValue, T newValue) => Replace(oldValue, newValue, null);
        public int IndexOf(T item) => IndexOf(item, 0);
        public int IndexOf(T item, int startIndex) => IndexOf(item, startIndex, null);
        public int IndexOf(T item, int startIndex, IEqualityComparer<T> equalityComparer) =>
            IndexOf(item, startIndex, Count - startIndex, equalityComparer);
        public int IndexOf(T item, int startIndex, int count) => IndexOf(item, startIndex, count, null);
        public int IndexOf(T item, int startIndex, int count, IEqualityComparer<T> equalityComparer) =>
            ListSearch.IndexOf(items, item, startIndex, count, equalityComparer, nameof(startIndex));
        public int LastIndexOf(T item) => LastIndexOf(item, Count - 1, Count);
        public int LastIndexOf(T item, int startIndex) =>
            LastIndexOf(item, startIndex, Count == 0 ? 0 : startIndex + 1);
        public int LastIndexOf(T item, int startIndex, int count) => LastIndexOf(item, startIndex, count, null);
        public int LastIndexOf(T item, int startIndex, int count, IEqualityComparer<T> equalityComparer) =>
            ListSearch.LastIndexOf(items, item, startIndex, count, equalityComparer, nameof(startIndex));

        public bool Remove(T element, IEqualityComparer<T> equalityComparer)
        {
            int index = IndexOf(element, 0, equalityComparer);
            if (index >= 0) RemoveAt(index);
            return index >= 0;
        }

        public void Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer)
        {
            if (IndexOf(oldValue, 0, equalityComparer) is >= 0 and int index) this[index] = newValue;
        }

        public IEnumerator<T> GetEnumerator()
        {
            for (int i = 0; i < Count; i++) yield return this[i];
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}
