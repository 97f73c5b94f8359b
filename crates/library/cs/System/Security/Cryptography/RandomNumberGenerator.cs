using Whet;

namespace System.Security.Cryptography;

public sealed class RandomNumberGenerator : IDisposable
{
    RandomNumberGenerator() { }

    public static RandomNumberGenerator Create() => new();

    public void GetBytes(byte[] data) => Fill(data ?? throw new ArgumentNullException(nameof(data)));
    public void GetBytes(byte[] data, int offset, int count) => Fill(TextErrors.Segment(data, offset, count));
    public void GetBytes(Span<byte> data) => Fill(data);
    public void Dispose() { }

    public static void Fill(Span<byte> data)
    {
        if (Secure(ref data.first, data.length) == 0) throw new CryptographicException();
    }

    public static byte[] GetBytes(int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        var bytes = new byte[count];
        Fill(bytes);
        return bytes;
    }

    public static int GetInt32(int toExclusive)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(toExclusive);
        return GetInt32(0, toExclusive);
    }

    public static int GetInt32(int fromInclusive, int toExclusive)
    {
        if (fromInclusive >= toExclusive)
            Throw.Argument("Range of random number does not contain at least one possibility.");
        uint last = (uint)(toExclusive - fromInclusive) - 1, drawn;
        do drawn = BitConverter.ToUInt32(GetBytes(4)) >> (int)uint.LeadingZeroCount(last | 1);
        while (drawn > last);
        return fromInclusive + (int)drawn;
    }

    public static T[] GetItems<T>(ReadOnlySpan<T> choices, int length) => new Source().GetItems(choices, length);
    public static void Shuffle<T>(Span<T> values) => new Source().Shuffle(values);
    public static string GetString(ReadOnlySpan<char> choices, int length) => new Source().GetString(choices, length);
    public static string GetHexString(int stringLength, bool lowercase = false) =>
        new Source().GetHexString(stringLength, lowercase);

    [RuntimeImport("whet_secure_bytes")]
    static extern int Secure(ref byte bytes, int length);

    /// <summary>Lends Random's algorithms, all of which draw through these two methods.</summary>
    sealed class Source : Random
    {
        public override int Next(int maxValue) => GetInt32(maxValue);
        public override int Next(int minValue, int maxValue) => GetInt32(minValue, maxValue);
    }
}
