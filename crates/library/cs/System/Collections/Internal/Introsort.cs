using System;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>
/// Quicksort that falls back on heapsort. Its pivots and thresholds decide where equal keys end up, and programs print
/// that, so they are those of .NET.
/// </summary>
internal static class Introsort<TKey, TValue, TOrder> where TOrder : struct, IOrder<TKey>
{
    const int InsertionLimit = 16;

    public static void Sort(Span<TKey> keys, Span<TValue> values, TOrder order, object comparer)
    {
        int depth = 0;
        for (int length = keys.Length; length > 0; length >>= 1) depth += 2;
        try
        {
            Sort(keys, values, 0, keys.Length - 1, depth, order);
        }
        catch (Exception cause)
        {
            throw Sorting.Failure(cause, comparer);
        }
    }

    // Here and below, low and high are both inside the part.
    static void Sort(Span<TKey> keys, Span<TValue> values, int low, int high, int depth, TOrder order)
    {
        for (; high - low >= InsertionLimit; depth--)
        {
            if (depth == 0)
            {
                HeapSort(keys, values, low, high - low + 1, order);
                return;
            }
            int pivot = Partition(keys, values, low, high, order);
            Sort(keys, values, pivot + 1, high, depth - 1, order);
            high = pivot - 1;
        }
        if (high - low == 1) OrderPair(keys, values, low, high, order);
        else if (high - low == 2) OrderThree(keys, values, low, low + 1, high, order);
        else InsertionSort(keys, values, low, high, order);
    }

    static int Partition(Span<TKey> keys, Span<TValue> values, int low, int high, TOrder order)
    {
        int middle = low + ((high - low) >> 1);
        OrderThree(keys, values, low, middle, high, order);
        TKey pivot = Key(keys, middle);
        Swap(keys, values, middle, high - 1);
        int left = low, right = high - 1;
        while (true)
        {
            // A consistent order stops both scans. An inconsistent comparer is an error; an inconsistent CompareTo is
            // not.
            if (typeof(TOrder) == typeof(DefaultOrder<TKey>))
            {
                while (left < high - 1 && order.IsGreater(pivot, Key(keys, ++left))) { }
                while (right > low && order.IsLess(pivot, Key(keys, --right))) { }
            }
            else
            {
                while (order.IsLess(Key(keys, ++left), pivot))
                    if (left >= high) Throw.IndexOutOfRange();
                while (order.IsLess(pivot, Key(keys, --right)))
                    if (right <= low) Throw.IndexOutOfRange();
            }
            if (left >= right) break;
            Swap(keys, values, left, right);
        }
        Swap(keys, values, left, high - 1);
        return left;
    }

    static void InsertionSort(Span<TKey> keys, Span<TValue> values, int low, int high, TOrder order)
    {
        for (int next = low + 1; next <= high; next++)
        {
            TKey key = Key(keys, next);
            TValue value = ValueAt(values, next);
            int place = next;
            for (; place > low && order.IsLess(key, Key(keys, place - 1)); place--)
                Put(keys, values, place, Key(keys, place - 1), ValueAt(values, place - 1));
            Put(keys, values, place, key, value);
        }
    }

    static void HeapSort(Span<TKey> keys, Span<TValue> values, int low, int count, TOrder order)
    {
        for (int parent = count / 2 - 1; parent >= 0; parent--) SiftDown(keys, values, low, parent, count, order);
        for (int last = count - 1; last > 0; last--)
        {
            Swap(keys, values, low, low + last);
            SiftDown(keys, values, low, 0, last, order);
        }
    }

    static void SiftDown(Span<TKey> keys, Span<TValue> values, int low, int parent, int count, TOrder order)
    {
        while (parent < count / 2)
        {
            int child = 2 * parent + 1;
            if (child + 1 < count && order.IsLess(Key(keys, low + child), Key(keys, low + child + 1))) child++;
            if (!order.IsLess(Key(keys, low + parent), Key(keys, low + child))) return;
            Swap(keys, values, low + parent, low + child);
            parent = child;
        }
    }

    static void OrderThree(Span<TKey> keys, Span<TValue> values, int first, int second, int third, TOrder order)
    {
        OrderPair(keys, values, first, second, order);
        OrderPair(keys, values, first, third, order);
        OrderPair(keys, values, second, third, order);
    }

    static void OrderPair(Span<TKey> keys, Span<TValue> values, int first, int second, TOrder order)
    {
        if (order.IsGreater(Key(keys, first), Key(keys, second))) Swap(keys, values, first, second);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Swap(Span<TKey> keys, Span<TValue> values, int first, int second)
    {
        TKey key = Key(keys, first);
        TValue value = ValueAt(values, first);
        Put(keys, values, first, Key(keys, second), ValueAt(values, second));
        Put(keys, values, second, key, value);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static ref TKey Key(Span<TKey> keys, int index) => ref Intrinsics.Add(ref keys.first, index);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static TValue ValueAt(Span<TValue> values, int index) =>
        typeof(TValue) == typeof(NoValue) ? default : values[index];

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static void Put(Span<TKey> keys, Span<TValue> values, int index, TKey key, TValue value)
    {
        Key(keys, index) = key;
        if (typeof(TValue) != typeof(NoValue)) values[index] = value;
    }
}
