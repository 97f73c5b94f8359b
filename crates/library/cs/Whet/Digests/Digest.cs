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
    public void ContinueFrom(Digest<TAlgorithm> other) => other.state.AsSpan().CopyTo(state);
    public override void Add(ReadOnlySpan<byte> bytes) =>
        TAlgorithm.Advance(DigestStep.Add, ref state[0], ref bytes.first, bytes.length);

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
    readonly Digest<TAlgorithm> inner = new(), outer = new(), innerStart, outerStart;

    public KeyedDigest(ReadOnlySpan<byte> key)
    {
        var padded = new byte[TAlgorithm.Size > 32 ? 128 : 64];
        (key.Length > padded.Length ? inner.Of(key) : key).CopyTo(padded);
        (innerStart, outerStart) = (Begun(padded, 0x36), Begun(padded, 0x5C));
        Restart();
    }

    public override int Size => TAlgorithm.Size;

    public override void Restart() => inner.ContinueFrom(innerStart);
    public override void Add(ReadOnlySpan<byte> bytes) => inner.Add(bytes);

    public override byte[] Current()
    {
        outer.ContinueFrom(outerStart);
        outer.Add(inner.Current());
        return outer.Current();
    }

    static Digest<TAlgorithm> Begun(byte[] key, byte mask)
    {
        var digest = new Digest<TAlgorithm>();
        digest.Add(Array.ConvertAll(key, part => (byte)(part ^ mask)));
        return digest;
    }
}
