using System;
using System.Globalization;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Text;

namespace Whet.Json;

/// <summary>Turns the bytes of a token, whose grammar has been checked, into a value; and dates into text.</summary>
internal static class JsonText
{
    static readonly string[] DateShapes = ["yyyy-MM-dd", "yyyy-MM-ddTHH:mmK", "yyyy-MM-ddTHH:mm:ssK",
        "yyyy-MM-ddTHH:mm:ss.FFFFFFFK"];

    public static string String(ReadOnlySpan<byte> bytes)
    {
        string raw = Utf8.ToString(bytes);
        if (raw.Contains('\uFFFD') && !Encoding.UTF8.GetBytes(raw).SequenceEqual(bytes))
            Throw.InvalidOperation("Cannot transcode invalid UTF-8 JSON text to UTF-16 string.");
        return raw.Contains('\\') ? Unescaped(raw) : raw;
    }

    public static byte[] Utf8Of(ReadOnlySpan<char> text)
    {
        var bytes = new byte[Utf8.Encode(text, default)];
        Utf8.Encode(text, bytes);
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
        return text.ToString();
    }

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
        NumberStyles styles = Intrinsics.IsIntegral<T>() ? NumberStyles.AllowLeadingSign : NumberStyles.Float;
        return T.TryParse(chars[..bytes.Length], styles, CultureInfo.InvariantCulture, out value);
    }

    public static bool TryDate(string text, out DateTime value)
    {
        DateTimeStyles styles = text.EndsWith('Z') ? DateTimeStyles.AdjustToUniversal : DateTimeStyles.None;
        return DateTime.TryParseExact(text, DateShapes, CultureInfo.InvariantCulture, styles, out value);
    }

    public static bool TryDate(string text, out DateTimeOffset value) =>
        DateTimeOffset.TryParseExact(text, DateShapes, CultureInfo.InvariantCulture, DateTimeStyles.None, out value);

    public static string Date(IFormattable value) => value.ToString(DateShapes[^1], CultureInfo.InvariantCulture);

    public static bool TryBytes(string text, out byte[] value)
    {
        var buffer = new byte[text.Length / 4 * 3];
        value = Convert.TryFromBase64String(text, buffer, out int length) ? buffer[..length] : null;
        return value != null;
    }
}
