using System;

namespace Whet;

/// <summary>IConvertible for string, kept out of the file that every program loads.</summary>
internal interface IConvertibleString : IConvertible
{
    bool IConvertible.ToBoolean(IFormatProvider provider) => bool.Parse((string)this);
    char IConvertible.ToChar(IFormatProvider provider) => char.Parse((string)this);
    sbyte IConvertible.ToSByte(IFormatProvider provider) => sbyte.Parse((string)this, provider);
    byte IConvertible.ToByte(IFormatProvider provider) => byte.Parse((string)this, provider);
    short IConvertible.ToInt16(IFormatProvider provider) => short.Parse((string)this, provider);
    ushort IConvertible.ToUInt16(IFormatProvider provider) => ushort.Parse((string)this, provider);
    int IConvertible.ToInt32(IFormatProvider provider) => int.Parse((string)this, provider);
    uint IConvertible.ToUInt32(IFormatProvider provider) => uint.Parse((string)this, provider);
    long IConvertible.ToInt64(IFormatProvider provider) => long.Parse((string)this, provider);
    ulong IConvertible.ToUInt64(IFormatProvider provider) => ulong.Parse((string)this, provider);
    float IConvertible.ToSingle(IFormatProvider provider) => float.Parse((string)this, provider);
    double IConvertible.ToDouble(IFormatProvider provider) => double.Parse((string)this, provider);
    decimal IConvertible.ToDecimal(IFormatProvider provider) => decimal.Parse((string)this, provider);
    DateTime IConvertible.ToDateTime(IFormatProvider provider) => DateTime.Parse((string)this, provider);
    object IConvertible.ToType(Type conversionType, IFormatProvider provider) =>
        Conversion.ToType(this, conversionType, provider);
}
