using Whet;

namespace System.Text;

/// <summary>Each encoding has one routine for each direction. It writes what fits and returns the whole length, so it also counts.</summary>
public abstract class Encoding : ICloneable
{
    private protected Encoding(int codePage, string webName, string encodingName) => (CodePage, WebName, EncodingName) = (codePage, webName, encodingName);

    public static Encoding Default => field ??= new UTF8Encoding.UTF8EncodingSealed(false);
    public static Encoding UTF8 => field ??= new UTF8Encoding.UTF8EncodingSealed(true);
    public static Encoding ASCII => field ??= new ASCIIEncoding();
    public static Encoding Latin1 => field ??= new Latin1Encoding();
    public static Encoding Unicode => field ??= new UnicodeEncoding(false, true);
    public static Encoding BigEndianUnicode => field ??= new UnicodeEncoding(true, true);
    public static Encoding UTF32 => field ??= new UTF32Encoding(false, true);

    public int CodePage { get; }
    public string WebName { get; }
    public string BodyName => WebName;
    public string HeaderName => WebName;
    public string EncodingName { get; }
    public virtual bool IsSingleByte => false;
    public ReadOnlySpan<byte> Preamble => GetPreamble();

    private protected bool EmitsMark { get; init; }
    private protected bool Throws { get; init; }

    public static Encoding GetEncoding(string name) => (name ?? throw new ArgumentNullException(nameof(name))).ToLowerInvariant() switch
    {
        "utf-8" => UTF8,
        "ascii" or "us-ascii" => ASCII,
        "latin1" or "iso-8859-1" => Latin1,
        "unicode" or "utf-16" or "utf-16le" or "ucs-2" => Unicode,
        "utf-16be" => BigEndianUnicode,
        "utf-32" or "utf-32le" => UTF32,
        "utf-32be" => new UTF32Encoding(true, true),
        _ => throw new ArgumentException($"'{name}' is not a supported encoding name. {SeeProviders}", nameof(name)),
    };

    public static Encoding GetEncoding(int codepage) => codepage switch
    {
        0 => Default,
        65001 => UTF8,
        20127 => ASCII,
        28591 => Latin1,
        1200 => Unicode,
        1201 => BigEndianUnicode,
        12000 => UTF32,
        12001 => new UTF32Encoding(true, true),
        _ => throw new NotSupportedException($"No data is available for encoding {codepage}. {SeeProviders}"),
    };

    const string SeeProviders = "For information on defining a custom encoding, see the documentation for the Encoding.RegisterProvider method.";

    public static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes) => dstEncoding.GetBytes(srcEncoding.GetString(bytes));

    public byte[] GetPreamble() => EmitsMark ? GetBytes("\uFEFF") : [];
    public abstract int GetMaxByteCount(int charCount);
    public abstract int GetMaxCharCount(int byteCount);
    public Decoder GetDecoder() => new(this);
    public Encoder GetEncoder() => new(this);

    public int GetByteCount(ReadOnlySpan<char> chars) => Encode(chars, default);
    public int GetByteCount(string s) => GetByteCount(Required(s));
    public int GetByteCount(string s, int index, int count) => GetByteCount(Required(s).Slice(index, count));
    public int GetByteCount(char[] chars) => GetByteCount(chars, 0, chars?.Length ?? 0);
    public int GetByteCount(char[] chars, int index, int count) => GetByteCount(Part(chars, index, count, nameof(chars)));
    public byte[] GetBytes(string s) => ToBytes(Required(s));
    public byte[] GetBytes(string s, int index, int count) => ToBytes(Required(s).Slice(index, count));
    public byte[] GetBytes(char[] chars) => GetBytes(chars, 0, chars?.Length ?? 0);
    public byte[] GetBytes(char[] chars, int index, int count) => ToBytes(Part(chars, index, count, nameof(chars)));
    public int GetBytes(string s, int charIndex, int charCount, byte[] bytes, int byteIndex) => GetBytes(Required(s).Slice(charIndex, charCount), bytes.AsSpan(byteIndex));
    public int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex) => GetBytes(Part(chars, charIndex, charCount, nameof(chars)), bytes.AsSpan(byteIndex));
    public unsafe int GetBytes(char* chars, int charCount, byte* bytes, int byteCount) => GetBytes(new ReadOnlySpan<char>(chars, charCount), new Span<byte>(bytes, byteCount));
    public int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes) => TryGetBytes(chars, bytes, out int written) ? written : throw TooSmall("byte", "encoded data", "Encoder");
    public bool TryGetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, out int bytesWritten) => Fits(Encode(chars, bytes), bytes.Length, out bytesWritten);

    public int GetCharCount(ReadOnlySpan<byte> bytes) => Decode(bytes, default);
    public int GetCharCount(byte[] bytes) => GetCharCount(bytes, 0, bytes?.Length ?? 0);
    public int GetCharCount(byte[] bytes, int index, int count) => GetCharCount(Part(bytes, index, count, nameof(bytes)));
    public char[] GetChars(byte[] bytes) => GetString(bytes).ToCharArray();
    public char[] GetChars(byte[] bytes, int index, int count) => GetString(bytes, index, count).ToCharArray();
    public int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) => GetChars(Part(bytes, byteIndex, byteCount, nameof(bytes)), chars.AsSpan(charIndex));
    public int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars) => TryGetChars(bytes, chars, out int written) ? written : throw TooSmall("char", "decoded characters", "Decoder");
    public bool TryGetChars(ReadOnlySpan<byte> bytes, Span<char> chars, out int charsWritten) => Fits(Decode(bytes, chars), chars.Length, out charsWritten);
    public string GetString(byte[] bytes) => GetString(bytes, 0, bytes?.Length ?? 0);
    public string GetString(byte[] bytes, int index, int count) => GetString(Part(bytes, index, count, nameof(bytes)));
    public unsafe string GetString(byte* bytes, int byteCount) => GetString(new ReadOnlySpan<byte>(bytes, byteCount));

    public string GetString(ReadOnlySpan<byte> bytes)
    {
        string text = string.Allocate(GetCharCount(bytes));
        Decode(bytes, text.Unfinished);
        return text;
    }

    public object Clone() => MemberwiseClone();
    public override bool Equals(object value) => value is Encoding other && CodePage == other.CodePage && EmitsMark == other.EmitsMark && Throws == other.Throws;
    public override int GetHashCode() => CodePage;

    internal abstract int Encode(ReadOnlySpan<char> chars, Span<byte> bytes);
    internal abstract int Decode(ReadOnlySpan<byte> bytes, Span<char> chars);

    /// <summary>How many bytes at the end begin a character that more bytes may complete.</summary>
    internal virtual int IncompleteTail(ReadOnlySpan<byte> bytes) => 0;

    private protected static void Put<T>(Span<T> target, ref int count, T item)
    {
        if (count < target.Length) target[count] = item;
        count++;
    }

    /// <summary>Reads one scalar, and moves past it.</summary>
    private protected int NextScalar(ReadOnlySpan<char> chars, ref int index)
    {
        var scalar = Rune.First(chars.Slice(index));
        if (Throws && scalar.IsBmp && char.IsSurrogate(chars[index]))
        {
            throw new EncoderFallbackException($@"Unable to translate Unicode character \\u{(int)chars[index]:X4} at index {index} to specified code page.");
        }
        index += scalar.Utf16SequenceLength;
        return scalar.Value;
    }

    private protected char Undecodable(ReadOnlySpan<byte> bytes, int index, int length) => !Throws ? '\uFFFD' : throw new DecoderFallbackException(
        $"Unable to translate bytes [{BinaryText.ToHex(bytes.Slice(index, length), false, "][")}] at index {index} from specified code page to Unicode.");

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

    ArgumentException TooSmall(string unit, string content, string coder) => new(
        $"The output {unit} buffer is too small to contain the {content}, encoding codepage '{CodePage}' and fallback 'System.Text.{coder}{(Throws ? "Exception" : "Replacement")}Fallback'.",
        unit + "s");

    static ReadOnlySpan<char> Required(string s) => s ?? throw new ArgumentNullException(nameof(s));

    static ReadOnlySpan<T> Part<T>(T[] array, int index, int count, string name)
    {
        ArgumentNullException.ThrowIfNull(array, name);
        if ((index | count) < 0) Throw.ArgumentOutOfRange(index < 0 ? nameof(index) : nameof(count), "Non-negative number required.");
        if (count > array.Length - index) Throw.ArgumentOutOfRange(name, "Index and count must refer to a location within the buffer.");
        return array.AsSpan(index, count);
    }
}

public sealed class EncoderFallbackException(string message) : ArgumentException(message);

public sealed class DecoderFallbackException(string message) : ArgumentException(message);
