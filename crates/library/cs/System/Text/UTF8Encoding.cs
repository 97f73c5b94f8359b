using Whet;

namespace System.Text;

public class UTF8Encoding : BuiltInEncoding
{
    public UTF8Encoding() : this(false) { }
    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier) : base(65001, "utf-8", "Unicode (UTF-8)") =>
        EmitsMark = encoderShouldEmitUTF8Identifier;
    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier, bool throwOnInvalidBytes)
        : this(encoderShouldEmitUTF8Identifier) => Refuse(throwOnInvalidBytes);

    public override int GetMaxByteCount(int charCount) =>
        checked((Argument.NonNegative(charCount) + 1) * 3 * EncodingGrowth);
    public override int GetMaxCharCount(int byteCount) =>
        checked((Argument.NonNegative(byteCount) + 1) * DecodingGrowth);

    internal override int EncodeReplacing(ReadOnlySpan<char> chars, Span<byte> bytes) => Utf8.Encode(chars, bytes);
    internal override int DecodeReplacing(ReadOnlySpan<byte> bytes, Span<char> chars) => Utf8.Decode(bytes, chars);
    internal override int FindInvalid(ReadOnlySpan<byte> bytes, out int length) => Utf8.FindInvalid(bytes, out length);
    internal override int IncompleteTail(ReadOnlySpan<byte> bytes) => Utf8.IncompleteTail(bytes);

    internal sealed class UTF8EncodingSealed(bool emitsMark) : UTF8Encoding(emitsMark);
}
