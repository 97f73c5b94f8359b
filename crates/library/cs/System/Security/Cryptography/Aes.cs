using Whet;

namespace System.Security.Cryptography;

public enum CipherMode { CBC = 1, ECB = 2 }

public enum PaddingMode { None = 1, PKCS7, Zeros, ANSIX923, ISO10126 }

/// <summary>AES is the only one.</summary>
public abstract class SymmetricAlgorithm : IDisposable
{
    const int BlockBytes = BlockCipher.Size;

    byte[] key, iv;
    int keySize = 256;

    private protected SymmetricAlgorithm() { }

    public virtual CipherMode Mode { get; set => field = Enum.IsDefined(value) ? value
        : throw Invalid("cipher mode"); } = CipherMode.CBC;
    public virtual PaddingMode Padding { get; set => field = Enum.IsDefined(value) ? value
        : throw Invalid("padding mode"); } = PaddingMode.PKCS7;
    public virtual int BlockSize { get => 8 * BlockBytes; set => _ = value == 8 * BlockBytes ? value
        : throw Invalid("block size"); }

    public virtual int KeySize
    {
        get => keySize;
        set => (keySize, key) = (ValidKeySize(value) ? value : throw new CryptographicException(BadKey), null);
    }

    public virtual byte[] Key
    {
        get => [.. key ??= RandomNumberGenerator.GetBytes(keySize / 8)];
        set => (KeySize, key) = (8 * (value ?? throw new ArgumentNullException(nameof(value))).Length, [.. value]);
    }

    public virtual byte[] IV
    {
        get => [.. iv ??= RandomNumberGenerator.GetBytes(BlockBytes)];
        set =>
            iv = (value ?? throw new ArgumentNullException(nameof(value))).Length == BlockBytes ? [.. value]
                : throw new CryptographicException(BadVector);
    }

    internal const string BadKey = "Specified key is not a valid size for this algorithm.";
    const string BadVector = "Specified initialization vector (IV) does not match the block size for this algorithm.";

    public bool ValidKeySize(int bitLength) => bitLength is 128 or 192 or 256;
    public void GenerateKey() => key = null;
    public void GenerateIV() => iv = null;
    public void Clear() => Dispose();

    public void Dispose()
    {
        key.AsSpan().Clear();
        (key, iv) = (null, null);
    }

    public ICryptoTransform CreateEncryptor() => CreateEncryptor(Key, IV);
    public ICryptoTransform CreateDecryptor() => CreateDecryptor(Key, IV);
    public ICryptoTransform CreateEncryptor(byte[] rgbKey, byte[] rgbIV) => Transform(rgbKey, rgbIV, encrypts: true);
    public ICryptoTransform CreateDecryptor(byte[] rgbKey, byte[] rgbIV) => Transform(rgbKey, rgbIV, encrypts: false);

    public byte[] EncryptEcb(ReadOnlySpan<byte> plaintext, PaddingMode paddingMode) =>
        new BlockCipher(Key, null, paddingMode, encrypts: true).Finish(plaintext);
    public byte[] DecryptEcb(ReadOnlySpan<byte> ciphertext, PaddingMode paddingMode) =>
        new BlockCipher(Key, null, paddingMode, encrypts: false).Finish(ciphertext);

    public byte[] EncryptCbc(ReadOnlySpan<byte> plaintext, ReadOnlySpan<byte> iv,
        PaddingMode paddingMode = PaddingMode.PKCS7) =>
        new BlockCipher(Key, Vector(iv, nameof(iv)), paddingMode, encrypts: true).Finish(plaintext);

    public byte[] DecryptCbc(ReadOnlySpan<byte> ciphertext, ReadOnlySpan<byte> iv,
        PaddingMode paddingMode = PaddingMode.PKCS7) =>
        new BlockCipher(Key, Vector(iv, nameof(iv)), paddingMode, encrypts: false).Finish(ciphertext);

    public int GetCiphertextLengthEcb(int plaintextLength, PaddingMode paddingMode) =>
        BlockCipher.PaddedLength(plaintextLength, paddingMode);
    public int GetCiphertextLengthCbc(int plaintextLength, PaddingMode paddingMode = PaddingMode.PKCS7) =>
        BlockCipher.PaddedLength(plaintextLength, paddingMode);

    BlockCipher Transform(byte[] rgbKey, byte[] rgbIV, bool encrypts)
    {
        ArgumentNullException.ThrowIfNull(rgbKey);
        if (!ValidKeySize(8 * rgbKey.Length)) throw new ArgumentException(BadKey, nameof(rgbKey));
        if (rgbIV is null && Mode == CipherMode.CBC)
            throw new CryptographicException(
                "The cipher mode specified requires that an initialization vector (IV) be used.");
        return new([.. rgbKey], Mode == CipherMode.CBC ? Vector(rgbIV, nameof(rgbIV)) : null, Padding, encrypts);
    }

    static byte[] Vector(ReadOnlySpan<byte> iv, string name) =>
        iv.Length == BlockBytes ? iv.ToArray() : throw new ArgumentException(BadVector, name);
    static CryptographicException Invalid(string setting) =>
        new($"Specified {setting} is not valid for this algorithm.");
}

public class Aes : SymmetricAlgorithm
{
    Aes() { }

    public static Aes Create() => new();
}

public sealed unsafe class AesGcm : IDisposable
{
    const int NonceBytes = 12, FullTagBytes = 16;

    byte[] key;

    public AesGcm(ReadOnlySpan<byte> key) =>
        this.key = key.Length is 16 or 24 or 32 ? key.ToArray()
            : throw new CryptographicException(SymmetricAlgorithm.BadKey);

    public AesGcm(ReadOnlySpan<byte> key, int tagSizeInBytes) : this(key) =>
        TagSizeInBytes = CheckedTagSize(tagSizeInBytes, nameof(tagSizeInBytes));

    public static bool IsSupported => true;
    public static KeySizes NonceByteSizes => new(NonceBytes, NonceBytes, 1);
    public static KeySizes TagByteSizes => new(12, FullTagBytes, 1);
    public int? TagSizeInBytes { get; }

    public void Encrypt(ReadOnlySpan<byte> nonce, ReadOnlySpan<byte> plaintext, Span<byte> ciphertext, Span<byte> tag,
        ReadOnlySpan<byte> associatedData = default)
    {
        Check(nonce, plaintext, ciphertext, tag);
        plaintext.CopyTo(ciphertext);
        Seal(nonce, ciphertext, associatedData).AsSpan(0, tag.Length).CopyTo(tag);
    }

    /// <summary>Enciphering twice gives the ciphertext back, with the tag that it should have.</summary>
    public void Decrypt(ReadOnlySpan<byte> nonce, ReadOnlySpan<byte> ciphertext, ReadOnlySpan<byte> tag,
        Span<byte> plaintext, ReadOnlySpan<byte> associatedData = default)
    {
        Check(nonce, plaintext, ciphertext, tag);
        ciphertext.CopyTo(plaintext);
        Seal(nonce, plaintext, default);
        if (CryptographicOperations.FixedTimeEquals(Seal(nonce, plaintext.ToArray(), associatedData)
            .AsSpan(0, tag.Length), tag))
            return;
        plaintext.Clear();
        throw new AuthenticationTagMismatchException();
    }

    public void Dispose()
    {
        key.AsSpan().Clear();
        key = null;
    }

    void Check(ReadOnlySpan<byte> nonce, ReadOnlySpan<byte> plaintext, ReadOnlySpan<byte> ciphertext,
        ReadOnlySpan<byte> tag)
    {
        ObjectDisposedException.ThrowIf(key is null, this);
        if (plaintext.Length != ciphertext.Length)
            throw new ArgumentException("Plaintext and ciphertext must have the same length.");
        if (nonce.Length != NonceBytes)
            throw new ArgumentException("The specified nonce is not a valid size for this algorithm.", nameof(nonce));
        if (tag.Length != (TagSizeInBytes ?? CheckedTagSize(tag.Length, nameof(tag))))
            throw new ArgumentException(
                $"The size of the specified tag does not match the expected size of {TagSizeInBytes}.", nameof(tag));
    }

    static int CheckedTagSize(int size, string name) => size is >= 12 and <= FullTagBytes ? size
        : throw new ArgumentException("The specified tag is not a valid size for this algorithm.", name);

    byte[] Seal(ReadOnlySpan<byte> nonce, Span<byte> bytes, ReadOnlySpan<byte> associated)
    {
        var tag = new byte[FullTagBytes];
        fixed (byte* keyStart = key, associatedStart = associated, start = bytes)
            Seal(new Message(keyStart, associatedStart, start, key.Length, associated.Length, bytes.Length),
                in nonce[0], ref tag[0]);
        return tag;
    }

    readonly struct Message(byte* key, byte* associated, byte* bytes, int keyLength, int associatedLength, int length)
    {
        public readonly byte* Key = key, Associated = associated, Bytes = bytes;
        public readonly int KeyLength = keyLength, AssociatedLength = associatedLength, Length = length;
    }

    [RuntimeImport("whet_aes_gcm")]
    static extern void Seal(in Message message, in byte nonce, ref byte tag);
}

public sealed class KeySizes(int minSize, int maxSize, int skipSize)
{
    public int MinSize => minSize;
    public int MaxSize => maxSize;
    public int SkipSize => skipSize;
}

public sealed class AuthenticationTagMismatchException(string message, Exception innerException)
    : CryptographicException(message
        ?? "The computed authentication tag did not match the input authentication tag.", innerException)
{
    public AuthenticationTagMismatchException(string message) : this(message, null) { }
    public AuthenticationTagMismatchException() : this(null, null) { }
}
