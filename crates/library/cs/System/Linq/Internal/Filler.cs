using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Whet.Linq;

/// <summary>
/// Fills a new list, which nothing else can see yet, so its array and size can stay in registers until the end.
/// </summary>
internal struct Filler<T>(List<T> list)
{
    T[] items = list.items;
    int size, capacity = list.Capacity;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Add(T item)
    {
        if (size == capacity) items = Backing.Resized(items, size, capacity = Backing.Grown(size, size + 1));
        Intrinsics.UncheckedElement(items, size++) = item;
    }

    public readonly void Finish(List<T> filled) => (filled.items, filled.size) = (items, size);
}
