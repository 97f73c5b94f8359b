// Generated from templates/AsyncSums.cs.in by tests/templates.rs.
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

public static partial class AsyncEnumerable
{
    public static ValueTask<int> SumAsync(
        this IAsyncEnumerable<int> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((int)0, (sum, item) => checked(sum + item), sum => (int)sum, cancellationToken);
    public static ValueTask<double> AverageAsync(
        this IAsyncEnumerable<int> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((Sum: (long)0, Count: 0L),
            (all, item) => (checked(all.Sum + item), all.Count + 1),
            all => all.Count > 0 ? (double)((double)all.Sum / all.Count) : throw NoElements(), cancellationToken);

    public static ValueTask<int?> SumAsync(
        this IAsyncEnumerable<int?> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((int)0, (sum, item) => checked(sum + item) ?? sum, sum => (int?)sum,
            cancellationToken);
    public static ValueTask<double?> AverageAsync(
        this IAsyncEnumerable<int?> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((Sum: (long)0, Count: 0L),
            (all, item) => item is { } value ? (checked(all.Sum + value), all.Count + 1) : all,
            all => all.Count > 0 ? (double?)((double)all.Sum / all.Count) : null, cancellationToken);

    public static ValueTask<long> SumAsync(
        this IAsyncEnumerable<long> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((long)0, (sum, item) => checked(sum + item), sum => (long)sum, cancellationToken);
    public static ValueTask<double> AverageAsync(
        this IAsyncEnumerable<long> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((Sum: (long)0, Count: 0L),
            (all, item) => (checked(all.Sum + item), all.Count + 1),
            all => all.Count > 0 ? (double)((double)all.Sum / all.Count) : throw NoElements(), cancellationToken);

    public static ValueTask<long?> SumAsync(
        this IAsyncEnumerable<long?> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((long)0, (sum, item) => checked(sum + item) ?? sum, sum => (long?)sum,
            cancellationToken);
    public static ValueTask<double?> AverageAsync(
        this IAsyncEnumerable<long?> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((Sum: (long)0, Count: 0L),
            (all, item) => item is { } value ? (checked(all.Sum + value), all.Count + 1) : all,
            all => all.Count > 0 ? (double?)((double)all.Sum / all.Count) : null, cancellationToken);

    public static ValueTask<float> SumAsync(
        this IAsyncEnumerable<float> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((double)0, (sum, item) => checked(sum + item), sum => (float)sum, cancellationToken);
    public static ValueTask<float> AverageAsync(
        this IAsyncEnumerable<float> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((Sum: (double)0, Count: 0L),
            (all, item) => (checked(all.Sum + item), all.Count + 1),
            all => all.Count > 0 ? (float)((double)all.Sum / all.Count) : throw NoElements(), cancellationToken);

    public static ValueTask<float?> SumAsync(
        this IAsyncEnumerable<float?> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((double)0, (sum, item) => checked(sum + item) ?? sum, sum => (float?)sum,
            cancellationToken);
    public static ValueTask<float?> AverageAsync(
        this IAsyncEnumerable<float?> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((Sum: (double)0, Count: 0L),
            (all, item) => item is { } value ? (checked(all.Sum + value), all.Count + 1) : all,
            all => all.Count > 0 ? (float?)((double)all.Sum / all.Count) : null, cancellationToken);

    public static ValueTask<double> SumAsync(
        this IAsyncEnumerable<double> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((double)0, (sum, item) => checked(sum + item), sum => (double)sum, cancellationToken);
    public static ValueTask<double> AverageAsync(
        this IAsyncEnumerable<double> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((Sum: (double)0, Count: 0L),
            (all, item) => (checked(all.Sum + item), all.Count + 1),
            all => all.Count > 0 ? (double)((double)all.Sum / all.Count) : throw NoElements(), cancellationToken);

    public static ValueTask<double?> SumAsync(
        this IAsyncEnumerable<double?> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((double)0, (sum, item) => checked(sum + item) ?? sum, sum => (double?)sum,
            cancellationToken);
    public static ValueTask<double?> AverageAsync(
        this IAsyncEnumerable<double?> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((Sum: (double)0, Count: 0L),
            (all, item) => item is { } value ? (checked(all.Sum + value), all.Count + 1) : all,
            all => all.Count > 0 ? (double?)((double)all.Sum / all.Count) : null, cancellationToken);

    public static ValueTask<decimal> SumAsync(
        this IAsyncEnumerable<decimal> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((decimal)0, (sum, item) => checked(sum + item), sum => (decimal)sum, cancellationToken);
    public static ValueTask<decimal> AverageAsync(
        this IAsyncEnumerable<decimal> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((Sum: (decimal)0, Count: 0L),
            (all, item) => (checked(all.Sum + item), all.Count + 1),
            all => all.Count > 0 ? (decimal)((decimal)all.Sum / all.Count) : throw NoElements(), cancellationToken);

    public static ValueTask<decimal?> SumAsync(
        this IAsyncEnumerable<decimal?> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((decimal)0, (sum, item) => checked(sum + item) ?? sum, sum => (decimal?)sum,
            cancellationToken);
    public static ValueTask<decimal?> AverageAsync(
        this IAsyncEnumerable<decimal?> source, CancellationToken cancellationToken = default) =>
        source.AggregateAsync((Sum: (decimal)0, Count: 0L),
            (all, item) => item is { } value ? (checked(all.Sum + value), all.Count + 1) : all,
            all => all.Count > 0 ? (decimal?)((decimal)all.Sum / all.Count) : null, cancellationToken);
}
