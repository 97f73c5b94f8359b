// Generated from templates/Tuple.cs.in by tests/templates.rs.
using System.Collections;
using System.Runtime.CompilerServices;
using Whet;

namespace System;

public class Tuple<T1>(T1 item1)
    : IComparable, IStructuralEquatable, IStructuralComparable, ITuple
{
    public T1 Item1 { get; } = item1;

    public override bool Equals(object obj) =>
        obj is Tuple<T1> other
        && Defaults.Equal(Item1, other.Item1);

    public override int GetHashCode() => Defaults.Hash(Item1);
    public override string ToString() => Tuples.Text(this);

    int ITuple.Length => 1;
    object ITuple.this[int index] => index switch
    {
        0 => Item1,
        _ => throw new IndexOutOfRangeException(),
    };

    int IComparable.CompareTo(object other) => Tuples.Compare(this, other, null);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => Tuples.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
}
