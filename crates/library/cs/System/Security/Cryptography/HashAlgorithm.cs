using System.IO;
using System.Threading;
using System.Threading.Tasks;
using Whet;

namespace System.Security.Cryptography;

public abstract class HashAlgorithm : ICryptoTransform
{
    protected int HashSizeValue;
    protected internal byte[] HashValue;

    /// <summary>Null in a program's own algorithm, which overrides the methods that use it.</summary>
    private protected Digest digest;
    bool isDisposed;

    protected HashAlgorithm() { }
    private protected HashAlgorithm(Digest digest) => (this.digest, HashSizeValue) = (digest, digest.Size * 8);

    public virtual int HashSize => HashSizeValue;
    public virtual byte[] Hash => (byte[])HashValue?.Clone();
    public virtual int InputBlockSize => 1;
    public virtual int OutputBlockSize => 1;
    public virtual bool CanReuseTransform => true;
    public virtual bool CanTransformMultipleBlocks => true;

    protected virtual void HashCore(byte[] array, int ibStart, int cbSize) => digest.Add(array.AsSpan(ibStart, cbSize));
    protected virtual byte[] HashFinal() => digest.Current();
    public virtual void Initialize() => digest.Restart();

    public byte[] ComputeHash(byte[] buffer) => ComputeHash(buffer, 0, buffer?.Length ?? 0);
    public Task<byte[]> ComputeHashAsync(Stream inputStream, CancellationToken cancellationToken = default) =>
        Immediate.Run(() => ComputeHash(inputStream), cancellationToken);
    public void Clear() => Dispose();
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) => isDisposed = true;

    public byte[] ComputeHash(byte[] buffer, int offset, int count)
    {
        TransformBlock(buffer, offset, count, null, 0);
        HashValue = HashFinal();
        Initialize();
        return Hash;
    }

    public byte[] ComputeHash(Stream inputStream)
    {
        var block = new byte[1 << 14];
        for (int count; (count = inputStream.Read(block, 0, block.Length)) > 0;)
            TransformBlock(block, 0, count, null, 0);
        return ComputeHash([]);
    }

    public bool TryComputeHash(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten)
    {
        bytesWritten = destination.Length < HashSize / 8 ? 0 : HashSize / 8;
        return bytesWritten > 0 && ComputeHash(source.ToArray()).AsSpan().TryCopyTo(destination);
    }

    public int TransformBlock(
        byte[] inputBuffer, int inputOffset, int inputCount, byte[] outputBuffer, int outputOffset)
    {
        var input = TextErrors.Segment(inputBuffer, inputOffset, inputCount);
        ObjectDisposedException.ThrowIf(isDisposed, this);
        HashCore(inputBuffer, inputOffset, inputCount);
        if (outputBuffer is not null) input.CopyTo(outputBuffer.AsSpan(outputOffset));
        return inputCount;
    }

    public byte[] TransformFinalBlock(byte[] inputBuffer, int inputOffset, int inputCount)
    {
        ComputeHash(inputBuffer, inputOffset, inputCount);
        return inputBuffer.AsSpan(inputOffset, inputCount).ToArray();
    }
}

public abstract class KeyedHashAlgorithm : HashAlgorithm
{
    protected byte[] KeyValue;

    protected KeyedHashAlgorithm() { }
    private protected KeyedHashAlgorithm(Digest digest) : base(digest) { }

    public virtual byte[] Key { get => [.. KeyValue]; set =>
        KeyValue = [.. value ?? throw new ArgumentNullException(nameof(value))]; }
}

public abstract class HMAC : KeyedHashAlgorithm
{
    readonly Func<byte[], Digest> keyed;

    private protected HMAC(byte[] key, string hashName, Func<byte[], Digest> keyed)
        : base(keyed(key ?? throw new ArgumentNullException(nameof(key)))) =>
            (KeyValue, HashName, this.keyed) = ([.. key], hashName, keyed);

    public string HashName { get; }
    public override byte[] Key { set => digest = keyed(base.Key = value); }
}

public readonly record struct HashAlgorithmName(string Name)
{
    public static HashAlgorithmName MD5 => new("MD5");
    public static HashAlgorithmName SHA1 => new("SHA1");
    public static HashAlgorithmName SHA256 => new("SHA256");
    public static HashAlgorithmName SHA384 => new("SHA384");
    public static HashAlgorithmName SHA512 => new("SHA512");

    public override string ToString() => Name ?? "";

    /// <summary>The algorithm itself, or with a key its HMAC.</summary>
    internal Digest Start(byte[] key) => Name switch
    {
        "MD5" => Start<Cryptography.MD5.Algorithm>(key),
        "SHA1" => Start<Cryptography.SHA1.Algorithm>(key),
        "SHA256" => Start<Cryptography.SHA256.Algorithm>(key),
        "SHA384" => Start<Cryptography.SHA384.Algorithm>(key),
        "SHA512" => Start<Cryptography.SHA512.Algorithm>(key),
        _ => throw new CryptographicException($"'{Name}' is not a known hash algorithm."),
    };

    static Digest Start<T>(byte[] key) where T : IDigestAlgorithm =>
        key is null ? new Digest<T>() : new KeyedDigest<T>(key);
}

public sealed class IncrementalHash : IDisposable
{
    Digest digest;

    IncrementalHash(HashAlgorithmName name, byte[] key) => digest = (AlgorithmName = name).Start(key);

    public HashAlgorithmName AlgorithmName { get; }
    public int HashLengthInBytes => Open.Size;

    Digest Open => digest ?? throw new ObjectDisposedException(GetType().FullName);

    public static IncrementalHash CreateHash(HashAlgorithmName hashAlgorithm) => new(hashAlgorithm, null);
    public static IncrementalHash CreateHMAC(HashAlgorithmName hashAlgorithm, ReadOnlySpan<byte> key) =>
        new(hashAlgorithm, key.ToArray());

    public void AppendData(ReadOnlySpan<byte> data) => Open.Add(data);
    public void AppendData(byte[] data, int offset, int count) => Open.Add(TextErrors.Segment(data, offset, count));
    public byte[] GetCurrentHash() => Open.Current();
    public byte[] GetHashAndReset() => Open.Finish();
    public void Dispose() => digest = null;
}

public class CryptographicException(string message, Exception inner)
    : SystemException(message ?? "Error occurred during a cryptographic operation.", inner)
{
    public CryptographicException(string message) : this(message, null) { }
    public CryptographicException() : this(null, null) { }
}
