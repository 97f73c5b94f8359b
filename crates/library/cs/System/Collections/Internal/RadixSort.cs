using System;

namespace Whet;

/// <summary>A stable sort of integral keys, a byte at a time. It skips the bytes in which all keys agree.</summary>
internal static class RadixSort
{
    const int Digits = 256;

    public static bool Pays<TKey>(int count) => count >= 24 * Intrinsics.SizeOf<TKey>();

    public static void Sort<TKey, TValue>(Span<TKey> keys, Span<TValue> values, bool descends)
    {
        long varying = 0, sample = Intrinsics.ToBits(keys[0]);
        bool isSorted = !descends;
        for (int i = 1; i < keys.Length; i++)
        {
            varying |= Intrinsics.ToBits(keys[i]) ^ sample;
            isSorted &= !DefaultOrder<TKey>.Less(keys[i], keys[i - 1]);
        }
        if (isSorted) return;

        int width = 8 * Intrinsics.SizeOf<TKey>();
        long flipped = (Intrinsics.IsSigned<TKey>() ? 1L << (width - 1) : 0) ^ (descends ? -1 : 0);
        Span<TKey> fromKeys = keys, toKeys = new TKey[keys.Length];
        Span<TValue> fromValues = values, toValues = new TValue[values.Length];
        Span<int> places = new int[Digits];
        for (int shift = 0; shift < width; shift += 8)
        {
            if ((byte)(varying >> shift) == 0) continue;
            places.Clear();
            foreach (TKey key in fromKeys) places[(byte)((Intrinsics.ToBits(key) ^ flipped) >> shift)]++;
            for (int digit = 0, total = 0; digit < Digits; digit++)
                (places[digit], total) = (total, total + places[digit]);
            for (int i = 0; i < fromKeys.Length; i++)
            {
                int place = places[(byte)((Intrinsics.ToBits(fromKeys[i]) ^ flipped) >> shift)]++;
                toKeys[place] = fromKeys[i];
                if (typeof(TValue) != typeof(NoValue)) toValues[place] = fromValues[i];
            }
            Exchange(ref fromKeys, ref toKeys);
            Exchange(ref fromValues, ref toValues);
        }
        fromKeys.CopyTo(keys);
        fromValues.CopyTo(values);
    }

    static void Exchange<T>(ref Span<T> first, ref Span<T> second)
    {
        Span<T> held = first;
        first = second;
        second = held;
    }
}
