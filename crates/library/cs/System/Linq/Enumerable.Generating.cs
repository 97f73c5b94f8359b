using System.Collections.Generic;
using System.Numerics;
using Whet;
using Whet.Linq;
using static Whet.Linq.Sequences;

namespace System.Linq;

// Sequences made from nothing.
public static partial class Enumerable
{
    public static IEnumerable<TResult> Empty<TResult>() => Array.Empty<TResult>();

    public static IEnumerable<int> Range(int start, int count)
    {
        if (count < 0 || (long)start + count - 1 > int.MaxValue) Throw.ArgumentOutOfRange(nameof(count));
        return new RangeQuery(start, count);
    }

    public static IEnumerable<TResult> Repeat<TResult>(TResult element, int count)
    {
        if (count < 0) Throw.ArgumentOutOfRange(nameof(count));
        return new RepeatQuery<TResult>(element, count);
    }

    public static IEnumerable<T> InfiniteSequence<T>(T start, T step) where T : IAdditionOperators<T, T, T>
    {
        if (start is null || step is null) Throw.ArgumentNull(start is null ? nameof(start) : nameof(step));
        return Steps(start, step);
    }

    public static IEnumerable<T> Sequence<T>(T start, T endInclusive, T step) where T : INumber<T>
    {
        if (T.IsNaN(start) || T.IsNaN(endInclusive))
            Throw.ArgumentOutOfRange(T.IsNaN(start) ? nameof(start) : nameof(endInclusive));
        if (T.IsNaN(step) || (T.IsZero(step) && start != endInclusive)) Throw.ArgumentOutOfRange(nameof(step));
        if (step > T.Zero ? endInclusive < start : endInclusive > start) Throw.ArgumentOutOfRange(nameof(endInclusive));
        return StepsUntil(start, endInclusive, step);
    }

    static IEnumerable<T> Steps<T>(T value, T step) where T : IAdditionOperators<T, T, T>
    {
        for (; ; value += step) yield return value;
    }

    static IEnumerable<T> StepsUntil<T>(T value, T last, T step) where T : INumber<T>
    {
        while (true)
        {
            yield return value;
            // A step that overflows, or is lost in rounding, ends the sequence too.
            T next = value + step;
            if (step > T.Zero ? next > last || next <= value : next < last || next >= value) break;
            value = next;
        }
    }
}
