using System.Collections.Generic;
using Whet;

namespace System.Collections.ObjectModel;

public class ReadOnlyDictionary<TKey, TValue>(IDictionary<TKey, TValue> dictionary) :
    IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>, IDictionary, IUntypedDictionary<TKey, TValue>
{
    public static ReadOnlyDictionary<TKey, TValue> Empty => field ??= new(new Dictionary<TKey, TValue>());

    protected IDictionary<TKey, TValue> Dictionary { get; } =
        dictionary ?? throw new ArgumentNullException(nameof(dictionary));

    public int Count => Dictionary.Count;
    public KeyCollection Keys => field ??= new(Dictionary.Keys);
    public ValueCollection Values => field ??= new(Dictionary.Values);
    public TValue this[TKey key] => Dictionary[key];
    public bool ContainsKey(TKey key) => Dictionary.ContainsKey(key);
    public bool TryGetValue(TKey key, out TValue value) => Dictionary.TryGetValue(key, out value);
    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => Dictionary.GetEnumerator();

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    TValue IDictionary<TKey, TValue>.this[TKey key] { get => this[key]; set => throw CollectionErrors.ReadOnly(); }
    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => throw CollectionErrors.ReadOnly();
    bool IDictionary<TKey, TValue>.Remove(TKey key) => throw CollectionErrors.ReadOnly();
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => true;
    void ICollection<KeyValuePair<TKey, TValue>>.Clear() => throw CollectionErrors.ReadOnly();

    public sealed class KeyCollection : ICollection<TKey>, IReadOnlyCollection<TKey>, ICollection, ICollectionView<TKey>
    {
        readonly ICollection<TKey> items;

        internal KeyCollection(ICollection<TKey> items) => this.items = items;

        public int Count => items.Count;
        public bool Contains(TKey item) => items.Contains(item);
        public void CopyTo(TKey[] array, int arrayIndex) => items.CopyTo(array, arrayIndex);
        public IEnumerator<TKey> GetEnumerator() => items.GetEnumerator();
    }

    public sealed class ValueCollection : ICollection<TValue>, IReadOnlyCollection<TValue>, ICollection,
        ICollectionView<TValue>
    {
        readonly ICollection<TValue> items;

        internal ValueCollection(ICollection<TValue> items) => this.items = items;

        public int Count => items.Count;
        public bool Contains(TValue item) => items.Contains(item);
        public void CopyTo(TValue[] array, int arrayIndex) => items.CopyTo(array, arrayIndex);
        public IEnumerator<TValue> GetEnumerator() => items.GetEnumerator();
    }
}
