using System.Diagnostics.CodeAnalysis;
using Whet;

namespace System.Threading;

public static class Interlocked
{
    public static int Increment(ref int location) => Add(ref location, 1);
    public static uint Increment(ref uint location) => Add(ref location, 1);
    public static long Increment(ref long location) => Add(ref location, 1);
    public static ulong Increment(ref ulong location) => Add(ref location, 1);
    public static int Decrement(ref int location) => Add(ref location, -1);
    public static uint Decrement(ref uint location) => Add(ref location, uint.MaxValue);
    public static long Decrement(ref long location) => Add(ref location, -1);
    public static ulong Decrement(ref ulong location) => Add(ref location, ulong.MaxValue);
    public static int Add(ref int location1, int value) => Intrinsics.FetchAdd(ref location1, value) + value;
    public static uint Add(ref uint location1, uint value) => Intrinsics.FetchAdd(ref location1, value) + value;
    public static long Add(ref long location1, long value) => Intrinsics.FetchAdd(ref location1, value) + value;
    public static ulong Add(ref ulong location1, ulong value) => Intrinsics.FetchAdd(ref location1, value) + value;
    public static int And(ref int location1, int value) => Mask(ref location1, value, 0);
    public static uint And(ref uint location1, uint value) => Mask(ref location1, value, 0);
    public static long And(ref long location1, long value) => Mask(ref location1, value, 0);
    public static ulong And(ref ulong location1, ulong value) => Mask(ref location1, (long)value, 0);
    public static int Or(ref int location1, int value) => Mask(ref location1, -1, value);
    public static uint Or(ref uint location1, uint value) => Mask(ref location1, -1, value);
    public static long Or(ref long location1, long value) => Mask(ref location1, -1, value);
    public static ulong Or(ref ulong location1, ulong value) => Mask(ref location1, -1, (long)value);
    public static long Read(ref readonly long location) => Intrinsics.VolatileRead(in location);
    public static ulong Read(ref readonly ulong location) => Intrinsics.VolatileRead(in location);
    public static T Exchange<T>([NotNullIfNotNull(nameof(value))] ref T location1, T value) =>
        Intrinsics.Exchange(ref location1, value);
    public static T CompareExchange<T>(ref T location1, T value, T comparand) =>
        Intrinsics.CompareExchange(ref location1, value, comparand);
    public static void MemoryBarrier() => Intrinsics.Fence();

    static T Mask<T>(ref T location, long keep, long set)
    {
        while (true)
        {
            T seen = location;
            long bits = Intrinsics.ToBits(seen);
            if (Intrinsics.ToBits(CompareExchange(ref location, Intrinsics.FromBits<T>(bits & keep | set), seen))
                == bits)
                return seen;
        }
    }
}

public static class Volatile
{
    public static T Read<T>(ref readonly T location) => Intrinsics.VolatileRead(in location);
    public static void Write<T>([NotNullIfNotNull(nameof(value))] ref T location, T value) =>
        Intrinsics.VolatileWrite(ref location, value);
}
