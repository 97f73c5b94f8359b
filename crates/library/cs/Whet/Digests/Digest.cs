using System;
using System.IO;

namespace Whet;

internal enum DigestStep { Start, Add, Finish }

/// <summary>One of the runtime's hash functions.</summary>
internal interface IDigestAlgorithm
{
    static abstract int Size { get; }
    static abstract void Advance(DigestStep step, ref byte state, ref byte bytes, int length);
}

/// <summary>A hash that is being computed.</summary>
internal abstract class Digest
{
    public abstract int Size { get; }

    public abstract void Restart();
    public abstract void Add(ReadOnlySpan<byte> bytes);

    /// <summary>The hash of all that has been added. More may still be.</summary>
    public abstract byte[] Current();

    public byte[] Finish()
    {
        byte[] hash = Current();
        Restart();
        return hash;
    }

    public byte[] Of(ReadOnlySpan<byte> source)
    {
        Add(source);
        return Finish();
    }

    public byte[] Of(Stream source)
    {
        ArgumentNullException.ThrowIfNull(source);
        var block = new byte[1 << 14];
        for (int count; (count = source.Read(block, 0, block.Length)) > 0;) Add(block.AsSpan(0, count));
        return Finish();
    }

    public bool TryWrite(ReadOnlySpan<byte> source, Span<byte> destination, out int written)
    {
        written = destination.Length < Size ? 0 : Size;
        return written > 0 && Of(source).AsSpan().TryCopyTo(destination);
    }
}

internal sealed class Digest<TAlgorithm> : Digest where TAlgorithm : IDigestAlgorithm
{
    const int StateSize = 256;

    readonly byte[] state = new byte[StateSize];

    public Digest() => Restart();

    public override int Size => TAlgorithm.Size;

    public override void Restart() => TAlgorithm.Advance(DigestStep.Start, ref state[0], ref state[0], 0);
    public override void Add(ReadOnlySpan<byte> bytes) => TAlgorithm.Advance(DigestStep.Add, ref state[0], ref bytes.first, bytes.length);

    public override byte[] Current()
    {
        var hash = new byte[Size];
        TAlgorithm.Advance(DigestStep.Finish, ref state[0], ref hash[0], hash.Length);
        return hash;
    }
}

/// <summary>HMAC, as in RFC 2104.</summary>
internal sealed class KeyedDigest<TAlgorithm> : Digest where TAlgorithm : IDigestAlgorithm
{
    readonly Digest<TAlgorithm> inner = new();
    readonly byte[] paddedKey = new byte[TAlgorithm.Size > 32 ? 128 : 64];

    public KeyedDigest(ReadOnlySpan<byte> key)
    {
        (key.Length > paddedKey.Length ? inner.Of(key) : key).CopyTo(paddedKey);
        Restart();
    }

    public override int Size => TAlgorithm.Size;

    public override void Restart() => Begin(inner, 0x36);
    public override void Add(ReadOnlySpan<byte> bytes) => inner.Add(bytes);
    public override byte[] Current() => Begin(new Digest<TAlgorithm>(), 0x5C).Of(inner.Current());

    Digest Begin(Digest digest, byte mask)
    {
        digest.Restart();
        digest.Add(Array.ConvertAll(paddedKey, part => (byte)(part ^ mask)));
        return digest;
    }
}
