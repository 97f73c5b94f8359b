using System.Collections.Generic;
using System.Linq;

namespace Whet.Linq;

/// <summary>
/// Two sequences, one after the other. A loop may nest these to any depth, so they are read without recursion.
/// </summary>
internal sealed class ConcatQuery<T>(IEnumerable<T> first, IEnumerable<T> second) : Query<T>
{
    readonly IEnumerable<T> first = first, second = second;
    List<IEnumerable<T>> unread;
    Cursor<T> cursor;

    public override Query<T> Open() => new ConcatQuery<T>(null, null) { unread = Pending() };
    public override void Close() => cursor.Dispose();

    List<IEnumerable<T>> Pending() => new() { second, first };

    /// <summary>Takes the next part that is not itself a concatenation, from a stack whose top comes first.</summary>
    static IEnumerable<T> NextPart(List<IEnumerable<T>> pending)
    {
        if (pending.size == 0) return null;
        IEnumerable<T> part = pending.items[--pending.size];
        for (; part is ConcatQuery<T> pair; part = pair.first) pending.Add(pair.second);
        return part;
    }

    public override T Next(out bool found)
    {
        while (true)
        {
            T item = cursor.Next(out found);
            if (found) return item;
            Cursor<T> finished = cursor;
            cursor = default;
            finished.Dispose();
            if (NextPart(unread) is not { } part) return default;
            cursor = new(part);
        }
    }

    public override int KnownCount
    {
        get
        {
            int total = 0;
            for (var pending = Pending(); NextPart(pending) is { } part;)
            {
                int count = Sequences.KnownCount(part);
                if (count < 0) return -1;
                total = checked(total + count);
            }
            return total;
        }
    }

    public override int Count()
    {
        int total = 0;
        for (var pending = Pending(); NextPart(pending) is { } part;) total = checked(total + Sequences.Count(part));
        return total;
    }

    public override bool Contains(T value)
    {
        for (var pending = Pending(); NextPart(pending) is { } part;)
            if (part.Contains(value)) return true;
        return false;
    }

    public override T TryAt(int index, out bool found)
    {
        for (var pending = Pending(); index >= 0 && NextPart(pending) is { } part;)
        {
            if (Sequences.KnownCount(part) is >= 0 and int count)
            {
                if (index < count) return Sequences.TryAt(part, index, out found);
                index -= count;
                continue;
            }
            foreach (T item in new Items<T>(part))
                if (found = index-- == 0) return item;
        }
        found = false;
        return default;
    }

    public override T TryLast(out bool found)
    {
        IEnumerable<T> part = this;
        for (; part is ConcatQuery<T> pair; part = pair.first)
        {
            T last = pair.second is ConcatQuery<T>
                ? Sequences.TryLastByReading(pair.second, out found)
                : Sequences.TryLast(pair.second, out found);
            if (found) return last;
        }
        return Sequences.TryLast(part, out found);
    }
}
