// Generated from templates/Tuple.cs.in by tests/templates.rs.
using System.Collections;
using System.Runtime.CompilerServices;
using Whet;

namespace System;

public class Tuple<T1, T2, T3, T4, T5, T6, T7, TRest>(
    T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, TRest rest)
    : IComparable, IStructuralEquatable, IStructuralComparable, ITuple
{
    public T1 Item1 { get; } = item1;
    public T2 Item2 { get; } = item2;
    public T3 Item3 { get; } = item3;
    public T4 Item4 { get; } = item4;
    public T5 Item5 { get; } = item5;
    public T6 Item6 { get; } = item6;
    public T7 Item7 { get; } = item7;
    public TRest Rest { get; } = rest;

    public override bool Equals(object obj) =>
        obj is Tuple<T1, T2, T3, T4, T5, T6, T7, TRest> other
        && Defaults.Equal(Item1, other.Item1)
        && Defaults.Equal(Item2, other.Item2)
        && Defaults.Equal(Item3, other.Item3)
        && Defaults.Equal(Item4, other.Item4)
        && Defaults.Equal(Item5, other.Item5)
        && Defaults.Equal(Item6, other.Item6)
        && Defaults.Equal(Item7, other.Item7)
        && Defaults.Equal(Rest, other.Rest);

    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6, Item7, Rest);
    public override string ToString() => Tuples.Text(this);

    int ITuple.Length => 7 + ((ITuple)Rest).Length;
    object ITuple.this[int index] => index switch
    {
        0 => Item1, 1 => Item2, 2 => Item3, 3 => Item4, 4 => Item5, 5 => Item6, 6 => Item7,
        _ => ((ITuple)Rest)[index - 7],
    };

    int IComparable.CompareTo(object other) => Tuples.Compare(this, other, null);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => Tuples.Compare(this, other, comparer);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => Tuples.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => Tuples.Hash(this, comparer);
}
