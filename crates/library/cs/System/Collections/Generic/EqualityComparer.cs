using Whet;

namespace System.Collections.Generic;

public abstract class EqualityComparer<T> : IEqualityComparer<T>, IEqualityComparer
{
    static GenericEqualityComparer<T> instance;

    public static EqualityComparer<T> Default => instance ??= new();

    public static EqualityComparer<T> Create(Func<T, T, bool> equals, Func<T, int> getHashCode = null) =>
        new DelegateEqualityComparer<T>(equals ?? throw new ArgumentNullException(nameof(equals)), getHashCode);

    public abstract bool Equals(T? x, T? y);
    public abstract int GetHashCode(T obj);

    bool IEqualityComparer.Equals(object x, object y) =>
        x == y || (x is not null && y is not null && Equals(Typed(x), Typed(y)));
    int IEqualityComparer.GetHashCode(object obj) => obj is null ? 0 : GetHashCode(Typed(obj));

    static T Typed(object value) =>
        value is T typed
            ? typed
            : throw new ArgumentException("Type of argument is not compatible with the generic comparer.");
}

internal sealed class GenericEqualityComparer<T> : EqualityComparer<T>
{
    public override bool Equals(T x, T y) => Defaults.Equal(x, y);
    public override int GetHashCode(T obj) => Defaults.Hash(obj);
}

internal sealed class DelegateEqualityComparer<T>(Func<T, T, bool> equals, Func<T, int> getHashCode)
    : EqualityComparer<T>
{
    public override bool Equals(T x, T y) => equals(x, y);
    public override int GetHashCode(T obj) =>
        getHashCode is null ? throw new NotSupportedException() : getHashCode(obj);
}
