using System.Collections;
using System.Collections.Generic;
using Whet;

namespace System.Runtime.CompilerServices;

/// <summary>
/// Nothing moves, so a key is found by its address. Its weak handle tells whether it is still the one.
/// </summary>
public sealed class ConditionalWeakTable<TKey, TValue> : IEnumerable<KeyValuePair<TKey, TValue>>
    where TKey : class where TValue : class
{
    /// <summary>The addresses are complemented, so that one left on a stack keeps nothing alive.</summary>
    readonly Dictionary<nint, nint> handles = [];
    int sweepAt = 16;

    public delegate TValue CreateValueCallback(TKey key);

    ~ConditionalWeakTable() => Clear();

    public bool TryGetValue(TKey key, out TValue value)
    {
        lock (handles)
        {
            bool found = handles.TryGetValue(Place(key), out nint handle) && WeakHandles.Get(handle) == key;
            value = found ? ValueOf(handle) : null;
            return found;
        }
    }

    public void Add(TKey key, TValue value)
    {
        if (!TryAdd(key, value)) throw new ArgumentException("An item with the same key has already been added.");
    }

    public bool TryAdd(TKey key, TValue value)
    {
        lock (handles)
        {
            if (TryGetValue(key, out _)) return false;
            AddOrUpdate(key, value);
            return true;
        }
    }

    public void AddOrUpdate(TKey key, TValue value)
    {
        lock (handles)
        {
            if (handles.Count >= sweepAt) Sweep();
            if (handles.TryGetValue(Place(key), out nint handle)) WeakHandles.Set(handle, key);
            else handles.Add(Place(key), handle = WeakHandles.New(key));
            WeakHandles.SetDependent(handle, value);
            GC.KeepAlive(key);
        }
    }

    public TValue GetOrAdd(TKey key, TValue value)
    {
        lock (handles) return !TryAdd(key, value) && TryGetValue(key, out TValue earlier) ? earlier : value;
    }

    public TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory)
    {
        ArgumentNullException.ThrowIfNull(valueFactory);
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key));
    }

    public TValue GetOrAdd<TArg>(TKey key, Func<TKey, TArg, TValue> valueFactory, TArg factoryArgument)
    {
        ArgumentNullException.ThrowIfNull(valueFactory);
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key, factoryArgument));
    }

    public TValue GetValue(TKey key, CreateValueCallback createValueCallback) =>
        GetOrAdd(key, (createValueCallback ?? throw new ArgumentNullException(nameof(createValueCallback))).Invoke);
    public TValue GetOrCreateValue(TKey key) => GetOrAdd(key, _ => Activator.CreateInstance<TValue>());
    public bool Remove(TKey key) => Remove(key, out _);

    public bool Remove(TKey key, out TValue value)
    {
        lock (handles)
        {
            if (!TryGetValue(key, out value)) return false;
            Drop(Place(key));
            return true;
        }
    }

    public void Clear()
    {
        lock (handles)
            foreach (nint place in handles.Keys) Drop(place);
    }

    IEnumerator IEnumerable.GetEnumerator() => Alive().GetEnumerator();
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() =>
        Alive().GetEnumerator();

    List<KeyValuePair<TKey, TValue>> Alive()
    {
        List<KeyValuePair<TKey, TValue>> pairs = [];
        lock (handles)
            foreach (nint handle in handles.Values)
                if (WeakHandles.Get(handle) is TKey key) pairs.Add(new(key, ValueOf(handle)));
        return pairs;
    }

    void Sweep()
    {
        foreach (var (place, handle) in handles)
            if (WeakHandles.Get(handle) is null) Drop(place);
        sweepAt = 2 * handles.Count + 16;
    }

    void Drop(nint place)
    {
        if (handles.Remove(place, out nint handle)) WeakHandles.Free(handle);
    }

    static TValue ValueOf(nint handle) => Unsafe.As<TValue>(WeakHandles.GetDependent(handle));
    static nint Place(TKey key) =>
        ~Whet.Intrinsics.Reinterpret<object, nint>(key ?? throw new ArgumentNullException(nameof(key)));
}
