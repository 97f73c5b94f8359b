using System;
using System.Collections.Generic;
using System.Linq;

namespace Whet;

/// <summary>Implements IDictionary for an immutable or frozen dictionary, by refusing each change.</summary>
internal interface IReadOnlyDictionaryView<TKey, TValue> : IUntypedDictionary<TKey, TValue>
{
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => this.Select(pair => pair.Key).ToArray();
    ICollection<TValue> IDictionary<TKey, TValue>.Values => this.Select(pair => pair.Value).ToArray();
    TValue IDictionary<TKey, TValue>.this[TKey key]
    {
        get => ((IReadOnlyDictionary<TKey, TValue>)this)[key];
        set => throw new NotSupportedException();
    }
    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => throw new NotSupportedException();
    bool IDictionary<TKey, TValue>.Remove(TKey key) => throw new NotSupportedException();
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => true;
    void ICollection<KeyValuePair<TKey, TValue>>.Clear() => throw new NotSupportedException();
}
