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
        if (count > 0) Copy(items, 0, resized, 0, count);
        return resized;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Copy<T>(T[] source, int from, T[] target, int to, int count) => Memory.Move(
        ref Intrinsics.TrustedRange(target, to, count), in Intrinsics.TrustedRange(source, from, count), count);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Clear<T>(T[] items, int index, int count) =>
        Memory.Clear(ref Intrinsics.TrustedRange(items, index, count), count);

    /// <summary>Lets the collector have what these unused places refer to.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Release<T>(T[] items, int index, int count)
    {
        if (Intrinsics.ContainsReferences<T>()) Clear(items, index, count);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Span<T> Prefix<T>(T[] items, int count) => new(ref Intrinsics.TrustedRange(items, 0, count), count);

    public static bool IsWorthTrimming(int count, int capacity) => count < (int)(capacity * 0.9);
}

/// <summary>The value type of a table or sort that has keys alone.</summary>
internal struct NoValue;
