using System;
using System.Collections;
using System.Collections.Generic;

namespace Whet;

/// <summary>An ArrayList that stands for another list, or with a length for a stretch of one.</summary>
internal sealed class ListView(IList list, int start = 0, int? length = null) : ArrayList
{
    readonly IList list = list ?? throw new ArgumentNullException(nameof(list));
    int seenVersion = (list as ArrayList)?.Version ?? 0;

    public enum Changes { None, Replacing, All }

    public Changes Allows { get; init; } = Changes.All;
    public bool IsShared { get; init; }

    public override int Count => length is null ? list.Count : seenVersion == Version ? length.Value
        : throw new InvalidOperationException(
            "This range in the underlying list is invalid. A possible cause is that elements were removed.");

    public override int Capacity { get => Count; set => Change(Changes.All, () => { }); }
    public override bool IsFixedSize => Allows < Changes.All || list.IsFixedSize;
    public override bool IsReadOnly => Allows == Changes.None || list.IsReadOnly;
    public override bool IsSynchronized => IsShared || list.IsSynchronized;
    public override object SyncRoot => list.SyncRoot;
    internal override int Version => (list as ArrayList)?.Version ?? 0;

    public override object this[int index]
    {
        get { lock (SyncRoot) return list[Place(index)]; }
        set => Change(Changes.Replacing, () => list[Place(index)] = value);
    }

    private protected override List<object> Items
    {
        get
        {
            List<object> items = [];
            lock (SyncRoot)
                for (int i = 0; i < Count; i++) items.Add(list[start + i]);
            return items;
        }
    }

    public override int Add(object value)
    {
        lock (SyncRoot)
        {
            Insert(Count, value);
            return Count - 1;
        }
    }

    public override void AddRange(ICollection c) { lock (SyncRoot) InsertRange(Count, c); }
    public override void Insert(int index, object value) => InsertRange(index, new[] { value });
    public override void RemoveAt(int index) => Change(Changes.All, () => list.RemoveAt(Place(index)));
    public override void Clear() { lock (SyncRoot) RemoveRange(0, Count); }
    public override void Reverse(int index, int count) => Rearrange(items => items.Reverse(index, count));
    public override void Sort(int index, int count, IComparer comparer) =>
        Rearrange(items => items.Sort(index, count, UntypedCollections.Typed(comparer)));

    public override void Remove(object obj) => Change(Changes.All, () =>
    {
        if (IndexOf(obj) is >= 0 and int index) list.RemoveAt(start + index);
    });

    public override void InsertRange(int index, ICollection c) => Change(Changes.All, () =>
    {
        if ((uint)index > Count) Throw.ArgumentOutOfRange(nameof(index), CollectionErrors.IndexMustBeAtMost);
        foreach (object value in UntypedCollections.ToList(c, nameof(c))) list.Insert(start + index++, value);
    });

    public override void RemoveRange(int index, int count) => Change(Changes.All, () =>
    {
        CollectionErrors.CheckRange(index, count, Count);
        for (int i = index + count - 1; i >= index; i--) list.RemoveAt(start + i);
    });

    void Rearrange(Action<List<object>> rearrange) => Change(Changes.Replacing, () =>
    {
        List<object> items = Items;
        rearrange(items);
        for (int i = 0; i < items.Count; i++) list[start + i] = items[i];
    });

    int Place(int index) =>
        length is null || (uint)index < Count ? start + index : throw new ArgumentOutOfRangeException(nameof(index));

    void Change(Changes kind, Action change)
    {
        if (kind > Allows)
            Throw.NotSupported(Allows == Changes.None ? "Collection is read-only." : "Collection was of a fixed size.");
        lock (SyncRoot)
        {
            int before = list.Count;
            change();
            (length, seenVersion) = (length + list.Count - before, Version);
        }
    }
}
