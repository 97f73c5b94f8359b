using System;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>Bytes as hexadecimal, and as Base64 (RFC 4648).</summary>
internal static unsafe class BinaryText
{
    static ReadOnlySpan<byte> Alphabet => "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"u8;

    /// <summary>For each ASCII character, its place in the alphabet, or -1.</summary>
    static ReadOnlySpan<sbyte> Values =>
    [
        -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
        -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
        -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 62, -1, -1, -1, 63,
        52, 53, 54, 55, 56, 57, 58, 59, 60, 61, -1, -1, -1, -1, -1, -1,
        -1,  0,  1,  2,  3,  4,  5,  6,  7,  8,  9, 10, 11, 12, 13, 14,
        15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, -1, -1, -1, -1, -1,
        -1, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40,
        41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, -1, -1, -1, -1, -1,
    ];

    public static string ToHex(ReadOnlySpan<byte> bytes, bool lowerCase, string separator)
    {
        int stride = 2 + (separator?.Length ?? 0);
        string text = string.Allocate(bytes.IsEmpty ? 0 : (long)(bytes.Length - 1) * stride + 2);
        if (stride == 2) WriteHex(bytes, ref text.FirstChar, lowerCase);
        for (int i = 0; stride > 2 && i < bytes.Length; i++)
        {
            WriteHex(bytes.Slice(i, 1), ref Intrinsics.Add(ref text.FirstChar, i * stride), lowerCase);
            if (i + 1 < bytes.Length) separator.CopyTo(text.Unfinished.Slice(i * stride + 2));
        }
        return text;
    }

    /// <summary>Makes both digits of a byte at once, in the halves of a word.</summary>
    public static void WriteHex(ReadOnlySpan<byte> bytes, ref char first, bool lowerCase)
    {
        uint* pairs = (uint*)Intrinsics.AddressOf(in first);
        uint gap = lowerCase ? 'a' - '9' - 1u : 'A' - '9' - 1u;
        for (int i = 0; i < bytes.Length; i++)
        {
            uint nibbles = (uint)(bytes[i] >> 4 | (bytes[i] & 15) << 16);
            pairs[i] = nibbles + 0x30_0030 + (nibbles + 0x6_0006 >> 4 & 0x1_0001) * gap;
        }
    }

    /// <summary>Reads two digits for each byte, and says whether all were digits.</summary>
    public static bool TryReadHex(ReadOnlySpan<char> text, Span<byte> bytes)
    {
        char* digits = (char*)Intrinsics.AddressOf(in text.first);
        int all = 0;
        for (int i = 0; i < bytes.Length; i++)
        {
            int high = HexValue(digits[2L * i]), low = HexValue(digits[2L * i + 1]);
            all |= high | low;
            Intrinsics.Add(ref bytes.first, i) = (byte)(high << 4 | low);
        }
        return all >= 0;
    }

    /// <summary>Negative for what lies outside both ranges of digits. It has no branch.</summary>
    static int HexValue(char c) =>
        (c & 15) + (c >> 6) * 9 | (c - '0' | '9' - c) & ((c | 0x20) - 'a' | 'f' - (c | 0x20)) & int.MinValue;

    public static byte[] FromHex(ReadOnlySpan<char> text)
    {
        if (text.Length % 2 != 0)
            throw new FormatException("The input is not a valid hex string as its length is not a multiple of 2.");
        var bytes = new byte[text.Length / 2];
        return TryReadHex(text, bytes)
            ? bytes
            : throw new FormatException("The input is not a valid hex string as it contains a non-hex character.");
    }

    public static string ToBase64(ReadOnlySpan<byte> bytes, bool inLines)
    {
        const int BytesPerLine = 57;
        int breaks = inLines ? (bytes.Length - 1) / BytesPerLine : 0;
        string text = string.Allocate((bytes.Length + 2L) / 3 * 4 + 2 * breaks);
        char* next = (char*)Intrinsics.AddressOf(in text.FirstChar);
        for (; breaks > 0; breaks--, next += 2)
        {
            next = WriteBase64(bytes.Slice(0, BytesPerLine), next);
            (next[0], next[1]) = ('\r', '\n');
            bytes = bytes.Slice(BytesPerLine);
        }
        WriteBase64(bytes, next);
        return text;
    }

    static char* WriteBase64(ReadOnlySpan<byte> bytes, char* next)
    {
        byte* source = (byte*)Intrinsics.AddressOf(in bytes.first);
        int left = bytes.Length;
        for (; left > 3; left -= 3, source += 3, next += 4)
            WriteGroup(Intrinsics.ReverseBytes(*(uint*)source) >> 8, next);
        if (left == 0) return next;
        WriteGroup((uint)(source[0] << 16 | (left > 1 ? source[1] << 8 : 0) | (left > 2 ? source[2] : 0)), next);
        for (; left < 3; left++) next[left + 1] = '=';
        return next + 4;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static void WriteGroup(uint group, char* next)
    {
        next[0] = (char)Alphabet[(int)(group >> 18 & 63)];
        next[1] = (char)Alphabet[(int)(group >> 12 & 63)];
        next[2] = (char)Alphabet[(int)(group >> 6 & 63)];
        next[3] = (char)Alphabet[(int)(group & 63)];
    }

    /// <summary>Null if the text is malformed. White space may come anywhere.</summary>
    public static byte[] FromBase64(ReadOnlySpan<char> text)
    {
        var bytes = new byte[
            Math.Max(text.Length / 4 * 3 - (text is [.., '=', '='] ? 2 : text is [.., '='] ? 1 : 0), 0)];
        int count = 0, symbols = 0, padding = 0, bits = 0;
        for (int at = 0; at < text.Length; at++)
        {
            if (symbols % 4 == 0 && padding == 0)
            {
                int groups = ReadGroups(text.Slice(at), bytes.AsSpan(count));
                (at, count) = (at + 4 * groups, count + 3 * groups);
                if (at == text.Length) break;
            }
            char c = text[at];
            if (c is ' ' or '\t' or '\r' or '\n') continue;
            int place = symbols++ % 4;
            if (c == '=')
            {
                if (++padding > 2) return null;
                continue;
            }
            if (c > 0x7F || Values[c] < 0 || padding > 0 || place > 0 && count == bytes.Length) return null;
            bits = bits << 6 | (byte)Values[c];
            if (place > 0) bytes[count++] = (byte)(bits >> 6 - 2 * place);
        }
        return symbols % 4 != 0 ? null : count == bytes.Length ? bytes : bytes[..count];
    }

    /// <summary>Reads whole groups of four symbols while there are any, and gives their count.</summary>
    static int ReadGroups(ReadOnlySpan<char> text, Span<byte> bytes)
    {
        ulong* source = (ulong*)Intrinsics.AddressOf(in text.first);
        byte* target = (byte*)Intrinsics.AddressOf(in bytes.first);
        int count = 0;
        for (int most = Math.Min(text.Length / 4, bytes.Length / 3); count < most; count++, target += 3)
        {
            ulong four = source[count];
            int group = ValueOf(four) << 18 | ValueOf(four >> 16) << 12 | ValueOf(four >> 32) << 6
                | ValueOf(four >> 48);
            if (group < 0 || (four & 0xFF80_FF80_FF80_FF80) != 0) break;
            (target[0], target[1], target[2]) = ((byte)(group >> 16), (byte)(group >> 8), (byte)group);
        }
        return count;

        static int ValueOf(ulong symbol) => Values[(int)symbol & 0x7F];
    }
}
