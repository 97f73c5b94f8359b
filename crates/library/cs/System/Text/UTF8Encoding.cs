using Whet;

namespace System.Text;

public class UTF8Encoding : Encoding
{
    public UTF8Encoding() : this(false, false) { }
    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier) : this(encoderShouldEmitUTF8Identifier, false) { }

    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier, bool throwOnInvalidBytes) : base(65001, "utf-8", "Unicode (UTF-8)")
    {
        EmitsMark = encoderShouldEmitUTF8Identifier;
        Throws = throwOnInvalidBytes;
    }

    public override int GetMaxByteCount(int charCount) => checked((charCount + 1) * 3);
    public override int GetMaxCharCount(int byteCount) => checked(byteCount + 1);

    internal override int Encode(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        for (int i = 0; Throws && i < chars.Length;) NextScalar(chars, ref i);
        return Utf8.Encode(chars, bytes);
    }

    internal override int Decode(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        if (Throws && Utf8.FindInvalid(bytes, out int length) is >= 0 and int index) Undecodable(bytes, index, length);
        return Utf8.Decode(bytes, chars);
    }

    internal override int IncompleteTail(ReadOnlySpan<byte> bytes) => Utf8.IncompleteTail(bytes);

    internal sealed class UTF8EncodingSealed(bool emitsMark) : UTF8Encoding(emitsMark);
}
