using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

public interface IOrderedAsyncEnumerable<out TElement> : IAsyncEnumerable<TElement>
{
    IOrderedAsyncEnumerable<TElement> CreateOrderedAsyncEnumerable<TKey>(Func<TElement, TKey> keySelector,
        IComparer<TKey> comparer, bool descending);
    IOrderedAsyncEnumerable<TElement> CreateOrderedAsyncEnumerable<TKey>(
        Func<TElement, CancellationToken, ValueTask<TKey>> keySelector, IComparer<TKey> comparer, bool descending);
}

/// <summary>The operators that put items in another order.</summary>
public static partial class AsyncEnumerable
{
    public static IOrderedAsyncEnumerable<T> Order<T>(this IAsyncEnumerable<T> source, IComparer<T> comparer = null) =>
        source.OrderBy(item => item, comparer);

    public static IOrderedAsyncEnumerable<TSource> OrderBy<TSource, TKey>(this IAsyncEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        source.OrderBy(Lifted(keySelector), comparer);

    public static IOrderedAsyncEnumerable<TSource> OrderBy<TSource, TKey>(this IAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<TKey>> keySelector, IComparer<TKey> comparer = null) =>
        new Ordered<TSource>(Given(source), []).CreateOrderedAsyncEnumerable(keySelector, comparer, descending: false);

    public static IOrderedAsyncEnumerable<TSource> ThenBy<TSource, TKey>(this IOrderedAsyncEnumerable<TSource> source,
        Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        source.ThenBy(Lifted(keySelector), comparer);

    public static IOrderedAsyncEnumerable<TSource> ThenBy<TSource, TKey>(this IOrderedAsyncEnumerable<TSource> source,
        Func<TSource, CancellationToken, ValueTask<TKey>> keySelector, IComparer<TKey> comparer = null) =>
        source.CreateOrderedAsyncEnumerable(keySelector, comparer, descending: false);

    public static IOrderedAsyncEnumerable<T> OrderDescending<T>(this IAsyncEnumerable<T> source,
        IComparer<T> comparer = null) => source.OrderByDescending(item => item, comparer);

    public static IOrderedAsyncEnumerable<TSource> OrderByDescending<TSource, TKey>(
        this IAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer = null) =>
        source.OrderByDescending(Lifted(keySelector), comparer);

    public static IOrderedAsyncEnumerable<TSource> OrderByDescending<TSource, TKey>(
        this IAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<TKey>> keySelector,
        IComparer<TKey> comparer = null) =>
        new Ordered<TSource>(Given(source), []).CreateOrderedAsyncEnumerable(keySelector, comparer, descending: true);

    public static IOrderedAsyncEnumerable<TSource> ThenByDescending<TSource, TKey>(
        this IOrderedAsyncEnumerable<TSource> source, Func<TSource, TKey> keySelector,
        IComparer<TKey> comparer = null) => source.ThenByDescending(Lifted(keySelector), comparer);

    public static IOrderedAsyncEnumerable<TSource> ThenByDescending<TSource, TKey>(
        this IOrderedAsyncEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask<TKey>> keySelector,
        IComparer<TKey> comparer = null) =>
        source.CreateOrderedAsyncEnumerable(keySelector, comparer, descending: true);

    public static IAsyncEnumerable<TSource> Reverse<TSource>(this IAsyncEnumerable<TSource> source) =>
        Given(source).Buffered(Enumerable.Reverse);
    public static IAsyncEnumerable<TSource> Shuffle<TSource>(this IAsyncEnumerable<TSource> source) =>
        Given(source).Buffered(Enumerable.Shuffle);

    /// <summary>Each level computes its keys for all the items, and refines an ordering of their positions.</summary>
    sealed class Ordered<T>(IAsyncEnumerable<T> source, Func<List<T>, IOrderedEnumerable<int>, CancellationToken,
        Task<IOrderedEnumerable<int>>>[] levels) : IOrderedAsyncEnumerable<T>
    {
        public IOrderedAsyncEnumerable<T> CreateOrderedAsyncEnumerable<TKey>(Func<T, TKey> keySelector,
            IComparer<TKey> comparer, bool descending) =>
            CreateOrderedAsyncEnumerable(Lifted(keySelector), comparer, descending);

        public IOrderedAsyncEnumerable<T> CreateOrderedAsyncEnumerable<TKey>(
            Func<T, CancellationToken, ValueTask<TKey>> keySelector, IComparer<TKey> comparer, bool descending) =>
            new Ordered<T>(Given(keySelector, source), [.. levels, async (items, positions, token) =>
            {
                List<TKey> keys = await items.ToAsyncEnumerable().Select(keySelector).ToListAsync(token);
                return positions.CreateOrderedEnumerable(position => keys[position], comparer, descending);
            }]);

        public async IAsyncEnumerator<T> GetAsyncEnumerator(CancellationToken cancellationToken)
        {
            List<T> items = await source.ToListAsync(cancellationToken);
            IOrderedEnumerable<int> positions = Enumerable.Range(0, items.Count).OrderBy(_ => 0);
            foreach (var level in levels) positions = await level(items, positions, cancellationToken);
            foreach (int position in positions) yield return items[position];
        }
    }
}
