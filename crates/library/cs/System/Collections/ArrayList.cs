using System.Collections.Generic;
using Whet;

namespace System.Collections;

public class ArrayList : IList, ICloneable
{
    readonly List<object> items;

    public ArrayList() => items = new();
    public ArrayList(int capacity) => items = new(capacity);
    public ArrayList(ICollection c) => items = UntypedCollections.ToList(c, nameof(c));

    public static ArrayList Repeat(object value, int count)
    {
        CollectionErrors.CheckNotNegative(count, nameof(count));
        var list = new ArrayList(count);
        for (int i = 0; i < count; i++) list.Add(value);
        return list;
    }

    public static ArrayList Adapter(IList list) => new ListView(list);
    public static ArrayList FixedSize(ArrayList list) => new ListView(list) { Allows = ListView.Changes.Replacing };
    public static IList FixedSize(IList list) => FixedSize(Adapter(list));
    public static ArrayList ReadOnly(ArrayList list) => new ListView(list) { Allows = ListView.Changes.None };
    public static IList ReadOnly(IList list) => ReadOnly(Adapter(list));
    public static ArrayList Synchronized(ArrayList list) => new ListView(list) { IsShared = true };
    public static IList Synchronized(IList list) => Synchronized(Adapter(list));

    public virtual ArrayList GetRange(int index, int count)
    {
        CollectionErrors.CheckRange(index, count, Count);
        return new ListView(this, index, count);
    }

    /// <summary>The items, to be read. A view gives a copy.</summary>
    private protected virtual List<object> Items => items;
    internal virtual int Version => items.version;

    public virtual int Capacity { get => items.Capacity; set => items.Capacity = value == 0 && Count == 0 ? 4 : value; }
    public virtual int Count => items.Count;
    public virtual bool IsFixedSize => false;
    public virtual bool IsReadOnly => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;
    public virtual object this[int index] { get => items[index]; set => items[index] = value; }

    public virtual int Add(object value)
    {
        items.Add(value);
        return items.Count - 1;
    }

    public virtual void Insert(int index, object value) =>
        CollectionExtensions.InsertRange(items, index, new ReadOnlySpan<object>(in value));
    public virtual void AddRange(ICollection c) => InsertRange(Count, c);
    public virtual void InsertRange(int index, ICollection c) =>
        items.InsertRange(index, UntypedCollections.ToList(c, nameof(c)));

    public virtual void SetRange(int index, ICollection c)
    {
        List<object> values = UntypedCollections.ToList(c, nameof(c));
        if (index < 0 || index > Count - values.Count)
            Throw.ArgumentOutOfRange(nameof(index), CollectionErrors.IndexMustBeAtMost);
        foreach (object value in values) this[index++] = value;
    }

    public virtual void Clear() => items.Clear();
    public virtual void Remove(object obj) => items.Remove(obj);
    public virtual void RemoveAt(int index) => items.RemoveAt(index);
    public virtual void RemoveRange(int index, int count) => items.RemoveRange(index, count);
    public virtual void TrimToSize() => Capacity = items.Count;

    public virtual bool Contains(object item) => Items.Contains(item);
    public virtual int IndexOf(object value) => Items.IndexOf(value);
    public virtual int IndexOf(object value, int startIndex) => Items.IndexOf(value, startIndex);
    public virtual int IndexOf(object value, int startIndex, int count) => Items.IndexOf(value, startIndex, count);
    public virtual int LastIndexOf(object value) => Items.LastIndexOf(value);
    public virtual int LastIndexOf(object value, int startIndex) => Items.LastIndexOf(value, startIndex);
    public virtual int LastIndexOf(object value, int startIndex, int count) =>
        Items.LastIndexOf(value, startIndex, count);
    public virtual int BinarySearch(object value) => BinarySearch(value, null);
    public virtual int BinarySearch(object value, IComparer comparer) => BinarySearch(0, Count, value, comparer);
    public virtual int BinarySearch(int index, int count, object value, IComparer comparer) =>
        Items.BinarySearch(index, count, value, UntypedCollections.Typed(comparer));

    public virtual void Reverse() => Reverse(0, Count);
    public virtual void Reverse(int index, int count) => items.Reverse(index, count);
    public virtual void Sort() => Sort(null);
    public virtual void Sort(IComparer comparer) => Sort(0, Count, comparer);
    public virtual void Sort(int index, int count, IComparer comparer) =>
        items.Sort(index, count, UntypedCollections.Typed(comparer));

    public virtual object Clone() => new ArrayList(Items);
    public virtual void CopyTo(Array array) => CopyTo(array, 0);
    public virtual void CopyTo(Array array, int arrayIndex) => CopyTo(0, array, arrayIndex, Count);
    public virtual object[] ToArray() => Items.ToArray();

    public virtual void CopyTo(int index, Array array, int arrayIndex, int count)
    {
        if (array is { Rank: > 1 }) CollectionErrors.CheckTarget(array, 0, 0);
        Array.Copy(Items.GetRange(index, count).ToArray(), 0, array, arrayIndex, count);
    }

    public virtual Array ToArray(Type type)
    {
        ArgumentNullException.ThrowIfNull(type);
        Array array = Array.CreateInstance(type, Count);
        CopyTo(array);
        return array;
    }

    public virtual IEnumerator GetEnumerator() => GetEnumerator(0, Count);

    public virtual IEnumerator GetEnumerator(int index, int count)
    {
        CollectionErrors.CheckRange(index, count, Count);
        return new ObjectEnumerator(() => Version, count, offset => this[index + offset]);
    }
}
