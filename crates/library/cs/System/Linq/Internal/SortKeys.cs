using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Whet.Linq;

/// <summary>One key for each element. Ties go to the later keys, and then to the lower index.</summary>
internal abstract class SortKeys(int count)
{
    // A heap finds the first few faster than a sort does.
    const int FewRatio = 16;

    protected SortKeys later;

    public void Append(SortKeys last)
    {
        if (later is null) later = last;
        else later.Append(last);
    }

    /// <summary>Sorts a run of indices, which are in ascending order.</summary>
    public abstract void Sort(Span<int> indices);

    protected abstract int Compare(int left, int right);

    public bool Precedes(int left, int right)
    {
        for (SortKeys keys = this; keys is not null; keys = keys.later)
            if (keys.Compare(left, right) is not 0 and int order) return order < 0;
        return left < right;
    }

    public int[] Sorted()
    {
        int[] indices = Ascending(count);
        try { Sort(indices); }
        catch (Exception cause) { throw Sorting.Failure(cause); }
        return indices;
    }

    /// <summary>The indices in order, as far as the first wanted at least.</summary>
    public int[] First(int wanted)
    {
        if (wanted > count / FewRatio) return Sorted();
        int[] heap = Ascending(wanted);
        try
        {
            for (int parent = wanted / 2; parent >= 0; parent--) SiftDown(heap, wanted, parent, heap[parent]);
            for (int index = wanted; index < count; index++)
                if (Precedes(index, heap[0])) SiftDown(heap, wanted, 0, index);
            for (int last = wanted - 1; last > 0; last--)
            {
                int displaced = heap[last];
                heap[last] = heap[0];
                SiftDown(heap, last, 0, displaced);
            }
        }
        catch (Exception cause)
        {
            throw Sorting.Failure(cause);
        }
        return heap;
    }

    void SiftDown(int[] heap, int size, int place, int index)
    {
        for (int child; (child = 2 * place + 1) < size; place = child)
        {
            if (child + 1 < size && Precedes(heap[child], heap[child + 1])) child++;
            if (!Precedes(index, heap[child])) break;
            heap[place] = heap[child];
        }
        heap[place] = index;
    }

    static int[] Ascending(int length)
    {
        var indices = new int[length];
        for (int i = 0; i < indices.Length; i++) indices[i] = i;
        return indices;
    }
}

internal sealed class SortKeys<TKey>(TKey[] keys, IComparer<TKey> comparer, bool descends) : SortKeys(keys.Length)
{
    const int InsertionLimit = 8;

    protected override int Compare(int left, int right)
    {
        int order = comparer is null
            ? Defaults.Compare(keys[left], keys[right])
            : comparer.Compare(keys[left], keys[right]);
        return order == 0 ? 0 : order < 0 == descends ? 1 : -1;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    bool IsBefore(TKey left, TKey right)
    {
        TKey lower = descends ? right : left, higher = descends ? left : right;
        return comparer is null ? DefaultOrder<TKey>.Less(lower, higher) : comparer.Compare(lower, higher) < 0;
    }

    public override void Sort(Span<int> indices)
    {
        // Each index is in one run only, so a run of all the indices may reorder the keys themselves.
        Span<TKey> run =
            Backing.Prefix(indices.Length == keys.Length ? keys : new TKey[indices.Length], indices.Length);
        if (indices.Length != keys.Length)
            for (int i = 0; i < run.Length; i++) run[i] = keys[indices[i]];

        if (Intrinsics.IsIntegral<TKey>() && comparer is null && RadixSort.Pays<TKey>(run.Length))
            RadixSort.Sort(run, indices, descends);
        else if (run.Length <= InsertionLimit) InsertionSort(run, indices);
        else MergeSort(run, indices, Backing.Prefix(new TKey[run.Length / 2], run.Length / 2), new int[run.Length / 2]);

        if (later is null) return;
        for (int start = 0, end = 1; start < run.Length; start = end++)
        {
            while (end < run.Length && !IsBefore(run[start], run[end])) end++;
            if (end - start > 1) later.Sort(indices.Slice(start, end - start));
        }
    }

    void InsertionSort(Span<TKey> run, Span<int> indices)
    {
        for (int next = 1; next < run.Length; next++)
        {
            TKey key = run[next];
            int index = indices[next], place = next;
            for (; place > 0 && IsBefore(key, run[place - 1]); place--)
            {
                run[place] = run[place - 1];
                indices[place] = indices[place - 1];
            }
            run[place] = key;
            indices[place] = index;
        }
    }

    void MergeSort(Span<TKey> run, Span<int> indices, Span<TKey> spareKeys, Span<int> spareIndices)
    {
        if (run.Length <= InsertionLimit)
        {
            InsertionSort(run, indices);
            return;
        }
        int half = run.Length / 2;
        MergeSort(run.Slice(0, half), indices.Slice(0, half), spareKeys, spareIndices);
        MergeSort(run.Slice(half), indices.Slice(half), spareKeys, spareIndices);
        if (!IsBefore(run[half], run[half - 1])) return;
        run.Slice(0, half).CopyTo(spareKeys);
        indices.Slice(0, half).CopyTo(spareIndices);
        for (int left = 0, right = half, place = 0; left < half; place++)
        {
            bool takesRight = right < run.Length && IsBefore(run[right], spareKeys[left]);
            run[place] = takesRight ? run[right] : spareKeys[left];
            indices[place] = takesRight ? indices[right++] : spareIndices[left++];
        }
    }
}
