using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>
/// The hash table inside dictionaries, sets and lookups. Entries lie in the order they were added, and a new one takes
/// the place that was freed last; programs see both facts when they enumerate.
/// </summary>
internal struct HashIndex<TKey, TValue>
{
    public struct Entry
    {
        public int Hash;

        /// <summary>
        /// One more than the index of the next entry in the chain. A free entry holds the complement.
        /// </summary>
        public int Next;
        public TKey Key;
        public TValue Value;
    }

    // A power of two in length. Like Next and free, each is one more than an index, so that zero ends a chain.
    int[] buckets;
    public Entry[] Entries;

    /// <summary>Null for the default, which then inlines.</summary>
    public IEqualityComparer<TKey> Comparer;

    /// <summary>How many entries have ever been in use.</summary>
    public int Used;
    public int Count;
    public int Version;
    int free;

    public readonly int Capacity => Entries is null ? 0 : Entries.Length;

    public void Initialize(int capacity, IEqualityComparer<TKey> comparer)
    {
        if (capacity < 0) Throw.ArgumentOutOfRange(nameof(capacity));
        if (capacity > 0) Resize(HashSizes.AtLeast(capacity));
        Comparer = comparer is GenericEqualityComparer<TKey> ? null : comparer;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public readonly ref Entry At(int index) => ref Intrinsics.TrustedElement(Entries, index);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    readonly int HashOf(TKey key) =>
        Comparer is null ? Defaults.Hash(key) : key is null ? 0 : Comparer.GetHashCode(key);

    // The low bits pass through, so consecutive keys neither collide nor scatter. The high bits choose a rotation.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    readonly ref int Bucket(int hash)
    {
        int mask = buckets.Length - 1;
        int rotation = (int)((ulong)(uint)(hash & ~mask) * 0x9E3779B9 >> 32);
        return ref Intrinsics.TrustedElement(buckets, (hash + rotation) & mask);
    }

    /// <summary>A race can close a chain into a ring.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    readonly void CheckChain(int steps)
    {
        if (steps > Entries.Length) CollectionErrors.Raced();
    }

    /// <summary>The index of the key's entry, or -1.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public readonly int Find(TKey key) => buckets is null ? -1 : Find(key, HashOf(key));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    readonly int Find(TKey key, int hash)
    {
        int link = Bucket(hash);
        for (int steps = 0; link != 0; steps++)
        {
            if (Intrinsics.MayRace()) CheckChain(steps);
            ref Entry entry = ref At(link - 1);
            if (entry.Hash == hash
                && (Comparer is null ? Defaults.Equal(entry.Key, key) : Comparer.Equals(entry.Key, key)))
                break;
            link = entry.Next;
        }
        return link - 1;
    }

    public readonly int Find<TAlternate>(TAlternate key, IAlternateEqualityComparer<TAlternate, TKey> comparer)
        where TAlternate : allows ref struct
    {
        if (buckets is null) return -1;
        int hash = comparer.GetHashCode(key), link = Bucket(hash);
        for (int steps = 0; link != 0; link = At(link - 1).Next)
        {
            if (Intrinsics.MayRace()) CheckChain(steps++);
            if (At(link - 1).Hash == hash && comparer.Equals(key, At(link - 1).Key)) break;
        }
        return link - 1;
    }

    /// <summary>
    /// The index of the key's entry, or the complement of the index of a new one, whose value is the default.
    /// </summary>
    public int FindOrAdd(TKey key)
    {
        int hash = HashOf(key), index = buckets is null ? -1 : Find(key, hash);
        if (index >= 0) return index;
        if (free != 0)
        {
            index = free - 1;
            free = ~At(index).Next;
        }
        else
        {
            if (Used == Capacity) Resize(HashSizes.After(Used));
            index = Used++;
        }
        ref Entry entry = ref At(index);
        ref int bucket = ref Bucket(hash);
        entry.Hash = hash;
        entry.Next = bucket;
        entry.Key = key;
        bucket = index + 1;
        Count++;
        Version++;
        return ~index;
    }

    // Removing leaves the version alone: it is allowed during an enumeration.
    public void RemoveAt(int index)
    {
        ref Entry entry = ref At(index);
        ref int link = ref Bucket(entry.Hash);
        for (int steps = 0; link != index + 1; link = ref At(link - 1).Next)
            if (Intrinsics.MayRace()) CheckChain(steps++);
        link = entry.Next;
        entry = default;
        entry.Next = ~free;
        free = index + 1;
        Count--;
    }

    public void Clear()
    {
        if (Used == 0) return;
        Backing.Clear(buckets, 0, buckets.Length);
        Backing.Clear(Entries, 0, Used);
        Used = Count = free = 0;
    }

    /// <summary>The index of the first entry in use at or after this one, or -1.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public readonly int NextInUse(int index)
    {
        for (; (uint)index < (uint)Used; index++)
            if (At(index).Next >= 0) return index;
        return -1;
    }

    public int EnsureCapacity(int capacity)
    {
        if (capacity < 0) Throw.ArgumentOutOfRange(nameof(capacity));
        if (capacity <= Capacity) return Capacity;
        Version++;
        Resize(HashSizes.AtLeast(capacity));
        return Capacity;
    }

    public void Trim(int capacity)
    {
        if (capacity < Count) Throw.ArgumentOutOfRange(nameof(capacity));
        capacity = HashSizes.AtLeast(capacity);
        if (capacity >= Capacity) return;
        int kept = 0;
        for (int i = NextInUse(0); i >= 0; i = NextInUse(i + 1)) At(kept++) = At(i);
        Used = kept;
        free = 0;
        Version++;
        Resize(capacity);
    }

    /// <summary>Takes the entries of a table with the same comparer, in their places.</summary>
    public void CopyFrom(in HashIndex<TKey, TValue> other)
    {
        this = other;
        buckets = Backing.Resized(buckets, buckets.Length, buckets.Length);
        Entries = Backing.Resized(Entries, Used, Entries.Length);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    void Resize(int capacity)
    {
        int bucketCount = 4;
        while (bucketCount < capacity + (long)(capacity >> 1) && bucketCount < 1 << 30) bucketCount *= 2;
        Entries = Backing.Resized(Entries, Used, capacity);
        buckets = new int[bucketCount];
        for (int i = 0; i < Used; i++)
        {
            ref Entry entry = ref At(i);
            if (entry.Next < 0) continue;
            ref int bucket = ref Bucket(entry.Hash);
            entry.Next = bucket;
            bucket = i + 1;
        }
    }
}
