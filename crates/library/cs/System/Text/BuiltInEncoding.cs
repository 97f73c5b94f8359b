namespace System.Text;

/// <summary>The library's encodings. They replace what they cannot convert, or else find it for a fallback.</summary>
public abstract class BuiltInEncoding : Encoding
{
    private protected BuiltInEncoding(int codePage, string webName, string encodingName) : base(codePage) =>
        (WebName, EncodingName) = (webName, encodingName);

    public override string WebName { get; }
    public override string EncodingName { get; }

    private protected bool EmitsMark { get; init; }
    private protected override char Replacement => IsSingleByte ? '?' : '\uFFFD';

    /// <summary>The most characters that one that cannot be converted can become.</summary>
    private protected int EncodingGrowth => Math.Max(encoderFallback?.MaxCharCount ?? 1, 1);
    private protected int DecodingGrowth => Math.Max(decoderFallback?.MaxCharCount ?? 1, 1);

    public override byte[] GetPreamble() => EmitsMark ? GetBytes("\uFEFF") : [];
    public override int GetByteCount(char[] chars, int index, int count) =>
        GetByteCount(Part(chars, index, count, nameof(chars)));
    public override int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        GetBytes(Part(chars, charIndex, charCount, nameof(chars)), Target(bytes, byteIndex));
    public override int GetCharCount(byte[] bytes, int index, int count) =>
        GetCharCount(Part(bytes, index, count, nameof(bytes)));
    public override int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        GetChars(Part(bytes, byteIndex, byteCount, nameof(bytes)), Target(chars, charIndex));

    internal sealed override int Encode(ReadOnlySpan<char> chars, Span<byte> bytes) =>
        encoderFallback?.Encode(this, chars, bytes) ?? EncodeReplacing(chars, bytes);
    internal sealed override int Decode(ReadOnlySpan<byte> bytes, Span<char> chars) =>
        decoderFallback?.Decode(this, bytes, chars) ?? DecodeReplacing(bytes, chars);

    internal abstract int EncodeReplacing(ReadOnlySpan<char> chars, Span<byte> bytes);
    internal abstract int DecodeReplacing(ReadOnlySpan<byte> bytes, Span<char> chars);

    /// <summary>The offset of the first ill-formed sequence, or -1.</summary>
    internal abstract int FindInvalid(ReadOnlySpan<byte> bytes, out int length);

    /// <summary>Asked of no surrogate.</summary>
    internal virtual bool CanEncode(char c) => true;

    private protected void Refuse(bool refuses)
    {
        if (refuses) (encoderFallback, decoderFallback) = (EncoderFallback.ExceptionFallback,
            DecoderFallback.ExceptionFallback);
    }

    private protected static void Put<T>(Span<T> target, ref int count, T item)
    {
        if (count < target.Length) target[count] = item;
        count++;
    }
}
