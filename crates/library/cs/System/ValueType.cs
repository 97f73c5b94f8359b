using Whet;

namespace System;

public abstract class ValueType
{
    public override bool Equals(object obj) => obj != null && (object)obj.GetType() == GetType() && FieldsEqual(obj);
    public override int GetHashCode() => HashFields();
    public override string ToString() => GetType().ToString();

    [ForExactType(nameof(FieldsEqualOf))]
    extern bool FieldsEqual(object other);

    [ForExactType(nameof(HashFieldsOf))]
    extern int HashFields();

    static bool FieldsEqualOf<T>(object self, object other)
    {
        var comparer = new FieldComparer { Equal = true };
        Intrinsics.VisitFields(ref Contents<T>(self), ref Contents<T>(other), ref comparer);
        return comparer.Equal;
    }

    static int HashFieldsOf<T>(object self)
    {
        var hasher = new FieldHasher();
        Intrinsics.VisitFields(ref Contents<T>(self), ref Contents<T>(self), ref hasher);
        return hasher.Hash;
    }

    static unsafe ref T Contents<T>(object box) =>
        ref Intrinsics.At<T>(Intrinsics.AddressOf(in Intrinsics.Fields(box)));

    struct FieldComparer : IFieldVisitor
    {
        public bool Equal;

        public void Visit<T>(ref T left, ref T right) => Equal = Equal && (
            Intrinsics.IsIntegral<T>() ? Defaults.Equal(left, right) : left is null ? right is null
                : left.Equals(right));
    }

    struct FieldHasher : IFieldVisitor
    {
        public int Hash;

        public void Visit<T>(ref T left, ref T right) => Hash = Hash * -1521134295 + Defaults.Hash(left);
    }
}
