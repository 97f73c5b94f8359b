// Generated from templates/ParallelSums.cs.in by tests/templates.rs.
namespace System.Linq;

public static partial class ParallelEnumerable
{
    public static int Sum(this ParallelQuery<int> source) =>
        source.Guarded(() => source.Reduced(chunk => chunk.Sum()).Sum());
    public static int Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, int> selector) =>
        source.Select(selector).Sum();
    public static double Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, int> selector) =>
        source.Select(selector).Average();

    public static int? Sum(this ParallelQuery<int?> source) =>
        source.Guarded(() => source.Reduced(chunk => chunk.Sum()).Sum());
    public static int? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, int?> selector) =>
        source.Select(selector).Sum();
    public static double? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, int?> selector) =>
        source.Select(selector).Average();

    public static long Sum(this ParallelQuery<long> source) =>
        source.Guarded(() => source.Reduced(chunk => chunk.Sum()).Sum());
    public static long Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, long> selector) =>
        source.Select(selector).Sum();
    public static double Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, long> selector) =>
        source.Select(selector).Average();

    public static long? Sum(this ParallelQuery<long?> source) =>
        source.Guarded(() => source.Reduced(chunk => chunk.Sum()).Sum());
    public static long? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, long?> selector) =>
        source.Select(selector).Sum();
    public static double? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, long?> selector) =>
        source.Select(selector).Average();

    public static float Sum(this ParallelQuery<float> source) =>
        source.Guarded(() => source.Reduced(chunk => chunk.Sum()).Sum());
    public static float Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, float> selector) =>
        source.Select(selector).Sum();
    public static float Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, float> selector) =>
        source.Select(selector).Average();

    public static float? Sum(this ParallelQuery<float?> source) =>
        source.Guarded(() => source.Reduced(chunk => chunk.Sum()).Sum());
    public static float? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, float?> selector) =>
        source.Select(selector).Sum();
    public static float? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, float?> selector) =>
        source.Select(selector).Average();

    public static double Sum(this ParallelQuery<double> source) =>
        source.Guarded(() => source.Reduced(chunk => chunk.Sum()).Sum());
    public static double Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, double> selector) =>
        source.Select(selector).Sum();
    public static double Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, double> selector) =>
        source.Select(selector).Average();

    public static double? Sum(this ParallelQuery<double?> source) =>
        source.Guarded(() => source.Reduced(chunk => chunk.Sum()).Sum());
    public static double? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, double?> selector) =>
        source.Select(selector).Sum();
    public static double? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, double?> selector) =>
        source.Select(selector).Average();

    public static decimal Sum(this ParallelQuery<decimal> source) =>
        source.Guarded(() => source.Reduced(chunk => chunk.Sum()).Sum());
    public static decimal Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Sum();
    public static decimal Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Average();

    public static decimal? Sum(this ParallelQuery<decimal?> source) =>
        source.Guarded(() => source.Reduced(chunk => chunk.Sum()).Sum());
    public static decimal? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal?> selector) =>
        source.Select(selector).Sum();
    public static decimal? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal?> selector) =>
        source.Select(selector).Average();
}
