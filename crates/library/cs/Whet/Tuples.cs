using System;
using System.Collections;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>The untyped operations that tuples of every size share.</summary>
internal static class Tuples
{
    public static string Text(ITuple tuple)
    {
        string text = "(";
        for (int i = 0; i < tuple.Length; i++) text = text + (i > 0 ? ", " : "") + tuple[i]?.ToString();
        return text + ")";
    }

    public static bool Equal(ITuple tuple, object other, IEqualityComparer comparer)
    {
        if (other?.GetType() != tuple.GetType()) return false;
        for (int i = 0; i < tuple.Length; i++)
            if (!comparer.Equals(tuple[i], ((ITuple)other)[i])) return false;
        return true;
    }

    public static int Compare(ITuple tuple, object other, IComparer comparer)
    {
        if (other is null) return 1;
        if (other.GetType() != tuple.GetType())
            Throw.Argument("Argument must be of type " + tuple.GetType().ToString() + ".", nameof(other));
        int order = 0;
        for (int i = 0; i < tuple.Length && order == 0; i++)
        {
            object left = tuple[i], right = ((ITuple)other)[i];
            order = comparer is null ? Defaults.CompareObjects(left, right) : comparer.Compare(left, right);
        }
        return order;
    }

    public static int Hash(ITuple tuple, IEqualityComparer comparer)
    {
        HashCode hash = default;
        for (int i = 0; i < tuple.Length; i++) hash.Add(comparer.GetHashCode(tuple[i]));
        return hash.ToHashCode();
    }
}
