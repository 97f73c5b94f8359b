using Whet;

namespace System.Collections.Generic;

public abstract class Comparer<T> : IComparer<T>, IComparer
{
    static GenericComparer<T> instance;

    public static Comparer<T> Default => instance ??= new();

    public static Comparer<T> Create(Comparison<T> comparison) =>
        new ComparisonComparer<T>(comparison ?? throw new ArgumentNullException(nameof(comparison)));

    public abstract int Compare(T? x, T? y);

    int IComparer.Compare(object x, object y)
    {
        if (x is null || y is null) return x == y ? 0 : x is null ? -1 : 1;
        if (x is not T || y is not T) Throw.Argument("Type of argument is not compatible with the generic comparer.");
        return Compare((T)x, (T)y);
    }
}

internal sealed class GenericComparer<T> : Comparer<T>
{
    public override int Compare(T x, T y) => Defaults.Compare(x, y);
}

internal sealed class ComparisonComparer<T>(Comparison<T> comparison) : Comparer<T>
{
    public override int Compare(T x, T y) => comparison(x, y);
}
