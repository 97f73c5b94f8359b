using System;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>The slow paths of the checks that the compiler emits.</summary>
internal static class Casts
{
    /// <summary>
    /// The box is not of exactly the target type. An enum and its underlying type still unbox as each other.
    /// </summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void CheckUnbox(object box, RuntimeType target)
    {
        RuntimeType actual = Intrinsics.TypeOf(box);
        if ((object)(actual.Underlying() ?? actual) != (target.Underlying() ?? target)) Throw.InvalidCast(box, target);
    }

    /// <summary>The array is of a more derived type than the one that it is known by.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void CheckStore(Array array, object value)
    {
        if (value != null && !array.Accepts(value)) Throw.ArrayTypeMismatch();
    }
}
