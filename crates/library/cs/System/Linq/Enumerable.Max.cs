// Generated from templates/Extreme.cs.in by tests/templates.rs.
using System.Collections.Generic;
using Whet.Linq;
using static Whet.Argument;
using static Whet.Linq.Sequences;

namespace System.Linq;

// The greatest value. Nulls are left out, and NaN is less than every number.
public static partial class Enumerable
{
    public static TSource Max<TSource>(this IEnumerable<TSource> source) => Max(source, comparer: null);

    public static TSource Max<TSource>(this IEnumerable<TSource> source, IComparer<TSource> comparer) =>
        Folds<TSource, TSource, Itself<TSource>>.Extreme(source, default, comparer, true);

    public static TResult Max<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Folds<TSource, TResult, Selected<TSource, TResult>>.Extreme(source, new(selector), null, true);

    public static TSource? MaxBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        MaxBy(source, keySelector, null);

    public static TSource? MaxBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        Folds<TSource, TKey, Selected<TSource, TKey>>.ExtremeElement(
            Required(source), new(Required(keySelector)), comparer, true);

    public static int Max(this IEnumerable<int> source) => Max<int>(source);
    public static int? Max(this IEnumerable<int?> source) => Max<int?>(source);
    public static long Max(this IEnumerable<long> source) => Max<long>(source);
    public static long? Max(this IEnumerable<long?> source) => Max<long?>(source);
    public static float Max(this IEnumerable<float> source) => Max<float>(source);
    public static float? Max(this IEnumerable<float?> source) => Max<float?>(source);
    public static double Max(this IEnumerable<double> source) => Max<double>(source);
    public static double? Max(this IEnumerable<double?> source) => Max<double?>(source);
    public static decimal Max(this IEnumerable<decimal> source) => Max<decimal>(source);
    public static decimal? Max(this IEnumerable<decimal?> source) => Max<decimal?>(source);

    public static int Max<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Max<TSource, int>(source, selector);
    public static int? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        Max<TSource, int?>(source, selector);
    public static long Max<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Max<TSource, long>(source, selector);
    public static long? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        Max<TSource, long?>(source, selector);
    public static float Max<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        Max<TSource, float>(source, selector);
    public static float? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        Max<TSource, float?>(source, selector);
    public static double Max<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Max<TSource, double>(source, selector);
    public static double? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        Max<TSource, double?>(source, selector);
    public static decimal Max<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        Max<TSource, decimal>(source, selector);
    public static decimal? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        Max<TSource, decimal?>(source, selector);
}
