using System.Collections.Generic;
using Whet;

namespace System.Collections.ObjectModel;

public abstract class KeyedCollection<TKey, TItem> : Collection<TItem>
{
    readonly Dictionary<TKey, TItem> byKey;
    readonly int threshold;
    bool exposesDictionary;

    protected KeyedCollection() : this(null, 0) { }
    protected KeyedCollection(IEqualityComparer<TKey> comparer) : this(comparer, 0) { }

    protected KeyedCollection(IEqualityComparer<TKey> comparer, int dictionaryCreationThreshold)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(dictionaryCreationThreshold, -1);
        byKey = new(comparer);
        threshold = dictionaryCreationThreshold < 0 ? int.MaxValue : dictionaryCreationThreshold;
    }

    public IEqualityComparer<TKey> Comparer => byKey.Comparer;
    protected IDictionary<TKey, TItem> Dictionary => exposesDictionary ? byKey : null;

    public TItem this[TKey key] => byKey[key];

    public bool Contains(TKey key) => byKey.ContainsKey(key);
    public bool TryGetValue(TKey key, out TItem item) => byKey.TryGetValue(key, out item);
    public bool Remove(TKey key) => byKey.TryGetValue(key, out TItem item) && Remove(item);

    protected abstract TKey GetKeyForItem(TItem item);

    protected void ChangeItemKey(TItem item, TKey newKey)
    {
        if (!Items.Contains(item))
            Throw.Argument("The specified item does not exist in this KeyedCollection.", nameof(item));
        Rekey(GetKeyForItem(item), newKey, item);
    }

    protected override void ClearItems()
    {
        base.ClearItems();
        byKey.Clear();
    }

    protected override void InsertItem(int index, TItem item)
    {
        if (GetKeyForItem(item) is { } key) byKey.Add(key, item);
        exposesDictionary |= byKey.Count > threshold;
        base.InsertItem(index, item);
    }

    protected override void RemoveItem(int index)
    {
        if (GetKeyForItem(Items[index]) is { } key) byKey.Remove(key);
        base.RemoveItem(index);
    }

    protected override void SetItem(int index, TItem item)
    {
        Rekey(GetKeyForItem(Items[index]), GetKeyForItem(item), item);
        base.SetItem(index, item);
    }

    void Rekey(TKey oldKey, TKey newKey, TItem item)
    {
        if (Comparer.Equals(oldKey, newKey))
        {
            if (newKey is not null) byKey[newKey] = item;
            return;
        }
        if (newKey is not null) byKey.Add(newKey, item);
        if (oldKey is not null) byKey.Remove(oldKey);
    }
}
