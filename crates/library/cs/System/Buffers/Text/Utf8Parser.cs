using System.Globalization;
using System.Numerics;
using Whet;

namespace System.Buffers.Text;

/// <summary>Each method finds how far its kind of text goes, and leaves the rest to the type's own parser.</summary>
public static class Utf8Parser
{
    public static bool TryParse(ReadOnlySpan<byte> source, out sbyte value, out int bytesConsumed,
        char standardFormat = default) =>
        TryInteger(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(ReadOnlySpan<byte> source, out byte value, out int bytesConsumed,
        char standardFormat = default) =>
        TryInteger(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(ReadOnlySpan<byte> source, out short value, out int bytesConsumed,
        char standardFormat = default) =>
        TryInteger(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(ReadOnlySpan<byte> source, out ushort value, out int bytesConsumed,
        char standardFormat = default) =>
        TryInteger(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(ReadOnlySpan<byte> source, out int value, out int bytesConsumed,
        char standardFormat = default) =>
        TryInteger(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(ReadOnlySpan<byte> source, out uint value, out int bytesConsumed,
        char standardFormat = default) =>
        TryInteger(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(ReadOnlySpan<byte> source, out long value, out int bytesConsumed,
        char standardFormat = default) =>
        TryInteger(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(ReadOnlySpan<byte> source, out ulong value, out int bytesConsumed,
        char standardFormat = default) =>
        TryInteger(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(ReadOnlySpan<byte> source, out float value, out int bytesConsumed,
        char standardFormat = default) =>
        TryReal(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(ReadOnlySpan<byte> source, out double value, out int bytesConsumed,
        char standardFormat = default) =>
        TryReal(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(ReadOnlySpan<byte> source, out decimal value, out int bytesConsumed,
        char standardFormat = default) =>
        TryReal(source, out value, out bytesConsumed, standardFormat);

    public static bool TryParse(ReadOnlySpan<byte> source, out bool value, out int bytesConsumed,
        char standardFormat = default)
    {
        Utf8Formatter.Only("Gl", standardFormat);
        value = StartsWith(source, "true");
        bytesConsumed = value ? 4 : StartsWith(source, "false") ? 5 : 0;
        return bytesConsumed > 0;
    }

    public static bool TryParse(ReadOnlySpan<byte> source, out Guid value, out int bytesConsumed,
        char standardFormat = default)
    {
        string format = Utf8Formatter.Only("DBPN", standardFormat);
        int length = format == "N" ? 32 : format == "D" ? 36 : 38;
        return Took(Guid.TryParseExact(Start(source, length), format, out value), length, out bytesConsumed);
    }

    static bool TryInteger<T>(ReadOnlySpan<byte> source, out T value, out int consumed, char symbol)
        where T : IBinaryInteger<T>, IMinMaxValue<T>
    {
        bool isHex = Utf8Formatter.Only("DdGgNnXx", symbol) is "X" or "x", hasGroups = symbol is 'N' or 'n';
        bool maySign = !isHex && (T.IsNegative(T.MinValue) || hasGroups && source is [(byte)'+', ..]);
        int end = maySign && source is [(byte)'+' or (byte)'-', ..] ? 1 : 0;
        end = Past(source, end, isHex ? "0123456789abcdefABCDEF"u8 : hasGroups ? "0123456789,"u8 : Digits);
        if (hasGroups && source[end..] is [(byte)'.', ..]) end = Past(source, end + 1, Digits);
        NumberStyles style = isHex ? NumberStyles.HexNumber : hasGroups ? NumberStyles.Number : NumberStyles.Integer;
        return Took(T.TryParse(Start(source, end), style, CultureInfo.InvariantCulture, out value), end, out consumed);
    }

    static bool TryReal<T>(ReadOnlySpan<byte> source, out T value, out int consumed, char symbol)
        where T : INumberBase<T>
    {
        string format = Utf8Formatter.Only("GgEeFf", symbol);
        int digits = source is [(byte)'+' or (byte)'-', ..] ? 1 : 0, end = Past(source, digits, Digits);
        if (source[end..] is [(byte)'.', ..]) end = Past(source, end + 1, Digits);
        bool hasExponent = source[end..] is [(byte)'e' or (byte)'E', ..];
        if (hasExponent)
            end = Past(source, source[(end + 1)..] is [(byte)'+' or (byte)'-', ..] ? end + 2 : end + 1, Digits);
        bool isAllowed = hasExponent ? format is not ("F" or "f") : format is not ("E" or "e");
        if (end == digits)
            (isAllowed, end) =
                (true, end + (StartsWith(source[end..], "nan") ? 3 : StartsWith(source[end..], "infinity") ? 8 : 0));
        return Took(T.TryParse(isAllowed ? Start(source, end)
            : "", NumberStyles.Float, CultureInfo.InvariantCulture, out value), end, out consumed);
    }

    static ReadOnlySpan<byte> Digits => "0123456789"u8;

    static int Past(ReadOnlySpan<byte> source, int start, ReadOnlySpan<byte> allowed) =>
        source.Length - source[start..].TrimStart(allowed).Length;
    static string Start(ReadOnlySpan<byte> source, int length) =>
        Utf8.ToString(source[..Math.Min(length, source.Length)]);
    static bool StartsWith(ReadOnlySpan<byte> source, string word) =>
        Start(source, word.Length).Equals(word, StringComparison.OrdinalIgnoreCase);

    static bool Took(bool isParsed, int length, out int consumed)
    {
        consumed = isParsed ? length : 0;
        return isParsed;
    }
}
