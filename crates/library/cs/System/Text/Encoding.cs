using System.Runtime.CompilerServices;
using Whet;

namespace System.Text;

/// <summary>
/// The work is done by one routine for each direction, which writes what fits and returns the whole length, so it also
/// counts. In a program's own encoding, those call the abstract methods.
/// </summary>
public abstract class Encoding : ICloneable
{
    /// <summary>Null for the encoding's usual replacement, which needs no code of theirs.</summary>
    private protected EncoderFallback encoderFallback;
    private protected DecoderFallback decoderFallback;
    bool isClone;

    protected Encoding() : this(0) { }
    protected Encoding(int codePage) : this(codePage, null, null) { }

    protected Encoding(int codePage, EncoderFallback encoderFallback, DecoderFallback decoderFallback) =>
        (CodePage, this.encoderFallback, this.decoderFallback) = (codePage, encoderFallback, decoderFallback);

    public static Encoding Default => field ??= new UTF8Encoding.UTF8EncodingSealed(false);
    public static Encoding UTF8 => field ??= new UTF8Encoding.UTF8EncodingSealed(true);
    public static Encoding ASCII => field ??= new ASCIIEncoding();
    public static Encoding Latin1 => field ??= new Latin1Encoding();
    public static Encoding Unicode => field ??= new UnicodeEncoding(false, true);
    public static Encoding BigEndianUnicode => field ??= new UnicodeEncoding(true, true);
    public static Encoding UTF32 => field ??= new UTF32Encoding(false, true);

    public virtual int CodePage { get; }
    public virtual string WebName => throw EncodingNames.NoData(CodePage);
    public virtual string EncodingName => throw EncodingNames.NoData(CodePage);
    public virtual string BodyName => WebName;
    public virtual string HeaderName => WebName;
    public virtual bool IsSingleByte => false;
    public virtual ReadOnlySpan<byte> Preamble => GetPreamble();
    public bool IsReadOnly => !isClone;

    public EncoderFallback EncoderFallback
    {
        get => encoderFallback ?? (Replacement == '?'
            ? EncoderFallback.ReplacementFallback : new EncoderReplacementFallback("\uFFFD"));
        set => encoderFallback = Writable(value);
    }

    public DecoderFallback DecoderFallback
    {
        get => decoderFallback ?? (Replacement == '?'
            ? DecoderFallback.ReplacementFallback : new DecoderReplacementFallback("\uFFFD"));
        set => decoderFallback = Writable(value);
    }

    private protected virtual char Replacement => '?';

    public static Encoding GetEncoding(string name) =>
        EncodingNames.Find(name ?? throw new ArgumentNullException(nameof(name)));
    public static Encoding GetEncoding(int codepage) => (uint)codepage <= ushort.MaxValue
        ? EncodingNames.Find(codepage)
        : throw new ArgumentOutOfRangeException(nameof(codepage), "Valid values are between 0 and 65535, inclusive.");
    public static Encoding GetEncoding(string name, EncoderFallback encoderFallback, DecoderFallback decoderFallback) =>
        GetEncoding(name).With(encoderFallback, decoderFallback);
    public static Encoding GetEncoding(int codepage, EncoderFallback encoderFallback,
        DecoderFallback decoderFallback) =>
        GetEncoding(codepage).With(encoderFallback, decoderFallback);
    public static void RegisterProvider(EncodingProvider provider) => EncodingNames.Register(provider);

    public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes, int index, int count) =>
        Argument.Required(dstEncoding).GetBytes(Argument.Required(srcEncoding).GetString(bytes, index, count));
    public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes) =>
        Argument.Required(dstEncoding).GetBytes(Argument.Required(srcEncoding).GetString(bytes));

    public virtual byte[] GetPreamble() => [];
    public abstract int GetMaxByteCount(int charCount);
    public abstract int GetMaxCharCount(int byteCount);
    public virtual Decoder GetDecoder() => new HoldingDecoder(this);
    public virtual Encoder GetEncoder() => new HoldingEncoder(this);

    public virtual int GetByteCount(ReadOnlySpan<char> chars) => Encode(chars, default);
    public virtual int GetByteCount(string s) => GetByteCount(Argument.Chars(s));
    public int GetByteCount(string s, int index, int count) =>
        GetByteCount(Argument.Part(Argument.Chars(s), index, count));
    public virtual int GetByteCount(char[] chars) => GetByteCount(chars, 0, chars?.Length ?? 0);
    public abstract int GetByteCount(char[] chars, int index, int count);
    public virtual byte[] GetBytes(string s) => ToBytes(Argument.Chars(s));
    public byte[] GetBytes(string s, int index, int count) => ToBytes(Argument.Part(Argument.Chars(s), index, count));
    public virtual byte[] GetBytes(char[] chars) => GetBytes(chars, 0, chars?.Length ?? 0);
    public virtual byte[] GetBytes(char[] chars, int index, int count) =>
        ToBytes(Part(chars, index, count, nameof(chars)));
    public virtual int GetBytes(string s, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        GetBytes(
            Part(Argument.Chars(s), charIndex, charCount, nameof(s), "string", nameof(charIndex), nameof(charCount)),
            Target(bytes, byteIndex));
    public abstract int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex);
    public virtual unsafe int GetByteCount(char* chars, int count) =>
        GetByteCount(new ReadOnlySpan<char>(chars, count));
    public virtual unsafe int GetBytes(char* chars, int charCount, byte* bytes, int byteCount) =>
        GetBytes(new ReadOnlySpan<char>(chars, charCount), new Span<byte>(bytes, byteCount));
    public virtual int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes) =>
        TryGetBytes(chars, bytes, out int written)
            ? written : throw TooSmall("byte", "encoded data", "Encoder", encoderFallback);
    public virtual bool TryGetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, out int bytesWritten) =>
        Fits(Encode(chars, bytes), bytes.Length, out bytesWritten);

    public virtual int GetCharCount(ReadOnlySpan<byte> bytes) => Decode(bytes, default);
    public virtual int GetCharCount(byte[] bytes) => GetCharCount(bytes, 0, bytes?.Length ?? 0);
    public abstract int GetCharCount(byte[] bytes, int index, int count);
    public virtual char[] GetChars(byte[] bytes) => GetString(bytes).ToCharArray();
    public virtual char[] GetChars(byte[] bytes, int index, int count) => GetString(bytes, index, count).ToCharArray();
    public abstract int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex);
    public virtual int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars) =>
        TryGetChars(bytes, chars, out int written)
            ? written : throw TooSmall("char", "decoded characters", "Decoder", decoderFallback);
    public virtual bool TryGetChars(ReadOnlySpan<byte> bytes, Span<char> chars, out int charsWritten) =>
        Fits(Decode(bytes, chars), chars.Length, out charsWritten);
    public virtual string GetString(byte[] bytes) => GetString(bytes, 0, bytes?.Length ?? 0);
    public virtual string GetString(byte[] bytes, int index, int count) =>
        GetString(Part(bytes, index, count, nameof(bytes)));
    public unsafe string GetString(byte* bytes, int byteCount) => GetString(new ReadOnlySpan<byte>(bytes, byteCount));

    public string GetString(ReadOnlySpan<byte> bytes)
    {
        string text = string.Allocate(GetCharCount(bytes));
        Decode(bytes, text.Unfinished);
        return text;
    }

    public virtual object Clone()
    {
        var copy = (Encoding)MemberwiseClone();
        copy.isClone = true;
        return copy;
    }

    [Compact]
    public override bool Equals(object value) =>
        value is Encoding other && CodePage == other.CodePage && Preamble.Length == other.Preamble.Length
        && EncoderFallback.Equals(other.EncoderFallback) && DecoderFallback.Equals(other.DecoderFallback);
    public override int GetHashCode() => CodePage;

    internal virtual int Encode(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        char[] source = chars.ToArray();
        var target = new byte[GetByteCount(source, 0, source.Length)];
        if (target.Length > 0 && target.Length <= bytes.Length)
            target.AsSpan(0, GetBytes(source, 0, source.Length, target, 0)).CopyTo(bytes);
        return target.Length;
    }

    internal virtual int Decode(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        byte[] source = bytes.ToArray();
        var target = new char[GetCharCount(source, 0, source.Length)];
        if (target.Length > 0 && target.Length <= chars.Length)
            target.AsSpan(0, GetChars(source, 0, source.Length, target, 0)).CopyTo(chars);
        return target.Length;
    }

    /// <summary>How many bytes at the end begin a character that more bytes may complete.</summary>
    internal virtual int IncompleteTail(ReadOnlySpan<byte> bytes) => 0;

    internal Encoding With(EncoderFallback encoderFallback, DecoderFallback decoderFallback)
    {
        var copy = (Encoding)Clone();
        (copy.EncoderFallback, copy.DecoderFallback) = (encoderFallback, decoderFallback);
        return copy;
    }

    T Writable<T>(T value) => IsReadOnly ? throw new InvalidOperationException("Instance is read-only.") : value
        ?? throw new ArgumentNullException(nameof(value));

    byte[] ToBytes(ReadOnlySpan<char> chars)
    {
        var bytes = new byte[GetByteCount(chars)];
        Encode(chars, bytes);
        return bytes;
    }

    static bool Fits(int length, int room, out int written)
    {
        written = length <= room ? length : 0;
        return length <= room;
    }

    ArgumentException TooSmall(string unit, string content, string coder, object fallback) => new(
        $"The output {unit} buffer is too small to contain the {content}, encoding codepage '{CodePage}' "
            + $"and fallback '{fallback?.GetType().ToString() ?? $"System.Text.{coder}ReplacementFallback"}'.",
        unit + "s");

    internal static ReadOnlySpan<T> Part<T>(
        T[] array, int index, int count, string name, [CallerArgumentExpression(nameof(index))] string indexName = null,
        [CallerArgumentExpression(nameof(count))] string countName = null) =>
        Part<T>(array ?? throw NoArray(name), index, count, name, "buffer", indexName, countName);

    static ReadOnlySpan<T> Part<T>(
        ReadOnlySpan<T> whole, int index, int count, string name, string kind, string indexName, string countName)
    {
        if (Argument.NonNegative(index, indexName) > whole.Length - Argument.NonNegative(count, countName))
            Throw.ArgumentOutOfRange(name, "Index and count must refer to a location within the " + kind + ".");
        return whole.Slice(index, count);
    }

    private protected static Span<T> Target<T>(
        T[] array, int index, [CallerArgumentExpression(nameof(array))] string name = null,
        [CallerArgumentExpression(nameof(index))] string indexName = null)
    {
        if ((uint)index > (uint)(array ?? throw NoArray(name)).Length) TextErrors.IndexPastEnd(indexName);
        return array.AsSpan(index);
    }

    static ArgumentNullException NoArray(string name) => new(name, "Array cannot be null.");
}
