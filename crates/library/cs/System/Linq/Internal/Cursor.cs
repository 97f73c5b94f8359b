using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Whet.Linq;

/// <summary>
/// Reads any sequence: arrays and lists with no calls, queries with one for each element, and others with two.
/// </summary>
internal struct Cursor<T> : IDisposable
{
    readonly T[] items;
    readonly int count;
    int index;
    readonly List<T> list;
    readonly int version;
    readonly Query<T> query;
    readonly IEnumerator<T> enumerator;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Cursor(IEnumerable<T> source, bool watchesList = true)
    {
        if (source is List<T> asList)
        {
            list = watchesList ? asList : null;
            version = asList.version;
            items = asList.items;
            count = asList.size;
        }
        else if (source is Query<T> asQuery)
        {
            query = asQuery.Open();
        }
        else if (source is ArrayPrefix<T> prefix)
        {
            items = prefix.Items;
            count = prefix.Size;
        }
        else if (source is T[] array)
        {
            items = array;
            count = array.Length;
        }
        else
        {
            enumerator = source.GetEnumerator();
        }
    }

    Cursor(Query<T> running) => query = running;

    /// <summary>A cursor from which at most count elements will be taken.</summary>
    public static Cursor<T> ForFirst(IEnumerable<T> source, int count) =>
        source is Query<T> query ? new(running: query.OpenFirst(count)) : new(source: source);

    // The element is returned, not stored, so that a cursor inside an object needs no write barrier.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Next(out bool found)
    {
        if (list is not null && list.version != version) CollectionErrors.Modified();
        if (index < count)
        {
            found = true;
            return Intrinsics.TrustedElement(items, index++);
        }
        if (query is not null)
        {
            T item = query.Next(out bool hasItem);
            found = hasItem;
            return item;
        }
        found = enumerator is not null && enumerator.MoveNext();
        return found ? enumerator.Current : default;
    }

    // The fields are passed by value, so that a cursor in a frame can stay in registers.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public readonly void Dispose() => Release(query, enumerator);

    static void Release(Query<T> query, IEnumerator<T> enumerator)
    {
        query?.Close();
        enumerator?.Dispose();
    }
}

/// <summary>A cursor in the shape that foreach wants.</summary>
internal struct Items<T> : IDisposable
{
    Cursor<T> cursor;
    T current;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Items(IEnumerable<T> source, bool watchesList = true) => cursor = new(source, watchesList);

    /// <summary>For the operators that, on .NET, read a list's array and so let the list change meanwhile.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Items<T> Unwatched(IEnumerable<T> source) => new(source, watchesList: false);

    public readonly T Current => current;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public readonly Items<T> GetEnumerator() => this;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool MoveNext()
    {
        current = cursor.Next(out bool found);
        return found;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public readonly void Dispose() => cursor.Dispose();
}
