// Generated from templates/ValueTuple.cs.in by tests/templates.rs.
using System.Collections;
using System.Runtime.CompilerServices;
using Whet;

namespace System;

public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>
    : IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>>,
      IComparable<ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>>,
      IComparable, IStructuralEquatable, IStructuralComparable, ITuple
    where TRest : struct
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;
    public T6 Item6;
    public T7 Item7;
    public TRest Rest;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, TRest rest)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
        Item7 = item7;
        Rest = rest;
    }

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other) =>
        Defaults.Equal(Item1, other.Item1) &&
        Defaults.Equal(Item2, other.Item2) &&
        Defaults.Equal(Item3, other.Item3) &&
        Defaults.Equal(Item4, other.Item4) &&
        Defaults.Equal(Item5, other.Item5) &&
        Defaults.Equal(Item6, other.Item6) &&
        Defaults.Equal(Item7, other.Item7) &&
        Defaults.Equal(Rest, other.Rest);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other)
    {
        int order = Defaults.Compare(Item1, other.Item1);
        if (order == 0) order = Defaults.Compare(Item2, other.Item2);
        if (order == 0) order = Defaults.Compare(Item3, other.Item3);
        if (order == 0) order = Defaults.Compare(Item4, other.Item4);
        if (order == 0) order = Defaults.Compare(Item5, other.Item5);
        if (order == 0) order = Defaults.Compare(Item6, other.Item6);
        if (order == 0) order = Defaults.Compare(Item7, other.Item7);
        if (order == 0) order = Defaults.Compare(Rest, other.Rest);
        return order;
    }

    public override bool Equals(object obj) =>
        obj is ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other && Equals(other);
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
