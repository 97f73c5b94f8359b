using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Threading;

namespace System.Collections.Immutable;

public static class ImmutableInterlocked
{
    public static bool Update<T>(ref T location, Func<T, T> transformer) where T : class
    {
        ArgumentNullException.ThrowIfNull(transformer);
        return Update(ref location, static (value, transform) => transform(value), transformer);
    }

    public static bool Update<T, TArg>(ref T location, Func<T, TArg, T> transformer, TArg transformerArgument)
        where T : class
    {
        ArgumentNullException.ThrowIfNull(transformer);
        while (true)
        {
            T old = Volatile.Read(ref location), changed = transformer(old, transformerArgument);
            if (changed == old) return false;
            if (Interlocked.CompareExchange(ref location, changed, old) == old) return true;
        }
    }

    public static bool Update<T>(ref ImmutableArray<T> location,
        Func<ImmutableArray<T>, ImmutableArray<T>> transformer) =>
        Update(ref Inner(ref location), array =>
            ImmutableCollectionsMarshal.AsArray(transformer(ImmutableCollectionsMarshal.AsImmutableArray(array))));
    public static ImmutableArray<T> InterlockedExchange<T>(ref ImmutableArray<T> location, ImmutableArray<T> value) =>
        ImmutableCollectionsMarshal.AsImmutableArray(Interlocked.Exchange(ref Inner(ref location), Inner(ref value)));
    public static ImmutableArray<T> InterlockedCompareExchange<T>(ref ImmutableArray<T> location,
        ImmutableArray<T> value, ImmutableArray<T> comparand) =>
        ImmutableCollectionsMarshal.AsImmutableArray(
            Interlocked.CompareExchange(ref Inner(ref location), Inner(ref value), Inner(ref comparand)));
    public static bool InterlockedInitialize<T>(ref ImmutableArray<T> location, ImmutableArray<T> value) =>
        InterlockedCompareExchange(ref location, value, default).IsDefault;

    public static void Push<T>(ref ImmutableStack<T> location, T value) =>
        Update(ref location, stack => stack.Push(value));
    public static void Enqueue<T>(ref ImmutableQueue<T> location, T value) =>
        Update(ref location, queue => queue.Enqueue(value));
    public static bool TryPop<T>(ref ImmutableStack<T> location, out T value) =>
        Take(ref location, stack => stack.IsEmpty ? (stack, default) : (stack.Pop(), stack.Peek()), out value);
    public static bool TryDequeue<T>(ref ImmutableQueue<T> location, out T value) =>
        Take(ref location, queue => queue.IsEmpty ? (queue, default) : (queue.Dequeue(), queue.Peek()), out value);

    public static bool TryAdd<TKey, TValue>(ref ImmutableDictionary<TKey, TValue> location, TKey key, TValue value) =>
        Update(ref location, map => map.ContainsKey(key) ? map : map.Add(key, value));
    public static bool TryRemove<TKey, TValue>(ref ImmutableDictionary<TKey, TValue> location, TKey key,
        out TValue value) => Take(ref location, map => (map.Remove(key), map.GetValueOrDefault(key)), out value);
    public static TValue GetOrAdd<TKey, TValue>(ref ImmutableDictionary<TKey, TValue> location, TKey key,
        TValue value) => AddOrUpdate(ref location, key, value, (_, old) => old);
    public static TValue GetOrAdd<TKey, TValue>(ref ImmutableDictionary<TKey, TValue> location, TKey key,
        Func<TKey, TValue> valueFactory) =>
        location.TryGetValue(key, out TValue value) ? value : GetOrAdd(ref location, key, valueFactory(key));
    public static TValue AddOrUpdate<TKey, TValue>(ref ImmutableDictionary<TKey, TValue> location, TKey key,
        TValue addValue, Func<TKey, TValue, TValue> updateValueFactory) =>
        AddOrUpdate(ref location, key, _ => addValue, updateValueFactory);

    public static TValue AddOrUpdate<TKey, TValue>(ref ImmutableDictionary<TKey, TValue> location, TKey key,
        Func<TKey, TValue> addValueFactory, Func<TKey, TValue, TValue> updateValueFactory)
    {
        TValue stored = default;
        Update(ref location, map => map.SetItem(key, stored = map.TryGetValue(key, out TValue old)
            ? updateValueFactory(key, old) : addValueFactory(key)));
        return stored;
    }

    public static bool TryUpdate<TKey, TValue>(ref ImmutableDictionary<TKey, TValue> location, TKey key,
        TValue newValue, TValue comparisonValue)
    {
        bool matches = false;
        Update(ref location, map => (matches = map.Contains(new(key, comparisonValue))) ? map.SetItem(key, newValue)
            : map);
        return matches;
    }

    static bool Take<T, TItem>(ref T location, Func<T, (T Remaining, TItem Item)> split, out TItem value)
        where T : class
    {
        (T Remaining, TItem Item) parts = default;
        bool isTaken = Update(ref location, whole => (parts = split(whole)).Remaining);
        value = parts.Item;
        return isTaken;
    }

    static ref T[] Inner<T>(ref ImmutableArray<T> array) => ref Unsafe.As<ImmutableArray<T>, T[]>(ref array);
}
