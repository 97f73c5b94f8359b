using System.Buffers;
using Whet;

namespace System;

[Flags]
public enum Base64FormattingOptions { None, InsertLineBreaks }

public static partial class Convert
{
    public static readonly object DBNull = System.DBNull.Value;

    public static bool ToBoolean(string value, IFormatProvider provider) => value is not null && bool.Parse(value);
    public static char ToChar(string value, IFormatProvider provider) =>
        char.Parse(value ?? throw new ArgumentNullException(nameof(value)));

    public static string ToString(string value) => value;
    public static string ToString(string value, IFormatProvider provider) => value;
    public static string ToString(object value) => ToString(value, null);
    public static string ToString(object value, IFormatProvider provider) =>
        value is IConvertible convertible ? convertible.ToString(provider) : value is null ? ""
            : Formatting.Describe(value, provider);
    public static string ToString(byte value, int toBase) => RadixText.Format(value, toBase, TypeCode.Byte);
    public static string ToString(short value, int toBase) => RadixText.Format(value, toBase, TypeCode.Int16);
    public static string ToString(int value, int toBase) => RadixText.Format(value, toBase, TypeCode.Int32);
    public static string ToString(long value, int toBase) => RadixText.Format(value, toBase, TypeCode.Int64);

    public static bool IsDBNull(object value) => value is System.DBNull;
    public static TypeCode GetTypeCode(object value) =>
        value is null ? TypeCode.Empty : (value as IConvertible)?.GetTypeCode() ?? TypeCode.Object;
    public static object ChangeType(object value, TypeCode typeCode) => ChangeType(value, typeCode, null);
    public static object ChangeType(object value, Type conversionType) => ChangeType(value, conversionType, null);

    public static object ChangeType(object value, TypeCode typeCode, IFormatProvider provider)
    {
        if (value is null && typeCode is TypeCode.Empty or TypeCode.String or TypeCode.Object) return null;
        if (value is not IConvertible) throw NotConvertible();
        return ChangeType(value, typeCode switch
        {
            TypeCode.Object => typeof(object),
            TypeCode.Boolean => typeof(bool),
            TypeCode.Char => typeof(char),
            TypeCode.SByte => typeof(sbyte),
            TypeCode.Byte => typeof(byte),
            TypeCode.Int16 => typeof(short),
            TypeCode.UInt16 => typeof(ushort),
            TypeCode.Int32 => typeof(int),
            TypeCode.UInt32 => typeof(uint),
            TypeCode.Int64 => typeof(long),
            TypeCode.UInt64 => typeof(ulong),
            TypeCode.Single => typeof(float),
            TypeCode.Double => typeof(double),
            TypeCode.Decimal => typeof(decimal),
            TypeCode.DateTime => typeof(DateTime),
            TypeCode.String => typeof(string),
            TypeCode.Empty => throw new InvalidCastException("Object cannot be cast to Empty."),
            TypeCode.DBNull => throw new InvalidCastException("Object cannot be cast to DBNull."),
            _ => throw new ArgumentException("Unknown TypeCode value."),
        }, provider);
    }

    public static object ChangeType(object value, Type conversionType, IFormatProvider provider)
    {
        ArgumentNullException.ThrowIfNull(conversionType);
        if (value is null)
            return conversionType.IsValueType
                ? throw new InvalidCastException("Null object cannot be converted to a value type.")
                : null;
        if (value is not IConvertible convertible)
            return value.GetType() == conversionType ? value : throw NotConvertible();
        if (conversionType == typeof(object)) return value;
        return Conversion.ToBasicType(convertible, conversionType, provider)
            ?? convertible.ToType(conversionType, provider);
    }

    public static string ToBase64String(byte[] inArray) => ToBase64String(inArray, Base64FormattingOptions.None);
    public static string ToBase64String(byte[] inArray, Base64FormattingOptions options) =>
        ToBase64String(Argument.Elements(inArray), options);
    public static string ToBase64String(byte[] inArray, int offset, int length) =>
        ToBase64String(Argument.Part(Argument.Elements(inArray), offset, length));
    public static string ToBase64String(byte[] inArray, int offset, int length, Base64FormattingOptions options) =>
        ToBase64String(Argument.Part(Argument.Elements(inArray), offset, length), options);
    public static string ToBase64String(
        ReadOnlySpan<byte> bytes, Base64FormattingOptions options = Base64FormattingOptions.None) =>
        options is Base64FormattingOptions.None or Base64FormattingOptions.InsertLineBreaks
            ? BinaryText.ToBase64(bytes, options == Base64FormattingOptions.InsertLineBreaks)
            : throw new ArgumentException("Illegal enum value: " + (int)options + ".", nameof(options));
    public static bool TryToBase64Chars(
        ReadOnlySpan<byte> bytes, Span<char> chars, out int charsWritten,
        Base64FormattingOptions options = Base64FormattingOptions.None) =>
        Formatting.TryCopy(ToBase64String(bytes, options), chars, out charsWritten);
    public static int ToBase64CharArray(byte[] inArray, int offsetIn, int length, char[] outArray, int offsetOut) =>
        ToBase64CharArray(inArray, offsetIn, length, outArray, offsetOut, default);
    public static int ToBase64CharArray(byte[] inArray, int offsetIn, int length, char[] outArray, int offsetOut,
        Base64FormattingOptions options)
    {
        ArgumentNullException.ThrowIfNull(outArray);
        string text = ToBase64String(Argument.Part(Argument.Elements(inArray), offsetIn, length), options);
        ArgumentOutOfRangeException.ThrowIfNegative(offsetOut);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(offsetOut, outArray.Length - text.Length);
        text.CopyTo(outArray.AsSpan(offsetOut));
        return text.Length;
    }
    public static byte[] FromBase64CharArray(char[] inArray, int offset, int length) =>
        BinaryText.FromBase64(Argument.Part(Argument.Elements(inArray), offset, length)) ?? throw NotBase64();
    public static bool TryFromBase64String(string s, Span<byte> bytes, out int bytesWritten) =>
        TryFromBase64Chars(Argument.Chars(s), bytes, out bytesWritten);

    public static byte[] FromBase64String(string s) => BinaryText.FromBase64(Argument.Chars(s)) ?? throw NotBase64();

    internal static FormatException NotBase64() =>
        new("The input is not a valid Base-64 string as it contains a non-base "
        + "64 character, more than two padding characters, or an illegal character among the padding characters.");

    public static bool TryFromBase64Chars(ReadOnlySpan<char> chars, Span<byte> bytes, out int bytesWritten)
    {
        byte[] decoded = BinaryText.FromBase64(chars);
        bool done = decoded is not null && decoded.AsSpan().TryCopyTo(bytes);
        bytesWritten = done ? decoded.Length : 0;
        return done;
    }

    public static string ToHexString(byte[] inArray) => ToHexString(Argument.Elements(inArray));
    public static string ToHexString(byte[] inArray, int offset, int length) =>
        ToHexString(Argument.Part(Argument.Elements(inArray), offset, length));
    public static string ToHexString(ReadOnlySpan<byte> bytes) => BinaryText.ToHex(bytes, lowerCase: false, null);
    public static string ToHexStringLower(byte[] inArray) => ToHexStringLower(Argument.Elements(inArray));
    public static string ToHexStringLower(byte[] inArray, int offset, int length) =>
        ToHexStringLower(Argument.Part(Argument.Elements(inArray), offset, length));
    public static string ToHexStringLower(ReadOnlySpan<byte> bytes) => BinaryText.ToHex(bytes, lowerCase: true, null);
    public static byte[] FromHexString(string s) => FromHexString(Argument.Chars(s));
    public static byte[] FromHexString(ReadOnlySpan<char> chars) => BinaryText.FromHex(chars);
    public static byte[] FromHexString(ReadOnlySpan<byte> utf8Source) =>
        FromHexString(Text.Encoding.Latin1.GetString(utf8Source));
    public static OperationStatus FromHexString(string source, Span<byte> destination, out int charsConsumed,
        out int bytesWritten) =>
        FromHexString(Argument.Chars(source), destination, out charsConsumed, out bytesWritten);
    public static OperationStatus FromHexString(ReadOnlySpan<byte> utf8Source, Span<byte> destination,
        out int bytesConsumed, out int bytesWritten) =>
        FromHexString(Text.Encoding.Latin1.GetString(utf8Source), destination, out bytesConsumed, out bytesWritten);
    public static bool TryToHexString(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        Formatting.TryCopy(ToHexString(source), destination, out charsWritten);
    public static bool TryToHexString(ReadOnlySpan<byte> source, Span<byte> utf8Destination, out int bytesWritten) =>
        Formatting.TryCopy(ToHexString(source), utf8Destination, out bytesWritten);
    public static bool TryToHexStringLower(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        Formatting.TryCopy(ToHexStringLower(source), destination, out charsWritten);
    public static bool TryToHexStringLower(ReadOnlySpan<byte> source, Span<byte> utf8Destination,
        out int bytesWritten) => Formatting.TryCopy(ToHexStringLower(source), utf8Destination, out bytesWritten);

    public static OperationStatus FromHexString(ReadOnlySpan<char> source, Span<byte> destination,
        out int charsConsumed, out int bytesWritten)
    {
        int pairs = Math.Min(source.Length / 2, destination.Length);
        for (charsConsumed = 0; charsConsumed < 2 * pairs && char.IsAsciiHexDigit(source[charsConsumed]);)
            charsConsumed++;
        bytesWritten = charsConsumed / 2;
        if (bytesWritten < pairs && !char.IsAsciiHexDigit(source[charsConsumed | 1])) charsConsumed |= 1;
        FromHexString(source[..(2 * bytesWritten)]).CopyTo(destination);
        return bytesWritten < pairs ? OperationStatus.InvalidData
            : pairs < source.Length / 2 ? OperationStatus.DestinationTooSmall
            : charsConsumed < source.Length ? OperationStatus.NeedMoreData : OperationStatus.Done;
    }

    static InvalidCastException NotConvertible() => new("Object must implement IConvertible.");
}
