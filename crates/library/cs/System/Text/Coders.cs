namespace System.Text;

/// <summary>Decodes piece by piece, holding back the bytes of a character that is not yet whole.</summary>
public sealed class Decoder
{
    readonly Encoding encoding;
    byte[] held = [];

    internal Decoder(Encoding encoding) => this.encoding = encoding;

    public void Reset() => held = [];
    public int GetCharCount(byte[] bytes, int index, int count, bool flush = false) => GetCharCount(bytes.AsSpan(index, count), flush);
    public int GetCharCount(ReadOnlySpan<byte> bytes, bool flush) => encoding.GetCharCount(Whole(bytes, flush, out _));
    public int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex, bool flush = false) =>
        GetChars(bytes.AsSpan(byteIndex, byteCount), chars.AsSpan(charIndex), flush);
    public int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars, bool flush) => encoding.GetChars(Whole(bytes, flush, out held), chars);

    ReadOnlySpan<byte> Whole(ReadOnlySpan<byte> bytes, bool flush, out byte[] rest)
    {
        if (held.Length > 0) bytes = (byte[])[.. held, .. bytes];
        int end = bytes.Length - (flush ? 0 : encoding.IncompleteTail(bytes));
        rest = bytes.Slice(end).ToArray();
        return bytes.Slice(0, end);
    }
}

/// <summary>Encodes piece by piece, holding back a high surrogate until its other half comes.</summary>
public sealed class Encoder
{
    readonly Encoding encoding;
    string held = "";

    internal Encoder(Encoding encoding) => this.encoding = encoding;

    public void Reset() => held = "";
    public int GetByteCount(char[] chars, int index, int count, bool flush) => GetByteCount(chars.AsSpan(index, count), flush);
    public int GetByteCount(ReadOnlySpan<char> chars, bool flush) => encoding.GetByteCount(Whole(chars, flush, out _));
    public int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex, bool flush) =>
        GetBytes(chars.AsSpan(charIndex, charCount), bytes.AsSpan(byteIndex), flush);
    public int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, bool flush) => encoding.GetBytes(Whole(chars, flush, out held), bytes);

    ReadOnlySpan<char> Whole(ReadOnlySpan<char> chars, bool flush, out string rest)
    {
        if (held.Length > 0) chars = string.Concat(held, chars);
        int end = chars.Length - (!flush && !chars.IsEmpty && char.IsHighSurrogate(chars[^1]) ? 1 : 0);
        rest = new string(chars.Slice(end));
        return chars.Slice(0, end);
    }
}
