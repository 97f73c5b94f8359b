using System;
using System.Collections.Generic;
using System.Linq;

namespace Whet.Linq;

internal sealed class WhereQuery<T>(IEnumerable<T> source, Func<T, bool> predicate) : Query<T>
{
    Cursor<T> cursor;

    public IEnumerable<T> Source => source;
    public Func<T, bool> Predicate => predicate;

    public override Query<T> Open() => new WhereQuery<T>(null, predicate) { cursor = new(source) };
    public override void Close() => cursor.Dispose();
    public override int Count() => source.Count(predicate);
    public override T TryLast(out bool found) => Sequences.TryLast(source, predicate, out found);

    public override void Fill(List<T> list)
    {
        var filler = new Filler<T>(list);
        foreach (T item in Items<T>.Unwatched(source))
            if (predicate(item)) filler.Add(item);
        filler.Finish(list);
    }

    public override T Next(out bool found)
    {
        while (true)
        {
            T item = cursor.Next(out bool hasItem);
            if (hasItem && !predicate(item)) continue;
            found = hasItem;
            return item;
        }
    }
}

internal sealed class SelectQuery<TSource, T>(IEnumerable<TSource> source, Func<TSource, T> selector) : Query<T>
{
    Cursor<TSource> cursor;

    // A running query does the work of a Where just before it, which saves a call for each element.
    Func<TSource, bool> filter;

    public override Query<T> Open()
    {
        var where = source as WhereQuery<TSource>;
        return new SelectQuery<TSource, T>(null, selector)
        {
            cursor = new(where?.Source ?? source), filter = where?.Predicate,
        };
    }

    public override Query<T> OpenFirst(int count) =>
        new SelectQuery<TSource, T>(null, selector) { cursor = Cursor<TSource>.ForFirst(source, count) };
    public override void Close() => cursor.Dispose();
    public override int KnownCount => source is Query<TSource> or IList<TSource> ? Sequences.KnownCount(source) : -1;
    public override bool IsIndexed => Sequences.IsIndexed(source);

    public override T TryLast(out bool found) => Selected(Sequences.TryLast(source, out found), found);

    public override void Fill(List<T> list)
    {
        var filler = new Filler<T>(list);
        var where = source as WhereQuery<TSource>;
        Func<TSource, bool> keeps = where?.Predicate;
        foreach (TSource item in Items<TSource>.Unwatched(where?.Source ?? source))
            if (keeps is null || keeps(item)) filler.Add(selector(item));
        filler.Finish(list);
    }

    public override T Next(out bool found)
    {
        while (true)
        {
            TSource item = cursor.Next(out bool hasItem);
            if (hasItem && filter is not null && !filter(item)) continue;
            found = hasItem;
            return Selected(item, hasItem);
        }
    }

    public override T TryAt(int index, out bool found)
    {
        if (index < 0 || IsIndexed) return Selected(Sequences.TryAt(source, index, out found), found);
        // The selector runs before the source is disposed.
        using var items = Cursor<TSource>.ForFirst(source, index < int.MaxValue ? index + 1 : index);
        TSource item;
        do item = items.Next(out found);
        while (found && index-- > 0);
        return Selected(item, found);
    }

    T Selected(TSource item, bool found) => found ? selector(item) : default;
}

/// <summary>The elements from index start up to, but not including, index end.</summary>
internal sealed class SliceQuery<T>(IEnumerable<T> source, long start, long end) : Query<T>
{
    public const long Unbounded = long.MaxValue / 2;

    Cursor<T> cursor;
    bool readsByIndex;
    long index;

    public static IEnumerable<T> Of(IEnumerable<T> source, long start, long end) =>
        source is SliceQuery<T> outer ? outer.Narrowed(start, end) : start < end ? new SliceQuery<T>(source, start, end)
            : Array.Empty<T>();

    IEnumerable<T> Narrowed(long from, long to) => Of(source, start + from, start + to < end ? start + to : end);

    public override Query<T> Open()
    {
        var running = new SliceQuery<T>(source, start, end);
        // Indexing skips at no cost, and lets a list change meanwhile. An array is read faster by a cursor, if from its
        // start.
        running.readsByIndex = IsIndexed && (start > 0 || source is List<T>);
        if (running.readsByIndex) running.index = start;
        else running.cursor = Cursor<T>.ForFirst(source, end < int.MaxValue ? (int)end : int.MaxValue);
        return running;
    }

    public override void Close() => cursor.Dispose();
    public override bool IsIndexed => Sequences.IsIndexed(source);
    public override int KnownCount => IsIndexed ? CountWithin(Sequences.KnownCount(source)) : -1;
    public override int Count() => source is IList<T> list ? CountWithin(list.Count) : base.Count();

    int CountWithin(long total) => total <= start ? 0 : (int)((total < end ? total : end) - start);

    public override T TryAt(int offset, out bool found)
    {
        found = offset >= 0 && start + offset < end && start + offset <= int.MaxValue;
        return found ? Sequences.TryAt(source, (int)(start + offset), out found) : default;
    }

    public override T Next(out bool found)
    {
        found = index < end;
        if (!found) return default;
        if (readsByIndex) return Sequences.TryAt(source, index < int.MaxValue ? (int)index++ : -1, out found);
        T item;
        do item = cursor.Next(out found);
        while (found && index++ < start);
        return item;
    }
}

/// <summary>A query whose elements follow from their indices.</summary>
internal abstract class ComputedQuery<T>(int count) : Query<T>
{
    protected int next;

    protected int Length => count;
    protected abstract T At(int index);

    public sealed override int KnownCount => count;
    public sealed override bool IsIndexed => true;
    public sealed override int Count() => count;
    public sealed override T TryAt(int index, out bool found) =>
        (found = (uint)index < (uint)count) ? At(index) : default;
}

internal sealed class RangeQuery(int start, int count) : ComputedQuery<int>(count)
{
    public override Query<int> Open() => new RangeQuery(start, Length);
    public override int Next(out bool found) => (found = next < Length) ? At(next++) : 0;
    public override bool Contains(int value) => (uint)(value - start) < (uint)Length;
    protected override int At(int index) => start + index;

    public override void Fill(List<int> list)
    {
        Span<int> items = Backing.Prefix(list.items, list.size = Length);
        for (int i = 0, first = start; i < items.Length; i++) items[i] = first + i;
    }
}

internal sealed class RepeatQuery<T>(T element, int count) : ComputedQuery<T>(count)
{
    public override Query<T> Open() => new RepeatQuery<T>(element, Length);
    public override T Next(out bool found) => (found = next < Length) ? At(next++) : default;
    public override void Fill(List<T> list) => Backing.Prefix(list.items, list.size = Length).Fill(element);
    public override bool Contains(T value) => Length > 0 && Defaults.Equal(element, value);
    protected override T At(int index) => element;
}

/// <summary>Distinct and Union. A loop of unions keeps one set, however long it is.</summary>
internal sealed class DistinctQuery<T>(IEnumerable<T> source, IEqualityComparer<T> comparer) : Query<T>
{
    Cursor<T> cursor;
    HashSet<T> seen;

    /// <summary>What the query reads, if it would drop only what this comparer drops.</summary>
    public IEnumerable<T> Undone(IEqualityComparer<T> other) => other == comparer ? source : this;

    public override Query<T> Open() => new DistinctQuery<T>(null, null) { cursor = new(source), seen = new(comparer) };
    public override void Close() => cursor.Dispose();
    public override bool Contains(T value) => comparer is null ? source.Contains(value) : base.Contains(value);

    public override T Next(out bool found)
    {
        T item;
        do item = cursor.Next(out found);
        while (found && !seen.Add(item));
        return item;
    }
}

internal sealed class ReverseQuery<T>(IEnumerable<T> source) : Query<T>
{
    List<T> remaining;

    public override Query<T> Open() => new ReverseQuery<T>(null) { remaining = Sequences.ToList(source) };
    public override T Next(out bool found) =>
        (found = remaining.size > 0) ? remaining.items[--remaining.size] : default;
    public override int KnownCount => Sequences.KnownCount(source);
    public override int Count() => Sequences.Count(source);
    public override bool Contains(T value) => source.Contains(value);
    public override T TryLast(out bool found) => Sequences.TryAt(source, 0, out found);
    public override T TryAt(int index, out bool found) =>
        index == 0 ? Sequences.TryLast(source, out found) : base.TryAt(index, out found);
}
