using System;

namespace Whet;

/// <summary>Conversion between UTF-8 and UTF-16, with U+FFFD for what is ill-formed.</summary>
internal static class Utf8
{
    public static string ToString(ReadOnlySpan<byte> bytes)
    {
        int length = Decode(ref bytes.first, bytes.length, ref "".FirstChar, 0);
        if (length == 0) return "";
        string text = Intrinsics.AllocateString(length);
        Decode(ref bytes.first, bytes.length, ref text.FirstChar, length);
        return text;
    }

    /// <summary>Writes as much as fits, and returns the length of the whole result.</summary>
    public static int Decode(ReadOnlySpan<byte> bytes, Span<char> text) =>
        Decode(ref bytes.first, bytes.length, ref text.first, text.length);

    /// <summary>Writes as much as fits, and returns the length of the whole result.</summary>
    public static int Encode(ReadOnlySpan<char> text, Span<byte> bytes) =>
        Encode(ref text.first, text.length, ref bytes.first, bytes.length);

    /// <summary>The offset of the first ill-formed sequence, or -1.</summary>
    public static int FindInvalid(ReadOnlySpan<byte> bytes, out int length) =>
        Validate(ref bytes.first, bytes.length, out length);

    /// <summary>How many bytes at the end begin a sequence that more bytes may complete.</summary>
    public static int IncompleteTail(ReadOnlySpan<byte> bytes)
    {
        for (int count = 1; count <= 3 && count <= bytes.Length; count++)
        {
            int lead = bytes[bytes.Length - count];
            if ((lead & 0xC0) == 0x80) continue;
            int needed = lead > 0xF4 ? 0 : lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC2 ? 2 : 0;
            return count < needed ? count : 0;
        }
        return 0;
    }

    [RuntimeImport("whet_utf8_decode")]
    static extern int Decode(ref byte bytes, int length, ref char target, int capacity);

    [RuntimeImport("whet_utf8_encode")]
    static extern int Encode(ref char text, int length, ref byte target, int capacity);

    [RuntimeImport("whet_utf8_validate")]
    static extern int Validate(ref byte bytes, int length, out int badLength);
}
