using System.IO;
using System.Threading;
using System.Threading.Tasks;
using Whet;

namespace System.Security.Cryptography;

public abstract class HashAlgorithm : IDisposable
{
    Digest digest;

    private protected HashAlgorithm(Digest digest) => (this.digest, HashSize) = (digest, digest.Size * 8);

    public int HashSize { get; }
    public byte[] Hash { get => (byte[])field?.Clone(); private set; }

    Digest Open => digest ?? throw new ObjectDisposedException(GetType().FullName);

    public byte[] ComputeHash(byte[] buffer) => ComputeHash(buffer, 0, buffer?.Length ?? 0);
    public byte[] ComputeHash(byte[] buffer, int offset, int count) => Kept(Open.Of(TextErrors.Segment(buffer, offset, count)));
    public byte[] ComputeHash(Stream inputStream) => Kept(Open.Of(inputStream));
    public Task<byte[]> ComputeHashAsync(Stream inputStream, CancellationToken cancellationToken = default) => Immediate.Run(() => ComputeHash(inputStream), cancellationToken);
    public bool TryComputeHash(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) => Open.TryWrite(source, destination, out bytesWritten);
    public void Initialize() => Open.Restart();
    public void Clear() => Dispose();
    public void Dispose() => digest = null;

    public int TransformBlock(byte[] inputBuffer, int inputOffset, int inputCount, byte[] outputBuffer, int outputOffset)
    {
        var input = TextErrors.Segment(inputBuffer, inputOffset, inputCount);
        Open.Add(input);
        if (outputBuffer is not null) input.CopyTo(outputBuffer.AsSpan(outputOffset));
        return inputCount;
    }

    public byte[] TransformFinalBlock(byte[] inputBuffer, int inputOffset, int inputCount)
    {
        ComputeHash(inputBuffer, inputOffset, inputCount);
        return inputBuffer.AsSpan(inputOffset, inputCount).ToArray();
    }

    byte[] Kept(byte[] hash)
    {
        Hash = hash;
        return Hash;
    }
}

public abstract class HMAC : HashAlgorithm
{
    private protected HMAC(byte[] key, Digest digest) : base(digest) => Key = [.. key ?? throw new ArgumentNullException(nameof(key))];

    public byte[] Key { get => [.. field]; }
}

public readonly record struct HashAlgorithmName(string Name)
{
    public static HashAlgorithmName MD5 => new("MD5");
    public static HashAlgorithmName SHA1 => new("SHA1");
    public static HashAlgorithmName SHA256 => new("SHA256");
    public static HashAlgorithmName SHA384 => new("SHA384");
    public static HashAlgorithmName SHA512 => new("SHA512");

    public override string ToString() => Name ?? "";
}

public sealed class IncrementalHash : IDisposable
{
    Digest digest;

    IncrementalHash(HashAlgorithmName name, byte[] key) => digest = (AlgorithmName = name).Name switch
    {
        "MD5" => Make<MD5.Algorithm>(key),
        "SHA1" => Make<SHA1.Algorithm>(key),
        "SHA256" => Make<SHA256.Algorithm>(key),
        "SHA384" => Make<SHA384.Algorithm>(key),
        "SHA512" => Make<SHA512.Algorithm>(key),
        _ => throw new CryptographicException($"'{name}' is not a known hash algorithm."),
    };

    public HashAlgorithmName AlgorithmName { get; }
    public int HashLengthInBytes => Open.Size;

    Digest Open => digest ?? throw new ObjectDisposedException(GetType().FullName);

    public static IncrementalHash CreateHash(HashAlgorithmName hashAlgorithm) => new(hashAlgorithm, null);
    public static IncrementalHash CreateHMAC(HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> key) => new(hashAlgorithm, key.ToArray());

    public void AppendData(ReadOnlySpan<byte> data) => Open.Add(data);
    public void AppendData(byte[] data, int offset, int count) => Open.Add(TextErrors.Segment(data, offset, count));
    public byte[] GetCurrentHash() => Open.Current();
    public byte[] GetHashAndReset() => Open.Finish();
    public void Dispose() => digest = null;

    static Digest Make<T>(byte[] key) where T : IDigestAlgorithm => key is null ? new Digest<T>() : new KeyedDigest<T>(key);
}

public class CryptographicException(string message) : SystemException(message)
{
    public CryptographicException() : this("Error occurred during a cryptographic operation.") { }
}
