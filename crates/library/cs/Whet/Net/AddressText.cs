using System;
using System.Globalization;

namespace Whet.Net;

/// <summary>Internet addresses as text. Their numbers have the first byte highest.</summary>
internal static class AddressText
{
    /// <summary>
    /// As for inet_aton, a part may be octal or hexadecimal, and the last of fewer than four fills the rest.
    /// </summary>
    public static bool TryReadV4(ReadOnlySpan<char> text, out uint address)
    {
        address = 0;
        for (int shift = 24; shift >= 0; shift -= 8)
        {
            int dot = text.IndexOf('.');
            long part = Number(dot < 0 ? text : text[..dot]);
            if (part < 0 || part >> (dot < 0 ? shift + 8 : 8) != 0) return false;
            address |= (uint)part << (dot < 0 ? 0 : shift);
            if (dot < 0) return true;
            text = text[(dot + 1)..];
        }
        return false;
    }

    /// <summary>The text has no brackets and no scope.</summary>
    public static bool TryReadV6(ReadOnlySpan<char> text, out UInt128 address)
    {
        int gap = text.IndexOf("::");
        if (gap < 0) return ReadGroups(text, isLast: true, out address) == 8;
        int before = ReadGroups(text[..gap], isLast: false, out UInt128 high);
        int after = ReadGroups(text[(gap + 2)..], isLast: true, out address);
        if (before > 0) address |= high << 16 * (8 - before);
        return before >= 0 && after >= 0 && before + after < 8;
    }

    public static string WriteV4(uint address) =>
        $"{address >> 24}.{(byte)(address >> 16)}.{(byte)(address >> 8)}.{(byte)address}";

    /// <summary>As RFC 5952 asks, the first of the longest runs of zeros is left out.</summary>
    public static string WriteV6(UInt128 address)
    {
        int Group(int index) => (ushort)(address >> 16 * (7 - index));
        bool endsInV4 = address >> 64 == 0 && Group(6) != 0 && (uint)(address >> 32) is 0 or 0xFFFF or 0xFFFF0000
            || (uint)(address >> 32) == 0x5EFE;
        int count = endsInV4 ? 6 : 8, gapStart = -1, gapLength = 1;
        for (int i = 0, run = 0; i < count; i++)
        {
            run = Group(i) == 0 ? run + 1 : 0;
            if (run > gapLength) (gapStart, gapLength) = (i + 1 - run, run);
        }
        string text = "";
        for (int i = 0; i < count; i += i == gapStart ? gapLength : 1)
            text += i == gapStart ? "::" : Separator(text) + Group(i).ToString("x");
        return endsInV4 ? text + Separator(text) + WriteV4((uint)address) : text;

        static string Separator(string text) => text is "" or [.., ':'] ? "" : ":";
    }

    /// <summary>Negative if the text is no number of 32 bits.</summary>
    static long Number(ReadOnlySpan<char> text)
    {
        int radix = text is ['0', 'x' or 'X', ..] ? 16 : text is ['0', ..] ? 8 : 10;
        if (radix == 16) text = text[2..];
        long value = text.IsEmpty ? -1 : 0;
        foreach (char c in text)
        {
            int digit = PercentEncoding.HexValue(c);
            if ((uint)digit >= radix || (value = value * radix + digit) > uint.MaxValue) return -1;
        }
        return value;
    }

    /// <summary>Returns how many groups of 16 bits there are, or -1. The last two may be written as for IPv4.</summary>
    static int ReadGroups(ReadOnlySpan<char> text, bool isLast, out UInt128 value)
    {
        value = 0;
        if (text.IsEmpty) return 0;
        for (int count = 1; count <= 8; count++)
        {
            int colon = text.IndexOf(':');
            var group = colon < 0 ? text : text[..colon];
            if (colon < 0 && isLast && group.Contains('.')) return TryAppendV4(group, ref value) ? count + 1 : -1;
            if (group.Length is 0 or > 4 || group.ContainsAnyExcept("0123456789abcdefABCDEF")) return -1;
            value = value << 16 | ushort.Parse(group, NumberStyles.AllowHexSpecifier);
            if (colon < 0) return count;
            text = text[(colon + 1)..];
        }
        return -1;
    }

    static bool TryAppendV4(ReadOnlySpan<char> text, ref UInt128 value)
    {
        bool isPlain = TryReadV4(text, out uint address) && text.SequenceEqual(WriteV4(address));
        value = value << 32 | address;
        return isPlain;
    }
}
