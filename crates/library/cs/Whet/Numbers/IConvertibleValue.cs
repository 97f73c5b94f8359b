using System;

namespace Whet;

/// <summary>IConvertible for the library's own value types.</summary>
internal interface IConvertibleValue<T> : IConvertible
{
    bool IConvertible.ToBoolean(IFormatProvider provider) => Conversion.Change<T, bool>((T)this);
    char IConvertible.ToChar(IFormatProvider provider) => Conversion.Change<T, char>((T)this);
    sbyte IConvertible.ToSByte(IFormatProvider provider) => Conversion.Change<T, sbyte>((T)this);
    byte IConvertible.ToByte(IFormatProvider provider) => Conversion.Change<T, byte>((T)this);
    short IConvertible.ToInt16(IFormatProvider provider) => Conversion.Change<T, short>((T)this);
    ushort IConvertible.ToUInt16(IFormatProvider provider) => Conversion.Change<T, ushort>((T)this);
    int IConvertible.ToInt32(IFormatProvider provider) => Conversion.Change<T, int>((T)this);
    uint IConvertible.ToUInt32(IFormatProvider provider) => Conversion.Change<T, uint>((T)this);
    long IConvertible.ToInt64(IFormatProvider provider) => Conversion.Change<T, long>((T)this);
    ulong IConvertible.ToUInt64(IFormatProvider provider) => Conversion.Change<T, ulong>((T)this);
    float IConvertible.ToSingle(IFormatProvider provider) => Conversion.Change<T, float>((T)this);
    double IConvertible.ToDouble(IFormatProvider provider) => Conversion.Change<T, double>((T)this);
    decimal IConvertible.ToDecimal(IFormatProvider provider) => Conversion.Change<T, decimal>((T)this);
    DateTime IConvertible.ToDateTime(IFormatProvider provider) => Conversion.Change<T, DateTime>((T)this);
    object IConvertible.ToType(Type conversionType, IFormatProvider provider) =>
        Conversion.ToType(this, conversionType, provider);
}
