using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Whet.Linq;

/// <summary>
/// Sum, Min and Max of the integers in an array or a list, as loops that have no exits and so vectorise.
/// </summary>
internal static class IntegerFolds<T>
{
    /// <summary>Empty for any other sequence.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ReadOnlySpan<T> Stored(IEnumerable<T> source) =>
        source is T[] array ? Backing.Prefix(array, array.Length)
            : source is List<T> list ? Backing.Prefix(list.items, list.size) : default;

    /// <summary>False if a partial sum might not fit T, in which case the order of the additions matters.</summary>
    public static bool TrySum(ReadOnlySpan<T> values, out long sum)
    {
        T total = default, magnitudes = default;
        foreach (T value in values)
        {
            long bits = Intrinsics.ToBits(value);
            total = Intrinsics.FromBits<T>(Intrinsics.ToBits(total) + bits);
            magnitudes = Intrinsics.FromBits<T>(Intrinsics.ToBits(magnitudes) | bits ^ bits >> 63);
        }
        sum = Intrinsics.ToBits(total);
        return Intrinsics.ToBits(magnitudes) < (long.MaxValue >> 64 - 8 * Intrinsics.SizeOf<T>()) >> int.Log2(
            values.Length)
            + 1;
    }

    /// <summary>For elements narrower than a long, which then cannot overflow.</summary>
    public static long WideSum(ReadOnlySpan<T> values)
    {
        long sum = 0;
        foreach (T value in values) sum += Intrinsics.ToBits(value);
        return sum;
    }

    public static T Extreme(ReadOnlySpan<T> values, bool isGreatest)
    {
        T best = values[0];
        if (isGreatest) foreach (T value in values) best = DefaultOrder<T>.Less(best, value) ? value : best;
        else foreach (T value in values) best = DefaultOrder<T>.Less(value, best) ? value : best;
        return best;
    }
}
