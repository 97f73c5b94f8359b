using System.Numerics;
using Whet;

namespace System;

/// <summary>
/// With a seed, or in a derived class, this is Knuth's subtractive generator, whose sequences programs rely on.
/// Otherwise it is xoshiro256**, by Blackman and Vigna.
/// </summary>
public class Random
{
    const int Modulus = int.MaxValue, Lags = 55;

    readonly int[] table;
    readonly bool shared;
    int front = 1, back = 22;
    ulong s0, s1, s2, s3;

    public Random()
    {
        if (GetType() != typeof(Random)) table = Seeded((int)(Entropy() >> 33));
        else (s0, s1, s2, s3) = (Entropy(), Entropy(), Entropy(), Entropy() | 1);
    }

    public Random(int Seed) => table = Seeded(Seed);

    Random(ulong start) => (shared, s0) = (true, start);

    public static Random Shared => field ??= new Random(Entropy());

    public virtual int Next() => table is null ? (int)Below(Modulus) : Subtract();

    public virtual int Next(int maxValue)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(maxValue);
        return table is null ? (int)Below((ulong)maxValue) : (int)(Sample() * maxValue);
    }

    public virtual int Next(int minValue, int maxValue)
    {
        if (minValue > maxValue) RejectRange();
        long range = (long)maxValue - minValue;
        return (int)(minValue
            + (table is null ? (long)Below((ulong)range)
                : (long)((range <= Modulus ? Sample() : WideSample()) * range)));
    }

    public virtual long NextInt64() => Between(0, long.MaxValue);

    public virtual long NextInt64(long maxValue)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(maxValue);
        return Between(0, maxValue);
    }

    public virtual long NextInt64(long minValue, long maxValue)
    {
        if (minValue > maxValue) RejectRange();
        return Between(minValue, maxValue);
    }

    public virtual double NextDouble() => Sample();

    public virtual float NextSingle()
    {
        while (true)
        {
            float sample = (float)Sample();
            if (sample < 1) return sample;
        }
    }

    public virtual void NextBytes(byte[] buffer)
    {
        ArgumentNullException.ThrowIfNull(buffer);
        foreach (ref byte slot in buffer.AsSpan()) slot = (byte)(table is null ? (int)Scramble() : Subtract());
    }

    public virtual void NextBytes(Span<byte> buffer)
    {
        foreach (ref byte slot in buffer) slot = (byte)Next();
    }

    public void Shuffle<T>(T[] values) =>
        Shuffle(
            new Span<T>(
                ref Intrinsics.FirstElement(values ?? throw new ArgumentNullException(nameof(values))), values.Length));

    public void Shuffle<T>(Span<T> values)
    {
        for (int i = 0; i < values.Length - 1; i++)
        {
            int other = Next(i, values.Length);
            (values[i], values[other]) = (values[other], values[i]);
        }
    }

    public T[] GetItems<T>(T[] choices, int length) =>
        GetItems(new ReadOnlySpan<T>(choices ?? throw new ArgumentNullException(nameof(choices))), length);

    public T[] GetItems<T>(ReadOnlySpan<T> choices, int length)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        var items = new T[length];
        GetItems(choices, items.AsSpan());
        return items;
    }

    public void GetItems<T>(ReadOnlySpan<T> choices, Span<T> destination)
    {
        if (choices.IsEmpty) Throw.Argument("Span may not be empty.", nameof(choices));
        foreach (ref T slot in destination) slot = choices[Next(choices.Length)];
    }

    public string GetString(ReadOnlySpan<char> choices, int length) => new(GetItems(choices, length));
    public string GetHexString(int stringLength, bool lowercase = false) =>
        GetString(lowercase ? "0123456789abcdef" : "0123456789ABCDEF", stringLength);
    public void GetHexString(Span<char> destination, bool lowercase = false) =>
        GetHexString(destination.Length, lowercase).CopyTo(destination);

    protected virtual double Sample() =>
        table is null ? (long)(Scramble() >> 11) * (1.0 / (1L << 53)) : Subtract() * (1.0 / Modulus);

    static int[] Seeded(int seed)
    {
        var table = new int[Lags + 1];
        int previous = table[Lags] = 161_803_398 - (seed == int.MinValue ? Modulus : Math.Abs(seed)), next = 1;
        for (int i = 1; i < Lags; i++)
        {
            table[21 * i % Lags] = next;
            (previous, next) = (next, Wrap(previous - next));
        }
        for (int round = 0; round < 4; round++)
        {
            for (int i = 1; i <= Lags; i++) table[i] = Wrap(table[i] - table[1 + (i + 30) % Lags]);
        }
        return table;
    }

    static int Wrap(int difference) => difference + (difference >> 31 & Modulus);

    int Subtract()
    {
        int difference = table[front] - table[back];
        int result = table[front] = Wrap(difference == Modulus ? difference - 1 : difference);
        front = front == Lags ? 1 : front + 1;
        back = back == Lags ? 1 : back + 1;
        return result;
    }

    /// <summary>A sample with one more bit, for ranges wider than the modulus.</summary>
    double WideSample()
    {
        int sample = Subtract();
        return ((Subtract() % 2 == 0 ? -sample : sample) + (Modulus - 1.0)) / (2.0 * Modulus - 1);
    }

    long Between(long least, long limit)
    {
        ulong range = (ulong)(limit - least);
        if (table is null) return least + (long)Below(range);
        if (range <= 1) return least;
        while (true)
        {
            ulong bits = (uint)Next(1 << 22) | (ulong)(uint)Next(1 << 22) << 22 | (ulong)(uint)Next(1 << 20) << 44;
            bits >>= BitOperations.LeadingZeroCount(range - 1);
            if (bits < range) return least + (long)bits;
        }
    }

    /// <summary>Lemire's multiply and reject, which has no bias.</summary>
    ulong Below(ulong limit)
    {
        while (true)
        {
            ulong bits = Scramble(), fraction = bits * limit;
            if (fraction >= limit || fraction >= (0 - limit) % limit) return Intrinsics.MultiplyHigh(bits, limit);
        }
    }

    ulong Scramble()
    {
        if (shared) return SplitMix();
        ulong result = BitOperations.RotateLeft(s1 * 5, 7) * 9, shifted = s1 << 17;
        s2 ^= s0;
        s3 ^= s1;
        s1 ^= s2;
        s0 ^= s3;
        s2 ^= shifted;
        s3 = BitOperations.RotateLeft(s3, 45);
        return result;
    }

    /// <summary>For the instance that threads share: its whole state moves on in one atomic step.</summary>
    ulong SplitMix()
    {
        ulong bits = Intrinsics.FetchAdd(ref s0, 0x9E3779B97F4A7C15);
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return bits ^ bits >> 31;
    }

    static void RejectRange() => Throw.ArgumentOutOfRange("minValue", "'minValue' cannot be greater than maxValue.");

    [RuntimeImport("whet_random_bits")]
    internal static extern ulong Entropy();
}
