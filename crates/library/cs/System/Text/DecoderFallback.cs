using Whet;

namespace System.Text;

public abstract class DecoderFallback
{
    public static DecoderFallback ReplacementFallback => field ??= new DecoderReplacementFallback();
    public static DecoderFallback ExceptionFallback => field ??= new DecoderExceptionFallback();

    public abstract int MaxCharCount { get; }

    public abstract DecoderFallbackBuffer CreateFallbackBuffer();

    /// <summary>Virtual, so that a program with no fallback object never reaches it.</summary>
    [Compact]
    internal virtual int Decode(BuiltInEncoding encoding, ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        int count = 0, start = 0;
        for (; encoding.FindInvalid(bytes[start..], out int length) is >= 0 and int valid; start += valid + length)
        {
            count += encoding.DecodeReplacing(bytes.Slice(start, valid), chars.Slice(Math.Min(count, chars.Length)));
            var buffer = CreateFallbackBuffer();
            buffer.Fallback(bytes.Slice(start + valid, length).ToArray(), start + valid);
            string substitute = buffer.Drain();
            substitute.TryCopyTo(chars.Slice(Math.Min(count, chars.Length)));
            count += substitute.Length;
        }
        return count + encoding.DecodeReplacing(bytes[start..], chars.Slice(Math.Min(count, chars.Length)));
    }
}

public abstract class DecoderFallbackBuffer
{
    public abstract int Remaining { get; }

    public abstract bool Fallback(byte[] bytesUnknown, int index);
    public abstract char GetNextChar();
    public abstract bool MovePrevious();

    public virtual void Reset() => Drain();

    internal string Drain()
    {
        string text = "";
        for (char c; (c = GetNextChar()) != 0;) text += c;
        return text;
    }
}

public sealed class DecoderReplacementFallback(string replacement) : DecoderFallback
{
    public DecoderReplacementFallback() : this("?") { }

    public string DefaultString { get; } = replacement ?? throw new ArgumentNullException(nameof(replacement));
    public override int MaxCharCount => DefaultString.Length;

    public override DecoderFallbackBuffer CreateFallbackBuffer() => new DecoderTextBuffer(DefaultString);
    public override bool Equals(object value) =>
        value is DecoderReplacementFallback other && DefaultString == other.DefaultString;
    public override int GetHashCode() => DefaultString.GetHashCode();
}

public sealed class DecoderExceptionFallback : DecoderFallback
{
    public override int MaxCharCount => 0;

    public override DecoderFallbackBuffer CreateFallbackBuffer() => new DecoderTextBuffer(null);
    public override bool Equals(object value) => value is DecoderExceptionFallback;
    public override int GetHashCode() => 0;
}

/// <summary>Gives a fixed text, or without one throws.</summary>
[Compact]
internal sealed class DecoderTextBuffer(string replacement) : DecoderFallbackBuffer
{
    CharQueue pending;

    public override int Remaining => pending.Remaining;

    public override char GetNextChar() => pending.Take();
    public override bool MovePrevious() => pending.PutBack();

    public override bool Fallback(byte[] bytes, int index) =>
        pending.Fill(replacement ?? throw new DecoderFallbackException(
        $"Unable to translate bytes [{BinaryText.ToHex(bytes, false, "][")}] at index {index} "
            + "from specified code page to Unicode.",
        bytes, index));
}

public sealed class DecoderFallbackException(string message, Exception innerException)
    : ArgumentException(message, innerException)
{
    public DecoderFallbackException(string message) : this(message, null) { }
    public DecoderFallbackException() : this(null, null) { }
    public DecoderFallbackException(string message, byte[] bytesUnknown, int index) : this(message) =>
        (BytesUnknown, Index) = (bytesUnknown, index);

    public int Index { get; }
    public byte[] BytesUnknown { get; }
}
