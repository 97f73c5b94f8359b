using System.Collections.Generic;
using Whet.Linq;
using static Whet.Linq.Sequences;

namespace System.Linq;

// Sums and averages. Integers are checked for overflow, and floats are added as doubles.
public static partial class Enumerable
{
    public static int Sum(this IEnumerable<int> source) => Total<int, int>(source, out _);
    public static int? Sum(this IEnumerable<int?> source) => Sum(Present(source));
    public static int Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Total<TSource, int, int>(source, selector, out _);
    public static int? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        Sum(Select(source, selector));

    public static long Sum(this IEnumerable<long> source) => Total<long, long>(source, out _);
    public static long? Sum(this IEnumerable<long?> source) => Sum(Present(source));
    public static long Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Total<TSource, long, long>(source, selector, out _);
    public static long? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        Sum(Select(source, selector));

    public static float Sum(this IEnumerable<float> source) => (float)Total<float, double>(source, out _);
    public static float? Sum(this IEnumerable<float?> source) => Sum(Present(source));
    public static float Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        (float)Total<TSource, float, double>(source, selector, out _);
    public static float? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        Sum(Select(source, selector));

    public static double Sum(this IEnumerable<double> source) => Total<double, double>(source, out _);
    public static double? Sum(this IEnumerable<double?> source) => Sum(Present(source));
    public static double Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Total<TSource, double, double>(source, selector, out _);
    public static double? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        Sum(Select(source, selector));

    public static decimal Sum(this IEnumerable<decimal> source) => Total<decimal, decimal>(source, out _);
    public static decimal? Sum(this IEnumerable<decimal?> source) => Sum(Present(source));
    public static decimal Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        Total<TSource, decimal, decimal>(source, selector, out _);
    public static decimal? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        Sum(Select(source, selector));

    public static double Average(this IEnumerable<int> source) => Mean(Total<int, long>(source, out long count), count);
    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Mean(Total<TSource, int, long>(source, selector, out long count), count);
    public static double? Average(this IEnumerable<int?> source) =>
        Total<int, long>(Present(source), out long count) is var sum && count > 0 ? Mean(sum, count) : null;
    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        Average(Select(source, selector));

    public static double Average(this IEnumerable<long> source) =>
        Mean(Total<long, long>(source, out long count), count);
    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Mean(Total<TSource, long, long>(source, selector, out long count), count);
    public static double? Average(this IEnumerable<long?> source) =>
        Total<long, long>(Present(source), out long count) is var sum && count > 0 ? Mean(sum, count) : null;
    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        Average(Select(source, selector));

    public static float Average(this IEnumerable<float> source) =>
        (float)Mean(Total<float, double>(source, out long count), count);
    public static float Average<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        (float)Mean(Total<TSource, float, double>(source, selector, out long count), count);
    public static float? Average(this IEnumerable<float?> source) =>
        Total<float, double>(Present(source), out long count) is var sum && count > 0 ? (float)Mean(sum, count) : null;
    public static float? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        Average(Select(source, selector));

    public static double Average(this IEnumerable<double> source) =>
        Mean(Total<double, double>(source, out long count), count);
    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Mean(Total<TSource, double, double>(source, selector, out long count), count);
    public static double? Average(this IEnumerable<double?> source) =>
        Total<double, double>(Present(source), out long count) is var sum && count > 0 ? Mean(sum, count) : null;
    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        Average(Select(source, selector));

    public static decimal Average(this IEnumerable<decimal> source) =>
        Mean(Total<decimal, decimal>(source, out long count), count);
    public static decimal Average<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        Mean(Total<TSource, decimal, decimal>(source, selector, out long count), count);
    public static decimal? Average(this IEnumerable<decimal?> source) =>
        Total<decimal, decimal>(Present(source), out long count) is var sum && count > 0 ? Mean(sum, count) : null;
    public static decimal? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        Average(Select(source, selector));

    static TSum Total<T, TSum>(IEnumerable<T> source, out long count) =>
        Folds<T, T, Itself<T>>.Sum<TSum>(source, default, out count);

    static TSum Total<TSource, T, TSum>(IEnumerable<TSource> source, Func<TSource, T> selector, out long count) =>
        Folds<TSource, T, Selected<TSource, T>>.Sum<TSum>(source, new(selector), out count);

    static IEnumerable<T> Present<T>(IEnumerable<T?> source) where T : struct =>
        source.Where(static value => value.HasValue).Select(static value => value.GetValueOrDefault());

    static double Mean(long sum, long count) => Mean((double)sum, count);
    static double Mean(double sum, long count) => sum / Element(count, count > 0);
    static decimal Mean(decimal sum, long count) => sum / Element(count, count > 0);
}
