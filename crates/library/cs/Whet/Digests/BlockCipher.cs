using System;
using System.Security.Cryptography;

namespace Whet;

/// <summary>
/// AES in one direction, with padding. With a vector it chains its blocks (CBC), and without does not.
/// </summary>
internal sealed class BlockCipher(byte[] key, byte[] vector, PaddingMode padding, bool encrypts) : ICryptoTransform
{
    public const int Size = 16;

    byte[] previous = (byte[])vector?.Clone();

    /// <summary>The latest block deciphered, until it is known whether it is the padded one.</summary>
    byte[] held = [];

    public int InputBlockSize => Size;
    public int OutputBlockSize => Size;
    public bool CanReuseTransform => true;
    public bool CanTransformMultipleBlocks => true;

    bool RemovesPadding => !encrypts && padding is not (PaddingMode.None or PaddingMode.Zeros);

    public static int PaddedLength(int length, PaddingMode padding) =>
        padding is PaddingMode.None or PaddingMode.Zeros && length % Size == 0 ? length : (length / Size + 1) * Size;

    public int TransformBlock(byte[] inputBuffer, int inputOffset, int inputCount, byte[] outputBuffer,
        int outputOffset)
    {
        if (inputCount <= 0 || inputCount % Size != 0)
            throw new ArgumentOutOfRangeException(nameof(inputCount),
                "TransformBlock may only process bytes in block sized increments.");
        byte[] output = Transformed(TextErrors.Segment(inputBuffer, inputOffset, inputCount));
        held = RemovesPadding ? output[^Size..] : [];
        output.AsSpan(..^held.Length).CopyTo(outputBuffer.AsSpan(outputOffset));
        return output.Length - held.Length;
    }

    public byte[] TransformFinalBlock(byte[] inputBuffer, int inputOffset, int inputCount) =>
        !encrypts && inputCount + held.Length == 0 ? []
            : Finish(TextErrors.Segment(inputBuffer, inputOffset, inputCount));

    public byte[] Finish(ReadOnlySpan<byte> input)
    {
        if (encrypts && padding != PaddingMode.None) input = Padded(input);
        if (input.Length % Size != 0) throw new CryptographicException("The input data is not a complete block.");
        byte[] output = Transformed(input);
        (previous, held) = ((byte[])vector?.Clone(), []);
        return RemovesPadding ? Unpadded(output) : output;
    }

    public void Dispose() { }

    byte[] Transformed(ReadOnlySpan<byte> input)
    {
        byte[] output = [.. held, .. input];
        Span<byte> blocks = output.AsSpan(held.Length);
        Transform(ref key[0], key.Length, ref previous.AsSpan().GetPinnableReference(), ref blocks.first, blocks.Length,
            encrypts ? 1 : 0);
        return output;
    }

    byte[] Padded(ReadOnlySpan<byte> input)
    {
        var padded = new byte[PaddedLength(input.Length, padding)];
        input.CopyTo(padded);
        Span<byte> tail = padded.AsSpan(input.Length);
        if (padding == PaddingMode.PKCS7) tail.Fill((byte)tail.Length);
        if (padding == PaddingMode.ISO10126) RandomNumberGenerator.Fill(tail);
        if (padding != PaddingMode.Zeros) tail[^1] = (byte)tail.Length;
        return padded;
    }

    byte[] Unpadded(byte[] padded)
    {
        byte count = padded is [.., var last] ? last : default;
        bool isValid = count is > 0 and <= Size && (padding == PaddingMode.ISO10126
            || !padded.AsSpan(^count..^1).ContainsAnyExcept(padding == PaddingMode.PKCS7 ? count : (byte)0));
        return isValid ? padded[..^count]
            : throw new CryptographicException("Padding is invalid and cannot be removed.");
    }

    [RuntimeImport("whet_aes_blocks")]
    static extern void Transform(ref byte key, int keyLength, ref byte previous, ref byte bytes, int length,
        int encrypts);
}
