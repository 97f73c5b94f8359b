using static Whet.TextErrors;

namespace System.Text;

public abstract class Decoder
{
    public virtual DecoderFallback Fallback { get; set; }

    public virtual void Reset() { }
    public abstract int GetCharCount(byte[] bytes, int index, int count);
    public abstract int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex);
    public virtual int GetCharCount(byte[] bytes, int index, int count, bool flush) =>
        GetCharCount(bytes, index, count);
    public virtual int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex, bool flush) =>
        GetChars(bytes, byteIndex, byteCount, chars, charIndex);
    public virtual int GetCharCount(ReadOnlySpan<byte> bytes, bool flush) =>
        GetCharCount(bytes.ToArray(), 0, bytes.Length, flush);

    public virtual int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars, bool flush)
    {
        var target = new char[chars.Length];
        int count = GetChars(bytes.ToArray(), 0, bytes.Length, target, 0, flush);
        target.AsSpan(0, count).CopyTo(chars);
        return count;
    }

    public virtual void Convert(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex, int charCount,
        bool flush,
        out int bytesUsed, out int charsUsed, out bool completed) =>
        Convert(Run(bytes, byteIndex, byteCount), Run(chars, charIndex, charCount), flush, out bytesUsed,
            out charsUsed, out completed);

    /// <summary>Takes the longest start of the input whose output fits.</summary>
    public virtual void Convert(ReadOnlySpan<byte> bytes, Span<char> chars, bool flush, out int bytesUsed,
        out int charsUsed, out bool completed)
    {
        completed = GetCharCount(bytes, flush) <= chars.Length;
        bytesUsed = completed ? bytes.Length : 0;
        for (int tooMany = bytes.Length; tooMany - bytesUsed > 1;)
        {
            int middle = bytesUsed + (tooMany - bytesUsed) / 2;
            if (GetCharCount(bytes[..middle], false) <= chars.Length) bytesUsed = middle;
            else tooMany = middle;
        }

        // Leave out a character that is not whole. If nothing fits, the conversion says so.
        while (!completed && bytesUsed > 0
            && GetCharCount(bytes[..(bytesUsed - 1)], false) == GetCharCount(bytes[..bytesUsed], false)) bytesUsed--;
        charsUsed = GetChars(bytesUsed == 0
            ? bytes : bytes[..bytesUsed], chars, flush && (completed || bytesUsed == 0));
    }
}

/// <summary>Decodes piece by piece, holding back the bytes of a character that is not yet whole.</summary>
internal sealed class HoldingDecoder(Encoding encoding) : Decoder
{
    byte[] held = [];

    public override DecoderFallback Fallback { get =>
        encoding.DecoderFallback; set => encoding = encoding.With(encoding.EncoderFallback, value); }

    public override void Reset() => held = [];
    public override int GetCharCount(byte[] bytes, int index, int count) => GetCharCount(bytes, index, count, false);
    public override int GetCharCount(byte[] bytes, int index, int count, bool flush) =>
        GetCharCount(Run(bytes, index, count), flush);
    public override int GetCharCount(ReadOnlySpan<byte> bytes, bool flush) =>
        encoding.GetCharCount(Whole(bytes, flush, out _));
    public override int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        GetChars(bytes, byteIndex, byteCount, chars, charIndex, false);
    public override int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex, bool flush) =>
        GetChars(Run(bytes, byteIndex, byteCount), Rest(chars, charIndex), flush);
    public override int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars, bool flush) =>
        encoding.GetChars(Whole(bytes, flush, out held), chars);

    ReadOnlySpan<byte> Whole(ReadOnlySpan<byte> bytes, bool flush, out byte[] rest)
    {
        if (held.Length > 0) bytes = (byte[])[.. held, .. bytes];
        int end = bytes.Length - (flush ? 0 : encoding.IncompleteTail(bytes));
        rest = bytes.Slice(end).ToArray();
        return bytes.Slice(0, end);
    }
}
