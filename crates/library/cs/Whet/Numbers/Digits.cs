namespace Whet;

/// <summary>
/// A number as 0.DIGITS × 10^Point, in a buffer of the caller's. Every numeric type is formatted from this, and parsed
/// to it. The first digit is never 0, so zero has none.
/// </summary>
internal unsafe struct Digits(byte* buffer, bool negative)
{
    /// <summary>Room for every digit of a double, and an exponent after them.</summary>
    public const int Capacity = 800;

    public readonly byte* Buffer = buffer;
    public int Count, Point;
    public bool Negative = negative;
    public bool HasNegativeZero;

    /// <summary>Zeros stretch away on both sides.</summary>
    public readonly char this[int index] => (uint)index < (uint)Count ? (char)Buffer[index] : '0';

    public void Push(ulong value, int leastDigits = 0)
    {
        int length = value == 0 ? 0 : IntegerText.CountDigits(value);
        if (length < leastDigits) length = leastDigits;
        for (int i = length - 1; i >= 0; i--, value /= 10) Buffer[Count + i] = (byte)('0' + value % 10);
        Count += length;
    }

    /// <summary>Keeps this many digits, rounding a half away from zero, and drops trailing zeros.</summary>
    public void Round(int kept)
    {
        bool up = this[kept] >= '5';
        if (kept < Count) Count = kept < 0 ? 0 : kept;
        while (Count > 0 && Buffer[Count - 1] == (up ? '9' : '0')) Count--;
        if (up && Count > 0)
        {
            Buffer[Count - 1]++;
        }
        else if (up)
        {
            Buffer[Count++] = (byte)'1';
            Point++;
        }
        else if (Count == 0)
        {
            Point = 0;
            Negative &= HasNegativeZero;
        }
    }

    public readonly void Append(ref TextBuffer text, int start, int end)
    {
        if (end <= start) return;
        ref char first = ref text.Extend(end - start);
        for (int i = start; i < end; i++) Intrinsics.Add(ref first, i - start) = this[i];
    }
}
