using System;
using System.Collections;
using System.Collections.Generic;

namespace Whet;

/// <summary>Implements ICollection for a generic collection.</summary>
internal interface IUntypedCollection<T> : IReadOnlyCollection<T>, ICollection
{
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();

    void ICollection.CopyTo(Array array, int index)
    {
        CollectionErrors.CheckTarget(array, index, ((ICollection)this).Count);
        if (array is not (T[] or object[] or DictionaryEntry[]))
            Throw.Argument("Target array type is not compatible with the type of items in the collection.");
        if (array is DictionaryEntry[] entries && this is IDictionary dictionary)
            foreach (DictionaryEntry entry in dictionary) entries[index++] = entry;
        else
            foreach (T item in (IEnumerable<T>)this) array.SetValue(item, index++);
    }
}

/// <summary>Implements IList for a generic list.</summary>
internal interface IUntypedList<T> : IList<T>, IReadOnlyList<T>, IList, IUntypedCollection<T>
{
    private IList<T> Typed => this;

    bool IList.IsFixedSize => Typed.IsReadOnly;
    bool IList.IsReadOnly => Typed.IsReadOnly;
    object IList.this[int index]
    {
        get => Typed[index];
        set => Typed[index] = CollectionErrors.Typed<T>(value, nameof(value));
    }
    void IList.Clear() => Typed.Clear();
    bool IList.Contains(object value) => CollectionErrors.Fits<T>(value) && Typed.Contains((T)value);
    int IList.IndexOf(object value) => CollectionErrors.Fits<T>(value) ? Typed.IndexOf((T)value) : -1;
    void IList.Insert(int index, object value) =>
        Typed.Insert(index, CollectionErrors.Typed<T>(value, nameof(value), "item"));
    void IList.RemoveAt(int index) => Typed.RemoveAt(index);

    int IList.Add(object value)
    {
        Typed.Add(CollectionErrors.Typed<T>(value, nameof(value), "item"));
        return Typed.Count - 1;
    }

    void IList.Remove(object value)
    {
        if (CollectionErrors.Fits<T>(value)) Typed.Remove((T)value);
    }
}

/// <summary>Implements the members that would change a collection that is only a view, by refusing.</summary>
internal interface ICollectionView<T> : ICollection<T>, IUntypedCollection<T>
{
    NotSupportedException Refusal() => CollectionErrors.ReadOnly();

    bool ICollection<T>.IsReadOnly => true;
    void ICollection<T>.Add(T item) => throw Refusal();
    void ICollection<T>.Clear() => throw Refusal();
    bool ICollection<T>.Remove(T item) => throw Refusal();
}

internal interface IListView<T> : ICollectionView<T>, IUntypedList<T>
{
    T IList<T>.this[int index] { get => ((IReadOnlyList<T>)this)[index]; set => throw Refusal(); }
    void IList<T>.Insert(int index, T item) => throw Refusal();
    void IList<T>.RemoveAt(int index) => throw Refusal();
}
