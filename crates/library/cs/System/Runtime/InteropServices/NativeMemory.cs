using Whet;

namespace System.Runtime.InteropServices;

using Intrinsics = Whet.Intrinsics;

public static unsafe class NativeMemory
{
    public static void* Alloc(nuint byteCount) => Realloc(null, byteCount);
    public static void* Alloc(nuint elementCount, nuint elementSize) => Alloc(Product(elementCount, elementSize));
    public static void* AllocZeroed(nuint byteCount) => Granted(Zeroed(nuint.Max(byteCount, 1), 1));
    public static void* AllocZeroed(nuint elementCount, nuint elementSize) =>
        AllocZeroed(Product(elementCount, elementSize));
    public static void* Realloc(void* ptr, nuint byteCount) => Granted(Resize(ptr, nuint.Max(byteCount, 1)));
    public static void Free(void* ptr) => NativeCalls.Free((nint)ptr);
    public static void AlignedFree(void* ptr) => FreeAligned(ptr);
    public static void Clear(void* ptr, nuint byteCount) => Fill(ptr, byteCount, 0);
    public static void Fill(void* ptr, nuint byteCount, byte value) => Intrinsics.FillBytes(ptr, value, byteCount);
    public static void Copy(void* source, void* destination, nuint byteCount) =>
        Intrinsics.CopyBytes(destination, source, byteCount);

    public static void* AlignedAlloc(nuint byteCount, nuint alignment)
    {
        if (!nuint.IsPow2(alignment)) Throw.Argument("The alignment must be a power of two.");
        return Granted(Aligned(nuint.Max(byteCount, 1), nuint.Max(alignment, (nuint)sizeof(void*))));
    }

    static nuint Product(nuint count, nuint size) =>
        Intrinsics.MultiplyHigh(count, size) == 0 ? count * size : nuint.MaxValue;
    static void* Granted(void* memory) => memory != null ? memory : throw new OutOfMemoryException();

    [RuntimeImport("realloc")]
    static extern void* Resize(void* memory, nuint size);

    [RuntimeImport("calloc")]
    static extern void* Zeroed(nuint count, nuint size);

    [RuntimeImport("whet_aligned_allocate")]
    static extern void* Aligned(nuint size, nuint alignment);

    [RuntimeImport("whet_aligned_free")]
    static extern void FreeAligned(void* memory);
}
