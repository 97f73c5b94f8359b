using System.Collections.Generic;
using Whet;
using Whet.Linq;
using static Whet.Argument;
using static Whet.Linq.Sequences;

namespace System.Linq;

// Parts of a sequence.
public static partial class Enumerable
{
    public static IEnumerable<TSource> Take<TSource>(this IEnumerable<TSource> source, int count) =>
        SliceQuery<TSource>.Of(Required(source), 0, count < 0 ? 0 : count);
    public static IEnumerable<TSource> Skip<TSource>(this IEnumerable<TSource> source, int count) =>
        SliceQuery<TSource>.Of(Required(source), count < 0 ? 0 : count, SliceQuery<TSource>.Unbounded);
    public static IEnumerable<TSource> TakeLast<TSource>(this IEnumerable<TSource> source, int count) =>
        Take(source, count > 0 ? ^count.. : ..0);
    public static IEnumerable<TSource> SkipLast<TSource>(this IEnumerable<TSource> source, int count) =>
        Take(source, ..^(count > 0 ? count : 0));

    public static IEnumerable<TSource> Take<TSource>(this IEnumerable<TSource> source, Range range) =>
        range.Start.IsFromEnd || range.End.IsFromEnd
            ? TakeFromEnd(Required(source), range.Start, range.End)
            : Take(source, range.End.Value).Skip(range.Start.Value);

    public static IEnumerable<TSource> TakeWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        TakeWhile(source, IgnoringIndex(predicate));
    public static IEnumerable<TSource> TakeWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, int, bool> predicate) =>
        Prefix(Required(source), Required(predicate));
    public static IEnumerable<TSource> SkipWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        SkipWhile(source, IgnoringIndex(predicate));
    public static IEnumerable<TSource> SkipWhile<TSource>(
        this IEnumerable<TSource> source, Func<TSource, int, bool> predicate) =>
        Suffix(Required(source), Required(predicate));

    public static IEnumerable<TSource[]> Chunk<TSource>(this IEnumerable<TSource> source, int size)
    {
        Required(source);
        if (size < 1) Throw.ArgumentOutOfRange(nameof(size));
        return Chunks(source, size);
    }

    static Func<TSource, int, bool> IgnoringIndex<TSource>(Func<TSource, bool> predicate) =>
        predicate is null ? null : (item, _) => predicate(item);

    static IEnumerable<TSource> Prefix<TSource>(IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
    {
        int index = -1;
        foreach (TSource item in new Items<TSource>(source))
        {
            if (!predicate(item, checked(++index))) break;
            yield return item;
        }
    }

    static IEnumerable<TSource> Suffix<TSource>(IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
    {
        int index = -1;
        bool isSkipping = true;
        foreach (TSource item in new Items<TSource>(source))
        {
            isSkipping = isSkipping && predicate(item, checked(++index));
            if (!isSkipping) yield return item;
        }
    }

    static IEnumerable<TSource> TakeFromEnd<TSource>(IEnumerable<TSource> source, Index start, Index end)
    {
        int count = KnownCount(source);
        if (count < 0 && !start.IsFromEnd)
        {
            // An element is given out once enough others have followed it.
            var delayed = new Queue<TSource>();
            foreach (TSource item in Skip(source, start.Value))
            {
                delayed.Enqueue(item);
                if (delayed.Count > end.Value) yield return delayed.Dequeue();
            }
            yield break;
        }
        int dropped = 0;
        if (count < 0)
        {
            var tail = new Queue<TSource>();
            foreach (TSource item in new Items<TSource>(source))
            {
                tail.Enqueue(item);
                if (tail.Count <= start.Value) continue;
                tail.Dequeue();
                dropped = checked(dropped + 1);
            }
            source = tail;
            count = dropped + tail.Count;
        }
        foreach (TSource item in Take(source, end.GetOffset(count) - dropped).Skip(start.GetOffset(count) - dropped))
            yield return item;
    }

    static IEnumerable<TSource[]> Chunks<TSource>(IEnumerable<TSource> source, int size)
    {
        var chunk = new List<TSource>();
        foreach (TSource item in new Items<TSource>(source))
        {
            chunk.Add(item);
            if (chunk.Count < size) continue;
            yield return chunk.ToArray();
            chunk.Clear();
        }
        if (chunk.Count > 0) yield return chunk.ToArray();
    }
}
