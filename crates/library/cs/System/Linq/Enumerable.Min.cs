// Generated from templates/Extreme.cs.in by tests/templates.rs.
using System.Collections.Generic;
using Whet.Linq;
using static Whet.Argument;
using static Whet.Linq.Sequences;

namespace System.Linq;

// The least value. Nulls are left out, and NaN is less than every number.
public static partial class Enumerable
{
    public static TSource Min<TSource>(this IEnumerable<TSource> source) => Min(source, comparer: null);

    public static TSource Min<TSource>(this IEnumerable<TSource> source, IComparer<TSource> comparer) =>
        Folds<TSource, TSource, Itself<TSource>>.Extreme(source, default, comparer, false);

    public static TResult Min<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Folds<TSource, TResult, Selected<TSource, TResult>>.Extreme(source, new(selector), null, false);

    public static TSource? MinBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        MinBy(source, keySelector, null);

    public static TSource? MinBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        Folds<TSource, TKey, Selected<TSource, TKey>>.ExtremeElement(
            Required(source), new(Required(keySelector)), comparer, false);

    public static int Min(this IEnumerable<int> source) => Min<int>(source);
    public static int? Min(this IEnumerable<int?> source) => Min<int?>(source);
    public static long Min(this IEnumerable<long> source) => Min<long>(source);
    public static long? Min(this IEnumerable<long?> source) => Min<long?>(source);
    public static float Min(this IEnumerable<float> source) => Min<float>(source);
    public static float? Min(this IEnumerable<float?> source) => Min<float?>(source);
    public static double Min(this IEnumerable<double> source) => Min<double>(source);
    public static double? Min(this IEnumerable<double?> source) => Min<double?>(source);
    public static decimal Min(this IEnumerable<decimal> source) => Min<decimal>(source);
    public static decimal? Min(this IEnumerable<decimal?> source) => Min<decimal?>(source);

    public static int Min<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Min<TSource, int>(source, selector);
    public static int? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        Min<TSource, int?>(source, selector);
    public static long Min<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Min<TSource, long>(source, selector);
    public static long? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        Min<TSource, long?>(source, selector);
    public static float Min<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        Min<TSource, float>(source, selector);
    public static float? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        Min<TSource, float?>(source, selector);
    public static double Min<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Min<TSource, double>(source, selector);
    public static double? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        Min<TSource, double?>(source, selector);
    public static decimal Min<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        Min<TSource, decimal>(source, selector);
    public static decimal? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        Min<TSource, decimal?>(source, selector);
}
