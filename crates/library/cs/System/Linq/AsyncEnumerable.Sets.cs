using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

/// <summary>The operators that treat sequences as sets.</summary>
public static partial class AsyncEnumerable
{
    public static IAsyncEnumerable<TSource> Distinct<TSource>(this IAsyncEnumerable<TSource> source,
        IEqualityComparer<TSource> comparer = null) => source.DistinctBy(item => item, comparer);

    public static IAsyncEnumerable<TSource> Union<TSource>(this IAsyncEnumerable<TSource> first,
        IAsyncEnumerable<TSource> second, IEqualityComparer<TSource> comparer = null) =>
        first.Concat(second).Distinct(comparer);

    public static IAsyncEnumerable<TSource> Intersect<TSource>(this IAsyncEnumerable<TSource> first,
        IAsyncEnumerable<TSource> second, IEqualityComparer<TSource> comparer = null) =>
        first.IntersectBy(second, item => item, comparer);

    public static IAsyncEnumerable<TSource> Except<TSource>(this IAsyncEnumerable<TSource> first,
        IAsyncEnumerable<TSource> second, IEqualityComparer<TSource> comparer = null) =>
        first.ExceptBy(second, item => item, comparer);

    public static IAsyncEnumerable<TSource> DistinctBy<TSource, TKey>(this IAsyncEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null) =>
        source.DistinctBy(Lifted(keySelector), comparer);

    public static IAsyncEnumerable<TSource> DistinctBy<TSource, TKey>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<TKey>> keySelector, IEqualityComparer<TKey> comparer = null) =>
        source.ExceptBy(Empty<TKey>(), keySelector, comparer);

    public static IAsyncEnumerable<TSource> UnionBy<TSource, TKey>(this IAsyncEnumerable<TSource> first,
        IAsyncEnumerable<TSource> second, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null) =>
        first.UnionBy(second, Lifted(keySelector), comparer);

    public static IAsyncEnumerable<TSource> UnionBy<TSource, TKey>(this IAsyncEnumerable<TSource> first,
        IAsyncEnumerable<TSource> second, Func<TSource, CancellationToken, ValueTask<TKey>> keySelector,
        IEqualityComparer<TKey> comparer = null) => first.Concat(second).DistinctBy(keySelector, comparer);

    public static IAsyncEnumerable<TSource> ExceptBy<TSource, TKey>(this IAsyncEnumerable<TSource> first,
        IAsyncEnumerable<TKey> second, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null) =>
        first.ExceptBy(second, Lifted(keySelector), comparer);

    public static IAsyncEnumerable<TSource> ExceptBy<TSource, TKey>(this IAsyncEnumerable<TSource> first,
        IAsyncEnumerable<TKey> second, Func<TSource, CancellationToken, ValueTask<TKey>> keySelector,
        IEqualityComparer<TKey> comparer = null) =>
        Sifted(first.Keyed(keySelector), Given(second), comparer, (keys, key) => keys.Add(key));

    public static IAsyncEnumerable<TSource> IntersectBy<TSource, TKey>(this IAsyncEnumerable<TSource> first,
        IAsyncEnumerable<TKey> second, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null) =>
        first.IntersectBy(second, Lifted(keySelector), comparer);

    public static IAsyncEnumerable<TSource> IntersectBy<TSource, TKey>(this IAsyncEnumerable<TSource> first,
        IAsyncEnumerable<TKey> second, Func<TSource, CancellationToken, ValueTask<TKey>> keySelector,
        IEqualityComparer<TKey> comparer = null) =>
        Sifted(first.Keyed(keySelector), Given(second), comparer, (keys, key) => keys.Remove(key));

    static async IAsyncEnumerable<TSource> Sifted<TSource, TKey>(IAsyncEnumerable<(TKey, TSource)> items,
        IAsyncEnumerable<TKey> others, IEqualityComparer<TKey> comparer, Func<HashSet<TKey>, TKey, bool> passes,
        [EnumeratorCancellation] CancellationToken token = default)
    {
        HashSet<TKey> keys = await others.ToHashSetAsync(comparer, token);
        await foreach (var (key, item) in items.WithCancellation(token))
            if (passes(keys, key)) yield return item;
    }
}
