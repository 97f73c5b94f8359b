using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Whet;

namespace System.Runtime.InteropServices;

public static class CollectionsMarshal
{
    public static Span<T> AsSpan<T>(List<T> list) => list is null ? default : list.Span;

    public static void SetCount<T>(List<T> list, int count)
    {
        if (count < 0) Throw.ArgumentOutOfRange(nameof(count), CollectionErrors.NeedsNonNegative);
        if (count > list.Capacity) list.EnsureCapacity(count);
        else if (count < list.size) Backing.Release(list.items, count, list.size - count);
        list.size = count;
        list.version++;
    }

    public static ref TValue GetValueRefOrNullRef<TKey, TValue>(Dictionary<TKey, TValue> dictionary, TKey key)
    {
        int index = dictionary.Find(key);
        return ref index < 0 ? ref Unsafe.NullRef<TValue>() : ref dictionary.table.At(index).Value;
    }

    public static ref TValue GetValueRefOrAddDefault<TKey, TValue>(
        Dictionary<TKey, TValue> dictionary, TKey key, out bool exists) =>
        ref dictionary.Place(key, out exists);

    public static ref TValue GetValueRefOrNullRef<TKey, TValue, TAlternateKey>(
        Dictionary<TKey, TValue>.AlternateLookup<TAlternateKey> dictionary, TAlternateKey key)
        where TAlternateKey : allows ref struct
    {
        int index = dictionary.Find(key);
        return ref index < 0 ? ref Unsafe.NullRef<TValue>() : ref dictionary.Dictionary.table.At(index).Value;
    }

    public static ref TValue GetValueRefOrAddDefault<TKey, TValue, TAlternateKey>(
        Dictionary<TKey, TValue>.AlternateLookup<TAlternateKey> dictionary, TAlternateKey key, out bool exists)
        where TAlternateKey : allows ref struct =>
        ref dictionary.Place(key, out exists);
}
