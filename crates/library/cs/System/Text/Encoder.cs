using static Whet.TextErrors;

namespace System.Text;

public abstract class Encoder
{
    public virtual EncoderFallback Fallback { get; set; }

    public virtual void Reset() { }
    public abstract int GetByteCount(char[] chars, int index, int count, bool flush);
    public abstract int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex, bool flush);
    public virtual int GetByteCount(ReadOnlySpan<char> chars, bool flush) =>
        GetByteCount(chars.ToArray(), 0, chars.Length, flush);

    public virtual int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, bool flush)
    {
        var target = new byte[bytes.Length];
        int count = GetBytes(chars.ToArray(), 0, chars.Length, target, 0, flush);
        target.AsSpan(0, count).CopyTo(bytes);
        return count;
    }

    public virtual void Convert(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex, int byteCount,
        bool flush,
        out int charsUsed, out int bytesUsed, out bool completed) =>
        Convert(Run(chars, charIndex, charCount), Run(bytes, byteIndex, byteCount), flush, out charsUsed,
            out bytesUsed, out completed);

    /// <summary>Takes the longest start of the input whose output fits.</summary>
    public virtual void Convert(ReadOnlySpan<char> chars, Span<byte> bytes, bool flush, out int charsUsed,
        out int bytesUsed, out bool completed)
    {
        completed = GetByteCount(chars, flush) <= bytes.Length;
        charsUsed = completed ? chars.Length : 0;
        for (int tooMany = chars.Length; tooMany - charsUsed > 1;)
        {
            int middle = charsUsed + (tooMany - charsUsed) / 2;
            if (GetByteCount(chars[..middle], false) <= bytes.Length) charsUsed = middle;
            else tooMany = middle;
        }

        // Leave out a character that is not whole. If nothing fits, the conversion says so.
        while (!completed && charsUsed > 0
            && GetByteCount(chars[..(charsUsed - 1)], false) == GetByteCount(chars[..charsUsed], false)) charsUsed--;
        bytesUsed = GetBytes(charsUsed == 0
            ? chars : chars[..charsUsed], bytes, flush && (completed || charsUsed == 0));
    }
}

/// <summary>Encodes piece by piece, holding back a high surrogate until its other half comes.</summary>
internal sealed class HoldingEncoder(Encoding encoding) : Encoder
{
    string held = "";

    public override EncoderFallback Fallback { get =>
        encoding.EncoderFallback; set => encoding = encoding.With(value, encoding.DecoderFallback); }

    public override void Reset() => held = "";
    public override int GetByteCount(char[] chars, int index, int count, bool flush) =>
        GetByteCount(Run(chars, index, count), flush);
    public override int GetByteCount(ReadOnlySpan<char> chars, bool flush) =>
        encoding.GetByteCount(Whole(chars, flush, out _));
    public override int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex, bool flush) =>
        GetBytes(Run(chars, charIndex, charCount), Rest(bytes, byteIndex), flush);
    public override int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, bool flush) =>
        encoding.GetBytes(Whole(chars, flush, out held), bytes);

    ReadOnlySpan<char> Whole(ReadOnlySpan<char> chars, bool flush, out string rest)
    {
        if (held.Length > 0) chars = string.Concat(held, chars);
        int end = chars.Length - (!flush && !chars.IsEmpty && char.IsHighSurrogate(chars[^1]) ? 1 : 0);
        rest = new string(chars.Slice(end));
        return chars.Slice(0, end);
    }
}
