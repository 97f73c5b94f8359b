using System;

namespace Whet;

/// <summary>The conversions that untyped array stores and copies make between primitives.</summary>
internal static class PrimitiveWidening
{
    public static bool Widens(Type from, Type to)
    {
        TypeCode source = Type.GetTypeCode(from), target = Type.GetTypeCode(to);
        if (source is < TypeCode.Boolean or > TypeCode.Double || target is < TypeCode.Boolean or > TypeCode.Double)
            return false;
        if (source == target || target == TypeCode.Char && source is TypeCode.Byte or TypeCode.UInt16) return true;
        if (source == TypeCode.Boolean || target <= source) return false;
        if (source == TypeCode.Char) return target >= TypeCode.UInt16;
        bool signed = source is TypeCode.SByte or TypeCode.Int16 or TypeCode.Int32 or TypeCode.Int64;
        return !signed || target is not (TypeCode.Byte or TypeCode.UInt16 or TypeCode.UInt32 or TypeCode.UInt64);
    }

    public static unsafe object Widen(object value, Type to)
    {
        RuntimeType from = Intrinsics.TypeOf(value);
        if (!from.IsPrimitive && !from.IsEnum || !to.IsPrimitive)
            throw new InvalidCastException("Object cannot be stored in an array of this type.");
        if (!Widens(from, to))
            Throw.Argument(
                "Cannot widen from source type to target type either because the source type is a not a primitive type "
                    + "or the conversion cannot be accomplished.");
        if (value is float single) return (double)single;
        ulong bits = EnumType.Read(from, Intrinsics.AddressOf(in Intrinsics.Fields(value)));
        bool signed = from.Has(TypeTraits.Signed);
        return Type.GetTypeCode(to) switch
        {
            TypeCode.Char => (char)bits,
            TypeCode.SByte => (sbyte)bits,
            TypeCode.Byte => (byte)bits,
            TypeCode.Int16 => (short)bits,
            TypeCode.UInt16 => (ushort)bits,
            TypeCode.Int32 => (int)bits,
            TypeCode.UInt32 => (uint)bits,
            TypeCode.Int64 => (long)bits,
            TypeCode.UInt64 => bits,
            TypeCode.Single => signed ? (float)(long)bits : (float)bits,
            _ => (object)(signed ? (double)(long)bits : (double)bits),
        };
    }
}
