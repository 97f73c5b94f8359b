// Generated from templates/Digests.cs.in by tests/templates.rs.
using System.IO;
using System.Threading;
using System.Threading.Tasks;
using Whet;

namespace System.Security.Cryptography;

public class MD5 : HashAlgorithm
{
    public const int HashSizeInBytes = 16, HashSizeInBits = 8 * 16;

    protected MD5() : base(new Digest<Algorithm>()) { }

    public static MD5 Create() => new();
    public static byte[] HashData(byte[] source) =>
        HashData(new ReadOnlySpan<byte>(source ?? throw new ArgumentNullException(nameof(source))));
    public static byte[] HashData(ReadOnlySpan<byte> source) => new Digest<Algorithm>().Of(source);
    public static byte[] HashData(Stream source) => new Digest<Algorithm>().Of(source);
    public static ValueTask<byte[]> HashDataAsync(Stream source, CancellationToken cancellationToken = default) =>
        new(Create().ComputeHashAsync(source, cancellationToken));
    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination) =>
        TryHashData(source, destination, out int written) ? written : throw TextErrors.ShortDestination();
    public static bool TryHashData(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        new Digest<Algorithm>().TryWrite(source, destination, out bytesWritten);

    internal readonly struct Algorithm : IDigestAlgorithm
    {
        public static int Size => HashSizeInBytes;

        public static void Advance(DigestStep step, ref byte state, ref byte bytes, int length) =>
            Native(step, ref state, ref bytes, length);

        [RuntimeImport("whet_md5")]
        static extern void Native(DigestStep step, ref byte state, ref byte bytes, int length);
    }
}

public class HMACMD5(byte[] key) : HMAC(key, "MD5", key => new KeyedDigest<MD5.Algorithm>(key))
{
    public const int HashSizeInBytes = 16, HashSizeInBits = 8 * 16;

    public HMACMD5() : this(RandomNumberGenerator.GetBytes(64)) { }

    public static byte[] HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source) =>
        new KeyedDigest<MD5.Algorithm>(key).Of(source);
    public static byte[] HashData(ReadOnlySpan<byte> key, Stream source) =>
        new KeyedDigest<MD5.Algorithm>(key).Of(source);
    public static int HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination) =>
        TryHashData(key, source, destination, out int written) ? written : throw TextErrors.ShortDestination();
    public static bool TryHashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination,
        out int bytesWritten) =>
        new KeyedDigest<MD5.Algorithm>(key).TryWrite(source, destination, out bytesWritten);
}

public class SHA1 : HashAlgorithm
{
    public const int HashSizeInBytes = 20, HashSizeInBits = 8 * 20;

    protected SHA1() : base(new Digest<Algorithm>()) { }

    public static SHA1 Create() => new();
    public static byte[] HashData(byte[] source) =>
        HashData(new ReadOnlySpan<byte>(source ?? throw new ArgumentNullException(nameof(source))));
    public static byte[] HashData(ReadOnlySpan<byte> source) => new Digest<Algorithm>().Of(source);
    public static byte[] HashData(Stream source) => new Digest<Algorithm>().Of(source);
    public static ValueTask<byte[]> HashDataAsync(Stream source, CancellationToken cancellationToken = default) =>
        new(Create().ComputeHashAsync(source, cancellationToken));
    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination) =>
        TryHashData(source, destination, out int written) ? written : throw TextErrors.ShortDestination();
    public static bool TryHashData(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        new Digest<Algorithm>().TryWrite(source, destination, out bytesWritten);

    internal readonly struct Algorithm : IDigestAlgorithm
    {
        public static int Size => HashSizeInBytes;

        public static void Advance(DigestStep step, ref byte state, ref byte bytes, int length) =>
            Native(step, ref state, ref bytes, length);

        [RuntimeImport("whet_sha1")]
        static extern void Native(DigestStep step, ref byte state, ref byte bytes, int length);
    }
}

public class HMACSHA1(byte[] key) : HMAC(key, "SHA1", key => new KeyedDigest<SHA1.Algorithm>(key))
{
    public const int HashSizeInBytes = 20, HashSizeInBits = 8 * 20;

    public HMACSHA1() : this(RandomNumberGenerator.GetBytes(64)) { }

    public static byte[] HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source) =>
        new KeyedDigest<SHA1.Algorithm>(key).Of(source);
    public static byte[] HashData(ReadOnlySpan<byte> key, Stream source) =>
        new KeyedDigest<SHA1.Algorithm>(key).Of(source);
    public static int HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination) =>
        TryHashData(key, source, destination, out int written) ? written : throw TextErrors.ShortDestination();
    public static bool TryHashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination,
        out int bytesWritten) =>
        new KeyedDigest<SHA1.Algorithm>(key).TryWrite(source, destination, out bytesWritten);
}

public class SHA256 : HashAlgorithm
{
    public const int HashSizeInBytes = 32, HashSizeInBits = 8 * 32;

    protected SHA256() : base(new Digest<Algorithm>()) { }

    public static SHA256 Create() => new();
    public static byte[] HashData(byte[] source) =>
        HashData(new ReadOnlySpan<byte>(source ?? throw new ArgumentNullException(nameof(source))));
    public static byte[] HashData(ReadOnlySpan<byte> source) => new Digest<Algorithm>().Of(source);
    public static byte[] HashData(Stream source) => new Digest<Algorithm>().Of(source);
    public static ValueTask<byte[]> HashDataAsync(Stream source, CancellationToken cancellationToken = default) =>
        new(Create().ComputeHashAsync(source, cancellationToken));
    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination) =>
        TryHashData(source, destination, out int written) ? written : throw TextErrors.ShortDestination();
    public static bool TryHashData(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        new Digest<Algorithm>().TryWrite(source, destination, out bytesWritten);

    internal readonly struct Algorithm : IDigestAlgorithm
    {
        public static int Size => HashSizeInBytes;

        public static void Advance(DigestStep step, ref byte state, ref byte bytes, int length) =>
            Native(step, ref state, ref bytes, length);

        [RuntimeImport("whet_sha256")]
        static extern void Native(DigestStep step, ref byte state, ref byte bytes, int length);
    }
}

public class HMACSHA256(byte[] key) : HMAC(key, "SHA256", key => new KeyedDigest<SHA256.Algorithm>(key))
{
    public const int HashSizeInBytes = 32, HashSizeInBits = 8 * 32;

    public HMACSHA256() : this(RandomNumberGenerator.GetBytes(64)) { }

    public static byte[] HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source) =>
        new KeyedDigest<SHA256.Algorithm>(key).Of(source);
    public static byte[] HashData(ReadOnlySpan<byte> key, Stream source) =>
        new KeyedDigest<SHA256.Algorithm>(key).Of(source);
    public static int HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination) =>
        TryHashData(key, source, destination, out int written) ? written : throw TextErrors.ShortDestination();
    public static bool TryHashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination,
        out int bytesWritten) =>
        new KeyedDigest<SHA256.Algorithm>(key).TryWrite(source, destination, out bytesWritten);
}

public class SHA384 : HashAlgorithm
{
    public const int HashSizeInBytes = 48, HashSizeInBits = 8 * 48;

    protected SHA384() : base(new Digest<Algorithm>()) { }

    public static SHA384 Create() => new();
    public static byte[] HashData(byte[] source) =>
        HashData(new ReadOnlySpan<byte>(source ?? throw new ArgumentNullException(nameof(source))));
    public static byte[] HashData(ReadOnlySpan<byte> source) => new Digest<Algorithm>().Of(source);
    public static byte[] HashData(Stream source) => new Digest<Algorithm>().Of(source);
    public static ValueTask<byte[]> HashDataAsync(Stream source, CancellationToken cancellationToken = default) =>
        new(Create().ComputeHashAsync(source, cancellationToken));
    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination) =>
        TryHashData(source, destination, out int written) ? written : throw TextErrors.ShortDestination();
    public static bool TryHashData(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        new Digest<Algorithm>().TryWrite(source, destination, out bytesWritten);

    internal readonly struct Algorithm : IDigestAlgorithm
    {
        public static int Size => HashSizeInBytes;

        public static void Advance(DigestStep step, ref byte state, ref byte bytes, int length) =>
            Native(step, ref state, ref bytes, length);

        [RuntimeImport("whet_sha384")]
        static extern void Native(DigestStep step, ref byte state, ref byte bytes, int length);
    }
}

public class HMACSHA384(byte[] key) : HMAC(key, "SHA384", key => new KeyedDigest<SHA384.Algorithm>(key))
{
    public const int HashSizeInBytes = 48, HashSizeInBits = 8 * 48;

    public HMACSHA384() : this(RandomNumberGenerator.GetBytes(64)) { }

    public static byte[] HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source) =>
        new KeyedDigest<SHA384.Algorithm>(key).Of(source);
    public static byte[] HashData(ReadOnlySpan<byte> key, Stream source) =>
        new KeyedDigest<SHA384.Algorithm>(key).Of(source);
    public static int HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination) =>
        TryHashData(key, source, destination, out int written) ? written : throw TextErrors.ShortDestination();
    public static bool TryHashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination,
        out int bytesWritten) =>
        new KeyedDigest<SHA384.Algorithm>(key).TryWrite(source, destination, out bytesWritten);
}

public class SHA512 : HashAlgorithm
{
    public const int HashSizeInBytes = 64, HashSizeInBits = 8 * 64;

    protected SHA512() : base(new Digest<Algorithm>()) { }

    public static SHA512 Create() => new();
    public static byte[] HashData(byte[] source) =>
        HashData(new ReadOnlySpan<byte>(source ?? throw new ArgumentNullException(nameof(source))));
    public static byte[] HashData(ReadOnlySpan<byte> source) => new Digest<Algorithm>().Of(source);
    public static byte[] HashData(Stream source) => new Digest<Algorithm>().Of(source);
    public static ValueTask<byte[]> HashDataAsync(Stream source, CancellationToken cancellationToken = default) =>
        new(Create().ComputeHashAsync(source, cancellationToken));
    public static int HashData(ReadOnlySpan<byte> source, Span<byte> destination) =>
        TryHashData(source, destination, out int written) ? written : throw TextErrors.ShortDestination();
    public static bool TryHashData(ReadOnlySpan<byte> source, Span<byte> destination, out int bytesWritten) =>
        new Digest<Algorithm>().TryWrite(source, destination, out bytesWritten);

    internal readonly struct Algorithm : IDigestAlgorithm
    {
        public static int Size => HashSizeInBytes;

        public static void Advance(DigestStep step, ref byte state, ref byte bytes, int length) =>
            Native(step, ref state, ref bytes, length);

        [RuntimeImport("whet_sha512")]
        static extern void Native(DigestStep step, ref byte state, ref byte bytes, int length);
    }
}

public class HMACSHA512(byte[] key) : HMAC(key, "SHA512", key => new KeyedDigest<SHA512.Algorithm>(key))
{
    public const int HashSizeInBytes = 64, HashSizeInBits = 8 * 64;

    public HMACSHA512() : this(RandomNumberGenerator.GetBytes(64)) { }

    public static byte[] HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source) =>
        new KeyedDigest<SHA512.Algorithm>(key).Of(source);
    public static byte[] HashData(ReadOnlySpan<byte> key, Stream source) =>
        new KeyedDigest<SHA512.Algorithm>(key).Of(source);
    public static int HashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination) =>
        TryHashData(key, source, destination, out int written) ? written : throw TextErrors.ShortDestination();
    public static bool TryHashData(ReadOnlySpan<byte> key, ReadOnlySpan<byte> source, Span<byte> destination,
        out int bytesWritten) =>
        new KeyedDigest<SHA512.Algorithm>(key).TryWrite(source, destination, out bytesWritten);
}
