using System.Buffers.Binary;
using System.Text;
using Whet;

namespace System.Security.Cryptography;

public abstract class DeriveBytes : IDisposable
{
    public abstract byte[] GetBytes(int cb);
    public abstract void Reset();
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) { }
}

/// <summary>PBKDF2, as in RFC 8018.</summary>
public class Rfc2898DeriveBytes : DeriveBytes
{
    readonly Digest keyed;
    byte[] block = [];
    int blocksMade, used;

    public Rfc2898DeriveBytes(string password, byte[] salt, int iterations = 1000)
        : this(password, salt, iterations, HashAlgorithmName.SHA1) { }
    public Rfc2898DeriveBytes(byte[] password, byte[] salt, int iterations)
        : this(password, salt, iterations, HashAlgorithmName.SHA1) { }
    public Rfc2898DeriveBytes(string password, int saltSize, int iterations = 1000)
        : this(password, saltSize, iterations, HashAlgorithmName.SHA1) { }
    public Rfc2898DeriveBytes(string password, int saltSize, int iterations, HashAlgorithmName hashAlgorithm)
        : this(password, RandomNumberGenerator.GetBytes(saltSize), iterations, hashAlgorithm) { }
    public Rfc2898DeriveBytes(string password, byte[] salt, int iterations, HashAlgorithmName hashAlgorithm)
        : this(Encoding.UTF8.GetBytes(password ?? throw new ArgumentNullException(nameof(password))), salt, iterations,
            hashAlgorithm) { }

    public Rfc2898DeriveBytes(byte[] password, byte[] salt, int iterations, HashAlgorithmName hashAlgorithm)
    {
        ArgumentNullException.ThrowIfNull(password);
        ArgumentNullException.ThrowIfNull(salt);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(iterations);
        if (hashAlgorithm == HashAlgorithmName.MD5)
            throw new CryptographicException("'MD5' is not a known hash algorithm.");
        (keyed, Salt, IterationCount, HashAlgorithm) = (hashAlgorithm.Start(password), salt, iterations, hashAlgorithm);
    }

    public HashAlgorithmName HashAlgorithm { get; }

    public byte[] Salt
    {
        get => [.. field];
        set
        {
            field = [.. value ?? throw new ArgumentNullException(nameof(value))];
            Reset();
        }
    }

    public int IterationCount
    {
        get;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegativeOrZero(value);
            field = value;
            Reset();
        }
    }

    public static byte[] Pbkdf2(string password, byte[] salt, int iterations, HashAlgorithmName hashAlgorithm,
        int outputLength) =>
        new Rfc2898DeriveBytes(password, salt, iterations, hashAlgorithm).Take(outputLength);

    public static byte[] Pbkdf2(byte[] password, byte[] salt, int iterations, HashAlgorithmName hashAlgorithm,
        int outputLength) =>
        new Rfc2898DeriveBytes(password, salt, iterations, hashAlgorithm).Take(outputLength);

    public static byte[] Pbkdf2(ReadOnlySpan<byte> password, ReadOnlySpan<byte> salt, int iterations,
        HashAlgorithmName hashAlgorithm, int outputLength) =>
        Pbkdf2(password.ToArray(), salt.ToArray(), iterations, hashAlgorithm, outputLength);

    public static byte[] Pbkdf2(ReadOnlySpan<char> password, ReadOnlySpan<byte> salt, int iterations,
        HashAlgorithmName hashAlgorithm, int outputLength) =>
        Pbkdf2(password.ToString(), salt.ToArray(), iterations, hashAlgorithm, outputLength);

    public static void Pbkdf2(ReadOnlySpan<byte> password, ReadOnlySpan<byte> salt, Span<byte> destination,
        int iterations, HashAlgorithmName hashAlgorithm) =>
        Pbkdf2(password, salt, iterations, hashAlgorithm, destination.Length).CopyTo(destination);

    public static void Pbkdf2(ReadOnlySpan<char> password, ReadOnlySpan<byte> salt, Span<byte> destination,
        int iterations, HashAlgorithmName hashAlgorithm) =>
        Pbkdf2(password, salt, iterations, hashAlgorithm, destination.Length).CopyTo(destination);

    public override void Reset() => (blocksMade, used) = (0, block.Length);

    public override byte[] GetBytes(int cb)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(cb);
        return Take(cb);
    }

    byte[] Take(int outputLength)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(outputLength);
        var bytes = new byte[outputLength];
        for (int i = 0; i < bytes.Length; i++)
        {
            if (used == block.Length) (block, used) = (NextBlock(), 0);
            bytes[i] = block[used++];
        }
        return bytes;
    }

    byte[] NextBlock()
    {
        byte[] link = [.. Salt, 0, 0, 0, 0], sum = new byte[keyed.Size];
        BinaryPrimitives.WriteInt32BigEndian(link.AsSpan(^4), ++blocksMade);
        for (int round = 0; round < IterationCount; round++)
        {
            link = keyed.Of(link);
            for (int i = 0; i < sum.Length; i++) sum[i] ^= link[i];
        }
        return sum;
    }
}

/// <summary>As in RFC 5869.</summary>
public static class HKDF
{
    public static byte[] Extract(HashAlgorithmName hashAlgorithmName, byte[] ikm, byte[] salt = null) =>
        hashAlgorithmName.Start(salt ?? []).Of(ikm ?? throw new ArgumentNullException(nameof(ikm)));

    public static byte[] DeriveKey(HashAlgorithmName hashAlgorithmName, byte[] ikm, int outputLength,
        byte[] salt = null, byte[] info = null) =>
        Expand(hashAlgorithmName, Extract(hashAlgorithmName, ikm, salt), outputLength, info);

    public static byte[] Expand(HashAlgorithmName hashAlgorithmName, byte[] prk, int outputLength, byte[] info = null)
    {
        Digest keyed = hashAlgorithmName.Start(prk ?? throw new ArgumentNullException(nameof(prk)));
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(outputLength);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(outputLength, 255 * keyed.Size);
        byte[] output = [], link = [];
        for (int index = 1; output.Length < outputLength; index++)
            output = [.. output, .. link = keyed.Of([.. link, .. info ?? [], (byte)index])];
        return output[..outputLength];
    }
}
