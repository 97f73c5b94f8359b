using System;

namespace Whet;

/// <summary>The integer types by their TypeCodes, so that one copy of the code serves them all.</summary>
internal static class IntegerTypes
{
    /// <summary>The codes run from SByte to UInt64, each signed type before its unsigned one.</summary>
    public static bool IsSigned(TypeCode type) => ((int)type & 1) != 0;

    public static int Width(TypeCode type) => 8 << ((type - TypeCode.SByte) >> 1);

    public static ulong Mask(TypeCode type) => ulong.MaxValue >> 64 - Width(type);

    public static bool Holds(TypeCode type, ulong magnitude, bool negative)
    {
        if (!IsSigned(type)) return magnitude <= (negative ? 0 : Mask(type));
        return magnitude <= (Mask(type) >> 1) + (negative ? 1UL : 0);
    }

    public static OverflowException Overflow(TypeCode type) => Overflow(type switch
    {
        TypeCode.Char => "a character",
        TypeCode.SByte => "a signed byte",
        TypeCode.Byte => "an unsigned byte",
        TypeCode.Int16 => "an Int16",
        TypeCode.UInt16 => "a UInt16",
        TypeCode.Int32 => "an Int32",
        TypeCode.UInt32 => "a UInt32",
        TypeCode.Int64 => "an Int64",
        TypeCode.UInt64 => "a UInt64",
        _ => "a Decimal",
    });

    public static OverflowException Overflow(string type) =>
        new("Value was either too large or too small for " + type + ".");
}
