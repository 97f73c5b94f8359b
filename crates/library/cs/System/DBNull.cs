namespace System;

public sealed class DBNull : IConvertible
{
    public static readonly DBNull Value = new();

    DBNull() { }

    public TypeCode GetTypeCode() => TypeCode.DBNull;
    public override string ToString() => "";
    public string ToString(IFormatProvider provider) => "";

    bool IConvertible.ToBoolean(IFormatProvider provider) => throw Refusal();
    char IConvertible.ToChar(IFormatProvider provider) => throw Refusal();
    sbyte IConvertible.ToSByte(IFormatProvider provider) => throw Refusal();
    byte IConvertible.ToByte(IFormatProvider provider) => throw Refusal();
    short IConvertible.ToInt16(IFormatProvider provider) => throw Refusal();
    ushort IConvertible.ToUInt16(IFormatProvider provider) => throw Refusal();
    int IConvertible.ToInt32(IFormatProvider provider) => throw Refusal();
    uint IConvertible.ToUInt32(IFormatProvider provider) => throw Refusal();
    long IConvertible.ToInt64(IFormatProvider provider) => throw Refusal();
    ulong IConvertible.ToUInt64(IFormatProvider provider) => throw Refusal();
    float IConvertible.ToSingle(IFormatProvider provider) => throw Refusal();
    double IConvertible.ToDouble(IFormatProvider provider) => throw Refusal();
    decimal IConvertible.ToDecimal(IFormatProvider provider) => throw Refusal();
    DateTime IConvertible.ToDateTime(IFormatProvider provider) => throw Refusal();
    object IConvertible.ToType(Type type, IFormatProvider provider) => type == typeof(DBNull) ? this : throw Refusal();

    static InvalidCastException Refusal() => new("Object cannot be cast from DBNull to other types.");
}
