using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>Unchecked bulk operations on elements of any type.</summary>
internal static unsafe class Memory
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Move<T>(ref T target, ref readonly T source, int count)
    {
        nuint bytes = (nuint)(uint)count * (nuint)Intrinsics.SizeOf<T>();
        Intrinsics.CopyBytes(Intrinsics.AddressOf(in target), Intrinsics.AddressOf(in source), bytes);
        if (Intrinsics.ContainsReferences<T>()) WriteBarrier(Intrinsics.AddressOf(in target), bytes);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Clear<T>(ref T first, int count) =>
        Intrinsics.FillBytes(Intrinsics.AddressOf(in first), 0, (nuint)(uint)count * (nuint)Intrinsics.SizeOf<T>());

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool BytesEqual<T>(ref readonly T left, ref readonly T right, int count) =>
        CompareBytes(
            Intrinsics.AddressOf(in left), Intrinsics.AddressOf(in right),
            (nuint)(uint)count * (nuint)Intrinsics.SizeOf<T>())
            == 0;

    [RuntimeImport("whet_write_barrier_range")]
    public static extern void WriteBarrier(void* first, nuint bytes);

    [RuntimeImport("memcmp")]
    public static extern int CompareBytes(void* left, void* right, nuint count);
}
