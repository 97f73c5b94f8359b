using Whet;

namespace System.Collections;

public static class StructuralComparisons
{
    static readonly Structural instance = new();

    public static IComparer StructuralComparer => instance;
    public static IEqualityComparer StructuralEqualityComparer => instance;

    sealed class Structural : IComparer, IEqualityComparer
    {
        public int Compare(object x, object y) =>
            x is IStructuralComparable parts && y is not null
                ? parts.CompareTo(y, this)
                : Defaults.CompareObjects(x, y);
        public new bool Equals(object x, object y) =>
            x is IStructuralEquatable parts ? parts.Equals(y, this) : object.Equals(x, y);
        public int GetHashCode(object obj) =>
            obj is IStructuralEquatable parts ? parts.GetHashCode(this) : Defaults.Hash(obj);
    }
}
