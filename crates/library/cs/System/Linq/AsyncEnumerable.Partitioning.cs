using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

/// <summary>The operators that keep a stretch of a sequence.</summary>
public static partial class AsyncEnumerable
{
    public static IAsyncEnumerable<TSource> TakeWhile<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, bool> predicate) => source.TakeWhile(Lifted(predicate));

    public static IAsyncEnumerable<TSource> TakeWhile<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<bool>> predicate) =>
        Given(predicate, source).TakeWhile((item, _, token) => predicate(item, token));

    public static IAsyncEnumerable<TSource> TakeWhile<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, int, bool> predicate) => source.TakeWhile(Lifted(predicate));

    public static IAsyncEnumerable<TSource> TakeWhile<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, int, CancellationToken, ValueTask<bool>> predicate)
    {
        Given(predicate, source);
        return Items(default);

        async IAsyncEnumerable<TSource> Items([EnumeratorCancellation] CancellationToken token)
        {
            int index = 0;
            await foreach (TSource item in source.WithCancellation(token))
                if (await predicate(item, index++, token)) yield return item;
                else break;
        }
    }

    public static IAsyncEnumerable<TSource> SkipWhile<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, bool> predicate) => source.SkipWhile(Lifted(predicate));

    public static IAsyncEnumerable<TSource> SkipWhile<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<bool>> predicate) =>
        Given(predicate, source).SkipWhile((item, _, token) => predicate(item, token));

    public static IAsyncEnumerable<TSource> SkipWhile<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, int, bool> predicate) => source.SkipWhile(Lifted(predicate));

    public static IAsyncEnumerable<TSource> SkipWhile<TSource>(this IAsyncEnumerable<TSource> source,
        Func<TSource, int, CancellationToken, ValueTask<bool>> predicate)
    {
        Given(predicate, source);
        return Items(default);

        async IAsyncEnumerable<TSource> Items([EnumeratorCancellation] CancellationToken token)
        {
            int index = 0;
            bool isSkipping = true;
            await foreach (TSource item in source.WithCancellation(token))
                if (!(isSkipping = isSkipping && await predicate(item, index++, token))) yield return item;
        }
    }

    public static IAsyncEnumerable<TSource> TakeLast<TSource>(this IAsyncEnumerable<TSource> source, int count)
    {
        Given(source);
        return Items(default);

        async IAsyncEnumerable<TSource> Items([EnumeratorCancellation] CancellationToken token)
        {
            if (count <= 0) yield break;
            Queue<TSource> last = new();
            await foreach (TSource item in source.WithCancellation(token))
            {
                if (last.Count == count) last.Dequeue();
                last.Enqueue(item);
            }
            foreach (TSource item in last) yield return item;
        }
    }

    public static IAsyncEnumerable<TSource> SkipLast<TSource>(this IAsyncEnumerable<TSource> source, int count)
    {
        Given(source);
        return Items(default);

        async IAsyncEnumerable<TSource> Items([EnumeratorCancellation] CancellationToken token)
        {
            Queue<TSource> last = new();
            await foreach (TSource item in source.WithCancellation(token))
            {
                last.Enqueue(item);
                if (last.Count > count) yield return last.Dequeue();
            }
        }
    }

    public static IAsyncEnumerable<TSource> DefaultIfEmpty<TSource>(this IAsyncEnumerable<TSource> source,
        TSource defaultValue)
    {
        Given(source);
        return Items(default);

        async IAsyncEnumerable<TSource> Items([EnumeratorCancellation] CancellationToken token)
        {
            bool isEmpty = true;
            await foreach (TSource item in source.WithCancellation(token))
            {
                isEmpty = false;
                yield return item;
            }
            if (isEmpty) yield return defaultValue;
        }
    }

    public static IAsyncEnumerable<TSource> DefaultIfEmpty<TSource>(this IAsyncEnumerable<TSource> source) =>
        source.DefaultIfEmpty(default);

    public static IAsyncEnumerable<TSource> Take<TSource>(this IAsyncEnumerable<TSource> source, Range range) =>
        range.Start.IsFromEnd ? Given(source).Buffered(all => all.Take(range))
        : (range.End.IsFromEnd ? source.SkipLast(range.End.Value) : source.Take(range.End.Value))
            .Skip(range.Start.Value);
}
