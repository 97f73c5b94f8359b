using System;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>
/// The arrays behind growing collections. Their element type is exact, so stores need no covariance check.
/// </summary>
internal static class Backing
{
    const int FirstCapacity = 4;

    public static int Grown(int capacity, int needed)
    {
        long doubled = capacity == 0 ? FirstCapacity : 2L * capacity;
        if (doubled > Array.MaxLength) doubled = Array.MaxLength;
        return doubled < needed ? needed : (int)doubled;
    }

    /// <summary>A new array that starts with the first count items.</summary>
    public static T[] Resized<T>(T[] items, int count, int capacity)
    {
        var resized = new T[capacity];
        if (count > 0) Memory.Move(ref Intrinsics.FirstElement(resized), in Intrinsics.FirstElement(items), count);
        return resized;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Move<T>(T[] items, int from, int to, int count) =>
        Memory.Move(ref Intrinsics.UncheckedElement(items, to), in Intrinsics.UncheckedElement(items, from), count);

    /// <summary>Lets the collector have what these unused places refer to.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Release<T>(T[] items, int index, int count)
    {
        if (Intrinsics.ContainsReferences<T>()) Memory.Clear(ref Intrinsics.UncheckedElement(items, index), count);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Span<T> Prefix<T>(T[] items, int count) => new(ref Intrinsics.FirstElement(items), count);

    public static bool IsWorthTrimming(int count, int capacity) => count < (int)(capacity * 0.9);
}

/// <summary>The value type of a table or sort that has keys alone.</summary>
internal struct NoValue;
