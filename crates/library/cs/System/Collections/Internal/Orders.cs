using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>An ordering as a struct, so that each sort is compiled with its comparison inlined.</summary>
internal interface IOrder<T>
{
    bool IsLess(T left, T right);
    bool IsGreater(T left, T right);
}

internal readonly struct DefaultOrder<T> : IOrder<T>
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Less(T left, T right)
    {
        if (Intrinsics.IsIntegral<T>())
        {
            long a = Intrinsics.ToBits(left), b = Intrinsics.ToBits(right);
            return Intrinsics.IsSigned<T>() ? a < b : (ulong)a < (ulong)b;
        }
        if (typeof(T) == typeof(double))
        {
            // NaN comes before every number.
            double a = Intrinsics.Reinterpret<T, double>(left), b = Intrinsics.Reinterpret<T, double>(right);
            return !(a >= b) & !double.IsNaN(b);
        }
        return Defaults.Compare(left, right) < 0;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Greater(T left, T right) =>
        Intrinsics.IsIntegral<T>() || typeof(T) == typeof(double)
            ? Less(right, left)
            : Defaults.Compare(left, right) > 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)] public bool IsLess(T left, T right) => Less(left, right);
    [MethodImpl(MethodImplOptions.AggressiveInlining)] public bool IsGreater(T left, T right) => Greater(left, right);
}

internal readonly struct ComparerOrder<T>(IComparer<T> comparer) : IOrder<T>
{
    public bool IsLess(T left, T right) => comparer.Compare(left, right) < 0;
    public bool IsGreater(T left, T right) => comparer.Compare(left, right) > 0;
}

internal readonly struct ComparisonOrder<T>(Comparison<T> comparison) : IOrder<T>
{
    public bool IsLess(T left, T right) => comparison(left, right) < 0;
    public bool IsGreater(T left, T right) => comparison(left, right) > 0;
}
