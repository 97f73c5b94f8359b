using System;
using System.Globalization;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Text;

namespace Whet.Json;

/// <summary>Turns the bytes of a token, whose grammar has been checked, into a value; and dates into text.</summary>
internal static class JsonText
{
    public static string String(ReadOnlySpan<byte> bytes)
    {
        string raw = Utf8.ToString(bytes);
        if (raw.Contains('\uFFFD') && !Encoding.UTF8.GetBytes(raw).SequenceEqual(bytes))
            throw new InvalidOperationException("Cannot transcode invalid UTF-8 JSON text to UTF-16 string.")
                { Source = Faults.Marker };
        return raw.Contains('\\') ? Unescaped(raw) : raw;
    }

    public static byte[] Utf8Of(ReadOnlySpan<char> text)
    {
        var bytes = new byte[Utf8.Encode(text, default)];
        Utf8.Encode(text, bytes);
        if (bytes.Length != text.Length && Surrogates.FirstLone(text) >= 0)
            Throw.Argument("Cannot transcode invalid UTF-16 string to UTF-8 JSON text.");
        return bytes;
    }

    static string Unescaped(string raw)
    {
        var text = new StringBuilder(raw.Length);
        for (int i = 0; i < raw.Length; i++)
        {
            if (raw[i] != '\\') text.Append(raw[i]);
            else if (raw[++i] != 'u') text.Append("\"\\/\b\f\n\r\t"["\"\\/bfnrt".IndexOf(raw[i])]);
            else text.Append((char)ushort.Parse(raw.AsSpan((i += 4) - 3, 4), NumberStyles.AllowHexSpecifier));
        }
        string result = text.ToString();
        return Surrogates.FirstLone(result) is >= 0 and int at ? throw HalfPair(result.AsSpan(at)) : result;
    }

    static InvalidOperationException HalfPair(ReadOnlySpan<char> text) => new(char.IsLowSurrogate(text[0])
        ? $"Cannot read invalid UTF-16 JSON text as string. Invalid surrogate value: '0x{(int)text[0]:X2}'."
        : "Cannot read incomplete UTF-16 JSON text as string with missing low surrogate.") { Source = Faults.Marker };

    public static bool Matches(ReadOnlySpan<byte> bytes, string text)
    {
        for (int i = 0; i < bytes.Length; i++)
        {
            if (bytes[i] is (byte)'\\' or >= 0x80) return String(bytes) == text;
            if (i == text.Length || bytes[i] != text[i]) return false;
        }
        return bytes.Length == text.Length;
    }

    /// <summary>An integer type takes neither a fraction nor an exponent.</summary>
    public static bool TryNumber<T>(ReadOnlySpan<byte> bytes, out T value) where T : INumber<T>
    {
        if (Intrinsics.IsIntegral<T>() && Intrinsics.SizeOf<T>() >= 4 && bytes.Length is > 0 and < 10)
        {
            int sum = 0, count = 0;
            for (; count < bytes.Length && char.IsAsciiDigit((char)bytes[count]); count++) sum = sum * 10
                + bytes[count] - '0';
            value = Intrinsics.FromBits<T>(sum);
            if (count == bytes.Length) return true;
        }
        return TryAnyNumber(bytes, out value);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static bool TryAnyNumber<T>(ReadOnlySpan<byte> bytes, out T value) where T : INumber<T>
    {
        Span<char> chars = bytes.Length <= 64 ? stackalloc char[64] : new char[bytes.Length];
        for (int i = 0; i < bytes.Length; i++) chars[i] = (char)bytes[i];
        bool isInteger = Intrinsics.IsIntegral<T>() || typeof(T) == typeof(Int128) || typeof(T) == typeof(UInt128);
        var styles = !isInteger ? NumberStyles.Float
            : T.IsNegative(T.Zero - T.One) ? NumberStyles.AllowLeadingSign : NumberStyles.None;
        return T.TryParse(chars[..bytes.Length], styles, CultureInfo.InvariantCulture, out value);
    }

    public static bool TryDate(string text, out DateTime value)
    {
        ParsedDate date = DateParser.ParseStrictIso(text);
        value = date.IsValid ? date.ToDateTime(DateTimeStyles.RoundtripKind) : default;
        return date.IsValid;
    }

    public static bool TryDate(string text, out DateTimeOffset value)
    {
        ParsedDate date = DateParser.ParseStrictIso(text);
        value = date.IsValid ? new(date.Clock, date.Offset ?? date.Clock.Offset) : default;
        return date.IsValid;
    }

    public static string Date(IFormattable value) =>
        value.ToString("yyyy-MM-ddTHH:mm:ss.FFFFFFFK", CultureInfo.InvariantCulture);

    public static bool TryGuid(string text, out Guid value) => Guid.TryParseExact(Unpadded(text), "D", out value);

    /// <summary>Empty if the text has white space at either end, which a type's own Parse would allow.</summary>
    public static string Unpadded(string text) => text.AsSpan().Trim().Length == text.Length ? text : "";

    public static bool TryBytes(string text, out byte[] value)
    {
        var buffer = new byte[text.Length / 4 * 3];
        value = Convert.TryFromBase64String(text, buffer, out int length) ? buffer[..length] : null;
        return value != null;
    }
}
