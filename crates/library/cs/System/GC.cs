using Whet;

namespace System;

public enum GCCollectionMode { Default, Forced, Optimized, Aggressive }

public static class GC
{
    public static int MaxGeneration => 2;

    public static void Collect()
    {
        CollectAll();
        Finalizers.Notify();
    }

    public static void Collect(int generation) => Collect(generation, GCCollectionMode.Default);
    public static void Collect(int generation, GCCollectionMode mode) => Collect(generation, mode, true);
    public static void Collect(int generation, GCCollectionMode mode, bool blocking) =>
        Collect(generation, mode, blocking, false);

    public static void Collect(int generation, GCCollectionMode mode, bool blocking, bool compacting)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(generation);
        Collect();
    }

    public static int CollectionCount(int generation)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(generation);
        return generation > MaxGeneration ? 0 : Collections();
    }

    public static long GetTotalMemory(bool forceFullCollection)
    {
        if (forceFullCollection) Collect();
        return TotalMemory();
    }

    [RuntimeImport("whet_allocated_bytes")]
    public static extern long GetAllocatedBytesForCurrentThread();

    public static long GetTotalAllocatedBytes(bool precise = false) => GetAllocatedBytesForCurrentThread();
    public static void KeepAlive(object obj) => Intrinsics.KeepAlive(obj);

    // These are hints. Native memory has no say in when whet collects.
    public static void AddMemoryPressure(long bytesAllocated) =>
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bytesAllocated);
    public static void RemoveMemoryPressure(long bytesAllocated) =>
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bytesAllocated);
    public static T[] AllocateArray<T>(int length, bool pinned = false) => new T[length];
    public static T[] AllocateUninitializedArray<T>(int length, bool pinned = false) => new T[length];

    public static void SuppressFinalize(object obj) =>
        Finalizers.Suppress(obj ?? throw new ArgumentNullException(nameof(obj)));
    public static void ReRegisterForFinalize(object obj) =>
        Finalizers.Register(obj ?? throw new ArgumentNullException(nameof(obj)));
    public static void WaitForPendingFinalizers() => Finalizers.WaitUntilIdle();

    [RuntimeImport("whet_collect")]
    static extern void CollectAll();

    [RuntimeImport("whet_collection_count")]
    static extern int Collections();

    [RuntimeImport("whet_total_memory")]
    static extern long TotalMemory();
}
