using System;
using System.Collections;
using System.Collections.Generic;

namespace Whet;

/// <summary>
/// Implements IDictionary, and the members that treat it as a collection of pairs, for a generic dictionary.
/// </summary>
internal interface IUntypedDictionary<TKey, TValue> :
    IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IDictionary,
        IUntypedCollection<KeyValuePair<TKey, TValue>>
{
    private IDictionary<TKey, TValue> Typed => this;

    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Typed.Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Typed.Values;
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> item) =>
        Typed.Add(item.Key, item.Value);
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) =>
        Typed.Contains(item) && Typed.Remove(item.Key);

    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) =>
        Typed.TryGetValue(item.Key, out TValue value) && Defaults.Equal(value, item.Value);

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index)
    {
        CollectionErrors.CheckTarget(array, index, Typed.Count);
        foreach (KeyValuePair<TKey, TValue> pair in Typed) array[index++] = pair;
    }

    bool IDictionary.IsFixedSize => Typed.IsReadOnly;
    bool IDictionary.IsReadOnly => Typed.IsReadOnly;
    ICollection IDictionary.Keys => (ICollection)Typed.Keys;
    ICollection IDictionary.Values => (ICollection)Typed.Values;
    void IDictionary.Clear() => Typed.Clear();
    bool IDictionary.Contains(object key) => Argument.Required(key) is TKey typed && Typed.ContainsKey(typed);
    IDictionaryEnumerator IDictionary.GetEnumerator() => new EntryEnumerator<TKey, TValue>(Typed.GetEnumerator());

    object IDictionary.this[object key]
    {
        get => Argument.Required(key) is TKey typed && Typed.TryGetValue(typed, out TValue value) ? value : null;
        set =>
            Typed[CollectionErrors.Typed<TKey>(key, nameof(key))] =
                CollectionErrors.Typed<TValue>(value, nameof(value));
    }

    void IDictionary.Add(object key, object value) =>
        Typed.Add(CollectionErrors.Typed<TKey>(key, nameof(key)), CollectionErrors.Typed<TValue>(value, nameof(value)));

    void IDictionary.Remove(object key)
    {
        if (Argument.Required(key) is TKey typed) Typed.Remove(typed);
    }
}

internal interface IKeyView<T> : ICollectionView<T>
{
    NotSupportedException ICollectionView<T>.Refusal() =>
        new("Mutating a key collection derived from a dictionary is not allowed.");
}

internal interface IValueView<T> : ICollectionView<T>
{
    NotSupportedException ICollectionView<T>.Refusal() =>
        new("Mutating a value collection derived from a dictionary is not allowed.");
}

internal sealed class EntryEnumerator<TKey, TValue>(IEnumerator<KeyValuePair<TKey, TValue>> pairs)
    : IDictionaryEnumerator
{
    bool hasCurrent;

    public object Current => Entry;
    public object Key => Entry.Key;
    public object Value => Entry.Value;
    public bool MoveNext() => hasCurrent = pairs.MoveNext();

    public DictionaryEntry Entry
    {
        get
        {
            if (!hasCurrent) CollectionErrors.NoCurrent();
            return new(pairs.Current.Key, pairs.Current.Value);
        }
    }

    public void Reset()
    {
        pairs.Reset();
        hasCurrent = false;
    }
}
