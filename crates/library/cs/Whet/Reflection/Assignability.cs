using System;

namespace Whet;

/// <summary>
/// Casts between two types that are both known only at run time. A cast in code is a query of its own, but one query
/// for each type that reflection can see would make a build's tables quadratic.
/// </summary>
[Compact]
internal static class Assignability
{
    public static bool Holds(RuntimeType from, RuntimeType to)
    {
        if (from == to) return true;
        if (to.IsValueType) return to.Definition() == typeof(Nullable<>) && to.Arguments()[0] == from;
        if (from.Has(TypeTraits.ByReference | TypeTraits.Pointer)) return false;
        if (to == typeof(object)) return true;
        if (to.IsArray) return from.Rank() == to.Rank() && (from.IsSZArray || !to.IsSZArray)
            && HoldsForElements(from.Element(), to.Element());
        if (to.IsInterface)
        {
            foreach (RuntimeType implemented in from.Interfaces() ?? [])
            {
                if (implemented == to || HoldsByVariance(implemented, to, from.IsSZArray)) return true;
            }
        }
        for (RuntimeType type = from.Base(); type is not null; type = type.Base())
        {
            if (type == to) return true;
        }
        return HoldsByVariance(from, to, isOfArray: false);
    }

    static bool HoldsByVariance(RuntimeType from, RuntimeType to, bool isOfArray)
    {
        if (to.Definition() is not { } definition || from.Definition() != definition) return false;
        if (isOfArray) return HoldsForElements(from.Arguments()[0], to.Arguments()[0]);
        for (int i = 0; i < definition.Arguments().Length; i++)
        {
            var (parameter, given, wanted) = (definition.Arguments()[i], from.Arguments()[i], to.Arguments()[i]);
            bool fits = given == wanted
                || parameter.Has(TypeTraits.Covariant) && !given.IsValueType && Holds(given, wanted)
                || parameter.Has(TypeTraits.Contravariant) && !wanted.IsValueType && Holds(wanted, given);
            if (!fits) return false;
        }
        return true;
    }

    /// <summary>.NET goes beyond C# here: an int[] is a uint[], and an array of any enum over either.</summary>
    static bool HoldsForElements(RuntimeType from, RuntimeType to) =>
        from.IsValueType ? from == to || Signed(from) == Signed(to) : Holds(from, to);

    static Type Signed(RuntimeType type) => (type.Underlying() ?? type) switch
    {
        var own when own == typeof(byte) => typeof(sbyte),
        var own when own == typeof(ushort) => typeof(short),
        var own when own == typeof(uint) => typeof(int),
        var own when own == typeof(ulong) => typeof(long),
        var own when own == typeof(nuint) => typeof(nint),
        var own => own,
    };
}
