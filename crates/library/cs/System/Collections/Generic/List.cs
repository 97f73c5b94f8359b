using System.Collections.ObjectModel;
using System.Runtime.CompilerServices;
using Whet;

namespace System.Collections.Generic;

public class List<T> : IList<T>, IReadOnlyList<T>, IList, IUntypedList<T>
{
    // Null until there is a capacity.
    internal T[] items;
    internal int size;
    internal int version;

    public List() { }

    public List(int capacity)
    {
        if (capacity < 0) Throw.ArgumentOutOfRange(nameof(capacity), CollectionErrors.NeedsNonNegative);
        if (capacity > 0) items = new T[capacity];
    }

    public List(IEnumerable<T> collection)
    {
        if (collection is ICollection<T> known && known.Count > 0) items = new T[known.Count];
        AddRange(collection);
    }

    public int Count => size;
    bool ICollection<T>.IsReadOnly => false;

    internal Span<T> Span => items is null ? default : Backing.Prefix(items, size);
    T[] Storage => items ?? Array.Empty<T>();

    public int Capacity
    {
        get => items is null ? 0 : items.Length;
        set
        {
            if (value < size) Throw.ArgumentOutOfRange(nameof(value), CollectionErrors.CapacityTooSmall);
            if (value != Capacity) items = Backing.Resized(items, size, value);
        }
    }

    public T this[int index]
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            if ((uint)index >= (uint)size) CollectionErrors.BadIndex();
            return Intrinsics.TrustedElement(items, index);
        }
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        set
        {
            if ((uint)index >= (uint)size) CollectionErrors.BadIndex();
            Intrinsics.TrustedElement(items, index) = value;
            version++;
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Add(T item)
    {
        int index = size;
        T[] array = items;
        if (array is null || index >= array.Length) array = Grow(index + 1);
        Intrinsics.TrustedElement(array, index) = item;
        size = index + 1;
        version++;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    T[] Grow(int needed) =>
        items = Backing.Resized(items, size, Backing.Grown(items is null ? 0 : items.Length, needed));

    public int EnsureCapacity(int capacity)
    {
        if (capacity < 0) Throw.ArgumentOutOfRange(nameof(capacity), CollectionErrors.NeedsNonNegative);
        if (capacity > Capacity) Grow(capacity);
        return Capacity;
    }

    public void TrimExcess()
    {
        if (Backing.IsWorthTrimming(size, Capacity)) Capacity = size;
    }

    /// <summary>Makes room for some elements, more than none, which the caller must then write.</summary>
    internal void OpenGap(int index, int count)
    {
        if (count > Capacity - size) Grow(checked(size + count));
        if (index < size) Backing.Copy(items, index, items, index + count, size - index);
        size += count;
        version++;
    }

    public void AddRange(IEnumerable<T> collection)
    {
        if (collection is null) Throw.ArgumentNull(nameof(collection));
        if (collection is not ICollection<T> known)
        {
            foreach (T item in collection) Add(item);
        }
        else if (known.Count is > 0 and int count)
        {
            if (count > Capacity - size) Grow(checked(size + count));
            known.CopyTo(items, size);
            size += count;
            version++;
        }
    }

    public void Insert(int index, T item)
    {
        if ((uint)index > (uint)size)
            Throw.ArgumentOutOfRange(nameof(index), "Index must be within the bounds of the List.");
        OpenGap(index, 1);
        Intrinsics.TrustedElement(items, index) = item;
    }

    public void InsertRange(int index, IEnumerable<T> collection)
    {
        if (collection is null) Throw.ArgumentNull(nameof(collection));
        CollectionExtensions.InsertRange(this, index, (ReadOnlySpan<T>)new List<T>(collection).Span);
    }

    public void Clear()
    {
        if (size > 0) Backing.Release(items, 0, size);
        size = 0;
        version++;
    }

    public bool Remove(T item)
    {
        int index = IndexOf(item);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        if ((uint)index >= (uint)size) CollectionErrors.BadIndex();
        size--;
        if (index < size) Backing.Copy(items, index + 1, items, index, size - index);
        if (Intrinsics.ContainsReferences<T>()) Intrinsics.TrustedElement(items, size) = default;
        version++;
    }

    public void RemoveRange(int index, int count)
    {
        CollectionErrors.CheckRange(index, count, size);
        if (count == 0) return;
        size -= count;
        Backing.Copy(items, index + count, items, index, size - index);
        Backing.Release(items, size, count);
        version++;
    }

    public int RemoveAll(Predicate<T> match)
    {
        int kept = FindIndex(match);
        if (kept < 0) return 0;
        for (int i = kept + 1; i < size; i++)
            if (!match(items[i])) items[kept++] = items[i];
        int removed = size - kept;
        RemoveRange(kept, removed);
        return removed;
    }

    public bool Contains(T item) => IndexOf(item) >= 0;
    public int IndexOf(T item) => Span.IndexOf(item);
    public int IndexOf(T item, int index) => IndexOf(item, index, size - index);

    public int IndexOf(T item, int index, int count)
    {
        CheckForward(index, count, nameof(index));
        return Array.IndexOf(Storage, item, index, count);
    }

    public int LastIndexOf(T item) => Span.LastIndexOf(item);

    public int LastIndexOf(T item, int index)
    {
        if (index >= size) CollectionErrors.BadIndex();
        return LastIndexOf(item, index, index + 1);
    }

    public int LastIndexOf(T item, int index, int count)
    {
        if (size == 0) return -1;
        if (index < 0 || count < 0)
            Throw.ArgumentOutOfRange(index < 0 ? nameof(index) : nameof(count), CollectionErrors.NeedsNonNegative);
        if (index >= size || count > index + 1)
            Throw.ArgumentOutOfRange(index >= size ? nameof(index) : nameof(count), "Larger than collection size.");
        return Array.LastIndexOf(items, item, index, count);
    }

    void CheckForward(int start, int count, string startName)
    {
        if ((uint)start > (uint)size) Throw.ArgumentOutOfRange(startName, CollectionErrors.IndexMustBeAtMost);
        if ((uint)count > (uint)(size - start))
            Throw.ArgumentOutOfRange(
                nameof(count),
                "Count must be positive and count must refer to a location within the string/array/collection.");
    }

    public bool Exists(Predicate<T> match) => FindIndex(match) >= 0;
    public T? Find(Predicate<T> match) => FindIndex(match) is >= 0 and int index ? items[index] : default;
    public T? FindLast(Predicate<T> match) => FindLastIndex(match) is >= 0 and int index ? items[index] : default;
    public int FindIndex(Predicate<T> match) => FindIndex(0, size, match);
    public int FindIndex(int startIndex, Predicate<T> match) => FindIndex(startIndex, size - startIndex, match);
    public int FindLastIndex(Predicate<T> match) => FindLastIndex(size - 1, size, match);
    public int FindLastIndex(int startIndex, Predicate<T> match) => FindLastIndex(startIndex, startIndex + 1, match);

    public int FindIndex(int startIndex, int count, Predicate<T> match)
    {
        CheckForward(startIndex, count, nameof(startIndex));
        if (match is null) Throw.ArgumentNull(nameof(match));
        for (int i = startIndex; i < startIndex + count; i++)
            if (match(items[i])) return i;
        return -1;
    }

    public int FindLastIndex(int startIndex, int count, Predicate<T> match)
    {
        if (match is null) Throw.ArgumentNull(nameof(match));
        if (size == 0 ? startIndex != -1 : (uint)startIndex >= (uint)size)
            Throw.ArgumentOutOfRange(nameof(startIndex), Array.IndexMustBeLess);
        return size == 0 && count == 0 ? -1 : Array.FindLastIndex(Storage, startIndex, count, match);
    }

    public List<T> FindAll(Predicate<T> match)
    {
        if (match is null) Throw.ArgumentNull(nameof(match));
        var found = new List<T>();
        for (int i = 0; i < size; i++)
            if (match(items[i])) found.Add(items[i]);
        return found;
    }

    public bool TrueForAll(Predicate<T> match)
    {
        if (match is null) Throw.ArgumentNull(nameof(match));
        for (int i = 0; i < size; i++)
            if (!match(items[i])) return false;
        return true;
    }

    public void ForEach(Action<T> action)
    {
        if (action is null) Throw.ArgumentNull(nameof(action));
        foreach (T item in this) action(item);
    }

    public List<TOutput> ConvertAll<TOutput>(Converter<T, TOutput> converter)
    {
        if (converter is null) Throw.ArgumentNull(nameof(converter));
        var converted = new List<TOutput>(size);
        for (int i = 0; i < size; i++) converted.Add(converter(items[i]));
        return converted;
    }

    Span<T> Part(int index, int count)
    {
        CollectionErrors.CheckRange(index, count, size);
        return Span.Slice(index, count);
    }

    public List<T> GetRange(int index, int count) => new() { items = Part(index, count).ToArray(), size = count };
    public List<T> Slice(int start, int length) => GetRange(start, length);
    public T[] ToArray() => size == 0 ? Array.Empty<T>() : Backing.Resized(items, size, size);
    public ReadOnlyCollection<T> AsReadOnly() => new(this);
    public void CopyTo(T[] array) => CopyTo(array, 0);
    public void CopyTo(T[] array, int arrayIndex) => Array.Copy(Storage, 0, array, arrayIndex, size);

    public void CopyTo(int index, T[] array, int arrayIndex, int count)
    {
        if (size - index < count) Throw.Argument(CollectionErrors.RangeOutside);
        Array.Copy(Storage, index, array, arrayIndex, count);
    }

    public void Reverse() => Reverse(0, size);

    public void Reverse(int index, int count)
    {
        Part(index, count).Reverse();
        version++;
    }

    public void Sort()
    {
        Sorting.Sort(Span);
        version++;
    }

    public void Sort(IComparer<T> comparer) => Sort(0, size, comparer);

    public void Sort(int index, int count, IComparer<T> comparer)
    {
        Sorting.Sort(Part(index, count), comparer);
        version++;
    }

    public void Sort(Comparison<T> comparison)
    {
        if (comparison is null) Throw.ArgumentNull(nameof(comparison));
        Sorting.Sort(Span, comparison);
        version++;
    }

    public int BinarySearch(T item) => BinarySearch(item, null);
    public int BinarySearch(T item, IComparer<T> comparer) => Sorting.BinarySearch<T>(Span, item, comparer);

    public int BinarySearch(int index, int count, T item, IComparer<T> comparer)
    {
        int found = Sorting.BinarySearch<T>(Part(index, count), item, comparer);
        return found >= 0 ? found + index : found - index;
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        readonly List<T> list;
        readonly int version;

        // How many elements have been seen, or -1 at the end.
        int seen;
        T current;

        internal Enumerator(List<T> list)
        {
            this.list = list;
            version = list.version;
        }

        public readonly T Current => current;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool MoveNext()
        {
            if (version != list.version) CollectionErrors.Modified();
            if ((uint)seen < (uint)list.size)
            {
                current = Intrinsics.TrustedElement(list.items, seen++);
                return true;
            }
            current = default;
            seen = -1;
            return false;
        }

        public readonly void Dispose() { }

        readonly object IEnumerator.Current
        {
            get
            {
                if (seen <= 0) CollectionErrors.NoCurrent();
                return current;
            }
        }

        void IEnumerator.Reset()
        {
            if (version != list.version) CollectionErrors.Modified();
            this = new(list);
        }
    }
}
