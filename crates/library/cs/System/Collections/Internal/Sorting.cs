using System;
using System.Collections.Generic;

namespace Whet;

/// <summary>
/// Unstable sorting and binary search, as arrays, spans and lists offer them. A null comparer is the default.
/// </summary>
internal static class Sorting
{
    public static void Sort<T>(Span<T> keys, IComparer<T> comparer) => Sort(keys, default(Span<NoValue>), comparer);

    public static void Sort<T>(Span<T> keys, Comparison<T> comparison) =>
        Introsort<T, NoValue, ComparisonOrder<T>>.Sort(keys, default, new(comparison), comparison);

    public static void Sort<TKey, TValue>(Span<TKey> keys, Span<TValue> values, IComparer<TKey> comparer)
    {
        if (comparer is null or GenericComparer<TKey>) Sort(keys, values);
        else Introsort<TKey, TValue, ComparerOrder<TKey>>.Sort(keys, values, new(comparer), comparer);
    }

    public static void Sort<T>(Span<T> keys) => Sort(keys, default(Span<NoValue>));

    static void Sort<TKey, TValue>(Span<TKey> keys, Span<TValue> values)
    {
        // Equal integers cannot be told apart, so any algorithm gives .NET's result.
        if (Intrinsics.IsIntegral<TKey>() && typeof(TValue) == typeof(NoValue) && RadixSort.Pays<TKey>(keys.Length))
        {
            RadixSort.Sort(keys, values, false);
            return;
        }
        if (typeof(TKey) == typeof(double) || typeof(TKey) == typeof(float))
        {
            int count = MoveNaNsToFront(keys, values);
            keys = keys.Slice(count);
            if (typeof(TValue) != typeof(NoValue)) values = values.Slice(count);
        }
        if (typeof(TKey) == typeof(double) && typeof(TValue) == typeof(NoValue)
            && TrySortBits(Intrinsics.Reinterpret<Span<TKey>, Span<long>>(keys)))
            return;
        Introsort<TKey, TValue, DefaultOrder<TKey>>.Sort(keys, values, default, null);
    }

    /// <summary>Sorts doubles as integers, unless one is -0, whose place among the zeros can be seen.</summary>
    static bool TrySortBits(Span<long> bits)
    {
        if (!RadixSort.Pays<long>(bits.Length) || bits.Contains(long.MinValue)) return false;
        FlipNegatives(bits);
        RadixSort.Sort(bits, default(Span<NoValue>), false);
        FlipNegatives(bits);
        return true;
    }

    static void FlipNegatives(Span<long> bits)
    {
        foreach (ref long each in bits) each ^= each >> 63 >>> 1;
    }

    static int MoveNaNsToFront<TKey, TValue>(Span<TKey> keys, Span<TValue> values)
    {
        int count = 0;
        for (int i = 0; i < keys.Length; i++)
        {
            bool isNaN = typeof(TKey) == typeof(float)
                ? float.IsNaN(Intrinsics.Reinterpret<TKey, float>(keys[i]))
                : double.IsNaN(Intrinsics.Reinterpret<TKey, double>(keys[i]));
            if (isNaN) Introsort<TKey, TValue, DefaultOrder<TKey>>.Swap(keys, values, count++, i);
        }
        return count;
    }

    /// <summary>The index of the value, or the complement of the index at which it belongs.</summary>
    public static int BinarySearch<T>(ReadOnlySpan<T> sorted, T value, IComparer<T> comparer)
    {
        try
        {
            int low = 0, high = sorted.Length - 1;
            while (low <= high)
            {
                int middle = (low + high) >>> 1;
                int order = comparer is null
                    ? Defaults.Compare(sorted[middle], value)
                    : comparer.Compare(sorted[middle], value);
                if (order == 0) return middle;
                if (order < 0) low = middle + 1;
                else high = middle - 1;
            }
            return ~low;
        }
        catch (Exception cause)
        {
            throw Failure(cause);
        }
    }

    public static InvalidOperationException Failure(Exception cause) =>
        new("Failed to compare two elements in the array.", cause);

    public static Exception Failure(Exception cause, object comparer) => cause is not IndexOutOfRangeException
        ? Failure(cause)
        : new ArgumentException(
            "Unable to sort because the IComparer.Compare() method returns inconsistent results. Either a value does "
                + "not compare equal to itself, " +
            "or one value repeatedly compared to another value yields different results. IComparer: '"
                + comparer?.ToString() + "'.");
}
