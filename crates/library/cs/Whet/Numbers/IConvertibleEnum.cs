using System;

namespace Whet;

/// <summary>IConvertible for enums, which convert as their underlying values do.</summary>
internal interface IConvertibleEnum : IConvertible
{
    private IConvertible Value =>
        GetTypeCode() == TypeCode.UInt64 ? (IConvertible)((Enum)this).Bits : (long)((Enum)this).Bits;

    bool IConvertible.ToBoolean(IFormatProvider provider) => Value.ToBoolean(provider);
    char IConvertible.ToChar(IFormatProvider provider) => Value.ToChar(provider);
    sbyte IConvertible.ToSByte(IFormatProvider provider) => Value.ToSByte(provider);
    byte IConvertible.ToByte(IFormatProvider provider) => Value.ToByte(provider);
    short IConvertible.ToInt16(IFormatProvider provider) => Value.ToInt16(provider);
    ushort IConvertible.ToUInt16(IFormatProvider provider) => Value.ToUInt16(provider);
    int IConvertible.ToInt32(IFormatProvider provider) => Value.ToInt32(provider);
    uint IConvertible.ToUInt32(IFormatProvider provider) => Value.ToUInt32(provider);
    long IConvertible.ToInt64(IFormatProvider provider) => Value.ToInt64(provider);
    ulong IConvertible.ToUInt64(IFormatProvider provider) => Value.ToUInt64(provider);
    float IConvertible.ToSingle(IFormatProvider provider) => Value.ToSingle(provider);
    double IConvertible.ToDouble(IFormatProvider provider) => Value.ToDouble(provider);
    decimal IConvertible.ToDecimal(IFormatProvider provider) => Value.ToDecimal(provider);
    DateTime IConvertible.ToDateTime(IFormatProvider provider) => throw Conversion.InvalidCast("Enum", "DateTime");
    object IConvertible.ToType(Type conversionType, IFormatProvider provider) =>
        Conversion.ToType(this, conversionType, provider);
}
