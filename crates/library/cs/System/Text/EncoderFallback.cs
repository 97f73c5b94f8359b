using Whet;

namespace System.Text;

public abstract class EncoderFallback
{
    public static EncoderFallback ReplacementFallback => field ??= new EncoderReplacementFallback();
    public static EncoderFallback ExceptionFallback => field ??= new EncoderExceptionFallback();

    public abstract int MaxCharCount { get; }

    public abstract EncoderFallbackBuffer CreateFallbackBuffer();

    /// <summary>Virtual, so that a program with no fallback object never reaches it.</summary>
    internal virtual int Encode(BuiltInEncoding encoding, ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        int count = 0, start = 0;
        for (int i = 0; i < chars.Length; i++)
        {
            bool isPair = i + 1 < chars.Length && char.IsSurrogatePair(chars[i], chars[i + 1]);
            if (isPair ? encoding.IsSingleByte : char.IsSurrogate(chars[i]) || !encoding.CanEncode(chars[i]))
            {
                var buffer = CreateFallbackBuffer();
                _ = isPair ? buffer.Fallback(chars[i], chars[i + 1], i) : buffer.Fallback(chars[i], i);
                count += encoding.EncodeReplacing(string.Concat(chars[start..i], buffer.Drain()),
                    bytes.Slice(Math.Min(count, bytes.Length)));
                start = i + (isPair ? 2 : 1);
            }
            if (isPair) i++;
        }
        return count + encoding.EncodeReplacing(chars[start..], bytes.Slice(Math.Min(count, bytes.Length)));
    }
}

public abstract class EncoderFallbackBuffer
{
    public abstract int Remaining { get; }

    public abstract bool Fallback(char charUnknown, int index);
    public abstract bool Fallback(char charUnknownHigh, char charUnknownLow, int index);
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

public sealed class EncoderReplacementFallback(string replacement) : EncoderFallback
{
    public EncoderReplacementFallback() : this("?") { }

    public string DefaultString { get; } = replacement ?? throw new ArgumentNullException(nameof(replacement));
    public override int MaxCharCount => DefaultString.Length;

    public override EncoderFallbackBuffer CreateFallbackBuffer() => new EncoderTextBuffer(DefaultString);
    public override bool Equals(object value) =>
        value is EncoderReplacementFallback other && DefaultString == other.DefaultString;
    public override int GetHashCode() => DefaultString.GetHashCode();
}

public sealed class EncoderExceptionFallback : EncoderFallback
{
    public override int MaxCharCount => 0;

    public override EncoderFallbackBuffer CreateFallbackBuffer() => new EncoderTextBuffer(null);
    public override bool Equals(object value) => value is EncoderExceptionFallback;
    public override int GetHashCode() => 0;
}

/// <summary>Gives a fixed text, or without one throws.</summary>
[Compact]
internal sealed class EncoderTextBuffer(string replacement) : EncoderFallbackBuffer
{
    CharQueue pending;

    public override int Remaining => pending.Remaining;

    public override char GetNextChar() => pending.Take();
    public override bool MovePrevious() => pending.PutBack();

    public override bool Fallback(char charUnknown, int index) =>
        pending.Fill(replacement ?? throw new EncoderFallbackException(Problem(charUnknown, index)) { Index = index,
            CharUnknown = charUnknown });

    public override bool Fallback(char high, char low, int index) => replacement is not null
        ? pending.Fill(replacement + replacement)
        : throw new EncoderFallbackException(Problem(char.ConvertToUtf32(high, low), index)) { Index = index,
            CharUnknownHigh = high, CharUnknownLow = low };

    static string Problem(int code, int index) =>
        $@"Unable to translate Unicode character \\u{code:X4} at index {index} to specified code page.";
}

internal struct CharQueue
{
    string text;
    int taken;

    public readonly int Remaining => (text?.Length ?? 0) - taken;

    public bool Fill(string chars)
    {
        (text, taken) = (chars, 0);
        return chars.Length > 0;
    }

    public char Take() => Remaining > 0 ? text[taken++] : '\0';
    public bool PutBack() => taken > 0 && taken-- > 0;
}

public sealed class EncoderFallbackException(string message, Exception innerException)
    : ArgumentException(message, innerException)
{
    public EncoderFallbackException(string message) : this(message, null) { }
    public EncoderFallbackException() : this(null, null) { }

    public int Index { get; internal init; }
    public char CharUnknown { get; internal init; }
    public char CharUnknownHigh { get; internal init; }
    public char CharUnknownLow { get; internal init; }

    public bool IsUnknownSurrogate() => CharUnknownHigh != 0;
}
