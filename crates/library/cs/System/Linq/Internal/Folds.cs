using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Whet.Linq;

/// <summary>A selector as a struct, so that one loop serves the overloads with and without one.</summary>
internal interface IProjection<TSource, T>
{
    T Of(TSource item);
}

internal readonly struct Itself<T> : IProjection<T, T>
{
    public T Of(T item) => item;
}

internal readonly struct Selected<TSource, T>(Func<TSource, T> selector) : IProjection<TSource, T>
{
    readonly Func<TSource, T> selector = Argument.Required(selector);

    public T Of(TSource item) => selector(item);
}

/// <summary>The loops behind Sum, Average, Min and Max.</summary>
internal static class Folds<TSource, T, TProjection> where TProjection : struct, IProjection<TSource, T>
{
    public static TSum Sum<TSum>(IEnumerable<TSource> source, TProjection projection, out long count)
    {
        if (Intrinsics.IsIntegral<T>() && typeof(TProjection) == typeof(Itself<T>)
            && IntegerFolds<TSource>.Stored(source) is { IsEmpty: false } values)
        {
            count = values.Length;
            if (typeof(TSum) != typeof(T)) return Intrinsics.FromBits<TSum>(IntegerFolds<TSource>.WideSum(values));
            if (IntegerFolds<TSource>.TrySum(values, out long total)) return Intrinsics.FromBits<TSum>(total);
        }
        TSum sum = default;
        long seen = 0;
        foreach (TSource item in new Items<TSource>(Argument.Required(source)))
        {
            sum = Add(sum, projection.Of(item));
            seen++;
        }
        count = seen;
        return sum;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static TSum Add<TSum>(TSum sum, T value)
    {
        if (typeof(TSum) == typeof(int))
            return Intrinsics.Reinterpret<int, TSum>(
                checked(Intrinsics.Reinterpret<TSum, int>(sum) + Intrinsics.Reinterpret<T, int>(value)));
        if (typeof(TSum) == typeof(long))
            return Intrinsics.FromBits<TSum>(checked(Intrinsics.ToBits(sum) + Intrinsics.ToBits(value)));
        if (typeof(TSum) == typeof(decimal))
            return Intrinsics.Reinterpret<decimal, TSum>(
                Intrinsics.Reinterpret<TSum, decimal>(sum) + Intrinsics.Reinterpret<T, decimal>(value));
        double addend = typeof(T) == typeof(float)
            ? Intrinsics.Reinterpret<T, float>(value)
            : Intrinsics.Reinterpret<T, double>(value);
        return Intrinsics.Reinterpret<double, TSum>(Intrinsics.Reinterpret<TSum, double>(sum) + addend);
    }

    /// <summary>The first of the least or greatest values, leaving out nulls.</summary>
    public static T Extreme(IEnumerable<TSource> source, TProjection projection, IComparer<T> comparer, bool isGreatest)
    {
        if (Intrinsics.IsIntegral<T>() && typeof(TProjection) == typeof(Itself<T>) && comparer is null
            && IntegerFolds<TSource>.Stored(source) is { IsEmpty: false } values)
            return projection.Of(IntegerFolds<TSource>.Extreme(values, isGreatest));
        T best = default;
        bool found = false;
        foreach (TSource item in new Items<TSource>(Argument.Required(source)))
        {
            T value = projection.Of(item);
            if (value is null || (found && !Beats(value, best, comparer, isGreatest))) continue;
            best = value;
            found = true;
        }
        if (!found && default(T) is not null) Sequences.NoElements();
        return best;
    }

    /// <summary>The first element with the least or greatest key; or the first of all, if every key is null.</summary>
    public static TSource ExtremeElement(
        IEnumerable<TSource> source, TProjection projection, IComparer<T> comparer, bool isGreatest)
    {
        TSource best = default;
        T bestKey = default;
        bool found = false;
        foreach (TSource item in new Items<TSource>(source))
        {
            T key = projection.Of(item);
            if (found && (key is null || (bestKey is not null && !Beats(key, bestKey, comparer, isGreatest)))) continue;
            best = item;
            bestKey = key;
            found = true;
        }
        if (!found && default(TSource) is not null) Sequences.NoElements();
        return best;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static bool Beats(T value, T best, IComparer<T> comparer, bool isGreatest)
    {
        if (comparer is null)
            return isGreatest ? DefaultOrder<T>.Greater(value, best) : DefaultOrder<T>.Less(value, best);
        return isGreatest ? comparer.Compare(value, best) > 0 : comparer.Compare(value, best) < 0;
    }
}
