using System.Runtime.CompilerServices;

namespace System.Security.Cryptography;

public static class CryptographicOperations
{
    public static byte[] HashData(HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> source) =>
        hashAlgorithm.Start(null).Of(source);
    public static byte[] HmacData(HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> key, ReadOnlySpan<byte> source) =>
        hashAlgorithm.Start(key.ToArray()).Of(source);

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void ZeroMemory(Span<byte> buffer) => buffer.Clear();

    /// <summary>The reads are volatile, so that no optimiser stops at the first difference.</summary>
    public static bool FixedTimeEquals(ReadOnlySpan<byte> left, ReadOnlySpan<byte> right)
    {
        if (left.Length != right.Length) return false;
        int differences = 0;
        for (int i = 0; i < left.Length; i++) differences |= Threading.Volatile.Read(in left[i]) ^ right[i];
        return differences == 0;
    }
}
