namespace System;

public readonly struct SequencePosition(object @object, int integer) : IEquatable<SequencePosition>
{
    public object GetObject() => @object;
    public int GetInteger() => integer;

    public bool Equals(SequencePosition other) => integer == other.GetInteger() && Equals(@object, other.GetObject());
    public override bool Equals(object obj) => obj is SequencePosition other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(@object, integer);
}
