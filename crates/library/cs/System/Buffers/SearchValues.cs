using Whet;

namespace System.Buffers;

public static class SearchValues
{
    public static SearchValues<char> Create(params ReadOnlySpan<char> values) => new(values);
    public static SearchValues<byte> Create(params ReadOnlySpan<byte> values) => new(values);
}

/// <summary>A set of characters or bytes, with one bit for each up to the greatest.</summary>
public sealed class SearchValues<T> where T : IEquatable<T>
{
    readonly ulong[] bits = [];

    internal SearchValues(ReadOnlySpan<T> values)
    {
        foreach (T value in values)
        {
            int code = (int)Intrinsics.ToBits(value);
            if (code >> 6 >= bits.Length) Array.Resize(ref bits, (code >> 6) + 1);
            bits[code >> 6] |= 1UL << code;
        }
    }

    public bool Contains(T value)
    {
        int code = (int)Intrinsics.ToBits(value);
        return code >> 6 < bits.Length && (bits[code >> 6] >> code & 1) != 0;
    }

    internal int Find(ReadOnlySpan<T> span, bool member, int start, int step)
    {
        for (int i = start; (uint)i < (uint)span.Length; i += step)
        {
            if (Contains(span[i]) == member) return i;
        }
        return -1;
    }
}
