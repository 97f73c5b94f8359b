using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Runtime.CompilerServices;

namespace Whet.Json;

/// <summary>The less common collections, kept apart so that a program without them never loads them.</summary>
internal static class OtherCollections
{
    public const string Immutable = "System.Collections.Immutable";

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static bool TryAdd<T, TElement>(object collection, TElement item)
    {
        if (Intrinsics.IsAssignable<T, Queue<TElement>>()) ((Queue<TElement>)collection).Enqueue(item);
        else if (Intrinsics.IsAssignable<T, Stack<TElement>>()) ((Stack<TElement>)collection).Push(item);
        else if (Intrinsics.IsAssignable<T, ConcurrentQueue<TElement>>())
            ((ConcurrentQueue<TElement>)collection).Enqueue(item);
        else if (Intrinsics.IsAssignable<T, ConcurrentStack<TElement>>())
            ((ConcurrentStack<TElement>)collection).Push(item);
        else return false;
        return true;
    }

    /// <summary>Null unless T is an immutable collection.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static object Freeze<T, TElement>(List<TElement> items)
    {
        if (Intrinsics.IsAssignable<List<TElement>, T>() || Intrinsics.IsAssignable<HashSet<TElement>, T>())
            return null;
        if (Intrinsics.IsAssignable<ImmutableList<TElement>, T>()) return ImmutableList.CreateRange(items);
        if (Intrinsics.IsAssignable<ImmutableArray<TElement>, T>()) return ImmutableArray.CreateRange(items);
        if (Intrinsics.IsAssignable<ImmutableHashSet<TElement>, T>()) return ImmutableHashSet.CreateRange(items);
        if (Intrinsics.IsAssignable<ImmutableSortedSet<TElement>, T>()) return ImmutableSortedSet.CreateRange(items);
        if (Intrinsics.IsAssignable<ImmutableQueue<TElement>, T>()) return ImmutableQueue.CreateRange(items);
        if (Intrinsics.IsAssignable<ImmutableStack<TElement>, T>()) return ImmutableStack.CreateRange(items);
        return null;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static object Freeze<T, TKey, TValue>(Dictionary<TKey, TValue> entries)
    {
        if (Intrinsics.IsAssignable<Dictionary<TKey, TValue>, T>()) return null;
        if (Intrinsics.IsAssignable<ImmutableDictionary<TKey, TValue>, T>())
            return ImmutableDictionary.CreateRange(entries);
        if (Intrinsics.IsAssignable<ImmutableSortedDictionary<TKey, TValue>, T>())
            return ImmutableSortedDictionary.CreateRange(entries);
        return null;
    }
}
