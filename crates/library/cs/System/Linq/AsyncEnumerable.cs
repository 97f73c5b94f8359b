using System.Collections.Generic;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

/// <summary>The operators that give another asynchronous sequence. Each checks its arguments at once.</summary>
public static partial class AsyncEnumerable
{
    public static IAsyncEnumerable<TResult> Empty<TResult>() => Array.Empty<TResult>().ToAsyncEnumerable();
    public static IAsyncEnumerable<int> Range(int start, int count) =>
        Enumerable.Range(start, count).ToAsyncEnumerable();
    public static IAsyncEnumerable<TResult> Repeat<TResult>(TResult element, int count) =>
        Enumerable.Repeat(element, count).ToAsyncEnumerable();
    public static IAsyncEnumerable<T> Sequence<T>(T start, T endInclusive, T step) where T : INumber<T> =>
        Enumerable.Sequence(start, endInclusive, step).ToAsyncEnumerable();
    public static IAsyncEnumerable<T> InfiniteSequence<T>(T start, T step) where T : IAdditionOperators<T, T, T> =>
        Enumerable.InfiniteSequence(start, step).ToAsyncEnumerable();

    public static IAsyncEnumerable<TSource> ToAsyncEnumerable<TSource>(this IEnumerable<TSource> source)
    {
        ArgumentNullException.ThrowIfNull(source);
        return Items();

        async IAsyncEnumerable<TSource> Items()
        {
            foreach (TSource item in source) yield return item;
        }
    }

    public static IAsyncEnumerable<TResult> Select<TSource, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Given(selector, source).Select((item, _, _) => new ValueTask<TResult>(selector(item)));
    public static IAsyncEnumerable<TResult> Select<TSource, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, int, TResult> selector) =>
        Given(selector, source).Select((item, index, _) => new ValueTask<TResult>(selector(item, index)));
    public static IAsyncEnumerable<TResult> Select<TSource, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<TResult>> selector) =>
        Given(selector, source).Select((item, _, token) => selector(item, token));
    public static IAsyncEnumerable<(int Index, TSource Item)> Index<TSource>(this IAsyncEnumerable<TSource> source) =>
        source.Select((TSource item, int index) => (index, item));

    public static IAsyncEnumerable<TResult> Select<TSource, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, int, CancellationToken, ValueTask<TResult>> selector)
    {
        return Items(Given(selector, source), default);

        async IAsyncEnumerable<TResult> Items(
            IAsyncEnumerable<TSource> items, [EnumeratorCancellation] CancellationToken token)
        {
            int index = 0;
            await foreach (TSource item in items.WithCancellation(token))
                yield return await selector(item, index++, token);
        }
    }

    public static IAsyncEnumerable<TSource> Where<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        Given(predicate, source).Where((item, _, _) => new ValueTask<bool>(predicate(item)));
    public static IAsyncEnumerable<TSource> Where<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, int, bool> predicate) =>
        Given(predicate, source).Where((item, index, _) => new ValueTask<bool>(predicate(item, index)));
    public static IAsyncEnumerable<TSource> Where<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<bool>> predicate) =>
        Given(predicate, source).Where((item, _, token) => predicate(item, token));
    public static IAsyncEnumerable<TSource> Skip<TSource>(this IAsyncEnumerable<TSource> source, int count) =>
        source.Where((TSource _, int index) => index >= count);

    public static IAsyncEnumerable<TSource> Where<TSource>(
        this IAsyncEnumerable<TSource> source, Func<TSource, int, CancellationToken, ValueTask<bool>> predicate)
    {
        return Items(Given(predicate, source), default);

        async IAsyncEnumerable<TSource> Items(
            IAsyncEnumerable<TSource> items, [EnumeratorCancellation] CancellationToken token)
        {
            int index = 0;
            await foreach (TSource item in items.WithCancellation(token))
                if (await predicate(item, index++, token)) yield return item;
        }
    }

    public static IAsyncEnumerable<TResult> SelectMany<TSource, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, IEnumerable<TResult>> selector) =>
        Given(selector, source).SelectMany(item => selector(item).ToAsyncEnumerable());

    public static IAsyncEnumerable<TResult> SelectMany<TSource, TResult>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<IEnumerable<TResult>>> selector) =>
        source.Select(selector).SelectMany(results => results);

    public static IAsyncEnumerable<TResult> SelectMany<TSource, TResult>(this IAsyncEnumerable<TSource> source,
        Func<TSource, int, IEnumerable<TResult>> selector) => source.Select(selector).SelectMany(results => results);

    public static IAsyncEnumerable<TResult> SelectMany<TSource, TResult>(this IAsyncEnumerable<TSource> source,
        Func<TSource, int, IAsyncEnumerable<TResult>> selector) =>
        source.Select(selector).SelectMany(results => results);

    public static IAsyncEnumerable<TResult> SelectMany<TSource, TResult>(this IAsyncEnumerable<TSource> source,
        Func<TSource, int, CancellationToken, ValueTask<IEnumerable<TResult>>> selector) =>
        source.Select(selector).SelectMany(results => results);

    public static IAsyncEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector) =>
        source.SelectMany(item => collectionSelector(item).Select(part => resultSelector(item, part)));

    public static IAsyncEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, IAsyncEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector) =>
        source.SelectMany(collectionSelector, Lifted(resultSelector));

    public static IAsyncEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, IAsyncEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, CancellationToken, ValueTask<TResult>> resultSelector) =>
        source.SelectMany(item => collectionSelector(item)
            .Select((TCollection part, CancellationToken token) => resultSelector(item, part, token)));

    public static IAsyncEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken,
        ValueTask<IEnumerable<TCollection>>> collectionSelector,
        Func<TSource, TCollection, CancellationToken, ValueTask<TResult>> resultSelector) =>
        source.Keyed(collectionSelector).SelectMany(pair => pair.Key.ToAsyncEnumerable(), (pair, part, token) =>
            resultSelector(pair.Value, part, token));

    public static IAsyncEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, int, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector) =>
        source.Index().SelectMany(pair => collectionSelector(pair.Item, pair.Index), (pair, part) =>
            resultSelector(pair.Item, part));

    public static IAsyncEnumerable<TResult> Cast<TResult>(this IAsyncEnumerable<object> source) =>
        source.Select(item => (TResult)item);
    public static IAsyncEnumerable<TResult> OfType<TResult>(this IAsyncEnumerable<object> source) =>
        source.Where(item => item is TResult).Cast<TResult>();
    public static IAsyncEnumerable<TSource> Concat<TSource>(
        this IAsyncEnumerable<TSource> first, IAsyncEnumerable<TSource> second) =>
        new[] { Given(first), Given(second) }.ToAsyncEnumerable().SelectMany(part => part);
    public static IAsyncEnumerable<TSource> Append<TSource>(this IAsyncEnumerable<TSource> source, TSource element) =>
        source.Concat(Repeat(element, 1));
    public static IAsyncEnumerable<TSource> Prepend<TSource>(this IAsyncEnumerable<TSource> source, TSource element) =>
        Repeat(element, 1).Concat(source);

    public static IAsyncEnumerable<TResult> SelectMany<TSource, TResult>(
        this IAsyncEnumerable<TSource> source, Func<TSource, IAsyncEnumerable<TResult>> selector)
    {
        return Items(Given(selector, source), default);

        async IAsyncEnumerable<TResult> Items(
            IAsyncEnumerable<TSource> items, [EnumeratorCancellation] CancellationToken token)
        {
            await foreach (TSource item in items.WithCancellation(token))
                await foreach (TResult result in selector(item).WithCancellation(token)) yield return result;
        }
    }

    public static IAsyncEnumerable<TSource> Take<TSource>(this IAsyncEnumerable<TSource> source, int count)
    {
        return Items(Given(source), count, default);

        static async IAsyncEnumerable<TSource> Items(
            IAsyncEnumerable<TSource> items, int left, [EnumeratorCancellation] CancellationToken token)
        {
            if (left <= 0) yield break;
            await foreach (TSource item in items.WithCancellation(token))
            {
                yield return item;
                if (--left == 0) break;
            }
        }
    }

    public static IAsyncEnumerable<TSource[]> Chunk<TSource>(this IAsyncEnumerable<TSource> source, int size)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(size);
        return Items(Given(source), default);

        async IAsyncEnumerable<TSource[]> Items(
            IAsyncEnumerable<TSource> items, [EnumeratorCancellation] CancellationToken token)
        {
            List<TSource> chunk = [];
            await foreach (TSource item in items.WithCancellation(token))
            {
                chunk.Add(item);
                if (chunk.Count < size) continue;
                yield return chunk.ToArray();
                chunk.Clear();
            }
            if (chunk.Count > 0) yield return chunk.ToArray();
        }
    }

    public static IAsyncEnumerable<(TFirst First, TSecond Second)> Zip<TFirst, TSecond>(
        this IAsyncEnumerable<TFirst> first, IAsyncEnumerable<TSecond> second) =>
        first.Zip(second, (left, right) => (left, right));

    public static IAsyncEnumerable<(TFirst First, TSecond Second, TThird Third)> Zip<TFirst, TSecond, TThird>(
        this IAsyncEnumerable<TFirst> first, IAsyncEnumerable<TSecond> second, IAsyncEnumerable<TThird> third) =>
        first.Zip(second).Zip(third, (pair, last) => (pair.First, pair.Second, last));

    public static IAsyncEnumerable<TResult> Zip<TFirst, TSecond, TResult>(this IAsyncEnumerable<TFirst> first,
        IAsyncEnumerable<TSecond> second,
        Func<TFirst, TSecond, CancellationToken, ValueTask<TResult>> resultSelector) =>
        first.Zip(second).Select((pair, token) => resultSelector(pair.First, pair.Second, token));

    public static IAsyncEnumerable<TResult> Zip<TFirst, TSecond, TResult>(
        this IAsyncEnumerable<TFirst> first, IAsyncEnumerable<TSecond> second,
        Func<TFirst, TSecond, TResult> resultSelector)
    {
        return Items(Given(resultSelector, first), Given(second), default);

        async IAsyncEnumerable<TResult> Items(
            IAsyncEnumerable<TFirst> lefts, IAsyncEnumerable<TSecond> rights,
            [EnumeratorCancellation] CancellationToken token)
        {
            await using IAsyncEnumerator<TFirst> left = lefts.GetAsyncEnumerator(token);
            await using IAsyncEnumerator<TSecond> right = rights.GetAsyncEnumerator(token);
            while (await left.MoveNextAsync() && await right.MoveNextAsync())
                yield return resultSelector(left.Current, right.Current);
        }
    }

    /// <summary>An operator that needs the whole source before it gives anything.</summary>
    static async IAsyncEnumerable<TResult> Buffered<TSource, TResult>(
        this IAsyncEnumerable<TSource> source, Func<IEnumerable<TSource>, IEnumerable<TResult>> apply,
        [EnumeratorCancellation] CancellationToken token = default)
    {
        foreach (TResult result in apply(await source.ToListAsync(token))) yield return result;
    }

    static IAsyncEnumerable<TSource> Given<TSource>(IAsyncEnumerable<TSource> source) =>
        source ?? throw new ArgumentNullException(nameof(source));

    static IAsyncEnumerable<TSource> Given<TSource>(
        Delegate function, IAsyncEnumerable<TSource> source,
        [CallerArgumentExpression(nameof(function))] string name = null) =>
        function is null ? throw new ArgumentNullException(name) : Given(source);

    /// <summary>
    /// An ordinary function in the form of an asynchronous one. Null stays null, to be reported later.
    /// </summary>
    static Func<T, CancellationToken, ValueTask<TResult>> Lifted<T, TResult>(Func<T, TResult> function) =>
        function is null ? null : (item, _) => new(function(item));

    static Func<T1, T2, CancellationToken, ValueTask<TResult>> Lifted<T1, T2, TResult>(
        Func<T1, T2, TResult> function) => function is null ? null : (first, second, _) => new(function(first, second));
}
