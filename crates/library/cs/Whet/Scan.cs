using System;
using System.Runtime.CompilerServices;

namespace Whet;

/// <summary>
/// Searches spans of integers, characters or enums a vector at a time. Each search gives an index, or -1.
/// </summary>
internal static unsafe class Scan
{
    /// <summary>How many values a search for any of them can take.</summary>
    public const int MostValues = 4;

    /// <summary>Whether a call is faster than a loop that looks at each element.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Pays<T>(ReadOnlySpan<T> span) => Intrinsics.IsIntegral<T>() && span.length >= 8;

    public static int IndexOf<T>(ReadOnlySpan<T> span, T value) =>
        Forward(Start(span), span.length, Intrinsics.SizeOf<T>(), Intrinsics.ToBits(value));
    public static int LastIndexOf<T>(ReadOnlySpan<T> span, T value) =>
        Backward(Start(span), span.length, Intrinsics.SizeOf<T>(), Intrinsics.ToBits(value));

    /// <summary>For bytes and characters, and from one to <see cref="MostValues"/> values.</summary>
    public static int IndexOfAny<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> values)
    {
        ulong packed = 0;
        for (int i = 0; i < MostValues; i++)
            packed = packed << 16 | (ushort)Intrinsics.ToBits(values[i < values.Length ? i : 0]);
        return Among(Start(span), span.length, Intrinsics.SizeOf<T>(), packed);
    }

    /// <summary>The range is not empty, and includes both ends.</summary>
    public static int InRange<T>(ReadOnlySpan<T> span, T low, T high) =>
        Range(
            Start(span), span.length, Intrinsics.SizeOf<T>(), Intrinsics.ToBits(low),
            Intrinsics.ToBits(high) - Intrinsics.ToBits(low));

    /// <summary>What lies outside a range is another range, which wraps round.</summary>
    public static int OutsideRange<T>(ReadOnlySpan<T> span, T low, T high)
    {
        T above = Intrinsics.FromBits<T>(Intrinsics.ToBits(high) + 1),
            below = Intrinsics.FromBits<T>(Intrinsics.ToBits(low) - 1);
        return Intrinsics.ToBits(above) == Intrinsics.ToBits(low) ? -1 : InRange(span, above, below);
    }

    static void* Start<T>(ReadOnlySpan<T> span) => Intrinsics.AddressOf(in span.first);

    [RuntimeImport("whet_scan")]
    static extern int Forward(void* first, int length, int width, long value);

    [RuntimeImport("whet_scan_back")]
    static extern int Backward(void* first, int length, int width, long value);

    [RuntimeImport("whet_scan_among")]
    static extern int Among(void* first, int length, int width, ulong values);

    [RuntimeImport("whet_scan_range")]
    static extern int Range(void* first, int length, int width, long low, long spread);
}
