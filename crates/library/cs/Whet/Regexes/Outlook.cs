using System;
using System.Runtime.CompilerServices;

namespace Whet.Regexes;

/// <summary>What may come next in the text: which ASCII characters, whether any other, and whether the end.</summary>
internal struct Outlook
{
    public ulong Below64, Below128;
    public bool Beyond, End;

    public static Outlook Anything => new() { Below64 = ~0UL, Below128 = ~0UL, Beyond = true, End = true };

    public static Outlook Of(char c) =>
        new() { Below64 = c < 64 ? 1UL << c : 0, Below128 = c is >= (char)64 and < (char)128 ? 1UL << c : 0,
            Beyond = c >= 128 };

    public readonly bool HasCharacters => (Below64 | Below128) != 0 || Beyond;

    public static Outlook operator |(Outlook a, Outlook b) =>
        new() { Below64 = a.Below64 | b.Below64, Below128 = a.Below128 | b.Below128, Beyond = a.Beyond | b.Beyond,
            End = a.End | b.End };

    public static Outlook operator &(Outlook a, Outlook b) =>
        new() { Below64 = a.Below64 & b.Below64, Below128 = a.Below128 & b.Below128, Beyond = a.Beyond & b.Beyond,
            End = a.End & b.End };

    public readonly bool Is(Outlook other) =>
        Below64 == other.Below64 && Below128 == other.Below128 && Beyond == other.Beyond && End == other.End;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public readonly bool Admits(char c) =>
        c < 0x80 ? (Intrinsics.Add(ref Unsafe.AsRef(in Below64), c >> 6) >> c & 1) != 0 : Beyond;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public readonly bool Admits(ReadOnlySpan<char> text, int at) =>
        (uint)at < (uint)text.Length ? Admits(text[at]) : End;
}
