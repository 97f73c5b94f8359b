using System.Collections.Generic;
using Whet;

namespace System.Collections.ObjectModel;

public class Collection<T>(IList<T> list) : IList<T>, IReadOnlyList<T>, IList, IUntypedList<T>
{
    public Collection() : this(new List<T>()) { }

    protected IList<T> Items { get; } = list ?? throw new ArgumentNullException(nameof(list));

    public int Count => Items.Count;
    bool ICollection<T>.IsReadOnly => Items.IsReadOnly;

    public T this[int index] { get => Items[index]; set => SetItem(Existing(index), value); }

    public void Add(T item) => Insert(Count, item);
    public void RemoveAt(int index) => RemoveItem(Existing(index));
    public bool Contains(T item) => Items.Contains(item);
    public int IndexOf(T item) => Items.IndexOf(item);
    public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);
    public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();

    public void Insert(int index, T item)
    {
        CheckWritable();
        if ((uint)index > (uint)Count) Throw.ArgumentOutOfRange(nameof(index), CollectionErrors.IndexMustBeAtMost);
        InsertItem(index, item);
    }

    public bool Remove(T item)
    {
        CheckWritable();
        int index = IndexOf(item);
        if (index >= 0) RemoveItem(index);
        return index >= 0;
    }

    public void Clear()
    {
        CheckWritable();
        ClearItems();
    }

    protected virtual void ClearItems() => Items.Clear();
    protected virtual void InsertItem(int index, T item) => Items.Insert(index, item);
    protected virtual void RemoveItem(int index) => Items.RemoveAt(index);
    protected virtual void SetItem(int index, T item) => Items[index] = item;

    void CheckWritable()
    {
        if (Items.IsReadOnly) throw CollectionErrors.ReadOnly();
    }

    int Existing(int index)
    {
        CheckWritable();
        if ((uint)index >= (uint)Count) CollectionErrors.BadIndex();
        return index;
    }
}
