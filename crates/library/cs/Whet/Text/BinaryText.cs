using System;

namespace Whet;

/// <summary>Bytes as hexadecimal, and as Base64 (RFC 4648).</summary>
internal static class BinaryText
{
    const string Alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    public static string ToHex(ReadOnlySpan<byte> bytes, bool lowerCase, string separator)
    {
        var text = new TextBuffer(bytes.Length * 2);
        foreach (byte next in bytes)
        {
            if (text.Length > 0) text.Append(separator);
            text.Append(IntegerFormat.HexDigit(next >> 4, lowerCase));
            text.Append(IntegerFormat.HexDigit(next & 15, lowerCase));
        }
        return text.Finish();
    }

    public static byte[] FromHex(ReadOnlySpan<char> text)
    {
        if (text.Length % 2 != 0) throw new FormatException("The input is not a valid hex string as its length is not a multiple of 2.");
        var bytes = new byte[text.Length / 2];
        for (int i = 0; i < bytes.Length; i++)
        {
            int high = IntegerParser.DigitValue(text[2 * i]), low = IntegerParser.DigitValue(text[2 * i + 1]);
            if ((high | low) > 15) throw new FormatException("The input is not a valid hex string as it contains a non-hex character.");
            bytes[i] = (byte)(high << 4 | low);
        }
        return bytes;
    }

    public static string ToBase64(ReadOnlySpan<byte> bytes, bool inLines)
    {
        const int BytesPerLine = 57;
        var text = new TextBuffer((bytes.Length + 2) / 3 * 4);
        for (int i = 0; i < bytes.Length; i += 3)
        {
            if (inLines && i > 0 && i % BytesPerLine == 0) text.Append("\r\n");
            int left = bytes.Length - i, group = bytes[i] << 16 | (left > 1 ? bytes[i + 1] << 8 : 0) | (left > 2 ? bytes[i + 2] : 0);
            text.Append(Alphabet[group >> 18]);
            text.Append(Alphabet[group >> 12 & 63]);
            text.Append(left > 1 ? Alphabet[group >> 6 & 63] : '=');
            text.Append(left > 2 ? Alphabet[group & 63] : '=');
        }
        return text.Finish();
    }

    /// <summary>Null if the text is malformed. White space may come anywhere.</summary>
    public static byte[] FromBase64(ReadOnlySpan<char> text)
    {
        var bytes = new byte[text.Length / 4 * 3 + 2];
        int count = 0, symbols = 0, padding = 0, bits = 0;
        foreach (char c in text)
        {
            if (c is ' ' or '\t' or '\r' or '\n') continue;
            int place = symbols++ % 4;
            if (c == '=')
            {
                if (++padding > 2) return null;
                continue;
            }
            int value = c switch { >= 'A' and <= 'Z' => c - 'A', >= 'a' and <= 'z' => c - 'a' + 26, >= '0' and <= '9' => c - '0' + 52, '+' => 62, '/' => 63, _ => -1 };
            if (value < 0 || padding > 0) return null;
            bits = bits << 6 | value;
            if (place > 0) bytes[count++] = (byte)(bits >> 6 - 2 * place);
        }
        return symbols % 4 == 0 ? bytes.AsSpan(0, count).ToArray() : null;
    }
}
