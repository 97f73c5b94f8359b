// Generated from templates/Convert.cs.in by tests/templates.rs.
using Whet;

namespace System;

public static partial class Convert
{
    public static bool ToBoolean(bool value) => Conversion.Change<bool, bool>(value);
    public static bool ToBoolean(char value) => Conversion.Change<char, bool>(value);
    public static bool ToBoolean(sbyte value) => Conversion.Change<sbyte, bool>(value);
    public static bool ToBoolean(byte value) => Conversion.Change<byte, bool>(value);
    public static bool ToBoolean(short value) => Conversion.Change<short, bool>(value);
    public static bool ToBoolean(ushort value) => Conversion.Change<ushort, bool>(value);
    public static bool ToBoolean(int value) => Conversion.Change<int, bool>(value);
    public static bool ToBoolean(uint value) => Conversion.Change<uint, bool>(value);
    public static bool ToBoolean(long value) => Conversion.Change<long, bool>(value);
    public static bool ToBoolean(ulong value) => Conversion.Change<ulong, bool>(value);
    public static bool ToBoolean(float value) => Conversion.Change<float, bool>(value);
    public static bool ToBoolean(double value) => Conversion.Change<double, bool>(value);
    public static bool ToBoolean(decimal value) => Conversion.Change<decimal, bool>(value);
    public static bool ToBoolean(DateTime value) => Conversion.Change<DateTime, bool>(value);
    public static bool ToBoolean(object value) => ToBoolean(value, null);
    public static bool ToBoolean(object value, IFormatProvider provider) =>
        value is null ? default : ((IConvertible)value).ToBoolean(provider);
    public static bool ToBoolean(string value) => ToBoolean(value, null);
    public static string ToString(bool value) => value.ToString();
    public static string ToString(bool value, IFormatProvider provider) => value.ToString(provider);

    public static char ToChar(bool value) => Conversion.Change<bool, char>(value);
    public static char ToChar(char value) => Conversion.Change<char, char>(value);
    public static char ToChar(sbyte value) => Conversion.Change<sbyte, char>(value);
    public static char ToChar(byte value) => Conversion.Change<byte, char>(value);
    public static char ToChar(short value) => Conversion.Change<short, char>(value);
    public static char ToChar(ushort value) => Conversion.Change<ushort, char>(value);
    public static char ToChar(int value) => Conversion.Change<int, char>(value);
    public static char ToChar(uint value) => Conversion.Change<uint, char>(value);
    public static char ToChar(long value) => Conversion.Change<long, char>(value);
    public static char ToChar(ulong value) => Conversion.Change<ulong, char>(value);
    public static char ToChar(float value) => Conversion.Change<float, char>(value);
    public static char ToChar(double value) => Conversion.Change<double, char>(value);
    public static char ToChar(decimal value) => Conversion.Change<decimal, char>(value);
    public static char ToChar(DateTime value) => Conversion.Change<DateTime, char>(value);
    public static char ToChar(object value) => ToChar(value, null);
    public static char ToChar(object value, IFormatProvider provider) =>
        value is null ? default : ((IConvertible)value).ToChar(provider);
    public static char ToChar(string value) => ToChar(value, null);
    public static string ToString(char value) => value.ToString();
    public static string ToString(char value, IFormatProvider provider) => value.ToString(provider);

    public static sbyte ToSByte(bool value) => Conversion.Change<bool, sbyte>(value);
    public static sbyte ToSByte(char value) => Conversion.Change<char, sbyte>(value);
    public static sbyte ToSByte(sbyte value) => Conversion.Change<sbyte, sbyte>(value);
    public static sbyte ToSByte(byte value) => Conversion.Change<byte, sbyte>(value);
    public static sbyte ToSByte(short value) => Conversion.Change<short, sbyte>(value);
    public static sbyte ToSByte(ushort value) => Conversion.Change<ushort, sbyte>(value);
    public static sbyte ToSByte(int value) => Conversion.Change<int, sbyte>(value);
    public static sbyte ToSByte(uint value) => Conversion.Change<uint, sbyte>(value);
    public static sbyte ToSByte(long value) => Conversion.Change<long, sbyte>(value);
    public static sbyte ToSByte(ulong value) => Conversion.Change<ulong, sbyte>(value);
    public static sbyte ToSByte(float value) => Conversion.Change<float, sbyte>(value);
    public static sbyte ToSByte(double value) => Conversion.Change<double, sbyte>(value);
    public static sbyte ToSByte(decimal value) => Conversion.Change<decimal, sbyte>(value);
    public static sbyte ToSByte(DateTime value) => Conversion.Change<DateTime, sbyte>(value);
    public static sbyte ToSByte(object value) => ToSByte(value, null);
    public static sbyte ToSByte(object value, IFormatProvider provider) =>
        value is null ? default : ((IConvertible)value).ToSByte(provider);
    public static sbyte ToSByte(string value) => ToSByte(value, null);
    public static sbyte ToSByte(string value, IFormatProvider provider) =>
        value is null ? default : sbyte.Parse(value, provider);
    public static string ToString(sbyte value) => value.ToString();
    public static string ToString(sbyte value, IFormatProvider provider) => value.ToString(provider);
    public static sbyte ToSByte(string value, int fromBase) => (sbyte)RadixText.Parse(value, fromBase, TypeCode.SByte);

    public static byte ToByte(bool value) => Conversion.Change<bool, byte>(value);
    public static byte ToByte(char value) => Conversion.Change<char, byte>(value);
    public static byte ToByte(sbyte value) => Conversion.Change<sbyte, byte>(value);
    public static byte ToByte(byte value) => Conversion.Change<byte, byte>(value);
    public static byte ToByte(short value) => Conversion.Change<short, byte>(value);
    public static byte ToByte(ushort value) => Conversion.Change<ushort, byte>(value);
    public static byte ToByte(int value) => Conversion.Change<int, byte>(value);
    public static byte ToByte(uint value) => Conversion.Change<uint, byte>(value);
    public static byte ToByte(long value) => Conversion.Change<long, byte>(value);
    public static byte ToByte(ulong value) => Conversion.Change<ulong, byte>(value);
    public static byte ToByte(float value) => Conversion.Change<float, byte>(value);
    public static byte ToByte(double value) => Conversion.Change<double, byte>(value);
    public static byte ToByte(decimal value) => Conversion.Change<decimal, byte>(value);
    public static byte ToByte(DateTime value) => Conversion.Change<DateTime, byte>(value);
    public static byte ToByte(object value) => ToByte(value, null);
    public static byte ToByte(object value, IFormatProvider provider) =>
        value is null ? default : ((IConvertible)value).ToByte(provider);
    public static byte ToByte(string value) => ToByte(value, null);
    public static byte ToByte(string value, IFormatProvider provider) =>
        value is null ? default : byte.Parse(value, provider);
    public static string ToString(byte value) => value.ToString();
    public static string ToString(byte value, IFormatProvider provider) => value.ToString(provider);
    public static byte ToByte(string value, int fromBase) => (byte)RadixText.Parse(value, fromBase, TypeCode.Byte);

    public static short ToInt16(bool value) => Conversion.Change<bool, short>(value);
    public static short ToInt16(char value) => Conversion.Change<char, short>(value);
    public static short ToInt16(sbyte value) => Conversion.Change<sbyte, short>(value);
    public static short ToInt16(byte value) => Conversion.Change<byte, short>(value);
    public static short ToInt16(short value) => Conversion.Change<short, short>(value);
    public static short ToInt16(ushort value) => Conversion.Change<ushort, short>(value);
    public static short ToInt16(int value) => Conversion.Change<int, short>(value);
    public static short ToInt16(uint value) => Conversion.Change<uint, short>(value);
    public static short ToInt16(long value) => Conversion.Change<long, short>(value);
    public static short ToInt16(ulong value) => Conversion.Change<ulong, short>(value);
    public static short ToInt16(float value) => Conversion.Change<float, short>(value);
    public static short ToInt16(double value) => Conversion.Change<double, short>(value);
    public static short ToInt16(decimal value) => Conversion.Change<decimal, short>(value);
    public static short ToInt16(DateTime value) => Conversion.Change<DateTime, short>(value);
    public static short ToInt16(object value) => ToInt16(value, null);
    public static short ToInt16(object value, IFormatProvider provider) =>
        value is null ? default : ((IConvertible)value).ToInt16(provider);
    public static short ToInt16(string value) => ToInt16(value, null);
    public static short ToInt16(string value, IFormatProvider provider) =>
        value is null ? default : short.Parse(value, provider);
    public static string ToString(short value) => value.ToString();
    public static string ToString(short value, IFormatProvider provider) => value.ToString(provider);
    public static short ToInt16(string value, int fromBase) => (short)RadixText.Parse(value, fromBase, TypeCode.Int16);

    public static ushort ToUInt16(bool value) => Conversion.Change<bool, ushort>(value);
    public static ushort ToUInt16(char value) => Conversion.Change<char, ushort>(value);
    public static ushort ToUInt16(sbyte value) => Conversion.Change<sbyte, ushort>(value);
    public static ushort ToUInt16(byte value) => Conversion.Change<byte, ushort>(value);
    public static ushort ToUInt16(short value) => Conversion.Change<short, ushort>(value);
    public static ushort ToUInt16(ushort value) => Conversion.Change<ushort, ushort>(value);
    public static ushort ToUInt16(int value) => Conversion.Change<int, ushort>(value);
    public static ushort ToUInt16(uint value) => Conversion.Change<uint, ushort>(value);
    public static ushort ToUInt16(long value) => Conversion.Change<long, ushort>(value);
    public static ushort ToUInt16(ulong value) => Conversion.Change<ulong, ushort>(value);
    public static ushort ToUInt16(float value) => Conversion.Change<float, ushort>(value);
    public static ushort ToUInt16(double value) => Conversion.Change<double, ushort>(value);
    public static ushort ToUInt16(decimal value) => Conversion.Change<decimal, ushort>(value);
    public static ushort ToUInt16(DateTime value) => Conversion.Change<DateTime, ushort>(value);
    public static ushort ToUInt16(object value) => ToUInt16(value, null);
    public static ushort ToUInt16(object value, IFormatProvider provider) =>
        value is null ? default : ((IConvertible)value).ToUInt16(provider);
    public static ushort ToUInt16(string value) => ToUInt16(value, null);
    public static ushort ToUInt16(string value, IFormatProvider provider) =>
        value is null ? default : ushort.Parse(value, provider);
    public static string ToString(ushort value) => value.ToString();
    public static string ToString(ushort value, IFormatProvider provider) => value.ToString(provider);
    public static ushort ToUInt16(string value, int fromBase) =>
        (ushort)RadixText.Parse(value, fromBase, TypeCode.UInt16);

    public static int ToInt32(bool value) => Conversion.Change<bool, int>(value);
    public static int ToInt32(char value) => Conversion.Change<char, int>(value);
    public static int ToInt32(sbyte value) => Conversion.Change<sbyte, int>(value);
    public static int ToInt32(byte value) => Conversion.Change<byte, int>(value);
    public static int ToInt32(short value) => Conversion.Change<short, int>(value);
    public static int ToInt32(ushort value) => Conversion.Change<ushort, int>(value);
    public static int ToInt32(int value) => Conversion.Change<int, int>(value);
    public static int ToInt32(uint value) => Conversion.Change<uint, int>(value);
    public static int ToInt32(long value) => Conversion.Change<long, int>(value);
    public static int ToInt32(ulong value) => Conversion.Change<ulong, int>(value);
    public static int ToInt32(float value) => Conversion.Change<float, int>(value);
    public static int ToInt32(double value) => Conversion.Change<double, int>(value);
    public static int ToInt32(decimal value) => Conversion.Change<decimal, int>(value);
    public static int ToInt32(DateTime value) => Conversion.Change<DateTime, int>(value);
    public static int ToInt32(object value) => ToInt32(value, null);
    public static int ToInt32(object value, IFormatProvider provider) =>
        value is null ? default : ((IConvertible)value).ToInt32(provider);
    public static int ToInt32(string value) => ToInt32(value, null);
    public static int ToInt32(string value, IFormatProvider provider) =>
        value is null ? default : int.Parse(value, provider);
    public static string ToString(int value) => value.ToString();
    public static string ToString(int value, IFormatProvider provider) => value.ToString(provider);
    public static int ToInt32(string value, int fromBase) => (int)RadixText.Parse(value, fromBase, TypeCode.Int32);

    public static uint ToUInt32(bool value) => Conversion.Change<bool, uint>(value);
    public static uint ToUInt32(char value) => Conversion.Change<char, uint>(value);
    public static uint ToUInt32(sbyte value) => Conversion.Change<sbyte, uint>(value);
    public static uint ToUInt32(byte value) => Conversion.Change<byte, uint>(value);
    public static uint ToUInt32(short value) => Conversion.Change<short, uint>(value);
    public static uint ToUInt32(ushort value) => Conversion.Change<ushort, uint>(value);
    public static uint ToUInt32(int value) => Conversion.Change<int, uint>(value);
    public static uint ToUInt32(uint value) => Conversion.Change<uint, uint>(value);
    public static uint ToUInt32(long value) => Conversion.Change<long, uint>(value);
    public static uint ToUInt32(ulong value) => Conversion.Change<ulong, uint>(value);
    public static uint ToUInt32(float value) => Conversion.Change<float, uint>(value);
    public static uint ToUInt32(double value) => Conversion.Change<double, uint>(value);
    public static uint ToUInt32(decimal value) => Conversion.Change<decimal, uint>(value);
    public static uint ToUInt32(DateTime value) => Conversion.Change<DateTime, uint>(value);
    public static uint ToUInt32(object value) => ToUInt32(value, null);
    public static uint ToUInt32(object value, IFormatProvider provider) =>
        value is null ? default : ((IConvertible)value).ToUInt32(provider);
    public static uint ToUInt32(string value) => ToUInt32(value, null);
    public static uint ToUInt32(string value, IFormatProvider provider) =>
        value is null ? default : uint.Parse(value, provider);
    public static string ToString(uint value) => value.ToString();
    public static string ToString(uint value, IFormatProvider provider) => value.ToString(provider);
    public static uint ToUInt32(string value, int fromBase) => (uint)RadixText.Parse(value, fromBase, TypeCode.UInt32);

    public static long ToInt64(bool value) => Conversion.Change<bool, long>(value);
    public static long ToInt64(char value) => Conversion.Change<char, long>(value);
    public static long ToInt64(sbyte value) => Conversion.Change<sbyte, long>(value);
    public static long ToInt64(byte value) => Conversion.Change<byte, long>(value);
    public static long ToInt64(short value) => Conversion.Change<short, long>(value);
    public static long ToInt64(ushort value) => Conversion.Change<ushort, long>(value);
    public static long ToInt64(int value) => Conversion.Change<int, long>(value);
    public static long ToInt64(uint value) => Conversion.Change<uint, long>(value);
    public static long ToInt64(long value) => Conversion.Change<long, long>(value);
    public static long ToInt64(ulong value) => Conversion.Change<ulong, long>(value);
    public static long ToInt64(float value) => Conversion.Change<float, long>(value);
    public static long ToInt64(double value) => Conversion.Change<double, long>(value);
    public static long ToInt64(decimal value) => Conversion.Change<decimal, long>(value);
    public static long ToInt64(DateTime value) => Conversion.Change<DateTime, long>(value);
    public static long ToInt64(object value) => ToInt64(value, null);
    public static long ToInt64(object value, IFormatProvider provider) =>
        value is null ? default : ((IConvertible)value).ToInt64(provider);
    public static long ToInt64(string value) => ToInt64(value, null);
    public static long ToInt64(string value, IFormatProvider provider) =>
        value is null ? default : long.Parse(value, provider);
    public static string ToString(long value) => value.ToString();
    public static string ToString(long value, IFormatProvider provider) => value.ToString(provider);
    public static long ToInt64(string value, int fromBase) => (long)RadixText.Parse(value, fromBase, TypeCode.Int64);

    public static ulong ToUInt64(bool value) => Conversion.Change<bool, ulong>(value);
    public static ulong ToUInt64(char value) => Conversion.Change<char, ulong>(value);
    public static ulong ToUInt64(sbyte value) => Conversion.Change<sbyte, ulong>(value);
    public static ulong ToUInt64(byte value) => Conversion.Change<byte, ulong>(value);
    public static ulong ToUInt64(short value) => Conversion.Change<short, ulong>(value);
    public static ulong ToUInt64(ushort value) => Conversion.Change<ushort, ulong>(value);
    public static ulong ToUInt64(int value) => Conversion.Change<int, ulong>(value);
    public static ulong ToUInt64(uint value) => Conversion.Change<uint, ulong>(value);
    public static ulong ToUInt64(long value) => Conversion.Change<long, ulong>(value);
    public static ulong ToUInt64(ulong value) => Conversion.Change<ulong, ulong>(value);
    public static ulong ToUInt64(float value) => Conversion.Change<float, ulong>(value);
    public static ulong ToUInt64(double value) => Conversion.Change<double, ulong>(value);
    public static ulong ToUInt64(decimal value) => Conversion.Change<decimal, ulong>(value);
    public static ulong ToUInt64(DateTime value) => Conversion.Change<DateTime, ulong>(value);
    public static ulong ToUInt64(object value) => ToUInt64(value, null);
    public static ulong ToUInt64(object value, IFormatProvider provider) =>
        value is null ? default : ((IConvertible)value).ToUInt64(provider);
    public static ulong ToUInt64(string value) => ToUInt64(value, null);
    public static ulong ToUInt64(string value, IFormatProvider provider) =>
        value is null ? default : ulong.Parse(value, provider);
    public static string ToString(ulong value) => value.ToString();
    public static string ToString(ulong value, IFormatProvider provider) => value.ToString(provider);
    public static ulong ToUInt64(string value, int fromBase) =>
        (ulong)RadixText.Parse(value, fromBase, TypeCode.UInt64);

    public static float ToSingle(bool value) => Conversion.Change<bool, float>(value);
    public static float ToSingle(char value) => Conversion.Change<char, float>(value);
    public static float ToSingle(sbyte value) => Conversion.Change<sbyte, float>(value);
    public static float ToSingle(byte value) => Conversion.Change<byte, float>(value);
    public static float ToSingle(short value) => Conversion.Change<short, float>(value);
    public static float ToSingle(ushort value) => Conversion.Change<ushort, float>(value);
    public static float ToSingle(int value) => Conversion.Change<int, float>(value);
    public static float ToSingle(uint value) => Conversion.Change<uint, float>(value);
    public static float ToSingle(long value) => Conversion.Change<long, float>(value);
    public static float ToSingle(ulong value) => Conversion.Change<ulong, float>(value);
    public static float ToSingle(float value) => Conversion.Change<float, float>(value);
    public static float ToSingle(double value) => Conversion.Change<double, float>(value);
    public static float ToSingle(decimal value) => Conversion.Change<decimal, float>(value);
    public static float ToSingle(DateTime value) => Conversion.Change<DateTime, float>(value);
    public static float ToSingle(object value) => ToSingle(value, null);
    public static float ToSingle(object value, IFormatProvider provider) =>
        value is null ? default : ((IConvertible)value).ToSingle(provider);
    public static float ToSingle(string value) => ToSingle(value, null);
    public static float ToSingle(string value, IFormatProvider provider) =>
        value is null ? default : float.Parse(value, provider);
    public static string ToString(float value) => value.ToString();
    public static string ToString(float value, IFormatProvider provider) => value.ToString(provider);

    public static double ToDouble(bool value) => Conversion.Change<bool, double>(value);
    public static double ToDouble(char value) => Conversion.Change<char, double>(value);
    public static double ToDouble(sbyte value) => Conversion.Change<sbyte, double>(value);
    public static double ToDouble(byte value) => Conversion.Change<byte, double>(value);
    public static double ToDouble(short value) => Conversion.Change<short, double>(value);
    public static double ToDouble(ushort value) => Conversion.Change<ushort, double>(value);
    public static double ToDouble(int value) => Conversion.Change<int, double>(value);
    public static double ToDouble(uint value) => Conversion.Change<uint, double>(value);
    public static double ToDouble(long value) => Conversion.Change<long, double>(value);
    public static double ToDouble(ulong value) => Conversion.Change<ulong, double>(value);
    public static double ToDouble(float value) => Conversion.Change<float, double>(value);
    public static double ToDouble(double value) => Conversion.Change<double, double>(value);
    public static double ToDouble(decimal value) => Conversion.Change<decimal, double>(value);
    public static double ToDouble(DateTime value) => Conversion.Change<DateTime, double>(value);
    public static double ToDouble(object value) => ToDouble(value, null);
    public static double ToDouble(object value, IFormatProvider provider) =>
        value is null ? default : ((IConvertible)value).ToDouble(provider);
    public static double ToDouble(string value) => ToDouble(value, null);
    public static double ToDouble(string value, IFormatProvider provider) =>
        value is null ? default : double.Parse(value, provider);
    public static string ToString(double value) => value.ToString();
    public static string ToString(double value, IFormatProvider provider) => value.ToString(provider);

    public static decimal ToDecimal(bool value) => Conversion.Change<bool, decimal>(value);
    public static decimal ToDecimal(char value) => Conversion.Change<char, decimal>(value);
    public static decimal ToDecimal(sbyte value) => Conversion.Change<sbyte, decimal>(value);
    public static decimal ToDecimal(byte value) => Conversion.Change<byte, decimal>(value);
    public static decimal ToDecimal(short value) => Conversion.Change<short, decimal>(value);
    public static decimal ToDecimal(ushort value) => Conversion.Change<ushort, decimal>(value);
    public static decimal ToDecimal(int value) => Conversion.Change<int, decimal>(value);
    public static decimal ToDecimal(uint value) => Conversion.Change<uint, decimal>(value);
    public static decimal ToDecimal(long value) => Conversion.Change<long, decimal>(value);
    public static decimal ToDecimal(ulong value) => Conversion.Change<ulong, decimal>(value);
    public static decimal ToDecimal(float value) => Conversion.Change<float, decimal>(value);
    public static decimal ToDecimal(double value) => Conversion.Change<double, decimal>(value);
    public static decimal ToDecimal(decimal value) => Conversion.Change<decimal, decimal>(value);
    public static decimal ToDecimal(DateTime value) => Conversion.Change<DateTime, decimal>(value);
    public static decimal ToDecimal(object value) => ToDecimal(value, null);
    public static decimal ToDecimal(object value, IFormatProvider provider) =>
        value is null ? default : ((IConvertible)value).ToDecimal(provider);
    public static decimal ToDecimal(string value) => ToDecimal(value, null);
    public static decimal ToDecimal(string value, IFormatProvider provider) =>
        value is null ? default : decimal.Parse(value, provider);
    public static string ToString(decimal value) => value.ToString();
    public static string ToString(decimal value, IFormatProvider provider) => value.ToString(provider);

    public static DateTime ToDateTime(bool value) => Conversion.Change<bool, DateTime>(value);
    public static DateTime ToDateTime(char value) => Conversion.Change<char, DateTime>(value);
    public static DateTime ToDateTime(sbyte value) => Conversion.Change<sbyte, DateTime>(value);
    public static DateTime ToDateTime(byte value) => Conversion.Change<byte, DateTime>(value);
    public static DateTime ToDateTime(short value) => Conversion.Change<short, DateTime>(value);
    public static DateTime ToDateTime(ushort value) => Conversion.Change<ushort, DateTime>(value);
    public static DateTime ToDateTime(int value) => Conversion.Change<int, DateTime>(value);
    public static DateTime ToDateTime(uint value) => Conversion.Change<uint, DateTime>(value);
    public static DateTime ToDateTime(long value) => Conversion.Change<long, DateTime>(value);
    public static DateTime ToDateTime(ulong value) => Conversion.Change<ulong, DateTime>(value);
    public static DateTime ToDateTime(float value) => Conversion.Change<float, DateTime>(value);
    public static DateTime ToDateTime(double value) => Conversion.Change<double, DateTime>(value);
    public static DateTime ToDateTime(decimal value) => Conversion.Change<decimal, DateTime>(value);
    public static DateTime ToDateTime(DateTime value) => Conversion.Change<DateTime, DateTime>(value);
    public static DateTime ToDateTime(object value) => ToDateTime(value, null);
    public static DateTime ToDateTime(object value, IFormatProvider provider) =>
        value is null ? default : ((IConvertible)value).ToDateTime(provider);
    public static DateTime ToDateTime(string value) => ToDateTime(value, null);
    public static DateTime ToDateTime(string value, IFormatProvider provider) =>
        value is null ? default : DateTime.Parse(value, provider);
    public static string ToString(DateTime value) => value.ToString();
    public static string ToString(DateTime value, IFormatProvider provider) => value.ToString(provider);
}
